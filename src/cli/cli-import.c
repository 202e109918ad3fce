#include "cli.h"

#include "plumb-file.h"
#include "plumb-tiled.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static char *game_name;
static char *output;
static gboolean other_copy;
static PlumbTiledOptions tiled;

static const GOptionEntry options[] = {
  { "game", 0, 0, G_OPTION_ARG_FILENAME, &game_name, N_ ("The game that the file is for"),
    N_ ("GAME") },
  { "layer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &tiled.rules[PLUMB_TILED_BY_LAYER],
    N_ ("Give a Tiled map’s layer or group a kind, or “marker” or “none”"), N_ ("NAME=KIND") },
  { "type", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &tiled.rules[PLUMB_TILED_BY_TYPE],
    N_ ("The same for its objects and tiles of a type or class"), N_ ("NAME=KIND") },
  { "other-copy", 0, 0, G_OPTION_ARG_NONE, &other_copy,
    N_ ("Where a file holds two different maps, take the one that jtool does not read"), NULL },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_game (const PlumbGame *found, GError **error)
{
  const PlumbGame *wanted = game_name != NULL ? plumb_game_parse (game_name, error) : found;

  if (wanted == found)
    return TRUE;
  if (wanted != NULL)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("the file is a level for “%s”, not “%s”"), found->name, wanted->name);
  g_prefix_error_literal (error, "--game: ");
  return FALSE;
}

static void
take_other_copy (PlumbLoaded *loaded)
{
  PlumbImport *imports = loaded->imports.data;
  PlumbImport first = imports[0];

  imports[0] = imports[1];
  imports[1] = first;
  plumb_recipe_free (loaded->recipe);
  loaded->recipe = plumb_recipe_copy (imports[0].recipe);
}

/* Nothing in one of Plumbline's own levels is skipped. */
static PlumbImport
count_objects (const PlumbLoaded *loaded, PlumbLevel *level)
{
  if (loaded->imported)
    return *plumb_loaded_find_import (loaded, plumb_level_get_recipe (level));

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbExtent extent;

  plumb_reader_measure (reader, NULL, &extent);
  return (PlumbImport){ .n_imported = extent.n_objects };
}

static void
add_omission (PlumbJsonWriter *list, const PlumbTiledOmission *omission)
{
  PlumbJsonWriter object = plumb_json_open_line (list, NULL, '{');

  plumb_json_add_optional_string (&object, "layer", omission->layer);
  plumb_json_add_string (&object, "reason", plumb_tiled_reasons[omission->reason].name);
  plumb_json_add_int (&object, "count", (int64_t) omission->count);

  PlumbJsonWriter ids = plumb_json_open_line (&object, "ids", '[');

  for (size_t i = 0; i < omission->ids.len; i++)
    plumb_json_add_int (&ids, NULL, omission->ids.data[i]);
  plumb_json_close (&ids);
  plumb_json_close (&object);
}

static void
add_map_report (PlumbJsonWriter *object, const PlumbTiledReport *map)
{
  PlumbJsonWriter tiles = plumb_json_open_line (object, "tiles", '{');

  plumb_json_add_int (&tiles, "imported", (int64_t) map->n_tiles_imported);
  plumb_json_add_int (&tiles, "skipped", (int64_t) map->n_tiles_skipped);
  plumb_json_add_int (&tiles, "objects", (int64_t) map->n_runs);
  plumb_json_close (&tiles);

  PlumbJsonWriter list = plumb_json_open_line (object, "not_imported", '[');

  for (size_t i = 0; i < map->omissions.len; i++)
    add_omission (&list, &map->omissions.data[i]);
  plumb_json_close (&list);
}

static void
report_map (GString *report, const PlumbTiledReport *map)
{
  g_autofree char *tiles = plumb_tiled_report_describe_tiles (map);

  if (tiles != NULL)
    g_string_append_printf (report, "\n%s", tiles);
  if (map->omissions.len > 0)
    g_string_append_printf (report, "\n%s", _ ("Not imported:"));
  for (size_t i = 0; i < map->omissions.len; i++)
    {
      g_autofree char *line = plumb_tiled_omission_describe (&map->omissions.data[i]);

      g_string_append_printf (report, "\n  %s", line);
    }
}

static void
report_json (GString *report, const PlumbLoaded *loaded, const PlumbImport *counts)
{
  g_autofree char *name = plumb_file_display_name (output);
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_string (&object, "file", name);
  plumb_json_add_int (&object, "imported", (int64_t) counts->n_imported);
  plumb_json_add_int (&object, "skipped", (int64_t) counts->n_skipped);
  if (loaded->tiled != NULL)
    add_map_report (&object, loaded->tiled);
  plumb_json_close (&object);
}

static void
report_text (GString *report,
             const PlumbLoaded *loaded,
             const PlumbRecipe *recipe,
             const PlumbImport *counts)
{
  g_autofree char *objects = plumb_import_describe (counts);

  g_string_append (report, objects);
  if (loaded->tiled != NULL)
    report_map (report, loaded->tiled);
  if (!loaded->is_campaign)
    return;

  const PlumbGame *game = recipe->game;

  g_string_append_c (report, '\n');
  g_string_append_printf (report, _ ("This is level %d of 0 to %d; pick another with --set %s=N"),
                          (int) recipe->settings[game->index_setting],
                          (int) loaded->imports.len - 1,
                          game->settings.params[game->index_setting].name);
}

static CliStatus
run (const CliCall *call, GError **error)
{
  if (output == NULL)
    return cli_refuse_no_output (error);
  if (!cli_check_output (call, output, error))
    return CLI_BAD_INPUT;

  const char *path = call->operands[0];
  CliCall for_game = *call;

  for_game.reading.tiled = &tiled;
  for_game.reading.game = game_name != NULL ? plumb_game_parse (game_name, NULL) : NULL;

  g_autoptr (PlumbLoaded) loaded = cli_load (path, PLUMB_ACCEPT_LEVEL, &for_game, error);

  if (loaded == NULL || !check_game (loaded->recipe->game, error))
    return CLI_BAD_INPUT;
  if (loaded->tiled == NULL
      && (tiled.rules[PLUMB_TILED_BY_LAYER] != NULL || tiled.rules[PLUMB_TILED_BY_TYPE] != NULL))
    return cli_refuse (error, _ ("--layer and --type are for Tiled maps, and this file is none"));
  if (other_copy && loaded->conflict != NULL)
    take_other_copy (loaded);

  g_autoptr (PlumbLevel) level = cli_pick_level (loaded, path, call, error);

  if (level == NULL || !plumb_recipe_save (plumb_level_get_recipe (level), output, error))
    return CLI_BAD_INPUT;

  g_autoptr (GString) report = g_string_new (NULL);
  PlumbImport counts = count_objects (loaded, level);

  if (call->json)
    report_json (report, loaded, &counts);
  else
    report_text (report, loaded, plumb_level_get_recipe (level), &counts);
  cli_report (report, output, error);
  return CLI_SUCCESS;
}

const CliCommand cli_import = {
  .name = "import",
  .operands = N_ ("FILE"),
  .summary = N_ ("Write a level from a file in any readable format"),
  .options = options,
  .run = run,
};
