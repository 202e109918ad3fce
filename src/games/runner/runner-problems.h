/* What can be wrong with a runner level, and why. */
#pragma once

#include "runner-rules.h"

extern const PlumbProblemKind runner_no_start;
extern const PlumbProblemKind runner_no_goal;

/* Explains why nothing gets past an obstacle, coming from the object `from`. */
PlumbProblem
runner_explain_break (PlumbReader *reader, int64_t stride, PlumbIndex from, PlumbIndex to);

/* Explains why no winning run takes a coin. `highest` is the least y that the feet reach beside
 * it, or INT64_MAX if no run gets there. */
PlumbProblem
runner_explain_coin (PlumbReader *reader, PlumbIndex coin, int64_t highest, bool ever_taken);

void runner_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);
