#include "plumb-band-rule-text.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

#define MAX_AMOUNT INT64_C (1000000000000000)

/* The groups of a whole match, from 1, with absent ones empty; or NULL. */
static GStrv
match (const char *pattern, const char *text, int n_groups)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  if (!g_utf8_validate (text, -1, NULL) || !g_regex_match (regex, text, 0, &info))
    return NULL;

  GStrv groups = g_new0 (char *, n_groups + 2);

  for (int i = 0; i <= n_groups; i++)
    groups[i]
        = i < g_match_info_get_match_count (info) ? g_match_info_fetch (info, i) : g_strdup ("");
  return groups;
}

gboolean
plumb_band_rule_parse_every (PlumbBandRule *rule, const char *text, GError **error)
{
  return plumb_value_parse (&(PlumbParam){ .valid = { 1, PLUMB_MAX_FLOORS } }, text, &rule->every,
                            error);
}

static gboolean
parse_change (const PlumbParam *param, const char *text, PlumbBandChange *change, GError **error)
{
  g_auto (GStrv) parts
      = match ("^\\s*(?:([-+−]?)\\s*([0-9.]+)\\s*(%?)\\s*(?:to\\s+(\\S+)\\s*)?)?$", text, 4);

  *change = (PlumbBandChange){ 0 };
  if (parts == NULL || (param->choices != NULL && *parts[2] != '\0'))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("“%s” is not a change; write one such as +15%%, -5 or -5 to 80"), text);
      return FALSE;
    }
  if (*parts[2] == '\0')
    return TRUE;

  change->is_percent = *parts[3] != '\0';
  change->has_limit = *parts[4] != '\0';

  PlumbParam amount = { .decimals = change->is_percent ? PLUMB_PERCENT_DECIMALS : param->decimals,
                        .valid = { 0, MAX_AMOUNT } };

  if (!plumb_value_parse (&amount, parts[2], &change->amount, error)
      || (change->has_limit && !plumb_value_parse (param, parts[4], &change->limit, error)))
    return FALSE;
  if (*parts[1] != '\0' && *parts[1] != '+')
    change->amount = -change->amount;
  return TRUE;
}

gboolean
plumb_band_change_parse (const PlumbParam *param,
                         const char *text,
                         PlumbBandChange *change,
                         GError **error)
{
  if (parse_change (param, text, change, error))
    return TRUE;
  g_prefix_error (error, "%s: ", param->name);
  return FALSE;
}

static gboolean
parse_named_change (const PlumbTable *table,
                    const char *name,
                    const char *text,
                    PlumbBandRule *rule,
                    GError **error)
{
  static const char *const suffixes[] = { "", "_min", "_max" };
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean found = FALSE;

  for (size_t i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *full_name = g_strconcat (name, suffixes[i], NULL);
      int param = plumb_table_find (table, full_name);

      if (param >= 0
          && !plumb_band_change_parse (&table->params[param], text, &rule->changes[param], error))
        return FALSE;
      if (param >= 0 && i == 0)
        return TRUE;
      found |= param >= 0;
    }

  plumb_list_append_table (names, table);
  return found || plumb_refuse_name (name, names, error);
}

static gboolean
refuse_rule (GError **error)
{
  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                       _ ("write the rule as “every 10: NAME +15%, NAME -5”"));
  return FALSE;
}

gboolean
plumb_band_rule_parse (const PlumbGame *game, const char *text, PlumbBandRule *rule, GError **error)
{
  g_auto (GStrv) parts = match ("^\\s*every\\s+([^\\s:]+)\\s*(?::(.*))?$", text, 2);

  *rule = (PlumbBandRule){ 0 };
  if (parts == NULL)
    return refuse_rule (error);

  g_auto (GStrv) changes = g_strsplit (parts[2], ",", -1);

  for (size_t i = 0; changes[i] != NULL; i++)
    {
      g_auto (GStrv) change = match ("^\\s*([a-z_]++)\\s*=?\\s*(\\S.*)$", changes[i], 2);

      if (change == NULL)
        return refuse_rule (error);
      if (!parse_named_change (&game->band_params, change[1], change[2], rule, error))
        return FALSE;
    }
  return plumb_band_rule_parse_every (rule, parts[1], error);
}

gboolean
plumb_band_rule_fill (const PlumbBandRule *rule, PlumbRecipe *recipe, GError **error)
{
  if (plumb_band_rule_apply (rule, recipe))
    return TRUE;
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE, _ ("a level may have at most %d bands"),
               PLUMB_MAX_BANDS);
  return FALSE;
}
