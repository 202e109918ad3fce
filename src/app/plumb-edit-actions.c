#include "plumb-edit-actions.h"

#include "plumb-edit.h"
#include "plumb-ui.h"

struct _PlumbEditActions
{
  GSimpleActionGroup parent_instance;

  /* NULL once the page is gone. */
  GtkWidget *canvas;
  GtkWidget *menu;
  PlumbEditTool *tool;
  PlumbEditor *editor;
  PlumbOffset paste_at;
};

static const struct
{
  const char *keys;
  const char *action;
} shortcuts[] = {
  { "<Control>x", "edit.cut" },          { "<Control>c", "edit.copy" },
  { "<Control>v", "edit.paste" },        { "<Control>d", "edit.duplicate" },
  { "Delete|BackSpace", "edit.delete" }, { "<Control>a", "edit.select-all" },
  { "Menu|<Shift>F10", "edit.menu" },
};

G_DEFINE_FINAL_TYPE (PlumbEditActions, plumb_edit_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
copy (PlumbEditActions *self)
{
  g_autoptr (GString) text = plumb_editor_copy (self->editor);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->canvas), text->str);
}

static void
cut (PlumbEditActions *self)
{
  copy (self);
  plumb_editor_delete (self->editor);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PlumbEditActions) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (self->canvas == NULL)
    return;
  if (text == NULL)
    plumb_toast (self->canvas, _ ("There is nothing to paste"));
  else if (!plumb_editor_paste (self->editor, text, self->paste_at, &error))
    {
      g_prefix_error_literal (&error, _ ("Cannot paste: "));
      plumb_toast (self->canvas, error->message);
    }
}

static void
paste (PlumbEditActions *self)
{
  self->paste_at = plumb_cursor_get_place (plumb_edit_tool_get_cursor (self->tool));
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self->canvas), NULL, on_clipboard_read,
                                 g_object_ref (self));
}

static void
duplicate (PlumbEditActions *self)
{
  plumb_editor_duplicate (self->editor);
}

static void
delete_selection (PlumbEditActions *self)
{
  plumb_editor_delete (self->editor);
}

static void
select_all (PlumbEditActions *self)
{
  plumb_editor_select_area (self->editor, NULL, &(PlumbIds){ 0 });
}

static void
revert (PlumbEditActions *self)
{
  plumb_editor_revert (self->editor);
}

static void
change_floors (PlumbEditActions *self, PlumbRecipe *(*change) (PlumbReader *, PlumbRange))
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self->editor);
  PlumbRange floors = plumb_editor_get_floors (self->editor);

  if (floors.min <= floors.max)
    plumb_document_commit (plumb_editor_get_document (self->editor), change (reader, floors));
}

static PlumbRecipe *
reroll_at_random (PlumbReader *reader, PlumbRange floors)
{
  return plumb_edit_reroll (reader, floors, g_random_int ());
}

static void
pin (PlumbEditActions *self)
{
  change_floors (self, plumb_edit_pin);
}

static void
unpin (PlumbEditActions *self)
{
  change_floors (self, plumb_edit_unpin);
}

static void
reroll (PlumbEditActions *self)
{
  change_floors (self, reroll_at_random);
}

static void
revert_all (PlumbEditActions *self)
{
  PlumbDocument *document = plumb_editor_get_document (self->editor);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (document));

  plumb_recipe_set_edits (recipe, plumb_edit_list_new ());
  plumb_document_commit (document, recipe);
}

static void
bake (PlumbEditActions *self)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (self->editor);

  plumb_document_commit (plumb_editor_get_document (self->editor), plumb_edit_bake (reader));
  if (reader->game->is_campaign)
    plumb_toast (self->canvas, _ ("Baked this one level; Undo brings back the campaign"));
  else if (plumb_level_count_orphans (reader->level) > 0)
    plumb_toast (self->canvas,
                 _ ("Baked without the edits that had no floor; Undo brings them back"));
}

static void
open_menu (PlumbEditActions *self)
{
  PlumbCursor *cursor = plumb_edit_tool_get_cursor (self->tool);
  PlumbPoint at = plumb_cursor_get_point (cursor);

  if (plumb_cursor_is_cross (cursor))
    plumb_edit_tool_aim (self->tool);
  plumb_popover_open_at (self->menu, at);
}

static void
on_secondary_click (PlumbEditActions *self)
{
  plumb_edit_tool_aim (self->tool);
  open_menu (self);
}

static void
focus_canvas (PlumbEditActions *self)
{
  gtk_widget_grab_focus (self->canvas);
}

static const struct
{
  const char *name;
  void (*activate) (PlumbEditActions *self);
  gboolean needs_selection;
  gboolean needs_bands;
} actions[] = {
  { "cut", cut, TRUE, FALSE },
  { "copy", copy, TRUE, FALSE },
  { "paste", paste, FALSE, FALSE },
  { "duplicate", duplicate, TRUE, FALSE },
  { "delete", delete_selection, TRUE, FALSE },
  { "select-all", select_all, FALSE, FALSE },
  { "revert", revert, TRUE, TRUE },
  { "pin", pin, TRUE, TRUE },
  { "unpin", unpin, TRUE, TRUE },
  { "reroll", reroll, TRUE, TRUE },
  { "revert-all", revert_all, FALSE, TRUE },
  { "bake", bake, FALSE, TRUE },
  { "focus", focus_canvas, FALSE, FALSE },
  { "menu", open_menu, FALSE, FALSE },
};

static void
update (PlumbEditActions *self)
{
  gboolean has_selection = plumb_editor_get_selection (self->editor)->len > 0;
  gboolean has_bands
      = plumb_document_get_recipe (plumb_editor_get_document (self->editor))->bands.len > 0;

  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name)),
        (has_selection || !actions[i].needs_selection) && (has_bands || !actions[i].needs_bands));
}

static void
on_canvas_destroyed (PlumbEditActions *self)
{
  g_signal_handlers_disconnect_by_data (plumb_editor_get_document (self->editor), self);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->canvas = NULL;
}

static void
plumb_edit_actions_class_init (PlumbEditActionsClass *klass)
{
}

static void
plumb_edit_actions_init (PlumbEditActions *self)
{
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

      plumb_connect (action, "activate", actions[i].activate, self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

void
plumb_edit_actions_bind (PlumbEditActions *self,
                         GtkWidget *canvas,
                         PlumbEditTool *tool,
                         PlumbEditor *editor,
                         GMenuModel *menu)
{
  GtkShortcutController *keys = plumb_add_controller (canvas, gtk_shortcut_controller_new ());
  GtkGestureSingle *click = plumb_add_controller (canvas, gtk_gesture_click_new ());

  self->canvas = canvas;
  self->tool = tool;
  self->editor = editor;
  self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", menu, "has-arrow", FALSE,
                             "halign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (self->menu, canvas);

  for (size_t i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                gtk_named_action_new (shortcuts[i].action)));

  gtk_gesture_single_set_button (click, GDK_BUTTON_SECONDARY);

  /* GTK 4.8 loses count of a button that is released over a menu. */
  plumb_connect (click, "released", on_secondary_click, self);
  plumb_connect (canvas, "destroy", on_canvas_destroyed, self);
  plumb_connect (editor, "changed", update, self);
  plumb_connect (plumb_editor_get_document (editor), "changed", update, self);
  update (self);
}
