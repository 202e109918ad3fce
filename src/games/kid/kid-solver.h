/* The kid's solver: the fewest frames to a warp or a target. */
#pragma once

#include "kid.h"

/* Budgets count the states that a search keeps. The option is in millions. */
#define KID_BUDGET_UNIT 1000000
#define KID_QUICK_BUDGET 3000000

extern const PlumbModel kid_search_model;

void kid_draw_explored (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);
