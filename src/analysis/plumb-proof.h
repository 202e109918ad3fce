/* Everything that is known of one level: each model's solution, and every problem. */
#pragma once

#include "plumb-glib.h"

typedef struct
{
  PlumbLevel *level;
  /* In the order of the game's models. All NULL if play cannot start. */
  PlumbSolution *solutions[PLUMB_MAX_MODELS];
  /* The first model's breaks and tight hops and what inspection found, in order of place. */
  PlumbProblems problems;
  /* Of the objects that the first model passed. */
  PlumbIndex n_reached;
} PlumbProof;

/* NULL if cancelled. It is immutable, and threads may share it. For an endless level, the proof's
 * own level is the stretch down to the horizon. */
PlumbProof *plumb_proof_new (PlumbLevel *level, const PlumbJob *job);

/* Sooner, for one that is not drawn or updated: the verdicts, routes and problems alone. */
PlumbProof *plumb_proof_new_without_graph (PlumbLevel *level, const PlumbJob *job);

/* The same proof as plumb_proof_new () gives, but sooner where the level begins as `earlier`'s
 * does. `earlier` may be NULL or of any level; it is only read, and only during the call. */
PlumbProof *plumb_proof_update (const PlumbProof *earlier, PlumbLevel *level, const PlumbJob *job);

PlumbProof *plumb_proof_ref (PlumbProof *proof);
void plumb_proof_unref (PlumbProof *proof);

/* Less than a proof: one question to the level's first model, from its start, whatever the
 * request's is. NULL if play cannot start, or if cancelled. */
PlumbSolution *plumb_level_solve (PlumbLevel *level, PlumbRequest request, const PlumbJob *job);

void plumb_problems_append (PlumbProblems *problems, const PlumbProblems *more);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbProof, plumb_proof_unref)
