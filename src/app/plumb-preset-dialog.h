/* Asks for the name of a preset of one's own. Its "save" response is off while the name cannot
 * be used. */
#pragma once

#include "plumb-ui.h"

#define PLUMB_TYPE_PRESET_DIALOG (plumb_preset_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbPresetDialog,
                      plumb_preset_dialog,
                      PLUMB,
                      PRESET_DIALOG,
                      AdwMessageDialog)

PlumbPresetDialog *plumb_preset_dialog_new (GtkWindow *parent, const PlumbGame *game);
char *plumb_preset_dialog_dup_name (PlumbPresetDialog *self);
