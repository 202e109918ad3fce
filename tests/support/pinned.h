/* The winning replay of each game under tests/data/pinned. */
#pragma once

#include "support.h"

/* Adds PREFIX/GAME for every game, with the game's name as its data. */
void pinned_add_for_games (const char *prefix, GTestDataFunc test);

char *pinned_path (const char *game);
PlumbReplay *pinned_replay (const char *game);
PlumbRun *pinned_run (const char *game);

/* Takes the replay. */
PlumbRun *pinned_play (PlumbReplay *replay);
