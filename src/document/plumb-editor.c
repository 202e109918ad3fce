/* The editor's selection. */
#include "plumb-editor-private.h"

#include "plumb-gobject.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbEditor, plumb_editor, G_TYPE_OBJECT)

static void
plumb_editor_finalize (GObject *object)
{
  PlumbEditor *self = PLUMB_EDITOR (object);

  free (self->selection.data);
  free (self->drag_objects.data);
  plumb_reader_free (self->drag_reader);
  G_OBJECT_CLASS (plumb_editor_parent_class)->finalize (object);
}

static void
plumb_editor_class_init (PlumbEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_editor_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_editor_init (PlumbEditor *self)
{
}

static void
on_document_changed (PlumbEditor *self)
{
  if (self->epoch == plumb_document_get_epoch (self->document))
    return;

  /* Neither a drag nor a selection means anything in another level. */
  self->epoch = plumb_document_get_epoch (self->document);
  g_clear_pointer (&self->drag_reader, plumb_reader_free);
  plumb_editor_select_one (self, PLUMB_NO_ID);
}

PlumbEditor *
plumb_editor_new (PlumbDocument *document, PlumbProver *prover)
{
  PlumbEditor *self = g_object_new (PLUMB_TYPE_EDITOR, NULL);

  self->document = document;
  self->prover = prover;
  self->epoch = plumb_document_get_epoch (document);
  plumb_connect (document, "changed", on_document_changed, self);
  return self;
}

PlumbDocument *
plumb_editor_get_document (PlumbEditor *self)
{
  return self->document;
}

PlumbReader *
plumb_editor_read (PlumbEditor *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  PlumbLevel *measured = plumb_prover_get_measured (self->prover)->level;

  if (measured != NULL && plumb_prover_is_measured (self->prover))
    return plumb_reader_new (measured);

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));

  return plumb_reader_new (level);
}

const PlumbIds *
plumb_editor_get_selection (PlumbEditor *self)
{
  return &self->selection;
}

gboolean
plumb_editor_is_selected (PlumbEditor *self, int64_t id)
{
  return plumb_ids_find (&self->selection, id) < self->selection.len;
}

PlumbObjectVector
plumb_editor_list_in (PlumbEditor *self, PlumbReader *reader)
{
  return plumb_edit_find_objects (reader, &self->selection);
}

PlumbObjectVector
plumb_editor_list_selected (PlumbEditor *self)
{
  if (self->selection.len == 0)
    return (PlumbObjectVector){ 0 };

  g_autoptr (PlumbReader) reader = plumb_editor_read (self);

  return plumb_editor_list_in (self, reader);
}

void
plumb_editor_select (PlumbEditor *self, PlumbIds ids)
{
  plumb_ids_sort (&ids);
  free (self->selection.data);
  self->selection = ids;
  plumb_prover_select (self->prover, ids.len == 1 ? ids.data[0] : PLUMB_NO_ID);
  g_signal_emit (self, changed_signal, 0);
}

void
plumb_editor_select_one (PlumbEditor *self, int64_t id)
{
  PlumbIds ids = { 0 };

  if (id != PLUMB_NO_ID)
    *plumb_push (&ids) = id;
  plumb_editor_select (self, ids);
}

void
plumb_editor_toggle (PlumbEditor *self, int64_t id)
{
  PlumbIds ids = { 0 };

  for (size_t i = 0; i < self->selection.len; i++)
    if (self->selection.data[i] != id)
      *plumb_push (&ids) = self->selection.data[i];
  if (ids.len == self->selection.len)
    *plumb_push (&ids) = id;
  plumb_editor_select (self, ids);
}

static gboolean
touches (const PlumbObject *object, const PlumbArea *area)
{
  return object->x <= area->x.max && object->x + object->width >= area->x.min
         && object->y <= area->y.max && object->y + object->height >= area->y.min;
}

void
plumb_editor_select_area (PlumbEditor *self, const PlumbArea *area, const PlumbIds *kept)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbAxis axis = reader->game->axis;
  PlumbRange along = area == NULL              ? (PlumbRange){ INT64_MIN / 2, INT64_MAX }
                     : axis == PLUMB_AXIS_DOWN ? area->y
                                               : area->x;
  PlumbIds ids = { 0 };
  const PlumbObject *object;

  for (size_t i = 0; i < kept->len; i++)
    *plumb_push (&ids) = kept->data[i];
  for (PlumbIndex index = plumb_reader_seek_overlapping (reader, along.min);
       (object = plumb_reader_at (reader, index)) != NULL
       && plumb_object_position (object, axis) <= along.max;
       index++)
    if (area == NULL || touches (object, area))
      *plumb_push (&ids) = object->id;

  size_t n_markers;
  const PlumbObject *markers = plumb_level_find_markers (reader->level, along, &n_markers);

  for (size_t i = 0; i < n_markers; i++)
    if (area == NULL || touches (&markers[i], area))
      *plumb_push (&ids) = markers[i].id;
  plumb_editor_select (self, ids);
}

PlumbRange
plumb_editor_get_floors (PlumbEditor *self)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);
  PlumbRange floors = { INT64_MAX, -1 };

  for (size_t i = 0; i < objects.len; i++)
    {
      const PlumbObject *object = &objects.data[i];
      int64_t floor = object->generated
                          ? object->id % PLUMB_ID_SLOT
                          : plumb_reader_floor_at (
                              reader, plumb_object_position (object, reader->game->axis));

      floors = (PlumbRange){ MIN (floors.min, floor), MAX (floors.max, floor) };
    }
  free (objects.data);
  return floors;
}

void
plumb_editor_set_grid (PlumbEditor *self, int64_t grid)
{
  self->grid = grid;
  g_signal_emit (self, changed_signal, 0);
}

int64_t
plumb_editor_get_grid (PlumbEditor *self)
{
  return self->grid;
}
