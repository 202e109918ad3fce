/* The kid's room as shapes. A pixel at (x, y) covers the square that starts there. */
#include "kid-bullets.h"
#include "kid-rules.h"
#include "plumb-shorthand.h"

#define MAX_PARTS 10
#define BORDER 8
#define DOT_KID_RING 14
#define BURST 44

/* In pixels of the kind's usual box. A list ends at a part without width. */
typedef struct
{
  PlumbShapeType type;
  PlumbPaint paint;
  int x;
  int y;
  int width;
  int height;
  int size;
} Part;

#define BOX(paint, x, y, width, height)                          \
  {                                                              \
    PLUMB_SHAPE_BOX, PLUMB_PAINT_##paint, x, y, width, height, 0 \
  }
#define ROUND(paint, x, y, width, height, radius)                     \
  {                                                                   \
    PLUMB_SHAPE_BOX, PLUMB_PAINT_##paint, x, y, width, height, radius \
  }
#define OVAL(paint, x, y, width, height)                             \
  {                                                                  \
    PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_##paint, x, y, width, height, 0 \
  }
#define POINT(paint, x, y, width, height, heading)                                          \
  {                                                                                         \
    PLUMB_SHAPE_TRIANGLE, PLUMB_PAINT_##paint, x, y, width, height, PLUMB_HEADING_##heading \
  }

#define BLOCK(n)                                                                             \
  {                                                                                          \
    BOX (SOLID, 0, 0, n, n), BOX (SHADE, 0, (n) -1, n, 1), BOX (SHADE, (n) -1, 0, 1, (n) -1) \
  }
#define VINE(x, stem)                                                  \
  {                                                                    \
    BOX (FOLIAGE_DARK, stem, 0, 3, 32), OVAL (FOLIAGE, x, 1, 9, 6),    \
        OVAL (FOLIAGE, (x) + 5, 9, 9, 6), OVAL (FOLIAGE, x, 17, 9, 6), \
        OVAL (FOLIAGE, (x) + 5, 25, 9, 6)                              \
  }
#define SAVE(sign, lamp)                                                       \
  {                                                                            \
    ROUND (METAL, 1, 1, 30, 30, 4), ROUND (EYE, 6, sign, 20, 8, 1),            \
        BOX (PUPIL, 9, (sign) + 3, 14, 2), OVAL (SHADE, 8, (lamp) -1, 16, 16), \
        OVAL (COIN, 9, lamp, 14, 14)                                           \
  }
#define DROP(x) OVAL (CLOTH, x, 14, 4, 4)

/* The first part is what shows from afar. */
static const Part looks[KID_N_KINDS][MAX_PARTS] = {
  [KID_BLOCK] = BLOCK (32),
  [KID_MINI_BLOCK] = BLOCK (16),
  [KID_SPIKE_UP] = { POINT (HAZARD, 0, 0, 32, 32, UP), POINT (SHINE, 8, 13, 16, 16, UP) },
  [KID_SPIKE_RIGHT] = { POINT (HAZARD, 0, 0, 32, 32, RIGHT), POINT (SHINE, 3, 8, 16, 16, RIGHT) },
  [KID_SPIKE_LEFT] = { POINT (HAZARD, 0, 0, 32, 32, LEFT), POINT (SHINE, 13, 8, 16, 16, LEFT) },
  [KID_SPIKE_DOWN] = { POINT (HAZARD, 0, 0, 32, 32, DOWN), POINT (SHINE, 8, 3, 16, 16, DOWN) },
  [KID_MINI_SPIKE_UP] = { POINT (HAZARD, 0, 0, 16, 16, UP), POINT (SHINE, 5, 8, 6, 6, UP) },
  [KID_MINI_SPIKE_RIGHT]
  = { POINT (HAZARD, 0, 0, 16, 16, RIGHT), POINT (SHINE, 2, 5, 6, 6, RIGHT) },
  [KID_MINI_SPIKE_LEFT] = { POINT (HAZARD, 0, 0, 16, 16, LEFT), POINT (SHINE, 8, 5, 6, 6, LEFT) },
  [KID_MINI_SPIKE_DOWN] = { POINT (HAZARD, 0, 0, 16, 16, DOWN), POINT (SHINE, 5, 2, 6, 6, DOWN) },
  [KID_APPLE]
  = { OVAL (HAZARD, 0, 3, 21, 21), OVAL (SHINE, 4, 7, 6, 6), OVAL (FOLIAGE, 13, 0, 7, 5) },
  [KID_SAVE] = SAVE (4, 14),
  [KID_SAVE_FLIPPED] = SAVE (20, 4),
  [KID_PLATFORM]
  = { ROUND (SOLID_SIDE, 0, 0, 32, 16, 2), BOX (SHINE, 1, 1, 30, 2), BOX (SHADE, 1, 10, 30, 1),
      OVAL (SHADE, 3, 5, 3, 3), OVAL (SHADE, 26, 5, 3, 3) },
  [KID_WATER1] = { BOX (WATER, 0, 0, 32, 32), DROP (14) },
  [KID_WATER2] = { BOX (WATER, 0, 0, 32, 32), DROP (11), DROP (17) },
  [KID_WATER3] = { BOX (WATER, 0, 0, 32, 32), DROP (8), DROP (14), DROP (20) },
  [KID_VINE_LEFT] = VINE (18, 29),
  [KID_VINE_RIGHT] = VINE (0, 0),
  [KID_KILLER_BLOCK] = { BOX (HAZARD, 0, 0, 32, 32),
                         BOX (SHADE, 2, 2, 28, 28),
                         { PLUMB_SHAPE_SAW, PLUMB_PAINT_HAZARD, 6, 6, 20, 20, 0 } },
  [KID_BULLET_BLOCKER]
  = { BOX (GUIDE_FAINT, 0, 0, 32, 32), OVAL (METAL, 9, 9, 14, 14), BOX (EYE, 11, 15, 10, 2) },
  [KID_START] = { ROUND (SAFE_AREA, 0, 0, 32, 32, 3), BOX (GOAL, 4, 4, 2, 28),
                  POINT (GOAL, 6, 4, 12, 10, RIGHT) },
  [KID_WARP] = { OVAL (MAGIC, 2, 2, 26, 27),
                 OVAL (SHINE, 5, 5, 20, 21),
                 OVAL (MAGIC, 8, 8, 14, 15),
                 { PLUMB_SHAPE_STAR, PLUMB_PAINT_EYE, 9, 9, 12, 12, 0 } },
  [KID_JUMP_REFRESHER] = { OVAL (GOAL, 0, 0, 13, 13), POINT (EYE, 3, 3, 7, 6, UP) },
  [KID_GRAVITY_UP] = { POINT (MAGIC, 2, 0, 28, 15, UP), BOX (MAGIC, 10, 14, 12, 18) },
  [KID_GRAVITY_DOWN] = { POINT (CLOTH, 2, 17, 28, 15, DOWN), BOX (CLOTH, 10, 0, 12, 18) },
  [KID_MINI_KILLER] = { BOX (HAZARD, 0, 0, 1, 1), OVAL (HAZARD_BODY, -4, -4, 9, 9) },
  [KID_UNKNOWN] = { ROUND (GUIDE_FAINT, 2, 2, 28, 28, 4) },
};

/* From the kid's own pixel, upright and facing right. */
static const Part figure[] = {
  POINT (HAZARD, -11, -3, 10, 9, UP),
  BOX (CLOTH, -4, -2, 9, 8),
  BOX (CLOTH, -4, 6, 3, 2),
  BOX (CLOTH, 2, 6, 3, 2),
  BOX (HAIR, -4, 8, 4, 1),
  BOX (HAIR, 2, 8, 4, 1),
  ROUND (SKIN, -4, -10, 10, 9, 2),
  ROUND (HAIR, -5, -12, 11, 4, 2),
  BOX (HAIR, -5, -9, 3, 5),
  BOX (HAZARD, -4, -2, 8, 1),
  BOX (PUPIL, 3, -7, 1, 3),
  BOX (METAL, 4, 0, 6, 2),
  BOX (SKIN, 2, 1, 3, 2),
};

PlumbRange
kid_room_length (const PlumbRecipe *recipe)
{
  return (PlumbRange){ 0, PX (recipe->settings[KID_HEIGHT]) };
}

PlumbRange
kid_breadth (const PlumbRecipe *recipe)
{
  return (PlumbRange){ 0, PX (recipe->settings[KID_WIDTH]) };
}

static PlumbShape
shape_of (const Part *part)
{
  return (PlumbShape){ part->type,
                       part->paint,
                       PX (part->x),
                       PX (part->y),
                       PX (part->width),
                       PX (part->height),
                       part->type == PLUMB_SHAPE_BOX ? PX (part->size) : part->size };
}

static void
draw_part (PlumbPen *pen, Part part)
{
  plumb_pen_draw (pen, shape_of (&part));
}

void
kid_draw_backdrop (PlumbReader *reader, PlumbPen *pen)
{
  const KidRoom *room = reader->rules;
  bool is_solid = plumb_level_get_recipe (reader->level)->settings[KID_BORDER];
  PlumbPaint paint = is_solid ? PLUMB_PAINT_SOLID : PLUMB_PAINT_HAZARD_BODY;
  const Part edges[] = {
    { PLUMB_SHAPE_BOX, paint, -BORDER, -BORDER, room->width + 2 * BORDER, BORDER, 0 },
    { PLUMB_SHAPE_BOX, paint, -BORDER, room->height, room->width + 2 * BORDER, BORDER, 0 },
    { PLUMB_SHAPE_BOX, paint, -BORDER, 0, BORDER, room->height, 0 },
    { PLUMB_SHAPE_BOX, paint, room->width, 0, BORDER, room->height, 0 },
  };

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (edges); i++)
    draw_part (pen, edges[i]);
}

/* A part keeps its distance from the box's nearer side, or from both if it spans the middle. */
static void
stretch (int64_t *start, int64_t *length, int64_t usual, int64_t actual)
{
  if (*length * 4 >= usual * 3)
    *length = plumb_max (*length + actual - usual, 0);
  else if (*start * 4 >= usual * 3)
    *start += actual - usual;
  else if (*start * 4 >= usual)
    *start += (actual - usual) / 2;
}

void
kid_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  const KidRoom *room = reader->rules;
  const PlumbKind *kind = &kid_game.kinds[object->kind];
  const Part *parts = looks[object->kind];
  bool is_sign = object->kind >= KID_APPLE && object->kind != KID_KILLER_BLOCK;

  if (plumb_pen_wear (pen, object, 0))
    return;
  for (size_t i = 0; parts[i].width > 0 && (i == 0 || pen->detailed || is_sign); i++)
    {
      PlumbShape shape = shape_of (&parts[i]);

      if (!room->has_mask[object->kind])
        {
          stretch (&shape.x, &shape.width, kind->width, object->width);
          stretch (&shape.y, &shape.height, kind->height, object->height);
        }
      shape.x += object->x;
      shape.y += object->y;
      plumb_pen_draw (pen, shape);
    }
  if (object->kind == KID_UNKNOWN && pen->detailed)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_TEXT, object->x + PX (8),
                                       object->y + PX (11), PX (16), PX (10),
                                       object->props[KID_PROP_TYPE] });
}

static void
draw_figure (const KidBody *kid, PlumbPen *pen)
{
  for (size_t i = 0; i < PLUMB_N_ELEMENTS (figure); i++)
    {
      Part part = figure[i];

      part.x = kid_round (kid->x) + (kid->facing > 0 ? part.x : 1 - part.x - part.width);
      part.y = kid_round (kid->y) + (kid->g > 0 ? part.y : 1 - part.y - part.height);
      if (part.type == PLUMB_SHAPE_TRIANGLE && kid->g < 0)
        part.size = PLUMB_HEADING_DOWN;
      draw_part (pen, part);
    }
}

/* A resting refresher is hollow, and a save that has just worked is lit. */
static void
draw_rests (const KidRoom *room, PlumbState state, PlumbPen *pen)
{
  KidRests saves = { &state.fields[KID_RESTING_SAVES], 1 };
  KidRests refreshers = { &state.fields[KID_RESTING_REFRESHERS], KID_REFRESHER_WORDS };

  for (size_t i = 0; (saves.words[0] != 0 || refreshers.words[0] != 0) && i < room->items.len; i++)
    {
      const KidItem *item = &room->items.data[i];
      int lamp = item->kind == KID_SAVE ? 14 : 4;

      if (item->touch == KID_TOUCH_SAVE && kid_rests_frames_left (saves, item->number) > 0)
        draw_part (pen, (Part) OVAL (GOAL, item->box.left + 9, item->box.top + lamp, 14, 14));
      if (item->touch == KID_TOUCH_REFRESHER
          && kid_rests_frames_left (refreshers, item->number) > 0)
        draw_part (pen, (Part) OVAL (METAL, item->box.left, item->box.top, 13, 13));
    }
}

void
kid_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  const KidRoom *room = reader->rules;
  KidBody kid = kid_body_from_state (state);
  int x = kid_round (kid.x);
  int y = kid_round (kid.y);

  draw_rests (room, *state, pen);
  for (size_t i = 0; i < KID_MAX_BULLETS; i++)
    if (state->fields[KID_BULLETS + i] != 0)
      {
        KidBullet bullet = kid_bullet_unpack (state->fields[KID_BULLETS + i]);

        draw_part (pen, (Part) OVAL (PLAYER, bullet.x - 1, bullet.y - 1, 4, 4));
      }

  if (state->outcome == PLUMB_DEAD)
    draw_part (pen, (Part){ PLUMB_SHAPE_SAW, PLUMB_PAINT_PLAYER, x - BURST / 2, y - BURST / 2,
                            BURST, BURST, 0 });
  if (plumb_pen_wear_box (pen, kid_hitbox (reader, state),
                          (kid.facing < 0 ? PLUMB_FLIP_X : 0) | (kid.g < 0 ? PLUMB_FLIP_Y : 0)))
    return;
  if (!room->dot_kid)
    {
      draw_figure (&kid, pen);
      return;
    }
  draw_part (pen, (Part) OVAL (WATER, x - DOT_KID_RING / 2, y + 8 - DOT_KID_RING / 2, DOT_KID_RING,
                               DOT_KID_RING));
  draw_part (pen, (Part) BOX (CLOTH, x - 1, y + 7, 2, 2));
}

PlumbShape
kid_hitbox (PlumbReader *reader, const PlumbState *state)
{
  KidBody kid = kid_body_from_state (state);
  KidBox box = kid_box (reader->rules, kid_round (kid.x), kid_round (kid.y), kid.g);

  return shape_of (
      &(Part) BOX (GUIDE, box.left, box.top, box.right - box.left + 1, box.bottom - box.top + 1));
}

static bool
is_filled (const KidMask masks[2], int column, int row)
{
  return column >= 0 && column < KID_MASK_SIDE && row >= 0 && row < KID_MASK_SIDE
         && (masks[0].rows[row] | masks[1].rows[row]) >> column & 1;
}

/* Whether a filled and an empty pixel meet at a place along a line of the pixel grid. */
static bool
is_edge (const KidMask masks[2], bool upright, int line, int place)
{
  return upright ? is_filled (masks, line - 1, place) != is_filled (masks, line, place)
                 : is_filled (masks, place, line - 1) != is_filled (masks, place, line);
}

static void
draw_line (PlumbPen *pen, int x, int y, int width, int height)
{
  draw_part (pen,
             (Part){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, x, y, width, height, PLUMB_LINE_SOLID });
}

static void
draw_mask_edges (const KidMask masks[2], KidBox box, bool upright, PlumbPen *pen)
{
  for (int line = 0; line <= KID_MASK_SIDE; line++)
    for (int place = 0; place < KID_MASK_SIDE; place++)
      {
        int first = place;

        while (is_edge (masks, upright, line, place))
          place++;
        if (place > first && upright)
          draw_line (pen, box.left + line, box.top + first, 0, place - first);
        else if (place > first)
          draw_line (pen, box.left + first, box.top + line, place - first, 0);
      }
}

void
kid_draw_object_hitbox (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  const KidRoom *room = reader->rules;
  KidBox box = kid_object_box (object);
  int width = box.right - box.left + 1;
  int height = box.bottom - box.top + 1;

  if (room->has_mask[object->kind])
    {
      draw_mask_edges (room->masks[object->kind], box, false, pen);
      draw_mask_edges (room->masks[object->kind], box, true, pen);
    }
  else if (object->kind != KID_START && object->kind != KID_UNKNOWN)
    for (int side = 0; side <= 1; side++)
      {
        draw_line (pen, box.left, box.top + side * height, width, 0);
        draw_line (pen, box.left + side * width, box.top, 0, height);
      }
}
