/* Where two runs, two traces, or one of each part ways. */
#pragma once

#include "plumb-trace.h"

/* One of the two is set, and borrowed. Tracks that are compared have the same fields. */
typedef struct
{
  PlumbRun *run;
  PlumbTrace *trace;
} PlumbTrack;

/* How far apart each field's values may be, in its own unit. All zero is exact. */
typedef struct
{
  double within[PLUMB_MAX_FIELDS];
} PlumbTolerance;

typedef struct
{
  /* The first frame that differs, or −1. */
  int64_t frame;
  /* Bit n is set if field n differs there. With none, the two end differently. */
  uint32_t fields;
  /* Both tracks on that frame. One that has ended gives nothing. */
  PlumbSample samples[2];
  /* The first frame, up to that one, to which different inputs lead, or −1. An input is no
   * difference by itself, since it may have no effect. */
  int64_t input_frame;
  /* How many frames were found the same, and the fields that both gave. */
  int64_t n_same;
  uint32_t compared;
} PlumbDiff;

#define PLUMB_ALL_FRAMES ((PlumbRange){ 0, PLUMB_MAX_FRAMES })

const PlumbTable *plumb_track_get_fields (PlumbTrack track);
PlumbRange plumb_track_get_frames (PlumbTrack track);

/* Nothing is given on a frame that the track lacks. */
PlumbSample plumb_track_get_sample (PlumbTrack track, int64_t frame);

/* The same distance for every measured field. Counts and choices stay exact. */
PlumbTolerance plumb_tolerance_uniform (const PlumbTable *fields, double within);

/* Reads texts such as "0.01", which is uniform, and "vy=0.5". An error gives the cause, and
 * changes nothing. */
gboolean plumb_tolerance_parse (PlumbTolerance *tolerance,
                                const PlumbTable *fields,
                                GStrv texts,
                                GError **error);

/* The mask of the fields that both give, and that differ. */
uint32_t plumb_samples_differ (const PlumbSample *a,
                               const PlumbSample *b,
                               const PlumbTable *fields,
                               const PlumbTolerance *tolerance);

/* Compares the frames of a range that both have. If those agree and one track ends inside the
 * range before the other, the first frame that it lacks differs. False if cancelled. */
gboolean plumb_diff (PlumbTrack a,
                     PlumbTrack b,
                     const PlumbTolerance *tolerance,
                     PlumbRange frames,
                     const PlumbJob *job,
                     PlumbDiff *diff);

/* Appends a few lines, with no line break after the last. */
void plumb_diff_describe (GString *report,
                          const PlumbDiff *diff,
                          const PlumbTrack tracks[2],
                          const char *const names[2],
                          const PlumbTolerance *tolerance);
