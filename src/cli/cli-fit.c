#include "cli-lab.h"
#include "cli-progress.h"

#include <glib/gi18n.h>

static char *folder;
static char *output;
static char *pilot_name;
static char *scope;

static const GOptionEntry options[] = {
  { "replays", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_ ("The folder of real replays"),
    N_ ("FOLDER") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the level with the fitted player"),
    N_ ("FILE") },
  { "pilot", 0, 0, G_OPTION_ARG_FILENAME, &pilot_name,
    N_ ("The player to fit; average unless given"), N_ ("NAME") },
  { "scope", 0, 0, G_OPTION_ARG_FILENAME, &scope,
    N_ ("In a campaign, use the replays of all levels, or of the open one"), "campaign|level" },
  G_OPTION_ENTRY_NULL,
};

static void
write_json (GString *report, const PlumbObserved *observed, const PlumbFit *fit)
{
  const PlumbGame *game = fit->recipe->game;
  uint64_t own = ((UINT64_C (1) << PLUMB_N_HUMAN_PARAMS) - 1)
                 << plumb_human_first_setting (game, fit->pilot);
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);
  PlumbJsonWriter settings = plumb_json_open_line (&object, "settings", '{');

  plumb_json_add_table (&settings, &game->settings, fit->recipe->settings, own);
  plumb_json_close (&settings);
  plumb_json_add_int (&object, "replays", (int64_t) observed->n_replays);
  plumb_json_add_int (&object, "skipped", (int64_t) observed->n_skipped);
  plumb_json_add_int (&object, "deaths", fit->deaths);
  plumb_json_add_rounded (&object, "deaths_before", fit->deaths_before, 1);
  plumb_json_add_rounded (&object, "deaths_after", fit->deaths_after, 1);
  plumb_json_add_bool (&object, "matched", fit->matched);
  plumb_json_close (&object);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  PlumbCurveOptions chosen = { 0 };

  if (folder == NULL)
    return cli_refuse (error, _ ("name the folder of replays with --replays FOLDER"));
  if (!cli_check_output (call, output, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbLevel) level = cli_load_for_players (call, pilot_name, &chosen.pilot, error);

  if (level == NULL
      || !cli_parse_scope (call, plumb_level_get_game (level), scope, &chosen.whole_campaign,
                           error))
    return CLI_BAD_INPUT;
  if (plumb_human_first_setting (plumb_level_get_game (level), chosen.pilot) < 0)
    return cli_refuse (error, _ ("--pilot: only novice, average and expert can be fitted"));

  g_autoptr (PlumbObserved) observed = cli_observe (level, &chosen, folder, error);

  if (observed == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Fitting"), PLUMB_LAB_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  g_autoptr (PlumbFit) fit = plumb_fit (observed, chosen.pilot, &job);
  g_autofree char *description = plumb_fit_describe (fit);
  g_autoptr (GString) report = g_string_new (call->json ? NULL : description);

  cli_progress_erase (progress);
  if (output != NULL && !plumb_recipe_save (fit->recipe, output, error))
    return CLI_BAD_INPUT;
  if (call->json)
    write_json (report, observed, fit);
  cli_report (report, output, error);
  return fit->matched ? CLI_SUCCESS : CLI_ANSWER_IS_NO;
}

const CliCommand cli_fit = {
  .name = "fit",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Fit a simulated player to a folder of real replays"),
  .options = options,
  .run = run,
};
