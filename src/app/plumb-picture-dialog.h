/* Chooses the floors, overlays and scale of a picture of the level, with a preview. */
#pragma once

#include "plumb-scene.h"
#include "plumb-window.h"

#define PLUMB_TYPE_PICTURE_DIALOG (plumb_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbPictureDialog, plumb_picture_dialog, PLUMB, PICTURE_DIALOG, AdwWindow)

/* It starts from what the scene shows. */
void plumb_picture_dialog_present (PlumbWindow *parent, const PlumbScene *scene);
