/* A run along time: a ruler, its moments, a lane for each key, and plots of its state fields. */
#pragma once

#include "plumb-digest.h"
#include "plumb-painter.h"

/* The lanes' names take this much of the left. */
#define PLUMB_TIMELINE_GUTTER 96.0

typedef struct
{
  int64_t frame;
  const char *label;
  PlumbColour colour;
} PlumbTimelineFlag;

/* It borrows everything. All but `run` may be missing. */
typedef struct
{
  const PlumbRun *run;
  const PlumbDigest *digest;
  const PlumbTake *take;
  const PlumbRun *ghost;
  const PlumbDigest *ghost_digest;
  PlumbTimelineFlag flags[3];
  size_t n_flags;
  /* Bit n plots field n. */
  guint32 plotted;

  /* Frame n lies from n to n + 1. `first` is at the gutter's edge. */
  double first;
  double pixels_per_frame;
  PlumbPoint size;
} PlumbTimelineChart;

typedef enum
{
  PLUMB_LANE_RULER,
  PLUMB_LANE_MOMENTS,
  PLUMB_LANE_KEY,
  PLUMB_LANE_PLOT,
} PlumbTimelineLaneType;

typedef struct
{
  PlumbTimelineLaneType type;
  /* Of the key or the field. */
  unsigned index;
  double top;
  double height;
} PlumbTimelineLane;

static inline double
plumb_timeline_chart_locate (const PlumbTimelineChart *chart, double frame)
{
  return PLUMB_TIMELINE_GUTTER + (frame - chart->first) * chart->pixels_per_frame;
}

static inline double
plumb_timeline_chart_frame_at (const PlumbTimelineChart *chart, double x)
{
  return chart->first + (x - PLUMB_TIMELINE_GUTTER) / chart->pixels_per_frame;
}

PlumbTimelineLane plumb_timeline_chart_lane_at (const PlumbTimelineChart *chart, double y);
int plumb_timeline_chart_least_height (const PlumbTimelineChart *chart);

/* The first changes only with the run and the view, so it is worth keeping. */
void plumb_timeline_chart_draw (const PlumbTimelineChart *chart, PlumbPainter *painter);
void plumb_timeline_chart_draw_cursor (const PlumbTimelineChart *chart,
                                       int64_t frame,
                                       PlumbRange selection,
                                       PlumbPainter *painter);
