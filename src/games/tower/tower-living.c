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

PlumbEvents
tower_living_land (const TowerRules *rules, int kind, bool is_new, PlumbState *state)
{
  int64_t *life = state->fields + rules->life.first_field;
  PlumbEvents events = 0;

  if (is_new)
    {
      life[TOWER_CRUMBLE] = 0;
      events = take_item (rules, kind, life);
    }
  if (kind == TOWER_FRAGILE && life[TOWER_CRUMBLE] == 0)
    life[TOWER_CRUMBLE] = 1;
  if (kind != TOWER_SPIKED)
    {
      life[TOWER_HEALTH] = plumb_min (life[TOWER_HEALTH] + is_new, rules->life.health);
      return events;
    }

  life[TOWER_HEALTH] = plumb_max (life[TOWER_HEALTH] - rules->life.spike_damage, 0);
  if (life[TOWER_HEALTH] == 0)
    tower_die (state, TOWER_DIED_SPIKED);
  return PLUMB_EVENT_HURT;
}

int64_t
tower_view_limit (PlumbReader *reader, const PlumbState *state)
{
  const TowerRules *rules = reader->rules;

  if (rules->life.view == 0)
    return INT64_MAX;

  int64_t y = plumb_max (state->fields[TOWER_Y], tower_deepest_top (rules, state->fields));
  bool has_xray = rules->life.kinds != 0 && tower_life_in (rules, state)[TOWER_XRAY_LEFT] > 0;
  int64_t last = plumb_reader_floor_at (reader, plumb_to_geometry (y)) + rules->life.view
                 + (has_xray ? TOWER_XRAY_FLOORS : 0);
  int64_t hidden = plumb_reader_floor_position (reader, last + 1);

  return hidden > plumb_reader_floor_position (reader, last) ? plumb_to_motion (hidden) - 1
                                                             : INT64_MAX;
}

uint32_t
tower_fields_in_use (const void *data)
{
  const TowerRules *rules = data;
  size_t count = rules->life.first_field + (rules->life.kinds != 0 ? TOWER_N_LIFE_FIELDS : 0);

  return ((UINT32_C (1) << count) - 1) | (uint32_t) rules->physics.has_momentum << TOWER_VX
         | (uint32_t) (rules->physics.coyote_frames > 0) << TOWER_COYOTE
         | (uint32_t) rules->physics.climbs << TOWER_DEEPEST_TOP;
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
