/* Fits a document's physics to another engine's traces, and shows how well before it is applied. */
#pragma once

#include "plumb-document.h"

#include <adwaita.h>

#define PLUMB_TYPE_CALIBRATE_DIALOG (plumb_calibrate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCalibrateDialog,
                      plumb_calibrate_dialog,
                      PLUMB,
                      CALIBRATE_DIALOG,
                      AdwWindow)

void plumb_calibrate_dialog_present (GtkWindow *parent, PlumbDocument *document);

/* Calibrates again, on that file too. */
void plumb_calibrate_dialog_add_trace (PlumbCalibrateDialog *self, const char *path);
