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
  /* Only in the tower, after those of living and adaptive levels. */
  TOWER_VX = TOWER_CEILING_SPEED + 1 + TOWER_N_LIFE_FIELDS + PLUMB_N_ADAPT_FIELDS,
  TOWER_COYOTE,
  TOWER_DEEPEST_TOP,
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

/* A rate of change that is no rate: the speed is set before the frame's move. */
#define TOWER_AT_ONCE INT64_C (-1)

/* How the keys change vx, on a platform or in the air. */
typedef struct
{
  /* What a key leads to, and by how much a frame. */
  int64_t speed;
  int64_t acceleration;
  int64_t friction;
} TowerGrip;

/* What a studio's own game adds to the plain rules. All zero adds nothing. */
typedef struct
{
  /* Some of it is on. */
  bool is_own;
  /* The state holds vx. */
  bool has_momentum;
  bool position_first;
  bool walks_across;
  /* Platforms above the last one catch, so the state holds the deepest top stood on. */
  bool climbs;
  TowerGrip ground;
  TowerGrip air;
  int64_t half_feet;
  /* The width after which x repeats, or 0 between walls. */
  int64_t wrap;
  int64_t half_player;
  int64_t coyote_frames;
  /* Ids. With none, the lowest platforms win. */
  int64_t goals[TOWER_MAX_GOALS];
  size_t n_goals;
} TowerPhysics;

typedef struct
{
  /* Where the walls stop the player's centre; if they wrap, the values that x takes. */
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
  /* Play starts on the platform `start`, and not on the highest. */
  bool names_start;
  int64_t start;
  TowerPhysics physics;
  /* It changes no rule, only which route is best. */
  PlumbMargin margin;
} TowerRules;

/* Whether x keeps to lattices, falls are all alike, play only goes down and the bottom wins, as the
 * fast solvers and the planner of hops assume. A tick rate and a named start change none of it. */
static inline bool
tower_suits_fast_solvers (const TowerRules *rules)
{
  return !rules->physics.is_own;
}

/* Between the walls, as geometry. */
static inline int64_t
tower_width (const TowerRules *rules)
{
  return plumb_to_geometry (rules->physics.wrap > 0 ? rules->physics.wrap
                                                    : rules->walls.min + rules->walls.max);
}

/* The lowest top stood on. A landing is new if it is below this. */
static inline int64_t
tower_deepest_top (const TowerRules *rules, const int64_t *fields)
{
  return fields[rules->physics.climbs ? TOWER_DEEPEST_TOP : TOWER_PLATFORM_Y];
}

/* A flight that is at y, and left a platform at `from_top`, lands only on tops below this. */
static inline int64_t
tower_lands_below (const TowerRules *rules, int64_t y, int64_t from_top)
{
  return rules->physics.climbs ? y : plumb_max (y, from_top - 1);
}

/* The room between the ceiling and the player's head. The player lives while it is above 0. */
static inline int64_t
tower_headroom (const TowerRules *rules, const int64_t *fields)
{
  return fields[TOWER_Y] - rules->player_height - fields[TOWER_CEILING];
}

/* The most that there ever is. */
static inline int64_t
tower_full_slack (const TowerRules *rules)
{
  return rules->ceiling_lead - rules->player_height;
}

/* Whether the walls and the ceiling are where play could have left them. */
static inline bool
tower_is_in_bounds (const TowerRules *rules, const int64_t *fields)
{
  return plumb_range_holds (rules->walls, fields[TOWER_X])
         && plumb_range_holds ((PlumbRange){ 1, tower_full_slack (rules) },
                               tower_headroom (rules, fields));
}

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

static inline bool
tower_is_named_goal (const TowerPhysics *physics, int64_t id)
{
  for (size_t i = 0; i < physics->n_goals; i++)
    if (physics->goals[i] == id)
      return true;
  return false;
}

/* Whether standing on the platform with this id and top wins. */
static inline bool
tower_is_goal (PlumbReader *reader, int64_t id, int64_t top)
{
  const TowerPhysics *physics = &((const TowerRules *) reader->rules)->physics;

  return physics->n_goals > 0 ? tower_is_named_goal (physics, id) : tower_is_bottom (reader, top);
}

/* Without named goals: whether a platform at this height ends the search that a request asks for.
 */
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

static inline void
tower_win (const TowerRules *rules, PlumbState *state)
{
  state->outcome = PLUMB_WON;
  state->cause = rules->physics.n_goals > 0 ? PLUMB_WON_AT_NAMED_GOAL : 0;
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
  else if ((events & PLUMB_EVENT_LANDING)
           && tower_is_goal (reader, fields[TOWER_PLATFORM], fields[TOWER_Y]))
    tower_win (rules, state);
}

/* Each row that the feet are below for the first time pays what its richest platform holds. */
PlumbEvents tower_pass_rows (PlumbReader *reader, int64_t *fields);

/* The platform that the player stands on, or PLUMB_NO_INDEX. */
PlumbIndex tower_footing (PlumbReader *reader, const PlumbState *state);

bool tower_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
bool tower_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
PlumbEvents tower_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
