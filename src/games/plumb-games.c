#include "plumb-games.h"

#include "flappy/flappy.h"
#include "floors/floors.h"
#include "kid/kid.h"
#include "runner/runner.h"
#include "tower/tower.h"

const PlumbGame *const plumb_games[] = {
  &tower_game, &floors_game, &runner_game, &flappy_game, &kid_game, NULL,
};
