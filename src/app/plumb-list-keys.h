/* Keys for lists and tables. */
#pragma once

#include <gtk/gtk.h>

/* Headers take no focus, so a digit sorts by that column, and with Ctrl, the other way round. */
void plumb_list_sort_on_digits (GtkColumnView *view);

/* For a list or column view, in which GTK would have Tab visit every row. */
void plumb_list_leave_on_tab (gpointer list);
