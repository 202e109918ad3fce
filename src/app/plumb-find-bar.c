#include "plumb-find-bar.h"

#include "plumb-entry.h"
#include "plumb-ui.h"
#include "plumb-words.h"

struct _PlumbFindBar
{
  AdwBin parent_instance;

  GtkEditable *find_entry;
  GtkLabel *hint_label;

  PlumbInspection *inspection;
};

G_DEFINE_FINAL_TYPE (PlumbFindBar, plumb_find_bar, ADW_TYPE_BIN)

static void
show_hint (PlumbFindBar *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->hint_label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint_label), text);
  plumb_set_css_class (self->hint_label, "error", is_error);
  plumb_set_css_class (self->hint_label, "dim-label", !is_error);
  plumb_set_css_class (self->find_entry, "error", is_error);
}

static void
on_changed (PlumbFindBar *self)
{
  PlumbReader *reader = plumb_inspection_get_reader (self->inspection);
  g_autofree char *names = reader != NULL ? plumb_query_list_names (reader->game) : g_strdup ("");
  g_autofree char *hint = g_strdup_printf (_ ("Join with “and” or “or”: %s"), names);

  show_hint (self, hint, FALSE);
}

void
plumb_find_bar_open (PlumbFindBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->find_entry));
  gtk_editable_select_region (self->find_entry, 0, -1);
}

void
plumb_find_bar_find (PlumbFindBar *self, int direction)
{
  g_autofree char *text = plumb_with_decimal_points (gtk_editable_get_text (self->find_entry));
  g_autoptr (GError) error = NULL;
  PlumbQuery *query
      = plumb_query_parse (plumb_inspection_get_reader (self->inspection)->game, text, &error);

  if (query != NULL)
    {
      plumb_inspection_find (self->inspection, query, direction);
      return;
    }

  g_autofree char *cause = plumb_words_capitalise (g_strdup (error->message));

  if (*text != '\0')
    show_hint (self, cause, TRUE);
  if (*text == '\0' || !gtk_widget_get_visible (GTK_WIDGET (self)))
    plumb_find_bar_open (self);
}

static void
on_activate (PlumbFindBar *self)
{
  plumb_find_bar_find (self, 1);
}

static void
on_stop (PlumbFindBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "run.focus", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
plumb_find_bar_bind (PlumbFindBar *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  plumb_connect (inspection, "replaced", on_changed, self);
}

static void
plumb_find_bar_class_init (PlumbFindBarClass *klass)
{
  plumb_set_template (klass, "plumb-find-bar");
  plumb_bind_child (klass, PlumbFindBar, find_entry);
  plumb_bind_child (klass, PlumbFindBar, hint_label);
  plumb_bind_callback (klass, on_activate);
  plumb_bind_callback (klass, on_changed);
  plumb_bind_callback (klass, on_stop);
}

static void
plumb_find_bar_init (PlumbFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
