/* The canvas's name says what is selected and where the cross is, since a screen reader speaks
 * each change to the name of what has the focus. */
#include "plumb-edit-tool-private.h"

#include "plumb-kinds.h"
#include "plumb-values.h"
#include "plumb-words.h"

static PlumbNumber
pixels (int64_t length)
{
  return plumb_number (length, PLUMB_GEOMETRY_DECIMALS);
}

static const PlumbObject *
find (PlumbReader *reader, PlumbIndex index, int64_t id)
{
  return index != PLUMB_NO_INDEX ? plumb_reader_at (reader, index)
                                 : plumb_level_find_marker (reader->level, id);
}

static char *
name (PlumbReader *reader, const PlumbObject *object)
{
  return plumb_words_name (plumb_level_get_recipe (reader->level), object, PLUMB_WORDS_TRANSLATED);
}

static char *
describe_cross (PlumbEditTool *self, PlumbReader *reader)
{
  PlumbOffset place = plumb_cursor_get_place (self->cursor);
  int64_t id = plumb_edit_tool_pick (self);

  if (id == PLUMB_NO_ID)
    return g_strdup_printf (_ ("Cursor at %s, %s."), pixels (place.x).text, pixels (place.y).text);

  g_autofree char *under = name (reader, find (reader, plumb_reader_find (reader, id), id));

  /* Translators: x, y, and an object such as "floor 42". */
  return g_strdup_printf (_ ("Cursor at %s, %s, on %s."), pixels (place.x).text,
                          pixels (place.y).text, under);
}

static char *
describe_selection (PlumbEditTool *self, PlumbReader *reader)
{
  const PlumbIds *ids = plumb_editor_get_selection (self->editor);
  const PlumbObject *object
      = ids->len == 1 ? find (reader, plumb_stage_get_scene (self->stage)->selected, ids->data[0])
                      : NULL;

  if (ids->len > 1)
    return g_strdup_printf (
        ngettext ("%u object is selected.", "%u objects are selected.", ids->len),
        (guint) ids->len);
  if (object == NULL)
    return g_strdup (_ ("Nothing is selected."));

  g_autofree char *selected = name (reader, object);

  /* Translators: an object such as "floor 42", its x and y, and its width and height. */
  return g_strdup_printf (_ ("Selected %s at %s, %s, %s by %s pixels."), selected,
                          pixels (object->x).text, pixels (object->y).text,
                          pixels (object->width).text, pixels (object->height).text);
}

static void
speak (PlumbEditTool *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  gboolean is_cross = plumb_cursor_is_cross (self->cursor);

  if (reader == NULL || (self->phase != PLUMB_TOOL_IDLE && !is_cross))
    return;

  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  g_autofree char *cross = is_cross ? describe_cross (self, reader) : NULL;
  g_autofree char *state = self->kind >= 0 && (size_t) self->kind < plumb_kinds_count (recipe)
                               ? plumb_edit_tool_name_kind (recipe, (size_t) self->kind)
                               : describe_selection (self, reader);
  g_autofree char *text = is_cross ? g_strjoin (" ", cross, state, NULL)
                                   /* Translators: %s says what is selected. */
                                   : g_strdup_printf (_ ("Level. %s"), state);

  if (g_strcmp0 (text, self->spoken) == 0)
    return;
  plumb_set_accessible_label (self->canvas, text);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&text);
}

static gboolean
on_frame (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  PlumbEditTool *self = data;

  self->will_speak = FALSE;
  speak (self);
  return G_SOURCE_REMOVE;
}

/* It waits for the frame, since one edit changes the stage several times. */
void
plumb_edit_tool_speak (PlumbEditTool *self)
{
  if (!self->will_speak && self->canvas != NULL)
    gtk_widget_add_tick_callback (self->canvas, on_frame, self, NULL);
  self->will_speak = TRUE;
}

char *
plumb_edit_tool_name_kind (const PlumbRecipe *recipe, size_t kind)
{
  /* Translators: %s is a kind of object, such as "platform". */
  return g_strdup_printf (_ ("Place: %s"), kind < recipe->game->n_kinds
                                               ? _ (recipe->game->kinds[kind].label)
                                               : plumb_kinds_get_name (recipe, kind));
}
