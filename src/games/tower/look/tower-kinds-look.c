/* The kinds of platform and the items as shapes. Each differs in outline as well as in colour. */
#include "plumb-shorthand.h"
#include "tower-look.h"

#define ITEM PX (20)
#define SHARD PX (14)
#define COIL PX (8)
#define CHEVRON PX (15)
#define SPIKE PX (10)
/* A wider platform repeats no ornament more often. */
#define MOST_REPEATS 200

static int64_t
phase_of (const TowerRules *rules, const PlumbPen *pen)
{
  return pen->state != NULL ? tower_life_in (rules, pen->state)[TOWER_PHASE] : 0;
}

/* Above 0 if the player has landed below the platform's height, and 0 if at it. */
static int
compare_progress (const TowerRules *rules, const PlumbObject *platform, const PlumbPen *pen)
{
  return pen->in_play ? plumb_compare (tower_deepest_top (rules, pen->state->fields),
                                       plumb_to_motion (platform->y))
                      : -1;
}

static int64_t
count_repeats (const PlumbObject *platform, int64_t pitch)
{
  return plumb_clamp (platform->width / pitch, 1, MOST_REPEATS);
}

static void
draw_arrow (PlumbPen *pen, PlumbPaint paint, int64_t x, const PlumbObject *on, PlumbHeading heading)
{
  int64_t size = on->height / 2;

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TRIANGLE, paint, x - size / 2, on->y + size / 2,
                                     size, size, heading });
}

int64_t
tower_glide (const TowerRules *rules, const PlumbObject *platform, int64_t phase)
{
  if (platform->kind != TOWER_MOVING)
    return 0;

  int64_t motion = tower_motion_of (rules, platform);

  return plumb_to_geometry (motion * tower_swing (phase) * rules->move_speed / TOWER_QUARTER
                            - tower_shift (TOWER_MOVING, motion, phase) * rules->move_speed);
}

static void
draw_moving (const TowerRules *rules, PlumbObject *platform, PlumbPen *pen)
{
  int64_t phase = phase_of (rules, pen);
  int64_t travel
      = plumb_to_geometry (plumb_abs (tower_motion_of (rules, platform)) * rules->move_speed);
  int64_t middle = platform->y + platform->height / 2;

  tower_draw_box (pen, PLUMB_PAINT_METAL, platform->x - travel, middle - PX (1) / 2,
                  platform->width + 2 * travel, PX (1), 0);
  for (int end = 0; pen->detailed && end < 2; end++)
    tower_draw_disc (pen, PLUMB_PAINT_METAL,
                     platform->x - travel + end * (platform->width + 2 * travel) - PX (2),
                     middle - PX (2), PX (4));

  platform->x = plumb_to_geometry (tower_platform_at (rules, platform, phase).left)
                + tower_glide (rules, platform, phase);
  if (plumb_pen_wear (pen, platform, 0))
    return;
  tower_draw_box (pen, PLUMB_PAINT_CLOTH, platform->x, platform->y, platform->width,
                  platform->height, pen->detailed ? platform->height / 2 : 0);
  if (!pen->detailed || platform->width < 2 * platform->height)
    return;
  draw_arrow (pen, PLUMB_PAINT_EYE, platform->x + platform->height * 2 / 3, platform,
              PLUMB_HEADING_LEFT);
  draw_arrow (pen, PLUMB_PAINT_EYE, platform->x + platform->width - platform->height * 2 / 3,
              platform, PLUMB_HEADING_RIGHT);
}

/* Cracked blocks, which sag as they crumble and leave only a trace. Nothing lands above the last
 * platform, so one that the player has passed is gone too. */
static bool
draw_fragile (const TowerRules *rules, const PlumbObject *platform, PlumbPen *pen)
{
  int progress = compare_progress (rules, platform, pen);
  int64_t crumble = progress == 0 ? tower_life_in (rules, pen->state)[TOWER_CRUMBLE] : 0;
  int64_t count = pen->detailed ? count_repeats (platform, SHARD) : 1;
  int64_t pitch = platform->width / count;
  int64_t worn = PX (4) * crumble / rules->life.fragile_frames;

  if (progress > 0 || crumble > rules->life.fragile_frames)
    {
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_SOLID_SIDE, platform->x,
                                         platform->y, platform->width, 0, PLUMB_LINE_DOTTED });
      return false;
    }

  PlumbObject sagging = *platform;

  sagging.y += worn;
  if (plumb_pen_wear (pen, &sagging, 0))
    return true;

  for (int64_t i = 0; i < count; i++)
    {
      int64_t crack = plumb_min (PX (3) / 2 + worn, pitch / 2);
      int64_t x = platform->x + i * pitch + (i > 0 ? crack / 2 : 0);
      int64_t right = platform->x + (i + 1 < count ? (i + 1) * pitch - crack / 2 : platform->width);
      int64_t y = platform->y + worn * (i * 5 % 3);
      int64_t solid = platform->height * (i % 2 == 0 ? 4 : 3) / 6;

      tower_draw_box (pen, PLUMB_PAINT_SKIN, x, y, right - x, solid, 0);
      tower_draw_box (pen, PLUMB_PAINT_COIN_RIM, x, y, right - x, PX (2), 0);
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_DOWN, PLUMB_PAINT_SKIN, x,
                                         y + solid - PX (1) / 2, right - x, platform->height / 3,
                                         SHARD / 2 });
    }
  return true;
}

static void
draw_spring (const PlumbObject *platform, PlumbPen *pen)
{
  int64_t plate = platform->height / 4;
  int64_t count = count_repeats (platform, 3 * COIL);
  int64_t turn = (platform->height - plate) / 4;

  for (int64_t i = 0; pen->detailed && i < count; i++)
    for (int64_t k = 0; k < 4; k++)
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_TEXT,
                                         platform->x + platform->width * (2 * i + 1) / (2 * count)
                                             + (k % 2 == 0 ? -COIL : COIL) / 2,
                                         platform->y + plate + k * turn, k % 2 == 0 ? COIL : -COIL,
                                         turn, PLUMB_LINE_SOLID });
  tower_draw_box (pen, PLUMB_PAINT_FOLIAGE, platform->x, platform->y, platform->width,
                  pen->detailed ? plate + PX (1) : platform->height, PX (2));
  tower_draw_box (pen, PLUMB_PAINT_FOLIAGE_DARK, platform->x, platform->y + platform->height,
                  platform->width, plate, PX (1));
}

static void
draw_conveyor (const TowerRules *rules, const PlumbObject *platform, PlumbPen *pen)
{
  int64_t direction = tower_motion_of (rules, platform);
  int64_t height = platform->height;
  int64_t run = platform->width - 2 * height;
  int64_t moved = plumb_to_geometry (phase_of (rules, pen) * rules->move_speed / 2) % CHEVRON;

  tower_draw_box (pen, PLUMB_PAINT_MAGIC, platform->x, platform->y, platform->width, height,
                  pen->detailed ? height / 2 : 0);
  if (!pen->detailed || run < 0)
    return;

  for (int end = 0; end < 2; end++)
    {
      int64_t x = platform->x + end * (platform->width - height);

      tower_draw_disc (pen, PLUMB_PAINT_EYE, x + height / 6, platform->y + height / 6,
                       height * 2 / 3);
      tower_draw_disc (pen, PLUMB_PAINT_PUPIL, x + height * 3 / 8, platform->y + height * 3 / 8,
                       height / 4);
    }
  for (int64_t at = moved + PX (3); at + PX (3) <= plumb_min (run, MOST_REPEATS * CHEVRON);
       at += CHEVRON)
    draw_arrow (pen, PLUMB_PAINT_EYE, platform->x + height + (direction > 0 ? at : run - at),
                platform, direction > 0 ? PLUMB_HEADING_RIGHT : PLUMB_HEADING_LEFT);
}

static void
draw_spiked (const PlumbObject *platform, PlumbPen *pen)
{
  int64_t base = platform->y + platform->height / 3;

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_UP, PLUMB_PAINT_HAZARD, platform->x,
                                     platform->y - PX (5), platform->width,
                                     base - platform->y + PX (5), SPIKE });
  tower_draw_box (pen, PLUMB_PAINT_METAL, platform->x, base, platform->width,
                  platform->y + platform->height - base, PX (1));
}

bool
tower_draw_special (const TowerRules *rules, PlumbObject *platform, PlumbPen *pen)
{
  if (platform->kind == TOWER_FRAGILE)
    return draw_fragile (rules, platform, pen);

  if (platform->kind == TOWER_MOVING)
    draw_moving (rules, platform, pen);
  else if (plumb_pen_wear (pen, platform,
                           platform->kind == TOWER_CONVEYOR && tower_motion_of (rules, platform) < 0
                               ? PLUMB_FLIP_X
                               : 0))
    return true;
  else if (platform->kind == TOWER_SPRING)
    draw_spring (platform, pen);
  else if (platform->kind == TOWER_CONVEYOR)
    draw_conveyor (rules, platform, pen);
  else
    draw_spiked (platform, pen);
  return true;
}

static void
draw_clock (int64_t x, int64_t y, int64_t size, PlumbPen *pen)
{
  int64_t unit = size / 10;

  tower_draw_disc (pen, PLUMB_PAINT_CLOTH, x, y - unit / 2, 4 * unit);
  tower_draw_disc (pen, PLUMB_PAINT_CLOTH, x + 6 * unit, y - unit / 2, 4 * unit);
  tower_draw_disc (pen, PLUMB_PAINT_CLOTH, x, y, size);
  tower_draw_disc (pen, PLUMB_PAINT_EYE, x + unit, y + unit, 8 * unit);
  tower_draw_box (pen, PLUMB_PAINT_PUPIL, x + unit * 9 / 2, y + 2 * unit, unit, unit * 7 / 2, 0);
  tower_draw_box (pen, PLUMB_PAINT_PUPIL, x + unit * 9 / 2, y + unit * 9 / 2, 3 * unit, unit, 0);
}

static void
draw_eye (int64_t x, int64_t y, int64_t size, PlumbPen *pen)
{
  int64_t unit = size / 10;

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_MAGIC, x - unit, y + unit,
                                     12 * unit, 8 * unit, 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_EYE, x, y + 2 * unit, size,
                                     6 * unit, 0 });
  tower_draw_disc (pen, PLUMB_PAINT_MAGIC, x + 2 * unit, y + 2 * unit, 6 * unit);
  tower_draw_disc (pen, PLUMB_PAINT_PUPIL, x + unit * 7 / 2, y + unit * 7 / 2, 3 * unit);
}

void
tower_draw_item (int kind, int64_t x, int64_t y, int64_t size, PlumbPen *pen)
{
  (kind == TOWER_CLOCK ? draw_clock : draw_eye) (x, y, size, pen);
}

void
tower_draw_held_item (const TowerRules *rules, const PlumbObject *platform, PlumbPen *pen)
{
  if (platform->kind >= TOWER_CLOCK && compare_progress (rules, platform, pen) < 0)
    tower_draw_item (platform->kind, platform->x + PX (2), platform->y - ITEM, ITEM, pen);
}
