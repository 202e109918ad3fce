/* Where a condition is typed, to find the frames that meet it. */
#pragma once

#include "plumb-inspection-edits.h"

#include <adwaita.h>

#define PLUMB_TYPE_FIND_BAR (plumb_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFindBar, plumb_find_bar, PLUMB, FIND_BAR, AdwBin)

void plumb_find_bar_bind (PlumbFindBar *self, PlumbInspection *inspection);
void plumb_find_bar_open (PlumbFindBar *self);

/* Opens instead, if there is no sound condition. */
void plumb_find_bar_find (PlumbFindBar *self, int direction);
