/* The exact model: the route, then every break, starting afresh past each. */
#include "flappy-corridor.h"
#include "flappy-problems.h"
#include "flappy-route.h"

#include <stdlib.h>

/* Whether a bird placed anywhere, at any speed, could cross the frames of a pipe. The best one
 * flaps on one of them, or else on none. */
static bool
can_cross (FlappyCourse *course, int64_t entry, int64_t fatal)
{
  PlumbRange room = flappy_course_room (course, fatal);
  int64_t half = (fatal - entry) / 2;

  if (course->rules->gravity * half * half / 2 <= room.max - room.min)
    return true;

  flappy_course_aim (course, fatal);
  return flappy_course_work_back (course, entry) && course->earliest <= entry + half;
}

/* Says why no input survives a frame. */
static PlumbProblem
explain (FlappyCourse *course, int64_t fatal)
{
  const FlappyRules *rules = course->rules;
  const FlappyFrame *frames = course->frames.data;
  PlumbIndex to = frames[fatal].pipe;
  PlumbIndex from = to > 0 ? to - 1 : to;
  const PlumbObject *pipe = plumb_reader_at (course->reader, to);
  PlumbRange room = plumb_range_meet (flappy_pipe_room (rules, pipe), rules->sky);
  int64_t mouth = flappy_pipe_reach (rules, pipe).min;
  int64_t spare = room.max - room.min;
  int64_t entry = fatal;

  if (spare < 0)
    return (PlumbProblem){ &flappy_break_narrow,
                           from,
                           to,
                           { plumb_max (spare + 2 * rules->radius, 0), 2 * rules->radius } };
  if (frames[fatal].x <= mouth)
    return (PlumbProblem){ &flappy_break_edges, from, to, { mouth - frames[fatal].x } };

  while (entry > 1 && frames[entry - 1].x > mouth)
    entry--;
  if (!can_cross (course, entry, fatal))
    return (PlumbProblem){
      &flappy_break_tight, from, to, { spare, flappy_rise (rules->flap, rules->gravity) }
    };

  /* The bird comes from the start, or from the pipe before. */
  PlumbRange source = flappy_arc_of_start (course).alive;
  int64_t source_x = frames[0].x;

  if (to > frames[0].pipe)
    {
      pipe = plumb_reader_at (course->reader, from);
      source = flappy_pipe_room (rules, pipe);
      source_x = flappy_pipe_reach (rules, pipe).max;
    }

  int64_t run_up = plumb_max (mouth - source_x, 0);

  if (source.min > room.max)
    return (PlumbProblem){ &flappy_break_climb, from, to, { source.min - room.max, run_up } };
  if (source.max < room.min)
    return (PlumbProblem){ &flappy_break_dive, from, to, { room.min - source.max, run_up } };
  return (PlumbProblem){ &flappy_break_timing, from, to, { spare, run_up } };
}

/* A broken stretch's corridor leads out of the last pipe that can be passed. */
static void
add_corridor (PlumbSolution *solution, FlappyCourse *course, int64_t last, bool broken)
{
  const FlappyFrame *frames = course->frames.data;
  PlumbIndex blocker = frames[last + broken].pipe;
  /* The overlay's work never changes the verdict. */
  int64_t work_left = course->work_left;

  while (broken && last > 0 && frames[last].pipe == blocker)
    last--;
  if (!solution->graph.partial && !flappy_corridor_add (solution->detail, course, last))
    solution->graph.partial = true;
  course->work_left = work_left;
}

static void
report_route (FlappyCourse *course,
              const FlappyRoute *route,
              PlumbSolution *solution,
              PlumbWitness *witness)
{
  int64_t from = course->frames.data[0].x;
  int64_t to = course->frames.data[route->frames].x;
  PlumbIndex index = course->frames.data[0].pipe;
  const PlumbObject *pipe = index > 0 ? plumb_reader_at (course->reader, index - 1) : NULL;

  /* A start at a pipe is on the route, though that pipe is counted already. */
  if (pipe != NULL && flappy_pipe_reach (course->rules, pipe).max == from)
    *plumb_push (&solution->route) = index - 1;

  for (; (pipe = plumb_reader_at (course->reader, index)) != NULL; index++)
    {
      PlumbRange reach = flappy_pipe_reach (course->rules, pipe);

      if (reach.min >= to)
        break;
      if (reach.max > from && reach.max <= to)
        {
          *plumb_push (&solution->route) = index;
          solution->coins++;
        }
    }
  flappy_route_write (route, &witness->route);
}

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  int64_t until = INT64_MAX;
  PlumbState start = request->start;
  FlappyRoute route = { 0 };
  FlappyCourse course;

  solution->coins = start.fields[FLAPPY_COINS];
  if (start.outcome == PLUMB_DEAD)
    {
      solution->verdict = PLUMB_BROKEN;
      solution->optimal = true;
      return;
    }
  if (request->bounded && request->until < plumb_to_geometry (INT64_MAX))
    until = plumb_to_motion (plumb_max (request->until, -plumb_to_geometry (INT64_MAX)));
  if (request->want_graph)
    {
      solution->detail = plumb_alloc (1, sizeof (FlappyCorridor));
      solution->free_detail = flappy_corridor_free;
    }

  flappy_course_init (&course, reader, job);
  flappy_course_restart (&course, &start, until);

  PlumbVerdict verdict = solution->verdict = flappy_route_find (&route, &course);

  solution->optimal = verdict != PLUMB_UNKNOWN;
  report_route (&course, &route, solution, witness);

  for (; verdict != PLUMB_UNKNOWN; verdict = flappy_route_find (&route, &course))
    {
      if (request->want_graph)
        add_corridor (solution, &course, route.frames, verdict == PLUMB_BROKEN);
      if (verdict == PLUMB_COMPLETE)
        break;

      PlumbProblem problem = explain (&course, route.frames + 1);

      *plumb_push (&solution->breaks) = problem;
      plumb_start (reader, problem.to, &start, &problem);
      flappy_course_restart (&course, &start, until);
    }
  solution->graph.partial |= verdict == PLUMB_UNKNOWN;

  free (route.flaps.data);
  flappy_course_clear (&course);
}

const PlumbModel flappy_exact_model
    = { .name = "exact", .label = N_ ("Exact"), .playable = true, .solve = solve };
