#include "plumb-games.h"

#include "tower/tower.h"

const PlumbGame *const plumb_games[] = {
  &tower_game,
  NULL,
};
