/* The runs that nobody played: the best route, and one for each of the game's other pilots.
 * While active, it keeps them current on a worker thread, and emits "changed". */
#pragma once

#include "plumb-prover.h"
#include "plumb-recording.h"

#define PLUMB_TYPE_FLIGHTS (plumb_flights_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFlights, plumb_flights, PLUMB, FLIGHTS, GObject)

/* It borrows the prover. */
PlumbFlights *plumb_flights_new (PlumbProver *prover);
void plumb_flights_set_active (PlumbFlights *self, gboolean active);

/* Of PlumbRecording, in the order of the game's pilots. It is empty while they are out of date. */
GPtrArray *plumb_flights_get_recordings (PlumbFlights *self);
