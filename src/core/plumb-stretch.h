/* Cutting a stretch out of a level, so that what needs an end has one. */
#pragma once

#include "plumb-problem.h"
#include "plumb-reader.h"

/* A stretch is held whole, so what people ask for is limited. */
#define PLUMB_MAX_STRETCH_FLOORS 1000000

/* Both take the objects as the reader shows them, and only the floors that exist. The first is for
 * proving: it is finished on or below its last floor, and also has those above that a jump can get
 * to. The second has those floors and no more. */
PlumbLevel *plumb_stretch_cut (PlumbReader *reader, PlumbRange floors);
PlumbLevel *plumb_stretch_cut_exactly (PlumbReader *reader, PlumbRange floors);

/* An endless level as far as its horizon, or a reference to any other. */
PlumbLevel *plumb_level_cut_to_horizon (PlumbLevel *level);

/* A reference to a whole level that plays as this one does: for a stretch, one that does not adapt.
 */
PlumbLevel *plumb_level_uncut (PlumbLevel *level);

/* The game's `inspect`, which in a stretch concerns its own floors only. */
void plumb_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);
