#include "cli.h"

#include "plumb-file.h"
#include "plumb-schema.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, in place of standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static CliStatus
run (const CliCall *call, GError **error)
{
  int64_t schema = PLUMB_SCHEMA_LEVEL;

  if (!cli_parse_option ("schema", call->operands[0], &(PlumbParam){ .choices = plumb_schemas },
                         &schema, error))
    return CLI_BAD_INPUT;

  g_autoptr (GString) text = plumb_schema_write ((PlumbSchema) schema);

  return plumb_file_write (output != NULL ? output : "-", text, error) ? CLI_SUCCESS
                                                                       : CLI_BAD_INPUT;
}

const CliCommand cli_schema = {
  .name = "schema",
  .operands = N_ ("NAME"),
  .summary = N_ ("Print the JSON Schema of a level, a replay, a profile or a mapping"),
  .options = options,
  .run = run,
};
