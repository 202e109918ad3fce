/* What is worth seeing in a run, found from `step` and the state tables alone. */
#pragma once

#include "plumb-glib.h"

/* From the least notable to the most. */
typedef enum
{
  PLUMB_MOMENT_LANDING,
  PLUMB_MOMENT_COIN,
  PLUMB_MOMENT_ITEM,
  PLUMB_MOMENT_HURT,
  /* The player got away from where a few pixels would have meant death or a missed landing. */
  PLUMB_MOMENT_NEAR_MISS,
  PLUMB_MOMENT_BAND_CHANGE,
  PLUMB_MOMENT_WIN,
  PLUMB_MOMENT_DEATH,
  PLUMB_N_MOMENTS
} PlumbMoment;

/* Bit n is moment n. */
typedef unsigned PlumbMoments;

#define PLUMB_NEAR_MISS_PIXELS 4
/* A frame's moments depend on its own step and the two before it. */
#define PLUMB_SCANNER_MEMORY 3

extern const PlumbChoice plumb_moments[PLUMB_N_MOMENTS];

/* Walks a run. It borrows both the run and the reader. */
typedef struct
{
  PlumbPlayhead playhead;
  PlumbMoments moments;

  const PlumbRun *run;
  PlumbReader *reader;
  gboolean finds_near_misses;
  gboolean was_close;
  gboolean rested;
  size_t band;
  PlumbRange band_positions;
} PlumbScanner;

/* Near misses take four more steps a frame, so they can be left out. */
PlumbScanner plumb_scanner_at (const PlumbRun *run,
                               PlumbReader *reader,
                               int64_t frame,
                               gboolean finds_near_misses);

/* False at the run's end. */
gboolean plumb_scanner_advance (PlumbScanner *scanner);
