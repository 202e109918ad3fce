#include "cli.h"

#include "plumb-file.h"
#include "plumb-threads.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

static char *level_path;

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_FILENAME, &level_path,
    N_ ("Play them on this level instead of their own"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  GError *error;
  const PlumbGame *game;
  PlumbVerification verification;
  char *mismatch;
} Result;

typedef struct
{
  const CliCall *call;
  PlumbLevel *level;
  Result *results;
} Batch;

static void
verify_one (void *data, size_t index)
{
  Batch *batch = data;
  Result *result = &batch->results[index];
  const char *path = batch->call->operands[index];
  g_autoptr (PlumbReplay) replay = cli_load_replay (
      path, batch->level != NULL ? &(CliCall){ 0 } : batch->call, &result->error);

  if (replay == NULL)
    return;

  g_autoptr (PlumbReader) reader
      = plumb_reader_new (batch->level != NULL ? batch->level : replay->level);
  PlumbState start;

  result->game = plumb_level_get_game (replay->level);
  if (result->game != reader->game)
    {
      g_autofree char *name = plumb_file_display_name (path);

      g_set_error (&result->error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s: it is a replay of the game %s, but the level is of %s"), name,
                   result->game->name, reader->game->name);
    }
  else if (cli_start_replay (reader, path, replay, &start, &result->error))
    {
      result->verification = plumb_replay_verify (replay, reader, &start);
      result->mismatch = plumb_words_mismatch (replay, &result->verification);
    }
}

static void
add_result (PlumbJsonWriter *list, const char *name, const Result *result)
{
  PlumbJsonWriter entry = plumb_json_open_line (list, NULL, '{');
  int64_t first_bad_frame = result->verification.first_bad_frame;

  plumb_json_add_string (&entry, "file", name);
  plumb_json_add_bool (&entry, "ok", result->error == NULL && result->mismatch == NULL);
  if (result->error != NULL)
    plumb_json_add_string (&entry, "error", result->error->message);
  else
    {
      cli_add_ending (&entry, result->game, &result->verification.end);
      plumb_json_add_int_or_null (&entry, "first_bad_frame", first_bad_frame >= 0, first_bad_frame);
    }
  plumb_json_close (&entry);
}

static void
describe_result (GString *report, const char *name, const Result *result)
{
  g_string_append_printf (report, "%s%s: ", report->len > 0 ? "\n" : "", name);
  if (result->mismatch != NULL)
    g_string_append_printf (report, _ ("FAILED: %s. "), result->mismatch);
  else
    g_string_append (report, _ ("OK. "));
  cli_describe_ending (report, result->game, &result->verification.end);
}

static CliStatus
report_all (const Batch *batch, GError **error)
{
  const CliCall *call = batch->call;
  g_autoptr (GString) report = g_string_new (NULL);
  PlumbJsonWriter object = { 0 };
  PlumbJsonWriter list = { 0 };
  CliStatus status = CLI_SUCCESS;

  if (call->json)
    {
      object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);
      list = plumb_json_open_line (&object, "replays", '[');
    }

  for (size_t i = 0; call->operands[i] != NULL; i++)
    {
      const Result *result = &batch->results[i];
      g_autofree char *name = plumb_file_display_name (call->operands[i]);

      if (result->error != NULL)
        cli_complain (result->error->message);
      if (call->json)
        add_result (&list, name, result);
      else if (result->error == NULL)
        describe_result (report, name, result);
      status = MAX (status, result->error != NULL      ? CLI_BAD_INPUT
                            : result->mismatch != NULL ? CLI_ANSWER_IS_NO
                                                       : CLI_SUCCESS);
    }

  if (call->json)
    {
      plumb_json_close (&list);
      plumb_json_close (&object);
    }
  if (report->len > 0)
    cli_report (report, NULL, error);
  return status;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) level
      = level_path != NULL ? cli_load_level (level_path, call, error) : NULL;
  guint count = g_strv_length (call->operands);

  if (level_path != NULL && level == NULL)
    return CLI_BAD_INPUT;

  g_autofree Result *results = g_new0 (Result, count);
  Batch batch = { call, level, results };

  plumb_threads_for_each (verify_one, &batch, count);

  CliStatus status = report_all (&batch, error);

  for (guint i = 0; i < count; i++)
    {
      g_clear_error (&results[i].error);
      g_free (results[i].mismatch);
    }
  return status;
}

const CliCommand cli_verify
    = { "verify", N_ ("REPLAY..."), N_ ("Play replays again, and check their hashes and claims"),
        TRUE,     options,          run };
