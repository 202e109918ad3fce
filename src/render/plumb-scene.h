/* A level with everything that is drawn over it. Drawing costs what is in view. */
#pragma once

#include "plumb-edit-marks.h"
#include "plumb-phone.h"
#include "plumb-run-marks.h"

/* All but the level may be missing. */
typedef struct
{
  PlumbLevel *level;
  PlumbExtent extent;
  /* A proof of another level is stale, and is drawn dimmed. */
  PlumbProof *proof;
  /* Bit n shows the game's overlay n. */
  guint32 overlays;
  PlumbIndex selected;
  /* The solution that starts afresh on the selected object. */
  const PlumbSolution *onward;
  PlumbEditMarks marks;
  PlumbRun *run;
  /* Who played the run. */
  const PlumbPilot *pilot;
  PlumbRunMarks run_marks;
  PlumbState state;
  gboolean has_state;
  /* Its screen follows the player, or while editing, stays in the middle of the view. */
  const PlumbPhone *phone;
} PlumbScene;

/* The overlays that show the best route alone. */
guint32 plumb_scene_route_overlays (const PlumbGame *game);

void plumb_scene_draw (const PlumbScene *scene, PlumbPainter *painter);

/* The level and its problems alone, for a view of the whole of it. */
void plumb_scene_draw_overview (const PlumbScene *scene, PlumbPainter *painter);

/* Where a band starts along the axis. Past the last band or floor, where the level ends. */
int64_t plumb_scene_band_position (const PlumbScene *scene, PlumbReader *reader, size_t band);

typedef void (*PlumbBandFunc) (size_t band, double from, double to, gpointer data);

/* Visits the bands in view, with their ends in the picture. Where several share a pixel, one
 * stands for all. */
void plumb_scene_foreach_band (const PlumbScene *scene,
                               PlumbReader *reader,
                               const PlumbView *view,
                               PlumbBandFunc func,
                               gpointer data);
