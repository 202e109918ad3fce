#include "cli-aim.h"
#include "cli-folder.h"
#include "cli-progress.h"
#include "cli-skins.h"

#include "plumb-proof.h"
#include "plumb-solution-json.h"
#include "plumb-stretch.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

#define MAX_LISTED 20

static char *model_name;
static char *goal_name;
static char *from_id;
static char *floors_text;
static char *replay_path;
static gboolean want_route;
static gboolean want_edges;

static const GOptionEntry options[] = {
  { "model", 0, 0, G_OPTION_ARG_FILENAME, &model_name, N_ ("exact (the default) or nominal"),
    N_ ("MODEL") },
  { "goal", 0, 0, G_OPTION_ARG_FILENAME, &goal_name,
    N_ ("finish (the default), or anywhere for the richest route to any place"), N_ ("GOAL") },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from_id, N_ ("Start afresh on this object"), N_ ("ID") },
  { "floors", 0, 0, G_OPTION_ARG_FILENAME, &floors_text,
    N_ ("Prove only the way from floor A to floor B"), "A..B" },
  { "route", 0, 0, G_OPTION_ARG_NONE, &want_route, N_ ("List the ids on the best route"), NULL },
  { "edges", 0, 0, G_OPTION_ARG_NONE, &want_edges,
    N_ ("List the edges that can be reached from the start"), NULL },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, N_ ("Write the best route as a replay"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
add_problems (PlumbJsonWriter *writer,
              const char *key,
              PlumbReader *reader,
              const PlumbProblems *problems)
{
  PlumbJsonWriter list = plumb_json_open_line (writer, key, '[');

  for (size_t i = 0; i < problems->len; i++)
    {
      const PlumbProblem *problem = &problems->data[i];
      g_autofree char *reason = plumb_words_problem (reader, problem, PLUMB_WORDS_ENGLISH);
      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      plumb_solution_json_add_id (&entry, "from", reader, problem->from);
      plumb_solution_json_add_id (&entry, "to", reader, problem->to);
      plumb_json_add_string (&entry, "code", problem->kind->code);
      plumb_json_add_string (&entry, "reason", reason);
      plumb_json_close (&entry);
    }
  if (g_str_equal (key, "problems"))
    cli_skins_add_json (&list, reader->level);
  plumb_json_close (&list);
}

static PlumbIndex
route_end (const PlumbSolution *solution)
{
  return solution->route.len > 0 ? solution->route.data[solution->route.len - 1] : PLUMB_NO_INDEX;
}

static void
add_stretch (PlumbJsonWriter *object, const PlumbLevel *level)
{
  PlumbJsonWriter floors = plumb_json_open_line (object, "floors", '[');

  plumb_json_add_int (&floors, NULL, plumb_level_get_stretch (level)->floors.min);
  plumb_json_add_int (&floors, NULL, plumb_level_get_stretch (level)->floors.max);
  plumb_json_close (&floors);
  plumb_json_add_bool (object, "endless", plumb_recipe_is_endless (plumb_level_get_recipe (level)));
}

static void
add_margin (PlumbJsonWriter *object, PlumbReader *reader, const PlumbSolution *solution)
{
  PlumbJsonWriter margin = plumb_json_open_line (object, "margin", '{');

  plumb_json_add_text (&margin, "pixels",
                       plumb_number (solution->margin.pixels, PLUMB_MOTION_DECIMALS).text);
  plumb_json_add_int (&margin, "frames", solution->margin.frames);
  plumb_json_close (&margin);
  add_problems (object, "tight", reader, &solution->tight);
}

static void
report_json (GString *report,
             PlumbReader *reader,
             const PlumbRequest *request,
             const PlumbSolution *solution,
             const PlumbProblems *problems)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_string (&object, "model", solution->model->name);
  plumb_json_add_string (&object, "verdict", plumb_verdicts[solution->verdict].name);
  if (plumb_level_get_stretch (reader->level) != NULL)
    add_stretch (&object, reader->level);
  plumb_json_add_bool (&object, "optimal", solution->optimal);
  plumb_json_add_int (&object, "coins", solution->coins);
  plumb_json_add_int_or_null (&object, "frames", solution->run != NULL,
                              solution->run != NULL ? solution->run->end.frame : 0);
  plumb_solution_json_add_id (&object, "end", reader, route_end (solution));
  add_problems (&object, "breaks", reader, &solution->breaks);
  if (solution->model->playable)
    add_problems (&object, "problems", reader, problems);
  if (solution->margin.is_kept)
    add_margin (&object, reader, solution);
  if (request->options != NULL)
    cli_aim_add_json (&object, request, solution);
  if (want_route)
    plumb_solution_json_add_route (&object, "route", reader, solution);
  if (want_edges)
    {
      plumb_solution_json_add_edges (&object, "edges", reader, solution);
      plumb_json_add_bool (&object, "all_edges", !solution->graph.partial);
    }
  plumb_json_close (&object);
}

static void
list_problems (GString *report,
               const char *heading,
               PlumbReader *reader,
               const PlumbProblems *problems)
{
  if (problems->len > 0)
    g_string_append_printf (report, "\n%s", heading);

  for (size_t i = 0; i < problems->len && i < MAX_LISTED; i++)
    {
      g_autofree char *message
          = plumb_words_problem (reader, &problems->data[i], PLUMB_WORDS_TRANSLATED);

      g_string_append_printf (report, "\n  %s", message);
    }
  if (problems->len > MAX_LISTED)
    {
      g_string_append (report, "\n  ");
      g_string_append_printf (report, _ ("and %u more; --json lists them all"),
                              (guint) (problems->len - MAX_LISTED));
    }
}

static void
describe_margin (GString *report, PlumbReader *reader, const PlumbSolution *solution)
{
  g_autofree char *margin = plumb_words_margin (&solution->margin);
  /* Translators: %s is as "2 px, 1 frame". */
  g_autofree char *heading = g_strdup_printf (
      solution->tight.len > 0
          ? _ ("The route keeps the safety margin (%s) but for these tight places:")
          : _ ("The route keeps the safety margin (%s) throughout."),
      margin);

  if (solution->tight.len == 0)
    g_string_append_printf (report, "\n%s", heading);
  list_problems (report, heading, reader, &solution->tight);
}

static void
report_text (GString *report,
             PlumbReader *reader,
             const PlumbRequest *request,
             const PlumbSolution *solution,
             const PlumbProblems *problems)
{
  g_autofree char *score = plumb_words_score (reader->game, solution);
  g_autofree char *stretch = plumb_words_stretch (reader->level);

  /* Translators: "Complete (exact model): 212 coins in 41.3 s". */
  g_string_append_printf (report, _ ("%s (%s model): %s"),
                          _ (plumb_verdicts[solution->verdict].label), solution->model->name,
                          score);
  if (route_end (solution) != PLUMB_NO_INDEX)
    {
      g_autofree char *end
          = plumb_words_object (reader, route_end (solution), PLUMB_WORDS_TRANSLATED);

      g_string_append_printf (report, _ (", ending on %s"), end);
    }
  if (stretch != NULL)
    g_string_append_printf (report, "\n%s %s", stretch,
                            _ ("The verdict says nothing of other floors."));
  if (request->options != NULL)
    cli_aim_describe (report, request, solution);
  else if (!solution->optimal)
    g_string_append_printf (report, "\n%s",
                            _ ("The search was not exhaustive, so a better route may exist."));
  if (solution->margin.is_kept)
    describe_margin (report, reader, solution);
  list_problems (report, _ ("Breaks:"), reader, &solution->breaks);
  list_problems (report, _ ("Other problems:"), reader, problems);
  cli_skins_add_text (report, reader->level);

  PlumbJsonWriter lists = plumb_json_bare (report);

  if (want_route)
    {
      g_string_append_printf (report, "\n%s ", _ ("Route:"));
      plumb_solution_json_add_route (&lists, NULL, reader, solution);
    }
  if (want_edges)
    {
      lists.has_items = FALSE;
      g_string_append_printf (report, "\n%s ", _ ("Edges:"));
      plumb_solution_json_add_edges (&lists, NULL, reader, solution);
    }
}

static const PlumbModel *
find_model (const PlumbGame *game, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < game->n_models; i++)
    {
      if (model_name == NULL || plumb_name_equal (game->models[i]->name, model_name))
        return game->models[i];
      plumb_list_append (names, game->models[i]->name);
    }
  plumb_refuse_name (model_name, names, error);
  g_prefix_error_literal (error, "--model: ");
  return NULL;
}

static gboolean
make_request (PlumbReader *reader, const char *path, PlumbRequest *request, GError **error)
{
  int64_t goal = PLUMB_GOAL_FINISH;
  int64_t id = 0;

  if (!cli_parse_option ("--goal", goal_name, &(PlumbParam){ .choices = plumb_goals }, &goal, error)
      || !cli_parse_option ("--from", from_id, &plumb_box_table.params[PLUMB_BOX_ID], &id, error))
    return FALSE;

  PlumbIndex from = from_id != NULL ? plumb_reader_find (reader, id) : PLUMB_NO_INDEX;

  if (from_id != NULL && from == PLUMB_NO_INDEX)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("--from: the level has no object with the id %s"), from_id);
      return FALSE;
    }
  *request
      = (PlumbRequest){ .goal = (PlumbGoal) goal, .want_graph = want_edges, .want_problems = true };
  if (from_id != NULL && cli_aim_has_start ())
    {
      cli_refuse (error, _ ("--from and --start both say where to start; give only one"));
      return FALSE;
    }
  return cli_aim_has_start () || cli_start (reader, path, from, &request->start, error);
}

/* Without --floors, an endless level is proved to its horizon, or for some way below --from. */
static gboolean
choose_floors (PlumbLevel **level, GError **error)
{
  PlumbRange floors = { 0, plumb_recipe_count (plumb_level_get_recipe (*level)) - 1 };
  int64_t id = 0;

  if (floors_text != NULL || !plumb_level_is_endless (*level))
    return cli_cut_floors (level, floors_text, error);
  if (!cli_parse_option ("--from", from_id, &plumb_box_table.params[PLUMB_BOX_ID], &id, error))
    return FALSE;

  g_autoptr (PlumbReader) reader = plumb_reader_new (*level);
  const PlumbIndex from = from_id != NULL ? plumb_reader_find (reader, id) : PLUMB_NO_INDEX;

  if (from != PLUMB_NO_INDEX)
    {
      floors.min = plumb_reader_floor_at (
          reader, plumb_object_position (plumb_reader_at (reader, from), reader->game->axis));
      floors.max = MAX (floors.max, floors.min + PLUMB_HORIZON_FLOORS - 1);
    }
  plumb_level_unref (*level);
  *level = plumb_stretch_cut (reader, floors);
  return TRUE;
}

static PlumbSolution *
solve (PlumbLevel *level, const PlumbModel *model, const PlumbRequest *request)
{
  if (model->count_budget == NULL)
    return plumb_solve (level, model, request, NULL);

  g_autoptr (CliProgress) progress
      = cli_progress_new (_ ("Searching"), model->count_budget (request, NULL));
  PlumbJob job = cli_progress_job (progress);

  return plumb_solve (level, model, request, &job);
}

static CliStatus
solve_level (const CliCall *call, GError **error)
{
  static const CliStatus statuses[] = {
    [PLUMB_COMPLETE] = CLI_SUCCESS, [PLUMB_BROKEN] = CLI_ANSWER_IS_NO, [PLUMB_UNKNOWN] = CLI_UNKNOWN
  };
  g_autoptr (PlumbLevel) level = cli_check_output (call, replay_path, error)
                                     ? cli_load_level (call->operands[0], call, error)
                                     : NULL;

  if (level == NULL || !choose_floors (&level, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbModel *model = find_model (reader->game, error);
  int64_t values[PLUMB_MAX_PARAMS];
  PlumbRequest request;

  if (model == NULL || !make_request (reader, call->operands[0], &request, error)
      || !cli_aim_read (reader, &request, values, error))
    return CLI_BAD_INPUT;
  if (replay_path != NULL && !model->playable)
    return cli_refuse (error,
                       _ ("--replay: this model’s routes cannot be played; use the exact model"));

  g_autoptr (PlumbSolution) solution = solve (level, model, &request);

  if (replay_path != NULL
      && !cli_save_recording (level, &request.start, &solution->run->inputs, &plumb_best_pilot,
                              replay_path, error))
    return CLI_BAD_INPUT;

  g_autoptr (GString) report = g_string_new (NULL);
  PlumbProblems problems = { 0 };

  if (model->playable)
    plumb_inspect (reader, NULL, &problems);
  plumb_problems_append (&problems, &solution->problems);
  (call->json ? report_json : report_text) (report, reader, &request, solution, &problems);
  free (problems.data);
  cli_report (report, replay_path, error);
  return statuses[solution->verdict];
}

static CliStatus
run (const CliCall *call, GError **error)
{
  if (!cli_is_folder (call))
    return cli_folder_refuse_options (error) ? solve_level (call, error) : CLI_BAD_INPUT;
  return cli_folder_allow_only (options, NULL, error) && cli_aim_refuse_for_folder (error)
             ? cli_folder_solve (call, error)
             : CLI_BAD_INPUT;
}

static void
add_options (GOptionContext *context)
{
  cli_aim_add_options (context);
  cli_folder_add_solve_options (context);
  cli_folder_add_options (context);
}

const CliCommand cli_solve = {
  .name = "solve",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Prove a level and find its best route, or rank a folder"),
  .options = options,
  .add_options = add_options,
  .run = run,
};
