/* Some frames of a run, side by side with another's. */
#pragma once

#include "plumb-diff.h"
#include "plumb-moments.h"

typedef struct
{
  /* Nothing is given on a frame without a state. */
  PlumbSample sample;
  PlumbMoments moments;
  /* The run that it is compared with, and the mask of the fields that differ. */
  PlumbSample other;
  uint32_t differing;
} PlumbFrameRow;

/* All but `runs[0]` may be NULL. A logged run comes with its trace. */
typedef struct
{
  const PlumbRun *runs[2];
  const PlumbTrace *traces[2];
  /* They stand in for the first run's own, and may go on past its end. */
  const PlumbInputs *inputs;
  PlumbTolerance tolerance;
} PlumbFrameSource;

void plumb_frame_rows_read (const PlumbFrameSource *source,
                            int64_t first,
                            PlumbFrameRow *rows,
                            size_t count);
