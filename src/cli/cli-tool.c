/* Each of a game's tools is a command, whose options are the tool's parameters. */
#include "cli.h"

#include "cli-aim.h"
#include "cli-progress.h"
#include "cli-table.h"
#include "plumb-findings.h"
#include "plumb-override.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

#define N_OWN_OPTIONS 4

static const PlumbGame *game;
static const PlumbTool *tool;
static char *values[PLUMB_MAX_PARAMS];
static char *option_names[PLUMB_MAX_PARAMS];
static char *pick;
static char *replay_path;

static gboolean
read_question (const CliCall *call, PlumbQuestion *question, GError **error)
{
  plumb_table_fill (&tool->params, question->values);
  if (!tool->asks_of_route && call->profile != NULL)
    {
      cli_refuse (error, _ ("--profile: this command takes no level"));
      return FALSE;
    }
  if (!tool->asks_of_route
      && !plumb_overrides_apply_to_table (&tool->params, question->values,
                                          (const char *const *) call->overrides, error))
    return FALSE;
  for (size_t i = 0; i < tool->params.count; i++)
    {
      g_autofree char *option = g_strconcat ("--", option_names[i], NULL);

      if (!cli_parse_option (option, values[i], &tool->params.params[i], &question->values[i],
                             error))
        return FALSE;
    }
  return TRUE;
}

static void
add_cell (PlumbJsonWriter *writer,
          const char *key,
          const PlumbFindings *findings,
          size_t row,
          size_t column)
{
  PlumbNumber cell = plumb_findings_cell (findings, row, column);

  if (tool->columns.params[column].choices != NULL)
    plumb_json_add_string (writer, key, cell.text);
  else
    g_string_append (plumb_json_item (writer, key), cell.text);
}

static void
report_json (GString *report, const PlumbFindings *findings, const size_t *picked, const char *how)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_table (&object, &tool->totals, findings->totals, UINT32_MAX);
  plumb_json_add_bool (&object, "partial", findings->partial);
  for (size_t column = 0; column < tool->columns.count; column++)
    {
      PlumbJsonWriter list = plumb_json_open_line (&object, tool->columns.params[column].name, '[');

      for (size_t row = 0; row < findings->rows.len; row++)
        add_cell (&list, NULL, findings, row, column);
      plumb_json_close (&list);
    }

  PlumbJsonWriter notes = plumb_json_open_line (&object, "notes", '[');

  for (size_t i = 0; i < findings->notes.len; i++)
    {
      g_autofree char *note
          = plumb_words_problem (NULL, &findings->notes.data[i], PLUMB_WORDS_ENGLISH);

      plumb_json_add_string (&notes, NULL, note);
    }
  plumb_json_close (&notes);

  if (picked != NULL)
    {
      PlumbJsonWriter entry = plumb_json_open_line (&object, "picked", '{');

      plumb_json_add_int (&entry, "row", (int64_t) *picked);
      add_cell (&entry, "value", findings, *picked, 0);
      plumb_json_add_string (&entry, "how", how != NULL ? how : "");
      plumb_json_close (&entry);
    }
  plumb_json_close (&object);
}

static void
append_line (GString *report, char *const *cells)
{
  for (size_t i = 0; i < tool->columns.count; i++)
    g_string_append_printf (report, "%s%*s", cells[i],
                            i + 1 < tool->columns.count
                                ? (int) MAX ((i == 0 ? 24 : 10) - cli_text_width (cells[i]), 1)
                                : 0,
                            "");
  g_string_append_c (report, '\n');
}

static void
report_text (GString *report, const PlumbFindings *findings, const size_t *picked, const char *how)
{
  g_autofree char *totals = plumb_findings_dup_totals (findings);
  g_autofree char *notes = plumb_findings_dup_notes (findings);
  char *cells[PLUMB_MAX_COLUMNS] = { NULL };

  for (size_t column = 0; column < tool->columns.count; column++)
    cells[column] = _ (tool->columns.params[column].label);
  append_line (report, cells);
  for (size_t row = picked != NULL ? *picked : 0;
       row < (picked != NULL ? *picked + 1 : findings->rows.len); row++)
    {
      for (size_t column = 0; column < tool->columns.count; column++)
        cells[column] = plumb_findings_dup_cell (findings, row, column);
      append_line (report, cells);
      for (size_t column = 0; column < tool->columns.count; column++)
        g_free (cells[column]);
    }

  if (how != NULL)
    g_string_append_printf (report, "%s: %s\n", _ (tool->description_label), how);
  if (*totals != '\0')
    g_string_append_printf (report, "%s\n", totals);
  if (*notes != '\0')
    g_string_append_printf (report, "%s\n", notes);
  g_string_truncate (report, report->len - 1);
}

static gboolean
save_replay (const PlumbFindings *findings, const size_t *picked, GError **error)
{
  g_autoptr (PlumbRun) run = picked != NULL ? tool->play (findings, *picked) : NULL;

  if (run != NULL)
    return cli_save_recording (run->level, &run->start, &run->inputs, NULL, replay_path, error);
  cli_refuse (error, picked != NULL ? _ (tool->no_run) : _ ("choose a row with --pick VALUE"));
  g_prefix_error_literal (error, "--replay: ");
  return FALSE;
}

static CliStatus
report_findings (const CliCall *call, const PlumbFindings *findings, double wanted, GError **error)
{
  if (findings->rows.len == 0)
    {
      g_autofree char *why
          = plumb_words_problem (NULL, &findings->notes.data[0], PLUMB_WORDS_TRANSLATED);

      return cli_refuse (error, why);
    }

  size_t nearest = plumb_findings_nearest (findings, wanted);
  const size_t *picked = pick != NULL || findings->rows.len == 1 ? &nearest : NULL;

  if (replay_path != NULL && !save_replay (findings, picked, error))
    return CLI_BAD_INPUT;

  g_autoptr (GString) report = g_string_new (NULL);
  char *how = picked != NULL && tool->describe != NULL ? tool->describe (findings, nearest) : NULL;

  (call->json ? report_json : report_text) (report, findings, picked, how);
  free (how);
  cli_report (report, replay_path, error);
  return CLI_SUCCESS;
}

static gboolean
check_game (PlumbLevel *level, GError **error)
{
  if (plumb_level_get_game (level) != game)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("the file is a level for “%s”, not “%s”"), plumb_level_get_game (level)->name,
                 game->name);
  return plumb_level_get_game (level) == game;
}

static gboolean
read_route (PlumbLevel *level, const char *path, PlumbRequest *route, GError **error)
{
  static int64_t options[PLUMB_MAX_PARAMS];
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  return (cli_aim_has_start () || cli_start (reader, path, PLUMB_NO_INDEX, &route->start, error))
         && cli_aim_read (reader, route, options, error);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) level = NULL;
  PlumbQuestion question = { 0 };
  int64_t wanted = 0;

  if (!read_question (call, &question, error) || !cli_check_output (call, replay_path, error)
      || !cli_parse_option ("--pick", pick, &plumb_findings_wanted, &wanted, error))
    return CLI_BAD_INPUT;
  if (tool->asks_of_route)
    {
      question.level = level = cli_load_level (call->operands[0], call, error);
      if (level == NULL || !check_game (level, error)
          || !read_route (level, call->operands[0], &question.route, error))
        return CLI_BAD_INPUT;
    }

  g_autoptr (CliProgress) progress = cli_progress_new (_ (tool->label), PLUMB_TOOL_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  g_autoptr (PlumbFindings) findings = plumb_tool_run (tool, &question, &job);

  cli_progress_erase (progress);
  return report_findings (call, findings, plumb_bits_to_double (wanted), error);
}

CliCommand
cli_tool_command (const PlumbGame *owner, const PlumbTool *chosen)
{
  static GOptionEntry options[PLUMB_MAX_PARAMS + N_OWN_OPTIONS + 1];
  GOptionEntry *option = options;

  game = owner;
  tool = chosen;
  for (size_t i = 0; i < tool->params.count; i++)
    {
      const PlumbParam *param = &tool->params.params[i];

      g_free (option_names[i]);
      option_names[i] = g_strdelimit (g_strdup (param->name), "_", '-');
      *option++ = (GOptionEntry){ option_names[i], 0,           0,           G_OPTION_ARG_FILENAME,
                                  &values[i],      param->help, N_ ("VALUE") };
    }
  if (tool->asks_of_route)
    {
      *option++ = cli_aim_options[0];
      *option++ = cli_aim_options[1];
    }
  *option++ = (GOptionEntry){ "pick",      0,
                              0,           G_OPTION_ARG_FILENAME,
                              &pick,       N_ ("Show only the row nearest to this, in full"),
                              N_ ("VALUE") };
  if (tool->play != NULL)
    *option++ = (GOptionEntry){ "replay",
                                0,
                                0,
                                G_OPTION_ARG_FILENAME,
                                &replay_path,
                                N_ ("Write the picked row as a replay"),
                                N_ ("FILE") };
  *option = (GOptionEntry) G_OPTION_ENTRY_NULL;
  return (CliCommand){ .name = tool->name,
                       .operands = tool->asks_of_route ? N_ ("LEVEL") : NULL,
                       .summary = tool->help,
                       .options = options,
                       .run = run };
}
