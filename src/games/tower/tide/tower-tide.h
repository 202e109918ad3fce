/* The exact solver of living levels, for the tower and for floors. */
#pragma once

#include "tower/tower-rules.h"

/* As a model's `solve`. Where passing pays, it lists no edges, and leaves `coins` to the caller. */
void tower_tide_solve (PlumbReader *reader,
                       const PlumbRequest *request,
                       const PlumbJob *job,
                       PlumbSolution *solution,
                       PlumbWitness *witness);
