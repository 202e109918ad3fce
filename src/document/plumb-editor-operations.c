/* What the editor does to the selected objects. */
#include "plumb-editor-private.h"

#include "plumb-ends.h"

#include "plumb-formats.h"
#include "plumb-level-json.h"

#include <glib/gi18n.h>

#define DUPLICATE_OFFSET PLUMB_PX (24)
#define NEIGHBOURS_SEARCHED 200

static int64_t
snap (PlumbEditor *self, int64_t position)
{
  int64_t step = self->grid > 0 ? self->grid : PLUMB_PX (1);

  return plumb_floor_div (position + step / 2, step) * step;
}

/* Without a grid, it is the distance that snaps, so that fractions are kept. */
static int64_t
snap_distance (PlumbEditor *self, int64_t from, int64_t distance)
{
  return self->grid > 0 ? snap (self, from + distance) - from : snap (self, distance);
}

/* Takes the objects. */
static void
put (PlumbEditor *self, PlumbReader *reader, PlumbObjectVector objects)
{
  if (objects.len > 0)
    plumb_document_edit (self->document, plumb_edit_put (reader, objects.data, objects.len));
  free (objects.data);
}

static void
shift_all (PlumbObjectVector *objects, PlumbOffset distance)
{
  for (size_t i = 0; i < objects->len; i++)
    {
      objects->data[i].x += distance.x;
      objects->data[i].y += distance.y;
    }
}

/* Takes the objects, gives them new ids and selects them. `extras` may be NULL. */
static void
put_new (PlumbEditor *self,
         PlumbReader *reader,
         PlumbObjectVector objects,
         const char *const *extras)
{
  int64_t id = plumb_edit_free_id (plumb_level_get_recipe (reader->level));
  PlumbIds ids = { 0 };

  for (size_t i = 0; i < objects.len; i++)
    *plumb_push (&ids) = objects.data[i].id = id++;
  plumb_document_end_gesture (self->document);
  if (objects.len > 0)
    plumb_document_edit (self->document,
                         plumb_edit_put_with_extras (reader, objects.data, extras, objects.len));
  free (objects.data);
  plumb_editor_select (self, ids);
}

void
plumb_editor_begin_drag (PlumbEditor *self, int64_t leader, PlumbSides sides)
{
  plumb_reader_free (self->drag_reader);
  free (self->drag_objects.data);
  self->drag_reader = plumb_editor_read (self);
  self->drag_objects = plumb_editor_list_in (self, self->drag_reader);
  self->drag_sides = sides;
  for (size_t i = 0; i < self->drag_objects.len; i++)
    if (self->drag_objects.data[i].id == leader)
      self->drag_leader = self->drag_objects.data[i];
}

/* A side never passes the opposite one. */
static void
drag_sides (int64_t *start, int64_t *size, gboolean near, gboolean far, int64_t distance)
{
  if (near && !far)
    distance = MIN (distance, MAX (*size - PLUMB_PX (1), 0));
  if (far && !near)
    distance = MAX (distance, MIN (PLUMB_PX (1) - *size, 0));
  *start += near ? distance : 0;
  *size += (far - near) * distance;
}

void
plumb_editor_drag (PlumbEditor *self, PlumbOffset distance)
{
  const PlumbObject *leader = &self->drag_leader;
  gboolean left = (self->drag_sides & PLUMB_SIDE_LEFT) != 0;
  gboolean top = (self->drag_sides & PLUMB_SIDE_TOP) != 0;
  PlumbObjectVector objects = { 0 };

  if (self->drag_reader == NULL)
    return;

  const PlumbRecipe *recipe = plumb_level_get_recipe (self->drag_reader->level);
  PlumbKind kind = plumb_kinds_describe (recipe, plumb_kinds_number_of (recipe, leader));

  distance.x = snap_distance (self, leader->x + (left ? kind.origin_x : leader->width), distance.x);
  distance.y = snap_distance (self, leader->y + (top ? kind.origin_y : leader->height), distance.y);
  for (size_t i = 0; i < self->drag_objects.len; i++)
    {
      PlumbObject *object = plumb_push (&objects);

      *object = self->drag_objects.data[i];
      drag_sides (&object->x, &object->width, left, (self->drag_sides & PLUMB_SIDE_RIGHT) != 0,
                  distance.x);
      drag_sides (&object->y, &object->height, top, (self->drag_sides & PLUMB_SIDE_BOTTOM) != 0,
                  distance.y);
    }
  put (self, self->drag_reader, objects);
}

void
plumb_editor_end_drag (PlumbEditor *self)
{
  g_clear_pointer (&self->drag_reader, plumb_reader_free);
  plumb_document_end_gesture (self->document);
}

static PlumbObject
like_nearest (PlumbReader *reader, size_t kind, int64_t position)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  int64_t middle = plumb_reader_seek (reader, position);

  for (int64_t step = 0; step < NEIGHBOURS_SEARCHED; step++)
    {
      int64_t index = step % 2 == 0 ? middle - 1 - step / 2 : middle + step / 2;
      const PlumbObject *object = index >= 0 ? plumb_reader_at (reader, (PlumbIndex) index) : NULL;

      if (object != NULL && plumb_kinds_number_of (recipe, object) == kind)
        return *object;
    }
  return plumb_kinds_make_object (recipe, kind);
}

int64_t
plumb_editor_add (PlumbEditor *self, size_t kind, PlumbOffset centre)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbObjectVector objects = { 0 };
  PlumbObject *object = plumb_push (&objects);

  *object
      = like_nearest (reader, kind, reader->game->axis == PLUMB_AXIS_DOWN ? centre.y : centre.x);
  object->x = snap (self, centre.x - object->width / 2);
  object->y = snap (self, centre.y - object->height / 2);
  object->extra = 0;
  if (plumb_game_is_room (reader->game))
    *object = plumb_editor_aim_stamp (self, kind, centre);
  put_new (self, reader, objects, NULL);
  return self->selection.data[0];
}

void
plumb_editor_nudge (PlumbEditor *self, PlumbOffset distance)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);

  shift_all (&objects, distance);
  put (self, reader, objects);
}

void
plumb_editor_stretch (PlumbEditor *self, PlumbOffset distance)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  const PlumbStudio *studio = plumb_level_get_recipe (reader->level)->studio;
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);

  for (size_t i = 0; i < objects.len; i++)
    {
      PlumbObject *object = &objects.data[i];

      if (plumb_game_is_room (reader->game) && !plumb_studio_is_marker (studio, object))
        continue;
      drag_sides (&object->x, &object->width, FALSE, TRUE, distance.x);
      drag_sides (&object->y, &object->height, FALSE, TRUE, distance.y);
    }
  put (self, reader, objects);
}

static int64_t *
box_member (PlumbObject *object, const PlumbParam *param)
{
  int64_t *members[PLUMB_N_BOX_PARAMS]
      = { &object->id, &object->x, &object->y, &object->width, &object->height };

  for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
    if (param == &plumb_box_table.params[i])
      return members[i];
  return NULL;
}

gboolean
plumb_object_get_value (const PlumbRecipe *recipe,
                        const PlumbObject *object,
                        const PlumbParam *param,
                        int64_t *value)
{
  const int64_t *member = box_member ((PlumbObject *) object, param);
  PlumbTable props = plumb_kinds_props_of (recipe, object);
  int prop = member == NULL ? plumb_table_find (&props, param->name) : -1;

  *value = member != NULL ? *member : prop >= 0 ? object->props[prop] : 0;
  return member != NULL || prop >= 0;
}

void
plumb_editor_set_value (PlumbEditor *self, const PlumbParam *param, int64_t value)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);

  for (size_t i = 0; i < objects.len; i++)
    {
      PlumbObject object = objects.data[i];
      PlumbTable props = plumb_kinds_props_of (plumb_level_get_recipe (reader->level), &object);
      int64_t *member = box_member (&object, param);
      int prop = plumb_table_find (&props, param->name);

      if (member != NULL)
        *member = value;
      else if (prop >= 0 && plumb_param_accepts (&props.params[prop], value))
        object.props[prop] = (int32_t) value;
      objects.data[i] = object;
    }
  plumb_document_end_gesture (self->document);
  put (self, reader, objects);
  plumb_document_end_gesture (self->document);
}

void
plumb_editor_delete (PlumbEditor *self)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);
  PlumbIds ids = { 0 };

  /* An id that is selected but not in this level must stay free to come back. */
  for (size_t i = 0; i < objects.len; i++)
    *plumb_push (&ids) = objects.data[i].id;
  plumb_editor_select_one (self, PLUMB_NO_ID);

  PlumbRecipe *recipe = plumb_edit_delete (reader, ids.data, ids.len);

  for (size_t i = 0; i < ids.len; i++)
    for (PlumbRole role = PLUMB_ROLE_START; role <= PLUMB_ROLE_GOAL; role++)
      plumb_recipe_set_role (recipe, role, ids.data[i], false);
  plumb_document_commit (self->document, recipe);
  free (objects.data);
  free (ids.data);
}

void
plumb_editor_duplicate (PlumbEditor *self)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);
  int64_t offset = MAX (snap (self, DUPLICATE_OFFSET), self->grid);

  shift_all (&objects, (PlumbOffset){ offset, reader->game->axis == PLUMB_AXIS_DOWN ? offset : 0 });
  put_new (self, reader, objects, NULL);
  plumb_document_end_gesture (self->document);
}

void
plumb_editor_revert (PlumbEditor *self)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);

  plumb_document_commit (self->document,
                         plumb_edit_revert (reader, self->selection.data, self->selection.len));
}

GString *
plumb_editor_copy (PlumbEditor *self)
{
  const PlumbRecipe *source = plumb_document_get_recipe (self->document);
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_new (source->game);
  PlumbObjectVector objects = plumb_editor_list_selected (self);
  PlumbStringVector extras = { 0 };

  for (size_t i = 0; i < objects.len; i++)
    objects.data[i].extra
        = plumb_strings_keep (&extras, plumb_recipe_get_extra (source, &objects.data[i]));
  memcpy (recipe->settings, source->settings, sizeof recipe->settings);
  plumb_recipe_change_studio (recipe, plumb_studio_ref (source->studio));
  plumb_recipe_set_placed (recipe, plumb_object_list_new (source->game->axis, objects, extras));
  return plumb_recipe_serialise (recipe);
}

static PlumbArea
bounds (const PlumbObjectVector *objects)
{
  PlumbArea area = { { INT64_MAX, INT64_MIN }, { INT64_MAX, INT64_MIN } };

  for (const PlumbObject *object = objects->data; object < objects->data + objects->len; object++)
    area = (PlumbArea){
      { MIN (area.x.min, object->x), MAX (area.x.max, object->x + object->width) },
      { MIN (area.y.min, object->y), MAX (area.y.max, object->y + object->height) },
    };
  return area;
}

/* A reader of the level with the kinds that the pasted objects need, their skins and their
 * properties. What the level declares already stays as it is. */
static PlumbReader *
read_with_declarations (PlumbEditor *self, const PlumbRecipe *pasted)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  g_autoptr (PlumbStudio) needed = plumb_studio_copy (pasted->studio);
  g_autoptr (PlumbStudio) studio = plumb_studio_copy (recipe->studio);
  gboolean used[PLUMB_MAX_OWN_KINDS + 1] = { FALSE };

  for (size_t i = 0; i < pasted->placed->objects.len; i++)
    used[pasted->placed->objects.data[i].own_kind] = TRUE;
  for (size_t i = needed->kinds.len; i-- > 0;)
    if (!used[i + 1])
      plumb_studio_remove_kind (needed, i);
  for (size_t i = needed->skins.len; i-- > 0;)
    if (plumb_studio_find_kind (needed, needed->skins.data[i].subject) < 0
        || plumb_studio_find_kind (studio, needed->skins.data[i].subject) >= 0)
      plumb_studio_remove_skin (needed, i);
  plumb_studio_merge (studio, needed, false);
  if (plumb_studio_equal (studio, recipe->studio))
    return plumb_editor_read (self);

  PlumbRecipe *widened = plumb_recipe_copy (recipe);

  plumb_recipe_change_studio (widened, g_steal_pointer (&studio));

  g_autoptr (PlumbLevel) level = plumb_level_new (widened);

  return plumb_reader_new (level);
}

gboolean
plumb_editor_paste (PlumbEditor *self, const char *text, PlumbOffset centre, GError **error)
{
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse (_ ("clipboard"), text, strlen (text), PLUMB_ACCEPT_LEVEL, error);
  const PlumbGame *game = plumb_document_get_recipe (self->document)->game;

  if (loaded == NULL)
    return FALSE;

  const PlumbObjectVector *pasted = &loaded->recipe->placed->objects;

  if (loaded->recipe->game != game || pasted->len == 0)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("the clipboard holds no objects of the game “%s”"), game->name);
      return FALSE;
    }

  g_autoptr (PlumbReader) reader = read_with_declarations (self, loaded->recipe);
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  g_autofree const char **extras = g_new (const char *, pasted->len);
  PlumbArea area = bounds (pasted);
  PlumbObjectVector objects = { 0 };

  for (size_t i = 0; i < pasted->len; i++)
    {
      const char *name = plumb_kinds_name_of (loaded->recipe, &pasted->data[i]);
      int kind = plumb_kinds_find (recipe, name);

      if (kind < 0)
        {
          free (objects.data);
          return plumb_take_cause (plumb_check_new_kind (recipe->studio, game, name), error);
        }
      *plumb_push (&objects) = pasted->data[i];
      plumb_kinds_convert (&objects.data[i], loaded->recipe, recipe, (size_t) kind);
      extras[i] = plumb_recipe_get_extra (loaded->recipe, &pasted->data[i]);
    }
  shift_all (
      &objects,
      (PlumbOffset){ snap_distance (self, area.x.min, centre.x - (area.x.min + area.x.max) / 2),
                     snap_distance (self, area.y.min, centre.y - (area.y.min + area.y.max) / 2) });
  put_new (self, reader, objects, extras);
  plumb_document_end_gesture (self->document);
  return TRUE;
}
