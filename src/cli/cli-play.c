#include "cli.h"

#include "plumb-ahead.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

static char *pilot_name;
static char *seed_text;
static char *frames_text;
static char *replay_path;

static const GOptionEntry options[] = {
  { "pilot", 0, 0, G_OPTION_ARG_FILENAME, &pilot_name,
    N_ ("Who plays: best follows the best route; novice, average and expert are simulated players"),
    N_ ("NAME") },
  { "pilot-seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
    N_ ("The seed of a pilot that makes random choices"), "N" },
  { "frames", 0, 0, G_OPTION_ARG_FILENAME, &frames_text,
    N_ ("Stop after this many frames; in an endless level, 36000 unless given"), "N" },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, N_ ("Write the run as a replay"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
describe_run (GString *report, PlumbReader *reader, const PlumbState *start, const PlumbState *end)
{
  plumb_words_append_ending (report, reader->game, plumb_level_get_frame_rate (reader->level), end);
  if (end->outcome != PLUMB_DEAD || plumb_level_is_endless (reader->level))
    return;

  g_autoptr (PlumbSolution) solution = plumb_solve (reader->level, reader->game->models[0],
                                                    &(PlumbRequest){ .start = *start }, NULL);
  const char *blame = plumb_words_blame (reader, solution, end);

  if (blame != NULL)
    g_string_append_printf (report, "\n%s", blame);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  int64_t max_frames = PLUMB_MAX_FRAMES;
  int64_t seed = 0;

  if (pilot_name == NULL)
    return cli_refuse (error, _ ("name who plays with --pilot NAME, such as --pilot best"));
  if (!cli_check_output (call, replay_path, error)
      || !cli_parse_option ("--frames", frames_text,
                            &(PlumbParam){ .valid = { 0, PLUMB_MAX_FRAMES } }, &max_frames, error)
      || !cli_parse_option ("--pilot-seed", seed_text, &cli_pilot_seed, &seed, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbPilot *pilot = cli_find_pilot (reader->game, pilot_name, error);
  PlumbState start;

  if (pilot == NULL || !cli_start (reader, call->operands[0], PLUMB_NO_INDEX, &start, error))
    return CLI_BAD_INPUT;

  if (frames_text == NULL && plumb_level_is_endless (level))
    {
      max_frames = PLUMB_ENDLESS_FRAMES;
      cli_complain (
          _ ("the level is endless, so play stops after ten minutes; --frames N changes that"));
    }

  g_auto (PlumbInputs) inputs = { 0 };
  PlumbState end = plumb_pilot_play (pilot, reader, &start, (uint64_t) seed, max_frames, NULL,
                                     replay_path != NULL ? &inputs : NULL);

  if (plumb_level_is_endless (level) && end.outcome == PLUMB_PLAYING && end.frame < max_frames)
    cli_complain (_ ("the pilot found no way on"));
  if (replay_path != NULL
      && !cli_save_recording (level, &start, &inputs, pilot, replay_path, error))
    return CLI_BAD_INPUT;

  g_autoptr (GString) report = g_string_new (NULL);

  if (call->json)
    {
      PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

      cli_add_ending (&object, reader->game, &end);
      plumb_json_close (&object);
    }
  else
    describe_run (report, reader, &start, &end);
  cli_report (report, replay_path, error);
  return CLI_SUCCESS;
}

const CliCommand cli_play = {
  .name = "play",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Let a pilot play a level"),
  .options = options,
  .run = run,
};
