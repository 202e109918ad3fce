/* Why a run was lost: the last frame from which it could still be won, and how. */
#pragma once

#include "plumb-glib.h"

typedef struct
{
  /* −1 if no way to win was found from any frame. */
  int64_t frame;
  /* The solver proved that the frame after it is lost; otherwise a budget ran out there. */
  gboolean certain;
  /* The run up to that frame, and from there the solver's. NULL if there is no such frame. */
  PlumbRun *run;
} PlumbRescue;

/* Lets the solver play on from one frame of a run that is not logged. NULL if cancelled. */
PlumbRescue *plumb_rescue_from (const PlumbRun *run, int64_t frame, const PlumbJob *job);

/* The same from the last frame that allows it. */
PlumbRescue *plumb_rescue_find (const PlumbRun *run, const PlumbJob *job);
void plumb_rescue_free (PlumbRescue *rescue);

/* A sentence or two on what plumb_rescue_find () found. */
char *plumb_rescue_describe (const PlumbRescue *rescue, const PlumbRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbRescue, plumb_rescue_free)
