#include "kid-solver.h"

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  solution->verdict = PLUMB_UNKNOWN;
}

const PlumbModel kid_search_model = { "exact", N_ ("Exact"), .playable = true, .solve = solve };

void
kid_draw_explored (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  if (solution->detail != NULL)
    plumb_explored_draw (solution->detail, pen);
}
