/* What the inspector draws of a run besides its player. */
#pragma once

#include "plumb-painter.h"

/* All zero shows the trail alone. The runs are borrowed, and may be NULL. */
typedef struct
{
  gboolean hides_trail;
  gboolean hitboxes;
  gboolean velocity;
  gboolean onion_skins;
  /* It is drawn only if it has more than one frame. */
  PlumbRange selection;
  /* The playhead, which may be past the run's end while a ghost plays on. */
  int64_t frame;
  /* The run that this one is compared with, and the first frame that differs, or −1. */
  const PlumbRun *ghost;
  int64_t difference;
  /* A run that leaves this one at a frame, and wins. */
  const PlumbRun *rescue;
  int64_t rescue_frame;
  /* The best route onward from the last landing, or if stale, from an earlier one. */
  const PlumbSolution *hint;
  gboolean hint_is_stale;
} PlumbRunMarks;

/* What lies under the player: trails, onion skins and ghosts. */
void plumb_run_marks_draw_under (const PlumbRunMarks *marks,
                                 const PlumbRun *run,
                                 PlumbReader *reader,
                                 const PlumbState *state,
                                 PlumbPainter *painter);

/* Hitboxes and velocity. `run` may be NULL. */
void plumb_run_marks_draw_over (const PlumbRunMarks *marks,
                                const PlumbRun *run,
                                PlumbReader *reader,
                                const PlumbState *state,
                                PlumbPainter *painter);

void plumb_run_marks_draw_hint (const PlumbRunMarks *marks, PlumbPainter *painter);
