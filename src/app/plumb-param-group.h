/* A heading that folds its rows away, and then says how many of them are set.
 * It emits "toggled" when it folds or opens. */
#pragma once

#include <gtk/gtk.h>

#define PLUMB_TYPE_PARAM_GROUP (plumb_param_group_get_type ())
G_DECLARE_FINAL_TYPE (PlumbParamGroup, plumb_param_group, PLUMB, PARAM_GROUP, GtkBox)

PlumbParamGroup *plumb_param_group_new (const char *title, gboolean open);

/* Rows are slow to make, so a folded group has none until it first opens. */
gboolean plumb_param_group_wants_rows (PlumbParamGroup *self);
void plumb_param_group_append (PlumbParamGroup *self, GtkWidget *row);

/* How many of its values differ from those of a file that leaves them out. */
void plumb_param_group_set_count (PlumbParamGroup *self, guint count);
