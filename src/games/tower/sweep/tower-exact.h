/* The exact solver of plain towers. */
#pragma once

#include "tower/tower-rules.h"

/* As a model's `solve`. */
void tower_sweep_solve (PlumbReader *reader,
                        const PlumbRequest *request,
                        const PlumbJob *job,
                        PlumbSolution *solution,
                        PlumbWitness *witness);
