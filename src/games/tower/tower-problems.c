#include "tower-problems.h"

#include "tower-physics.h"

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

bool
tower_has_no_exit (const TowerRules *rules, const PlumbObject *object)
{
  TowerPlatform platform = tower_platform (object);
  PlumbRange foothold = tower_foothold (rules, &platform);

  /* The one may come clear, and the other goes. */
  if (object->kind == TOWER_MOVING || object->kind == TOWER_FRAGILE)
    return false;
  if (rules->physics.wrap > 0)
    return foothold.max - foothold.min >= rules->physics.wrap;
  return foothold.min <= rules->walls.min && foothold.max >= rules->walls.max;
}

bool
tower_find_barrier (PlumbReader *reader, PlumbIndex from, PlumbIndex to, PlumbProblem *problem)
{
  const TowerRules *rules = reader->rules;
  PlumbObject upper = *plumb_reader_at (reader, from);
  PlumbObject lower = *plumb_reader_at (reader, to);
  TowerPlatform target = tower_platform (&lower);
  PlumbRange landing = tower_foothold (rules, &target);
  int64_t drop = plumb_to_motion (lower.y - upper.y);

  if (drop > rules->max_fall)
    *problem = (PlumbProblem){ &tower_break_max_fall, from, to, { drop, rules->max_fall } };
  else if (tower_has_no_exit (rules, &upper))
    *problem = (PlumbProblem){ &tower_break_no_exit, from, to, { 0 } };
  else if (lower.kind != TOWER_MOVING && rules->physics.wrap == 0
           && (landing.max < rules->walls.min || landing.min > rules->walls.max))
    *problem = (PlumbProblem){ &tower_break_in_wall, from, to, { 0 } };
  else
    return false;
  return true;
}
