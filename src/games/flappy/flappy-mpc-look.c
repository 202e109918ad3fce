/* What the model-predictive pilot sees and weighs, as shapes. */
#include "flappy-mpc.h"
#include "plumb-shorthand.h"

/* Paths are drawn in pieces of a few frames, and only for every few candidates. */
#define PIECE_FRAMES 3
#define PATH_EVERY 4
#define LONGEST_PATH 240

#define BAR_PITCH PX (7)
#define CHART_HEIGHT PX (64)
#define CHART_PADDING PX (8)
#define FIGURE PX (9)
#define FIGURE_EVERY 5

typedef struct
{
  FlappyMpc mpc;
  FlappyCandidate candidates[FLAPPY_MPC_MAX_HORIZON + 1];
  size_t count;
  size_t best;
  PlumbPen *pen;
} Plan;

typedef int64_t (*Prediction) (const FlappyMpc *, const FlappyCandidate *, int64_t frame);

static int64_t
predict_fall (const FlappyMpc *mpc, const FlappyCandidate *candidate, int64_t frame)
{
  return flappy_mpc_fall (mpc, frame);
}

/* `line` gives the type, the paint and the style. The path stops where it leaves the sky. */
static void
draw_path (const Plan *plan,
           Prediction predict,
           const FlappyCandidate *candidate,
           PlumbRange frames,
           PlumbShape line)
{
  const FlappyMpc *mpc = &plan->mpc;
  int64_t last = plumb_min (frames.max, frames.min + LONGEST_PATH);

  for (int64_t frame = frames.min; frame < last; frame += PIECE_FRAMES)
    {
      int64_t next = plumb_min (frame + PIECE_FRAMES, last);
      int64_t y = predict (mpc, candidate, frame);

      if (!plumb_range_holds (mpc->rules->sky, y))
        return;
      line.x = plumb_to_geometry (flappy_mpc_x (mpc, frame));
      line.y = plumb_to_geometry (y);
      line.width = plumb_to_geometry (flappy_mpc_x (mpc, next)) - line.x;
      line.height = plumb_to_geometry (predict (mpc, candidate, next)) - line.y;
      plumb_pen_draw (plan->pen, line);
    }
}

static PlumbShape
line_of (PlumbShapeType type, PlumbPaint paint, PlumbLineStyle style)
{
  return (PlumbShape){ .type = type, .paint = paint, .size = style };
}

static void
draw_dot (const Plan *plan, const FlappyCandidate *candidate, PlumbPaint paint, int64_t size)
{
  int64_t x = plumb_to_geometry (flappy_mpc_x (&plan->mpc, candidate->delay));

  plumb_pen_draw (plan->pen,
                  (PlumbShape){ PLUMB_SHAPE_ELLIPSE, paint, x - size / 2,
                                plumb_to_geometry (candidate->height) - size / 2, size, size, 0 });
}

static PlumbPaint
paint_of (const Plan *plan, size_t index)
{
  if (index == plan->best)
    return PLUMB_PAINT_CHOSEN;
  return flappy_mpc_is_safe (&plan->mpc, &plan->candidates[index]) ? PLUMB_PAINT_GOAL
                                                                   : PLUMB_PAINT_HAZARD;
}

static void
draw_paths (const Plan *plan)
{
  const FlappyMpc *mpc = &plan->mpc;
  const FlappyCandidate *best = &plan->candidates[plan->best];
  int64_t hop = 2 * mpc->rise_frames + PIECE_FRAMES;

  for (size_t i = 0; plan->pen->detailed && i < plan->count; i += PATH_EVERY)
    {
      const FlappyCandidate *candidate = &plan->candidates[i];

      draw_path (
          plan, flappy_mpc_glide, candidate,
          (PlumbRange){ candidate->delay, candidate->delay + hop },
          line_of (PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE_FAINT,
                   flappy_mpc_is_safe (mpc, candidate) ? PLUMB_LINE_SOLID : PLUMB_LINE_DOTTED));
    }
  draw_path (plan, predict_fall, NULL, (PlumbRange){ 0, plan->candidates[plan->count - 1].delay },
             line_of (PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, PLUMB_LINE_SOLID));
  draw_path (plan, flappy_mpc_climb, best, (PlumbRange){ best->delay, best->delay + hop },
             line_of (PLUMB_SHAPE_LINE, PLUMB_PAINT_CHOSEN, PLUMB_LINE_DASHED));
  draw_path (plan, predict_fall, NULL, (PlumbRange){ 0, best->delay },
             line_of (PLUMB_SHAPE_BOLD_LINE, PLUMB_PAINT_CHOSEN, PLUMB_LINE_SOLID));
  draw_path (plan, flappy_mpc_glide, best, (PlumbRange){ best->delay, best->delay + hop },
             line_of (PLUMB_SHAPE_BOLD_LINE, PLUMB_PAINT_CHOSEN, PLUMB_LINE_SOLID));

  for (size_t i = 0; i < plan->count; i++)
    draw_dot (plan, &plan->candidates[i], paint_of (plan, i),
              flappy_mpc_is_safe (mpc, &plan->candidates[i]) ? PX (5) : PX (3));
  draw_dot (plan, best, PLUMB_PAINT_CHOSEN, PX (9));
}

static void
draw_figure (PlumbPen *pen, PlumbPaint paint, int64_t x, int64_t y, int64_t figure)
{
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, paint, x, y, 0, FIGURE, figure });
}

/* A bar for each candidate, with costs above and delays below, clear of the paths. */
static void
draw_costs (const Plan *plan)
{
  const FlappyMpc *mpc = &plan->mpc;
  PlumbPen *pen = plan->pen;
  PlumbRange costs = { INT64_MAX, INT64_MIN };
  int64_t height = CHART_HEIGHT + 2 * FIGURE + 3 * CHART_PADDING;
  int64_t left = plumb_to_geometry (mpc->fields[FLAPPY_X]);
  bool bird_is_low = mpc->fields[FLAPPY_Y] > flappy_range_middle (mpc->rules->sky);
  int64_t top = bird_is_low ? CHART_PADDING : plumb_to_geometry (mpc->rules->sky.max) - height;
  int64_t base = top + height - CHART_PADDING - FIGURE - PX (3);

  for (size_t i = 0; i < plan->count; i++)
    costs = (PlumbRange){ plumb_min (costs.min, plan->candidates[i].cost),
                          plumb_max (costs.max, plan->candidates[i].cost) };

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_PUPIL, left - CHART_PADDING, top,
                                     (int64_t) (plan->count + FIGURE_EVERY) * BAR_PITCH, height,
                                     PX (6) });
  for (size_t i = 0; i < plan->count; i++)
    {
      const FlappyCandidate *candidate = &plan->candidates[i];
      int64_t x = left + (int64_t) i * BAR_PITCH;
      int64_t bar = PX (4)
                    + (CHART_HEIGHT - PX (4)) * (candidate->cost - costs.min)
                          / plumb_max (costs.max - costs.min, 1);
      bool thin = !flappy_mpc_is_safe (mpc, candidate) && i != plan->best;
      PlumbPaint ink = i == plan->best ? PLUMB_PAINT_PLAYER : PLUMB_PAINT_EYE;

      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, paint_of (plan, i), x, base - bar,
                                         thin ? PX (2) : BAR_PITCH - PX (1), bar, 0 });
      if (i % FIGURE_EVERY != plan->best % FIGURE_EVERY)
        continue;
      draw_figure (
          pen, ink, x, top + CHART_PADDING,
          plumb_floor_div (candidate->cost + PLUMB_MOTION_PX (1) / 2, PLUMB_MOTION_PX (1)));
      draw_figure (pen, i == plan->best ? ink : PLUMB_PAINT_METAL, x, base + PX (4),
                   candidate->delay);
    }
}

void
flappy_mpc_draw (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  Plan plan = { .pen = pen };

  if (state->outcome != PLUMB_PLAYING || !flappy_mpc_look (&plan.mpc, reader, state))
    return;

  plan.count = flappy_mpc_weigh (&plan.mpc, plan.candidates, &plan.best);
  draw_paths (&plan);
  if (pen->detailed)
    draw_costs (&plan);
}
