/* How a simulated player leaves a platform under a studio's own physics. It plays each way through
 * in its mind as far as the take-off, and reckons the flight from there. */
#include "tower-hop-private.h"

/* What it dislikes in changing its mind at speed. */
#define TURN_COST (PLUMB_CERTAIN / 100)

typedef struct
{
  PlumbReader *reader;
  const PlumbState *state;
  Drop standing;
  /* Where the feet meet the platform now. */
  TowerPlatform platform;
  TowerDeparture best;
  int64_t cost;
} Search;

static Drop
drop_in (const Drop *base, const PlumbState *state)
{
  const TowerRules *rules = base->rules;
  const int64_t *fields = state->fields;
  Drop drop = *base;

  drop.x = fields[TOWER_X];
  drop.y = fields[TOWER_Y];
  drop.vx = fields[TOWER_VX];
  drop.vy = fields[TOWER_VY];
  drop.fell_from = fields[TOWER_PLATFORM_Y];
  drop.deepest = tower_deepest_top (rules, fields);
  drop.health = plumb_max (tower_life_in (rules, state)[TOWER_HEALTH], 1);
  drop.ceiling_speed
      = tower_life_in (rules, state)[TOWER_CLOCK_LEFT] > 0 ? 0 : fields[TOWER_CEILING_SPEED];
  return drop;
}

/* The ceiling is weighed as a risk, so that a hopeless player still runs. */
static PlumbEvents
imagine (const Search *search, PlumbState *state, int64_t direction, bool jumps)
{
  if (state->outcome != PLUMB_PLAYING)
    return 0;
  state->fields[TOWER_CEILING] = state->fields[TOWER_Y] - search->standing.rules->ceiling_lead;
  /* Not plumb_step (): what it only imagines must not grade an adaptive level. */
  return tower_full_step (search->reader, state,
                          tower_key_for (direction) | (jumps ? PLUMB_KEY_JUMP : 0));
}

/* Holds a direction until the player takes off, wins, dies or gets no further. */
static int64_t
walk (const Search *search, PlumbState *state, int64_t direction, int64_t most)
{
  const TowerRules *rules = search->standing.rules;
  int64_t lap = 2 * (rules->walls.max - rules->walls.min);
  int64_t patience = tower_period (rules) > 0 ? TOWER_PERIOD / 2 : 1;
  int64_t frames = 0;

  for (int64_t still = 0, gone = 0; frames < most && still <= patience && gone <= lap;)
    {
      int64_t x = state->fields[TOWER_X];

      frames++;
      if ((imagine (search, state, direction, false) & PLUMB_EVENT_TAKE_OFF)
          || state->outcome != PLUMB_PLAYING)
        break;
      still = x == state->fields[TOWER_X] ? still + 1 : 0;
      gone += plumb_min (plumb_abs (x - state->fields[TOWER_X]), 2 * rules->move_speed);
    }
  return frames;
}

/* Weighs a departure whose frames so far lead to a state. */
static void
weigh_departure (Search *search, TowerDeparture departure, const PlumbState *state, int64_t risk)
{
  const TowerRules *rules = search->standing.rules;
  int64_t walked = departure.hop.frames;
  int64_t frames = departure.frames + walked;
  Drop drop = drop_in (&search->standing, state);
  Choice choice = { { { departure.hop.directions[0] }, { 0 }, 0 }, 0 };

  drop.heading = departure.hop.directions[0];
  drop.from_edge = drop.vy >= 0;
  drop.shunned = departure.jumps ? drop.shunned : 0;
  drop.headroom += drop.y - search->standing.y - frames * drop.ceiling_speed;

  if (state->outcome == PLUMB_DEAD)
    return;
  if (state->outcome == PLUMB_PLAYING && state->fields[TOWER_MOVEMENT] != TOWER_STANDING)
    choice = tower_choose_flight (drop, tower_life_in (rules, state)[TOWER_PHASE]);
  else if (state->outcome == PLUMB_PLAYING && drop.y > search->standing.y)
    choice.cost = UNSEEN_COST;
  else if (state->outcome == PLUMB_PLAYING)
    return;

  choice.cost += risk + time_cost (frames, drop.ceiling_speed)
                 + tower_crush_risk (&drop, drop.headroom, drop.ceiling_speed);
  if (choice.cost >= search->cost)
    return;

  if (!departure.jumps && drop.from_edge)
    departure.hop = (TowerHop){ { drop.heading, choice.hop.directions[1] },
                                { walked + choice.hop.steered[0], choice.hop.steered[1] },
                                walked + choice.hop.frames };
  search->best = departure;
  search->cost = choice.cost;
}

static TowerHop
held (int64_t direction, int64_t frames)
{
  return (TowerHop){ { direction }, { frames }, frames };
}

/* Weighs holding one direction for some frames, and then another until the take-off. Returns for
 * how many frames the second is held. */
static int64_t
try_walk (Search *search, int64_t first, int64_t frames, int64_t second)
{
  PlumbState state = *search->state;

  for (int64_t frame = 0; frame < frames; frame++)
    if (imagine (search, &state, first, false) & PLUMB_EVENT_TAKE_OFF)
      return 0;

  int64_t walked = walk (search, &state, second, MOST_WALKED);
  /* Coasting or braking off an edge is hard to time. */
  int64_t risk = frames > 0 && first != 0 && first != -second ? UNSEEN_COST : 0;

  if (search->standing.vx * (frames > 0 ? first : second) < 0)
    risk += TURN_COST;
  risk += tower_turning_risk (&search->standing, &search->platform, second);

  weigh_departure (search, (TowerDeparture){ first, frames, held (second, walked), false }, &state,
                   risk);
  return walked;
}

/* Weighs a jump on some frame of a run, which may come so many frames late. */
static void
try_jump (Search *search, int64_t backed, int64_t side, int64_t frame, int64_t spare)
{
  PlumbState state = *search->state;

  for (int64_t i = 1 - backed; i < frame; i++)
    imagine (search, &state, i <= 0 ? -side : side, false);
  if (imagine (search, &state, side, true) & PLUMB_EVENT_TAKE_OFF)
    weigh_departure (search, (TowerDeparture){ -side, backed, held (side, frame), true }, &state,
                     plumb_chance_beyond (spare * PLUMB_SUBFRAMES + PLUMB_SUBFRAMES / 2,
                                          search->standing.style->timing)
                         + JUMP_COST);
}

static void
try_jumps (Search *search, int64_t backed, int64_t side, int64_t to_edge)
{
  int64_t last = to_edge + search->standing.rules->physics.coyote_frames;

  if (to_edge == 0 || !search->standing.rules->physics.climbs)
    return;
  for (int64_t care = 1; care <= 3; care++)
    {
      int64_t spare = plumb_min (care * search->standing.style->timing / PLUMB_SUBFRAMES + care - 1,
                                 last - 1);

      try_jump (search, backed, side, last - spare, spare);
    }
  for (int64_t third = 0; third < 3; third++)
    try_jump (search, backed, side, 1 + to_edge * third / 3, MOST_WALKED);
}

/* Too fast, it lets go or brakes before the edge; too slow, it takes a run-up. */
static void
try_speeds (Search *search, int64_t side, int64_t to_edge)
{
  const TowerGrip *grip = &search->standing.rules->physics.ground;

  for (int64_t eighths = 0; eighths < 8 && to_edge > 0; eighths++)
    {
      int64_t frames = to_edge - 1 - (to_edge - 1) * (eighths + 1) * (eighths + 1) / 64;

      try_walk (search, side, frames, 0);
      try_walk (search, side, frames, -side);
    }
  for (int64_t thirds = 1; thirds <= 3 && grip->acceleration > 0; thirds++)
    {
      int64_t backed = plumb_min (grip->speed / grip->acceleration * thirds / 3 + 1, MOST_WALKED);

      try_jumps (search, backed, side, try_walk (search, -side, backed, side));
    }
}

static bool
may_wait (const Search *search, int kind)
{
  const TowerSurvey *survey = search->standing.survey;
  int first = 0;

  while (first < survey->count && survey->platforms[first].top <= search->standing.y)
    first++;
  return kind == TOWER_MOVING
         || (kind != TOWER_CONVEYOR && kind != TOWER_FRAGILE && tower_sees_motion (survey, first));
}

static void
leave (Search *search, const PlumbObject *footing)
{
  const TowerRules *rules = search->standing.rules;
  const TowerSurvey *survey = search->standing.survey;
  TowerPlatform box = tower_platform (footing);
  TowerPlatform platform
      = tower_platform_at (rules, footing, tower_life_in (rules, search->state)[TOWER_PHASE]);
  PlumbRange foothold = tower_foothold (rules, &platform);
  int n_waits = may_wait (search, footing->kind) ? MOST_WAITS : 0;
  int64_t to_edge[2];

  search->platform = (TowerPlatform){ .left = foothold.min, .right = foothold.max };
  for (int i = 0; i < survey->count; i++)
    if (survey->platforms[i].top == box.top
        && survey->platforms[i].left == tower_foothold (rules, &box).min)
      search->standing.shunned = i + 1;

  for (int64_t side = -1; side <= 1; side += 2)
    {
      to_edge[side > 0] = try_walk (search, 0, 0, side);
      for (int64_t wait = 1; wait <= n_waits; wait++)
        try_walk (search, 0, wait * WAIT_FRAMES, side);
    }
  if (search->cost > RISKY && rules->physics.climbs)
    {
      try_jump (search, 0, 0, 1, MOST_WALKED);
      for (int64_t side = -1; side <= 1; side += 2)
        try_jumps (search, 0, side, to_edge[side > 0]);
    }
  if (search->cost > RISKY && rules->physics.has_momentum)
    for (int64_t side = -1; side <= 1; side += 2)
      try_speeds (search, side, to_edge[side > 0]);

  if (search->best.frames == 0 && !search->best.jumps
      && rules->physics.ground.acceleration == TOWER_AT_ONCE)
    search->best.hop = tower_settle_first (&search->standing, &search->platform, search->best.hop);
}

TowerDeparture
tower_choose_departure (PlumbReader *reader,
                        const PlumbState *state,
                        int64_t heading,
                        const TowerStyle *style,
                        TowerNotes *notes)
{
  const TowerRules *rules = reader->rules;
  const int64_t *fields = state->fields;
  const Drop base = {
    .rules = rules,
    .style = style,
    .survey = tower_survey_around (reader, state, style, notes),
    .heading = heading,
    .is_next = true,
    .headroom = tower_headroom (rules, fields),
  };
  Search search = { reader, state, drop_in (&base, state), .cost = INT64_MAX };
  PlumbIndex footing = tower_footing (reader, state);

  if (footing != PLUMB_NO_INDEX)
    {
      PlumbObject platform = *plumb_reader_at (reader, footing);

      leave (&search, &platform);
      return search.best;
    }

  Choice flight = tower_choose_flight (search.standing, tower_life_in (rules, state)[TOWER_PHASE]);

  search.best.hop = flight.hop;
  search.cost = flight.cost;
  if (flight.cost > RISKY && fields[TOWER_COYOTE] > 0)
    try_jump (&search, 0, heading, 1, fields[TOWER_COYOTE] - 1);
  return search.best;
}
