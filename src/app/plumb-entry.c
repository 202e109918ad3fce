#include "plumb-entry.h"

#include "plumb-ui.h"

#include <langinfo.h>

struct _PlumbEntry
{
  GtkEntry parent_instance;

  char *value;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE (PlumbEntry, plumb_entry, GTK_TYPE_ENTRY)

static void
show_value (PlumbEntry *self)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self)), self->value))
    gtk_editable_set_text (GTK_EDITABLE (self), self->value);
}

static void
commit (PlumbEntry *self)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self)));

  if (!g_str_equal (typed, self->value))
    g_signal_emit (self, entered_signal, 0, g_strstrip (typed));
  show_value (self);
}

/* A visible entry waits for the X server as it clears its icons' tooltips. */
static void
plumb_entry_dispose (GObject *object)
{
  gtk_widget_set_visible (GTK_WIDGET (object), FALSE);
  G_OBJECT_CLASS (plumb_entry_parent_class)->dispose (object);
}

static void
plumb_entry_finalize (GObject *object)
{
  g_free (PLUMB_ENTRY (object)->value);
  G_OBJECT_CLASS (plumb_entry_parent_class)->finalize (object);
}

static void
plumb_entry_class_init (PlumbEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_entry_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_entry_finalize;
  entered_signal = plumb_signal_new (klass, "entered", G_TYPE_STRING);
}

static void
plumb_entry_init (PlumbEntry *self)
{
  self->value = g_strdup ("");
  gtk_editable_set_enable_undo (GTK_EDITABLE (self), FALSE);
  g_signal_connect (self, "activate", G_CALLBACK (commit), NULL);
  plumb_connect (plumb_add_controller (self, gtk_event_controller_focus_new ()), "leave", commit,
                 self);
}

void
plumb_entry_set_value (PlumbEntry *self, const char *text)
{
  if (g_str_equal (text, self->value))
    return;

  g_free (self->value);
  self->value = g_strdup (text);
  show_value (self);
}

void
plumb_entry_commit_focused (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *entry = focus != NULL ? gtk_widget_get_ancestor (focus, PLUMB_TYPE_ENTRY) : NULL;

  if (entry != NULL)
    commit (PLUMB_ENTRY (entry));
}

char *
plumb_with_decimal_points (const char *typed)
{
  char *text = g_strdup (typed);

  if (g_str_equal (nl_langinfo (RADIXCHAR), ","))
    for (char *comma = text; (comma = strchr (comma, ',')) != NULL; comma++)
      if (g_ascii_isdigit (comma[1]))
        *comma = '.';
  return text;
}
