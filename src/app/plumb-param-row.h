/* One parameter as a slider with a number entry, or as a list of choices. It emits "changed"
 * with each value that the user gives it, and "finished" at the end of a gesture. */
#pragma once

#include "plumb-units.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PARAM_ROW (plumb_param_row_get_type ())
G_DECLARE_FINAL_TYPE (PlumbParamRow, plumb_param_row, PLUMB, PARAM_ROW, GtkBox)

/* `label` names it among all rows, where the parameter's own does so only in its group. */
PlumbParamRow *plumb_param_row_new (const PlumbParam *param, const char *label);

/* Shows a level's parameter in these units, and lets it be typed in any. The slider keeps the range
 * per second that it has at the usual rate. */
void plumb_param_row_set_units (PlumbParamRow *self, const PlumbUnits *units, int usual_rate);

/* It emits nothing. */
void plumb_param_row_set_value (PlumbParamRow *self, int64_t value);

/* A tooltip: its name, a translated unit unless that is empty, and its help. */
char *plumb_param_describe (const PlumbParam *param, const char *unit);
