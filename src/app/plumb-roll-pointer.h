/* What the pointer does on any view of a run's frames: it scrubs, selects or paints, and its
 * other button, or the Menu key, opens the menu of edits. */
#pragma once

#include "plumb-inspection-edits.h"
#include "plumb-view.h"

#include <gtk/gtk.h>

typedef struct
{
  /* A drag from there does nothing. */
  gboolean is_outside;
  int64_t frame;
  /* A drag from there paints this key; with none, it scrubs or else selects. */
  PlumbInput key;
  gboolean scrubs;
} PlumbRollSpot;

typedef PlumbRollSpot (*PlumbRollLocateFunc) (gpointer owner, PlumbPoint point);

/* It also gives the widget a tooltip with the moments and the note of a frame. */
void plumb_roll_pointer_attach (GtkWidget *widget,
                                PlumbInspection *inspection,
                                PlumbRollLocateFunc locate,
                                gpointer owner);
