/* A curve for people, and as JSON. */
#include "cli-lab.h"

#include "plumb-campaign.h"
#include "plumb-curve-table.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

#define DECIMALS 6

/* The one level of a campaign lies in one band. */
static size_t
count_bands (const PlumbCurve *curve)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (curve->level);

  return plumb_recipe_is_campaign (recipe) && !curve->options.whole_campaign ? 0
                                                                             : recipe->bands.len;
}

/* The part of a band that the curve covers; min > max if none, or less than one of its points. */
static PlumbRange
band_range (const PlumbCurve *curve, size_t band)
{
  PlumbRange range = plumb_recipe_band_floors (plumb_level_get_recipe (curve->level), band);
  const PlumbCurvePoint *last = &curve->points[curve->n_points - 1];

  if (range.max - range.min + 1 < curve->points[0].span)
    return (PlumbRange){ 0, -1 };
  return (PlumbRange){ MAX (range.min, curve->points[0].at),
                       MIN (range.max, last->at + last->span - 1) };
}

static void
add_problems (PlumbJsonWriter *object, const PlumbCurve *curve)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (curve->level);
  PlumbJsonWriter list = plumb_json_open_line (object, "problems", '[');

  for (size_t i = 0; i < curve->flags.len; i++)
    {
      const PlumbCurveFlag *flag = &curve->flags.data[i];
      g_autofree char *message = plumb_words_problem (reader, &flag->problem, PLUMB_WORDS_ENGLISH);
      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_string (&entry, "code", flag->problem.kind->code);
      plumb_json_add_int (&entry, "at", curve->points[flag->point].at);
      plumb_json_add_string (&entry, "message", message);
      plumb_json_close (&entry);
    }
  plumb_json_close (&list);
}

static void
add_bands (PlumbJsonWriter *object, const PlumbCurve *curve)
{
  PlumbJsonWriter list = plumb_json_open_line (object, "bands", '[');

  for (size_t band = 0; band < count_bands (curve); band++)
    {
      PlumbRange range = band_range (curve, band);

      if (range.min > range.max)
        continue;

      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_int (&entry, "from", range.min);
      plumb_json_add_int (&entry, "to", range.max);
      plumb_json_add_rounded (&entry, "difficulty", plumb_curve_mean (curve, range), DECIMALS);
      plumb_json_close (&entry);
    }
  plumb_json_close (&list);
}

void
cli_add_curve_points (PlumbJsonWriter *object, const PlumbCurve *curve, const PlumbCurve *observed)
{
  PlumbJsonWriter list = plumb_json_open_line (object, "points", '[');

  for (size_t i = 0; i < curve->n_points; i++)
    {
      PlumbNumber values[PLUMB_CURVE_N_COLUMNS];
      size_t count = plumb_curve_read_point (curve, observed, i, values);
      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      for (size_t column = 0; column < count; column++)
        g_string_append (plumb_json_item (&entry, plumb_curve_columns[column]),
                         values[column].text[0] != '\0' ? values[column].text : "null");
      plumb_json_close (&entry);
    }
  plumb_json_close (&list);
}

void
cli_report_curve_json (GString *report, const PlumbCurve *curve, const PlumbCurve *observed)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_string (&object, "pilot", curve->options.pilot->name);
  plumb_json_add_int (&object, "runs", curve->options.runs);
  plumb_json_add_string (&object, "scope", curve->options.whole_campaign ? "campaign" : "level");
  plumb_json_add_rounded (&object, "finish_rate", curve->finish_rate, DECIMALS);
  if (observed != NULL)
    plumb_json_add_rounded (&object, "observed_finish_rate", observed->finish_rate, DECIMALS);
  add_bands (&object, curve);
  add_problems (&object, curve);
  cli_add_curve_points (&object, curve, observed);
  plumb_json_close (&object);
}

static void
describe_bands (GString *report, const PlumbCurve *curve, const PlumbCurve *observed)
{
  for (size_t band = 0; band < count_bands (curve); band++)
    {
      PlumbRange range = band_range (curve, band);

      if (range.min > range.max)
        continue;
      g_string_append (report, "\n  ");
      /* Translators: a band, its first and last floor, and the chance of dying on each. */
      g_string_append_printf (report, _ ("Band %u (%s to %s): %s%% die at each"), (guint) band,
                              plumb_number (range.min, 0).text, plumb_number (range.max, 0).text,
                              plumb_percent (plumb_curve_mean (curve, range)).text);
      if (observed != NULL)
        g_string_append_printf (report, _ ("; of real players, %s%%"),
                                plumb_percent (plumb_curve_mean (observed, range)).text);
    }
}

void
cli_report_curve_text (GString *report, const PlumbCurve *curve, const PlumbCurve *observed)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (curve->level);
  const char *unit = curve->options.whole_campaign ? _ ("Level") : _ (reader->game->floor_label);
  const PlumbCurvePoint *hardest = plumb_curve_find_hardest (curve);

  g_string_append_printf (report,
                          curve->options.whole_campaign
                              ? _ ("%s: finishes %s%% of tries at a level")
                              : _ ("%s: finishes %s%% of runs"),
                          _ (curve->options.pilot->label), plumb_percent (curve->finish_rate).text);
  if (observed != NULL)
    g_string_append_printf (report, _ ("; of real players, %s%%"),
                            plumb_percent (observed->finish_rate).text);
  describe_bands (report, curve, observed);
  if (hardest->deaths > 0)
    {
      g_string_append_c (report, '\n');
      /* Translators: "Floor 40 is the hardest: 12% die there (10% to 14%)". */
      g_string_append_printf (
          report, _ ("%s %s is the hardest: %s%% die there (%s%% to %s%%)"), unit,
          plumb_number (hardest->at, 0).text, plumb_percent (hardest->difficulty).text,
          plumb_percent (hardest->low).text, plumb_percent (hardest->high).text);
    }
  for (size_t i = 0; i < curve->flags.len; i++)
    {
      const PlumbCurveFlag *flag = &curve->flags.data[i];
      g_autofree char *message
          = plumb_words_problem (reader, &flag->problem, PLUMB_WORDS_TRANSLATED);

      g_string_append_printf (report, "\n%s %s: %s: %s", unit,
                              plumb_number (curve->points[flag->point].at, 0).text,
                              _ (flag->problem.kind->title), message);
    }
  g_string_append_printf (
      report, "\n%s",
      _ ("Simulated players are models: they do not learn, tire or panic. Check with real ones."));
}
