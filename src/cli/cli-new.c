#include "cli.h"

#include "plumb-override.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static char *preset;
static char *output;

static const GOptionEntry options[] = {
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &preset,
    N_ ("A built-in preset or one of your own, if not default"), N_ ("NAME") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static CliStatus
run (const CliCall *call, GError **error)
{
  const PlumbGame *game = plumb_game_parse (call->operands[0], error);

  if (game == NULL)
    return CLI_BAD_INPUT;
  if (output == NULL)
    return cli_refuse_no_output (error);

  g_autoptr (PlumbRecipe) recipe = plumb_preset_load (game, preset, error);

  if (recipe == NULL)
    {
      g_prefix_error_literal (error, "--preset: ");
      return CLI_BAD_INPUT;
    }
  if (!plumb_profile_apply (call->profile, recipe, error)
      || !plumb_overrides_apply (recipe, (const char *const *) call->overrides, error)
      || !plumb_recipe_save (recipe, output, error))
    return CLI_BAD_INPUT;
  return cli_report_written (call, output, error);
}

const CliCommand cli_new = {
  .name = "new",
  .operands = N_ ("GAME"),
  .summary = N_ ("Write a level from a preset"),
  .options = options,
  .run = run,
};
