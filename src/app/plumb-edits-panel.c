#include "plumb-edits-panel.h"

#include "plumb-edit.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

#define MAX_ROWS 30

/* An edit, or with no id, a stretch of pinned floors. */
typedef struct
{
  int64_t id;
  PlumbRange floors;
} Entry;

struct _PlumbEditsPanel
{
  GtkBox parent_instance;

  GtkLabel *summary;
  GtkListBox *list;

  PlumbEditor *editor;
  PlumbStage *stage;
  /* What the rows show. */
  PlumbEditList *shown;
  PlumbAnchor shown_end;
  Entry entries[MAX_ROWS];
  int n_rows;
};

G_DEFINE_FINAL_TYPE (PlumbEditsPanel, plumb_edits_panel, GTK_TYPE_BOX)

static void
on_revert (PlumbEditsPanel *self, GtkWidget *button)
{
  Entry entry = self->entries[gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW)))];
  g_autoptr (PlumbReader) reader = plumb_editor_read (self->editor);

  if (plumb_level_get_recipe (reader->level)->bands.len > 0)
    plumb_document_commit (plumb_editor_get_document (self->editor),
                           entry.id != PLUMB_NO_ID ? plumb_edit_revert (reader, &entry.id, 1)
                                                   : plumb_edit_unpin (reader, entry.floors));
}

static void
on_activated (PlumbEditsPanel *self, GtkListBoxRow *row)
{
  Entry entry = self->entries[gtk_list_box_row_get_index (row)];

  plumb_stage_show_position (
      self->stage,
      (double) plumb_reader_floor_position (plumb_stage_get_reader (self->stage), entry.floors.min),
      0.4);
  plumb_editor_select_one (self->editor, entry.id);
}

static void
add_row (PlumbEditsPanel *self,
         Entry entry,
         const char *title,
         const char *subtitle,
         gboolean is_orphan)
{
  if (self->n_rows == MAX_ROWS)
    return;

  const char *undo = entry.id != PLUMB_NO_ID ? _ ("Revert") : _ ("Unpin");
  AdwActionRow *row
      = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", !is_orphan, NULL);
  GtkWidget *button
      = g_object_new (GTK_TYPE_BUTTON, "name", "revert", "icon-name", "edit-undo-symbolic",
                      "tooltip-text", undo, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row,
                               is_orphan ? _ ("Kept, but its floor no longer exists") : subtitle);
  adw_action_row_add_suffix (row, button);
  plumb_set_css_class (row, "warning", is_orphan);
  plumb_set_accessible_label (row, title);
  plumb_set_accessible_label (button, undo);
  plumb_connect (button, "clicked", on_revert, self);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  self->entries[self->n_rows++] = entry;
}

static void
add_edits (PlumbEditsPanel *self,
           const PlumbRecipe *recipe,
           size_t first,
           size_t end,
           gboolean are_orphans)
{
  for (size_t i = first; i < end && self->n_rows < MAX_ROWS; i++)
    {
      const PlumbEdit *edit = &self->shown->edits.data[i];
      PlumbObject named = edit->object;

      named.generated = named.id < PLUMB_ID_PLACED;

      g_autofree char *title
          = plumb_words_capitalise (plumb_words_name (recipe, &named, PLUMB_WORDS_TRANSLATED));

      /* Translators: "Added: Floor 42". */
      g_autofree char *added = g_strdup_printf (_ ("Added: %s %s"), _ (recipe->game->floor_label),
                                                plumb_number (edit->anchor.floor, 0).text);
      const char *changed = edit->fixes & PLUMB_FIXES_BOX ? _ ("Moved or resized") : _ ("Changed");

      add_row (self, (Entry){ named.id, { edit->anchor.floor, edit->anchor.floor } }, title,
               edit->deleted     ? _ ("Deleted")
               : named.generated ? changed
                                 : added,
               are_orphans);
    }
}

static void
add_pins (PlumbEditsPanel *self, size_t first, size_t end, gboolean are_orphans)
{
  const PlumbPin *pins = self->shown->pins.data;

  while (first < end && self->n_rows < MAX_ROWS)
    {
      PlumbRange floors = { pins[first].anchor.floor, pins[first].anchor.floor };

      while (++first < end && pins[first].anchor.floor == floors.max + 1)
        floors.max++;

      g_autofree char *title
          = g_strdup_printf (_ ("Pinned: %s–%s"), plumb_number (floors.min, 0).text,
                             plumb_number (floors.max, 0).text);

      add_row (self, (Entry){ PLUMB_NO_ID, floors }, title, _ ("Kept while the rest regenerates"),
               are_orphans);
    }
}

static void
show_summary (PlumbEditsPanel *self, size_t n_here)
{
  size_t n_elsewhere = self->shown->edits.len + self->shown->pins.len - n_here;
  g_autoptr (GString) text = g_string_new (NULL);

  if (n_here == 0)
    g_string_append (
        text,
        _ ("Whatever you move, change, add or delete on the canvas is listed here, and stays with its floor when the seed or the bands change."));
  else if (self->n_rows == MAX_ROWS)
    g_string_append_printf (text, _ ("The first of %u edits and pinned floors."), (guint) n_here);
  if (n_elsewhere > 0)
    {
      g_string_append (text, text->len > 0 ? " " : "");
      g_string_append_printf (text,
                              ngettext ("%u more is kept for the campaign’s other levels.",
                                        "%u more are kept for the campaign’s other levels.",
                                        n_elsewhere),
                              (guint) n_elsewhere);
    }
  gtk_label_set_label (self->summary, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), text->len > 0);
}

/* A row that is taken away hands the focus to the one in its place, or else to the canvas. */
static void
refocus (PlumbEditsPanel *self, int index)
{
  if (self->n_rows > 0)
    gtk_widget_grab_focus (
        GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, MIN (index, self->n_rows - 1))));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "edit.focus", NULL);
}

static void
update (PlumbEditsPanel *self)
{
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);

  if (scene->level == NULL || scene->marks.dragging || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const PlumbRecipe *recipe = plumb_level_get_recipe (scene->level);
  PlumbEditList *list = recipe->edits;
  PlumbAnchor start = plumb_recipe_anchor (recipe, 0);
  PlumbAnchor end = plumb_recipe_anchor (
      recipe, plumb_recipe_is_endless (recipe) ? PLUMB_ENDLESS : scene->extent.n_floors);
  PlumbAnchor beyond = { start.level + 1, 0 };

  if (list == self->shown && plumb_anchor_compare (end, self->shown_end) == 0)
    return;

  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  int focused_index
      = focused != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (focused)) : -1;

  g_clear_pointer (&self->shown, plumb_edit_list_unref);
  self->shown = plumb_edit_list_ref (list);
  self->shown_end = end;
  for (; self->n_rows > 0; self->n_rows--)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));

  /* A pin has no effect on the last floor. */
  size_t edits[] = { plumb_edit_list_find_edit (list, start), plumb_edit_list_find_edit (list, end),
                     plumb_edit_list_find_edit (list, beyond) };
  size_t pins[] = { plumb_edit_list_find_pin (list, start),
                    plumb_edit_list_find_pin (list, (PlumbAnchor){ end.level, end.floor - 1 }),
                    plumb_edit_list_find_pin (list, beyond) };

  add_edits (self, recipe, edits[1], edits[2], TRUE);
  add_pins (self, pins[1], pins[2], TRUE);
  add_pins (self, pins[0], pins[1], FALSE);
  add_edits (self, recipe, edits[0], edits[1], FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->n_rows > 0);
  show_summary (self, edits[2] - edits[0] + pins[2] - pins[0]);
  if (focused_index >= 0)
    refocus (self, focused_index);
}

static void
plumb_edits_panel_finalize (GObject *object)
{
  g_clear_pointer (&PLUMB_EDITS_PANEL (object)->shown, plumb_edit_list_unref);
  G_OBJECT_CLASS (plumb_edits_panel_parent_class)->finalize (object);
}

static void
plumb_edits_panel_class_init (PlumbEditsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_edits_panel_finalize;
  plumb_set_template (klass, "plumb-edits-panel");
  plumb_bind_child (klass, PlumbEditsPanel, summary);
  plumb_bind_child (klass, PlumbEditsPanel, list);
  plumb_bind_callback (klass, on_activated);
}

static void
plumb_edits_panel_init (PlumbEditsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_edits_panel_bind (PlumbEditsPanel *self, PlumbEditor *editor, PlumbStage *stage)
{
  self->editor = editor;
  self->stage = stage;
  plumb_connect (stage, "changed", update, self);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}
