/* An entry for each value of the selected objects. Typing in one sets it in all that have it. */
#pragma once

#include "plumb-editor.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PROPERTIES (plumb_properties_get_type ())
G_DECLARE_FINAL_TYPE (PlumbProperties, plumb_properties, PLUMB, PROPERTIES, GtkGrid)

void plumb_properties_show (PlumbProperties *self,
                            PlumbEditor *editor,
                            const PlumbRecipe *recipe,
                            const PlumbObjectVector *objects);
