/* The exact model where the fast solvers do not apply, and its safety margin everywhere. */
#pragma once

#include "tower/tower-rules.h"

/* As a model's `solve`. */
void tower_general_solve (PlumbReader *reader,
                          const PlumbRequest *request,
                          const PlumbJob *job,
                          PlumbSolution *solution,
                          PlumbWitness *witness);

/* Replaces the route that a fast solver has found to finish with one that keeps the margin. */
void tower_general_keep_margin (PlumbReader *reader,
                                const PlumbRequest *request,
                                const PlumbJob *job,
                                PlumbSolution *solution,
                                PlumbWitness *witness);
