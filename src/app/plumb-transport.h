/* The bar that plays an inspection's run, and moves its playhead. */
#pragma once

#include "plumb-inspection.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_TRANSPORT (plumb_transport_get_type ())
G_DECLARE_FINAL_TYPE (PlumbTransport, plumb_transport, PLUMB, TRANSPORT, GtkBox)

void plumb_transport_bind (PlumbTransport *self, PlumbInspection *inspection);

/* 1 plays, −1 plays backwards, and 0 pauses. Whatever else moves the playhead pauses too. */
void plumb_transport_play (PlumbTransport *self, int direction);
int plumb_transport_get_direction (PlumbTransport *self);

/* Over the selection, or else the whole run. */
void plumb_transport_set_looping (PlumbTransport *self, gboolean looping);
void plumb_transport_change_speed (PlumbTransport *self, int steps);
void plumb_transport_ask_for_frame (PlumbTransport *self);
