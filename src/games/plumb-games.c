#include "plumb-games.h"

#include "flappy/flappy.h"
#include "tower/tower.h"

const PlumbGame *const plumb_games[] = {
  &tower_game,
  &flappy_game,
  NULL,
};
