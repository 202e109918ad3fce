/* Giving the selected objects another kind, and values for the studio's properties. */
#include "plumb-editor-private.h"

#include "plumb-members.h"

void
plumb_editor_set_kind (PlumbEditor *self, size_t kind)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);
  PlumbObject usual = plumb_kinds_make_object (recipe, kind);

  for (PlumbObject *object = objects.data; object < objects.data + objects.len; object++)
    {
      plumb_kinds_convert (object, recipe, recipe, kind);
      if (plumb_game_is_room (reader->game))
        {
          object->width = usual.width;
          object->height = usual.height;
        }
    }
  if (objects.len > 0)
    plumb_document_commit (self->document, plumb_edit_put (reader, objects.data, objects.len));
  free (objects.data);
}

void
plumb_editor_set_member (PlumbEditor *self, const char *name, PlumbValueType type, const char *text)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self);
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbObjectVector objects = plumb_editor_list_in (self, reader);
  g_autoptr (GPtrArray) extras = g_ptr_array_new_with_free_func (g_free);

  for (size_t i = 0; i < objects.len; i++)
    {
      g_autoptr (GArray) members = plumb_members_list (recipe, &objects.data[i], TRUE);
      GString *extra = g_string_new (plumb_recipe_get_extra (recipe, &objects.data[i]));

      if (plumb_members_find (members, name) != NULL)
        plumb_members_set (extra, name, type, text);
      g_ptr_array_add (extras, g_string_free (extra, FALSE));
    }
  if (objects.len > 0)
    plumb_document_commit (self->document, plumb_edit_put_with_extras (
                                               reader, objects.data,
                                               (const char *const *) extras->pdata, objects.len));
  free (objects.data);
}
