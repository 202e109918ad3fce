/* The list of games: the only place outside a game's folder that names it. */
#pragma once

#include "plumb-game.h"

/* Ends with NULL. The first is the one that a new window opens. */
extern const PlumbGame *const plumb_games[];
