#include "tower-living.h"

TowerPlatform
tower_platform_at (const TowerRules *rules, const PlumbObject *object, int64_t phase)
{
  TowerPlatform platform = tower_platform (object);

  if (object->kind == TOWER_MOVING)
    {
      int64_t shift
          = tower_shift (object->kind, tower_motion_of (rules, object), phase) * rules->move_speed;

      platform.left += shift;
      platform.right += shift;
    }
  return platform;
}

bool
tower_living_holds (const TowerRules *rules, const PlumbObject *object, const int64_t *fields)
{
  const int64_t *life = fields + rules->life.first_field;
  TowerPlatform platform = tower_platform_at (rules, object, life[TOWER_PHASE]);

  if (object->kind == TOWER_FRAGILE && platform.top == fields[TOWER_PLATFORM_Y]
      && life[TOWER_CRUMBLE] > rules->life.fragile_frames)
    return false;
  return fields[TOWER_X] >= platform.left && fields[TOWER_X] <= platform.right;
}

const PlumbObject *
tower_living_find_landing (PlumbReader *reader,
                           const int64_t *fields,
                           int64_t above,
                           int64_t down_to)
{
  for (PlumbIndex index = tower_first_below (reader, above);; index++)
    {
      const PlumbObject *platform = plumb_reader_at (reader, index);

      if (platform == NULL || plumb_to_motion (platform->y) > down_to)
        return NULL;
      if (tower_living_holds (reader->rules, platform, fields))
        return platform;
    }
}

static PlumbEvents
take_item (const TowerRules *rules, int kind, int64_t *life)
{
  if (kind == TOWER_CLOCK)
    life[TOWER_CLOCK_LEFT] = tower_clock_taken (&rules->life, life[TOWER_PHASE]);
  else if (kind == TOWER_XRAY)
    life[TOWER_XRAY_LEFT] = rules->life.xray_frames;
  return kind == TOWER_CLOCK || kind == TOWER_XRAY ? PLUMB_EVENT_ITEM : 0;
}

void
tower_living_begin (const TowerRules *rules, const PlumbObject *platform, int64_t *fields)
{
  int64_t *life = fields + rules->life.first_field;
  int kind = platform != NULL ? platform->kind : TOWER_PLAIN;

  life[TOWER_HEALTH] = rules->life.health;
  life[TOWER_CRUMBLE] = kind == TOWER_FRAGILE;
  life[TOWER_CLOCK_LEFT] = life[TOWER_XRAY_LEFT] = 0;
  take_item (rules, kind, life);
}

static PlumbEvents
land (const TowerRules *rules, const PlumbObject *platform, PlumbState *state)
{
  int64_t *fields = state->fields;
  int64_t *life = fields + rules->life.first_field;
  bool is_new = plumb_to_motion (platform->y) > fields[TOWER_PLATFORM_Y];
  int64_t paid = tower_stand_on (rules, platform, fields);
  PlumbEvents events = PLUMB_EVENT_LANDING;

  if (is_new)
    {
      life[TOWER_CRUMBLE] = 0;
      events |= take_item (rules, platform->kind, life) | (paid > 0 ? PLUMB_EVENT_COIN : 0);
    }
  else
    fields[TOWER_COINS] -= paid;

  if (platform->kind == TOWER_FRAGILE && life[TOWER_CRUMBLE] == 0)
    life[TOWER_CRUMBLE] = 1;
  if (platform->kind != TOWER_SPIKED)
    {
      life[TOWER_HEALTH] = plumb_min (life[TOWER_HEALTH] + is_new, rules->life.health);
      return events;
    }

  life[TOWER_HEALTH] = plumb_max (life[TOWER_HEALTH] - rules->life.spike_damage, 0);
  if (life[TOWER_HEALTH] == 0)
    tower_die (state, TOWER_DIED_SPIKED);
  return events | PLUMB_EVENT_HURT;
}

static PlumbEvents
fall (PlumbReader *reader, PlumbState *state)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;

  fields[TOWER_VY] = plumb_min (fields[TOWER_VY] + rules->gravity, rules->terminal_speed);
  fields[TOWER_MOVEMENT] = fields[TOWER_VY] < 0 ? TOWER_JUMPING : TOWER_FALLING;

  int64_t down_to = fields[TOWER_Y] + fields[TOWER_VY];
  const PlumbObject *platform = tower_living_find_landing (
      reader, fields, plumb_max (fields[TOWER_Y], fields[TOWER_PLATFORM_Y] - 1), down_to);

  fields[TOWER_Y] = platform != NULL ? plumb_to_motion (platform->y) : down_to;
  if (fields[TOWER_Y] - fields[TOWER_PLATFORM_Y] > rules->max_fall)
    tower_die (state, TOWER_DIED_FALLING);
  else if (platform != NULL)
    return land (rules, platform, state);
  return 0;
}

static void
move (const TowerRules *rules, int64_t steps, int64_t *fields)
{
  fields[TOWER_X] = plumb_clamp (fields[TOWER_X] + steps * rules->move_speed, rules->walls.min,
                                 rules->walls.max);
}

/* Moves a standing player, and says whether that ends in the air. */
static bool
takes_off (PlumbReader *reader, PlumbState *state, int64_t direction, int64_t jump)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  PlumbIndex index = tower_find_own_platform (reader, fields);
  const PlumbObject *platform = index != PLUMB_NO_INDEX ? plumb_reader_at (reader, index) : NULL;

  if (platform != NULL)
    move (rules,
          tower_carry (platform->kind, tower_motion_of (rules, platform),
                       tower_life_in (rules, state)[TOWER_PHASE]),
          fields);
  move (rules, direction, fields);

  if (platform != NULL && platform->kind == TOWER_SPRING)
    jump = rules->life.spring_speed;
  if (jump == 0 && platform != NULL && tower_living_holds (rules, platform, fields))
    return false;
  fields[TOWER_MOVEMENT] = TOWER_FALLING;
  fields[TOWER_VY] = -jump;
  return true;
}

PlumbEvents
tower_living_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  int64_t *life = fields + rules->life.first_field;
  int64_t direction = ((input & PLUMB_KEY_RIGHT) != 0) - ((input & PLUMB_KEY_LEFT) != 0);
  PlumbEvents events = 0;

  life[TOWER_PHASE] = (life[TOWER_PHASE] + 1) % TOWER_PERIOD;
  life[TOWER_CRUMBLE] = tower_crumble_after (&rules->life, life[TOWER_CRUMBLE], 1);

  if (fields[TOWER_MOVEMENT] != TOWER_STANDING)
    move (rules, direction, fields);
  else if (takes_off (reader, state, direction, input & PLUMB_KEY_JUMP ? rules->jump_speed : 0))
    events |= PLUMB_EVENT_TAKE_OFF;
  if (fields[TOWER_MOVEMENT] != TOWER_STANDING)
    events |= fall (reader, state);
  if (state->outcome == PLUMB_DEAD)
    return events;
  if (rules->pays_for_passing)
    events |= tower_pass_rows (reader, fields);

  int64_t speed = life[TOWER_CLOCK_LEFT] > 0 ? 0 : fields[TOWER_CEILING_SPEED];

  life[TOWER_CLOCK_LEFT] -= life[TOWER_CLOCK_LEFT] > 0;
  life[TOWER_XRAY_LEFT] -= life[TOWER_XRAY_LEFT] > 0;
  tower_end_frame (reader, state, speed, events);
  return events;
}

int64_t
tower_view_limit (PlumbReader *reader, const PlumbState *state)
{
  const TowerRules *rules = reader->rules;

  if (rules->life.view == 0)
    return INT64_MAX;

  int64_t y = plumb_max (state->fields[TOWER_Y], state->fields[TOWER_PLATFORM_Y]);
  bool has_xray = rules->life.kinds != 0 && tower_life_in (rules, state)[TOWER_XRAY_LEFT] > 0;
  int64_t last = plumb_reader_floor_at (reader, plumb_to_geometry (y)) + rules->life.view
                 + (has_xray ? TOWER_XRAY_FLOORS : 0);
  int64_t hidden = plumb_reader_floor_position (reader, last + 1);

  return hidden > plumb_reader_floor_position (reader, last) ? plumb_to_motion (hidden) - 1
                                                             : INT64_MAX;
}

size_t
tower_count_fields (const void *rules)
{
  const TowerLife *life = &((const TowerRules *) rules)->life;

  return life->first_field + (life->kinds != 0 ? TOWER_N_LIFE_FIELDS : 0);
}

bool
tower_limits_view (const void *rules)
{
  return ((const TowerRules *) rules)->life.view > 0;
}

int64_t
tower_period (const void *rules)
{
  unsigned moving = 1U << TOWER_MOVING | 1U << TOWER_CONVEYOR;

  return ((const TowerRules *) rules)->life.kinds & moving ? TOWER_PERIOD : 0;
}
