/* What a search from a start to a target adds to the picture of a level. */
#pragma once

#include "plumb-painter.h"

/* Any member may be 0. All are borrowed. */
typedef struct
{
  const PlumbPlace *start;
  const PlumbPlace *target;
  /* The place that a click would pick. */
  const PlumbPlace *hover;
  const PlumbExplored *explored;
  const PlumbRun *run;
  /* The frame of the run to show the player on, if above 0. */
  int64_t frame;
  /* The area and the run are of another level or aim. */
  gboolean is_stale;
} PlumbAimMarks;

void plumb_aim_marks_draw (const PlumbAimMarks *marks, PlumbReader *reader, PlumbPainter *painter);
