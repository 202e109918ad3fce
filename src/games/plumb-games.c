#include "plumb-games.h"

#include "runner/runner.h"
#include "tower/tower.h"

const PlumbGame *const plumb_games[] = {
  &tower_game,
  &runner_game,
  NULL,
};
