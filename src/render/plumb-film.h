/* Pictures of a range of a run's frames: the canvas's scene, a camera and a caption. */
#pragma once

#include "plumb-scene.h"

/* All is borrowed. */
typedef struct
{
  PlumbRun *run;
  const PlumbMarkers *markers;
  /* Who played it, or NULL. */
  const PlumbPilot *pilot;
  /* Within the run, and including both ends. */
  PlumbRange frames;
  gboolean dark;
} PlumbClip;

/* Where the camera may look, in one dimension. */
typedef struct
{
  PlumbRange level;
  PlumbRange path;
} PlumbFilmSide;

typedef struct
{
  PlumbClip clip;
  PlumbScene scene;
  PlumbView view;
  PlumbFilmSide along;
  PlumbFilmSide across;
  /* Of each picture; both are even, as video needs. */
  int width;
  int height;
} PlumbFilm;

/* A still is as long as the path; an animation follows the player. False if cancelled. */
gboolean
plumb_film_init (PlumbFilm *film, const PlumbClip *clip, gboolean is_still, const PlumbJob *job);

void plumb_film_draw_frame (const PlumbFilm *film, int64_t frame, cairo_t *cr, PangoContext *fonts);

/* The last frame, with the player's outline on some of those before it. */
void plumb_film_draw_still (const PlumbFilm *film, cairo_t *cr, PangoContext *fonts);
