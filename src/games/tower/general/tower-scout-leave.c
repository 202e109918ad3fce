/* The ways off a platform that the scout tries: to run, to creep, to jump, and to wait first. */
#include "tower-scout-private.h"

#define MAX_STAY 100000
#define LOOK_AHEAD 12

/* Play from a way, so far. */
typedef struct
{
  TowerScout *scout;
  const TowerRules *rules;
  TowerWay *from;
  PlumbObject platform;
  PlumbState state;
  TowerHolds holds;
  bool is_firm;
  bool is_last_resort;
  bool is_bold;
  bool may_plunge;
  bool has_landed;
  bool has_failed;
} Walker;

static bool
goes_on (const Walker *walker)
{
  return !walker->has_failed && !walker->has_landed;
}

static bool
stands (const Walker *walker)
{
  return goes_on (walker) && walker->state.fields[TOWER_MOVEMENT] == TOWER_STANDING;
}

static void
press (Walker *walker, PlumbInput keys, int64_t frames)
{
  for (; frames > 0 && goes_on (walker); frames--)
    {
      walker->has_landed
          = plumb_step (walker->scout->quest->reader, &walker->state, keys) & PLUMB_EVENT_LANDING;
      walker->has_failed = !tower_holds_add (&walker->holds, keys, 1)
                           || walker->state.outcome == PLUMB_DEAD
                           || walker->state.frame > walker->from->state.frame + MAX_STAY;
    }
}

static void
leap (const Walker *walker)
{
  if (walker->has_failed || stands (walker))
    return;

  TowerScoutLeap *made = plumb_alloc (1, sizeof *made);

  *made
      = (TowerScoutLeap){ .ref_count = 1,
                          .from = tower_way_ref (walker->from),
                          .holds = walker->holds,
                          .body = { walker->state.fields[TOWER_X], walker->state.fields[TOWER_VX] },
                          .is_firm = walker->is_firm,
                          .is_last_resort = walker->is_last_resort,
                          .may_plunge = walker->may_plunge };
  tower_scout_fly (walker->scout, made, &walker->state);
}

static int64_t
clearance (const Walker *walker)
{
  return walker->is_firm ? tower_margin_clearance (walker->rules) : 0;
}

static int64_t
settling (const Walker *walker)
{
  return walker->is_firm ? tower_margin_settling (walker->rules) : 0;
}

static PlumbRange
foothold (const Walker *walker)
{
  const TowerRules *rules = walker->rules;
  TowerPlatform platform = tower_platform_at (rules, &walker->platform,
                                              tower_life_in (rules, &walker->state)[TOWER_PHASE]);

  return tower_foothold (rules, &platform);
}

/* How far a standing player can go to one side without falling. */
static int64_t
room_towards (const Walker *walker, int64_t side)
{
  int64_t x = walker->state.fields[TOWER_X];
  int64_t room = side > 0 ? foothold (walker).max - x : x - foothold (walker).min;

  return walker->rules->physics.wrap > 0 ? tower_confine (walker->rules, room) : room;
}

static bool
has_exit (const Walker *walker, int64_t side)
{
  const TowerRules *rules = walker->rules;
  PlumbRange span = foothold (walker);

  if (rules->physics.wrap > 0)
    return span.max - span.min < rules->physics.wrap;
  return side > 0 ? span.max < rules->walls.max : span.min > rules->walls.min;
}

static void
jump (Walker walker, int64_t side)
{
  if (walker.rules->jump_speed == 0 || !goes_on (&walker))
    return;
  press (&walker, tower_key_for (side) | PLUMB_KEY_JUMP, 1);
  leap (&walker);
}

static void
run (Walker walker, int64_t side)
{
  const TowerRules *rules = walker.rules;
  const int64_t *fields = walker.state.fields;
  PlumbInput key = tower_key_for (side);
  int64_t stride = (foothold (&walker).max - foothold (&walker).min) / rules->move_speed / 8 + 1;
  int64_t room = room_towards (&walker, side);
  int64_t frames_left = room / rules->move_speed + TOWER_PERIOD;
  bool has_jumped = false;

  for (int64_t frame = 0; stands (&walker) && (has_exit (&walker, side) || frames_left-- > 0);
       frame++)
    {
      bool at_the_end = room_towards (&walker, side) < clearance (&walker) + rules->move_speed
                        || (rules->physics.wrap == 0
                            && fields[TOWER_X] == (side > 0 ? rules->walls.max : rules->walls.min));

      if ((at_the_end && !has_jumped)
          || (walker.scout->effort == TOWER_EFFORT_DOGGED && frame % stride == 0 && !has_jumped))
        jump (walker, side);
      has_jumped |= at_the_end;
      if (at_the_end && !has_exit (&walker, side) && walker.platform.kind != TOWER_MOVING)
        return;
      press (&walker, key, 1);
    }
  if (stands (&walker))
    return;

  int64_t wait = fields[TOWER_COYOTE] - 1 - settling (&walker);
  Walker late = walker;

  if (wait >= 0)
    {
      press (&late, key, wait);
      jump (late, side);
    }
  press (&walker, key, settling (&walker));
  walker.may_plunge = walker.is_bold;
  leap (&walker);
}

/* How far it goes on after one more frame towards a side, if it then brakes. */
static int64_t
next_stop (const Walker *walker, int64_t side, int64_t frames)
{
  const TowerRules *rules = walker->rules;
  int64_t vx = walker->state.fields[TOWER_VX];
  int64_t moved = frames > 0 ? tower_steer (&rules->physics, &rules->physics.ground, side, &vx) : 0;

  return side * (moved + tower_braking_distance (rules, vx));
}

/* Goes off so slowly that it could have stopped `beyond` the end. */
static void
creep (Walker walker, int64_t side, int64_t beyond)
{
  PlumbInput brake = tower_brakes_by_letting_go (walker.rules) ? 0 : tower_key_for (-side);

  if (!has_exit (&walker, side))
    return;
  while (stands (&walker) && next_stop (&walker, side, 0) <= room_towards (&walker, side) + beyond)
    press (&walker, tower_key_for (side), 1);
  while (stands (&walker) && walker.state.fields[TOWER_VX] * side > 0)
    press (&walker, brake, 1);
  while (stands (&walker))
    press (&walker, tower_key_for (side), 1);
  leap (&walker);
}

static void
creep_in_all_ways (const Walker *walker, int64_t side)
{
  const TowerRules *rules = walker->rules;
  int64_t full = tower_braking_distance (rules, rules->move_speed);
  bool is_weak = 4 * rules->physics.air.acceleration < rules->physics.ground.acceleration;
  int64_t parts = walker->scout->effort == TOWER_EFFORT_DOGGED ? 8 : is_weak ? 4 : 1;

  for (int64_t part = 0; part < parts && full > 0; part++)
    creep (*walker, side, clearance (walker) + full * part * part / (parts * parts));
}

/* Goes back for a run-up, if it needs one to reach full speed. */
static void
run_up (Walker walker, int64_t side)
{
  const TowerRules *rules = walker.rules;
  int64_t rate = rules->physics.ground.acceleration;
  int64_t began = walker.state.frame;

  while (rate > 0 && stands (&walker) && walker.state.frame < began + TOWER_PERIOD)
    {
      int64_t vx = walker.state.fields[TOWER_VX] * side;
      int64_t needed = (rules->move_speed * rules->move_speed - vx * vx) / (2 * rate);
      int64_t back = plumb_max (rate - vx, 0);

      if (room_towards (&walker, side) >= needed
          || room_towards (&walker, -side) <= back * back / (2 * rate) + back + clearance (&walker))
        break;
      press (&walker, tower_key_for (-side), 1);
    }
  if (walker.state.frame > began && stands (&walker))
    run (walker, side);
}

static void
leave_anyhow (const Walker *walker)
{
  jump (*walker, 0);
  for (int64_t side = -1; side <= 1; side += 2)
    {
      run (*walker, side);
      run_up (*walker, side);
      creep_in_all_ways (walker, side);
    }
}

static bool
anything_moves_near (const Walker *walker)
{
  const PlumbObject *object;

  for (PlumbIndex index = walker->from->at;
       index - walker->from->at < LOOK_AHEAD && (walker->rules->life.kinds & (1U << TOWER_MOVING))
       && (object = plumb_reader_at (walker->scout->quest->reader, index)) != NULL;
       index++)
    if (object->kind == TOWER_MOVING
        && plumb_to_motion (object->y - walker->platform.y) <= walker->rules->max_fall)
      return true;
  return false;
}

static void
wait_and_leave (Walker walker)
{
  int64_t pause = TOWER_PERIOD / (walker.scout->effort == TOWER_EFFORT_DOGGED ? 12 : 4);
  bool moves = anything_moves_near (&walker);

  for (int64_t waited = pause; (moves || walker.platform.kind == TOWER_FRAGILE) && stands (&walker)
                               && waited <= TOWER_PERIOD + pause;
       waited += pause)
    {
      for (int64_t frame = 0; frame < pause && stands (&walker); frame++)
        press (&walker, 0, 1);
      if (!stands (&walker))
        leap (&walker);
      else if (moves && waited < TOWER_PERIOD)
        leave_anyhow (&walker);
    }
}

/* From a start in the air. */
static void
fall_on (Walker walker)
{
  walker.may_plunge = walker.is_bold;
  leap (&walker);
  for (int64_t side = -1; side <= 1 && walker.state.fields[TOWER_COYOTE] > 0; side += 2)
    {
      Walker late = walker;

      jump (walker, side);
      press (&late, tower_key_for (side), walker.state.fields[TOWER_COYOTE] - 1);
      jump (late, side);
    }
}

static void
leave (Walker walker, TowerPurpose purpose)
{
  if (walker.from->at == PLUMB_NO_INDEX || walker.platform.kind == TOWER_SPRING)
    {
      if (stands (&walker))
        press (&walker, tower_key_for (tower_side_of (purpose)), 1);
      fall_on (walker);
    }
  else if (purpose == TOWER_FOR_ANYTHING)
    {
      leave_anyhow (&walker);
      wait_and_leave (walker);
    }
  else if (tower_is_creeping (purpose))
    creep_in_all_ways (&walker, tower_side_of (purpose));
  else
    run (walker, tower_side_of (purpose));
}

void
tower_scout_leave (TowerScout *self, TowerWay *way, TowerPurpose purpose, TowerNerve nerve)
{
  Walker walker = { .scout = self,
                    .rules = self->quest->rules,
                    .from = way,
                    .state = way->state,
                    .is_firm = self->quest->keeps_margin,
                    .is_bold = nerve == TOWER_BOLDLY };

  if (way->at != PLUMB_NO_INDEX)
    walker.platform = *plumb_reader_at (self->quest->reader, way->at);
  leave (walker, purpose);
  if (walker.is_firm && nerve != TOWER_CAREFULLY)
    {
      walker.is_firm = false;
      walker.is_last_resort = nerve == TOWER_BOLDLY_IF_NEED_BE;
      leave (walker, purpose);
    }
}
