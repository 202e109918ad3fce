/* A ranking's measures, and a ranking as text. */
#include "plumb-ranking.h"

#include "plumb-csv.h"
#include "plumb-file.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

const PlumbParam *
plumb_ranked_measure (size_t measure)
{
  static const PlumbParam own[PLUMB_N_RANKED_MEASURES - PLUMB_N_MEASURES] = {
    { .name = "hardest", .label = N_ ("Hardest at") },
    { .name = "breaks", .label = N_ ("Breaks") },
    { .name = "tight", .label = N_ ("Tight") },
    { .name = "objects", .label = N_ ("Objects") },
    { .name = "skipped", .label = N_ ("Skipped") },
  };

  return measure < PLUMB_N_MEASURES ? &plumb_measures.params[measure]
                                    : &own[measure - PLUMB_N_MEASURES];
}

PlumbNumber
plumb_ranked_text (const PlumbRanked *level, size_t measure)
{
  if (level->error != NULL || level->values[measure] == PLUMB_NO_MEASURE)
    return (PlumbNumber){ "" };
  return plumb_value_text (plumb_ranked_measure (measure), level->values[measure]);
}

char *
plumb_ranked_describe (const PlumbRanked *level, size_t measure)
{
  PlumbNumber number = plumb_ranked_text (level, measure);

  if (measure == PLUMB_MEASURE_VERDICT)
    return g_strdup (level->error != NULL ? _ ("Unreadable")
                                          : _ (plumb_verdicts[level->values[measure]].label));
  if (*number.text == '\0')
    return g_strdup ("");
  if (measure == PLUMB_MEASURE_TIME)
    return plumb_words_duration (level->frame_rate, level->values[PLUMB_MEASURE_FRAMES]);
  if (measure == PLUMB_MEASURE_DIFFICULTY || measure == PLUMB_MEASURE_FINISH_RATE)
    return g_strdup_printf (
        _ ("%s%%"),
        plumb_percent (plumb_value_real (plumb_ranked_measure (measure), level->values[measure]))
            .text);
  return g_strdup (number.text);
}

char *
plumb_ranked_describe_trouble (const PlumbRanked *level)
{
  const char *reason = level->reasons[PLUMB_WORDS_TRANSLATED];

  if (level->error != NULL)
    {
      /* The folder goes without saying. */
      g_autofree char *path = plumb_file_display_name (level->path);
      const char *message = level->error->message;

      return g_str_has_prefix (message, path)
                 ? g_strconcat (level->name, message + strlen (path), NULL)
                 : g_strdup (message);
    }
  return reason != NULL ? plumb_words_capitalise (g_strdup (reason)) : NULL;
}

char *
plumb_ranking_describe (const PlumbRanking *ranking)
{
  const guint *verdicts = ranking->verdicts;
  guint count = (guint) ranking->levels.len;
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u file: %u complete", "%u files: %u complete", count), count,
                   verdicts[PLUMB_COMPLETE]);
  if (verdicts[PLUMB_BROKEN] > 0)
    g_string_append_printf (text, _ (", %u broken"), verdicts[PLUMB_BROKEN]);
  if (verdicts[PLUMB_UNKNOWN] > 0)
    g_string_append_printf (text, _ (", %u unknown"), verdicts[PLUMB_UNKNOWN]);
  if (ranking->n_unreadable > 0)
    g_string_append_printf (text, _ (", %u unreadable"), ranking->n_unreadable);
  return g_string_free (text, FALSE);
}

void
plumb_ranking_append_csv (GString *out, const PlumbRanking *ranking)
{
  g_string_append (out, "rank,file");
  for (size_t measure = PLUMB_MEASURE_VERDICT; measure < PLUMB_N_RANKED_MEASURES; measure++)
    g_string_append_printf (out, ",%s", plumb_ranked_measure (measure)->name);
  g_string_append (out, ",reason\n");

  for (size_t i = 0; i < ranking->levels.len; i++)
    {
      const PlumbRanked *level = &ranking->levels.data[i];
      const char *reason
          = level->error != NULL ? level->error->message : level->reasons[PLUMB_WORDS_ENGLISH];

      g_string_append_printf (out, "%s,",
                              level->error == NULL ? plumb_number (level->rank, 0).text : "");
      plumb_csv_append_text (out, level->name);
      g_string_append (out, level->error != NULL ? ",error" : ",");
      g_string_append (out, plumb_ranked_text (level, PLUMB_MEASURE_VERDICT).text);
      for (size_t measure = PLUMB_MEASURE_COINS; measure < PLUMB_N_RANKED_MEASURES; measure++)
        g_string_append_printf (out, ",%s", plumb_ranked_text (level, measure).text);
      g_string_append_c (out, ',');
      plumb_csv_append_text (out, reason != NULL ? reason : "");
      g_string_append_c (out, '\n');
    }
}
