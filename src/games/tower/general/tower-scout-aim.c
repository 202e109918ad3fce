/* Steering a flight: one direction, then another, with the change found by bisection. */
#include "tower-scout-private.h"

/* How many platforms in the way a flight is steered round. */
#define MAX_DETOURS 2

/* For a player who is to leave by the right, or else is heading there. The first three suit a run,
 * and the three after the first a creep. */
static const int turns[TOWER_MAX_STEERINGS][2]
    = { { 1, 0 }, { 0, 1 }, { -1, 1 }, { 1, -1 }, { -1, 0 }, { 0, -1 } };
#define SUITED_TURNS 3

TowerBody
tower_body_after (const TowerRules *rules,
                  const TowerGrip *grip,
                  TowerBody body,
                  int64_t direction,
                  int64_t frames)
{
  const TowerPhysics *physics = &rules->physics;
  int64_t rate = direction != 0 ? grip->acceleration : grip->friction;
  int64_t wanted = direction * grip->speed;

  if (frames == 0)
    return body;

  TowerBody end = tower_coast (physics, body, wanted, rate, frames);

  if (physics->wrap > 0)
    return end;
  if (rate <= 0 || (body.vx < 0) == (end.vx < 0) || end.vx == 0)
    return tower_meet_walls (rules, end);

  /* It turns round, perhaps at a wall. */
  int64_t outwards = plumb_min (plumb_abs (body.vx) / rate, frames);
  TowerBody turn = tower_coast (physics, body, wanted, rate, outwards);

  if (tower_meet_walls (rules, turn).x == turn.x)
    return tower_meet_walls (rules, end);
  for (; frames > 0 && body.vx * direction < 0; frames--)
    body = tower_meet_walls (rules, tower_coast (physics, body, wanted, rate, 1));
  return frames > 0 ? tower_meet_walls (rules, tower_coast (physics, body, wanted, rate, frames))
                    : body;
}

bool
tower_brakes_by_letting_go (const TowerRules *rules)
{
  const TowerGrip *grip = &rules->physics.ground;

  return grip->friction == TOWER_AT_ONCE || grip->friction >= grip->acceleration;
}

int64_t
tower_braking_distance (const TowerRules *rules, int64_t vx)
{
  const TowerGrip *grip = &rules->physics.ground;
  int64_t rate = plumb_max (grip->acceleration, grip->friction);

  if (grip->acceleration == TOWER_AT_ONCE)
    return 0;

  int64_t frames = (uint32_t) plumb_abs (vx) / (uint32_t) rate;

  return frames * vx - (vx < 0 ? -rate : rate) * frames * (frames + 1) / 2
         + (rules->physics.position_first ? vx : 0);
}

bool
tower_holds_add (TowerHolds *holds, PlumbInput keys, int64_t frames)
{
  if (holds->count > 0 && holds->holds[holds->count - 1].keys == keys)
    holds->holds[holds->count - 1].frames += (uint32_t) frames;
  else if (frames > 0 && holds->count == TOWER_MAX_HOLDS)
    return false;
  else if (frames > 0)
    holds->holds[holds->count++] = (PlumbHold){ (uint32_t) frames, keys };
  return true;
}

/* A part of a flight, which must end in `window`, and as near to `best` as it can. */
typedef struct
{
  const TowerRules *rules;
  TowerBody body;
  int64_t frames;
  PlumbRange window;
  int64_t best;
  /* What counts is where the player could stop after landing. */
  bool to_stop;
  int64_t side;
} Leg;

static inline TowerBody
fly_leg (const Leg *leg, int64_t first, int64_t second, int64_t change)
{
  const TowerGrip *air = &leg->rules->physics.air;

  return tower_body_after (leg->rules, air,
                           tower_body_after (leg->rules, air, leg->body, first, change), second,
                           leg->frames - change);
}

static inline int64_t
resting_place (const Leg *leg, TowerBody body)
{
  return body.x + (leg->to_stop ? tower_braking_distance (leg->rules, body.vx) : 0);
}

/* The frame on which to change from one direction to the other, or −1. */
static int64_t
find_change (const Leg *leg, int64_t first, int64_t second, TowerBody *end)
{
  int64_t sign = first > second ? 1 : -1;
  int64_t change = -1;
  int64_t least = INT64_MAX;

  for (int64_t low = 0, high = leg->frames; low <= high;)
    {
      int64_t middle = (low + high) / 2;
      TowerBody body = fly_leg (leg, first, second, middle);
      int64_t outside = body.x - plumb_clamp (body.x, leg->window.min, leg->window.max);
      int64_t off = outside != 0 ? outside : resting_place (leg, body) - leg->best;

      if (outside == 0 && plumb_abs (off) < least)
        {
          least = plumb_abs (off);
          change = middle;
          *end = body;
        }
      if (off * sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
  return change;
}

typedef struct
{
  const TowerRules *rules;
  const TowerScoutLeap *leap;
  const TowerCrossing *target;
  TowerPurpose purpose;
  int64_t room;
  bool is_hasty;
  TowerScoutSteering *found;
  size_t n_found;
} Aim;

/* The first platform before `end` that some steering lands on or nearly, or NULL. */
static const TowerCrossing *
find_obstacle (const Aim *aim, const TowerHolds *holds, const TowerCrossing *end)
{
  TowerBody body = aim->leap->body;
  const PlumbHold *hold = holds->holds;
  int64_t begun = 0;

  for (const TowerCrossing *crossing = aim->leap->crossings.data; crossing < end; crossing++)
    {
      for (; begun + hold->frames < crossing->frames; begun += hold->frames, hold++)
        body = tower_body_after (aim->rules, &aim->rules->physics.air, body,
                                 tower_direction_of (hold->keys), hold->frames);

      int64_t x = tower_body_after (aim->rules, &aim->rules->physics.air, body,
                                    tower_direction_of (hold->keys), crossing->frames - begun)
                      .x;

      if (x >= crossing->span.min - aim->room && x <= crossing->span.max + aim->room
          && crossing->index != aim->target->index)
        return crossing;
    }
  return NULL;
}

static int64_t
edge_of (PlumbRange span, int64_t side)
{
  return side < 0 ? span.min : side > 0 ? span.max : span.min + (span.max - span.min) / 2;
}

static int64_t
estimate_delay (const Aim *aim, TowerBody body)
{
  const TowerRules *rules = aim->rules;
  const TowerGrip *ground = &rules->physics.ground;
  int64_t side = tower_side_of (aim->purpose);
  int64_t edge = edge_of (aim->target->span, side);
  int64_t beyond = body.x + tower_braking_distance (rules, body.vx) - edge;
  int64_t frames = 0;

  if (side == 0)
    return plumb_abs (beyond) / rules->move_speed;
  for (; (edge - body.x) * side >= 0 && body.vx * side < ground->speed && ground->acceleration > 0
         && frames < 256;
       frames++)
    body.x += tower_steer (&rules->physics, ground, side, &body.vx);
  if ((edge - body.x) * side >= 0)
    frames += (edge - body.x) * side / rules->move_speed + 1;
  if (ground->acceleration <= 0)
    return frames;

  /* It leaves too fast for a creep, or too slowly for a run. */
  int64_t speed = plumb_max (body.vx * side, 0);

  if (!tower_is_creeping (aim->purpose))
    return frames + plumb_max (ground->speed - speed, 0) / ground->acceleration / 2;
  return frames + (beyond * side < 0 ? speed / ground->acceleration / 2 : 0)
         + 4 * plumb_max (beyond * side - 2 * aim->room, 0) / rules->move_speed;
}

static void
keep (Aim *aim, TowerScoutSteering steering)
{
  const TowerHolds *before = &aim->leap->holds;
  int64_t changes = (int64_t) steering.holds.count;

  changes -= changes > 0 && before->count > 0
             && before->holds[before->count - 1].keys == steering.holds.holds[0].keys;
  steering.delay = estimate_delay (aim, steering.landing);
  steering.fuss = steering.delay + TOWER_FUSS_PER_KEY * changes;
  if (aim->purpose == TOWER_FOR_ANYTHING)
    steering.delay = 0;

  size_t place = aim->n_found;

  for (size_t i = 0; i < aim->n_found; i++)
    if (aim->found[i].landing.x == steering.landing.x
        && aim->found[i].landing.vx == steering.landing.vx && aim->found[i].fuss <= steering.fuss)
      return;
  for (; place > 0
         && (steering.delay != aim->found[place - 1].delay
                 ? steering.delay < aim->found[place - 1].delay
                 : steering.fuss < aim->found[place - 1].fuss);
       place--)
    if (place < TOWER_MAX_STEERINGS)
      aim->found[place] = aim->found[place - 1];
  if (place < TOWER_MAX_STEERINGS)
    aim->found[place] = steering;
  aim->n_found += aim->n_found < TOWER_MAX_STEERINGS;
}

/* Adds a leg to a steering. False if that turn cannot end it in its window. */
static bool
add_leg (TowerScoutSteering *steering, const Leg *leg, size_t turn)
{
  int64_t heading = leg->side != 0 ? leg->side : leg->body.vx < 0 ? -1 : 1;
  int64_t first = turns[turn][0] * heading;
  int64_t second = turns[turn][1] * heading;
  int64_t change = find_change (leg, first, second, &steering->landing);

  return change >= 0 && tower_holds_add (&steering->holds, tower_key_for (first), change)
         && tower_holds_add (&steering->holds, tower_key_for (second), leg->frames - change);
}

static Leg
last_leg (const Aim *aim, TowerBody body, int64_t flown)
{
  PlumbRange span = aim->target->span;
  int64_t side = tower_side_of (aim->purpose);
  int64_t room
      = plumb_min (aim->room, plumb_max ((span.max - span.min) / 2 - aim->rules->move_speed, 0));
  Leg leg = { .rules = aim->rules,
              .body = body,
              .frames = aim->target->frames - flown,
              .window = { span.min + room, span.max - room },
              .best = edge_of (span, side),
              .side = side,
              .to_stop = side == 0 || tower_is_creeping (aim->purpose) };

  /* A run must still be on the platform when a late landing is over. */
  if (!leg.to_stop)
    leg.best -= side * (2 * room + (room > 0 ? aim->rules->move_speed : 0));
  return leg;
}

static void steer_on (Aim *aim, const TowerScoutSteering *so_far, int64_t flown, int detours);

static void
go_round (Aim *aim,
          const TowerScoutSteering *so_far,
          int64_t flown,
          const TowerCrossing *obstacle,
          int detours)
{
  for (int64_t side = -1; side <= 1 && obstacle->frames > flown; side += 2)
    {
      int64_t edge = edge_of (obstacle->span, side) + side * (aim->room + 1);
      int64_t far = edge + side * 4 * aim->rules->move_speed;
      Leg leg = { .rules = aim->rules,
                  .body = so_far->landing,
                  .frames = obstacle->frames - flown,
                  .window = { plumb_min (edge, far), plumb_max (edge, far) },
                  .best = edge };
      TowerScoutSteering best = { .fuss = INT64_MAX };

      for (size_t turn = 0; turn < TOWER_MAX_STEERINGS; turn++)
        {
          TowerScoutSteering steering = *so_far;

          if (!add_leg (&steering, &leg, turn)
              || find_obstacle (aim, &steering.holds, obstacle) != NULL)
            continue;
          /* Where it is heading matters most. */
          steering.fuss
              = plumb_abs (steering.landing.x - edge_of (aim->target->span, 0)
                           + steering.landing.vx * (aim->target->frames - obstacle->frames));
          best = steering.fuss < best.fuss ? steering : best;
        }
      if (best.fuss < INT64_MAX)
        steer_on (aim, &best, obstacle->frames, detours + 1);
    }
}

static void
steer_on (Aim *aim, const TowerScoutSteering *so_far, int64_t flown, int detours)
{
  Leg leg = last_leg (aim, so_far->landing, flown);
  const TowerCrossing *in_the_way = NULL;
  bool is_hasty = aim->is_hasty && leg.side != 0;
  size_t first = is_hasty && leg.to_stop;

  for (size_t turn = first; turn < (is_hasty ? first + SUITED_TURNS : TOWER_MAX_STEERINGS); turn++)
    {
      TowerScoutSteering steering = *so_far;

      if (!add_leg (&steering, &leg, turn))
        continue;

      const TowerCrossing *obstacle = find_obstacle (aim, &steering.holds, aim->target);

      if (obstacle == NULL)
        keep (aim, steering);
      else if (in_the_way == NULL || obstacle < in_the_way)
        in_the_way = obstacle;
    }
  if (aim->n_found == 0 && in_the_way != NULL && detours < MAX_DETOURS)
    go_round (aim, so_far, flown, in_the_way, detours);
}

size_t
tower_aim (const TowerRules *rules,
           const TowerOffer *offer,
           TowerPurpose purpose,
           int64_t room,
           bool is_hasty,
           TowerScoutSteering steerings[TOWER_MAX_STEERINGS])
{
  const TowerScoutLeap *leap = offer->leap;
  Aim aim = { rules,     leap, &leap->crossings.data[offer->crossing], purpose, room, is_hasty,
              steerings, 0 };
  TowerScoutSteering none = { .landing = leap->body };

  if (aim.target->frames == 0)
    keep (&aim, none);
  else
    steer_on (&aim, &none, 0, 0);
  return aim.n_found;
}
