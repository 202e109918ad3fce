#include "cli-table.h"
#include "cli.h"

#include "plumb-games.h"
#include "plumb-mapping.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static const CliCommand *const commands[]
    = { &cli_new,  &cli_export, &cli_import,    &cli_solve,    &cli_play,   &cli_verify, &cli_trace,
        &cli_why,  &cli_diff,   &cli_clip,      &cli_campaign, &cli_sweep,  &cli_repair, &cli_curve,
        &cli_tune, &cli_fit,    &cli_calibrate, &cli_profile,  &cli_update, &cli_schema };

/* The fixed commands, then the games' tools. False past the last. */
static gboolean
get_command (size_t index, CliCommand *command)
{
  if (index < G_N_ELEMENTS (commands))
    {
      *command = *commands[index];
      return TRUE;
    }

  index -= G_N_ELEMENTS (commands);
  for (const PlumbGame *const *game = plumb_games; *game != NULL; index -= (*game++)->n_tools)
    if (index < (*game)->n_tools)
      {
        *command = cli_tool_command (*game, (*game)->tools[index]);
        return TRUE;
      }
  return FALSE;
}

static const char *
name_operands (const CliCommand *command)
{
  return command->operands != NULL ? _ (command->operands) : "";
}

static void
print_usage (FILE *stream)
{
  CliCommand command;

  (void) fprintf (stream, "%s\n\n", _ ("Usage: plumbline-cli COMMAND [OPTION...]"));
  for (size_t i = 0; get_command (i, &command); i++)
    {
      g_autoptr (GString) operands = g_string_new (NULL);

      cli_append_cell (operands, name_operands (&command), -14);
      (void) fprintf (stream, "  %-14s %s %s\n", command.name, operands->str, _ (command.summary));
    }
  (void) fprintf (
      stream, "\n%s\n%s\n", _ ("Run “plumbline-cli COMMAND --help” for a command’s options."),
      _ ("Exit status: 0 success, 1 the answer is no, 2 bad usage or input, 3 unknown."));
}

static CliStatus
run_command (const CliCommand *command, int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (name_operands (command));
  g_autofree char *program = g_strconcat ("plumbline-cli ", command->name, NULL);
  g_auto (GStrv) operands = NULL;
  g_auto (GStrv) overrides = NULL;
  g_autofree char *profile_path = NULL;
  g_autofree char *mapping_path = NULL;
  gboolean json = FALSE;
  const GOptionEntry common[] = {
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overrides,
      N_ ("Change the seed, a setting, a parameter of every band, or bands.N.PARAMETER"),
      N_ ("KEY=VALUE") },
    { "profile", 0, 0, G_OPTION_ARG_FILENAME, &profile_path,
      N_ ("Take a studio’s physics and look from a profile, before any --set"), N_ ("FILE") },
    { "mapping", 0, 0, G_OPTION_ARG_FILENAME, &mapping_path,
      N_ ("Read and export a studio’s plain JSON or CSV through a mapping"), N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the result as JSON"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->add_options != NULL)
    command->add_options (context);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return CLI_BAD_INPUT;
  if (json)
    cli_stop_translating ();

  if ((operands == NULL) != (command->operands == NULL)
      || (operands != NULL && operands[1] != NULL && !command->takes_many))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("usage: %s %s [OPTION...]"), program,
                   name_operands (command));
      return CLI_BAD_INPUT;
    }

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlumbProfile) profile = NULL;
  g_autoptr (PlumbMapping) mapping = NULL;

  if (profile_path != NULL
      && (profile = plumb_profile_load (profile_path, warnings, error)) == NULL)
    return CLI_BAD_INPUT;
  if (mapping_path != NULL && (mapping = plumb_mapping_load (mapping_path, error)) == NULL)
    return CLI_BAD_INPUT;
  cli_warn (warnings);
  return command->run (&(CliCall){ .operands = operands,
                                   .overrides = overrides,
                                   .json = json,
                                   .profile = profile,
                                   .reading = { .base = profile != NULL ? profile->recipe : NULL,
                                                .mapping = mapping } },
                       error);
}

static CliStatus
dispatch (int argc, char **argv, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  CliCommand command;

  for (size_t i = 0; get_command (i, &command); i++)
    {
      if (g_str_equal (argv[0], command.name))
        return run_command (&command, argc, argv, error);
      plumb_list_append (names, command.name);
    }
  plumb_refuse_name (argv[0], names, error);
  return CLI_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  plumb_i18n_init ();
  if (argc < 2)
    {
      print_usage (stderr);
      return CLI_BAD_INPUT;
    }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    {
      print_usage (stdout);
      return CLI_SUCCESS;
    }
  if (g_str_equal (argv[1], "--version"))
    {
      puts ("plumbline-cli " PLUMB_VERSION);
      return CLI_SUCCESS;
    }

  CliStatus status = dispatch (argc - 1, argv + 1, &error);

  if (error == NULL)
    return status;
  cli_complain (error->message);
  return CLI_BAD_INPUT;
}
