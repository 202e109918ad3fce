/* What can be wrong with a tower. Numbers are in millionths of a pixel, but for ids. */
#pragma once

#include "tower-rules.h"

extern const PlumbProblemKind tower_no_platforms;
extern const PlumbProblemKind tower_no_such_platform;
extern const PlumbProblemKind tower_no_such_goal;
extern const PlumbProblemKind tower_start_off_platform;
extern const PlumbProblemKind tower_touching;
extern const PlumbProblemKind tower_too_wide;

extern const PlumbProblemKind tower_break_max_fall;
extern const PlumbProblemKind tower_break_too_far;
extern const PlumbProblemKind tower_break_no_exit;
extern const PlumbProblemKind tower_break_in_wall;
extern const PlumbProblemKind tower_break_between_steps;
extern const PlumbProblemKind tower_break_ceiling;
extern const PlumbProblemKind tower_break_spikes;
extern const PlumbProblemKind tower_break_never_near;
extern const PlumbProblemKind tower_break_nominal_reach;
extern const PlumbProblemKind tower_break_missed;
extern const PlumbProblemKind tower_break_no_input;
extern const PlumbProblemKind tower_break_goal;
extern const PlumbProblemKind tower_break_no_goal;
extern const PlumbProblemKind tower_undecided;

extern const PlumbProblemKind tower_tight_place;
extern const PlumbProblemKind tower_tight_timing;
extern const PlumbProblemKind tower_tight_ceiling;
extern const PlumbProblemKind tower_tight_drop;
extern const PlumbProblemKind tower_break_nominal_goal;

static inline bool
tower_has_exit (const TowerRules *rules, const TowerPlatform *platform)
{
  return platform->left > rules->walls.min || platform->right < rules->walls.max;
}

void tower_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);
