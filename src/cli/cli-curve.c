#include "cli-folder.h"
#include "cli-lab.h"
#include "cli-progress.h"
#include "plumb-curve-plots.h"
#include "plumb-curve-table.h"
#include "plumb-file.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define PLOT_COLUMNS 2

static char *pilot_name;
static char *seed_text;
static char *runs_text;
static char *scope;
static char *from_text;
static char *count_text;
static gboolean across_seeds;
static char *folder;
static char *csv_path;
static char *plot_path;
static char *death_text;
static char *replay_path;

static const GOptionEntry options[] = {
  { "pilot", 0, 0, G_OPTION_ARG_FILENAME, &pilot_name, N_ ("Who plays; average unless given"),
    N_ ("NAME") },
  { "pilot-seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_ ("The seed of the pilot’s slips"),
    "N" },
  { "runs", 0, 0, G_OPTION_ARG_FILENAME, &runs_text, N_ ("How many runs reach each point"), "N" },
  { "scope", 0, 0, G_OPTION_ARG_FILENAME, &scope,
    N_ ("In a campaign, a point for each level, or for each obstacle of the open level"),
    "campaign|level" },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from_text, N_ ("Begin at this floor"), "N" },
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, N_ ("Measure only this many floors"), "N" },
  { "across-seeds", 0, 0, G_OPTION_ARG_NONE, &across_seeds,
    N_ ("Measure the recipe over many seeds, not this one level"), NULL },
  { "replays", 0, 0, G_OPTION_ARG_FILENAME, &folder,
    N_ ("Add the deaths in a folder of real replays"), N_ ("FOLDER") },
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path,
    N_ ("Write the points as CSV; - is standard output"), N_ ("FILE") },
  { "plot", 0, 0, G_OPTION_ARG_FILENAME, &plot_path, N_ ("Also write plots, as PNG or SVG"),
    N_ ("FILE") },
  { "death", 0, 0, G_OPTION_ARG_FILENAME, &death_text, N_ ("Pick a run that died at this floor"),
    "N" },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, N_ ("Write that run as a replay"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_options (const CliCall *call, PlumbCurveOptions *chosen, int64_t *death, GError **error)
{
  static const PlumbParam floor = { .valid = { 0, PLUMB_MAX_FLOORS } };
  int64_t seed = 0;

  if ((death_text == NULL) != (replay_path == NULL))
    cli_refuse (error, _ ("--death N and --replay FILE go together"));
  else if (g_strcmp0 (csv_path, "-") == 0 && g_strcmp0 (replay_path, "-") == 0)
    cli_refuse (error, _ ("--csv and --replay cannot both go to standard output"));
  else if (cli_check_output (call, csv_path, error) && cli_check_output (call, replay_path, error)
           && cli_check_plot (plot_path, error)
           && cli_parse_option ("--runs", runs_text,
                                &(PlumbParam){ .valid = { 1, PLUMB_CURVE_MAX_RUNS } },
                                &chosen->runs, error)
           && cli_parse_option ("--pilot-seed", seed_text, &cli_pilot_seed, &seed, error)
           && cli_parse_option ("--from", from_text, &floor, &chosen->first, error)
           && cli_parse_option ("--count", count_text,
                                &(PlumbParam){ .valid = { 1, PLUMB_MAX_FLOORS } }, &chosen->count,
                                error)
           && cli_parse_option ("--death", death_text, &floor, death, error))
    {
      chosen->pilot_seed = (uint64_t) seed;
      return TRUE;
    }
  return FALSE;
}

static gboolean
save_plots (PlumbCurve *curve, PlumbCurve *observed, GError **error)
{
  g_autoptr (GPtrArray) plots = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_plot_free);
  PlumbCurve *curves[] = { curve, observed };

  for (PlumbCurveAspect aspect = 0; aspect < PLUMB_N_CURVE_ASPECTS; aspect++)
    g_ptr_array_add (
        plots, plumb_curve_plot_new (
                   curves, observed != NULL && aspect <= PLUMB_CURVE_SURVIVAL ? 2 : 1, aspect));
  return plumb_plots_save ((PlumbPlot **) plots->pdata, plots->len, PLOT_COLUMNS, plot_path, error);
}

static gboolean
save_death (const PlumbCurve *curve, int64_t at, GError **error)
{
  size_t index = plumb_curve_find (curve, at);
  const PlumbCurvePoint *point = &curve->points[index];
  g_autoptr (PlumbRun) death = at >= point->at && at < point->at + point->span
                                   ? plumb_curve_replay_death (curve, index, NULL)
                                   : NULL;

  if (death != NULL)
    return cli_save_recording (death->level, &death->start, &death->inputs, curve->options.pilot,
                               replay_path, error);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("--death: no run died at %s"),
               plumb_number (at, 0).text);
  return FALSE;
}

static gboolean
write_all (const CliCall *call,
           PlumbCurve *curve,
           PlumbCurve *observed,
           int64_t death,
           GError **error)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autoptr (GString) report = g_string_new (NULL);

  if (curve->n_points == 0)
    {
      cli_refuse (error, _ ("--from: the level ends before that"));
      return FALSE;
    }
  plumb_curve_append_csv (table, curve, observed);
  (call->json ? cli_report_curve_json : cli_report_curve_text) (report, curve, observed);
  return (replay_path == NULL || save_death (curve, death, error))
         && (csv_path == NULL || plumb_file_write (csv_path, table, error))
         && (plot_path == NULL || save_plots (curve, observed, error))
         && cli_report (report, g_strcmp0 (csv_path, "-") == 0 ? csv_path : replay_path, error);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  static const char *const for_folders[] = { "pilot", "pilot-seed", "runs", "csv", NULL };
  PlumbCurveOptions chosen = { .across_seeds = across_seeds, .with_route = !across_seeds };
  int64_t death = 0;

  if (!read_options (call, &chosen, &death, error))
    return CLI_BAD_INPUT;
  if (cli_is_folder (call))
    return cli_folder_allow_only (options, for_folders, error) ? cli_folder_curves (
               call, &(CliFolderCurves){ pilot_name, chosen.pilot_seed, chosen.runs, csv_path },
               error)
                                                               : CLI_BAD_INPUT;
  if (!cli_folder_refuse_options (error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbLevel) level = cli_load_for_players (call, pilot_name, &chosen.pilot, error);

  if (level == NULL
      || !cli_parse_scope (call, plumb_level_get_game (level), scope, &chosen.whole_campaign,
                           error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbObserved) observed
      = folder != NULL ? cli_observe (level, &chosen, folder, error) : NULL;

  if (folder != NULL && observed == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Playing"), PLUMB_LAB_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  g_autoptr (PlumbCurve) curve = plumb_curve_new (level, &chosen, &job);

  cli_progress_erase (progress);
  if (chosen.first == 0 && chosen.count == 0)
    cli_note_horizon (plumb_level_get_recipe (level));
  return write_all (call, curve, observed != NULL ? observed->curve : NULL, death, error)
             ? CLI_SUCCESS
             : CLI_BAD_INPUT;
}

const CliCommand cli_curve = {
  .name = "curve",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Measure how hard each floor is for a simulated player"),
  .options = options,
  .add_options = cli_folder_add_options,
  .run = run,
};
