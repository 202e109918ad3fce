/* The route grows by strides. Each works back from its new target only until it meets a flap of
 * the route that still serves, so the time is in step with the length. */
#include "flappy-route.h"

#define FIRST_STRIDE 256
#define LONGEST_STRIDE 4096

/* More room than this is no better. */
#define AMPLE_ROOM PLUMB_MOTION_PX (24)

/* How far a height lies inside its interval, or −1 if it is in none. */
static int64_t
depth_in (FlappyHeights heights, int64_t y)
{
  for (size_t i = 0; i < heights.len; i++)
    if (plumb_range_holds (heights.data[i], y))
      return flappy_range_depth (heights.data[i], y);
  return -1;
}

/* How far the hop from a flap is off the middle of the gap ahead. */
static int64_t
distance_off_centre (FlappyCourse *course, FlappyFlap flap, int64_t rise)
{
  const PlumbObject *pipe = plumb_reader_at (course->reader, course->frames.data[flap.frame].pipe);

  return plumb_abs (flap.height - rise / 2
                    - flappy_range_middle (flappy_pipe_room (course->rules, pipe)));
}

/* Picks where to end an arc of one height: with most room, both on the way there and among the
 * safe heights, and then nearest the centre. False if it has no safe end. */
static bool
choose_exit (FlappyCourse *course, FlappyArc arc, bool may_end_at_once, FlappyFlap *chosen)
{
  int64_t rise = flappy_rise (course->rules->flap, course->rules->gravity);
  int64_t clearance = AMPLE_ROOM;
  int64_t best_room = -1;
  int64_t best_distance = 0;

  for (bool flying = may_end_at_once || flappy_arc_fly (&arc, course); flying;
       flying = flappy_arc_fly (&arc, course))
    {
      FlappyFlap flap = { arc.frame, arc.alive.min + arc.moved };

      if (arc.frame > 0)
        clearance = plumb_min (
            clearance, flappy_range_depth (flappy_course_room (course, arc.frame), flap.height));

      int64_t room = plumb_min (clearance, depth_in (flappy_arc_exits (&arc, course), flap.height));

      if (room < 0 || room < best_room)
        continue;

      int64_t distance = arc.frame < course->target ? distance_off_centre (course, flap, rise) : 0;

      if (room > best_room || distance <= best_distance)
        {
          best_room = room;
          best_distance = distance;
          *chosen = flap;
        }
    }
  return best_room >= 0;
}

/* Keeps some of the flaps, and flies on from the last of those to the target. */
static bool
fly_on (FlappyRoute *route, FlappyCourse *course, size_t kept)
{
  FlappyFlap flap;

  if (kept > 0)
    flap = route->flaps.data[kept - 1];
  else
    {
      FlappyArc arc = flappy_arc_of_start (course);

      if (!choose_exit (course, arc, true, &flap))
        return false;
    }

  route->flaps.len = kept > 0 ? kept - 1 : 0;
  route->frames = course->target;
  while (flap.frame < course->target)
    {
      PlumbRange height = { flap.height, flap.height };

      *plumb_push (&route->flaps) = flap;
      choose_exit (course, flappy_arc_of_flap (course, flap.frame, height), false, &flap);
    }
  return true;
}

/* False, with the route as it was, if no input reaches the target. */
static bool
extend (FlappyRoute *route, FlappyCourse *course, int64_t target)
{
  /* The last flaps were chosen blind to what follows, so they are chosen again. */
  int64_t settled = route->frames - 2 * course->longest_arc;

  flappy_course_aim (course, target);
  for (size_t kept = route->flaps.len; kept > 0; kept--)
    {
      FlappyFlap flap = route->flaps.data[kept - 1];

      if (flap.frame > settled)
        continue;
      if (!flappy_course_work_back (course, flap.frame))
        return false;
      if (depth_in (flappy_course_heights (course, flap.frame), flap.height) >= 0)
        return fly_on (route, course, kept);
    }
  return flappy_course_work_back (course, 0) && fly_on (route, course, 0);
}

PlumbVerdict
flappy_route_find (FlappyRoute *route, FlappyCourse *course)
{
  int64_t stride = FIRST_STRIDE;
  int64_t fatal = INT64_MAX;

  route->flaps.len = 0;
  route->frames = 0;
  while (route->frames + 1 < fatal)
    {
      int64_t target = flappy_course_lay (
          course, route->frames + plumb_min (stride, (fatal - route->frames) / 2));

      if (target == route->frames)
        return PLUMB_COMPLETE;
      if (!extend (route, course, target))
        fatal = target;
      if (course->work_left < 0
          || !plumb_job_proceed (course->job, course->frames.data[route->frames].pipe))
        return PLUMB_UNKNOWN;
      stride = plumb_min (2 * stride, LONGEST_STRIDE);
    }
  return PLUMB_BROKEN;
}

void
flappy_route_write (const FlappyRoute *route, PlumbInputs *inputs)
{
  for (size_t i = 0; i < route->flaps.len; i++)
    {
      plumb_inputs_append (inputs, 0, route->flaps.data[i].frame - inputs->frames);
      plumb_inputs_append (inputs, PLUMB_KEY_JUMP, 1);
    }
  plumb_inputs_append (inputs, 0, route->frames - inputs->frames);
}
