/* The level's skins, own kinds and properties. Each change is made at once, as an undo step. */
#pragma once

#include "plumb-editor.h"

#include <adwaita.h>

#define PLUMB_TYPE_STUDIO_DIALOG (plumb_studio_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbStudioDialog, plumb_studio_dialog, PLUMB, STUDIO_DIALOG, AdwWindow)

void plumb_studio_dialog_present (GtkWindow *parent, PlumbEditor *editor);
