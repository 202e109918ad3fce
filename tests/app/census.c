#include "census.h"

#include "driver.h"

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

static GHashTable *alive;

static void
forget (gpointer unused, GObject *object)
{
  g_hash_table_remove (alive, object);
}

static void
note (gpointer object)
{
  if (g_hash_table_add (alive, object))
    g_object_weak_ref (object, forget, NULL);
}

static void
note_widgets (gpointer widget, gpointer unused)
{
  /* The display keeps one of these for all windows. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
    return;

  /* GTK 4.8 loses a reference to an entry's placeholder when a drag on it is denied. */
  if (GTK_IS_LABEL (widget) && GTK_IS_TEXT (gtk_widget_get_parent (widget)))
    return;

  note (widget);
  if (PLUMB_IS_WINDOW (widget))
    note (PLUMB_WINDOW (widget)->document);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    note_widgets (child, NULL);
}

static void
print_if_topmost (gpointer object, gpointer same, gpointer unused)
{
  if (!GTK_IS_WIDGET (object) || gtk_widget_get_parent (object) == NULL)
    g_printerr ("left behind: %s, with %u references\n", G_OBJECT_TYPE_NAME (object),
                G_OBJECT (object)->ref_count);
}

void
census_take (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  if (alive == NULL)
    alive = g_hash_table_new (NULL, NULL);
  g_list_foreach (windows, note_widgets, NULL);
}

void
census_assert_empty (void)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  while (g_hash_table_size (alive) > 0 && g_get_monotonic_time () < deadline)
    driver_pump (20);
  g_hash_table_foreach (alive, print_if_topmost, NULL);
  g_assert_cmpuint (g_hash_table_size (alive), ==, 0);
}
