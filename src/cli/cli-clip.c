#include "cli.h"

#include "cli-progress.h"
#include "cli-skins.h"
#include "plumb-clip.h"

#include <glib/gi18n.h>

static char *output;
static char *frames_text;
static char *format_name;
static gboolean dark;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), N_ ("FILE") },
  { "frames", 0, 0, G_OPTION_ARG_STRING, &frames_text, N_ ("Only these frames"), "A..B" },
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_name,
    N_ ("json, csv, jsonl, png, svg, gif, mp4 or webm; without it, the file’s ending decides"),
    N_ ("FORMAT") },
  { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_ ("Draw in the dark theme"), NULL },
  G_OPTION_ENTRY_NULL,
};

static gboolean
choose_format (PlumbClipFormat *format, GError **error)
{
  int64_t named = PLUMB_CLIP_REPLAY;

  if (format_name == NULL && !g_str_equal (output, "-"))
    return plumb_clip_format_of (output, format, error);
  if (!cli_parse_option ("--to", format_name, &(PlumbParam){ .choices = plumb_clip_formats },
                         &named, error))
    return FALSE;
  *format = (PlumbClipFormat) named;
  return TRUE;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  g_autoptr (PlumbReplay) replay = NULL;
  g_autoptr (PlumbRun) played = NULL;
  PlumbClipFormat format;
  PlumbRange frames;

  if (output == NULL)
    return cli_refuse_no_output (error);
  if (!choose_format (&format, error) || !cli_parse_frames (frames_text, &frames, error)
      || (replay = cli_load_replay (call->operands[0], call, error)) == NULL
      || (played = cli_play_replay (replay, call->operands[0], error)) == NULL)
    return CLI_BAD_INPUT;
  if (frames.min > played->end.frame)
    return cli_refuse_frames (played->end.frame, error);
  frames.max = MIN (frames.max, played->end.frame);

  const PlumbGame *game = plumb_level_get_game (played->level);
  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Drawing"), frames.max - frames.min);
  PlumbJob job = cli_progress_job (progress);
  PlumbClip clip
      = { played, &replay->markers,
          replay->pilot != NULL ? plumb_pilot_find (game, replay->pilot) : NULL, frames, dark };

  if (format >= PLUMB_CLIP_PNG)
    cli_skins_warn (played->level);
  if (!plumb_clip_save (&clip, format, output, &job, error))
    return CLI_BAD_INPUT;
  cli_progress_erase (progress);
  return cli_report_written (call, output, error);
}

const CliCommand cli_clip = {
  .name = "clip",
  .operands = N_ ("REPLAY"),
  .summary = N_ ("Write some frames as a replay, a table, a picture or an animation"),
  .options = options,
  .run = run,
};
