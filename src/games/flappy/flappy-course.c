#include "flappy-course.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_BUDGET INT64_C (2000000000)
#define WORK_BETWEEN_CHECKS (1 << 20)

/* What is kept costs more than what is only looked at, so the budget bounds memory too. */
#define FRAME_WORK 128
#define INTERVAL_WORK 32

/* An arc of n frames sags gravity × n² / 8 from its chord, and gusts undo at most
 * strength × n / 2 of that. */
static int64_t
find_longest_arc (const FlappyRules *rules)
{
  int64_t half = 1;

  while (rules->gravity * half * half / 2 - rules->gust_strength * half <= rules->sky.max)
    half++;
  return 2 * half + 1;
}

void
flappy_course_init (FlappyCourse *course, PlumbReader *reader, const PlumbJob *job)
{
  *course = (FlappyCourse){
    .reader = reader,
    .rules = reader->rules,
    .job = job,
    .work_left = plumb_job_budget (job, DEFAULT_BUDGET),
    .longest_arc = find_longest_arc (reader->rules),
  };
}

void
flappy_course_clear (FlappyCourse *course)
{
  free (course->frames.data);
  free (course->intervals.data);
  free (course->ends.data);
}

static void
spend (FlappyCourse *course, int64_t work)
{
  int64_t before = course->work_left;

  course->work_left -= work;
  if (before / WORK_BETWEEN_CHECKS != course->work_left / WORK_BETWEEN_CHECKS
      && plumb_job_cancelled (course->job))
    course->work_left = -1;
}

static void
add_frame (FlappyCourse *course, const FlappyAdvance *advance)
{
  int64_t pitch = course->pitch;
  int64_t phase = course->phase = (course->phase + advance->wind) % pitch;
  PlumbRange room = { phase + plumb_ceil_div (advance->room.min - phase, pitch) * pitch,
                      phase + plumb_floor_div (advance->room.max - phase, pitch) * pitch };
  bool closed = room.min > room.max;

  *plumb_push (&course->frames) = (FlappyFrame){
    .x = advance->x,
    .top = closed ? 1 : (int32_t) room.min,
    .bottom = closed ? 0 : (int32_t) room.max,
    .wind = (int32_t) advance->wind,
    .pipe = advance->pipe,
  };
  course->ended = advance->finished || advance->x >= course->until;
}

void
flappy_course_restart (FlappyCourse *course, const PlumbState *start, int64_t until)
{
  int64_t x = start->fields[FLAPPY_X];

  course->start = *start;
  course->until = until;
  course->frames.len = 0;
  course->pitch = plumb_common_divisor (
      plumb_common_divisor (course->rules->gravity, course->rules->flap), start->fields[FLAPPY_VY]);
  course->phase = start->fields[FLAPPY_Y];
  add_frame (course, &(FlappyAdvance){ .x = x,
                                       .room = course->rules->sky,
                                       .pipe = flappy_next_pipe (course->reader, x),
                                       .finished = start->outcome == PLUMB_WON });
}

int64_t
flappy_course_lay (FlappyCourse *course, int64_t frame)
{
  while (!course->ended && (int64_t) course->frames.len <= frame)
    {
      FlappyAdvance advance
          = flappy_advance (course->reader, course->frames.data[course->frames.len - 1].x);

      add_frame (course, &advance);
      spend (course, FRAME_WORK);
    }
  return plumb_min (frame, (int64_t) course->frames.len - 1);
}

void
flappy_course_aim (FlappyCourse *course, int64_t target)
{
  course->target = course->earliest = target;
  course->intervals.len = course->ends.len = 0;
  *plumb_push (&course->intervals) = flappy_course_room (course, target);
  *plumb_push (&course->ends) = 0;
  *plumb_push (&course->ends) = 1;
}

/* Joins a range to the intervals from `first` on, and returns the one that then holds it. */
static PlumbRange
unite (FlappyCourse *course, size_t first, PlumbRange range, int64_t *work)
{
  plumb_reserve (&course->intervals, course->intervals.len + 1);

  PlumbRange *data = course->intervals.data;
  size_t len = course->intervals.len;
  size_t from = first;

  for (size_t high = len; from < high; ++*work)
    {
      size_t middle = (from + high) / 2;

      if (data[middle].max + course->pitch < range.min)
        from = middle + 1;
      else
        high = middle;
    }

  size_t to = from;

  for (; to < len && data[to].min <= range.max + course->pitch; to++)
    range = plumb_range_hull (range, data[to]);
  if (to != from + 1)
    memmove (data + from + 1, data + to, (len - to) * sizeof *data);
  data[from] = range;
  course->intervals.len = len + 1 - (to - from);
  *work += to != from + 1 ? (int64_t) (len - to) / 4 : 0;
  return range;
}

static void
find_heights (FlappyCourse *course, int64_t frame)
{
  FlappyArc arc = flappy_arc_of_flap (course, frame, flappy_course_room (course, frame));
  size_t first = course->intervals.len;
  int64_t work = 1;

  while (work <= course->work_left && flappy_arc_fly (&arc, course))
    {
      size_t n_exits = flappy_arc_exits (&arc, course).len;

      work += 1 + (int64_t) n_exits;
      for (size_t i = 0; i < n_exits; i++)
        {
          PlumbRange found
              = flappy_arc_within (&arc, flappy_course_heights (course, arc.frame).data[i]);

          if (found.min > found.max)
            continue;

          /* Heights that are known to be safe need no second proof. */
          found = unite (course, first, found, &work);
          if (found.min <= arc.alive.min)
            arc.alive.min = found.max + course->pitch;
          else if (found.max >= arc.alive.max)
            arc.alive.max = found.min - course->pitch;
        }
    }

  *plumb_push (&course->ends) = course->intervals.len;
  if (course->intervals.len > first)
    course->earliest = frame;
  spend (course, work + INTERVAL_WORK * (int64_t) (course->intervals.len - first));
}

bool
flappy_course_work_back (FlappyCourse *course, int64_t frame)
{
  for (int64_t next = course->target + 1 - (int64_t) course->ends.len; next >= frame; next--)
    {
      if (course->work_left < 0 || course->earliest - next > course->longest_arc)
        return false;
      find_heights (course, next);
    }
  return course->work_left >= 0;
}
