#include "plumb-games.h"

#include "runner/runner.h"
#include "floors/floors.h"
#include "tower/tower.h"

const PlumbGame *const plumb_games[] = {
  &tower_game,
  &runner_game,
  &floors_game,
  NULL,
};
