/* What can be wrong with a room. */
#pragma once

#include "kid-room.h"

extern const PlumbProblemKind kid_no_start;
extern const PlumbProblemKind kid_no_warp;
extern const PlumbProblemKind kid_no_way;

/* False, with the reason, if a state cannot describe play in this room. */
bool kid_check_room (const KidRoom *room, PlumbProblem *problem);

void kid_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);
