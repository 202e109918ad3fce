#include "cli.h"

#include "plumb-file.h"
#include "plumb-trace-csv.h"

#include <glib/gi18n.h>

#define FLUSH_BYTES 65536

static CliStatus
run (const CliCall *call, GError **error)
{
  if (call->json)
    return cli_refuse (error, _ ("trace prints CSV, and has no --json"));

  g_autoptr (PlumbReplay) replay = cli_load_replay (call->operands[0], call, error);

  if (replay == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  g_autoptr (GString) rows = g_string_new (NULL);
  PlumbPlayhead playhead = { 0 };

  if (!cli_start_replay (reader, call->operands[0], replay, &playhead.state, error))
    return CLI_BAD_INPUT;

  plumb_trace_csv_write_header (rows, reader->game);
  for (gboolean more = TRUE; more;)
    {
      plumb_trace_csv_write_row (rows, reader->game, &playhead);
      more = plumb_playhead_advance (&playhead, reader, &replay->inputs);
      if (more && rows->len < FLUSH_BYTES)
        continue;
      if (!plumb_file_write ("-", rows, error))
        return CLI_BAD_INPUT;
      g_string_truncate (rows, 0);
    }
  return CLI_SUCCESS;
}

const CliCommand cli_trace
    = { "trace", N_ ("REPLAY"), N_ ("Print a replay’s state on every frame, as CSV"),
        FALSE,   NULL,          run };
