/* The tower's rules. Every length and speed here is in millionths of a pixel. */
#pragma once

#include "tower.h"

enum
{
  TOWER_X = PLUMB_FIELD_X,
  TOWER_Y = PLUMB_FIELD_Y,
  TOWER_VY,
  TOWER_COINS,
  TOWER_CEILING,
  TOWER_MOVEMENT,
  TOWER_PLATFORM,
  TOWER_PLATFORM_Y,
  TOWER_CEILING_SPEED,
  /* Only where passing pays. */
  TOWER_DEEPEST,
};

enum
{
  TOWER_STANDING,
  TOWER_FALLING,
  TOWER_JUMPING,
};

enum
{
  TOWER_DIED_FALLING,
  TOWER_DIED_CRUSHED,
};

typedef struct
{
  /* Where the walls stop the player's centre. */
  PlumbRange walls;
  int64_t move_speed;
  int64_t gravity;
  int64_t terminal_speed;
  int64_t max_fall;
  int64_t ceiling_lead;
  int64_t player_height;
  /* 0 for no jump, or else above `gravity`. */
  int64_t jump_speed;
  /* A row of platforms pays when the feet first get below it, and a landing pays nothing. */
  bool pays_for_passing;
} TowerRules;

/* Both widths are geometry. */
static inline PlumbRange
tower_walls (int64_t width, int64_t player_width)
{
  int64_t half_player = plumb_to_motion (player_width) / 2;

  return (PlumbRange){ half_player, plumb_to_motion (width) - half_player };
}

typedef struct
{
  int64_t left;
  int64_t right;
  int64_t top;
  int64_t coins;
  int64_t ceiling_speed;
} TowerPlatform;

static inline TowerPlatform
tower_platform (const PlumbObject *object)
{
  return (TowerPlatform){
    .left = plumb_to_motion (object->x),
    .right = plumb_to_motion (object->x + object->width),
    .top = plumb_to_motion (object->y),
    .coins = object->props[TOWER_PROP_COINS],
    .ceiling_speed = object->props[TOWER_PROP_CEILING_SPEED],
  };
}

/* The first platform whose top is below y. */
static inline PlumbIndex
tower_first_below (PlumbReader *reader, int64_t y)
{
  return plumb_reader_seek (reader, plumb_to_geometry (y) + 1);
}

static inline bool
tower_is_bottom (PlumbReader *reader, int64_t y)
{
  return plumb_reader_at (reader, tower_first_below (reader, y)) == NULL;
}

/* Whether a platform at this height ends the search that a request asks for. */
static inline bool
tower_is_finish (PlumbReader *reader, const PlumbRequest *request, int64_t top)
{
  return (request->bounded && plumb_to_geometry (top) >= request->until)
         || tower_is_bottom (reader, top);
}

/* The highest platform that spans x and has its top in (above, down_to], or NULL. */
const PlumbObject *
tower_find_landing (PlumbReader *reader, int64_t x, int64_t above, int64_t down_to);

/* The platform that the player stands on, or PLUMB_NO_INDEX. */
PlumbIndex tower_footing (PlumbReader *reader, const PlumbState *state);

bool tower_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
bool tower_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
PlumbEvents tower_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
