/* The list of export formats, and what every export goes through. */
#include "plumb-cocos.h"
#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-jmap.h"
#include "plumb-level-json.h"
#include "plumb-mapped.h"
#include "plumb-solution-json.h"
#include "plumb-stretch.h"
#include "plumb-tiled.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define CAMPAIGN_SUFFIX "-campaign"

static gboolean
write_baked (GString *out, const PlumbExport *export, GError **error)
{
  PlumbJsonWriter writer = plumb_json_open_document (out);
  g_autofree char *folder = plumb_path_get_folder (export->path);

  writer.folder = folder;
  plumb_level_json_write_baked (&writer, export->level, export->job);
  if (export->parts != 0)
    plumb_solution_json_add_proof (&writer, export);
  plumb_json_close_document (&writer);
  return TRUE;
}

const PlumbExporter plumb_exporters[] = {
  { "json", N_ ("Baked JSON"), ".baked.json", write_baked, NULL,
    PLUMB_EXPORT_ROUTE | PLUMB_EXPORT_EDGES },
  { "tmj", N_ ("Tiled JSON"), ".tmj", plumb_tiled_write_json, NULL, PLUMB_EXPORT_ROUTE },
  { "tmx", N_ ("Tiled TMX"), ".tmx", plumb_tiled_write_xml, NULL, PLUMB_EXPORT_ROUTE },
  { "cocos", N_ ("Cocos LevelDef"), ".cocos.json", plumb_cocos_write, plumb_cocos_accepts, 0 },
  { "cocos" CAMPAIGN_SUFFIX, N_ ("Cocos Campaign"), ".cocos-campaign.json",
    plumb_cocos_write_campaign, plumb_cocos_accepts, 0 },
  { "jmap", N_ ("jtool Map"), ".jmap", plumb_jmap_write, plumb_jmap_accepts, 0 },
  { "csv", N_ ("CSV"), ".csv", plumb_mapped_write_csv, NULL, 0 },
  { PLUMB_MAPPED_EXPORTER, N_ ("the Imported File"), ".json", plumb_mapped_write, NULL, 0 },
  { 0 },
};

const PlumbExporter *
plumb_exporter_parse_with (const PlumbExporter *more, const char *name, GError **error)
{
  const PlumbExporter *lists[] = { plumb_exporters, more, NULL };
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; lists[i] != NULL; i++)
    for (const PlumbExporter *exporter = lists[i]; exporter->name != NULL; exporter++)
      {
        if (plumb_name_equal (exporter->name, name))
          return exporter;
        plumb_list_append (names, exporter->name);
      }
  plumb_refuse_name (name, names, error);
  return NULL;
}

const PlumbExporter *
plumb_exporter_parse (const char *name, GError **error)
{
  return plumb_exporter_parse_with (NULL, name, error);
}

const PlumbExporter *
plumb_exporter_for_campaign (const PlumbExporter *exporter, GError **error)
{
  if (g_str_has_suffix (exporter->name, CAMPAIGN_SUFFIX))
    return exporter;

  g_autofree char *name = g_strconcat (exporter->name, CAMPAIGN_SUFFIX, NULL);
  const PlumbExporter *found = plumb_exporter_parse (name, NULL);

  if (found == NULL)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("the format “%s” holds only one level"), exporter->name);
  return found;
}

gboolean
plumb_exporter_accepts (const PlumbExporter *exporter, const PlumbGame *game)
{
  return exporter->accepts == NULL || exporter->accepts (game);
}

static gboolean
refuse_game (const PlumbExporter *exporter, const PlumbGame *game, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    if (plumb_exporter_accepts (exporter, plumb_games[i]))
      plumb_list_append (names, plumb_games[i]->name);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("the format “%s” cannot hold a level for “%s”; it is for: %s"), exporter->name,
               game->name, names->str);
  return FALSE;
}

static gboolean
check (const PlumbExporter *exporter, const PlumbExport *export, GError **error)
{
  const PlumbGame *game = plumb_level_get_game (export->level);
  PlumbExportParts unheld = export->parts & ~exporter->parts;

  if (!plumb_exporter_accepts (exporter, game))
    return refuse_game (exporter, game, error);
  if (plumb_level_is_endless (export->level) && !export->ranged)
    g_set_error_literal (
        error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
        _ ("an endless level is exported by range; name one with --floors A..B, such as 0..999"));
  else if (unheld != 0)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 unheld & PLUMB_EXPORT_ROUTE ? _ ("the format “%s” cannot hold a route")
                                             : _ ("the format “%s” cannot hold edges"),
                 exporter->name);
  else if ((export->parts & PLUMB_EXPORT_EDGES) && !game->models[0]->has_graph)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("a level for “%s” has no edges"),
                 game->name);
  else
    return TRUE;
  return FALSE;
}

gboolean
plumb_export_check_not_cancelled (const PlumbExport *export, GError **error)
{
  if (!plumb_job_cancelled (export->job))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The export was cancelled"));
  return FALSE;
}

static PlumbSolution *
solve (const PlumbExport *export, GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (export->level);
  PlumbRequest request = { .want_graph = (export->parts & PLUMB_EXPORT_EDGES) != 0 };
  PlumbProblem problem;

  if (!plumb_start (reader, PLUMB_NO_INDEX, &request.start, &problem))
    {
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                           _ ("play cannot start in this level, so it has no route or edges"));
      return NULL;
    }

  PlumbSolution *solution
      = plumb_solve (export->level, reader->game->models[0], &request, export->job);

  if (solution == NULL)
    plumb_export_check_not_cancelled (export, error);
  return solution;
}

void
plumb_refuse_floors (GError **error)
{
  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                       _ ("the level ends before those floors"));
}

PlumbLevel *
plumb_level_take_floors (PlumbLevel *level,
                         PlumbRange floors,
                         PlumbLevel *(*cut) (PlumbReader *reader, PlumbRange floors),
                         GError **error)
{
  if (floors.max - floors.min >= PLUMB_MAX_STRETCH_FLOORS)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("take at most %d floors at a time"),
                   PLUMB_MAX_STRETCH_FLOORS);
      return NULL;
    }

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbLevel) stretch = reader->game->descent != NULL ? cut (reader, floors) : NULL;

  if (stretch == NULL)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("this game’s levels cannot be taken by range"));
  else if (plumb_level_get_stretch (stretch)->floors.min != floors.min)
    plumb_refuse_floors (error);
  else
    return g_steal_pointer (&stretch);
  return NULL;
}

gboolean
plumb_export (const PlumbExporter *exporter, const PlumbExport *export, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (PlumbSolution) solution = NULL;
  g_autoptr (PlumbLevel) stretch = NULL;
  PlumbExport solved = *export;
  gboolean cuts = export->ranged && !(exporter->parts & PLUMB_EXPORT_PICTURE);

  if (!check (exporter, export, error))
    return FALSE;
  if (cuts)
    {
      stretch = plumb_level_take_floors (export->level, export->floors, plumb_stretch_cut_exactly,
                                         error);
      if (stretch == NULL)
        return FALSE;
      solved.level = stretch;
    }
  if (export->parts != 0)
    {
      solution = solve (&solved, error);
      if (solution == NULL)
        return FALSE;
      solved.solution = solution;
    }
  return exporter->write (out, &solved, error) && plumb_export_check_not_cancelled (export, error)
         && plumb_file_write (export->path, out, error);
}
