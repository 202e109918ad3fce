#include "plumb-games.h"

#include "floors/floors.h"
#include "tower/tower.h"

const PlumbGame *const plumb_games[] = {
  &tower_game,
  &floors_game,
  NULL,
};
