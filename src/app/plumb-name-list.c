#include "plumb-name-list.h"

#include "plumb-ui.h"

struct _PlumbNameList
{
  GtkBox parent_instance;

  GtkListBox *list;
  GtkButton *add_button;

  int count;
  gboolean showing;
};

static guint picked_signal;
static guint add_signal;

G_DEFINE_FINAL_TYPE (PlumbNameList, plumb_name_list, GTK_TYPE_BOX)

static GtkWidget *
new_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                (const char *[]){ "dim-label", "caption", NULL }, NULL));
  return box;
}

void
plumb_name_list_show (PlumbNameList *self, const GPtrArray *texts)
{
  int count = (int) texts->len / 2;
  int picked = MIN (MAX (plumb_name_list_get_picked (self), 0), count - 1);

  self->showing = TRUE;
  for (; self->count < count; self->count++)
    gtk_list_box_append (self->list, new_row ());
  while (self->count > count)
    gtk_list_box_remove (self->list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, --self->count)));

  for (guint i = 0; i + 1 < texts->len; i += 2)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i / 2);
      GtkWidget *box = gtk_list_box_row_get_child (row);

      plumb_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), texts->pdata[i]);
      plumb_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), texts->pdata[i + 1]);
      plumb_set_accessible_label (row, texts->pdata[i]);
      gtk_widget_set_name (GTK_WIDGET (row), texts->pdata[i]);
    }
  if (count > 0)
    plumb_name_list_pick (self, picked);
  self->showing = FALSE;
}

void
plumb_name_list_set_labels (PlumbNameList *self, const char *list, const char *button)
{
  plumb_set_accessible_label (self->list, list);
  gtk_button_set_label (self->add_button, button);
}

int
plumb_name_list_get_picked (PlumbNameList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row != NULL ? gtk_list_box_row_get_index (row) : self->count - 1;
}

void
plumb_name_list_pick (PlumbNameList *self, int index)
{
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
}

static void
on_selected (PlumbNameList *self, GtkListBoxRow *row)
{
  if (!self->showing && row != NULL)
    g_signal_emit (self, picked_signal, 0);
}

static void
on_add (PlumbNameList *self)
{
  g_signal_emit (self, add_signal, 0);
}

static void
plumb_name_list_class_init (PlumbNameListClass *klass)
{
  plumb_set_template (klass, "plumb-name-list");
  plumb_bind_child (klass, PlumbNameList, list);
  plumb_bind_child (klass, PlumbNameList, add_button);
  plumb_bind_callback (klass, on_selected);
  plumb_bind_callback (klass, on_add);
  picked_signal = plumb_signal_new (klass, "picked", G_TYPE_NONE);
  add_signal = plumb_signal_new (klass, "add", G_TYPE_NONE);
}

static void
plumb_name_list_init (PlumbNameList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
