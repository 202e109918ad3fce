/* What a studio's own physics, and a named start and goals, add to the picture. */
#include "plumb-shorthand.h"
#include "tower-look.h"

#define POLE PX (20)
#define CHEQUER PX (4)
#define SOLE PX (3)

static void
draw_pole (int64_t x, const PlumbObject *platform, PlumbPen *pen)
{
  tower_draw_box (pen, PLUMB_PAINT_TEXT, x, platform->y - POLE, PX (3) / 2, POLE, 0);
}

/* A pennant at the left end for the start, and a chequered flag at the right for a goal. */
void
tower_draw_roles (const TowerRules *rules, const PlumbObject *platform, PlumbPen *pen)
{
  int64_t top = platform->y - POLE;

  if (rules->names_start && platform->id == rules->start)
    {
      plumb_pen_draw (pen,
                      (PlumbShape){ PLUMB_SHAPE_TRIANGLE, PLUMB_PAINT_PLAYER, platform->x + PX (4),
                                    top, 4 * CHEQUER, 3 * CHEQUER, PLUMB_HEADING_RIGHT });
      draw_pole (platform->x + PX (3), platform, pen);
    }
  if (!tower_is_named_goal (&rules->physics, platform->id))
    return;

  int64_t pole = platform->x + platform->width - PX (4);

  tower_draw_box (pen, PLUMB_PAINT_GOAL, pole - 4 * CHEQUER, top, 4 * CHEQUER, 3 * CHEQUER, 0);
  for (int64_t row = 0; pen->detailed && row < 3; row++)
    for (int64_t column = 1 + row % 2; column <= 4; column += 2)
      tower_draw_box (pen, PLUMB_PAINT_EYE, pole - column * CHEQUER, top + row * CHEQUER, CHEQUER,
                      CHEQUER, 0);
  draw_pole (pole, platform, pen);
}

void
tower_draw_feet (const TowerRules *rules, const PlumbState *state, PlumbShape box, PlumbPen *pen)
{
  const TowerPhysics *physics = &rules->physics;
  int64_t half = plumb_to_geometry (physics->half_feet);
  int64_t centre = box.x + box.width / 2;
  int64_t y = box.y + box.height;

  if (!pen->detailed)
    return;
  if (half > 0)
    tower_draw_box (pen, PLUMB_PAINT_TEXT, centre - half, y - SOLE, 2 * half, SOLE, SOLE / 2);
  if (physics->coyote_frames > 0 && state->fields[TOWER_COYOTE] > 0)
    {
      int64_t left = box.width * state->fields[TOWER_COYOTE] / physics->coyote_frames;

      tower_draw_box (pen, PLUMB_PAINT_GUIDE, centre - left / 2, y + PX (2), left, PX (2), PX (1));
    }
}
