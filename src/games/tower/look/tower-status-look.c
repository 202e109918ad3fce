/* What a living level shows of a run: the limited view, health, running items and waits. */
#include "plumb-shorthand.h"
#include "tower-look.h"

#define HEART PX (8)
#define MOST_HEARTS 12
#define BADGE PX (14)
#define GAUGE PX (30)
/* Coins and items stand this far above the first hidden floor. */
#define FOG_MARGIN PX (21)

/* A shorter pause is not worth a mark. */
#define LEAST_WAIT 3

void
tower_draw_fog (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  const TowerRules *rules = reader->rules;
  int64_t limit = tower_view_limit (reader, state);

  if (limit == INT64_MAX || state->outcome != PLUMB_PLAYING)
    return;

  int64_t width = tower_width (rules);
  int64_t top = plumb_to_geometry (limit) - FOG_MARGIN;

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_UP, PLUMB_PAINT_FOG, 0, top - PX (3), width,
                                     PX (4), PX (24) });
  if (top < pen->visible.max)
    tower_draw_box (pen, PLUMB_PAINT_FOG, 0, top, width, pen->visible.max - top, 0);
}

static void
draw_heart (PlumbPen *pen, PlumbPaint paint, int64_t x, int64_t y)
{
  int64_t lobe = HEART / 2;

  tower_draw_disc (pen, paint, x, y, lobe + PX (1) / 4);
  tower_draw_disc (pen, paint, x + lobe - PX (1) / 4, y, lobe + PX (1) / 4);
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TRIANGLE, paint, x, y + lobe * 2 / 3, HEART,
                                     HEART * 5 / 8, PLUMB_HEADING_DOWN });
}

/* Too many hearts for a row become one and a figure. */
static void
draw_health (const TowerRules *rules, int64_t health, int64_t centre, int64_t y, PlumbPen *pen)
{
  int64_t most = rules->life.health;
  int64_t pitch = HEART + PX (1);
  int64_t room = tower_width (rules) - most * pitch;

  if (most > MOST_HEARTS)
    {
      draw_heart (pen, PLUMB_PAINT_HAZARD, centre - pitch - PX (1), y);
      plumb_pen_draw (
          pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_TEXT, centre, y, 0, HEART, health });
      return;
    }
  for (int64_t i = 0; i < most; i++)
    draw_heart (pen, i < health ? PLUMB_PAINT_HAZARD : PLUMB_PAINT_METAL,
                plumb_clamp (centre - most * pitch / 2, 0, room) + i * pitch, y);
}

/* Returns where the next one goes. */
static int64_t
draw_timer (int kind, int64_t left, int64_t whole, int64_t centre, int64_t y, PlumbPen *pen)
{
  int64_t x = centre - (BADGE + GAUGE) / 2;

  if (left == 0)
    return y;

  y -= BADGE + PX (2);
  tower_draw_item (kind, x - PX (3), y, BADGE, pen);
  tower_draw_box (pen, PLUMB_PAINT_METAL, x + BADGE, y + PX (5), GAUGE, PX (4), PX (2));
  tower_draw_box (pen, kind == TOWER_CLOCK ? PLUMB_PAINT_CLOTH : PLUMB_PAINT_MAGIC, x + BADGE,
                  y + PX (5), GAUGE * plumb_min (left, whole) / whole, PX (4), PX (2));
  return y;
}

void
tower_draw_status (const TowerRules *rules, const PlumbState *state, PlumbShape box, PlumbPen *pen)
{
  const int64_t *life = tower_life_in (rules, state);
  int64_t centre = box.x + box.width / 2;
  int64_t y = box.y - PX (2);

  if (rules->life.kinds & (1U << TOWER_SPIKED))
    {
      y -= HEART + PX (1);
      draw_health (rules, life[TOWER_HEALTH], centre, y, pen);
    }
  y = draw_timer (TOWER_CLOCK, life[TOWER_CLOCK_LEFT], rules->life.clock_frames + TOWER_PERIOD,
                  centre, y, pen);
  draw_timer (TOWER_XRAY, life[TOWER_XRAY_LEFT], rules->life.xray_frames, centre, y, pen);
}

/* A pause sign, and the frames. */
static void
draw_wait (const PlumbState *state, int64_t frames, PlumbPen *pen)
{
  int64_t x = plumb_to_geometry (state->fields[TOWER_X]);
  int64_t y = plumb_to_geometry (state->fields[TOWER_Y]) - PX (30);

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, x, y + PX (14), 0,
                                     PX (16), PLUMB_LINE_SOLID });
  plumb_pen_draw_pause (pen, x, y + PX (7));
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_GUIDE, x + PX (9), y + PX (2),
                                     0, PX (10), frames });
}

void
tower_draw_waits (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  const PlumbRun *run = solution->run;

  if (run == NULL || !pen->detailed || ((const TowerRules *) reader->rules)->life.kinds == 0)
    return;

  PlumbRange frames = plumb_run_frames_within (run, pen->visible);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, frames.min);
  PlumbState resting = playhead.state;
  int64_t waited = 0;

  while (playhead.state.frame < plumb_min (frames.max, frames.min + TOWER_MOST_DRAWN_FRAMES)
         && plumb_playhead_advance (&playhead, reader, &run->inputs))
    if (playhead.events & PLUMB_EVENT_TAKE_OFF)
      {
        if (waited >= LEAST_WAIT)
          draw_wait (&resting, waited, pen);
        waited = 0;
      }
    else if (playhead.input == 0 && playhead.events == 0
             && playhead.state.fields[TOWER_MOVEMENT] == TOWER_STANDING)
      {
        resting = playhead.state;
        waited++;
      }
}
