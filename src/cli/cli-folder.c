#include "cli-folder.h"

#include "cli-lab.h"
#include "cli-progress.h"
#include "cli-table.h"
#include "plumb-file.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

static char *rank_name;
static gboolean descending;
static char *jobs_text;
static char *csv_path;
static char *pilot_name;
static char *runs_text;

static const GOptionEntry shared_options[] = {
  { "rank", 0, 0, G_OPTION_ARG_FILENAME, &rank_name,
    N_ ("For a folder: rank by this measure, least first; difficulty unless given"),
    N_ ("MEASURE") },
  { "descending", 0, 0, G_OPTION_ARG_NONE, &descending,
    N_ ("For a folder: rank the greatest first"), NULL },
  { "jobs", 'j', 0, G_OPTION_ARG_FILENAME, &jobs_text,
    N_ ("For a folder: use N threads, not every core"), "N" },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry solve_options[] = {
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path,
    N_ ("For a folder: write the ranking as CSV; - is standard output"), N_ ("FILE") },
  { "pilot", 0, 0, G_OPTION_ARG_FILENAME, &pilot_name,
    N_ ("For a folder: whose difficulty to measure; average unless given"), N_ ("NAME") },
  { "runs", 0, 0, G_OPTION_ARG_FILENAME, &runs_text,
    N_ ("For a folder: measure difficulty from N runs of each level, or with 0, not at all"), "N" },
  G_OPTION_ENTRY_NULL,
};

void
cli_folder_add_solve_options (GOptionContext *context)
{
  g_option_context_add_main_entries (context, solve_options, GETTEXT_PACKAGE);
}

void
cli_folder_add_options (GOptionContext *context)
{
  g_option_context_add_main_entries (context, shared_options, GETTEXT_PACKAGE);
}

gboolean
cli_is_folder (const CliCall *call)
{
  return g_file_test (call->operands[0], G_FILE_TEST_IS_DIR);
}

static const char *
find_given (const GOptionEntry *options, const char *const *except)
{
  for (; options->long_name != NULL; options++)
    if ((options->arg == G_OPTION_ARG_NONE ? *(gboolean *) options->arg_data
                                           : *(char **) options->arg_data != NULL)
        && (except == NULL || !g_strv_contains (except, options->long_name)))
      return options->long_name;
  return NULL;
}

gboolean
cli_folder_refuse_options (GError **error)
{
  const char *given = find_given (solve_options, NULL);

  if (given == NULL && (given = find_given (shared_options, NULL)) == NULL)
    return TRUE;
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("--%s is for a folder of levels"),
               given);
  return FALSE;
}

gboolean
cli_folder_allow_only (const GOptionEntry *options, const char *const *allowed, GError **error)
{
  const char *given = find_given (options, allowed);

  return given == NULL || cli_folder_refuse (given, error);
}

gboolean
cli_folder_refuse (const char *option, GError **error)
{
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("--%s is for one level, not a folder"),
               option);
  return FALSE;
}

static gboolean
read_measure (PlumbRankingRequest *request, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  request->measure = request->runs > 0 ? PLUMB_MEASURE_DIFFICULTY : PLUMB_MEASURE_FRAMES;
  if (rank_name == NULL)
    return TRUE;
  for (request->measure = PLUMB_MEASURE_COINS; request->measure < PLUMB_N_RANKED_MEASURES;
       request->measure++)
    {
      gboolean needs_runs = request->measure >= PLUMB_MEASURE_DIFFICULTY
                            && request->measure <= PLUMB_RANKED_HARDEST;
      const char *name = plumb_ranked_measure (request->measure)->name;

      if (needs_runs && request->runs == 0)
        continue;
      if (plumb_name_equal (name, rank_name))
        return TRUE;
      plumb_list_append (names, name);
    }
  plumb_refuse_name (rank_name, names, error);
  g_prefix_error_literal (error, "--rank: ");
  return FALSE;
}

static void
add_level (PlumbJsonWriter *list, const PlumbRanked *level)
{
  PlumbJsonWriter object = plumb_json_open_line (list, NULL, '{');

  plumb_json_add_int_or_null (&object, "rank", level->error == NULL, level->rank);
  plumb_json_add_string (&object, "file", level->name);
  if (level->error != NULL)
    plumb_json_add_string (&object, "error", level->error->message);
  else
    {
      plumb_json_add_param (&object, plumb_ranked_measure (PLUMB_MEASURE_VERDICT),
                            level->values[PLUMB_MEASURE_VERDICT]);
      plumb_json_add_bool (&object, "optimal", level->optimal);
    }
  for (size_t measure = PLUMB_MEASURE_COINS;
       level->error == NULL && measure < PLUMB_N_RANKED_MEASURES; measure++)
    {
      PlumbNumber value = plumb_ranked_text (level, measure);

      plumb_json_add_text (&object, plumb_ranked_measure (measure)->name,
                           *value.text != '\0' ? value.text : "null");
    }
  plumb_json_add_optional_string (&object, "reason", level->reasons[PLUMB_WORDS_ENGLISH]);
  if (level->curve != NULL)
    cli_add_curve_points (&object, level->curve, NULL);
  plumb_json_close (&object);
}

static void
report_json (GString *report, const PlumbRanking *ranking, const PlumbRankingRequest *request)
{
  PlumbJsonWriter object = plumb_json_open_document (report);

  for (size_t verdict = 0; verdict < G_N_ELEMENTS (ranking->verdicts); verdict++)
    plumb_json_add_int (&object, plumb_verdicts[verdict].name, ranking->verdicts[verdict]);
  plumb_json_add_int (&object, "unreadable", ranking->n_unreadable);
  plumb_json_add_string (&object, "ranked_by", plumb_ranked_measure (request->measure)->name);
  plumb_json_add_int (&object, "runs", request->runs);

  PlumbJsonWriter list = plumb_json_open_block (&object, "levels", '[');

  for (size_t i = 0; i < ranking->levels.len; i++)
    add_level (&list, &ranking->levels.data[i]);
  plumb_json_close (&list);
  plumb_json_close (&object);
}

static void
append_padded (GString *report, const char *text, int width)
{
  cli_append_cell (report, text, width);
  g_string_append (report, "  ");
}

static int
measure_column (const PlumbRanking *ranking, size_t measure)
{
  int width = MAX (cli_text_width (_ (plumb_ranked_measure (measure)->label)),
                   measure == PLUMB_MEASURE_VERDICT ? 8 : 6);

  for (size_t i = 0; i < ranking->levels.len - ranking->n_unreadable; i++)
    {
      g_autofree char *text = plumb_ranked_describe (&ranking->levels.data[i], measure);

      width = MAX (width, cli_text_width (text));
    }
  return width;
}

/* With no level, it is the heading. */
static void
append_line (GString *report,
             const PlumbRanked *level,
             const size_t *measures,
             const int *widths,
             size_t n_measures)
{
  append_padded (report, level != NULL ? plumb_number (level->rank, 0).text : _ ("Rank"), 4);
  for (size_t i = 0; i < n_measures; i++)
    {
      const char *title = _ (plumb_ranked_measure (measures[i])->label);
      g_autofree char *text = level != NULL ? plumb_ranked_describe (level, measures[i]) : NULL;

      append_padded (report, level != NULL ? text : title, widths[i]);
    }
  g_string_append (report, level != NULL ? level->name : _ ("File"));
  if (level != NULL && level->reasons[PLUMB_WORDS_TRANSLATED] != NULL)
    g_string_append_printf (report, ": %s", level->reasons[PLUMB_WORDS_TRANSLATED]);
  g_string_append_c (report, '\n');
}

static void
report_table (GString *report, const PlumbRanking *ranking, const PlumbRankingRequest *request)
{
  size_t measures[PLUMB_N_RANKED_MEASURES];
  int widths[PLUMB_N_RANKED_MEASURES];
  size_t count = 0;
  guint wanted = 1U << PLUMB_MEASURE_VERDICT | 1U << PLUMB_MEASURE_COINS | 1U << PLUMB_MEASURE_TIME
                 | 1U << PLUMB_MEASURE_SLACK | 1U << PLUMB_RANKED_TIGHT | 1U << request->measure;

  if (request->runs > 0)
    wanted |= 1U << PLUMB_MEASURE_DIFFICULTY | 1U << PLUMB_MEASURE_FINISH_RATE
              | 1U << PLUMB_RANKED_HARDEST;
  for (size_t measure = 0; measure < PLUMB_N_RANKED_MEASURES; measure++)
    if (wanted & 1U << measure)
      {
        widths[count] = measure_column (ranking, measure);
        measures[count++] = measure;
      }

  for (size_t i = 0; i < ranking->levels.len - ranking->n_unreadable; i++)
    {
      if (i == 0)
        append_line (report, NULL, measures, widths, count);
      append_line (report, &ranking->levels.data[i], measures, widths, count);
    }
}

static gboolean
report (const CliCall *call,
        const PlumbRanking *ranking,
        const PlumbRankingRequest *request,
        const char *table_path,
        GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) table = g_string_new (NULL);
  g_autofree char *summary = plumb_ranking_describe (ranking);

  for (size_t i = 0; i < ranking->levels.len; i++)
    {
      cli_warn (ranking->levels.data[i].warnings);
      if (ranking->levels.data[i].error != NULL)
        cli_complain (ranking->levels.data[i].error->message);
    }
  if (table_path != NULL)
    plumb_ranking_append_csv (table, ranking);
  if (call->json)
    report_json (text, ranking, request);
  else if (table_path == NULL)
    report_table (text, ranking, request);
  if (!call->json)
    g_string_append_printf (
        text, "%s%s%s", summary, request->runs > 0 ? "\n" : "",
        request->runs > 0 ? _ ("Difficulty is that of a simulated player, which is a model.") : "");
  return (table_path == NULL || plumb_file_write (table_path, table, error))
         && cli_report (text, table_path, error);
}

static PlumbRanking *
rank (const CliCall *call, PlumbRankingRequest *request, const char *table_path, GError **error)
{
  int64_t jobs = 0;

  if (!cli_check_output (call, table_path, error) || !read_measure (request, error)
      || !cli_parse_option ("--jobs", jobs_text, &cli_jobs, &jobs, error))
    return NULL;
  request->folder = call->operands[0];
  request->reading = call->reading;
  request->profile = call->profile;
  request->overrides = (const char *const *) call->overrides;
  request->descending = descending;
  request->jobs = (int) jobs;

  if (table_path != NULL)
    cli_stop_translating ();

  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Proving"), PLUMB_LAB_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  g_autoptr (PlumbRanking) ranking = plumb_ranking_new (request, &job, error);

  cli_progress_erase (progress);
  return ranking != NULL && report (call, ranking, request, table_path, error)
             ? g_steal_pointer (&ranking)
             : NULL;
}

CliStatus
cli_folder_solve (const CliCall *call, GError **error)
{
  PlumbRankingRequest request = { .pilot = pilot_name, .runs = PLUMB_SWEEP_USUAL_RUNS };

  if (!cli_parse_option ("--runs", runs_text, &(PlumbParam){ .valid = { 0, PLUMB_CURVE_MAX_RUNS } },
                         &request.runs, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbRanking) ranking = rank (call, &request, csv_path, error);

  if (ranking == NULL || ranking->n_unreadable > 0)
    return CLI_BAD_INPUT;
  if (ranking->verdicts[PLUMB_BROKEN] > 0)
    return CLI_ANSWER_IS_NO;
  return ranking->verdicts[PLUMB_UNKNOWN] > 0 ? CLI_UNKNOWN : CLI_SUCCESS;
}

CliStatus
cli_folder_curves (const CliCall *call, const CliFolderCurves *curves, GError **error)
{
  PlumbRankingRequest request
      = { .pilot = curves->pilot,
          .pilot_seed = curves->pilot_seed,
          .runs = curves->runs > 0 ? curves->runs : PLUMB_RANKING_CURVE_RUNS,
          .keeps_curves = call->json };
  g_autoptr (PlumbRanking) ranking = rank (call, &request, curves->csv_path, error);

  return ranking == NULL || ranking->n_unreadable > 0 ? CLI_BAD_INPUT : CLI_SUCCESS;
}
