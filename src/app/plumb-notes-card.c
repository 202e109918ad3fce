#include "plumb-notes-card.h"

#include "plumb-entry.h"
#include "plumb-list-keys.h"
#include "plumb-ui.h"

struct _PlumbNotesCard
{
  GtkBox parent_instance;

  PlumbEntry *note_entry;
  GtkListView *marker_list;
  GtkStringList *marker_texts;
  GtkTextBuffer *notes;

  PlumbInspection *inspection;
};

G_DEFINE_FINAL_TYPE (PlumbNotesCard, plumb_notes_card, GTK_TYPE_BOX)

static char *
dup_notes (PlumbNotesCard *self)
{
  char *text;

  g_object_get (self->notes, "text", &text, NULL);
  return text;
}

static void
on_notes_typed (PlumbNotesCard *self)
{
  g_autofree char *text = dup_notes (self);

  plumb_inspection_set_notes (self->inspection, text);
}

static void
on_note_entered (PlumbNotesCard *self, const char *text)
{
  plumb_inspection_set_marker (self->inspection, text);
}

static void
on_note_activated (PlumbNotesCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "run.focus", NULL);
}

static void
on_marker_activated (PlumbNotesCard *self, guint index)
{
  plumb_inspection_seek (self->inspection,
                         plumb_inspection_get_take (self->inspection)->markers.data[index].frame);
}

static void
on_moved (PlumbNotesCard *self)
{
  int index = plumb_inspection_get_marker (self->inspection);
  const char *note
      = index >= 0 ? plumb_inspection_get_take (self->inspection)->markers.data[index].note : NULL;

  plumb_entry_set_value (self->note_entry, note != NULL ? note : "");
}

static void
on_changed (PlumbNotesCard *self)
{
  const PlumbTake *take = plumb_inspection_get_take (self->inspection);
  const char *notes
      = take != NULL
            ? plumb_recording_get_script (plumb_inspection_get_recording (self->inspection))->notes
            : NULL;
  g_autofree char *shown = dup_notes (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (size_t i = 0; take != NULL && i < take->markers.len; i++)
    {
      const PlumbMarker *marker = &take->markers.data[i];
      g_autofree char *text
          = g_strjoin (" · ", plumb_number (marker->frame, 0).text, marker->note, NULL);

      g_strv_builder_add (builder, g_strdelimit (text, "\r\n", ' '));
    }

  g_auto (GStrv) texts = g_strv_builder_end (builder);

  plumb_string_list_set (self->marker_texts, texts);
  if (!g_str_equal (shown, notes != NULL ? notes : ""))
    gtk_text_buffer_set_text (self->notes, notes != NULL ? notes : "", -1);
  plumb_set_sensitive (self, take != NULL);
}

void
plumb_notes_card_ask_for_note (PlumbNotesCard *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->note_entry));
}

void
plumb_notes_card_bind (PlumbNotesCard *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  plumb_connect (inspection, "changed", on_changed, self);
  plumb_connect (inspection, "moved", on_moved, self);
}

static void
plumb_notes_card_class_init (PlumbNotesCardClass *klass)
{
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-notes-card");
  plumb_bind_child (klass, PlumbNotesCard, note_entry);
  plumb_bind_child (klass, PlumbNotesCard, marker_list);
  plumb_bind_child (klass, PlumbNotesCard, marker_texts);
  plumb_bind_child (klass, PlumbNotesCard, notes);
  plumb_bind_callback (klass, on_note_entered);
  plumb_bind_callback (klass, on_note_activated);
  plumb_bind_callback (klass, on_marker_activated);
  plumb_bind_callback (klass, on_notes_typed);
}

static void
plumb_notes_card_init (PlumbNotesCard *self)
{
  g_autoptr (GtkListItemFactory) factory = plumb_text_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->marker_list, factory);
  plumb_list_leave_on_tab (self->marker_list);
}
