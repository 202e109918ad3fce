#include "cli.h"

#include "plumb-rescue.h"
#include "plumb-threads.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

static char *replay_path;

static const GOptionEntry options[] = {
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, N_ ("Write the rescued run as a replay"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
describe (GString *report, const PlumbRun *run, const PlumbRescue *rescue, gboolean json)
{
  const PlumbGame *game = plumb_level_get_game (run->level);

  if (json)
    {
      PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

      cli_add_ending (&object, game, &run->end);
      plumb_json_add_int_or_null (&object, "last_chance", rescue->frame >= 0, rescue->frame);
      plumb_json_add_bool (&object, "certain", rescue->certain);
      plumb_json_close (&object);
      return;
    }

  g_autofree char *found = plumb_rescue_describe (rescue, run);

  plumb_words_append_ending (report, game, plumb_level_get_frame_rate (run->level), &run->end);
  g_string_append_printf (report, "\n%s", found);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  if (!cli_check_output (call, replay_path, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbReplay) replay = cli_load_replay (call->operands[0], call, error);
  g_autoptr (PlumbRun) played
      = replay != NULL ? cli_play_replay (replay, call->operands[0], error) : NULL;

  if (played == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (PlumbRescue) rescue
      = plumb_rescue_find (played, &(PlumbJob){ .for_each = plumb_threads_for_each });
  g_autoptr (GString) report = g_string_new (NULL);

  if (rescue->run != NULL && replay_path != NULL
      && !cli_save_recording (played->level, &played->start, &rescue->run->inputs, NULL,
                              replay_path, error))
    return CLI_BAD_INPUT;

  describe (report, played, rescue, call->json);
  cli_report (report, replay_path, error);
  return !rescue->certain ? CLI_UNKNOWN : rescue->run != NULL ? CLI_SUCCESS : CLI_ANSWER_IS_NO;
}

const CliCommand cli_why = {
  .name = "why",
  .operands = N_ ("REPLAY"),
  .summary = N_ ("Say why a run was lost, and the last frame from which it could be won"),
  .options = options,
  .run = run,
};
