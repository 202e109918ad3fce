/* The jumps of a run in the players' notation, and what else they read off a frame. */
#pragma once

#include "plumb-game.h"

/* The last `most` jumps that begin within some frames, as they stand on the last of those: such as
 * "23, 1+4+6". NULL if there is none; free () it. */
char *kid_notate (const PlumbRun *run, PlumbReader *reader, PlumbRange frames, size_t most);

void kid_list_facts (const PlumbRun *run,
                     PlumbReader *reader,
                     const PlumbState *state,
                     PlumbFactFunc add,
                     void *data);
