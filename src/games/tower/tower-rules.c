#include "tower-rules.h"

#include "tower-physics.h"
#include "tower-problems.h"

static bool
spans (const PlumbObject *platform, int64_t x)
{
  return x >= plumb_to_motion (platform->x) && x <= plumb_to_motion (platform->x + platform->width);
}

static inline const PlumbObject *
find_landing (PlumbReader *reader, int64_t x, int64_t above, int64_t down_to)
{
  for (PlumbIndex index = tower_first_below (reader, above);; index++)
    {
      const PlumbObject *platform = plumb_reader_at (reader, index);

      if (platform == NULL || plumb_to_motion (platform->y) > down_to)
        return NULL;
      if (spans (platform, x))
        return platform;
    }
}

static inline bool
keeps_footing (PlumbReader *reader, const int64_t *fields)
{
  for (PlumbIndex index = tower_first_below (reader, fields[TOWER_Y] - 1);; index++)
    {
      const PlumbObject *platform = plumb_reader_at (reader, index);

      if (platform == NULL || plumb_to_motion (platform->y) != fields[TOWER_Y])
        return false;
      if (platform->id == fields[TOWER_PLATFORM])
        return spans (platform, fields[TOWER_X]);
    }
}

PlumbIndex
tower_footing (PlumbReader *reader, const PlumbState *state)
{
  const int64_t *fields = state->fields;
  PlumbIndex index = fields[TOWER_MOVEMENT] == TOWER_STANDING
                         ? tower_find_own_platform (reader, fields)
                         : PLUMB_NO_INDEX;

  if (index == PLUMB_NO_INDEX)
    return index;

  return tower_holds (reader->rules, plumb_reader_at (reader, index), fields) ? index
                                                                              : PLUMB_NO_INDEX;
}

/* Sets what a run that begins at this height has behind it. */
static void
begin_at_height (const TowerRules *rules, int64_t *fields)
{
  fields[TOWER_CEILING] = fields[TOWER_Y] - rules->ceiling_lead;
  if (rules->pays_for_passing)
    fields[TOWER_DEEPEST] = plumb_max (fields[TOWER_Y], fields[TOWER_PLATFORM_Y]);
  if (rules->physics.climbs)
    fields[TOWER_DEEPEST_TOP] = fields[TOWER_PLATFORM_Y];
}

static int64_t
airborne (int64_t vy)
{
  return vy < 0 ? TOWER_JUMPING : TOWER_FALLING;
}

/* A stretch that lacks the named start begins on its first floor. */
static PlumbIndex
find_start (PlumbReader *reader)
{
  const TowerRules *rules = reader->rules;
  const PlumbStretch *stretch = plumb_level_get_stretch (reader->level);
  PlumbIndex index = rules->names_start ? plumb_reader_find (reader, rules->start) : 0;

  return stretch != NULL && (index == PLUMB_NO_INDEX || index < stretch->first) ? stretch->first
                                                                                : index;
}

bool
tower_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem)
{
  const TowerRules *rules = reader->rules;
  PlumbIndex index = at == PLUMB_NO_INDEX ? find_start (reader) : at;

  if (index == PLUMB_NO_INDEX)
    {
      *problem = (PlumbProblem){
        &tower_no_such_platform, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { rules->start }
      };
      return false;
    }

  const PlumbObject *platform = plumb_reader_at (reader, index);
  int64_t *fields = state->fields;

  if (platform == NULL)
    {
      *problem = (PlumbProblem){ &tower_no_platforms, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { 0 } };
      return false;
    }

  tower_stand_on (rules, platform, fields);
  fields[TOWER_X] = plumb_clamp (plumb_to_motion (platform->x + platform->width / 2),
                                 rules->walls.min, rules->walls.max);
  begin_at_height (rules, fields);
  if (rules->life.kinds != 0)
    tower_living_begin (rules, platform, fields);

  if (!tower_holds (rules, platform, fields))
    {
      *problem
          = (PlumbProblem){ &tower_start_off_platform, index, PLUMB_NO_INDEX, { fields[TOWER_X] } };
      return false;
    }
  if (tower_is_goal (reader, fields[TOWER_PLATFORM], fields[TOWER_Y]))
    tower_win (rules, state);
  return true;
}

static bool
is_given (uint32_t given, int field)
{
  return (given >> field) & 1;
}

/* Puts a player whose platform is not named on the one underfoot, or else in the air. */
static void
settle (PlumbReader *reader, int64_t *fields)
{
  const TowerRules *rules = reader->rules;
  int64_t y = fields[TOWER_Y];

  fields[TOWER_PLATFORM_Y] = y;
  begin_at_height (rules, fields);

  const PlumbObject *platform
      = fields[TOWER_VY] == 0 ? tower_find_landing (reader, fields, y - 1, y) : NULL;

  fields[TOWER_COINS] = 0;
  if (rules->life.kinds != 0)
    tower_living_begin (rules, platform, fields);
  if (platform != NULL)
    {
      tower_stand_on (rules, platform, fields);
      return;
    }

  PlumbIndex below = tower_first_below (reader, y);

  platform = plumb_reader_at (reader, below > 0 ? below - 1 : 0);
  fields[TOWER_MOVEMENT] = airborne (fields[TOWER_VY]);
  fields[TOWER_PLATFORM] = -1;
  fields[TOWER_CEILING_SPEED] = platform != NULL ? platform->props[TOWER_PROP_CEILING_SPEED] : 0;
}

/* Takes a player from a platform's box to where the platform is in the state's phase. */
static void
ride (const TowerRules *rules, const PlumbObject *platform, PlumbState *state)
{
  int64_t shift
      = tower_platform_at (rules, platform, tower_life_in (rules, state)[TOWER_PHASE]).left
        - plumb_to_motion (platform->x);

  state->fields[TOWER_X] = tower_confine (rules, state->fields[TOWER_X] + shift);
}

bool
tower_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem)
{
  const TowerRules *rules = reader->rules;
  const PlumbState wanted = *state;
  PlumbIndex named = is_given (given, TOWER_PLATFORM)
                         ? plumb_reader_find (reader, wanted.fields[TOWER_PLATFORM])
                         : PLUMB_NO_INDEX;
  bool placed = is_given (given, TOWER_X) && is_given (given, TOWER_Y);
  int64_t *fields = state->fields;

  if (is_given (given, TOWER_PLATFORM) && named == PLUMB_NO_INDEX && !placed)
    {
      *problem = (PlumbProblem){
        &tower_no_such_platform, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { wanted.fields[TOWER_PLATFORM] }
      };
      return false;
    }
  if (!plumb_start (reader, named, state, problem) && !placed)
    return false;

  PlumbIndex begun = tower_find_own_platform (reader, fields);

  plumb_state_copy_fields (state, &wanted, given);
  if (begun != PLUMB_NO_INDEX && !is_given (given, TOWER_X))
    ride (rules, plumb_reader_at (reader, begun), state);
  if (named == PLUMB_NO_INDEX)
    settle (reader, fields);
  else if (fields[TOWER_VY] != 0 || tower_footing (reader, state) == PLUMB_NO_INDEX)
    fields[TOWER_MOVEMENT] = airborne (fields[TOWER_VY]);
  begin_at_height (rules, fields);
  plumb_state_copy_fields (state, &wanted, given);

  bool finished = tower_footing (reader, state) != PLUMB_NO_INDEX
                  && tower_is_goal (reader, fields[TOWER_PLATFORM], fields[TOWER_Y]);

  state->outcome = PLUMB_PLAYING;
  if (finished)
    tower_win (rules, state);
  return true;
}

static PlumbEvents
fall (PlumbReader *reader, PlumbState *state)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;

  fields[TOWER_VY] = plumb_min (fields[TOWER_VY] + rules->gravity, rules->terminal_speed);
  fields[TOWER_MOVEMENT] = airborne (fields[TOWER_VY]);

  int64_t down_to = fields[TOWER_Y] + fields[TOWER_VY];
  const PlumbObject *platform = find_landing (reader, fields[TOWER_X], fields[TOWER_Y], down_to);

  fields[TOWER_Y] = platform != NULL ? plumb_to_motion (platform->y) : down_to;
  if (fields[TOWER_Y] - fields[TOWER_PLATFORM_Y] > rules->max_fall)
    tower_die (state, TOWER_DIED_FALLING);
  else if (platform != NULL)
    return PLUMB_EVENT_LANDING
           | (tower_stand_on (rules, platform, fields) > 0 ? PLUMB_EVENT_COIN : 0);
  return 0;
}

PlumbEvents
tower_pass_rows (PlumbReader *reader, int64_t *fields)
{
  int64_t before = fields[TOWER_COINS];
  int64_t row = INT64_MIN;
  int64_t paid = 0;
  const PlumbObject *platform;

  for (PlumbIndex index = tower_first_below (reader, fields[TOWER_DEEPEST] - 1);
       (platform = plumb_reader_at (reader, index)) != NULL
       && plumb_to_motion (platform->y) < fields[TOWER_Y];
       index++)
    {
      paid = platform->y == row ? paid : 0;
      row = platform->y;

      int64_t more = plumb_max (platform->props[TOWER_PROP_COINS] - paid, 0);

      paid += more;
      fields[TOWER_COINS] += more;
    }
  fields[TOWER_DEEPEST] = plumb_max (fields[TOWER_DEEPEST], fields[TOWER_Y]);
  return fields[TOWER_COINS] > before ? PLUMB_EVENT_COIN : 0;
}

PlumbEvents
tower_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  const TowerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  int64_t direction = tower_direction_of (input);
  int64_t jump = input & PLUMB_KEY_JUMP ? rules->jump_speed : 0;
  PlumbEvents events = 0;

  if (rules->life.kinds != 0 || rules->physics.is_own)
    return tower_full_step (reader, state, input);

  fields[TOWER_X] = plumb_clamp (fields[TOWER_X] + direction * rules->move_speed, rules->walls.min,
                                 rules->walls.max);

  if (fields[TOWER_MOVEMENT] == TOWER_STANDING && (jump > 0 || !keeps_footing (reader, fields)))
    {
      fields[TOWER_MOVEMENT] = TOWER_FALLING;
      fields[TOWER_VY] = -jump;
      events |= PLUMB_EVENT_TAKE_OFF;
    }
  if (fields[TOWER_MOVEMENT] != TOWER_STANDING)
    events |= fall (reader, state);
  if (state->outcome == PLUMB_DEAD)
    return events;
  if (rules->pays_for_passing)
    events |= tower_pass_rows (reader, fields);

  tower_end_frame (reader, state, fields[TOWER_CEILING_SPEED], events);
  return events;
}
