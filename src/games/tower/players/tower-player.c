#include "tower-player.h"

#include "plumb-random.h"

/* What a player would risk for a coin. */
#define COIN_VALUE 100
#define HUMANLIKE_COIN_VALUE 400
/* It gives up a fall this long with nothing left below. */
#define ENDLESS_FALL PLUMB_MOTION_PX (2000)

static void
add_hop (PlumbMove *move, const TowerHop *hop)
{
  for (int i = 0; i < 2; i++)
    plumb_move_add (move, tower_key_for (hop->directions[i]), hop->steered[i]);
  plumb_move_add (move, 0, hop->frames - hop->steered[0] - hop->steered[1]);
}

static void
add_departure (PlumbMove *move, const TowerDeparture *departure, int64_t timing)
{
  const TowerHop *hop = &departure->hop;

  plumb_move_add (move, tower_key_for (departure->direction), departure->frames);
  if (!departure->jumps)
    {
      add_hop (move, hop);
      return;
    }
  plumb_move_add (move, tower_key_for (hop->directions[0]), hop->frames - 1);
  /* It holds the key for a while, in case that goes down before a landing. */
  plumb_move_add (move, tower_key_for (hop->directions[0]) | PLUMB_KEY_JUMP,
                  1 + 2 * timing / PLUMB_SUBFRAMES);
}

static TowerDeparture
choose (PlumbReader *reader,
        const PlumbState *state,
        int64_t heading,
        const TowerStyle *style,
        TowerNotes *notes)
{
  if (tower_suits_fast_solvers (reader->rules))
    return (TowerDeparture){ .hop = tower_choose_hop (reader, state, heading, style, notes) };
  return tower_choose_departure (reader, state, heading, style, notes);
}

static bool
falls_for_ever (PlumbReader *reader, const PlumbState *state)
{
  return state->fields[TOWER_Y] - state->fields[TOWER_PLATFORM_Y] > ENDLESS_FALL
         && tower_is_bottom (reader, state->fields[TOWER_Y]);
}

/* Jitter, or a platform that moves, may land it sooner than it meant to. */
static void
end_at_landing (PlumbReader *reader, PlumbState state, PlumbMove *move)
{
  for (size_t i = 0; i < move->n_holds; i++)
    for (uint32_t frame = 1; frame <= move->holds[i].frames; frame++)
      if ((plumb_step (reader, &state, move->holds[i].keys) & PLUMB_EVENT_LANDING)
          || state.outcome != PLUMB_PLAYING)
        {
          move->holds[i].frames = frame;
          move->n_holds = i + 1;
        }
}

void
tower_plan (PlumbReader *reader, const PlumbState *state, const PlumbSight *sight, PlumbMove *move)
{
  if (falls_for_ever (reader, state))
    return;

  TowerStyle style = { sight->view, sight->timing, 0, 100, COIN_VALUE };
  const TowerRules *rules = reader->rules;
  TowerDeparture departure
      = choose (reader, state, tower_direction_of (sight->keys), &style, sight->notes);

  add_departure (move, &departure, style.timing);
  if (rules->life.kinds != 0 || rules->physics.is_own)
    end_at_landing (reader, *state, move);
}

/* A fall belongs to the floor below once it outruns the ceiling, and so does a side platform. */
int64_t
tower_floor_faced (PlumbReader *reader, const PlumbState *state)
{
  const int64_t *fields = state->fields;
  int64_t y = plumb_to_geometry (tower_deepest_top (reader->rules, fields));
  bool has_left = state->outcome == PLUMB_DEAD ? state->cause != TOWER_DIED_CRUSHED
                                               : fields[TOWER_VY] > fields[TOWER_CEILING_SPEED];
  PlumbIndex index = plumb_reader_seek (reader, y + has_left);
  const PlumbObject *next;

  while ((next = plumb_reader_at (reader, index++)) != NULL && plumb_id_is_secondary (next->id))
    continue;
  return plumb_reader_floor_at (reader, next != NULL ? next->y : y);
}

/* For how long the ceiling could go on before it met the player's head. */
int64_t
tower_slack (PlumbReader *reader, const PlumbState *state, PlumbInput input)
{
  const TowerRules *rules = reader->rules;
  const int64_t *fields = state->fields;
  int64_t headroom = tower_headroom (rules, fields);

  if (headroom > PLUMB_MAX_SLACK * fields[TOWER_CEILING_SPEED])
    return PLUMB_MAX_SLACK;
  return headroom > 0 ? (headroom - 1) / fields[TOWER_CEILING_SPEED] : 0;
}

static const PlumbLever levers[] = {
  { TOWER_BAND_HALF_WIDTH_MIN, -PLUMB_PX (3), false },
  { TOWER_BAND_HALF_WIDTH_MAX, -PLUMB_PX (3), false },
  { TOWER_BAND_DRIFT, PLUMB_PX (2), true },
  { TOWER_BAND_CEILING_SPEED, 100000, true },
  { TOWER_BAND_SIDE_HALF_WIDTH_MIN, -PLUMB_PX (1), false },
  { TOWER_BAND_SIDE_HALF_WIDTH_MAX, -PLUMB_PX (1), false },
};

const PlumbPlanner tower_planner = TOWER_PLANNER (TOWER_HUMANS, levers);

static void
plan_humanlike (PlumbReader *reader,
                const PlumbState *state,
                const PlumbSight *sight,
                PlumbMove *move)
{
  const int64_t *settings = plumb_level_get_recipe (reader->level)->settings;
  const TowerRules *rules = reader->rules;
  int64_t step = rules->move_speed;
  TowerStyle style = { sight->view, 0, plumb_to_motion (settings[TOWER_HUMANLIKE_JITTER]),
                       settings[TOWER_HUMANLIKE_REACH], HUMANLIKE_COIN_VALUE };

  if (falls_for_ever (reader, state))
    return;
  /* Under a studio's own physics, a flight after a jump is planned in the air. */
  if (state->fields[TOWER_MOVEMENT] != TOWER_STANDING && !rules->physics.is_own)
    {
      plumb_move_add (move, 0, 1);
      return;
    }

  TowerDeparture departure = choose (reader, state, 0, &style, sight->notes);
  TowerHop *hop = &departure.hop;

  if (departure.jumps || (hop->steered[0] + hop->steered[1] == 0 && hop->frames > 0))
    {
      add_departure (move, &departure, style.timing);
      return;
    }

  int last = hop->steered[1] > 0;
  int64_t jitter = plumb_floor_div (plumb_draw_normal (sight->draw, style.jitter) + step / 2, step);

  hop->steered[last]
      = plumb_clamp (hop->steered[last] + jitter, 1, hop->frames - hop->steered[1 - last]);
  add_departure (move, &departure, style.timing);
  end_at_landing (reader, *state, move);
}

static void *
begin_humanlike (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  static const PlumbPlanner planner = { .notes_size = sizeof (TowerNotes), .plan = plan_humanlike };
  const int64_t params[PLUMB_N_HUMAN_PARAMS] = { [PLUMB_HUMAN_VIEW] = PLUMB_HUMAN_FULL_VIEW };

  return plumb_human_new (reader, state, seed, &planner, params);
}

const PlumbPilot tower_humanlike_pilot = {
  .name = "humanlike",
  .label = N_ ("Humanlike"),
  .begin = begin_humanlike,
  .act = plumb_human_act,
  .end = plumb_human_free,
  .fork = plumb_human_fork,
  .group = N_ ("Humanlike pilot"),
};
