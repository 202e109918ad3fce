#include "cli.h"

#include "cli-progress.h"
#include "plumb-batch.h"
#include "plumb-file.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

static char *level_path;
static char *junit_path;

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_FILENAME, &level_path,
    N_ ("Play them on this level instead of their own"), N_ ("FILE") },
  { "junit", 0, 0, G_OPTION_ARG_FILENAME, &junit_path, N_ ("Also write a report as JUnit XML"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
add_entry (PlumbJsonWriter *list, const PlumbBatchEntry *entry)
{
  PlumbJsonWriter object = plumb_json_open_line (list, NULL, '{');
  g_autofree char *name = plumb_file_display_name (entry->path);
  int64_t first_bad_frame = entry->verification.first_bad_frame;

  plumb_json_add_string (&object, "file", name);
  plumb_json_add_bool (&object, "ok", entry->error == NULL && entry->mismatch == NULL);
  if (entry->error != NULL)
    plumb_json_add_string (&object, "error", entry->error->message);
  else
    {
      if (level_path != NULL)
        plumb_json_add_string (&object, "recorded", plumb_outcomes[entry->recorded].name);
      cli_add_ending (&object, entry->game, &entry->verification.end);
      if (entry->verification.end.outcome != PLUMB_WON)
        {
          PlumbParam place = { .name = "x", .decimals = PLUMB_GEOMETRY_DECIMALS };

          plumb_json_add_param (&object, &place, entry->x);
          place.name = "y";
          plumb_json_add_param (&object, &place, entry->y);
          plumb_json_add_int (&object, "floor", entry->floor);
        }
      plumb_json_add_int_or_null (&object, "first_bad_frame", first_bad_frame >= 0,
                                  first_bad_frame);
    }
  plumb_json_close (&object);
}

static void
write_json (GString *report, const PlumbBatch *batch)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);
  PlumbJsonWriter list = plumb_json_open_line (&object, "replays", '[');

  for (size_t i = 0; i < batch->entries.len; i++)
    add_entry (&list, &batch->entries.data[i]);
  plumb_json_close (&list);
  plumb_json_close (&object);
}

static void
describe_ending (GString *report, const PlumbBatchEntry *entry)
{
  gboolean has_won = entry->verification.end.outcome == PLUMB_WON;

  if (level_path != NULL && entry->recorded == PLUMB_WON)
    g_string_append (report, has_won ? _ ("Still wins. ") : _ ("No longer wins. "));
  plumb_words_append_ending (report, entry->game, entry->frame_rate, &entry->verification.end);
  if (level_path == NULL || has_won)
    return;

  g_string_append_printf (report, _ (", at (%s, %s)"),
                          plumb_number (entry->x, PLUMB_GEOMETRY_DECIMALS).text,
                          plumb_number (entry->y, PLUMB_GEOMETRY_DECIMALS).text);
  if (entry->place != NULL)
    g_string_append_printf (report, _ (" near %s"), entry->place);
}

static void
describe (GString *report, const PlumbBatch *batch, PlumbBatchTally tally)
{
  guint total = (guint) batch->entries.len;

  for (size_t i = 0; i < total; i++)
    {
      const PlumbBatchEntry *entry = &batch->entries.data[i];
      g_autofree char *name = plumb_file_display_name (entry->path);

      if (entry->error != NULL)
        continue;
      g_string_append_printf (report, "%s%s: ", report->len > 0 ? "\n" : "", name);
      if (entry->mismatch != NULL)
        g_string_append_printf (report, _ ("FAILED: %s. "), entry->mismatch);
      else
        g_string_append (report, _ ("OK. "));
      describe_ending (report, entry);
    }

  if (total < 2 || report->len == 0)
    return;
  g_string_append_printf (report, _ ("\n%u replays: %u OK, %u failed, %u could not be played"),
                          total, total - tally.failed - tally.unplayable, tally.failed,
                          tally.unplayable);
  if (level_path != NULL)
    g_string_append_printf (report, _ ("\nWins that still win: %u of %u"), tally.still_win,
                            tally.recorded_wins);
}

/* GLib escapes control characters as references, which XML 1.0 forbids as well. */
static void
append_xml (GString *xml, const char *before, const char *text, const char *after)
{
  g_autofree char *printable = g_strdup (text);

  for (char *at = printable; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';

  g_autofree char *escaped = g_markup_escape_text (printable, -1);

  g_string_append_printf (xml, "%s%s%s", before, escaped, after);
}

static gboolean
save_junit (const PlumbBatch *batch, PlumbBatchTally tally, GError **error)
{
  g_autoptr (GString) xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_autofree char *counts
      = g_strdup_printf ("tests=\"%u\" failures=\"%u\" errors=\"%u\"", (guint) batch->entries.len,
                         tally.failed, tally.unplayable);

  g_string_append_printf (xml, "<testsuites %s>\n  <testsuite name=\"replays\" %s>\n", counts,
                          counts);
  for (size_t i = 0; i < batch->entries.len; i++)
    {
      const PlumbBatchEntry *entry = &batch->entries.data[i];
      g_autofree char *name = plumb_file_display_name (entry->path);
      g_autoptr (GString) ending = g_string_new (NULL);

      append_xml (xml, "    <testcase classname=\"replays\" name=\"", name, "\">\n");
      if (entry->error != NULL)
        append_xml (xml, "      <error message=\"", entry->error->message, "\"/>\n");
      else
        {
          describe_ending (ending, entry);
          if (entry->mismatch != NULL)
            append_xml (xml, "      <failure message=\"", entry->mismatch, "\"/>\n");
          append_xml (xml, "      <system-out>", ending->str, "</system-out>\n");
        }
      g_string_append (xml, "    </testcase>\n");
    }
  g_string_append (xml, "  </testsuite>\n</testsuites>\n");
  return plumb_file_write (junit_path, xml, error);
}

static PlumbBatch *
play_all (const CliCall *call, PlumbLevel *level, GError **error)
{
  g_auto (GStrv) files = plumb_batch_list ((const char *const *) call->operands, error);

  if (files == NULL)
    return NULL;

  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Verifying"), g_strv_length (files));
  PlumbJob job = cli_progress_job (progress);
  PlumbBatchRequest request = {
    .files = (const char *const *) files,
    .level = level,
    .overrides = (const char *const *) call->overrides,
    .profile = call->profile,
    .skip_levels
    = !g_strv_equal ((const char *const *) files, (const char *const *) call->operands),
  };
  g_autoptr (PlumbBatch) batch = plumb_batch_play (&request, &job);

  if (batch->entries.len > 0)
    return g_steal_pointer (&batch);
  cli_refuse (error, _ ("found only levels, and no replay"));
  return NULL;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) level = NULL;
  g_autoptr (PlumbBatch) batch = NULL;
  g_autoptr (GString) report = g_string_new (NULL);

  if (junit_path != NULL)
    cli_stop_translating ();
  if (!cli_check_output (call, junit_path, error)
      || (level_path != NULL && (level = cli_load_level (level_path, call, error)) == NULL)
      || (batch = play_all (call, level, error)) == NULL)
    return CLI_BAD_INPUT;

  PlumbBatchTally tally = plumb_batch_tally (batch);

  for (size_t i = 0; i < batch->entries.len; i++)
    {
      cli_warn (batch->entries.data[i].warnings);
      if (batch->entries.data[i].error != NULL)
        cli_complain (batch->entries.data[i].error->message);
    }

  if (call->json)
    write_json (report, batch);
  else
    describe (report, batch, tally);
  if ((report->len > 0 && !cli_report (report, junit_path, error))
      || (junit_path != NULL && !save_junit (batch, tally, error)) || tally.unplayable > 0)
    return CLI_BAD_INPUT;
  return tally.failed > 0 ? CLI_ANSWER_IS_NO : CLI_SUCCESS;
}

const CliCommand cli_verify = {
  .name = "verify",
  .operands = N_ ("REPLAY..."),
  .summary = N_ ("Play replays or folders of them again, and check their hashes and claims"),
  .takes_many = TRUE,
  .options = options,
  .run = run,
};
