/* Keeps the best route onward from a run's last landing solved, on a worker thread. It emits
 * "changed" when the hint is another. */
#pragma once

#include "plumb-glib.h"

#include <glib-object.h>

#define PLUMB_TYPE_HINTER (plumb_hinter_get_type ())
G_DECLARE_FINAL_TYPE (PlumbHinter, plumb_hinter, PLUMB, HINTER, GObject)

/* The level's game must have a descent. */
void plumb_hinter_follow (PlumbHinter *self, PlumbLevel *level, const PlumbState *landed);

/* The same for a frame of a run that is not logged. */
void plumb_hinter_follow_run (PlumbHinter *self,
                              const PlumbRun *run,
                              PlumbReader *reader,
                              int64_t frame);

void plumb_hinter_clear (PlumbHinter *self);

/* NULL if there is none. Until the next is solved, it is that of an earlier landing. */
const PlumbSolution *plumb_hinter_get_hint (PlumbHinter *self);
gboolean plumb_hinter_is_current (PlumbHinter *self);
