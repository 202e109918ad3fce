/* The tower as shapes. */
#include "tower-look.h"
#include "plumb-shorthand.h"

#define COIN_SIZE PX (9)
#define COIN_PITCH PX (7)
#define TOOTH PX (16)

static void
draw_coin (PlumbPen *pen, int64_t x, int64_t y)
{
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_COIN_RIM, x, y, COIN_SIZE,
                                     COIN_SIZE, 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_COIN, x + PX (1), y + PX (1),
                                     COIN_SIZE - PX (2), COIN_SIZE - PX (2), 0 });
}

/* A few coins lie in a row; more become one coin and a figure. */
static void
draw_coins (const PlumbObject *platform, PlumbPen *pen)
{
  int64_t coins = platform->props[TOWER_PROP_COINS];
  int64_t centre
      = platform->x + platform->width / 2 + (platform->kind >= TOWER_CLOCK ? PX (12) : 0);
  int64_t y = platform->y - COIN_SIZE - (platform->kind == TOWER_SPIKED ? PX (7) : PX (2));

  if (coins > 3)
    {
      draw_coin (pen, centre - COIN_SIZE - PX (1), y);
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_TEXT, centre + PX (1), y,
                                         0, COIN_SIZE, coins });
      return;
    }
  for (int64_t i = 0; i < coins; i++)
    draw_coin (pen, centre - COIN_SIZE / 2 + (2 * i - coins + 1) * COIN_PITCH / 2, y);
}

void
tower_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  PlumbObject platform = *object;
  PlumbShape slab
      = { PLUMB_SHAPE_BOX, PLUMB_PAINT_SOLID,         platform.x, platform.y, platform.width,
          platform.height, pen->detailed ? PX (3) : 0 };

  if (!tower_looks_plain (platform.kind))
    {
      if (tower_draw_special (reader->rules, &platform, pen) && pen->detailed)
        draw_coins (&platform, pen);
      tower_draw_roles (reader->rules, &platform, pen);
      return;
    }

  tower_draw_roles (reader->rules, &platform, pen);
  if (tower_is_goal (reader, platform.id, plumb_to_motion (platform.y)))
    slab.paint = PLUMB_PAINT_GOAL;
  else if (plumb_id_is_secondary (platform.id))
    slab.paint = PLUMB_PAINT_SOLID_SIDE;

  bool is_skinned = plumb_pen_wear (pen, &platform, 0);

  /* A skin says nothing of where the level ends, so the finish is marked on it. */
  if (is_skinned)
    slab = (PlumbShape){ PLUMB_SHAPE_BOX, slab.paint, slab.x, slab.y - PX (1),
                         slab.width,      PX (3),     PX (1) };
  if (!is_skinned || slab.paint == PLUMB_PAINT_GOAL)
    plumb_pen_draw (pen, slab);
  if (!pen->detailed)
    return;

  /* Only the top edge carries the player. */
  if (!is_skinned && platform.width > PX (6))
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SHINE, platform.x + PX (3),
                                       platform.y + PX (1), platform.width - PX (6), PX (2), 0 });
  tower_draw_held_item (reader->rules, &platform, pen);
  draw_coins (&platform, pen);
}

static void
draw_ceiling (const TowerRules *rules, int64_t tips, PlumbPaint paint, PlumbPen *pen)
{
  int64_t width = tower_width (rules);
  int64_t base = tips - TOOTH;

  if (base > pen->visible.min)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_HAZARD_BODY, 0,
                                       pen->visible.min, width, base - pen->visible.min, 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, paint, 0, base - PX (5), width, PX (6), 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_DOWN, paint, 0, base, width, TOOTH, TOOTH });
}

PlumbShape
tower_hitbox (PlumbReader *reader, const PlumbState *state)
{
  const TowerRules *rules = reader->rules;
  int64_t width = plumb_to_geometry (
      2 * (rules->physics.wrap > 0 ? rules->physics.half_player : rules->walls.min));
  int64_t height = plumb_to_geometry (rules->player_height);

  return (PlumbShape){ .x = plumb_to_geometry (state->fields[TOWER_X]) - width / 2,
                       .y = plumb_to_geometry (state->fields[TOWER_Y]) - height,
                       .width = width,
                       .height = height };
}

static PlumbShape
drawn_box (PlumbReader *reader, const PlumbState *state)
{
  PlumbShape box = tower_hitbox (reader, state);
  PlumbIndex footing = tower_footing (reader, state);

  if (footing != PLUMB_NO_INDEX)
    box.x += tower_glide (reader->rules, plumb_reader_at (reader, footing),
                          tower_life_in (reader->rules, state)[TOWER_PHASE]);
  return box;
}

static void
draw_player (const TowerRules *rules, const PlumbState *state, PlumbShape box, PlumbPen *pen)
{
  static const int gazes[] = { [TOWER_JUMPING] = 0, [TOWER_STANDING] = 1, [TOWER_FALLING] = 2 };
  int64_t width = box.width;
  int64_t height = box.height;
  int64_t x = box.x + width / 2;
  int64_t top = box.y;
  int64_t eye = plumb_min (width, height) / 3;
  int64_t gaze = eye * gazes[state->fields[TOWER_MOVEMENT]] / 4;

  if (plumb_pen_wear_box (pen, box, state->outcome == PLUMB_DEAD ? PLUMB_FLIP_Y : 0))
    return;
  plumb_pen_draw (
      pen, (PlumbShape){ PLUMB_SHAPE_BOX,
                         state->outcome == PLUMB_DEAD ? PLUMB_PAINT_HAZARD : PLUMB_PAINT_PLAYER,
                         x - width / 2, top, width, height, eye });

  for (int64_t side = -1; pen->detailed && side <= 1; side += 2)
    {
      int64_t left = x + side * eye * 3 / 5 - eye / 2;

      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_EYE, left,
                                         top + height / 5, eye, eye, 0 });
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_PUPIL, left + eye / 4,
                                         top + height / 5 + gaze, eye / 2, eye / 2, 0 });
    }
}

void
tower_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  const TowerRules *rules = reader->rules;
  PlumbShape box = drawn_box (reader, state);
  bool stopped = tower_life_in (rules, state)[TOWER_CLOCK_LEFT] > 0;
  int64_t wrap = plumb_to_geometry (rules->physics.wrap);

  if (pen->in_play)
    tower_draw_fog (reader, state, pen);
  draw_ceiling (rules, plumb_to_geometry (state->fields[TOWER_CEILING]),
                stopped ? PLUMB_PAINT_CLOTH : PLUMB_PAINT_HAZARD, pen);
  if (rules->life.kinds != 0 && pen->detailed)
    tower_draw_status (rules, state, box, pen);
  draw_player (rules, state, box, pen);
  tower_draw_feet (rules, state, box, pen);

  /* At the seam, it shows on both sides. */
  if (wrap > 0 && (box.x < 0 || box.x + box.width > wrap))
    {
      box.x += box.x < 0 ? wrap : -wrap;
      draw_player (rules, state, box, pen);
      tower_draw_feet (rules, state, box, pen);
    }
}
