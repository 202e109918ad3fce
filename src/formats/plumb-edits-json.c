#include "plumb-edits-json.h"

#include "plumb-override.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define BOX_NAME "box"

typedef struct
{
  const PlumbRecipe *recipe;
  PlumbEditList *list;
  /* The level and the id or floor of each entry so far. */
  GHashTable *seen;
  PlumbIds placed_ids;
  PlumbEdit edit;
  PlumbPin pin;
  PlumbObject pinned[PLUMB_MAX_SLOTS];
} Reading;

static const PlumbParam length_param = { .name = "length",
                                         .decimals = PLUMB_GEOMETRY_DECIMALS,
                                         .valid = { 1, PLUMB_PX (10000000) } };

static gboolean
read_anchor (PlumbJsonObject *members, const PlumbGame *game, PlumbAnchor *anchor, GError **error)
{
  PlumbJsonValue floor = plumb_json_member (members, "floor");

  anchor->level = 0;
  if (game->is_campaign)
    {
      PlumbJsonValue level = plumb_json_member (members, "level");

      if (!plumb_json_get_param (&level, &game->settings.params[game->index_setting],
                                 &anchor->level, error))
        return FALSE;
    }
  return plumb_json_get_param (&floor, &plumb_band_from_param, &anchor->floor, error);
}

static gboolean
is_first (Reading *reading, int64_t level, int64_t key)
{
  return g_hash_table_add (reading->seen, g_strconcat (plumb_number (level, 0).text, " ",
                                                       plumb_number (key, 0).text, NULL));
}

static gboolean
check_generated_id (const PlumbJsonValue *value,
                    const Reading *reading,
                    int64_t id,
                    int64_t floor,
                    GError **error)
{
  if (id / PLUMB_ID_SLOT < (int64_t) reading->recipe->game->n_slots && id % PLUMB_ID_SLOT == floor)
    return TRUE;
  return plumb_json_fail (value, error, PLUMB_ERROR_INVALID,
                          _ ("the generator gives no object of floor %s the id %s"),
                          plumb_number (floor, 0).text, plumb_number (id, 0).text);
}

static gboolean
read_fix (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  const PlumbTable *props = &reading->recipe->game->kinds[reading->edit.object.kind].props;
  PlumbChoice names[PLUMB_MAX_PROPS + 2] = { { BOX_NAME, NULL } };
  int64_t bit;

  for (size_t i = 0; i < props->count; i++)
    names[i + 1].name = props->params[i].name;
  if (!plumb_json_get_param (value, &(PlumbParam){ .choices = names }, &bit, error))
    return FALSE;
  reading->edit.fixes |= 1U << bit;
  return TRUE;
}

static gboolean
read_change (PlumbJsonObject *members, Reading *reading, GError **error)
{
  const PlumbGame *game = reading->recipe->game;
  PlumbEdit *edit = &reading->edit;
  PlumbJsonValue deleted = plumb_json_member (members, "deleted");

  edit->deleted = deleted.node != NULL;
  if (edit->deleted)
    return plumb_json_get_param (&deleted, &plumb_box_table.params[PLUMB_BOX_ID], &edit->object.id,
                                 error);
  if (!plumb_object_json_read (members, game, &edit->object, error))
    return FALSE;

  PlumbJsonValue fixes = plumb_json_member (members, "fixes");

  if (fixes.node != NULL)
    return plumb_json_foreach (&fixes, read_fix, reading, error);
  edit->fixes = (PLUMB_FIXES_PROP << game->kinds[edit->object.kind].props.count) - 1;
  return TRUE;
}

static gboolean
read_edit (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  PlumbEdit *edit = &reading->edit;
  PlumbJsonObject members;

  *edit = (PlumbEdit){ 0 };
  if (!plumb_json_get_object (value, &members, error)
      || !read_anchor (&members, reading->recipe->game, &edit->anchor, error)
      || !read_change (&members, reading, error))
    return FALSE;

  int64_t id = edit->object.id;

  if ((id < PLUMB_ID_PLACED || edit->deleted)
      && !check_generated_id (value, reading, id, edit->anchor.floor, error))
    return FALSE;
  if (!is_first (reading, edit->anchor.level, id)
      || plumb_ids_find (&reading->placed_ids, id) < reading->placed_ids.len)
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("duplicate id %s"),
                            plumb_number (id, 0).text);

  edit->object.extra = plumb_object_json_keep_unknown (&members, &reading->list->extras);
  *plumb_push (&reading->list->edits) = *edit;
  return TRUE;
}

static gboolean
read_pinned (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  const PlumbGame *game = reading->recipe->game;
  PlumbPin *pin = &reading->pin;
  PlumbJsonObject members;
  PlumbObject object;

  if (!plumb_json_get_object (value, &members, error)
      || !plumb_object_json_read (&members, game, &object, error)
      || !check_generated_id (value, reading, object.id, pin->anchor.floor, error))
    return FALSE;

  int64_t position = plumb_object_position (&object, game->axis);

  if (position < 0 || position >= pin->length
      || plumb_object_length (&object, game->axis) > game->longest_generated)
    return plumb_json_fail (
        value, error, PLUMB_ERROR_INVALID,
        _ ("a pinned object must start within its floor’s length, and be no longer than a generated one"));

  /* Distinct ids of one floor are at most as many as there are slots. */
  for (size_t i = 0; i < pin->count; i++)
    if (reading->pinned[i].id == object.id)
      return plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("duplicate id %s"),
                              plumb_number (object.id, 0).text);

  object.extra = plumb_object_json_keep_unknown (&members, &reading->list->extras);
  reading->pinned[pin->count++] = object;
  return TRUE;
}

static gboolean
read_pin (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  PlumbPin *pin = &reading->pin;
  PlumbJsonObject members;

  *pin = (PlumbPin){ 0 };
  if (!plumb_json_get_object (value, &members, error)
      || !read_anchor (&members, reading->recipe->game, &pin->anchor, error))
    return FALSE;

  PlumbJsonValue length = plumb_json_member (&members, length_param.name);
  PlumbJsonValue objects = plumb_json_member (&members, "objects");

  if (!plumb_json_get_param (&length, &length_param, &pin->length, error)
      || !plumb_json_foreach (&objects, read_pinned, reading, error))
    return FALSE;

  /* Negative, to keep floors apart from ids. */
  if (!is_first (reading, pin->anchor.level, -1 - pin->anchor.floor))
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("floor %s is pinned twice"),
                            plumb_number (pin->anchor.floor, 0).text);

  pin->extra = plumb_object_json_keep_unknown (&members, &reading->list->extras);
  plumb_edit_list_add_pin (reading->list, *pin, reading->pinned);
  return TRUE;
}

gboolean
plumb_edits_json_read (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue edits = plumb_json_member (level, "edits");
  PlumbJsonValue pins = plumb_json_member (level, "pins");

  if (edits.node == NULL && pins.node == NULL)
    return TRUE;

  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reading reading = { .recipe = recipe, .list = plumb_edit_list_new (), .seen = seen };

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    *plumb_push (&reading.placed_ids) = recipe->placed->objects.data[i].id;
  plumb_ids_sort (&reading.placed_ids);

  gboolean valid = (edits.node == NULL || plumb_json_foreach (&edits, read_edit, &reading, error))
                   && (pins.node == NULL || plumb_json_foreach (&pins, read_pin, &reading, error));

  free (reading.placed_ids.data);
  plumb_edit_list_sort (reading.list);
  plumb_recipe_set_edits (recipe, reading.list);
  if (valid && recipe->bands.len == 0 && reading.list->edits.len + reading.list->pins.len > 0)
    return plumb_json_fail (edits.node != NULL ? &edits : &pins, error, PLUMB_ERROR_INVALID,
                            _ ("a level without bands has no floors for these to belong to"));
  return valid;
}

static PlumbJsonWriter
open_entry (PlumbJsonWriter *list, const PlumbGame *game, PlumbAnchor anchor)
{
  PlumbJsonWriter line = plumb_json_open_line (list, NULL, '{');

  if (game->is_campaign)
    plumb_json_add_int (&line, "level", anchor.level);
  plumb_json_add_int (&line, "floor", anchor.floor);
  return line;
}

static void
write_edit (PlumbJsonWriter *list, const PlumbRecipe *recipe, const PlumbEdit *edit)
{
  const PlumbTable *props = &recipe->game->kinds[edit->object.kind].props;
  const PlumbStringVector *extras = &recipe->edits->extras;
  PlumbJsonWriter line = open_entry (list, recipe->game, edit->anchor);

  if (edit->deleted)
    {
      plumb_json_add_int (&line, "deleted", edit->object.id);
      plumb_json_add_unknown (&line, plumb_strings_get (extras, edit->object.extra));
    }
  else
    plumb_object_json_write (&line, recipe->game, &edit->object, extras);

  if (!edit->deleted && edit->fixes != (PLUMB_FIXES_PROP << props->count) - 1U)
    {
      PlumbJsonWriter names = plumb_json_open_line (&line, "fixes", '[');

      for (size_t bit = 0; bit <= props->count; bit++)
        if (edit->fixes & (1U << bit))
          plumb_json_add_string (&names, NULL, bit == 0 ? BOX_NAME : props->params[bit - 1].name);
      plumb_json_close (&names);
    }
  plumb_json_close (&line);
}

static void
write_pin (PlumbJsonWriter *list, const PlumbRecipe *recipe, const PlumbPin *pin)
{
  PlumbJsonWriter line = open_entry (list, recipe->game, pin->anchor);

  plumb_json_add_param (&line, &length_param, pin->length);

  PlumbJsonWriter objects = plumb_json_open_line (&line, "objects", '[');

  for (size_t i = 0; i < pin->count; i++)
    {
      PlumbJsonWriter object = plumb_json_open_line (&objects, NULL, '{');

      plumb_object_json_write (&object, recipe->game, &recipe->edits->pinned.data[pin->first + i],
                               &recipe->edits->extras);
      plumb_json_close (&object);
    }
  plumb_json_close (&objects);
  plumb_json_add_unknown (&line, plumb_strings_get (&recipe->edits->extras, pin->extra));
  plumb_json_close (&line);
}

void
plumb_edits_json_write (PlumbJsonWriter *level, const PlumbRecipe *recipe)
{
  const PlumbEditList *edits = recipe->edits;

  if (edits->edits.len > 0)
    {
      PlumbJsonWriter list = plumb_json_open_block (level, "edits", '[');

      for (size_t i = 0; i < edits->edits.len; i++)
        write_edit (&list, recipe, &edits->edits.data[i]);
      plumb_json_close (&list);
    }
  if (edits->pins.len > 0)
    {
      PlumbJsonWriter list = plumb_json_open_block (level, "pins", '[');

      for (size_t i = 0; i < edits->pins.len; i++)
        write_pin (&list, recipe, &edits->pins.data[i]);
      plumb_json_close (&list);
    }
}
