/* Whether one jump can take the kid from a start to a target: any run-up, the flight with its air
 * jump, and a walk from where he first lands. He may not land anywhere else on the way, since that
 * would give him another v-align. */
#pragma once

#include "kid-rules.h"

typedef struct KidAttempts KidAttempts;

/* The level must outlive it. NULL if the two places are further apart than KID_ATTEMPT_SPAN. */
#define KID_ATTEMPT_SPAN 1000
KidAttempts *kid_attempts_new (PlumbLevel *level, const PlumbRequest *route, bool single_release);
void kid_attempts_free (KidAttempts *attempts);

/* The search stays within this many pixels of the box around the start and the target. */
#define KID_ATTEMPT_MARGIN 64

/* Threads may call it at once. It fills `inputs` if the verdict is complete. */
PlumbVerdict kid_attempt (const KidAttempts *attempts,
                          const PlumbState *start,
                          const PlumbJob *job,
                          PlumbInputs *inputs);
