#include "edit-driver.h"

PlumbEditor *
editor (Driver *driver)
{
  return plumb_design_page_get_editor (driver->window->design_page);
}

guint
n_selected (Driver *driver)
{
  return (guint) plumb_editor_get_selection (editor (driver))->len;
}

PlumbObject
object_with (Driver *driver, int64_t id)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (editor (driver));
  PlumbIndex index = plumb_reader_find (reader, id);

  return index != PLUMB_NO_INDEX ? *plumb_reader_at (reader, index) : (PlumbObject){ .id = -1 };
}

guint
count_at (Driver *driver, unsigned kind, int x, int y)
{
  const PlumbObjectVector *objects = &driver_recipe (driver)->placed->objects;
  guint found = 0;

  for (size_t i = 0; i < objects->len; i++)
    found += objects->data[i].kind == kind && (x < 0 || objects->data[i].x == PLUMB_PX (x))
             && objects->data[i].y == PLUMB_PX (y);
  return found;
}

gboolean
canvas_says (Driver *driver, const char *text)
{
  g_autofree char *name = gtk_test_accessible_check_property (
      driver_find (driver->window, "canvas"), GTK_ACCESSIBLE_PROPERTY_LABEL, "?");

  return name != NULL && strstr (name, text) != NULL;
}

static GtkWidget *
find_item (GtkWidget *widget, const char *label)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && GTK_IS_POPOVER (gtk_widget_get_native (widget))
      && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), label))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_item (child, label);
  return found;
}

void
choose_item (Driver *driver, const char *label)
{
  GtkWidget *window = GTK_WIDGET (driver->window);

  driver_wait_for (find_item (window, label) != NULL);
  driver_click (find_item (window, label));
  driver_wait_for (find_item (window, label) == NULL);
}
