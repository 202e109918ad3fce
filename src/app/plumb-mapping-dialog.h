/* Builds a mapping for a studio's JSON or CSV file beside a live preview, saves it, and imports. */
#pragma once

#include "plumb-window.h"

#define PLUMB_TYPE_MAPPING_DIALOG (plumb_mapping_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbMappingDialog, plumb_mapping_dialog, PLUMB, MAPPING_DIALOG, AdwWindow)

/* The text is what plumb_mapping_find_text () gave. */
void plumb_mapping_dialog_present (PlumbWindow *parent, const char *path, GBytes *text);

/* The same, but it imports nothing, and emits "chosen" with the PlumbMapping. */
PlumbMappingDialog *plumb_mapping_dialog_ask (PlumbWindow *parent, const char *path, GBytes *text);
