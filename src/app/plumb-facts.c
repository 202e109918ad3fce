#include "plumb-facts.h"

#include "plumb-ui.h"

struct _PlumbFacts
{
  GtkGrid parent_instance;

  int n_rows;
};

G_DEFINE_FINAL_TYPE (PlumbFacts, plumb_facts, GTK_TYPE_GRID)

static void
plumb_facts_class_init (PlumbFactsClass *klass)
{
}

static void
plumb_facts_init (PlumbFacts *self)
{
  gtk_grid_set_column_spacing (GTK_GRID (self), 12);
  gtk_grid_set_row_spacing (GTK_GRID (self), 3);
}

void
plumb_facts_begin (PlumbFacts *self)
{
  self->n_rows = 0;
}

static GtkWidget *
set_cell (PlumbFacts *self, int column, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (self), column, self->n_rows);

  if (label == NULL)
    {
      /* A value asks for no width of its own, so that it never resizes its sidebar. */
      label = column == 0
                  ? g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL)
                  : g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "max-width-chars",
                                  1, "wrap", TRUE, "justify", GTK_JUSTIFY_RIGHT, NULL);
      gtk_widget_add_css_class (label, column == 0 ? "dim-label" : "numeric");
      gtk_grid_attach (GTK_GRID (self), label, column, self->n_rows, 1, 1);
    }
  plumb_set_text (GTK_LABEL (label), text);
  return label;
}

GtkWidget *
plumb_facts_add (PlumbFacts *self, const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *value = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  set_cell (self, 0, name);

  GtkWidget *label = set_cell (self, 1, value);

  self->n_rows++;
  return label;
}

void
plumb_facts_end (PlumbFacts *self)
{
  while (gtk_grid_get_child_at (GTK_GRID (self), 0, self->n_rows) != NULL)
    gtk_grid_remove_row (GTK_GRID (self), self->n_rows);
}
