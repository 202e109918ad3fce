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

/* Whether it reaches from wall to wall, or all the way round, and stays. */
bool tower_has_no_exit (const TowerRules *rules, const PlumbObject *object);

/* The reason, if one shows without any search, that nothing gets from a platform to a lower one. */
bool
tower_find_barrier (PlumbReader *reader, PlumbIndex from, PlumbIndex to, PlumbProblem *problem);

void tower_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);
