/* A list model of numbered slots, for a long table whose cells look their data up by number. New
 * data then need no new widgets, which is what makes a GtkColumnView slow to refill. */
#pragma once

#include <gio/gio.h>

#define PLUMB_TYPE_ROW_SLOTS (plumb_row_slots_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRowSlots, plumb_row_slots, PLUMB, ROW_SLOTS, GObject)

/* Slots go at once. The first few hundred, for which a view makes widgets, come over some frames.
 */
void plumb_row_slots_set_count (PlumbRowSlots *self, guint count);

guint plumb_row_slot_get_number (gpointer item);
