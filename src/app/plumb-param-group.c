#include "plumb-param-group.h"

#include "plumb-ui.h"

struct _PlumbParamGroup
{
  GtkBox parent_instance;

  GtkExpander *expander;
  GtkLabel *title;
  GtkLabel *count;
  GtkBox *rows;
};

static guint toggled_signal;

G_DEFINE_FINAL_TYPE (PlumbParamGroup, plumb_param_group, GTK_TYPE_BOX)

static void
on_toggled (PlumbParamGroup *self)
{
  g_signal_emit (self, toggled_signal, 0);
}

static void
plumb_param_group_class_init (PlumbParamGroupClass *klass)
{
  plumb_set_template (klass, "plumb-param-group");
  plumb_bind_child (klass, PlumbParamGroup, expander);
  plumb_bind_child (klass, PlumbParamGroup, title);
  plumb_bind_child (klass, PlumbParamGroup, count);
  plumb_bind_child (klass, PlumbParamGroup, rows);
  plumb_bind_callback (klass, on_toggled);
  toggled_signal = plumb_signal_new (klass, "toggled", G_TYPE_NONE);
}

static void
plumb_param_group_init (PlumbParamGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlumbParamGroup *
plumb_param_group_new (const char *title, gboolean open)
{
  PlumbParamGroup *self = g_object_new (PLUMB_TYPE_PARAM_GROUP, NULL);

  gtk_label_set_text (self->title, title);
  plumb_set_accessible_label (self->expander, title);
  gtk_expander_set_expanded (self->expander, open);
  return self;
}

gboolean
plumb_param_group_wants_rows (PlumbParamGroup *self)
{
  return gtk_expander_get_expanded (self->expander)
         && gtk_widget_get_first_child (GTK_WIDGET (self->rows)) == NULL;
}

void
plumb_param_group_append (PlumbParamGroup *self, GtkWidget *row)
{
  gtk_box_append (self->rows, row);
}

void
plumb_param_group_set_count (PlumbParamGroup *self, guint count)
{
  /* Translators: how many settings in a folded group differ from the usual. */
  g_autofree char *text = g_strdup_printf (ngettext ("%u set", "%u set", count), count);

  gtk_label_set_text (self->count, count > 0 ? text : "");
}
