/* A map's level without its objects: from the map's properties, or else from what the reader is
 * told. */
#include "tiled-import.h"

#include "plumb-checks.h"

#include "plumb-json-write.h"
#include "plumb-level-json.h"
#include "plumb-spelling.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static char *
take_property (GArray *properties, const char *name)
{
  PlumbMember *member = (PlumbMember *) plumb_members_find (properties, name);

  if (member == NULL)
    return NULL;

  char *text = g_steal_pointer (&member->text);

  g_array_remove_index (properties, (guint) (member - &g_array_index (properties, PlumbMember, 0)));
  return text;
}

static gboolean
name_property (const char *name, GError **error)
{
  g_prefix_error (error, _ ("the map’s property “%s”: "), name);
  return FALSE;
}

/* `rest` is a level file without its format, version and game. */
static PlumbRecipe *
parse_rest (const TiledImport *import, const PlumbGame *game, const char *rest, GError **error)
{
  g_autoptr (PlumbJson) alone = plumb_json_new ("JSON", rest, strlen (rest), NULL, error);

  if (alone == NULL)
    return NULL;

  g_autoptr (GString) text = g_string_new (NULL);
  PlumbJsonWriter writer = plumb_json_open (text, '{', PLUMB_JSON_ONE_LINE);
  PlumbJsonValue root = plumb_json_root (alone);
  PlumbJsonObject members;

  plumb_json_get_object (&root, &members, NULL);

  char *extra = plumb_json_take_unknown (&members, NULL);

  plumb_json_add_string (&writer, "format", PLUMB_LEVEL_FORMAT);
  plumb_json_add_int (&writer, "version", PLUMB_LEVEL_VERSION);
  plumb_json_add_string (&writer, "game", game->name);
  plumb_json_add_unknown (&writer, extra);
  plumb_json_close (&writer);
  free (extra);

  g_autoptr (PlumbJson) json = plumb_json_new ("JSON", text->str, text->len, NULL, error);

  if (json == NULL)
    return NULL;
  plumb_json_set_path (json, import->options->path);
  root = plumb_json_root (json);

  g_autoptr (PlumbRecipe) recipe = plumb_level_json_read (&root, error);

  if (recipe == NULL || recipe->bands.len == 0)
    return g_steal_pointer (&recipe);
  tiled_refuse (error, _ ("a map cannot have bands"));
  return NULL;
}

static gboolean
read_settings (GArray *properties, PlumbRecipe *recipe, GError **error)
{
  const PlumbTable *table = &recipe->game->settings;

  for (size_t i = 0; i < table->count; i++)
    {
      g_autofree char *text = take_property (properties, table->params[i].name);

      if (text != NULL && !plumb_value_parse (&table->params[i], text, &recipe->settings[i], error))
        return name_property (table->params[i].name, error);
    }

  PlumbFault fault = plumb_recipe_check (recipe);
  g_autofree char *cause
      = fault.code != PLUMB_FAULT_NONE ? plumb_fault_describe (recipe, fault) : NULL;

  return cause == NULL || tiled_refuse (error, _ ("the map’s properties: %s"), cause);
}

static gboolean
read_origin (TiledImport *import, const PlumbGame *game, GError **error)
{
  g_autofree char *text = take_property (import->file->map.properties, TILED_ORIGIN);
  PlumbParam param
      = { .valid = { -TILED_MAX_LENGTH, TILED_MAX_LENGTH }, .decimals = TILED_DECIMALS };

  return text == NULL
         || plumb_value_parse (
             &param, text, game->axis == PLUMB_AXIS_DOWN ? &import->origin.y : &import->origin.x,
             error)
         || name_property (TILED_ORIGIN, error);
}

static void
warn_of_misspellings (TiledImport *import, const PlumbTable *settings)
{
  const GArray *properties = import->file->map.properties;
  const char *names[PLUMB_MAX_PARAMS];

  for (size_t i = 0; i < settings->count; i++)
    names[i] = settings->params[i].name;
  for (guint i = 0; i < properties->len; i++)
    {
      const char *name = g_array_index (properties, PlumbMember, i).name;
      const char *nearest = plumb_nearest_name (name, names, settings->count);

      if (nearest != NULL)
        tiled_import_warn (import, _ ("the map’s property “%s” is no setting; did you mean “%s”?"),
                           name, nearest);
    }
}

static PlumbRecipe *
read_own_recipe (TiledImport *import, const char *game_name, GError **error)
{
  GArray *properties = import->file->map.properties;
  const PlumbGame *game = plumb_game_parse (game_name, error);
  g_autofree char *rest = take_property (properties, TILED_REST);
  g_autoptr (PlumbRecipe) recipe = NULL;

  if (game != NULL)
    recipe = rest != NULL
                 ? parse_rest (import, game, rest, error)
                 : plumb_read_options_make_recipe (&(PlumbReadOptions){ 0 }, game, import->name);
  if (recipe == NULL)
    {
      name_property (game == NULL ? TILED_GAME : TILED_REST, error);
      return NULL;
    }
  if (!read_settings (properties, recipe, error) || !read_origin (import, game, error))
    return NULL;
  warn_of_misspellings (import, &game->settings);
  return g_steal_pointer (&recipe);
}

PlumbRecipe *
tiled_make_recipe (TiledImport *import, GError **error)
{
  g_autofree char *game = take_property (import->file->map.properties, TILED_GAME);
  g_autofree char *name = take_property (import->file->map.properties, TILED_NAME);

  import->report->has_settings = game != NULL;

  PlumbRecipe *recipe = game != NULL
                            ? read_own_recipe (import, game, error)
                            : plumb_read_options_make_recipe (import->options, NULL, import->name);

  if (recipe != NULL && name != NULL)
    plumb_recipe_set_name (recipe, name);
  return recipe;
}

static void
fit_setting (PlumbRecipe *recipe, const char *name, int64_t length)
{
  const PlumbTable *table = &recipe->game->settings;
  int at = plumb_table_find (table, name);

  if (at < 0 || length <= 0)
    return;

  const PlumbParam *param = &table->params[at];
  int64_t pixels = MIN (plumb_ceil_div (length, PLUMB_PX (1)), G_MAXINT32);

  plumb_table_set (table, recipe->settings, (size_t) at,
                   plumb_clamp (pixels * plumb_fixed_scale (param->decimals), param->valid.min,
                                param->valid.max));
}

/* A game that has a width or a height gets the map's, so that its walls leave nothing outside. */
void
tiled_fit_field (TiledImport *import)
{
  const TiledMap *map = &import->file->map;
  const PlumbRecipe *base = import->options->base;
  TiledPoint size
      = { PLUMB_PX (map->cells.x * map->tile_size.x), PLUMB_PX (map->cells.y * map->tile_size.y) };

  if (import->report->has_settings || (base != NULL && base->game == import->recipe->game))
    return;

  for (size_t i = 0; i < import->objects.len; i++)
    {
      const PlumbObject *object = &import->objects.data[i];

      size = (TiledPoint){ MAX (size.x, object->x + object->width),
                           MAX (size.y, object->y + object->height) };
    }
  fit_setting (import->recipe, "width", size.x);
  fit_setting (import->recipe, "height", size.y);
}
