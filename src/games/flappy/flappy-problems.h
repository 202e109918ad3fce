/* What can be wrong with a flappy level. */
#pragma once

#include "flappy.h"

extern const PlumbProblemKind flappy_no_pipes;
extern const PlumbProblemKind flappy_overlap;
extern const PlumbProblemKind flappy_behind_start;

extern const PlumbProblemKind flappy_break_narrow;
extern const PlumbProblemKind flappy_break_tight;
extern const PlumbProblemKind flappy_break_climb;
extern const PlumbProblemKind flappy_break_dive;
extern const PlumbProblemKind flappy_break_timing;
extern const PlumbProblemKind flappy_break_edges;

void flappy_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);
