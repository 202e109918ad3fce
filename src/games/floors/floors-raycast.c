/* The raycast pilot. It casts rays at the floor in its way, and heads for the nearest one that
 * goes through. It looks no further down, and never jumps. */
#include "floors.h"

#include "tower/tower-physics.h"

#include <stdlib.h>

#define NO_AIM INT64_MIN
#define MOST_DRAWN_RAYS 200
/* Having met both walls, it has been everywhere. */
#define MOST_TURNS 2

/* Rays meet the floor at fixed places, so that a gap once seen does not flicker. */
typedef struct
{
  const PlumbState *state;
  int64_t top;
  bool is_ground;
  /* Ray n meets the floor n spacings from the left wall. */
  PlumbRange rays;
  int64_t aim;
} Sight;

/* For when it sees no gap, and paces the floor. */
typedef struct
{
  PlumbInput heading;
  int turns;
} Pacing;

static int64_t
ray_x (const FloorsRules *rules, int64_t ray)
{
  return rules->tower.walls.min + ray * rules->ray_spacing;
}

/* It wants to miss a floor, and to hit the ground. */
static bool
leads_on (PlumbReader *reader, const Sight *sight, int64_t x)
{
  PlumbState there = *sight->state;

  there.fields[TOWER_X] = x;
  return (tower_find_landing (reader, there.fields, sight->top - 1, sight->top) != NULL)
         == sight->is_ground;
}

static Sight
look (PlumbReader *reader, const PlumbState *state)
{
  const FloorsRules *rules = reader->rules;
  PlumbRange walls = rules->tower.walls;
  int64_t x = state->fields[TOWER_X];
  bool standing = state->fields[TOWER_MOVEMENT] == TOWER_STANDING;
  const PlumbObject *floor
      = plumb_reader_at (reader, tower_first_below (reader, state->fields[TOWER_Y] - standing));
  Sight sight = { .state = state, .rays = { 0, -1 }, .aim = NO_AIM };

  if (floor == NULL)
    return sight;

  sight.top = plumb_to_motion (floor->y);
  sight.is_ground = tower_is_bottom (reader, sight.top);
  sight.rays = (PlumbRange){
    plumb_ceil_div (plumb_max (x - rules->ray_range - walls.min, 0), rules->ray_spacing),
    plumb_floor_div (plumb_min (x + rules->ray_range, walls.max) - walls.min, rules->ray_spacing),
  };

  /* One more ray always points straight down. */
  if (leads_on (reader, &sight, x))
    sight.aim = x;
  for (int64_t ray = sight.rays.min; ray <= sight.rays.max; ray++)
    {
      int64_t at = ray_x (rules, ray);

      if ((sight.aim == NO_AIM || plumb_abs (at - x) < plumb_abs (sight.aim - x))
          && leads_on (reader, &sight, at))
        sight.aim = at;
    }
  return sight;
}

static void *
begin (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  Pacing *pacing = plumb_alloc (1, sizeof *pacing);

  pacing->heading = PLUMB_KEY_LEFT;
  return pacing;
}

static bool
act (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input)
{
  const TowerRules *rules = reader->rules;
  Pacing *pacing = memory;
  int64_t x = state->fields[TOWER_X];
  int64_t aim = look (reader, state).aim;

  if (state->fields[TOWER_MOVEMENT] != TOWER_STANDING)
    pacing->turns = 0;

  if (aim != NO_AIM)
    pacing->heading = aim < x ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT;
  else if (pacing->heading == PLUMB_KEY_LEFT ? x <= rules->walls.min : x >= rules->walls.max)
    {
      pacing->heading ^= PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT;
      pacing->turns++;
    }
  *input = aim == x ? 0 : pacing->heading;
  return pacing->turns < MOST_TURNS;
}

static void
draw_ray (const Sight *sight, PlumbShape ray, int64_t x, PlumbPen *pen)
{
  ray.width = plumb_to_geometry (x) - ray.x;
  ray.height = plumb_to_geometry (sight->top) - ray.y;
  plumb_pen_draw (pen, ray);
}

static void
draw (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  const FloorsRules *rules = reader->rules;
  const int64_t dot = PLUMB_PX (8);
  Sight sight = look (reader, state);
  int64_t stride = (sight.rays.max - sight.rays.min) / MOST_DRAWN_RAYS + 1;
  PlumbShape ray = {
    .type = PLUMB_SHAPE_LINE,
    .x = plumb_to_geometry (state->fields[TOWER_X]),
    .y = plumb_to_geometry (state->fields[TOWER_Y] - rules->tower.player_height * 2 / 3),
  };

  for (int64_t i = sight.rays.min; pen->detailed && i <= sight.rays.max; i += stride)
    {
      bool open = leads_on (reader, &sight, ray_x (rules, i));

      ray.paint = open ? PLUMB_PAINT_GUIDE : PLUMB_PAINT_GUIDE_FAINT;
      ray.size = open ? PLUMB_LINE_SOLID : PLUMB_LINE_DOTTED;
      draw_ray (&sight, ray, ray_x (rules, i), pen);
    }
  if (sight.aim == NO_AIM)
    return;

  ray.type = PLUMB_SHAPE_BOLD_LINE;
  ray.paint = PLUMB_PAINT_CHOSEN;
  ray.size = PLUMB_LINE_SOLID;
  draw_ray (&sight, ray, sight.aim, pen);
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_CHOSEN,
                                     plumb_to_geometry (sight.aim) - dot / 2,
                                     plumb_to_geometry (sight.top) - dot / 2, dot, dot, 0 });
}

const PlumbPilot floors_raycast_pilot
    = { "raycast", N_ ("Raycast"), begin, act, free, draw, N_ ("Raycast pilot"), NULL };
