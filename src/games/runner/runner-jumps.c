#include "runner-jumps.h"
#include "plumb-shorthand.h"

#include <stdlib.h>

#define MAX_ARC_SEGMENTS 18
/* In pixels of the picture. */
#define MIN_SEGMENT_LENGTH 6
#define MIN_WINDOW_LENGTH 2

/* Plays a jump to its end. */
static PlumbState
fly (PlumbReader *reader, const RunnerJumps *jumps, RunnerTakeOff from)
{
  PlumbState state
      = { .fields = { [RUNNER_X] = from.x, [RUNNER_Y] = from.y, [RUNNER_SPEED] = jumps->speed } };

  do
    plumb_step (reader, &state, PLUMB_KEY_JUMP);
  while (state.outcome == PLUMB_PLAYING && state.fields[RUNNER_MOVEMENT] == RUNNER_AIRBORNE);
  return state;
}

/* The first obstacle on the ground that a jump gets past or onto, or PLUMB_NO_INDEX. */
static PlumbIndex
find_cleared (PlumbReader *reader, const RunnerJumps *jumps, RunnerTakeOff from)
{
  const RunnerRules *rules = reader->rules;
  PlumbState end = fly (reader, jumps, from);
  int64_t landing = end.fields[RUNNER_X];
  const PlumbObject *object;

  /* Before a break, the runs that get furthest die too. */
  if (end.outcome == PLUMB_DEAD)
    return PLUMB_NO_INDEX;

  for (PlumbIndex index = plumb_reader_seek (reader, plumb_to_geometry (from.x));
       (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      int64_t left = plumb_to_motion (object->x);
      int64_t last_short = object->kind == RUNNER_PIT ? left - 1 : left - rules->half_width;

      if (left - rules->half_width >= landing)
        break;
      if (from.x <= last_short && last_short < landing && runner_bars_ground (rules, object))
        return index;
    }
  return PLUMB_NO_INDEX;
}

static RunnerTakeOff
middle_of (const RunnerJumps *jumps, const RunnerWindow *window)
{
  return (RunnerTakeOff){ window->first.x + window->frames / 2 * runner_stride (jumps->speed),
                          window->first.y };
}

static int
compare_take_offs (const void *a, const void *b)
{
  const RunnerTakeOff *first = a;
  const RunnerTakeOff *second = b;

  return first->y != second->y ? plumb_compare (first->y, second->y)
                               : plumb_compare (first->x, second->x);
}

void
runner_jumps_add (RunnerJumps *jumps, PlumbReader *reader, RunnerTakeOffs *take_offs)
{
  size_t first_new = jumps->windows.len;
  RunnerWindow *open = NULL;

  if (take_offs->len > 1)
    qsort (take_offs->data, take_offs->len, sizeof (RunnerTakeOff), compare_take_offs);

  for (size_t i = 0; i < take_offs->len; i++)
    {
      RunnerTakeOff from = take_offs->data[i];

      if (i > 0 && compare_take_offs (&from, &take_offs->data[i - 1]) == 0)
        continue;

      PlumbIndex obstacle = find_cleared (reader, jumps, from);

      if (open != NULL && open->obstacle == obstacle && open->first.y == from.y
          && open->first.x + open->frames * runner_stride (jumps->speed) == from.x)
        open->frames++;
      else if (obstacle != PLUMB_NO_INDEX)
        {
          open = plumb_push (&jumps->windows);
          *open = (RunnerWindow){ .obstacle = obstacle, .first = from, .frames = 1 };
        }
    }

  for (size_t i = first_new; i < jumps->windows.len; i++)
    jumps->windows.data[i].flight
        = fly (reader, jumps, middle_of (jumps, &jumps->windows.data[i])).frame;
}

void
runner_jumps_add_break (RunnerJumps *jumps, PlumbReader *reader, PlumbIndex obstacle)
{
  int64_t flight = ((const RunnerRules *) reader->rules)->jump_frames;
  RunnerBox box = runner_box (plumb_reader_at (reader, obstacle));
  int64_t x = (box.left + box.right - flight * runner_stride (jumps->speed)) / 2;

  *plumb_push (&jumps->windows) = (RunnerWindow){ obstacle, { x, RUNNER_GROUND_Y }, 0, flight };
}

static int
compare_windows (const void *a, const void *b)
{
  const RunnerTakeOff *first = &((const RunnerWindow *) a)->first;
  const RunnerTakeOff *second = &((const RunnerWindow *) b)->first;

  return first->x != second->x ? plumb_compare (first->x, second->x)
                               : plumb_compare (first->y, second->y);
}

void
runner_jumps_finish (RunnerJumps *jumps)
{
  RunnerWindow *windows = jumps->windows.data;

  if (jumps->windows.len > 1)
    qsort (windows, jumps->windows.len, sizeof *windows, compare_windows);
  for (size_t i = 0; i < jumps->windows.len; i++)
    jumps->longest = plumb_max (jumps->longest, (windows[i].frames + windows[i].flight)
                                                    * runner_stride (jumps->speed));
}

void
runner_jumps_free (void *jumps)
{
  free (((RunnerJumps *) jumps)->windows.data);
  free (jumps);
}

static size_t
first_window_from (const RunnerJumps *jumps, int64_t x)
{
  size_t low = 0;
  size_t high = jumps->windows.len;

  while (low < high)
    {
      size_t middle = (low + high) / 2;

      if (plumb_to_geometry (jumps->windows.data[middle].first.x) < x)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

typedef void (*DrawFunc) (const RunnerRules *rules,
                          const RunnerJumps *jumps,
                          const RunnerWindow *window,
                          PlumbPen *pen);

static void
draw_each (PlumbReader *reader, const RunnerJumps *jumps, DrawFunc draw, PlumbPen *pen)
{
  if (jumps == NULL)
    return;

  size_t end = first_window_from (jumps, pen->visible.max);

  for (size_t i = first_window_from (jumps, pen->visible.min - plumb_to_geometry (jumps->longest));
       i < end; i++)
    draw (reader->rules, jumps, &jumps->windows.data[i], pen);
}

static void
draw_window (const RunnerRules *rules,
             const RunnerJumps *jumps,
             const RunnerWindow *window,
             PlumbPen *pen)
{
  int64_t stride = runner_stride (jumps->speed);
  int64_t x = plumb_to_geometry (window->first.x - stride / 2);
  int64_t y = plumb_to_geometry (window->first.y);
  int64_t length = plumb_to_geometry (window->frames * stride);
  int64_t height = plumb_to_geometry (rules->height) / 2;

  if (window->frames == 0 || (!pen->detailed && length < MIN_WINDOW_LENGTH * pen->pixel))
    return;

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SAFE_AREA, x, y - height, length,
                                     height, 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOLD_LINE, PLUMB_PAINT_GOAL, x, y - height, length,
                                     0, PLUMB_LINE_SOLID });
  if (pen->detailed)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_TEXT, x + PX (3),
                                       y - height + PX (5), 0, PX (12), window->frames });
}

static void
draw_arc (const RunnerRules *rules,
          const RunnerJumps *jumps,
          const RunnerWindow *window,
          PlumbPen *pen)
{
  int64_t stride = runner_stride (jumps->speed);
  int64_t length = plumb_to_geometry (window->flight * stride);
  int64_t segments = plumb_min (length / (MIN_SEGMENT_LENGTH * pen->pixel),
                                plumb_min (window->flight, MAX_ARC_SEGMENTS));
  RunnerTakeOff from = middle_of (jumps, window);
  PlumbShape line = { .type = window->frames > 0 ? PLUMB_SHAPE_LINE : PLUMB_SHAPE_BOLD_LINE,
                      .paint = window->frames > 0 ? PLUMB_PAINT_GUIDE : PLUMB_PAINT_HAZARD,
                      .x = plumb_to_geometry (from.x),
                      .y = plumb_to_geometry (from.y),
                      .size = window->frames > 0 ? PLUMB_LINE_DASHED : PLUMB_LINE_DOTTED };

  /* Fewer than this would not look like an arc. */
  if (segments < 4)
    return;

  for (int64_t segment = 1; segment <= segments; segment++)
    {
      int64_t frame = window->flight * segment / segments;

      line.width = plumb_to_geometry (from.x + frame * stride) - line.x;
      line.height = plumb_to_geometry (from.y - runner_jump_rise (rules, frame)) - line.y;
      plumb_pen_draw (pen, line);
      line.x += line.width;
      line.y += line.height;
    }
}

void
runner_draw_windows (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  draw_each (reader, solution->detail, draw_window, pen);
}

void
runner_draw_arcs (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  draw_each (reader, solution->detail, draw_arc, pen);
}
