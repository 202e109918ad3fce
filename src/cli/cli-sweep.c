#include "cli.h"

#include "cli-progress.h"
#include "plumb-curve.h"
#include "plumb-file.h"
#include "plumb-picture.h"
#include "plumb-survey-plots.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define PLOT_COLUMNS 2
#define MEAN_DECIMALS 6

static char *seeds;
static char *shard;
static char *jobs;
static char *where;
static char *pilot_name;
static char *runs;
static char *plot;
static char *density;
static GStrv variations;
static gboolean no_header;
static gboolean check;

static const GOptionEntry options[] = {
  { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &seeds, N_ ("The seeds, both ends included"), "A..B" },
  { "shard", 0, 0, G_OPTION_ARG_FILENAME, &shard, N_ ("Do only part I of N, counting from 1"),
    "I/N" },
  { "jobs", 'j', 0, G_OPTION_ARG_FILENAME, &jobs, N_ ("Use N threads, not every core"), "N" },
  { "where", 0, 0, G_OPTION_ARG_FILENAME, &where,
    N_ ("Keep the rows that meet a condition, such as 'coins > 300 and time < 45'"),
    N_ ("CONDITION") },
  { "vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &variations,
    N_ ("Also sweep a parameter; may be given twice"), N_ ("KEY=FROM..TO[:STEPS]") },
  { "pilot", 0, 0, G_OPTION_ARG_FILENAME, &pilot_name,
    N_ ("Add the difficulty for a simulated player, such as average"), N_ ("NAME") },
  { "runs", 0, 0, G_OPTION_ARG_FILENAME, &runs, N_ ("Add the difficulty from N runs of each level"),
    "N" },
  { "plot", 0, 0, G_OPTION_ARG_FILENAME, &plot, N_ ("Also write plots, as PNG or SVG"),
    N_ ("FILE") },
  { "density", 0, 0, G_OPTION_ARG_FILENAME, &density,
    N_ ("The two measures of the density plot; time,coins unless given"), "X,Y" },
  { "no-header", 0, 0, G_OPTION_ARG_NONE, &no_header, N_ ("Leave out the header line"), NULL },
  { "check", 0, 0, G_OPTION_ARG_NONE, &check,
    N_ ("Exit with 1 if any level is broken, or else 3 if any is unknown"), NULL },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  PlumbSweep sweep;
  PlumbCondition *filter;
  PlumbMeasure axes[2];
} Order;

static gboolean
blame (const char *option, GError **error)
{
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean
read_axes (PlumbMeasure axes[2], GError **error)
{
  g_auto (GStrv) names = g_strsplit (density != NULL ? density : "time,coins", ",", 3);
  g_autoptr (GString) known = g_string_new (NULL);

  if (g_strv_length (names) != 2)
    {
      cli_refuse (error, _ ("name two measures, such as time,coins"));
      return FALSE;
    }
  for (size_t i = PLUMB_MEASURE_COINS; i < PLUMB_N_MEASURES; i++)
    plumb_list_append (known, plumb_measures.params[i].name);
  for (size_t i = 0; i < 2; i++)
    {
      int measure = plumb_table_find (&plumb_measures, g_strstrip (names[i]));

      if (measure < PLUMB_MEASURE_COINS)
        return plumb_refuse_name (names[i], known, error);
      axes[i] = (PlumbMeasure) measure;
    }
  return TRUE;
}

static gboolean
read_order (Order *order, GError **error)
{
  static const PlumbParam runs_param = { .valid = { 1, PLUMB_CURVE_MAX_RUNS } };
  PlumbSweep *sweep = &order->sweep;
  PlumbPictureFormat format;
  int64_t n_jobs = 0;

  if (!plumb_sweep_set_seeds (sweep, seeds != NULL ? seeds : "", error))
    return blame ("--seeds", error);
  if (shard != NULL && !plumb_sweep_take_shard (sweep, shard, error))
    return blame ("--shard", error);
  for (size_t i = 0; variations != NULL && variations[i] != NULL; i++)
    if (!plumb_sweep_vary (sweep, variations[i], error))
      return blame ("--vary", error);
  if (where != NULL
      && (order->filter = plumb_condition_parse (&plumb_measures, where, error)) == NULL)
    return blame ("--where", error);
  if (!read_axes (order->axes, error))
    return blame ("--density", error);
  if (plot != NULL && !plumb_picture_format_of (plot, &format, error))
    return blame ("--plot", error);
  if (pilot_name != NULL
      && (sweep->pilot = cli_find_pilot (sweep->recipe->game, pilot_name, error)) == NULL)
    return FALSE;

  if (pilot_name != NULL || plumb_sweep_filter_needs_runs (order->filter)
      || MAX (order->axes[0], order->axes[1]) >= PLUMB_MEASURE_DIFFICULTY)
    sweep->runs = PLUMB_SWEEP_USUAL_RUNS;
  if (!cli_parse_option ("--runs", runs, &runs_param, &sweep->runs, error)
      || !cli_parse_option ("--jobs", jobs, &cli_jobs, &n_jobs, error))
    return FALSE;
  sweep->jobs = (int) n_jobs;
  return TRUE;
}

static gboolean
stream_rows (const Order *order, gboolean print, PlumbSurvey *survey, GError **error)
{
  const PlumbSweep *sweep = &order->sweep;
  g_autoptr (CliProgress) progress
      = cli_progress_new (_ ("Sweeping"), plumb_sweep_count_rows (sweep));
  g_autoptr (GString) text = g_string_new (NULL);
  PlumbSweepCursor cursor = { 0 };

  if (!no_header)
    plumb_sweep_append_header (text, sweep);
  for (;;)
    {
      g_autoptr (GArray) rows = plumb_sweep_next (sweep, &cursor, NULL);

      for (guint i = 0; rows != NULL && i < rows->len; i++)
        if (plumb_survey_add (survey, &g_array_index (rows, PlumbSweepRow, i), order->filter))
          plumb_sweep_append_row (text, sweep, &g_array_index (rows, PlumbSweepRow, i));
      if (print && isatty (STDOUT_FILENO))
        cli_progress_erase (progress);
      if (print && !plumb_file_write ("-", text, error))
        return FALSE;
      if (rows == NULL)
        return TRUE;
      g_string_truncate (text, 0);
      cli_progress_set (progress, cursor.done);
    }
}

static gboolean
report_json (const PlumbSurvey *survey, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_int (&object, "rows", survey->n_rows);
  for (size_t verdict = 0; verdict < G_N_ELEMENTS (survey->verdicts); verdict++)
    plumb_json_add_int (&object, plumb_verdicts[verdict].name, survey->verdicts[verdict]);
  plumb_json_add_int (&object, "matching", survey->n_matching);
  for (size_t measure = PLUMB_MEASURE_COINS; measure < PLUMB_N_MEASURES; measure++)
    {
      const PlumbStatistic *found = &survey->overall[measure];

      if (found->count == 0)
        continue;

      PlumbJsonWriter entry
          = plumb_json_open_line (&object, plumb_measures.params[measure].name, '{');

      plumb_json_add_rounded (&entry, "min", found->min, MEAN_DECIMALS);
      plumb_json_add_rounded (&entry, "mean", found->sum / (double) found->count, MEAN_DECIMALS);
      plumb_json_add_rounded (&entry, "max", found->max, MEAN_DECIMALS);
      plumb_json_close (&entry);
    }
  plumb_json_close (&object);
  return cli_report (report, NULL, error);
}

static gboolean
varies_count (const PlumbSweep *sweep)
{
  for (size_t i = 0; i < sweep->n_varied; i++)
    if (sweep->varied[i].param->may_be_endless)
      return TRUE;
  return FALSE;
}

static CliStatus
carry_out (const Order *order, const CliCall *call, GError **error)
{
  g_autoptr (PlumbSurvey) survey = plumb_survey_new (&order->sweep, plot != NULL);

  if (!varies_count (&order->sweep))
    cli_note_horizon (order->sweep.recipe);
  if (!stream_rows (order, !call->json, survey, error)
      || (call->json && !report_json (survey, error)))
    return CLI_BAD_INPUT;
  if (plot != NULL)
    {
      g_autoptr (GPtrArray) plots = plumb_survey_plot_all (survey, order->axes[0], order->axes[1]);

      if (!plumb_plots_save ((PlumbPlot **) plots->pdata, plots->len, PLOT_COLUMNS, plot, error))
        return CLI_BAD_INPUT;
    }

  g_autofree char *summary = plumb_survey_describe (survey);

  if (!call->json)
    (void) fprintf (stderr, "%s\n", summary);
  if (!check || survey->verdicts[PLUMB_COMPLETE] == survey->n_rows)
    return CLI_SUCCESS;
  return survey->verdicts[PLUMB_BROKEN] > 0 ? CLI_ANSWER_IS_NO : CLI_UNKNOWN;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level == NULL)
    return CLI_BAD_INPUT;

  g_autofree char *name = plumb_file_display_name (call->operands[0]);
  Order order = { .sweep.recipe = plumb_level_get_recipe (level) };
  gboolean valid = read_order (&order, error)
                   && (plumb_sweep_check (&order.sweep, error) || blame (name, error));
  CliStatus status = valid ? carry_out (&order, call, error) : CLI_BAD_INPUT;

  g_clear_pointer (&order.filter, plumb_condition_free);
  return status;
}

const CliCommand cli_sweep = {
  .name = "sweep",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Prove and measure a range of seeds, as CSV"),
  .options = options,
  .run = run,
};
