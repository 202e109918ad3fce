/* The selected objects' kind and their values for the studio's properties, to edit. */
#pragma once

#include "plumb-editor.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_VALUE_LIST (plumb_value_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbValueList, plumb_value_list, PLUMB, VALUE_LIST, GtkGrid)

void plumb_value_list_show (PlumbValueList *self,
                            PlumbEditor *editor,
                            const PlumbRecipe *recipe,
                            const PlumbObjectVector *objects);
