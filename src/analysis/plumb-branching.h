/* How much choice a level leaves its player. */
#pragma once

#include "plumb-glib.h"

/* The mean number of ways on, given a solution that is complete. Where the model has a graph,
 * which the solution must hold, they are the edges from each object that has any. Otherwise they
 * are the different moves, at moments along the route, after which the next floors can be passed.
 */
double plumb_branching (PlumbReader *reader, const PlumbSolution *solution, const PlumbJob *job);
