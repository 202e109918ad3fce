/* Exports a range of a run's frames as a replay, a table, a picture or an animation. */
#pragma once

#include "plumb-clip.h"
#include "plumb-window.h"

#define PLUMB_TYPE_CLIP_DIALOG (plumb_clip_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbClipDialog, plumb_clip_dialog, PLUMB, CLIP_DIALOG, AdwWindow)

/* It keeps its own hold on the run and the markers, and takes the theme from the window. The range
 * is a first suggestion, cut to the run, and `name` starts the file's. */
void plumb_clip_dialog_present (PlumbWindow *parent, const PlumbClip *clip, const char *name);
