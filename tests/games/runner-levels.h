/* Short ways to build and solve runner levels. Each fails the test on bad input. */
#pragma once

#include "runner/runner-jumps.h"
#include "support.h"

PlumbLevel *levels_preset (const char *name, const char *overrides);

/* Objects are written as "kind x y width height; ...", and numbered from 0. The last three may
 * be left out. A start is written as "start x speed". */
PlumbLevel *levels_parse (const char *objects);

/* Exports a level, and loads the result. */
PlumbLoaded *levels_reload (PlumbLevel *level, const char *format);
GString *levels_export (PlumbLevel *level, const char *format);

/* From the usual start, with problems and overlays. */
PlumbSolution *levels_solve (PlumbLevel *level);

/* Each problem as "code: message", on a line of its own. */
void
levels_assert_problems (PlumbLevel *level, const PlumbProblems *problems, const char *expected);
