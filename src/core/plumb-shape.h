/* How a game describes its look without knowing what draws it. */
#pragma once

#include "plumb-table.h"

typedef enum
{
  PLUMB_SHAPE_BOX,
  PLUMB_SHAPE_ELLIPSE,
  /* A row of triangles, each as wide as `size`. */
  PLUMB_SHAPE_TEETH_DOWN,
  /* `size` itself, as text that starts in the middle of the box's left edge. */
  PLUMB_SHAPE_NUMBER,
} PlumbShapeType;

/* Roles, not colours: a theme picks those. */
typedef enum
{
  PLUMB_PAINT_SOLID,
  PLUMB_PAINT_SOLID_SIDE,
  PLUMB_PAINT_SHINE,
  PLUMB_PAINT_COIN,
  PLUMB_PAINT_COIN_RIM,
  PLUMB_PAINT_HAZARD,
  PLUMB_PAINT_HAZARD_BODY,
  PLUMB_PAINT_GOAL,
  PLUMB_PAINT_PLAYER,
  PLUMB_PAINT_EYE,
  PLUMB_PAINT_PUPIL,
  PLUMB_PAINT_TEXT,
  PLUMB_N_PAINTS
} PlumbPaint;

/* In hundredths of a pixel. */
typedef struct
{
  PlumbShapeType type;
  PlumbPaint paint;
  int64_t x;
  int64_t y;
  int64_t width;
  int64_t height;
  /* A box's corner radius; other types say what it means to them. */
  int64_t size;
} PlumbShape;

typedef struct PlumbPen PlumbPen;

struct PlumbPen
{
  void (*draw) (PlumbPen *pen, const PlumbShape *shape);
  /* The part of the axis that is in view. */
  PlumbRange visible;
  /* False when zoomed out too far for ornament. */
  bool detailed;
};

static inline void
plumb_pen_draw (PlumbPen *pen, PlumbShape shape)
{
  pen->draw (pen, &shape);
}
