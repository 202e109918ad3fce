/* The tower's part in the reach diagram and in calibration. */
#include "tower-motion.h"

#include "tower-physics.h"

static const PlumbFitted fitted[] = {
  { TOWER_MOVE_SPEED, PLUMB_SHOWS_IN_PACE, TOWER_X },
  { TOWER_ACCELERATION, PLUMB_SHOWS_IN_PACE, TOWER_X },
  { TOWER_FRICTION, PLUMB_SHOWS_IN_PACE, TOWER_X },
  { TOWER_WRAP, PLUMB_SHOWS_IN_EVENTS, TOWER_X },
  { TOWER_PLAYER_WIDTH, PLUMB_SHOWS_AT_WALLS, TOWER_X },
  { TOWER_FEET_WIDTH, PLUMB_SHOWS_AT_ENDS, TOWER_Y },
  { TOWER_WALK_ACROSS, PLUMB_SHOWS_IN_EVENTS, TOWER_Y },
  { TOWER_GRAVITY, PLUMB_SHOWS_IN_PACE, TOWER_Y },
  { TOWER_JUMP_SPEED, PLUMB_SHOWS_IN_PACE, TOWER_Y },
  { TOWER_TERMINAL_SPEED, PLUMB_SHOWS_IN_PACE, TOWER_Y },
  { TOWER_LIFE_SETTING + TOWER_SET_SPRING_SPEED, PLUMB_SHOWS_IN_PACE, TOWER_Y },
  { TOWER_COYOTE_FRAMES, PLUMB_SHOWS_IN_EVENTS, TOWER_Y },
  { TOWER_LIFE_SETTING + TOWER_SET_FRAGILE_FRAMES, PLUMB_SHOWS_IN_EVENTS, TOWER_Y },
  { TOWER_AIR_CONTROL, PLUMB_SHOWS_IN_PACE, TOWER_X },
  { TOWER_AIR_FRICTION, PLUMB_SHOWS_IN_EVENTS, TOWER_X },
  { TOWER_INTEGRATION, PLUMB_SHOWS_IN_TIMING, TOWER_Y },
};

_Static_assert(PLUMB_N_ELEMENTS (fitted) <= PLUMB_MAX_FITTED, "A fit holds every setting");

static void
stand (PlumbReader *reader, PlumbIndex object, int64_t x, PlumbState *state)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;

  fields[TOWER_X] = tower_confine (rules, x);

  /* Of two that touch, the one that is stood on already stays so. */
  if (fields[TOWER_Y] == plumb_to_motion (plumb_reader_at (reader, object)->y)
      && tower_footing (reader, state) != PLUMB_NO_INDEX)
    return;

  const PlumbObject *platform = plumb_reader_at (reader, object);

  tower_stand_on (rules, platform, fields);
  fields[TOWER_COYOTE] = 0;
  fields[TOWER_DEEPEST_TOP] = fields[TOWER_Y];
  fields[rules->life.first_field + TOWER_CRUMBLE] = platform->kind == TOWER_FRAGILE;
}

static void
open_field (int64_t *settings, int64_t width)
{
  settings[TOWER_WIDTH] = width;
  settings[TOWER_WRAP] = 0;
  settings[TOWER_START] = PLUMB_NO_ID;
}

const PlumbMotion tower_motion
    = { fitted, PLUMB_N_ELEMENTS (fitted), TOWER_MAX_FALL, stand, open_field };
