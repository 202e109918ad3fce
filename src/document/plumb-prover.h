/* Keeps a document's level generated and proved on worker threads. It emits "changed" as each
 * result comes in; until then, the previous ones stand. */
#pragma once

#include "plumb-document.h"
#include "plumb-proof.h"

#define PLUMB_TYPE_PROVER (plumb_prover_get_type ())
G_DECLARE_FINAL_TYPE (PlumbProver, plumb_prover, PLUMB, PROVER, GObject)

/* A level that is generated to its end, so that any place in it is reached at once.
 * Of an endless level, it is a stretch. */
typedef struct
{
  PlumbLevel *level;
  PlumbExtent extent;
  /* The document's, when it had this level. */
  guint epoch;
} PlumbMeasured;

PlumbProver *plumb_prover_new (PlumbDocument *document);

/* Its level is NULL until the first is ready. */
const PlumbMeasured *plumb_prover_get_measured (PlumbProver *self);

/* It may be NULL, or a proof of an earlier level. */
PlumbProof *plumb_prover_get_proof (PlumbProver *self);

/* Whether the level, and its proof, are of the document as it is now. */
gboolean plumb_prover_is_measured (PlumbProver *self);
gboolean plumb_prover_is_current (PlumbProver *self);

/* From 0 to 1. */
double plumb_prover_get_progress (PlumbProver *self);

/* Moves the stretch of an endless level, unless that holds the floor with room to spare. */
void plumb_prover_look_at (PlumbProver *self, int64_t floor);

/* The selection is an id, so that it outlives edits. It is solved from afresh. */
void plumb_prover_select (PlumbProver *self, int64_t id);

/* In the measured level; PLUMB_NO_INDEX if it has no such object. */
PlumbIndex plumb_prover_get_selected (PlumbProver *self);

/* NULL while it is being solved, and if play cannot start there. */
const PlumbSolution *plumb_prover_get_onward (PlumbProver *self);
