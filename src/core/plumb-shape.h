/* How a game describes its look without knowing what draws it. */
#pragma once

#include "plumb-object.h"
#include "plumb-state.h"

typedef enum
{
  PLUMB_SHAPE_BOX,
  PLUMB_SHAPE_ELLIPSE,
  /* A row of triangles, each as wide as `size`. */
  PLUMB_SHAPE_TEETH_DOWN,
  PLUMB_SHAPE_TEETH_UP,
  /* One triangle that fills the box, pointing the way of `size`, a PlumbHeading. */
  PLUMB_SHAPE_TRIANGLE,
  /* Points in a circle, the first of them `size` degrees round from the top. */
  PLUMB_SHAPE_STAR,
  PLUMB_SHAPE_SAW,
  /* From (x, y) to (x + width, y + height); either size may be negative. `size` is a
   * PlumbLineStyle, and the thickness does not change with the zoom. */
  PLUMB_SHAPE_LINE,
  PLUMB_SHAPE_BOLD_LINE,
  /* `size` itself, as text that starts in the middle of the box's left edge. */
  PLUMB_SHAPE_NUMBER,
} PlumbShapeType;

typedef enum
{
  PLUMB_LINE_SOLID,
  PLUMB_LINE_DASHED,
  PLUMB_LINE_DOTTED,
} PlumbLineStyle;

typedef enum
{
  PLUMB_HEADING_UP,
  PLUMB_HEADING_RIGHT,
  PLUMB_HEADING_LEFT,
  PLUMB_HEADING_DOWN,
} PlumbHeading;

#define PLUMB_N_BAND_COLOURS 6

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
  PLUMB_PAINT_GROUND,
  PLUMB_PAINT_FOLIAGE,
  PLUMB_PAINT_FOLIAGE_DARK,
  PLUMB_PAINT_METAL,
  PLUMB_PAINT_SHADE,
  PLUMB_PAINT_WATER,
  PLUMB_PAINT_CLOTH,
  PLUMB_PAINT_SKIN,
  PLUMB_PAINT_HAIR,
  PLUMB_PAINT_MAGIC,
  /* Hides what the player cannot see. */
  PLUMB_PAINT_FOG,
  /* For overlays: a line, a faint line, the one that was chosen, and a see-through area. */
  PLUMB_PAINT_GUIDE,
  PLUMB_PAINT_GUIDE_FAINT,
  PLUMB_PAINT_CHOSEN,
  PLUMB_PAINT_SAFE_AREA,
  /* The first of the bands' own colours; see plumb_band_paint (). */
  PLUMB_PAINT_BAND,
  PLUMB_N_PAINTS = PLUMB_PAINT_BAND + PLUMB_N_BAND_COLOURS
} PlumbPaint;

static inline PlumbPaint
plumb_band_paint (size_t band)
{
  return (PlumbPaint) (PLUMB_PAINT_BAND + band % PLUMB_N_BAND_COLOURS);
}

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

typedef enum
{
  PLUMB_FLIP_X = 1 << 0,
  PLUMB_FLIP_Y = 1 << 1,
} PlumbFlips;

typedef struct PlumbPen PlumbPen;

struct PlumbPen
{
  void (*draw) (PlumbPen *pen, const PlumbShape *shape);
  /* The part of the axis that is in view. */
  PlumbRange visible;
  /* False when zoomed out too far for ornament. */
  bool detailed;
  /* About how much of the axis one pixel of the picture covers; finer shapes are wasted. */
  int64_t pixel;
  /* The moment that is shown, or NULL, and whether it is one of a run. */
  const PlumbState *state;
  bool in_play;
  /* If set, what is being drawn has a skin, which this puts over a box whose `size` is PlumbFlips.
   */
  void (*wear) (PlumbPen *pen, const PlumbShape *box);
};

static inline void
plumb_pen_draw (PlumbPen *pen, PlumbShape shape)
{
  pen->draw (pen, &shape);
}

/* With square corners. One without area is left out. */
static inline void
plumb_pen_draw_box (PlumbPen *pen,
                    PlumbPaint paint,
                    int64_t x,
                    int64_t y,
                    int64_t width,
                    int64_t height)
{
  if (width > 0 && height > 0)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, paint, x, y, width, height, 0 });
}

/* Each offers a body's box for its skin. If false, there is none, and the game draws the body. */
static inline bool
plumb_pen_wear_box (PlumbPen *pen, PlumbShape box, unsigned flips)
{
  box.size = flips;
  if (pen->wear != NULL)
    pen->wear (pen, &box);
  return pen->wear != NULL;
}

static inline bool
plumb_pen_wear (PlumbPen *pen, const PlumbObject *object, unsigned flips)
{
  return plumb_pen_wear_box (
      pen,
      (PlumbShape){
          .x = object->x, .y = object->y, .width = object->width, .height = object->height },
      flips);
}

/* A pause sign, 14 px across, round a centre. */
static inline void
plumb_pen_draw_pause (PlumbPen *pen, int64_t x, int64_t y)
{
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_GUIDE, x - PLUMB_PX (7),
                                     y - PLUMB_PX (7), PLUMB_PX (14), PLUMB_PX (14), 0 });
  for (int64_t left = x - PLUMB_PX (3); left < x + PLUMB_PX (3); left += PLUMB_PX (4))
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_EYE, left, y - PLUMB_PX (3),
                                       PLUMB_PX (2), PLUMB_PX (6), 0 });
}
