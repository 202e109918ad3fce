/* The rules of a living level: one with platforms of other kinds than the plain one. */
#pragma once

#include "tower-rules.h"

#define TOWER_QUARTER ((int64_t) TOWER_PERIOD / 4)

/* Things carry the player only by whole steps of `move_speed`, so they add no new places to be.
 * This is how many a moving platform goes to either side, or for a conveyor, its direction. */
static inline int64_t
tower_motion_of (const TowerRules *rules, const PlumbObject *platform)
{
  int64_t value = platform->props[rules->life.motion_prop];

  if (platform->kind == TOWER_CONVEYOR)
    return value == TOWER_BELT_LEFT ? -1 : 1;
  if (platform->kind != TOWER_MOVING)
    return 0;
  return plumb_clamp (plumb_to_motion (value) / rules->move_speed, -TOWER_QUARTER, TOWER_QUARTER);
}

/* From 0 up to a quarter of the period, down to minus that, and back. */
static inline int64_t
tower_swing (int64_t phase)
{
  return phase <= TOWER_QUARTER       ? phase
         : phase <= 3 * TOWER_QUARTER ? 2 * TOWER_QUARTER - phase
                                      : phase - TOWER_PERIOD;
}

/* How many steps a platform is from its box. */
static inline int64_t
tower_shift (int kind, int64_t motion, int64_t phase)
{
  if (kind != TOWER_MOVING)
    return 0;

  int64_t product = motion * tower_swing (phase);

  return (product + (product < 0 ? -TOWER_QUARTER : TOWER_QUARTER) / 2) / TOWER_QUARTER;
}

/* How many steps it carries the player on the frame that leads to a phase: −1, 0 or 1. */
static inline int64_t
tower_carry (int kind, int64_t motion, int64_t phase)
{
  if (kind == TOWER_CONVEYOR)
    return phase % 2 == 0 ? motion : 0;
  return tower_shift (kind, motion, phase)
         - tower_shift (kind, motion, phase > 0 ? phase - 1 : TOWER_PERIOD - 1);
}

/* The field `crumble`, some frames later. */
static inline int64_t
tower_crumble_after (const TowerLife *life, int64_t crumble, int64_t frames)
{
  return crumble > 0 ? plumb_min (crumble + frames, life->fragile_frames + 1) : 0;
}

/* The field `clock`, for one taken in a phase. It runs out with a period, so that runs in one
 * phase differ in it only by whole periods, and few of them need telling apart. */
static inline int64_t
tower_clock_taken (const TowerLife *life, int64_t phase)
{
  return plumb_ceil_div (phase + life->clock_frames, TOWER_PERIOD) * TOWER_PERIOD - phase;
}

/* The fields from TOWER_PHASE on. */
static inline const int64_t *
tower_life_in (const TowerRules *rules, const PlumbState *state)
{
  return state->fields + rules->life.first_field;
}

/* A platform where it is in a phase. */
TowerPlatform tower_platform_at (const TowerRules *rules, const PlumbObject *object, int64_t phase);

/* Sets all living fields but the phase, for a run that begins on a platform, or on NULL. */
void tower_living_begin (const TowerRules *rules, const PlumbObject *platform, int64_t *fields);

/* What a landing on a kind of platform does to the living fields. */
PlumbEvents tower_living_land (const TowerRules *rules, int kind, bool is_new, PlumbState *state);

/* The player sees no platform whose top is below this; INT64_MAX if nothing is hidden. */
int64_t tower_view_limit (PlumbReader *reader, const PlumbState *state);

/* For a game's table. */
uint32_t tower_fields_in_use (const void *rules);
bool tower_limits_view (const void *rules);
int64_t tower_period (const void *rules);
