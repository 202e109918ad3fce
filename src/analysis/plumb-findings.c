#include "plumb-findings.h"

#include "plumb-words.h"

#include <glib/gi18n.h>

const PlumbParam plumb_findings_wanted = { .valid = { -INT32_MAX, INT32_MAX }, .floating = true };

PlumbNumber
plumb_findings_cell (const PlumbFindings *findings, size_t row, size_t column)
{
  const PlumbParam *param = &findings->tool->columns.params[column];
  int64_t value = findings->rows.data[row].cells[column];

  if (!param->floating)
    return plumb_value_text (param, value);

  double real = plumb_bits_to_double (value);
  char format[sizeof "%.99f"];
  PlumbNumber number;

  g_snprintf (format, sizeof format, "%%.%df", param->decimals);
  g_ascii_formatd (number.text, sizeof number.text, format, real);
  return g_ascii_strtod (number.text, NULL) == real ? number : plumb_real_number (real);
}

char *
plumb_findings_dup_cell (const PlumbFindings *findings, size_t row, size_t column)
{
  const PlumbChoice *choices = findings->tool->columns.params[column].choices;

  if (choices != NULL)
    return g_strdup (_ (choices[findings->rows.data[row].cells[column]].label));
  return g_strdup (plumb_findings_cell (findings, row, column).text);
}

char *
plumb_findings_dup_totals (const PlumbFindings *findings)
{
  const PlumbTable *totals = &findings->tool->totals;
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < totals->count; i++)
    g_string_append_printf (text, "%s%s: %s", i > 0 ? " · " : "", _ (totals->params[i].label),
                            plumb_value_text (&totals->params[i], findings->totals[i]).text);
  return g_string_free (text, FALSE);
}

char *
plumb_findings_dup_notes (const PlumbFindings *findings)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < findings->notes.len; i++)
    {
      g_autofree char *note
          = plumb_words_problem (NULL, &findings->notes.data[i], PLUMB_WORDS_TRANSLATED);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", note);
    }
  return g_string_free (text, FALSE);
}
