/* A leap's landings: foreseen without steering, and then played. */
#include "tower-scout-private.h"

#include <stdlib.h>

/* For one flight. */
#define MAX_FRAMES 100000
#define MAX_PASSED 512
#define MAX_CROSSINGS 10
#define MAX_PLUNGE_CROSSINGS 64
#define MAX_LAPS 3

typedef struct
{
  TowerScout *scout;
  const TowerRules *rules;
  TowerScoutLeap *leap;
  const PlumbState *state;
  int64_t frames;
  int64_t ceiling;
  int64_t clock;
} Flight;

static int64_t
count_fuss (const TowerHolds *holds, PlumbInput before)
{
  int64_t fuss = 0;

  for (size_t i = 0; i < holds->count; before = holds->holds[i++].keys)
    fuss += holds->holds[i].frames + (holds->holds[i].keys != before ? TOWER_FUSS_PER_KEY : 0);
  return fuss;
}

/* False if the landing kills. */
static bool
foresee (const Flight *flight, const PlumbObject *object, TowerMerit *merit)
{
  const TowerRules *rules = flight->rules;
  const TowerWay *from = flight->leap->from;
  TowerPlatform platform = tower_platform (object);
  bool is_new = platform.top > tower_deepest_top (rules, from->state.fields);
  int64_t clock = is_new && object->kind == TOWER_CLOCK ? rules->life.clock_frames : flight->clock;
  int64_t ceiling = plumb_max (
      flight->ceiling + (clock > 0 || flight->frames == 0 ? 0 : platform.ceiling_speed),
      platform.top - rules->ceiling_lead);

  *merit = from->merit;
  merit->coins += is_new ? platform.coins : 0;
  merit->lateness = ceiling - clock * platform.ceiling_speed;
  merit->fuss += count_fuss (&flight->leap->holds, from->keys) + flight->frames;
  if (rules->life.kinds != 0)
    merit->health = object->kind == TOWER_SPIKED
                        ? merit->health - rules->life.spike_damage
                        : plumb_min (merit->health + is_new, rules->life.health);
  if (flight->scout->quest->keeps_margin
      && (!flight->leap->is_firm
          || !tower_margin_allows_drop (rules,
                                        platform.top - from->state.fields[TOWER_PLATFORM_Y])))
    merit->flaws += TOWER_TIGHT_FLAW;
  return ceiling < platform.top - rules->player_height
         && (object->kind != TOWER_SPIKED || merit->health > 0);
}

static void
cross (const Flight *flight, PlumbIndex index)
{
  const TowerRules *rules = flight->rules;
  const TowerGrip *air = &rules->physics.air;
  TowerScoutLeap *leap = flight->leap;
  PlumbObject object = *plumb_reader_at (flight->scout->quest->reader, index);
  int64_t phase
      = (tower_life_in (rules, flight->state)[TOWER_PHASE] + flight->frames) % TOWER_PERIOD;
  TowerPlatform platform = tower_platform_at (rules, &object, phase);
  PlumbRange span = tower_foothold (rules, &platform);
  PlumbRange reach = { tower_body_after (rules, air, leap->body, -1, flight->frames).x,
                       tower_body_after (rules, air, leap->body, 1, flight->frames).x };
  int64_t wrap = rules->physics.wrap;
  int64_t shift = wrap > 0 ? plumb_ceil_div (reach.min - span.max, wrap) * wrap : 0;
  TowerOffer offer = { .leap = leap };

  if (span.min > span.max
      || (object.kind == TOWER_FRAGILE
          && platform.top < tower_deepest_top (rules, flight->state->fields)))
    return;
  for (int lap = 0; lap < (wrap > 0 ? MAX_LAPS : 1); lap++, shift += wrap)
    {
      offer.reach = (PlumbRange){ plumb_max (span.min + shift, reach.min),
                                  plumb_min (span.max + shift, reach.max) };
      if (offer.reach.min > offer.reach.max)
        return;
      offer.crossing = leap->crossings.len;
      *plumb_push (&leap->crossings)
          = (TowerCrossing){ index, flight->frames, { span.min + shift, span.max + shift } };
      if (index != leap->from->at && foresee (flight, &object, &offer.merit))
        tower_scout_offer (flight->scout, index, offer);
    }
}

static void
follow_arc (Flight *flight)
{
  const TowerRules *rules = flight->rules;
  PlumbReader *reader = flight->scout->quest->reader;
  const int64_t *fields = flight->state->fields;
  bool plunges = flight->scout->effort == TOWER_EFFORT_DOGGED && flight->leap->may_plunge;
  size_t most = plunges ? MAX_PLUNGE_CROSSINGS : MAX_CROSSINGS;
  int64_t lowest = fields[TOWER_PLATFORM_Y] + rules->max_fall;
  int64_t y = fields[TOWER_Y];
  int64_t vy = fields[TOWER_VY];
  PlumbIndex next = PLUMB_NO_INDEX;
  int passed = 0;

  while (flight->frames++ < MAX_FRAMES)
    {
      int64_t down_to = y + tower_pull (rules, &vy);

      if (next == PLUMB_NO_INDEX && down_to > y)
        next = tower_first_below (reader, tower_lands_below (rules, y, fields[TOWER_PLATFORM_Y]));
      for (; next != PLUMB_NO_INDEX; next++)
        {
          const PlumbObject *object = plumb_reader_at (reader, next);

          if (object == NULL || plumb_to_motion (object->y) > lowest)
            return;
          if (plumb_to_motion (object->y) > down_to)
            break;
          if (passed++ == MAX_PASSED || flight->leap->crossings.len >= most)
            return;
          cross (flight, next);
        }
      y = down_to;
      flight->ceiling
          = plumb_max (flight->ceiling + (flight->clock > 0 ? 0 : fields[TOWER_CEILING_SPEED]),
                       y - rules->ceiling_lead);
      flight->clock -= flight->clock > 0;
      if (flight->ceiling >= y - rules->player_height)
        return;
    }
}

void
tower_scout_fly (TowerScout *self, TowerScoutLeap *leap, const PlumbState *state)
{
  const TowerRules *rules = self->quest->rules;
  Flight flight = { .scout = self,
                    .rules = rules,
                    .leap = leap,
                    .state = state,
                    .ceiling = state->fields[TOWER_CEILING],
                    .clock = tower_life_in (rules, state)[TOWER_CLOCK_LEFT] };

  if (state->fields[TOWER_MOVEMENT] == TOWER_STANDING)
    cross (&flight, tower_find_own_platform (self->quest->reader, state->fields));
  else
    follow_arc (&flight);
  tower_scout_leap_unref (leap);
}

void
tower_scout_leap_unref (TowerScoutLeap *leap)
{
  if (--leap->ref_count > 0)
    return;
  tower_way_unref (leap->from);
  free (leap->crossings.data);
  free (leap);
}

/* Holds the last keys until a late landing is over. False if the player does not stay there. */
static bool
settle (TowerScout *self, PlumbState *state, PlumbInput keys)
{
  int64_t frames = tower_margin_settling (self->quest->rules);
  PlumbState later = *state;

  for (int64_t frame = 0; frame < frames; frame++)
    if (plumb_step (self->quest->reader, &later, keys) != 0 || later.outcome == PLUMB_DEAD)
      return false;
  *state = later;
  plumb_inputs_append (&self->scratch, keys, frames);
  return true;
}

TowerWay *
tower_scout_end_hop (TowerScout *self, TowerWay *from, const PlumbState *end, TowerHopEnd how)
{
  const TowerQuest *quest = self->quest;
  const PlumbInputs *hop = &self->scratch;
  TowerWay *way = plumb_alloc (1, sizeof *way);
  PlumbIndex at = tower_find_own_platform (quest->reader, end->fields);
  PlumbInput keys = hop->holds.data[hop->holds.len - 1].keys;
  TowerJudgement judgement = { 0 };

  way->state = *end;
  if (how != TOWER_HOP_UNJUDGED && quest->keeps_margin)
    {
      bool is_settled = tower_quest_ends_on (quest, at)
                        || plumb_reader_at (quest->reader, at)->kind == TOWER_SPRING
                        || (quest->rules->physics.walks_across
                            && end->fields[TOWER_Y] == from->state.fields[TOWER_Y])
                        || (how == TOWER_HOP_SETTLING && settle (self, &way->state, keys));

      judgement = tower_margin_judge (
          quest->reader, &(TowerTrial){ &from->state, from->keys, hop, &way->state, is_settled });
    }

  way->ref_count = 1;
  way->before = tower_way_ref (from);
  way->hop = plumb_inputs_copy (hop);
  way->keys = keys;
  way->tight = judgement.tight;
  way->at = at;
  way->merit = tower_merit_of (quest->rules, &way->state);
  way->merit.flaws
      = from->merit.flaws + (judgement.tight != NULL ? TOWER_TIGHT_FLAW : judgement.is_touchy);
  way->merit.fuss
      = from->merit.fuss + hop->frames
        + TOWER_FUSS_PER_KEY * (int64_t) (hop->holds.len - (hop->holds.data[0].keys == from->keys));
  return way;
}

TowerMerit
tower_merit_of (const TowerRules *rules, const PlumbState *state)
{
  const int64_t *fields = state->fields;
  const int64_t *life = tower_life_in (rules, state);

  return (TowerMerit){
    .coins = fields[TOWER_COINS],
    .lateness = fields[TOWER_CEILING] - life[TOWER_CLOCK_LEFT] * fields[TOWER_CEILING_SPEED],
    .health = life[TOWER_HEALTH],
  };
}

TowerWay *
tower_scout_play (TowerScout *self,
                  const TowerOffer *offer,
                  const TowerScoutSteering *steering,
                  TowerHopEnd how)
{
  const TowerScoutLeap *leap = offer->leap;
  const TowerHolds *parts[] = { &leap->holds, &steering->holds };
  PlumbReader *reader = self->quest->reader;
  PlumbState state = leap->from->state;
  int64_t landings = 0;

  self->scratch.holds.len = 0;
  self->scratch.frames = 0;
  for (size_t part = 0; part < PLUMB_N_ELEMENTS (parts); part++)
    for (size_t i = 0; i < parts[part]->count; i++)
      {
        PlumbHold hold = parts[part]->holds[i];

        plumb_inputs_append (&self->scratch, hold.keys, hold.frames);
        for (; hold.frames > 0; hold.frames--)
          landings += (plumb_step (reader, &state, hold.keys) & PLUMB_EVENT_LANDING) != 0;
      }
  if (landings != 1 || state.outcome == PLUMB_DEAD || state.frame > PLUMB_MAX_FRAMES - MAX_FRAMES
      || state.frame != leap->from->state.frame + self->scratch.frames
      || tower_footing (reader, &state) != leap->crossings.data[offer->crossing].index)
    return NULL;
  return tower_scout_end_hop (self, leap->from, &state, how);
}
