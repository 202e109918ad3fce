/* Somebody playing the engine for a while, and the log that a studio's build would write. */
#pragma once

#include "engine.h"

#include <glib.h>

/* All zero is a minute of play, in pixels, to four decimals. */
typedef struct
{
  guint32 seed;
  double seconds;
  bool never_jumps;
  /* Pixels to a unit of the log's. */
  double unit;
  bool y_up;
  /* Where the log's origin lies, in pixels. */
  double origin_x;
  double origin_y;
  /* In pixels: the step that positions are rounded to, and the deviation of noise on them. */
  double rounding;
  double noise;
  /* A row holds the keys of so many frames later. */
  int key_lead;
  /* Frames count on from life to life. */
  bool counts_on;
  /* The rows that a dead player goes on being logged for. */
  int dying_frames;
  bool logs_time;
} EngineLogging;

/* CSV with the columns frame, input, x and y. The player starts again after each death. */
char *engine_log (const EngineTuning *tuning, const GArray *ledges, const EngineLogging *logging);
