/* Painting and erasing in a room, as in a tile editor. */
#include "plumb-editor-private.h"

static int64_t
snap_side (int64_t grid, int64_t at, int64_t size, int64_t origin)
{
  int64_t corner = origin > 0 ? at + grid / 2 : at - MAX (size - grid, 0) / 2;

  return plumb_floor_div (corner, grid) * grid - origin;
}

PlumbObject
plumb_editor_aim_stamp (PlumbEditor *self, size_t kind, PlumbOffset at)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  PlumbKind declared = plumb_kinds_describe (recipe, kind);
  PlumbObject object = plumb_kinds_make_object (recipe, kind);
  int64_t grid = MAX (self->grid, PLUMB_PX (1));

  object.x = snap_side (grid, at.x, object.width, declared.origin_x);
  object.y = snap_side (grid, at.y, object.height, declared.origin_y);
  return object;
}

static int64_t
count_steps (PlumbOffset from, PlumbOffset to)
{
  return MAX (plumb_abs (to.x - from.x), plumb_abs (to.y - from.y)) / PLUMB_PX (1) + 1;
}

static PlumbOffset
along (PlumbOffset from, PlumbOffset to, int64_t step)
{
  int64_t steps = count_steps (from, to);

  return (PlumbOffset){ from.x + (to.x - from.x) * step / steps,
                        from.y + (to.y - from.y) * step / steps };
}

static gboolean
overlap (const PlumbObject *a, const PlumbObject *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

static gboolean
has_twin (const PlumbObjectVector *objects, const PlumbObject *object)
{
  for (size_t i = 0; i < objects->len; i++)
    if (objects->data[i].kind == object->kind && objects->data[i].own_kind == object->own_kind
        && objects->data[i].x == object->x && objects->data[i].y == object->y)
      return TRUE;
  return FALSE;
}

void
plumb_editor_stamp (PlumbEditor *self,
                    size_t kind,
                    PlumbOffset from,
                    PlumbOffset to,
                    PlumbObject *last)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbObjectVector added = { 0 };

  for (int64_t step = 1; step <= count_steps (from, to); step++)
    {
      PlumbObject object = plumb_editor_aim_stamp (self, kind, along (from, to, step));

      if (last->width > 0 && overlap (last, &object))
        continue;
      *last = object;
      object.id = plumb_edit_free_id (recipe) + (int64_t) added.len;
      if (!has_twin (&recipe->placed->objects, &object))
        *plumb_push (&added) = object;
    }
  if (added.len > 0)
    plumb_document_edit (self->document, plumb_edit_put (reader, added.data, added.len));
  free (added.data);
}

/* The box round a line, grown on every side. */
static PlumbObject
box_round (PlumbOffset from, PlumbOffset to, int64_t reach)
{
  return (PlumbObject){ .x = MIN (from.x, to.x) - reach,
                        .y = MIN (from.y, to.y) - reach,
                        .width = plumb_abs (to.x - from.x) + 2 * reach + 1,
                        .height = plumb_abs (to.y - from.y) + 2 * reach + 1 };
}

static gboolean
is_crossed (const PlumbObject *object, PlumbOffset from, PlumbOffset to)
{
  /* The smallest objects would be too hard to hit. */
  int64_t reach = object->width < PLUMB_PX (8) ? PLUMB_PX (4) : 0;
  PlumbObject stroke = box_round (from, to, reach);

  for (int64_t step = 1; overlap (object, &stroke) && step <= count_steps (from, to); step++)
    {
      PlumbOffset at = along (from, to, step);
      PlumbObject tip = box_round (at, at, reach);

      if (overlap (object, &tip))
        return TRUE;
    }
  return FALSE;
}

void
plumb_editor_erase (PlumbEditor *self, PlumbOffset from, PlumbOffset to)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  const PlumbObjectVector *objects = &plumb_level_get_recipe (reader->level)->placed->objects;
  PlumbIds ids = { 0 };

  for (size_t i = 0; i < objects->len; i++)
    if (is_crossed (&objects->data[i], from, to))
      *plumb_push (&ids) = objects->data[i].id;
  if (ids.len > 0)
    plumb_document_edit (self->document, plumb_edit_delete (reader, ids.data, ids.len));
  free (ids.data);
}
