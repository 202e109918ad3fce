#include "cli.h"

#include "plumb-repair.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
write_json (GString *report, const PlumbRepair *repair)
{
  static const PlumbParam size = { .name = "size", .decimals = PLUMB_GEOMETRY_DECIMALS };
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_string (&object, "verdict", plumb_verdicts[repair->verdict].name);
  plumb_json_add_int (&object, "breaks_left", (int64_t) repair->breaks_left);

  PlumbJsonWriter list = plumb_json_open_line (&object, "edits", '[');

  for (size_t i = 0; i < repair->edits.len && repair->verdict == PLUMB_COMPLETE; i++)
    {
      const PlumbRepairEdit *edit = &repair->edits.data[i];
      PlumbJsonWriter item = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_int (&item, "id", edit->id);
      plumb_json_add_string (&item, "action", edit->action);
      plumb_json_add_param (&item, &size, edit->size);
      plumb_json_add_string (&item, "description", edit->english);
      plumb_json_close (&item);
    }
  plumb_json_close (&list);
  plumb_json_close (&object);
}

static void
describe (GString *report, const PlumbRepair *repair)
{
  guint count = repair->descriptions->len;

  if (repair->verdict == PLUMB_BROKEN)
    g_string_append (report, _ ("Found no repair that makes the level complete; wrote nothing"));
  else if (repair->verdict == PLUMB_UNKNOWN)
    g_string_append (report, _ ("Could not prove the level complete; wrote nothing"));
  else if (count == 0)
    g_string_append (report, _ ("Complete already; made no edits"));
  else
    g_string_append_printf (
        report, ngettext ("Complete after %u edit:", "Complete after %u edits:", count), count);

  for (guint i = 0; i < count && repair->verdict == PLUMB_COMPLETE; i++)
    g_string_append_printf (report, "\n  %s", (const char *) repair->descriptions->pdata[i]);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  if (output == NULL)
    return cli_refuse_no_output (error);
  if (!cli_check_output (call, output, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level == NULL)
    return CLI_BAD_INPUT;
  if (plumb_level_is_endless (level))
    return cli_refuse (
        error,
        _ ("an endless level cannot be repaired to its end; change its bands, or give it an end with --set count=N"));

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start;

  if (!cli_start (reader, call->operands[0], PLUMB_NO_INDEX, &start, error))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbRepair) repair = plumb_repair_all (level, NULL);
  g_autoptr (GString) report = g_string_new (NULL);

  if (repair->verdict == PLUMB_COMPLETE && !plumb_recipe_save (repair->recipe, output, error))
    return CLI_BAD_INPUT;

  (call->json ? write_json : describe) (report, repair);
  cli_report (report, output, error);
  return repair->verdict == PLUMB_COMPLETE ? CLI_SUCCESS
         : repair->verdict == PLUMB_BROKEN ? CLI_ANSWER_IS_NO
                                           : CLI_UNKNOWN;
}

const CliCommand cli_repair = {
  .name = "repair",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Make a broken level complete, with small edits"),
  .options = options,
  .run = run,
};
