#include "plumb-level-json.h"

#include "plumb-edits-json.h"
#include "plumb-override.h"
#include "plumb-solution-json.h"
#include "plumb-studio-json.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

typedef struct
{
  const PlumbRecipe *recipe;
  PlumbObjectVector objects;
  PlumbStringVector extras;
} ObjectReader;

gboolean
plumb_header_read (PlumbJsonObject *object, const char *format, int version, GError **error)
{
  static const PlumbParam version_param = { .name = "version", .valid = { 1, INT32_MAX } };
  PlumbJsonValue format_value = plumb_json_member (object, "format");
  PlumbJsonValue version_value = plumb_json_member (object, "version");
  const char *found_format = "";
  int64_t found_version;

  if (format_value.node != NULL && !plumb_json_get_string (&format_value, &found_format, error))
    return FALSE;
  if (format_value.node == NULL)
    return plumb_json_fail (&format_value, error, PLUMB_ERROR_INVALID,
                            _ ("it is missing; expected “%s”"), format);
  if (!plumb_name_equal (found_format, format))
    return plumb_json_fail (&format_value, error, PLUMB_ERROR_INVALID,
                            _ ("expected “%s”, but found “%s”"), format, found_format);
  if (!plumb_json_get_param (&version_value, &version_param, &found_version, error))
    return FALSE;
  if (found_version > version)
    return plumb_json_fail (
        &version_value, error, PLUMB_ERROR_TOO_NEW,
        _ ("version %d needs a newer Plumbline; this one reads up to version %d"),
        (int) found_version, version);
  return TRUE;
}

const PlumbGame *
plumb_level_json_read_game (PlumbJsonObject *level, GError **error)
{
  PlumbJsonValue value = plumb_json_member (level, "game");
  const char *name;

  if (!plumb_json_get_string (&value, &name, error))
    return NULL;

  const PlumbGame *game = plumb_game_parse (name, error);

  if (game == NULL)
    plumb_json_blame (&value, error);
  return game;
}

static gboolean
read_name (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue value = plumb_json_member (level, "name");
  const char *name = "";

  if (value.node != NULL && !plumb_json_get_string (&value, &name, error))
    return FALSE;
  plumb_recipe_set_name (recipe, name);
  return TRUE;
}

static gboolean
read_seed (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue value = plumb_json_member (level, "seed");
  g_autoptr (GString) number = g_string_new (NULL);
  const char *text;

  if (value.node == NULL)
    return TRUE;
  if (plumb_json_get_type (&value) == PLUMB_JSON_NUMBER)
    {
      plumb_json_write_node (number, value.node);
      text = number->str;
    }
  else if (!plumb_json_get_string (&value, &text, error))
    return FALSE;
  return plumb_seed_parse (recipe, text, error) || plumb_json_blame (&value, error);
}

gboolean
plumb_level_json_read_settings (const PlumbJsonValue *value,
                                PlumbRecipe *recipe,
                                uint64_t *given,
                                GError **error)
{
  PlumbJsonObject settings;

  if (value->node == NULL)
    return TRUE;
  if (!plumb_json_get_object (value, &settings, error)
      || !plumb_json_get_table (&settings, &recipe->game->settings, recipe->settings, given, error))
    return FALSE;
  recipe->settings_extra
      = plumb_json_take_unknown (&settings, _ ("unknown setting; it is kept, but has no effect"));
  return TRUE;
}

static gboolean
read_band (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbRecipe *recipe = data;
  PlumbJsonObject object;

  if (value->index >= PLUMB_MAX_BANDS)
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a level may have at most %d bands"), PLUMB_MAX_BANDS);
  if (!plumb_json_get_object (value, &object, error))
    return FALSE;

  PlumbBand *band = plumb_recipe_append_band (recipe, 0);
  PlumbJsonValue from = plumb_json_member (&object, "from");

  if ((from.node != NULL || value->index > 0)
      && !plumb_json_get_param (&from, &plumb_band_from_param, &band->from, error))
    return FALSE;
  if (!plumb_json_get_table (&object, &recipe->game->band_params, band->values, NULL, error))
    return FALSE;
  band->extra = plumb_json_take_unknown (
      &object, _ ("unknown band parameter; it is kept, but has no effect"));
  return TRUE;
}

static gboolean
read_object (const PlumbJsonValue *value, gpointer data, GError **error)
{
  ObjectReader *reader = data;
  PlumbJsonObject members;
  PlumbObject object;

  if (!plumb_json_get_object (value, &members, error)
      || !plumb_object_json_read (&members, reader->recipe, &object, error))
    return FALSE;
  object.extra = plumb_object_json_keep_unknown (&members, &reader->extras);
  plumb_object_json_check_members (value, reader->recipe, &object, plumb_strings_get (&reader->extras, object.extra));
  *plumb_push (&reader->objects) = object;
  return TRUE;
}

static gboolean
check_ids (const PlumbJsonValue *list,
           const PlumbRecipe *recipe,
           const PlumbObjectVector *objects,
           GError **error)
{
  PlumbJsonValue element = { .json = list->json, .parent = list };
  PlumbJsonValue id = { .json = list->json, .parent = &element, .key = "id" };

  return plumb_take_cause (plumb_check_placed (recipe, objects, &element.index), error)
         || plumb_json_blame (&id, error);
}

static gboolean
read_objects (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue value = plumb_json_member (level, "objects");
  ObjectReader reader = { .recipe = recipe };
  gboolean valid = value.node == NULL
                   || (plumb_json_foreach (&value, read_object, &reader, error)
                       && check_ids (&value, recipe, &reader.objects, error));

  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (recipe->game->axis, reader.objects, reader.extras));
  return valid;
}

static gboolean
read_studio (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbStudio *studio = plumb_studio_json_read (level, recipe->game, error);

  if (studio != NULL)
    plumb_recipe_change_studio (recipe, studio);
  return studio != NULL;
}

static gboolean
read_recipe (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue settings = plumb_json_member (level, "settings");
  PlumbJsonValue bands = plumb_json_member (level, "bands");

  if (!plumb_level_json_read_settings (&settings, recipe, NULL, error)
      || (bands.node != NULL && !plumb_json_foreach (&bands, read_band, recipe, error)))
    return FALSE;

  PlumbFault fault = plumb_recipe_check (recipe);

  if (fault.code == PLUMB_FAULT_NONE)
    return TRUE;

  g_autofree char *cause = plumb_fault_describe (recipe, fault);
  PlumbJsonValue band = { .json = bands.json, .parent = &bands, .index = fault.band };

  return plumb_json_fail (fault.code == PLUMB_FAULT_SETTING ? &settings : &band, error,
                          PLUMB_ERROR_INVALID, "%s", cause);
}

PlumbRecipe *
plumb_level_json_read (const PlumbJsonValue *value, GError **error)
{
  PlumbJsonObject level;

  if (!plumb_json_get_object (value, &level, error)
      || !plumb_header_read (&level, PLUMB_LEVEL_FORMAT, PLUMB_LEVEL_VERSION, error))
    return NULL;

  const PlumbGame *game = plumb_level_json_read_game (&level, error);

  if (game == NULL)
    return NULL;

  g_autoptr (PlumbRecipe) recipe = plumb_recipe_new (game);

  if (!read_name (&level, recipe, error) || !read_seed (&level, recipe, error)
      || !read_recipe (&level, recipe, error) || !read_studio (&level, recipe, error) || !read_objects (&level, recipe, error)
      || !plumb_edits_json_read (&level, recipe, error))
    return NULL;
  plumb_json_member (&level, PLUMB_PROOF_MEMBER);
  recipe->extra = plumb_json_take_unknown (&level, NULL);
  return g_steal_pointer (&recipe);
}
