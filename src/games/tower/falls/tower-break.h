/* Says why the way down ends where it does. */
#pragma once

#include "tower-fall.h"

/* `from` is the deepest platform reached and `to` the highest below it. Bit n of `exits` is
 * set if exit n could be walked to, were there no ceiling. */
PlumbProblem tower_explain_break (TowerFall *fall, PlumbIndex from, unsigned exits, PlumbIndex to);
