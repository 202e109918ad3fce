/* Carries a tower over to the engine, and the engine's constants over to a tower. */
#pragma once

#include "engine.h"
#include "support.h"

/* Gives a tower the engine's rate and constants, typed per second as a designer would. */
void engine_tune_recipe (const EngineTuning *tuning, PlumbRecipe *recipe);

/* Of EngineLedge. */
GArray *engine_ledges_of (PlumbLevel *level);

/* Plays inputs from the start, with no key for a second after them, and returns the end. The
 * engine's `ledges` are gone by then. */
Engine engine_play (const EngineTuning *tuning, PlumbLevel *level, const PlumbInputs *inputs);
