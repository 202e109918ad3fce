#include "plumb-readers.h"

#include <stdlib.h>

#define _(text) plumb_translate (text)

typedef struct
{
  const PlumbRecipe *recipe;
  PlumbObjectVector objects;
  PlumbStringVector extras;
} ObjectReader;

bool
plumb_header_read (PlumbJsonObject *object, const char *format, int version, PlumbFailure **error)
{
  static const PlumbParam version_param = { .name = "version", .valid = { 1, INT32_MAX } };
  PlumbJsonValue format_value = plumb_json_member (object, "format");
  PlumbJsonValue version_value = plumb_json_member (object, "version");
  const char *found_format = "";
  int64_t found_version;

  if (format_value.node != NULL && !plumb_json_get_string (&format_value, &found_format, error))
    return false;
  if (format_value.node == NULL)
    return plumb_json_fail (&format_value, error, PLUMB_ERROR_INVALID,
                            _ ("it is missing; expected “%s”"), format);
  if (!plumb_name_equal (found_format, format))
    return plumb_json_fail (&format_value, error, PLUMB_ERROR_INVALID,
                            _ ("expected “%s”, but found “%s”"), format, found_format);
  if (!plumb_json_get_param (&version_value, &version_param, &found_version, error))
    return false;
  if (found_version > version)
    return plumb_json_fail (
        &version_value, error, PLUMB_ERROR_TOO_NEW,
        _ ("version %d needs a newer Plumbline; this one reads up to version %d"),
        (int) found_version, version);
  return true;
}

const PlumbGame *
plumb_level_json_read_game (PlumbJsonObject *level, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (level, "game");
  const char *name;

  if (!plumb_json_get_string (&value, &name, error))
    return NULL;

  const PlumbGame *game = NULL;

  plumb_json_check (&value, plumb_check_game (name, &game), error);
  return game;
}

static bool
read_name (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (level, "name");
  const char *name = "";

  if (value.node != NULL && !plumb_json_get_string (&value, &name, error))
    return false;
  plumb_recipe_set_name (recipe, name);
  return true;
}

bool
plumb_level_json_read_seed (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (level, "seed");
  const char *text;

  if (value.node == NULL)
    return true;
  if (plumb_json_get_type (&value) == PLUMB_JSON_NUMBER)
    text = plumb_json_get_text (&value);
  else if (!plumb_json_get_string (&value, &text, error))
    return false;
  return plumb_json_check (&value, plumb_check_seed (text, recipe), error);
}

bool
plumb_level_json_read_settings (const PlumbJsonValue *value,
                                PlumbRecipe *recipe,
                                uint64_t *given,
                                PlumbFailure **error)
{
  PlumbJsonObject settings;

  if (value->node == NULL)
    return true;
  if (!plumb_json_get_object (value, &settings, error)
      || !plumb_json_get_table (&settings, &recipe->game->settings, recipe->settings, given, error))
    return false;
  recipe->settings_extra
      = plumb_json_take_unknown (&settings, _ ("unknown setting; it is kept, but has no effect"));
  return true;
}

static PlumbTruth
read_band (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  PlumbRecipe *recipe = data;
  PlumbJsonObject object;

  if (value->index >= PLUMB_MAX_BANDS)
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a level may have at most %d bands"), PLUMB_MAX_BANDS);
  if (!plumb_json_get_object (value, &object, error))
    return false;

  PlumbBand *band = plumb_recipe_append_band (recipe, 0);
  PlumbJsonValue from = plumb_json_member (&object, "from");

  if ((from.node != NULL || value->index > 0)
      && !plumb_json_get_param (&from, &plumb_band_from_param, &band->from, error))
    return false;
  if (!plumb_json_get_table (&object, &recipe->game->band_params, band->values, NULL, error))
    return false;
  band->extra = plumb_json_take_unknown (
      &object, _ ("unknown band parameter; it is kept, but has no effect"));
  return true;
}

static PlumbTruth
read_object (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  ObjectReader *reader = data;
  PlumbJsonObject members;
  PlumbObject object;

  if (!plumb_json_get_object (value, &members, error)
      || !plumb_object_json_read (&members, reader->recipe, &object, error))
    return false;
  object.extra = plumb_object_json_keep_unknown (&members, &reader->extras);
  plumb_object_json_check_members (value, reader->recipe, &object,
                                   plumb_strings_get (&reader->extras, object.extra));
  *plumb_push (&reader->objects) = object;
  return true;
}

static bool
check_ids (const PlumbJsonValue *list,
           const PlumbRecipe *recipe,
           const PlumbObjectVector *objects,
           PlumbFailure **error)
{
  PlumbJsonValue element = { .json = list->json, .parent = list };
  PlumbJsonValue id = { .json = list->json, .parent = &element, .key = "id" };

  return plumb_json_check (&id, plumb_check_placed (recipe, objects, &element.index), error);
}

static bool
read_objects (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (level, "objects");
  ObjectReader reader = { .recipe = recipe };
  bool valid = value.node == NULL
               || (plumb_json_foreach (&value, read_object, &reader, error)
                   && check_ids (&value, recipe, &reader.objects, error));

  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (recipe->game->axis, reader.objects, reader.extras));
  return valid;
}

static bool
read_studio (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbStudio *studio = plumb_studio_json_read (level, recipe->game, error);

  if (studio != NULL)
    plumb_recipe_change_studio (recipe, studio);
  return studio != NULL;
}

static bool
read_link (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  static const PlumbParam digest = { .name = "look", .valid = { 0, UINT32_MAX } };
  PlumbJsonValue value = plumb_json_member (level, PLUMB_LINK_MEMBER);
  PlumbProfileLink *link = &recipe->profile;
  PlumbJsonObject object;
  PlumbJsonObject table;
  int64_t look = 0;

  if (value.node == NULL)
    return true;
  if (!plumb_json_get_object (&value, &object, error))
    return false;

  PlumbJsonValue file = plumb_json_member (&object, "file");
  PlumbJsonValue settings = plumb_json_member (&object, "settings");

  if (!plumb_json_dup_path (&file, &link->path, error)
      || !plumb_json_get_table (&object, &(PlumbTable){ &digest, 1 }, &look, NULL, error))
    return false;
  link->look = (uint32_t) look;
  return settings.node == NULL
         || (plumb_json_get_object (&settings, &table, error)
             && plumb_json_get_table (&table, &recipe->game->settings, link->settings, &link->given,
                                      error));
}

static bool
read_recipe (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbJsonValue settings = plumb_json_member (level, "settings");
  PlumbJsonValue bands = plumb_json_member (level, "bands");

  if (!plumb_level_json_read_settings (&settings, recipe, NULL, error)
      || (bands.node != NULL && !plumb_json_foreach (&bands, read_band, recipe, error)))
    return false;

  PlumbFault fault = plumb_recipe_check (recipe);

  if (fault.code == PLUMB_FAULT_NONE)
    return true;

  PlumbJsonValue band = { .json = bands.json, .parent = &bands, .index = fault.band };

  return plumb_json_check (fault.code == PLUMB_FAULT_SETTING ? &settings : &band,
                           plumb_fault_describe (recipe, fault), error);
}

PlumbRecipe *
plumb_level_json_read (const PlumbJsonValue *value, PlumbFailure **error)
{
  PlumbJsonObject level;

  if (!plumb_json_get_object (value, &level, error)
      || !plumb_header_read (&level, PLUMB_LEVEL_FORMAT, PLUMB_LEVEL_VERSION, error))
    return NULL;

  const PlumbGame *game = plumb_level_json_read_game (&level, error);

  if (game == NULL)
    return NULL;

  PlumbRecipe *recipe = plumb_recipe_new (game);

  if (!read_name (&level, recipe, error) || !plumb_level_json_read_seed (&level, recipe, error)
      || !read_recipe (&level, recipe, error) || !read_studio (&level, recipe, error)
      || !read_link (&level, recipe, error) || !read_objects (&level, recipe, error)
      || !plumb_edits_json_read (&level, recipe, error)
      || !plumb_origin_json_read (&level, recipe, error))
    {
      plumb_recipe_free (recipe);
      return NULL;
    }
  plumb_json_member (&level, PLUMB_PROOF_MEMBER);
  recipe->extra = plumb_json_take_unknown (&level, NULL);
  return recipe;
}
