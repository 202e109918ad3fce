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
  TOWER_DIED_SPIKED,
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
  TowerLife life;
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
  const PlumbChunk *chunk = reader->chunks[0];
  PlumbIndex last = reader->last_found - chunk->first;

  /* On most frames it is the one that was found last. */
  if (last > 0 && last < chunk->count && plumb_to_motion (chunk->objects[last].y) > y
      && plumb_to_motion (chunk->objects[last - 1].y) <= y)
    return reader->last_found;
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

static inline void
tower_die (PlumbState *state, uint32_t cause)
{
  state->outcome = PLUMB_DEAD;
  state->cause = cause;
}

/* Returns what the landing paid. */
static inline int64_t
tower_stand_on (const TowerRules *rules, const PlumbObject *platform, int64_t *fields)
{
  int64_t coins = rules->pays_for_passing ? 0 : platform->props[TOWER_PROP_COINS];

  fields[TOWER_Y] = fields[TOWER_PLATFORM_Y] = plumb_to_motion (platform->y);
  fields[TOWER_VY] = 0;
  fields[TOWER_COINS] += coins;
  fields[TOWER_MOVEMENT] = TOWER_STANDING;
  fields[TOWER_PLATFORM] = platform->id;
  fields[TOWER_CEILING_SPEED] = platform->props[TOWER_PROP_CEILING_SPEED];
  return coins;
}

/* The platform that the fields name, if its top is at the feet, or PLUMB_NO_INDEX. */
static inline PlumbIndex
tower_find_own_platform (PlumbReader *reader, const int64_t *fields)
{
  for (PlumbIndex index = tower_first_below (reader, fields[TOWER_Y] - 1);; index++)
    {
      const PlumbObject *platform = plumb_reader_at (reader, index);

      if (platform == NULL || plumb_to_motion (platform->y) != fields[TOWER_Y])
        return PLUMB_NO_INDEX;
      if (platform->id == fields[TOWER_PLATFORM])
        return index;
    }
}

/* Moves the ceiling at a speed, and sees whether the frame kills or wins. */
static inline void
tower_end_frame (PlumbReader *reader, PlumbState *state, int64_t speed, PlumbEvents events)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;

  fields[TOWER_CEILING]
      = plumb_max (fields[TOWER_CEILING] + speed, fields[TOWER_Y] - rules->ceiling_lead);
  if (fields[TOWER_CEILING] >= fields[TOWER_Y] - rules->player_height)
    tower_die (state, TOWER_DIED_CRUSHED);
  else if ((events & PLUMB_EVENT_LANDING) && tower_is_bottom (reader, fields[TOWER_Y]))
    state->outcome = PLUMB_WON;
}

/* Each row that the feet are below for the first time pays what its richest platform holds. */
PlumbEvents tower_pass_rows (PlumbReader *reader, int64_t *fields);

/* The platform that the player stands on, or PLUMB_NO_INDEX. */
PlumbIndex tower_footing (PlumbReader *reader, const PlumbState *state);

bool tower_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
bool tower_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
PlumbEvents tower_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
