/* The control that suits a property's type. It emits "entered" with checked text, and "refused"
 * with the cause. */
#pragma once

#include "plumb-studio.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_VALUE_EDITOR (plumb_value_editor_get_type ())
G_DECLARE_FINAL_TYPE (PlumbValueEditor, plumb_value_editor, PLUMB, VALUE_EDITOR, GtkBox)

/* `text` is NULL for values that differ. Only a choice needs `choices`. */
void plumb_value_editor_show (PlumbValueEditor *self,
                              const char *label,
                              PlumbValueType type,
                              const PlumbStringVector *choices,
                              const char *text);
