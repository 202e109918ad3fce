/* A simulated player of the runner finds, by trying `step`, the frames on which a jump gets past
 * the next thing in its way, and aims for the middle of the longest stretch of them. */
#include "runner-rules.h"

#include "plumb-random.h"

#define N_TRIALS 1024
/* How many frames ahead it thinks, and of those, how many before a danger it may jump. */
#define HORIZON 160
#define LONGEST_FLIGHT 2000
#define HOLD_FRAMES 4
/* With nothing to do, it looks again after this long. */
#define GLANCE_FRAMES 12
/* Having seen a danger, it takes in this much beyond. */
#define LANDING_ZONE PLUMB_MOTION_PX (300)
#define SAFE INT64_MAX

/* A place on a surface, or where a move ends. */
typedef struct
{
  int64_t x;
  int64_t y;
  PlumbOutcome outcome;
} Spot;

/* Where running on, or a jump, next has the runner on a surface. */
typedef struct
{
  Spot from;
  Spot to[2];
  bool tried[2];
} Trial;

typedef struct
{
  PlumbReader *reader;
  /* NULL to keep none. */
  Trial *trials;
  int64_t speed;
  int64_t stride;
  int64_t limit;
} Course;

static Spot
try_move (const Course *course, Spot from, bool jumps)
{
  PlumbState state
      = { .fields = { [RUNNER_X] = from.x, [RUNNER_Y] = from.y, [RUNNER_SPEED] = course->speed } };

  do
    plumb_step (course->reader, &state, jumps && state.frame == 0 ? PLUMB_KEY_JUMP : 0);
  while (state.outcome == PLUMB_PLAYING && state.fields[RUNNER_MOVEMENT] != RUNNER_RUNNING
         && state.frame < LONGEST_FLIGHT);
  return (Spot){ state.fields[RUNNER_X], state.fields[RUNNER_Y], state.outcome };
}

static Spot
move_on (const Course *course, Spot from, bool jumps)
{
  if (course->trials == NULL)
    return try_move (course, from, jumps);

  uint64_t place = (uint64_t) (from.x / course->stride) + plumb_mix ((uint64_t) from.y);
  Trial *trial = &course->trials[place % N_TRIALS];

  if (trial->from.x != from.x || trial->from.y != from.y)
    *trial = (Trial){ .from = from };
  if (!trial->tried[jumps])
    trial->to[jumps] = try_move (course, from, jumps);
  trial->tried[jumps] = true;
  return trial->to[jumps];
}

static bool
is_seen_death (const Course *course, Spot spot)
{
  return spot.outcome == PLUMB_DEAD && spot.x <= course->limit;
}

/* Where running on is seen to end in death, or SAFE. */
static int64_t
find_doom (const Course *course, Spot spot)
{
  while (spot.outcome == PLUMB_PLAYING && spot.x <= course->limit)
    spot = move_on (course, spot, false);
  return is_seen_death (course, spot) ? spot.x : SAFE;
}

/* A jump helps if it leaves the runner free of `doom`, with room to meet what comes next. */
static bool
jump_helps (const Course *course, Spot from, int64_t doom, bool look_further)
{
  Spot spot = move_on (course, from, true);
  int64_t next_doom = find_doom (course, spot);

  if (is_seen_death (course, spot) || next_doom <= doom)
    return false;
  if (next_doom == SAFE || !look_further)
    return true;
  for (; spot.outcome == PLUMB_PLAYING; spot = move_on (course, spot, false))
    if (jump_helps (course, spot, next_doom, false))
      return true;
  return false;
}

/* The longest stretch of x from which jumps help; min > max if there is none. */
static PlumbRange
find_window (const Course *course, Spot spot, int64_t doom, bool look_further)
{
  const RunnerRules *rules = course->reader->rules;
  int64_t too_early = doom - 2 * rules->jump_frames * course->stride;
  PlumbRange best = { 0, -1 };
  PlumbRange stretch = { INT64_MIN, INT64_MIN };

  for (; spot.outcome == PLUMB_PLAYING; spot = move_on (course, spot, false))
    {
      if (spot.x < too_early || !jump_helps (course, spot, doom, look_further))
        continue;
      stretch
          = (PlumbRange){ stretch.max == spot.x - course->stride ? stretch.min : spot.x, spot.x };
      if (stretch.max - stretch.min >= best.max - best.min)
        best = stretch;
    }
  return best;
}

static Course
make_course (PlumbReader *reader, const PlumbState *state, int64_t limit, Trial *trials)
{
  int64_t stride = runner_stride (state->fields[RUNNER_SPEED]);

  return (Course){ reader, trials, state->fields[RUNNER_SPEED], stride,
                   plumb_min (limit, state->fields[RUNNER_X] + HORIZON * stride) };
}

static void
plan (PlumbReader *reader, const PlumbState *state, const PlumbSight *sight, PlumbMove *move)
{
  if (state->fields[RUNNER_MOVEMENT] != RUNNER_RUNNING)
    {
      plumb_move_add (move, 0, 1);
      return;
    }

  Course course = make_course (reader, state, sight->limit, sight->notes);
  Spot here = { state->fields[RUNNER_X], state->fields[RUNNER_Y], PLUMB_PLAYING };
  int64_t doom = find_doom (&course, here);
  PlumbRange window = { 0, -1 };

  if (doom != SAFE)
    course.limit = plumb_max (course.limit, doom + LANDING_ZONE);
  for (int look_further = 1; doom != SAFE && window.min > window.max && look_further >= 0;
       look_further--)
    window = find_window (&course, here, doom, look_further);
  if (window.min > window.max)
    {
      plumb_move_add (move, 0,
                      plumb_clamp ((course.limit - here.x) / course.stride / 4, 1, GLANCE_FRAMES));
      return;
    }

  int64_t wait = ((window.min + window.max) / 2 - here.x) / course.stride;

  plumb_move_add (move, 0, wait);
  plumb_move_add (move, PLUMB_KEY_JUMP, HOLD_FRAMES);
}

static int64_t
floor_faced (PlumbReader *reader, const PlumbState *state)
{
  const RunnerRules *rules = reader->rules;
  int64_t back = plumb_to_geometry (state->fields[RUNNER_X] - rules->half_width
                                    - runner_stride (state->fields[RUNNER_SPEED]));
  PlumbIndex index = plumb_reader_seek_overlapping (reader, back);
  const PlumbObject *object;

  while ((object = plumb_reader_at (reader, index++)) != NULL)
    if (runner_is_obstacle (object) && object->x + object->width >= back)
      break;
  return plumb_reader_floor_at (reader, object != NULL ? object->x : INT64_MAX - 1);
}

/* How many other frames next to that of a needed jump would serve as well. */
static int64_t
slack (PlumbReader *reader, const PlumbState *state, PlumbInput input)
{
  if (!(input & PLUMB_KEY_JUMP) || state->fields[RUNNER_MOVEMENT] != RUNNER_RUNNING)
    return -1;

  Course course = make_course (reader, state, INT64_MAX, NULL);
  Spot here = { state->fields[RUNNER_X], state->fields[RUNNER_Y], PLUMB_PLAYING };
  int64_t doom = find_doom (&course, here);
  int64_t frames = 0;

  if (doom == SAFE)
    return -1;
  course.limit = doom + LANDING_ZONE;
  if (!jump_helps (&course, here, doom, false))
    return -1;
  for (int64_t step = -course.stride; step <= course.stride; step += 2 * course.stride)
    for (Spot spot = { here.x + step, here.y, PLUMB_PLAYING };
         frames < PLUMB_MAX_SLACK && spot.x < doom && jump_helps (&course, spot, doom, false);
         spot.x += step)
      frames++;
  return frames;
}

static const PlumbLever levers[] = {
  { RUNNER_BAND_SPEED, -PLUMB_PX (10), true },
  { RUNNER_BAND_BLOCK_HEIGHT_MIN, PLUMB_PX (5), false },
  { RUNNER_BAND_BLOCK_HEIGHT_MAX, PLUMB_PX (5), false },
  { RUNNER_BAND_HAZARD_CHANCE, 5, false },
  { RUNNER_BAND_SAW_SIZE, PLUMB_PX (3), true },
  { RUNNER_BAND_PIT_WIDTH_MIN, PLUMB_PX (8), false },
  { RUNNER_BAND_PIT_WIDTH_MAX, PLUMB_PX (8), false },
};

const PlumbPlanner runner_planner = {
  .first_setting = RUNNER_HUMANS,
  .notes_size = N_TRIALS * sizeof (Trial),
  .plan = plan,
  .floor_faced = floor_faced,
  .slack = slack,
  .levers = levers,
  .n_levers = PLUMB_N_ELEMENTS (levers),
};
