/* The exact model, which gives each level to the fastest solver that its rules allow. */
#include "tower/general/tower-general.h"
#include "tower/sweep/tower-exact.h"
#include "tower/tide/tower-tide.h"

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  const TowerRules *rules = reader->rules;
  PlumbRequest own = *request;

  if (!tower_suits_fast_solvers (rules))
    {
      tower_general_solve (reader, request, job, solution, witness);
      return;
    }

  /* A route that keeps the margin is not the one that the sweep would resume. */
  if (rules->margin.is_kept)
    own.earlier = NULL;
  if (rules->life.kinds != 0)
    tower_tide_solve (reader, &own, job, solution, witness);
  else
    tower_sweep_solve (reader, &own, job, solution, witness);

  if (rules->margin.is_kept && !request->in_haste && solution->verdict == PLUMB_COMPLETE
      && !witness->has_finish)
    tower_general_keep_margin (reader, request, job, solution, witness);
}

const PlumbModel tower_exact_model = { .name = "exact",
                                       .label = N_ ("Exact"),
                                       .playable = true,
                                       .has_graph = true,
                                       .resumes = true,
                                       .solve = solve };
