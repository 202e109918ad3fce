#include "runner-problems.h"

#define GEOMETRY PLUMB_GEOMETRY_DECIMALS
#define OBJECTS_BETWEEN_CHECKS 4096

const PlumbProblemKind runner_no_start
    = { "no_start", N_ ("No start"), N_ ("the level has no start to give the runner a speed"), 0 };
const PlumbProblemKind runner_no_goal
    = { "no_goal", N_ ("No goal"), N_ ("the level has no goal, so a run would never end"), 0 };
static const PlumbProblemKind spare
    = { "spare", N_ ("One too many"), N_ ("{from} has no effect, because {to} comes first"), 0 };

static const PlumbProblemKind pit_too_wide
    = { "pit_too_wide", N_ ("Pit too wide"), N_ ("{to} is {0} px wide; a jump carries {1}"),
        GEOMETRY };
static const PlumbProblemKind too_tall
    = { "too_tall", N_ ("Too tall to jump"),
        N_ ("the top of {to} is {0} px above the ground; a jump rises {1}"), GEOMETRY };
static const PlumbProblemKind too_long
    = { "too_long", N_ ("Too long to clear"),
        N_ ("passing {to} takes {0} px; a jump stays above it for {1}"), GEOMETRY };
static const PlumbProblemKind no_take_off
    = { "no_take_off", N_ ("No place to jump from"),
        N_ ("no jump gets past {to}, which begins {0} px after {from}; a jump carries {1}"),
        GEOMETRY };

static const PlumbProblemKind coin_too_high
    = { "coin_too_high", N_ ("Coin too high"),
        N_ ("{from} is {0} px above the ground; the runner reaches {1} there"), GEOMETRY };
static const PlumbProblemKind coin_deadly
    = { "coin_deadly", N_ ("Deadly coin"),
        N_ ("every run that takes {from}, at x = {0}, dies before the goal"), GEOMETRY };
static const PlumbProblemKind coin_off_path
    = { "coin_off_path", N_ ("Coin off every path"),
        N_ ("no run passes through {from}, at x = {0} and {1} px above the ground"), GEOMETRY };

static int64_t
to_nearest_geometry (int64_t motion)
{
  return plumb_to_geometry (motion + PLUMB_MOTION_PER_GEOMETRY / 2);
}

static PlumbProblem
make_problem (const PlumbProblemKind *kind, PlumbIndex from, PlumbIndex to, int64_t a, int64_t b)
{
  return (PlumbProblem){ kind, from, to, { to_nearest_geometry (a), to_nearest_geometry (b) } };
}

static int64_t
count_frames_above (const RunnerRules *rules, int64_t height)
{
  int64_t count = 0;

  for (int64_t frame = 1; frame < rules->jump_frames; frame++)
    count += runner_jump_rise (rules, frame) >= height;
  return count;
}

PlumbProblem
runner_explain_break (PlumbReader *reader, int64_t stride, PlumbIndex from, PlumbIndex to)
{
  const RunnerRules *rules = reader->rules;
  PlumbObject before = *plumb_reader_at (reader, from);
  const PlumbObject *obstacle = plumb_reader_at (reader, to);
  RunnerBox box = runner_box (obstacle);
  int64_t width = box.right - box.left;
  int64_t height = RUNNER_GROUND_Y - box.top;
  int64_t carry = rules->jump_frames * stride;
  int64_t rise = runner_jump_rise (rules, rules->jump_frames / 2);
  bool is_hurdle = obstacle->kind != RUNNER_PIT && runner_bars_ground (rules, obstacle);

  if (obstacle->kind == RUNNER_PIT && width >= carry)
    return make_problem (&pit_too_wide, from, to, width, carry);
  if (is_hurdle && height > rise)
    return make_problem (&too_tall, from, to, height, rise);

  int64_t passing = width + 2 * rules->half_width;
  int64_t above = count_frames_above (rules, height) * stride;

  if (is_hurdle && obstacle->kind != RUNNER_BLOCK && passing > above)
    return make_problem (&too_long, from, to, passing, above);

  int64_t end_before = before.x + (runner_is_obstacle (&before) ? before.width : 0);

  return make_problem (&no_take_off, from, to,
                       plumb_max (box.left - plumb_to_motion (end_before), 0), carry);
}

PlumbProblem
runner_explain_coin (PlumbReader *reader, PlumbIndex coin, int64_t highest, bool ever_taken)
{
  const RunnerRules *rules = reader->rules;
  RunnerBox box = runner_box (plumb_reader_at (reader, coin));
  int64_t x = (box.left + box.right) / 2;
  int64_t height = RUNNER_GROUND_Y - (box.top + box.bottom) / 2;

  if (ever_taken)
    return make_problem (&coin_deadly, coin, PLUMB_NO_INDEX, x, 0);
  if (highest != INT64_MAX && height > RUNNER_GROUND_Y - highest + rules->height)
    return make_problem (&coin_too_high, coin, PLUMB_NO_INDEX, height,
                         RUNNER_GROUND_Y - highest + rules->height);
  return make_problem (&coin_off_path, coin, PLUMB_NO_INDEX, x, height);
}

void
runner_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  PlumbIndex start = PLUMB_NO_INDEX;
  PlumbIndex goal = PLUMB_NO_INDEX;
  const PlumbObject *object;

  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      if (index % OBJECTS_BETWEEN_CHECKS == 0 && plumb_job_cancelled (job))
        return;
      if (object->kind != RUNNER_START && object->kind != RUNNER_GOAL)
        continue;

      PlumbIndex *first = object->kind == RUNNER_START ? &start : &goal;

      if (*first == PLUMB_NO_INDEX)
        *first = index;
      else
        *plumb_push (problems) = (PlumbProblem){ &spare, index, *first, { 0 } };
    }
}
