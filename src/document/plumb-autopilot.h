/* The best pilot, for live play: it plans on a worker thread, a leg ahead of the frames played. */
#pragma once

#include "plumb-glib.h"

typedef struct PlumbAutopilot PlumbAutopilot;

PlumbAutopilot *plumb_autopilot_new (PlumbLevel *level, const PlumbState *state);
void plumb_autopilot_free (PlumbAutopilot *self);

/* The next frame's keys. False while they are being planned; play must then wait. */
gboolean plumb_autopilot_next (PlumbAutopilot *self, PlumbInput *input);

/* It has played all that it found, and presses nothing from here on. */
gboolean plumb_autopilot_has_given_up (const PlumbAutopilot *self);
