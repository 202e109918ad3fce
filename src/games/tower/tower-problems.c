#include "tower-problems.h"

#include "plumb-ends.h"
#include "tower-physics.h"

#include <stdlib.h>

#define MOTION PLUMB_MOTION_DECIMALS

const PlumbProblemKind tower_no_platforms
    = { "no_platforms", N_ ("No platforms"), N_ ("the level has no platform to start on"), 0 };
const PlumbProblemKind tower_no_such_platform
    = { "no_such_platform", N_ ("No such platform"),
        N_ ("the level has no platform {0} to start on"), 0 };
const PlumbProblemKind tower_no_such_goal
    = { "no_such_goal", N_ ("No such goal"), N_ ("the level has no platform {0} to be a goal"), 0 };
const PlumbProblemKind tower_start_off_platform
    = { "start_off_platform", N_ ("Start off its platform"),
        N_ ("the walls hold the start at x = {0}, which is off {from}"), MOTION };
const PlumbProblemKind tower_touching
    = { "touching", N_ ("Platforms touch"),
        N_ ("{from} touches {to}, but walking from one to the other is a fall"), 0 };
const PlumbProblemKind tower_too_wide
    = { "too_wide", N_ ("Too wide to leave"),
        N_ ("{from} spans all {0} px between the walls that the player can walk"), MOTION };

const PlumbProblemKind tower_break_max_fall
    = { "max_fall", N_ ("Drop too long"), N_ ("the drop to {to} is {0} px; max fall is {1}"),
        MOTION };
const PlumbProblemKind tower_break_too_far
    = { "too_far", N_ ("Out of reach"),
        N_ ("{to} is {0} px to the side of the way off {from}; the fall carries {1}"), MOTION };
const PlumbProblemKind tower_break_no_exit
    = { "no_exit", N_ ("No way off"), N_ ("the walls leave no way off {from} to {to}"), 0 };
const PlumbProblemKind tower_break_in_wall
    = { "in_wall", N_ ("Beyond the wall"), N_ ("the wall keeps the player’s feet off {to}"), 0 };
const PlumbProblemKind tower_break_between_steps
    = { "between_steps", N_ ("Too narrow to hit"),
        N_ ("{to} is {0} px wide, and steps of {1} px miss it"), MOTION };
const PlumbProblemKind tower_break_ceiling
    = { "ceiling", N_ ("Ceiling too fast"),
        N_ ("the ceiling, at {0} px a frame, catches every run before it gets from {from} to {to}"),
        MOTION };
const PlumbProblemKind tower_break_spikes = {
  "spikes", N_ ("Too many spikes"),
  N_ ("spikes take {0} health, and no run has more than that left to get from {from} to {to}"), 0
};
const PlumbProblemKind tower_break_never_near
    = { "too_far", N_ ("Out of reach"), N_ ("no way off {from} meets {to}, at any moment"), 0 };
const PlumbProblemKind tower_break_nominal_reach
    = { "reach", N_ ("Out of reach"),
        N_ ("the centre of {to} is {0} px beyond {from}; reach is {1}"), MOTION };

const PlumbProblemKind tower_break_missed
    = { "too_far", N_ ("Out of reach"), N_ ("every way off {from} misses {to} by {0} px or more"),
        MOTION };
const PlumbProblemKind tower_break_no_input
    = { "no_input", N_ ("No way on"), N_ ("no input gets from {from} to {to}"), 0 };
const PlumbProblemKind tower_break_goal
    = { "goal", N_ ("Goal out of reach"), N_ ("no input gets to a goal, such as {to}"), 0 };
const PlumbProblemKind tower_break_no_goal
    = { "no_goal", N_ ("No goal"), N_ ("play gets down to {from}, but no goal is in the level"),
        0 };
const PlumbProblemKind tower_undecided
    = { "undecided", N_ ("Undecided"),
        N_ ("no way from {from} to {to} was found, and none is ruled out"), 0 };

const PlumbProblemKind tower_tight_place
    = { PLUMB_TIGHT_CODE, N_ ("Tight"),
        N_ ("the hop from {from} to {to} fails if it is {0} px off"), MOTION };
const PlumbProblemKind tower_tight_timing
    = { PLUMB_TIGHT_CODE, N_ ("Tight timing"),
        N_ ("the hop from {from} to {to} leaves no room for keys that are early or late"), 0 };
const PlumbProblemKind tower_tight_ceiling
    = { PLUMB_TIGHT_CODE, N_ ("Tight ceiling"),
        N_ ("the ceiling comes within the margin between {from} and {to}"), 0 };
const PlumbProblemKind tower_tight_drop
    = { PLUMB_TIGHT_CODE, N_ ("Tight drop"),
        N_ ("the drop from {from} to {to} is within {0} px of max fall"), MOTION };
const PlumbProblemKind tower_break_nominal_goal
    = { "goal", N_ ("Goal out of reach"), N_ ("no edges lead from {from} to a goal"), 0 };

typedef struct
{
  TowerPlatform platform;
  PlumbIndex index;
  int kind;
} RowEntry;

typedef PLUMB_VECTOR (RowEntry) Row;

static int
compare_left (const void *a, const void *b)
{
  const RowEntry *first = a;
  const RowEntry *second = b;
  int order = plumb_compare (first->platform.left, second->platform.left);

  return order != 0 ? order : plumb_compare (first->index, second->index);
}

static bool
is_too_wide (const TowerRules *rules, const TowerPlatform *platform)
{
  PlumbRange foothold = tower_foothold (rules, platform);

  if (rules->physics.wrap > 0)
    return foothold.max - foothold.min >= rules->physics.wrap;
  return !tower_has_exit (rules, &(TowerPlatform){ .left = foothold.min, .right = foothold.max });
}

/* The tops of the rows that every win has to get below. */
static PlumbRange
find_rows_to_pass (PlumbReader *reader)
{
  const TowerRules *rules = reader->rules;
  PlumbIndex start = rules->names_start ? plumb_reader_find (reader, rules->start) : PLUMB_NO_INDEX;
  PlumbRange tops = { INT64_MIN, INT64_MAX };
  PlumbRange goals;

  if (start != PLUMB_NO_INDEX)
    tops.min = plumb_to_motion (plumb_reader_at (reader, start)->y);
  if (plumb_reader_find_goals (reader, &goals))
    tops.max = plumb_to_motion (goals.min) - 1;
  return tops;
}

static void
inspect_goals (PlumbReader *reader, PlumbProblems *problems)
{
  const TowerPhysics *physics = &((const TowerRules *) reader->rules)->physics;

  for (size_t i = 0; i < physics->n_goals && plumb_level_get_stretch (reader->level) == NULL; i++)
    if (plumb_reader_find (reader, physics->goals[i]) == PLUMB_NO_INDEX)
      *plumb_push (problems) = (PlumbProblem){
        &tower_no_such_goal, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { physics->goals[i] }
      };
}

static void
inspect_row (const TowerRules *rules, Row *row, bool must_pass, PlumbProblems *problems)
{
  const RowEntry *rightmost = NULL;

  if (row->len > 1)
    qsort (row->data, row->len, sizeof (RowEntry), compare_left);

  for (size_t i = 0; i < row->len; i++)
    {
      const RowEntry *entry = &row->data[i];

      /* The one may come clear, and the other goes. */
      if (must_pass && entry->kind != TOWER_MOVING && entry->kind != TOWER_FRAGILE
          && is_too_wide (rules, &entry->platform))
        *plumb_push (problems) = (PlumbProblem){
          &tower_too_wide,
          entry->index,
          PLUMB_NO_INDEX,
          { rules->physics.wrap > 0 ? rules->physics.wrap : rules->walls.max - rules->walls.min }
        };
      if (!rules->physics.walks_across && rightmost != NULL
          && entry->platform.left <= rightmost->platform.right)
        *plumb_push (problems)
            = (PlumbProblem){ &tower_touching, rightmost->index, entry->index, { 0 } };
      if (rightmost == NULL || entry->platform.right > rightmost->platform.right)
        rightmost = entry;
    }
  row->len = 0;
}

void
tower_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  PlumbRange to_pass = find_rows_to_pass (reader);
  Row row = { 0 };
  const PlumbObject *object;

  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      RowEntry entry = { tower_platform (object), index, object->kind };

      if (row.len > 0 && row.data[0].platform.top != entry.platform.top)
        inspect_row (reader->rules, &row,
                     row.data[0].platform.top >= to_pass.min
                         && row.data[0].platform.top <= to_pass.max,
                     problems);
      *plumb_push (&row) = entry;
      if (index % 4096 == 0 && plumb_job_cancelled (job))
        break;
    }
  inspect_row (reader->rules, &row, false, problems);
  inspect_goals (reader, problems);
  free (row.data);
}
