/* A run as a table with a row for each frame: its number, its keys, its moments and its state. */
#pragma once

#include "plumb-frame-rows.h"
#include "plumb-painter.h"

#define PLUMB_SHEET_ROW_HEIGHT 20
#define PLUMB_SHEET_HEADER_HEIGHT 24

typedef struct
{
  const PlumbGame *game;
  PlumbInput keys;
  /* Bit n shows field n. */
  guint32 fields;
  /* Columns only ever widen, so that they stay put while the rows scroll. */
  double frame_width;
  double field_widths[PLUMB_MAX_FIELDS];
  /* How far the fields are scrolled sideways. */
  double shift;
} PlumbSheetColumns;

/* The rows in view, borrowed. */
typedef struct
{
  PlumbFrameRow *rows;
  int64_t first;
  size_t count;
  /* The last frame that there is, and the last that has a state. */
  int64_t last_frame;
  int64_t last_played;
  int64_t playhead;
  PlumbRange selection;
  const PlumbMarkers *markers;
} PlumbSheetRows;

/* The key whose column is at x, or 0. */
PlumbInput plumb_sheet_key_at (const PlumbSheetColumns *columns, double x);

/* The width of the columns that do not scroll, and of those that do. */
double plumb_sheet_measure_fixed (const PlumbSheetColumns *columns);
double plumb_sheet_measure_fields (const PlumbSheetColumns *columns);

/* Widens the columns where the rows need it. */
void plumb_sheet_fit (PlumbSheetColumns *columns, const PlumbSheetRows *rows);
void plumb_sheet_draw (const PlumbSheetColumns *columns,
                       const PlumbSheetRows *rows,
                       PlumbPainter *painter);
