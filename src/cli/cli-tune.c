#include "cli-lab.h"
#include "cli-progress.h"
#include "plumb-curve-plots.h"
#include "plumb-tune.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define DECIMALS 6

static char *target_path;
static char *output;
static char *pilot_name;
static GStrv locks;
static char *effort_text;
static char *plot_path;

static const GOptionEntry options[] = {
  { "target", 0, 0, G_OPTION_ARG_FILENAME, &target_path,
    N_ ("The curve to aim for, with the columns at and difficulty"), "CSV" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  { "pilot", 0, 0, G_OPTION_ARG_FILENAME, &pilot_name, N_ ("Who plays; average unless given"),
    N_ ("NAME") },
  { "lock", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &locks,
    N_ ("Keep a parameter of every band, bands.N.PARAMETER, or all of bands.N"), N_ ("KEY") },
  { "effort", 0, 0, G_OPTION_ARG_FILENAME, &effort_text,
    N_ ("How much to play, in percent of the usual"), "N" },
  { "plot", 0, 0, G_OPTION_ARG_FILENAME, &plot_path,
    N_ ("Also plot the curves before and after, as PNG or SVG"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_lock (const PlumbRecipe *recipe,
           const char *key,
           uint32_t *everywhere,
           uint32_t *by_band,
           GError **error)
{
  const PlumbTable *table = &recipe->game->band_params;
  g_auto (GStrv) path = g_strsplit (key, ".", 3);
  g_autoptr (GString) names = g_string_new (NULL);
  uint32_t *mask = everywhere;

  if (g_strv_length (path) > 1 && plumb_name_equal (path[0], "bands"))
    {
      int64_t band;

      if (!plumb_value_parse (&(PlumbParam){ .valid = { 0, (int64_t) recipe->bands.len - 1 } },
                              path[1], &band, error))
        return FALSE;
      mask = &by_band[band];
      key = path[2];
    }
  if (key == NULL || plumb_table_find (table, key) >= 0)
    {
      *mask |= key == NULL ? UINT32_MAX : UINT32_C (1) << plumb_table_find (table, key);
      return TRUE;
    }
  plumb_list_append_table (names, table);
  return plumb_refuse_name (key, names, error);
}

static gboolean
check_recipe (const PlumbRecipe *recipe, const GArray *target, GError **error)
{
  if (recipe->bands.len == 0)
    cli_refuse (error, _ ("the level has no bands to tune"));
  else if (g_array_index (target, PlumbTargetPoint, 0).at >= plumb_recipe_count (recipe))
    cli_refuse (error, _ ("--target: the level ends before the first point"));
  else
    return TRUE;
  return FALSE;
}

static void
write_json (GString *report, const PlumbTuning *tuning)
{
  static const char *const fits[] = {
    [PLUMB_BAND_REACHED] = "reached",         [PLUMB_BAND_NOT_TARGETED] = "not-targeted",
    [PLUMB_BAND_LOCKED] = "locked",           [PLUMB_BAND_AT_LIMIT] = "at-limit",
    [PLUMB_BAND_WOULD_BREAK] = "would-break",
  };
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_rounded (&object, "error_before", tuning->error_before, DECIMALS);
  plumb_json_add_rounded (&object, "error_after", tuning->error_after, DECIMALS);
  plumb_json_add_rounded (&object, "noise", tuning->noise, DECIMALS);
  plumb_json_add_rounded (&object, "detail", tuning->detail, DECIMALS);
  plumb_json_add_bool (&object, "reached", tuning->reached);
  plumb_json_add_string (&object, "verdict", plumb_verdicts[tuning->verdict].name);

  PlumbJsonWriter list = plumb_json_open_line (&object, "bands", '[');

  for (size_t i = 0; i < tuning->recipe->bands.len; i++)
    {
      const PlumbTunedBand *band = &tuning->bands[i];
      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_string (&entry, "fit", fits[band->fit]);
      if (band->fit != PLUMB_BAND_NOT_TARGETED)
        {
          plumb_json_add_rounded (&entry, "target", band->target, DECIMALS);
          plumb_json_add_rounded (&entry, "before", band->before, DECIMALS);
          plumb_json_add_rounded (&entry, "after", band->after, DECIMALS);
        }
      plumb_json_close (&entry);
    }
  plumb_json_close (&list);
  plumb_json_close (&object);
}

static gboolean
save_plot (const PlumbTuning *tuning, const GArray *target, GError **error)
{
  g_autoptr (PlumbPlot) plot
      = plumb_depth_plot_new (_ ("Chance of dying, given arrival"), tuning->recipe, TRUE);
  g_autofree PlumbDatum *data = g_new (PlumbDatum, tuning->after->n_points);

  for (size_t i = 0; i < tuning->after->n_points; i++)
    data[i] = (PlumbDatum){ .x = (double) tuning->after->points[i].at,
                            .y = plumb_target_at (target, tuning->after->points[i].at) };
  plumb_plot_add_curve (plot, tuning->before, _ ("Before"), 1);
  plumb_plot_add_curve (plot, tuning->after, _ ("After"), 0);
  plumb_plot_add (plot, PLUMB_SERIES_LINE, _ ("Target"), 2, data, tuning->after->n_points);
  return plumb_plots_save (&plot, 1, 1, plot_path, error);
}

static CliStatus
tune (const CliCall *call,
      const PlumbRecipe *recipe,
      const PlumbTuneOptions *chosen,
      GError **error)
{
  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Tuning"), PLUMB_LAB_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  g_autoptr (PlumbTuning) tuning = plumb_tune (recipe, chosen, &job);
  g_autofree char *description = plumb_tuning_describe (tuning);
  g_autoptr (GString) report = g_string_new (call->json ? NULL : description);

  cli_progress_erase (progress);
  if (call->json)
    cli_note_horizon (recipe);
  if (!plumb_recipe_save (tuning->recipe, output, error)
      || (plot_path != NULL && !save_plot (tuning, chosen->target, error)))
    return CLI_BAD_INPUT;
  if (call->json)
    write_json (report, tuning);
  cli_report (report, output, error);
  return tuning->reached ? CLI_SUCCESS : CLI_ANSWER_IS_NO;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  PlumbTuneOptions chosen = { 0 };
  int64_t effort = 0;

  if (target_path == NULL)
    return cli_refuse (error, _ ("name the curve to aim for with --target CSV"));
  if (output == NULL)
    return cli_refuse_no_output (error);
  if (!cli_check_output (call, output, error) || !cli_check_plot (plot_path, error)
      || !cli_parse_option ("--effort", effort_text, &(PlumbParam){ .valid = { 1, 10000 } },
                            &effort, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbLevel) level = cli_load_for_players (call, pilot_name, &chosen.pilot, error);
  g_autoptr (GArray) target = level != NULL ? plumb_target_load (target_path, error) : NULL;

  if (target == NULL || !check_recipe (plumb_level_get_recipe (level), target, error))
    return CLI_BAD_INPUT;

  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  g_autofree uint32_t *band_locks = g_new0 (uint32_t, recipe->bands.len);

  for (GStrv key = locks; key != NULL && *key != NULL; key++)
    if (!read_lock (recipe, *key, &chosen.locked, band_locks, error))
      {
        g_prefix_error (error, "--lock %s: ", *key);
        return CLI_BAD_INPUT;
      }
  chosen.target = target;
  chosen.band_locks = band_locks;
  chosen.effort = (int) effort;
  return tune (call, recipe, &chosen, error);
}

const CliCommand cli_tune = {
  .name = "tune",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Fit the bands to a difficulty curve"),
  .options = options,
  .run = run,
};
