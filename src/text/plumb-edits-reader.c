#include "plumb-readers.h"

typedef struct
{
  const PlumbRecipe *recipe;
  PlumbEditList *list;
  PlumbEdit edit;
  PlumbPin pin;
  PlumbObject pinned[PLUMB_MAX_SLOTS];
} Reading;

static bool
read_anchor (PlumbJsonObject *members,
             const PlumbGame *game,
             PlumbAnchor *anchor,
             PlumbFailure **error)
{
  PlumbJsonValue floor = plumb_json_member (members, "floor");

  anchor->level = 0;
  if (game->is_campaign)
    {
      PlumbJsonValue level = plumb_json_member (members, "level");

      if (!plumb_json_get_param (&level, &game->settings.params[game->index_setting],
                                 &anchor->level, error))
        return false;
    }
  return plumb_json_get_param (&floor, &plumb_band_from_param, &anchor->floor, error);
}

static PlumbTruth
read_fix (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  PlumbKind kind = plumb_kinds_describe (
      reading->recipe, plumb_kinds_number_of (reading->recipe, &reading->edit.object));
  const char *name;

  return plumb_json_get_string (value, &name, error)
         && plumb_json_check (value, plumb_check_fix (&kind, name, &reading->edit), error);
}

static bool
read_change (PlumbJsonObject *members, Reading *reading, PlumbFailure **error)
{
  PlumbEdit *edit = &reading->edit;
  PlumbJsonValue deleted = plumb_json_member (members, "deleted");

  edit->deleted = deleted.node != NULL;
  if (edit->deleted)
    return plumb_json_get_param (&deleted, &plumb_box_table.params[PLUMB_BOX_ID], &edit->object.id,
                                 error);
  if (!plumb_object_json_read (members, reading->recipe, &edit->object, error))
    return false;

  PlumbJsonValue fixes = plumb_json_member (members, "fixes");

  if (fixes.node != NULL)
    return plumb_json_foreach (&fixes, read_fix, reading, error);
  edit->fixes = plumb_fixes_all (plumb_kinds_props_of (reading->recipe, &edit->object).count);
  return true;
}

static bool
read_others (PlumbJsonObject *members, Reading *reading, PlumbFailure **error)
{
  PlumbJsonValue wrapper = plumb_json_member (members, PLUMB_EDIT_WRAPPER);
  PlumbObject *object = &reading->edit.object;
  PlumbJsonObject wrapped;

  if (wrapper.node != NULL)
    {
      if (!plumb_json_get_object (&wrapper, &wrapped, error))
        return false;
      members = &wrapped;

      /* Asking for these keeps them from being written twice. */
      plumb_json_member (members, "kind");
      for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
        plumb_json_member (members, plumb_box_table.params[i].name);
    }
  object->extra = plumb_object_json_keep_unknown (members, &reading->list->extras);
  plumb_object_json_check_members (&members->value, reading->recipe, object,
                                   plumb_strings_get (&reading->list->extras, object->extra));
  return true;
}

static PlumbTruth
read_edit (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  PlumbEdit *edit = &reading->edit;
  PlumbJsonObject members;

  *edit = (PlumbEdit){ 0 };
  if (!plumb_json_get_object (value, &members, error)
      || !read_anchor (&members, reading->recipe->game, &edit->anchor, error)
      || !read_change (&members, reading, error))
    return false;
  if (!plumb_json_check (value, plumb_check_edit (reading->recipe->game, edit), error))
    return false;

  if (!read_others (&members, reading, error))
    return false;
  *plumb_push (&reading->list->edits) = *edit;
  return true;
}

static PlumbTruth
read_pinned (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  const PlumbGame *game = reading->recipe->game;
  PlumbPin *pin = &reading->pin;
  PlumbJsonObject members;
  PlumbObject object;

  if (!plumb_json_get_object (value, &members, error)
      || !plumb_object_json_read (&members, reading->recipe, &object, error))
    return false;
  if (!plumb_json_check (value, plumb_check_pinned (game, pin, reading->pinned, &object), error))
    return false;

  object.extra = plumb_object_json_keep_unknown (&members, &reading->list->extras);
  reading->pinned[pin->count++] = object;
  return true;
}

static PlumbTruth
read_pin (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  PlumbPin *pin = &reading->pin;
  PlumbJsonObject members;

  *pin = (PlumbPin){ 0 };
  if (!plumb_json_get_object (value, &members, error)
      || !read_anchor (&members, reading->recipe->game, &pin->anchor, error))
    return false;

  PlumbJsonValue length = plumb_json_member (&members, plumb_pin_length_param.name);
  PlumbJsonValue objects = plumb_json_member (&members, "objects");

  if (!plumb_json_get_param (&length, &plumb_pin_length_param, &pin->length, error)
      || !plumb_json_foreach (&objects, read_pinned, reading, error))
    return false;

  pin->extra = plumb_object_json_keep_unknown (&members, &reading->list->extras);
  plumb_edit_list_add_pin (reading->list, *pin, reading->pinned);
  return true;
}

static bool
read_list (const PlumbJsonValue *list,
           PlumbJsonFunc read_entry,
           char *(*check) (const PlumbRecipe *, const PlumbEditList *, size_t *),
           Reading *reading,
           PlumbFailure **error)
{
  PlumbJsonValue entry = { .json = list->json, .parent = list };

  if (list->node != NULL && !plumb_json_foreach (list, read_entry, reading, error))
    return false;
  return plumb_json_check (reading->recipe->bands.len > 0 ? &entry : list,
                           check (reading->recipe, reading->list, &entry.index), error);
}

bool
plumb_edits_json_read (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbJsonValue edits = plumb_json_member (level, "edits");
  PlumbJsonValue pins = plumb_json_member (level, "pins");

  if (edits.node == NULL && pins.node == NULL)
    return true;

  Reading reading = { .recipe = recipe, .list = plumb_edit_list_new () };
  bool valid = read_list (&edits, read_edit, plumb_check_edits, &reading, error)
               && read_list (&pins, read_pin, plumb_check_pins, &reading, error);

  plumb_edit_list_sort (reading.list);
  plumb_recipe_set_edits (recipe, reading.list);
  return valid;
}
