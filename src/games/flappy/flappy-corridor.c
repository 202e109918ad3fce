#include "flappy-corridor.h"

#include <stdlib.h>

/* The width of a drawn strip, in pixels of the picture. */
#define STRIP_PIXELS 3

static const PlumbRange nothing = { INT64_MAX, INT64_MIN };

/* One frame of an arc, with the starting heights that can end safely on it. */
typedef struct
{
  int64_t moved;
  PlumbRange ending;
} Leg;

/* Widens the slices to take in the part of an arc that has a safe end still ahead. */
static void
sweep (FlappySlice *slices, FlappyCourse *course, FlappyArc arc, Leg *legs)
{
  FlappySlice *after = slices + arc.frame + 1;
  PlumbRange safe = nothing;
  int64_t count = 0;

  for (; flappy_arc_fly (&arc, course); count++)
    {
      FlappyHeights exits = flappy_arc_exits (&arc, course);

      legs[count] = (Leg){ arc.moved, nothing };
      course->work_left -= (int64_t) exits.len;
      for (size_t i = 0; i < exits.len; i++)
        {
          PlumbRange found = flappy_arc_within (&arc, exits.data[i]);

          if (found.min <= found.max)
            legs[count].ending = plumb_range_hull (legs[count].ending, found);
        }
    }

  while (count-- > 0)
    {
      safe = plumb_range_hull (safe, legs[count].ending);
      if (safe.min > safe.max)
        continue;
      after[count].top = (int32_t) plumb_min (after[count].top, safe.min + legs[count].moved);
      after[count].bottom = (int32_t) plumb_max (after[count].bottom, safe.max + legs[count].moved);
    }
}

bool
flappy_corridor_add (FlappyCorridor *corridor, FlappyCourse *course, int64_t target)
{
  flappy_course_aim (course, target);
  if (!flappy_course_work_back (course, 0))
    return false;

  plumb_reserve (corridor, corridor->len + (size_t) target + 2);

  FlappySlice *slices = corridor->data + corridor->len;
  Leg *legs = plumb_alloc ((size_t) course->longest_arc, sizeof *legs);

  for (int64_t frame = 0; frame <= target + 1; frame++)
    slices[frame]
        = (FlappySlice){ plumb_to_geometry (course->frames.data[plumb_min (frame, target)].x),
                         INT32_MAX, INT32_MIN };

  sweep (slices, course, flappy_arc_of_start (course), legs);
  for (int64_t frame = 0; frame <= target && course->work_left >= 0; frame++)
    {
      FlappyHeights heights = flappy_course_heights (course, frame);
      FlappySlice *slice = &slices[frame];

      if (heights.len > 0 && frame < target)
        {
          PlumbRange all = { heights.data[0].min, heights.data[heights.len - 1].max };

          sweep (slices, course, flappy_arc_of_flap (course, frame, all), legs);
          slice->top = (int32_t) plumb_min (slice->top, all.min);
          slice->bottom = (int32_t) plumb_max (slice->bottom, all.max);
        }
      slice->top = (int32_t) plumb_to_geometry (slice->top);
      slice->bottom = (int32_t) plumb_to_geometry (slice->bottom);
      if (frame % 4096 == 0 && plumb_job_cancelled (course->job))
        course->work_left = -1;
    }
  free (legs);

  if (course->work_left >= 0)
    corridor->len += (size_t) target + 2;
  return course->work_left >= 0;
}

void
flappy_corridor_free (void *corridor)
{
  free (((FlappyCorridor *) corridor)->data);
  free (corridor);
}

/* The first slice at or after x, or the last. */
static const FlappySlice *
slice_at (const FlappyCorridor *corridor, int64_t x)
{
  size_t low = 0;
  size_t high = corridor->len - 1;

  while (low < high)
    {
      size_t middle = (low + high) / 2;

      if (corridor->data[middle].x < x)
        low = middle + 1;
      else
        high = middle;
    }
  return &corridor->data[low];
}

/* Whether x, which is past the slice before this one, lies within a stretch. */
static bool
is_inside (const FlappyCorridor *corridor, const FlappySlice *slice, int64_t x)
{
  return slice > corridor->data && slice->x >= x && slice->top <= slice->bottom
         && slice[-1].top <= slice[-1].bottom;
}

void
flappy_draw_corridor (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  const FlappyCorridor *corridor = solution->detail;
  int64_t strip = STRIP_PIXELS * plumb_max (pen->pixel, 1);

  if (corridor == NULL || corridor->len == 0)
    return;

  for (int64_t x = plumb_floor_div (pen->visible.min, strip) * strip; x < pen->visible.max;
       x += strip)
    {
      const FlappySlice *slice = slice_at (corridor, x + strip / 2);

      if (is_inside (corridor, slice, x + strip / 2))
        plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SAFE_AREA, x, slice->top,
                                           strip, slice->bottom - slice->top, 0 });
    }
}
