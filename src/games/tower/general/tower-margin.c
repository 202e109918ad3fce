#include "tower-margin.h"

#include "tower/tower-problems.h"

/* The part of the margin that stands for another engine's rounding. */
#define ROUNDING_SHARE 8

typedef struct
{
  int64_t x;
  /* It takes effect in the air. */
  int64_t y;
  /* By how much all inputs come late. */
  int64_t frames;
} Slip;

/* A run of the hop that is off by a slip. */
typedef struct
{
  PlumbReader *reader;
  const TowerTrial *trial;
  PlumbState state;
  int64_t y_slip;
  bool has_landed;
  bool went_astray;
} Shadow;

static inline void
hold (Shadow *shadow, PlumbInput keys, int64_t frames)
{
  const TowerRules *rules = shadow->reader->rules;
  const int64_t *wanted = shadow->trial->end->fields;
  int64_t *fields = shadow->state.fields;

  for (; frames > 0; frames--)
    {
      if (plumb_step (shadow->reader, &shadow->state, keys) & PLUMB_EVENT_LANDING)
        {
          bool is_there = fields[TOWER_PLATFORM] == wanted[TOWER_PLATFORM]
                          || (rules->physics.walks_across && fields[TOWER_Y] == wanted[TOWER_Y]);

          shadow->went_astray |= !is_there && !rules->physics.walks_across;
          shadow->has_landed |= is_there;
        }
      if (shadow->y_slip != 0
          && plumb_abs (fields[TOWER_Y] - fields[TOWER_PLATFORM_Y]) > plumb_abs (shadow->y_slip))
        {
          fields[TOWER_Y] += shadow->y_slip;
          shadow->y_slip = 0;
        }
    }
}

/* Plays as many frames as the hop has, and those by which the slip is late. Returns the last keys.
 */
static PlumbInput
play (Shadow *shadow, Slip slip)
{
  const TowerRules *rules = shadow->reader->rules;
  const PlumbInputs *inputs = shadow->trial->inputs;
  int64_t *fields = shadow->state.fields;
  int64_t early = plumb_max (-slip.frames, 0);
  PlumbInput keys = shadow->trial->keys & ~(PlumbInput) PLUMB_KEY_JUMP;
  PlumbInput owed = 0;

  fields[TOWER_X] = tower_confine (rules, fields[TOWER_X] + slip.x);
  hold (shadow, keys, slip.frames);
  for (size_t i = 0; i < inputs->holds.len; i++)
    {
      PlumbHold next = inputs->holds.data[i];
      int64_t skipped = plumb_min (early, next.frames);
      /* A jump that would have come before the hop comes on its first frame. */
      int64_t first = owed != 0 && skipped < next.frames;

      early -= skipped;
      hold (shadow, next.keys | owed, first);
      hold (shadow, next.keys, next.frames - skipped - first);
      owed = skipped < next.frames ? 0 : owed | (next.keys & PLUMB_KEY_JUMP);
      keys = next.keys & ~(PlumbInput) PLUMB_KEY_JUMP;
    }
  return keys;
}

/* Roughly how much further apart than at its start a shadow will end up from the hop. */
static int64_t
measure_drift (const TowerRules *rules, const int64_t *own, const int64_t *wanted, Slip slip)
{
  const TowerPhysics *physics = &rules->physics;
  int64_t apart = own[TOWER_X] - wanted[TOWER_X];
  int64_t rate = physics->air.acceleration > 0 ? physics->air.acceleration : rules->move_speed;

  if (physics->wrap > 0)
    apart = tower_confine (rules, apart + physics->wrap / 2) - physics->wrap / 2;
  apart += (own[TOWER_VX] - wanted[TOWER_VX]) * plumb_ceil_div (rules->move_speed, rate);
  return plumb_abs (apart) - plumb_abs (slip.x);
}

/* Returns why the shadow fails, or NULL, and raises `drift` to its own. */
static const PlumbProblemKind *
try_slip (PlumbReader *reader, const TowerTrial *trial, Slip slip, int64_t *drift)
{
  const TowerRules *rules = reader->rules;
  Shadow shadow = { reader, trial, *trial->start, .y_slip = slip.y };

  shadow.state.fields[TOWER_CEILING] += rules->margin.pixels;

  PlumbInput keys = play (&shadow, slip);

  if (slip.frames == 0 && trial->end->outcome == PLUMB_PLAYING)
    *drift
        = plumb_max (*drift, measure_drift (rules, shadow.state.fields, trial->end->fields, slip));
  for (int64_t frames = tower_margin_settling (rules); frames > 0 && !shadow.has_landed; frames--)
    hold (&shadow, keys, 1);

  if (shadow.state.outcome == PLUMB_DEAD && shadow.state.cause == TOWER_DIED_CRUSHED)
    return &tower_tight_ceiling;
  if (shadow.state.outcome != PLUMB_DEAD && shadow.has_landed && !shadow.went_astray)
    return NULL;
  return slip.frames != 0 ? &tower_tight_timing : &tower_tight_place;
}

/* If so, a take-off or a landing that comes a frame off moves x. */
static bool
steers_otherwise_in_the_air (const TowerRules *rules)
{
  return memcmp (&rules->physics.ground, &rules->physics.air, sizeof (TowerGrip)) != 0
         || tower_period (rules) > 0;
}

TowerJudgement
tower_margin_judge (PlumbReader *reader, const TowerTrial *trial)
{
  const TowerRules *rules = reader->rules;
  int64_t pixels = rules->margin.pixels;
  int64_t frames = rules->margin.frames;
  int64_t drop = trial->end->fields[TOWER_Y] - trial->start->fields[TOWER_PLATFORM_Y];
  /* Height matters by itself only to a jump that must get up to its platform. */
  const Slip slips[] = { { .frames = frames },
                         { .frames = -frames },
                         { .x = pixels },
                         { .x = -pixels },
                         { .y = drop <= 0 ? pixels : 0 } };
  int64_t rounding = pixels / ROUNDING_SHARE;
  const Slip roundings[] = { { rounding, rounding, 0 }, { -rounding, -rounding, 0 } };
  TowerJudgement judgement = { 0 };
  int64_t drift = 0;

  if (!tower_margin_allows_drop (rules, drop))
    return (TowerJudgement){ .tight = &tower_tight_drop };
  for (size_t i = 0; i < PLUMB_N_ELEMENTS (slips) && judgement.tight == NULL; i++)
    if ((slips[i].x | slips[i].y | slips[i].frames) != 0)
      judgement.tight = try_slip (reader, trial, slips[i], &drift);
  if (judgement.tight == NULL && !trial->is_settled && tower_margin_settling (rules) > 0)
    judgement.tight = &tower_tight_timing;
  if (judgement.tight != NULL || rounding == 0 || !steers_otherwise_in_the_air (rules))
    return judgement;

  drift = 0;
  for (size_t i = 0; i < PLUMB_N_ELEMENTS (roundings) && judgement.tight == NULL; i++)
    judgement.tight = try_slip (reader, trial, roundings[i], &drift);
  judgement.is_touchy = drift > rounding;
  return judgement;
}
