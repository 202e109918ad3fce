/* The playhead of a run, with the bar that moves it. It emits "moved". */
#pragma once

#include "plumb-glib.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_TRANSPORT (plumb_transport_get_type ())
G_DECLARE_FINAL_TYPE (PlumbTransport, plumb_transport, PLUMB, TRANSPORT, GtkBox)

/* Pauses at frame 0. The run may be NULL. */
void plumb_transport_set_run (PlumbTransport *self, PlumbRun *run);

void plumb_transport_seek (PlumbTransport *self, int64_t frame);
const PlumbPlayhead *plumb_transport_get_playhead (PlumbTransport *self);

/* The frame before it, or at frame 0, the same. */
PlumbState plumb_transport_get_previous (PlumbTransport *self);

void plumb_transport_set_playing (PlumbTransport *self, gboolean playing);

/* Handles the transport's keys for a widget that has the focus. */
gboolean plumb_transport_handle_key (PlumbTransport *self, guint key, GdkModifierType modifiers);
