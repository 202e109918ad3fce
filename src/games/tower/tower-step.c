/* One frame of the full rules. */
#include "tower-physics.h"

static inline bool
is_gone (const TowerRules *rules, int64_t top, const int64_t *fields)
{
  int64_t deepest = tower_deepest_top (rules, fields);

  return top == deepest
             ? fields[rules->life.first_field + TOWER_CRUMBLE] > rules->life.fragile_frames
             : top < deepest && rules->physics.climbs;
}

bool
tower_holds (const TowerRules *rules, const PlumbObject *object, const int64_t *fields)
{
  TowerPlatform platform
      = object->kind == TOWER_MOVING
            ? tower_platform_at (rules, object, fields[rules->life.first_field + TOWER_PHASE])
            : tower_platform (object);

  if (object->kind == TOWER_FRAGILE && is_gone (rules, platform.top, fields))
    return false;
  return tower_foothold_has (rules, tower_foothold (rules, &platform), fields[TOWER_X]);
}

const PlumbObject *
tower_find_landing (PlumbReader *reader, const int64_t *fields, int64_t above, int64_t down_to)
{
  for (PlumbIndex index = tower_first_below (reader, above);; index++)
    {
      const PlumbObject *platform = plumb_reader_at (reader, index);

      if (platform == NULL || plumb_to_motion (platform->y) > down_to)
        return NULL;
      if (tower_holds (reader->rules, platform, fields))
        return platform;
    }
}

static PlumbEvents
land (const TowerRules *rules, const PlumbObject *platform, PlumbState *state)
{
  int64_t *fields = state->fields;
  bool is_new = plumb_to_motion (platform->y) > tower_deepest_top (rules, fields);
  int64_t paid = tower_stand_on (rules, platform, fields);
  PlumbEvents events = PLUMB_EVENT_LANDING | (is_new && paid > 0 ? PLUMB_EVENT_COIN : 0);

  if (!is_new)
    fields[TOWER_COINS] -= paid;
  if (rules->physics.climbs)
    {
      fields[TOWER_DEEPEST_TOP] = plumb_max (fields[TOWER_DEEPEST_TOP], fields[TOWER_Y]);
      fields[TOWER_COYOTE] = 0;
    }
  if (rules->life.kinds != 0)
    events |= tower_living_land (rules, platform->kind, is_new, state);
  return events;
}

static PlumbEvents
fly (PlumbReader *reader, PlumbState *state)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  int64_t down_to = fields[TOWER_Y] + tower_pull (rules, &fields[TOWER_VY]);
  int64_t above = tower_lands_below (rules, fields[TOWER_Y], fields[TOWER_PLATFORM_Y]);
  const PlumbObject *platform
      = down_to > above ? tower_find_landing (reader, fields, above, down_to) : NULL;

  fields[TOWER_MOVEMENT] = fields[TOWER_VY] < 0 ? TOWER_JUMPING : TOWER_FALLING;
  fields[TOWER_Y] = platform != NULL ? plumb_to_motion (platform->y) : down_to;
  if (fields[TOWER_Y] - fields[TOWER_PLATFORM_Y] > rules->max_fall)
    tower_die (state, TOWER_DIED_FALLING);
  else if (platform != NULL)
    return land (rules, platform, state);
  return 0;
}

static inline void
steer (const TowerRules *rules, const TowerGrip *grip, PlumbInput input, int64_t *fields)
{
  const TowerPhysics *physics = &rules->physics;
  int64_t direction = tower_direction_of (input);
  int64_t x = fields[TOWER_X]
              + (physics->is_own ? tower_steer (physics, grip, direction, &fields[TOWER_VX])
                                 : direction * rules->move_speed);

  fields[TOWER_X] = tower_confine (rules, x);
  if (fields[TOWER_X] != x && physics->has_momentum && physics->wrap == 0)
    fields[TOWER_VX] = 0;
}

static PlumbEvents
take_off (int64_t *fields, int64_t speed)
{
  fields[TOWER_MOVEMENT] = TOWER_FALLING;
  fields[TOWER_VY] = -speed;
  return PLUMB_EVENT_TAKE_OFF;
}

static PlumbEvents
walk (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  PlumbIndex index = tower_find_own_platform (reader, fields);
  const PlumbObject *platform = index != PLUMB_NO_INDEX ? plumb_reader_at (reader, index) : NULL;
  int kind = platform != NULL ? platform->kind : TOWER_PLAIN;

  if (kind == TOWER_MOVING || kind == TOWER_CONVEYOR)
    {
      int64_t steps = tower_carry (kind, tower_motion_of (rules, platform),
                                   tower_life_in (rules, state)[TOWER_PHASE]);

      fields[TOWER_X] = tower_confine (rules, fields[TOWER_X] + steps * rules->move_speed);
    }
  steer (rules, &rules->physics.ground, input, fields);

  if (kind == TOWER_SPRING)
    return take_off (fields, rules->life.spring_speed);
  if ((input & PLUMB_KEY_JUMP) && rules->jump_speed > 0)
    return take_off (fields, rules->jump_speed);
  if (platform != NULL && tower_holds (rules, platform, fields))
    return 0;

  if (rules->physics.walks_across
      && (platform = tower_find_landing (reader, fields, fields[TOWER_Y] - 1, fields[TOWER_Y]))
             != NULL)
    return land (rules, platform, state);
  if (rules->physics.coyote_frames > 0)
    fields[TOWER_COYOTE] = rules->physics.coyote_frames;
  return take_off (fields, 0);
}

static PlumbEvents
drift (const TowerRules *rules, int64_t *fields, PlumbInput input)
{
  steer (rules, &rules->physics.air, input, fields);
  if (rules->physics.coyote_frames == 0 || fields[TOWER_COYOTE] == 0)
    return 0;

  bool jumps = (input & PLUMB_KEY_JUMP) != 0;

  fields[TOWER_COYOTE] = jumps ? 0 : fields[TOWER_COYOTE] - 1;
  return jumps ? take_off (fields, rules->jump_speed) : 0;
}

PlumbEvents
tower_full_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  int64_t *life = fields + rules->life.first_field;

  if (rules->life.kinds != 0)
    {
      life[TOWER_PHASE] = (life[TOWER_PHASE] + 1) % TOWER_PERIOD;
      life[TOWER_CRUMBLE] = tower_crumble_after (&rules->life, life[TOWER_CRUMBLE], 1);
    }

  PlumbEvents events = fields[TOWER_MOVEMENT] == TOWER_STANDING ? walk (reader, state, input)
                                                                : drift (rules, fields, input);

  if (fields[TOWER_MOVEMENT] != TOWER_STANDING)
    events |= fly (reader, state);
  if (state->outcome == PLUMB_DEAD)
    return events;
  if (rules->pays_for_passing)
    events |= tower_pass_rows (reader, fields);

  int64_t speed = fields[TOWER_CEILING_SPEED];

  if (rules->life.kinds != 0)
    {
      speed = life[TOWER_CLOCK_LEFT] > 0 ? 0 : speed;
      life[TOWER_CLOCK_LEFT] -= life[TOWER_CLOCK_LEFT] > 0;
      life[TOWER_XRAY_LEFT] -= life[TOWER_XRAY_LEFT] > 0;
    }
  tower_end_frame (reader, state, speed, events);
  return events;
}
