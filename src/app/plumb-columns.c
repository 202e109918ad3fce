#include "plumb-columns.h"

#include "plumb-ui.h"

enum
{
  CELL_IS_FILE = 1 << 0,
  CELL_TO_THE_RIGHT = 1 << 1,
};

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  guint flags = GPOINTER_TO_UINT (data);
  GtkInscription *label = GTK_INSCRIPTION (gtk_inscription_new (NULL));

  gtk_inscription_set_xalign (label, flags & CELL_TO_THE_RIGHT ? 1 : 0);
  gtk_inscription_set_text_overflow (label, flags & CELL_IS_FILE
                                                ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE
                                                : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_list_item_set_child (item, GTK_WIDGET (label));
}

GtkColumnViewColumn *
plumb_columns_add (GtkColumnView *view, const PlumbColumn *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) added = gtk_column_view_column_new (column->title, factory);
  g_autoptr (GtkSorter) sorter
      = GTK_SORTER (gtk_custom_sorter_new (column->compare, column->data, NULL));
  guint flags
      = (column->is_file ? CELL_IS_FILE : 0) | (column->to_the_right ? CELL_TO_THE_RIGHT : 0);

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), GUINT_TO_POINTER (flags));
  g_signal_connect (factory, "bind", G_CALLBACK (column->bind), column->data);
  g_object_set (added, "sorter", sorter, "fixed-width", column->width, "resizable", TRUE, "expand",
                column->expands, NULL);
  gtk_column_view_append_column (view, added);
  return added;
}

static gboolean
on_key (GtkColumnView *view, guint key, guint code, GdkModifierType modifiers)
{
  g_autoptr (GtkColumnViewColumn) column
      = key >= GDK_KEY_1 && key <= GDK_KEY_9 && !(modifiers & GDK_ALT_MASK)
            ? g_list_model_get_item (gtk_column_view_get_columns (view), key - GDK_KEY_1)
            : NULL;

  if (column == NULL)
    return GDK_EVENT_PROPAGATE;

  /* Without this, GTK 4.8 leaves the arrow on the column before. */
  gtk_column_view_sort_by_column (view, NULL, GTK_SORT_ASCENDING);
  gtk_column_view_sort_by_column (
      view, column, modifiers & GDK_CONTROL_MASK ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  return GDK_EVENT_STOP;
}

static gboolean
on_tab (GtkWidget *list, guint key, guint code, GdkModifierType modifiers)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus",
                         modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus (list, TRUE);
  return GDK_EVENT_STOP;
}

void
plumb_list_leave_on_tab (gpointer list)
{
  plumb_connect (plumb_add_controller (list, gtk_event_controller_key_new ()), "key-pressed",
                 on_tab, list);
}

void
plumb_columns_take_keys (GtkColumnView *view)
{
  plumb_list_leave_on_tab (view);
  plumb_connect (plumb_add_controller (view, gtk_event_controller_key_new ()), "key-pressed",
                 on_key, view);
}

void
plumb_columns_sort (GtkColumnView *view, GtkSortListModel *model)
{
  gtk_sort_list_model_set_sorter (model, gtk_column_view_get_sorter (view));
  plumb_columns_take_keys (view);
}

void
plumb_columns_return_to_top (GtkColumnView *view)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (gtk_column_view_get_model (view))) > 0)
    gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (view)),
                                "list.scroll-to-item", "u", 0);
}
