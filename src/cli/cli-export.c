#include "cli.h"

#include "cli-skins.h"
#include "plumb-mapped.h"
#include "plumb-poster.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static char *format;
static char *output;
static char *floors_text;
static char *overlays_text;
static char *scale_text;
static gboolean dark;
static gboolean whole_campaign;
static gboolean with_route;
static gboolean with_edges;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_FILENAME, &format,
    N_ ("json lists every object; tmj and tmx are for Tiled, cocos for Cocos Creator and jmap for jtool; csv and mapped are a studio’s own files; png and svg are pictures"),
    N_ ("FORMAT") },
  { "route", 0, 0, G_OPTION_ARG_NONE, &with_route, N_ ("Include the best route"), NULL },
  { "edges", 0, 0, G_OPTION_ARG_NONE, &with_edges,
    N_ ("Include the edges that can be reached from the start"), NULL },
  { "campaign", 0, 0, G_OPTION_ARG_NONE, &whole_campaign,
    N_ ("Write all of a campaign’s levels in one file"), NULL },
  { "floors", 0, 0, G_OPTION_ARG_FILENAME, &floors_text,
    N_ ("Write only these floors; an endless level needs this"), "A..B" },
  { "overlays", 0, 0, G_OPTION_ARG_FILENAME, &overlays_text,
    N_ ("What a picture shows over the level, with commas between; or all, or none"),
    N_ ("NAMES") },
  { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text,
    N_ ("A picture’s pixels for each of the level’s"), N_ ("NUMBER") },
  { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_ ("Draw in the dark theme"), NULL },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_style (const PlumbGame *game, PlumbPictureStyle *style, GError **error)
{
  static const PlumbParam scale_param = { .decimals = 4, .valid = { 1, 160000 } };
  int64_t scale = 0;

  *style = (PlumbPictureStyle){ .overlays = plumb_overlays_get_usual (game), .dark = dark };
  if (overlays_text != NULL && !plumb_overlays_parse (game, overlays_text, &style->overlays, error))
    {
      g_prefix_error_literal (error, "--overlays: ");
      return FALSE;
    }
  for (size_t i = 0; i < game->n_overlays; i++)
    if (game->overlays[i].model == 0
        && ((with_route && game->overlays[i].type == PLUMB_OVERLAY_ROUTE)
            || (with_edges && game->overlays[i].type == PLUMB_OVERLAY_EDGES)))
      style->overlays |= 1U << i;
  if (!cli_parse_option ("--scale", scale_text, &scale_param, &scale, error))
    return FALSE;
  style->scale = plumb_value_real (&scale_param, scale);
  return TRUE;
}

static gboolean
read_choices (const PlumbExporter *exporter, PlumbExport *export, GError **error)
{
  export->ranged = floors_text != NULL;
  if (export->ranged && !plumb_floors_parse (floors_text, &export->floors, error))
    {
      g_prefix_error_literal (error, "--floors: ");
      return FALSE;
    }
  if (exporter->parts & PLUMB_EXPORT_PICTURE)
    return read_style (plumb_level_get_game (export->level), &export->style, error);

  export->parts = (with_route ? PLUMB_EXPORT_ROUTE : 0) | (with_edges ? PLUMB_EXPORT_EDGES : 0);
  if (overlays_text == NULL && scale_text == NULL && !dark)
    return TRUE;
  cli_refuse (error, _ ("--overlays, --scale and --dark are for png and svg"));
  return FALSE;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  const PlumbMapping *mapping = call->reading.mapping;

  if (format == NULL && mapping == NULL)
    return cli_refuse (error, _ ("name the format with --to FORMAT"));
  if (output == NULL)
    return cli_refuse_no_output (error);

  /* With a mapping for JSON, that is the JSON that is meant. */
  gboolean is_mapped = format == NULL
                       || (mapping != NULL && !plumb_mapping_is_csv (mapping)
                           && plumb_name_equal (format, "json"));
  const PlumbExporter *exporter = plumb_exporter_parse_with (
      plumb_picture_exporters, is_mapped ? PLUMB_MAPPED_EXPORTER : format, error);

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

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level != NULL && (exporter->parts & PLUMB_EXPORT_PICTURE))
    cli_skins_warn (level);
  if (level != NULL && plumb_level_count_orphans (level) > 0)
    {
      size_t count = plumb_level_count_orphans (level);
      g_autofree char *warning = g_strdup_printf (
          ngettext ("warning: %u edit is left out, because its floor does not exist",
                    "warning: %u edits are left out, because their floors do not exist", count),
          (guint) count);

      cli_complain (warning);
    }

  PlumbExport export = { .level = level, .path = output, .mapping = mapping, .warnings = warnings };

  if (level == NULL || !read_choices (exporter, &export, error)
      || !plumb_export (exporter, &export, error))
    return CLI_BAD_INPUT;
  cli_warn (warnings);
  return cli_report_written (call, output, error);
}

const CliCommand cli_export = {
  .name = "export",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Write a level for a game engine to load"),
  .options = options,
  .run = run,
};
