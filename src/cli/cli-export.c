#include "cli.h"

#include "plumb-stretch.h"

#include <glib/gi18n.h>

static char *format;
static char *output;
static char *floors_text;
static gboolean whole_campaign;
static gboolean with_route;
static gboolean with_edges;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_FILENAME, &format,
    N_ ("The format: json lists every object, cocos is a LevelDef, and jmap is for jtool"),
    N_ ("FORMAT") },
  { "route", 0, 0, G_OPTION_ARG_NONE, &with_route, N_ ("Include the best route"), NULL },
  { "edges", 0, 0, G_OPTION_ARG_NONE, &with_edges,
    N_ ("Include the edges that can be reached from the start"), NULL },
  { "campaign", 0, 0, G_OPTION_ARG_NONE, &whole_campaign,
    N_ ("Write all of a campaign’s levels in one file"), NULL },
  { "floors", 0, 0, G_OPTION_ARG_FILENAME, &floors_text,
    N_ ("Write only these floors; an endless level needs this"), "A..B" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static CliStatus
run (const CliCall *call, GError **error)
{
  if (format == NULL)
    return cli_refuse (error, _ ("name the format with --to FORMAT"));
  if (output == NULL)
    return cli_refuse (error, _ ("name the file to write with -o FILE"));

  const PlumbExporter *exporter = plumb_exporter_parse (format, error);

  if (exporter == NULL)
    {
      g_prefix_error_literal (error, "--to: ");
      return CLI_BAD_INPUT;
    }

  if (whole_campaign && (exporter = plumb_exporter_for_campaign (exporter, error)) == NULL)
    {
      g_prefix_error_literal (error, "--campaign: ");
      return CLI_BAD_INPUT;
    }

  PlumbExportParts parts
      = (with_route ? PLUMB_EXPORT_ROUTE : 0) | (with_edges ? PLUMB_EXPORT_EDGES : 0);
  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level != NULL && plumb_level_count_orphans (level) > 0)
    {
      size_t count = plumb_level_count_orphans (level);
      g_autofree char *warning = g_strdup_printf (
          ngettext ("warning: %u edit is left out, because its floor does not exist",
                    "warning: %u edits are left out, because their floors do not exist", count),
          (guint) count);

      cli_complain (warning);
    }
  if (level == NULL || !cli_cut_floors (&level, floors_text, plumb_stretch_cut_exactly, error)
      || !plumb_export (exporter, &(PlumbExport){ .level = level, .path = output, .parts = parts },
                        error))
    return CLI_BAD_INPUT;
  return cli_report_written (call, output, error);
}

const CliCommand cli_export = {
  "export", N_ ("LEVEL"), N_ ("Write a level for a game engine to load"), FALSE, options, run
};
