#include "plumbline-private.h"

#include <math.h>
#include <stdlib.h>

static PlumblineInfo
describe (const PlumbLevel *level)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  const PlumbGame *game = recipe->game;
  PlumbRange breadth = game->breadth (recipe);
  double across[2] = { library_to_pixels (breadth.min), library_to_pixels (breadth.max) };
  double along[2] = { -INFINITY, INFINITY };
  bool sideways = game->axis == PLUMB_AXIS_RIGHT;

  if (plumb_game_is_room (game))
    {
      along[0] = library_to_pixels (game->room_length (recipe).min);
      along[1] = library_to_pixels (game->room_length (recipe).max);
    }

  const double *x = sideways ? along : across;
  const double *y = sideways ? across : along;

  return (PlumblineInfo){
    .left = x[0],
    .top = y[0],
    .right = x[1],
    .bottom = y[1],
    .game = game->name,
    .name = recipe->name,
    .counts = game->is_timed        ? "saves"
              : game->scores_points ? "points"
                                    : "coins",
    .frame_rate = plumb_level_get_frame_rate (level),
    .keys = plumb_level_get_keys (level),
    .taps = game->taps,
    .sideways = sideways,
    .endless = plumb_level_is_endless (level),
  };
}

PlumblineLevel *
library_level_wrap (PlumbLevel *level)
{
  PlumblineLevel *self = plumb_alloc (1, sizeof *self);

  self->info = describe (level);
  self->reader = plumb_reader_new (level);
  self->listing = plumb_listing_begin (self->reader);
  self->sought = INT64_MIN;
  return self;
}

static bool
read_changes (PlumbJsonObject *changes, void *data, PlumbFailure **error)
{
  PlumbRecipe *recipe = data;
  const PlumbGame *game = recipe->game;

  if (!plumb_level_json_read_seed (changes, recipe, error)
      || !plumb_json_get_table (changes, &game->settings, recipe->settings, NULL, error))
    return false;
  for (size_t i = 0; i < recipe->bands.len; i++)
    if (!plumb_json_get_table (changes, &game->band_params, recipe->bands.data[i].values, NULL,
                               error))
      return false;
  return plumb_json_check (&changes->value,
                           plumb_fault_describe (recipe, plumb_recipe_check (recipe)), error);
}

PlumblineLevel *
plumbline_level_new (const char *json, const char *changes, char **error)
{
  PlumbStringVector warnings = { 0 };
  PlumbRecipe *recipe = library_read_level (json, &warnings, error);

  if (recipe == NULL || !library_read_object ("changes", changes, read_changes, recipe, error))
    {
      plumb_recipe_free (recipe);
      plumb_strings_clear (&warnings);
      return NULL;
    }

  PlumbLevel *level = plumb_level_new (recipe);
  PlumblineLevel *self = library_level_wrap (level);

  plumb_level_unref (level);
  self->warnings = warnings;
  return self;
}

void
plumbline_level_free (PlumblineLevel *level)
{
  if (level == NULL)
    return;

  plumb_members_clear (&level->members);
  free (level->properties.data);
  free (level->taken.data);
  plumb_strings_clear (&level->warnings);
  plumb_reader_free (level->reader);
  free (level);
}

const char *
plumbline_level_get_warning (const PlumblineLevel *level, size_t index)
{
  return index < level->warnings.len ? level->warnings.data[index] : NULL;
}

const PlumblineInfo *
plumbline_level_get_info (const PlumblineLevel *level)
{
  return &level->info;
}

double
plumbline_level_get (const PlumblineLevel *level, const char *name)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level->reader->level);

  return library_get_value (&recipe->game->settings, recipe->settings, name);
}

size_t
library_level_seek_taken (const PlumblineLevel *level, PlumbIndex index)
{
  size_t place = level->taken.len;

  /* What is asked about is nearly always near the player, and so near the end. */
  for (size_t stride = 1; place > 0 && level->taken.data[place - 1] >= index;)
    if (stride <= place && level->taken.data[place - stride] >= index)
      {
        place -= stride;
        stride *= 2;
      }
    else
      stride = 1;
  return place;
}

bool
library_level_has_taken (const PlumblineLevel *level, PlumbIndex index)
{
  size_t place = library_level_seek_taken (level, index);

  return place < level->taken.len && level->taken.data[place] == index;
}

static PlumblineProperty
describe_member (const PlumbMember *member)
{
  PlumblineProperty property = { NAN, member->name, member->text, PLUMBLINE_TEXT };

  if (member->type == PLUMB_VALUE_JSON)
    property.type = PLUMBLINE_JSON;
  else if (member->type == PLUMB_VALUE_FLAG)
    property
        = (PlumblineProperty){ *member->text == 't', member->name, member->text, PLUMBLINE_FLAG };
  else if (!plumb_value_type_is_quoted (member->type))
    property = (PlumblineProperty){ plumb_real_parse (member->text), member->name, member->text,
                                    PLUMBLINE_NUMBER };
  return property;
}

static void
list_properties (PlumblineLevel *level, const PlumbRecipe *recipe, const PlumbObject *object)
{
  PlumbTable props = plumb_kinds_props_of (recipe, object);

  level->properties.len = 0;
  for (size_t i = 0; i < props.count; i++)
    {
      const PlumbParam *param = &props.params[i];

      level->texts[i] = plumb_value_text (param, object->props[i]);
      *plumb_push (&level->properties) = (PlumblineProperty){
        param->choices != NULL ? NAN : plumb_value_real (param, object->props[i]),
        param->name,
        level->texts[i].text,
        param->choices != NULL ? PLUMBLINE_TEXT : PLUMBLINE_NUMBER,
      };
    }

  plumb_members_clear (&level->members);
  level->members = plumb_members_of (recipe, object, true);
  for (size_t i = 0; i < level->members.len; i++)
    *plumb_push (&level->properties) = describe_member (&level->members.data[i]);
}

const PlumblineObject *
plumbline_level_next (PlumblineLevel *level)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level->reader->level);
  PlumbAxis axis = recipe->game->axis;
  const PlumbObject *object;

  do
    object = plumb_listing_next (&level->listing);
  while (object != NULL
         && plumb_object_position (object, axis) + plumb_object_length (object, axis)
                < level->sought);
  if (object == NULL)
    return NULL;

  list_properties (level, recipe, object);
  level->object = (PlumblineObject){
    .id = object->id,
    .x = library_to_pixels (object->x),
    .y = library_to_pixels (object->y),
    .width = library_to_pixels (object->width),
    .height = library_to_pixels (object->height),
    .kind = plumb_kinds_name_of (recipe, object),
    .properties = level->properties.data,
    .n_properties = level->properties.len,
    .taken = !plumb_studio_is_marker (recipe->studio, object)
             && library_level_has_taken (level, level->listing.next - 1),
  };
  return &level->object;
}

void
plumbline_level_seek (PlumblineLevel *level, double position)
{
  PlumbListing *listing = &level->listing;

  level->sought = library_to_geometry (position);
  listing->next = plumb_reader_seek_overlapping (level->reader, level->sought);
  listing->markers = plumb_level_find_markers (
      level->reader->level, (PlumbRange){ level->sought, INT64_MAX }, &listing->n_markers);
}

char *
plumbline_level_write (const PlumblineLevel *level, bool baked, char **error)
{
  if (baked && level->info.endless)
    return library_fail (error, plumb_strdup ("an endless level cannot be baked; give it a count"));

  PlumbString text = { 0 };
  PlumbJsonWriter writer = plumb_json_begin_document (plumb_string_append, &text);

  if (baked)
    plumb_level_json_write_baked (&writer, level->reader->level, NULL);
  else
    plumb_level_json_write (&writer, plumb_level_get_recipe (level->reader->level));
  plumb_json_close_document (&writer);
  return text.data;
}
