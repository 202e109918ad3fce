#include "cli.h"

#include "plumb-file.h"
#include "plumb-trace-write.h"

#include <glib/gi18n.h>

#define FLUSH_BYTES 65536

static char *format_name;
static char *frames_text;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_name, N_ ("Print csv, or jsonl for JSON Lines"),
    N_ ("FORMAT") },
  { "frames", 0, 0, G_OPTION_ARG_STRING, &frames_text, N_ ("Print only these frames"), "A..B" },
  G_OPTION_ENTRY_NULL,
};

static const PlumbChoice formats[] = {
  [PLUMB_TRACE_CSV] = { "csv", NULL },
  [PLUMB_TRACE_JSON_LINES] = { "jsonl", NULL },
  { NULL, NULL },
};

static CliStatus
run (const CliCall *call, GError **error)
{
  int64_t format = PLUMB_TRACE_CSV;
  PlumbRange frames;

  if (call->json)
    return cli_refuse (error, _ ("trace prints CSV, and has no --json; use --to jsonl"));
  if (!cli_parse_option ("--to", format_name, &(PlumbParam){ .choices = formats }, &format, error)
      || !cli_parse_frames (frames_text, &frames, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbReplay) replay = cli_load_replay (call->operands[0], call, error);

  if (replay == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  g_autoptr (GString) rows = g_string_new (NULL);
  PlumbPlayhead playhead = { 0 };

  if (!cli_start_replay (reader, call->operands[0], replay, &playhead.state, error))
    return CLI_BAD_INPUT;
  while (playhead.state.frame < frames.min)
    if (!plumb_playhead_advance (&playhead, reader, &replay->inputs))
      return cli_refuse_frames (playhead.state.frame, error);

  plumb_trace_write_header (rows, (PlumbTraceFormat) format, reader->level);
  for (gboolean more = TRUE; more;)
    {
      plumb_trace_write_row (rows, (PlumbTraceFormat) format, reader->level, &playhead);
      more = playhead.state.frame < frames.max
             && plumb_playhead_advance (&playhead, reader, &replay->inputs);
      if (more && rows->len < FLUSH_BYTES)
        continue;
      if (!plumb_file_write ("-", rows, error))
        return CLI_BAD_INPUT;
      g_string_truncate (rows, 0);
    }
  return CLI_SUCCESS;
}

const CliCommand cli_trace = {
  .name = "trace",
  .operands = N_ ("REPLAY"),
  .summary = N_ ("Print a replay’s state on every frame, as CSV or JSON Lines"),
  .options = options,
  .run = run,
};
