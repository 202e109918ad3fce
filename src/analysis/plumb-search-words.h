/* What a solver with options found, in words. */
#pragma once

#include "plumb-glib.h"
#include "plumb-leeway.h"

/* A sentence on how sure the answer is, and why. */
char *plumb_words_certainty (const PlumbSolution *solution);

/* Such as "Jump down". */
char *plumb_words_input (const PlumbLeeway *input);
