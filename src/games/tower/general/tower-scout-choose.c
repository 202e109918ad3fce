/* Of the many offers to land on a platform, few are played: for each purpose the richest, the
 * earliest, and some between. An offer is worked out only while it looks the best. */
#include "tower-scout-private.h"

#include <stdlib.h>

/* A jump can lead back to a platform with more coins than before, but not often. */
#define MAX_VISITS 4
#define MAX_VAIN_AIMS 60

/* How many offers a pick may aim and play, and how many steerings of each. */
typedef struct
{
  int aims;
  int plays;
  size_t steerings;
  int between;
} Patience;

static const Patience patiences[] = {
  [TOWER_EFFORT_CALM] = { 8, 4, 4, 0 },
  [TOWER_EFFORT_KEEN] = { 5, 2, 3, 2 },
  [TOWER_EFFORT_DOGGED] = { 20, 6, 6, 2 },
};

typedef enum
{
  OFFERED,
  AIMED,
  PLAYED,
  FAILED,
} Stage;

typedef struct
{
  Stage stage;
  /* It only gets worse from stage to stage. */
  TowerMerit merit;
  TowerWay *way;
  bool is_chosen;
  TowerNerve nerve;
} Candidate;

typedef enum
{
  RICHEST,
  SAFEST,
  EARLIEST,
  HEALTHIEST,
} Taste;

typedef struct
{
  TowerScout *scout;
  const TowerRules *rules;
  const Patience *patience;
  const TowerOffers *offers;
  TowerSite *site;
  int64_t ceiling_speed;
  TowerPurpose purpose;
  /* For each offer. */
  Candidate *candidates;
  TowerScoutSteering *steerings;
  /* It also keeps ways between the richest and the earliest. */
  bool is_full;
  bool has_left;
} Choice;

static inline bool
is_better (const TowerMerit *a, const TowerMerit *b, Taste taste)
{
  if (taste == HEALTHIEST && a->health != b->health)
    return a->health > b->health;
  if (taste == EARLIEST && a->lateness != b->lateness)
    return a->lateness < b->lateness;
  if (a->flaws != b->flaws)
    return a->flaws < b->flaws;
  if (taste == RICHEST && a->coins != b->coins)
    return a->coins > b->coins;
  if (a->lateness != b->lateness)
    return a->lateness < b->lateness;
  if (a->coins != b->coins)
    return a->coins > b->coins;
  return a->health != b->health ? a->health > b->health : a->fuss < b->fuss;
}

static bool
has_left_already (const Choice *choice, const TowerMerit *merit)
{
  for (size_t i = 0; i < choice->site->kept.len; i++)
    {
      const TowerKept *kept = &choice->site->kept.data[i];

      if (kept->purpose == choice->purpose && kept->merit.flaws <= merit->flaws
          && kept->merit.coins >= merit->coins && kept->merit.lateness <= merit->lateness
          && kept->merit.health >= merit->health)
        return true;
    }
  return false;
}

static Candidate
consider (const Choice *choice, const TowerOffer *offer)
{
  PlumbRange span = offer->leap->crossings.data[offer->crossing].span;
  int64_t side = tower_side_of (choice->purpose);
  Candidate candidate = { .merit = offer->merit };

  if (side != 0)
    {
      int64_t distance = side < 0 ? offer->reach.min - span.min : span.max - offer->reach.max;
      int64_t delay = distance / choice->rules->move_speed + 1;

      candidate.merit.lateness += delay * choice->ceiling_speed;
      candidate.merit.fuss += delay;
    }
  if (has_left_already (choice, &candidate.merit))
    candidate.stage = FAILED;
  return candidate;
}

/* With as much of the margin's room as there is. */
static size_t
aim (const Choice *choice, const TowerOffer *offer, bool is_hasty, TowerScoutSteering *steerings)
{
  int64_t room = offer->leap->is_firm ? tower_margin_clearance (choice->rules) : 0;
  size_t count = tower_aim (choice->rules, offer, choice->purpose, room, is_hasty, steerings);

  return count > 0 || room == 0
             ? count
             : tower_aim (choice->rules, offer, choice->purpose, 0, is_hasty, steerings);
}

static void
rate (const Choice *choice,
      const TowerOffer *offer,
      const TowerScoutSteering *steering,
      Candidate *candidate)
{
  candidate->merit.lateness = offer->merit.lateness + steering->delay * choice->ceiling_speed;
  candidate->merit.fuss = offer->merit.fuss + steering->fuss;
}

static void
work_out_aim (const Choice *choice, const TowerOffer *offer, Candidate *candidate)
{
  TowerScoutSteering steerings[TOWER_MAX_STEERINGS];
  bool is_hasty = choice->scout->effort != TOWER_EFFORT_DOGGED;

  candidate->stage = aim (choice, offer, is_hasty, steerings) > 0 ? AIMED : FAILED;
  if (candidate->stage == FAILED)
    return;
  choice->steerings[candidate - choice->candidates] = steerings[0];
  rate (choice, offer, steerings, candidate);
}

/* True if the candidate is now as good as its offer promised. */
static bool
try_steering (const Choice *choice,
              const TowerOffer *offer,
              const TowerScoutSteering *steering,
              Candidate *candidate)
{
  TowerWay *way = tower_scout_play (choice->scout, offer, steering,
                                    offer->leap->is_firm ? TOWER_HOP_SETTLING : TOWER_HOP_JUDGED);

  if (way == NULL || (candidate->way != NULL && way->merit.flaws >= candidate->merit.flaws))
    {
      tower_way_unref (way);
      return false;
    }
  tower_way_unref (candidate->way);
  candidate->way = way;
  candidate->merit.flaws = plumb_max (way->merit.flaws, offer->merit.flaws);
  rate (choice, offer, steering, candidate);
  return way->merit.flaws <= offer->merit.flaws;
}

static void
work_out_way (const Choice *choice, const TowerOffer *offer, Candidate *candidate)
{
  const TowerScoutSteering *first = &choice->steerings[candidate - choice->candidates];
  TowerScoutSteering others[TOWER_MAX_STEERINGS];
  size_t count
      = try_steering (choice, offer, first, candidate) ? 0 : aim (choice, offer, false, others);

  for (size_t i = 0; i < count && i < choice->patience->steerings; i++)
    if ((others[i].landing.x != first->landing.x || others[i].landing.vx != first->landing.vx)
        && try_steering (choice, offer, &others[i], candidate))
      break;
  candidate->stage = candidate->way != NULL ? PLAYED : FAILED;
  if (candidate->way != NULL)
    tower_scout_record (choice->scout, candidate->way);
}

static Candidate *
find_best (const Choice *choice, Taste taste, int64_t latest, Stage least)
{
  Candidate *best = NULL;

  for (Candidate *candidate = choice->candidates;
       candidate < choice->candidates + choice->offers->len; candidate++)
    if (candidate->stage >= least && candidate->stage != FAILED
        && candidate->merit.lateness <= latest
        && (best == NULL || is_better (&candidate->merit, &best->merit, taste)))
      best = candidate;
  return best;
}

/* The best to a taste of those that are no later than `latest`, or NULL. */
static Candidate *
pick (const Choice *choice, Taste taste, int64_t latest)
{
  int aims = choice->patience->aims;
  int plays = choice->patience->plays;

  for (;;)
    {
      /* Out of patience, it makes do with what it has, if it has anything. */
      Stage least = plays <= 0 ? PLAYED : aims <= 0 ? AIMED : OFFERED;
      Candidate *best = find_best (choice, taste, latest, least);

      while (best == NULL && least-- > OFFERED && aims > -MAX_VAIN_AIMS)
        best = find_best (choice, taste, latest, least);
      if (best == NULL || best->stage == PLAYED)
        {
          if (best != NULL)
            best->is_chosen = true;
          return best;
        }

      const TowerOffer *offer = &choice->offers->data[best - choice->candidates];

      aims -= best->stage == OFFERED;
      plays -= best->stage == AIMED;
      (best->stage == OFFERED ? work_out_aim : work_out_way) (choice, offer, best);
    }
}

static void
pick_all (const Choice *choice)
{
  Candidate *richest = pick (choice, RICHEST, INT64_MAX);

  if (richest == NULL)
    return;

  Candidate *earliest = pick (choice, EARLIEST, INT64_MAX);
  int64_t spread = richest->merit.lateness - earliest->merit.lateness;
  int parts = choice->is_full ? choice->patience->between + 1 : 1;

  richest->nerve = TOWER_BOLDLY_IF_NEED_BE;
  earliest->nerve = TOWER_BOLDLY;
  if (earliest->merit.flaws > richest->merit.flaws)
    pick (choice, SAFEST, INT64_MAX);
  if (choice->rules->life.kinds & (1U << TOWER_SPIKED))
    pick (choice, HEALTHIEST, INT64_MAX);
  for (int part = 1; part < parts && spread > 0; part++)
    pick (choice, RICHEST, earliest->merit.lateness + spread / parts * part);
}

static void
choose_for (Choice *choice, PlumbIndex index, bool is_finish)
{
  TowerScout *scout = choice->scout;
  const TowerPhysics *physics = &choice->rules->physics;

  choice->site = &scout->sites.data[index - scout->quest->first];
  for (size_t i = 0; i < choice->offers->len; i++)
    choice->candidates[i] = consider (choice, &choice->offers->data[i]);
  pick_all (choice);

  for (size_t i = 0; i < choice->offers->len; i++)
    {
      Candidate *candidate = &choice->candidates[i];

      /* Leaving may move the sites. */
      choice->site = &scout->sites.data[index - scout->quest->first];
      if (candidate->is_chosen && !is_finish && !has_left_already (choice, &candidate->merit))
        {
          if (physics->climbs || physics->walks_across || choice->rules->life.kinds != 0)
            *plumb_push (&choice->site->kept) = (TowerKept){ choice->purpose, candidate->merit };
          choice->has_left = true;
          tower_scout_leave (scout, candidate->way, choice->purpose, candidate->nerve);
        }
      tower_way_unref (candidate->way);
    }
}

/* Plays an offer from each platform that no chosen way came from. No route comes of these. */
static void
chart_other_edges (Choice *choice, PlumbIndex index)
{
  TowerScout *scout = choice->scout;
  int aims = choice->patience->aims;

  choice->purpose = TOWER_FOR_ANYTHING;
  for (size_t i = 0; i < choice->offers->len && aims > 0; i++)
    {
      const TowerOffer *offer = &choice->offers->data[i];
      PlumbIndex from = offer->leap->from->at;
      TowerScoutSteering steerings[TOWER_MAX_STEERINGS];

      if (!tower_chart_at (&scout->found.chart, index)->reached
          || tower_chart_has_edge (&scout->found.chart, from, index))
        continue;

      TowerWay *way = tower_aim (choice->rules, offer, TOWER_FOR_ANYTHING, 0, false, steerings) > 0
                          ? tower_scout_play (scout, offer, steerings, TOWER_HOP_UNJUDGED)
                          : NULL;

      if (way != NULL)
        tower_chart_add (&scout->found.chart, scout->quest, from, index, way->merit.coins);
      aims -= way == NULL;
      tower_way_unref (way);
    }
}

static bool
is_worth_trying (const TowerScout *self, const PlumbObject *object, TowerPurpose purpose)
{
  const TowerRules *rules = self->quest->rules;
  TowerPlatform platform = tower_platform (object);
  PlumbRange span = tower_foothold (rules, &platform);

  if (self->effort == TOWER_EFFORT_CALM
      || (tower_is_creeping (purpose) && rules->physics.ground.acceleration == TOWER_AT_ONCE))
    return false;
  return rules->physics.wrap > 0 || object->kind != TOWER_PLAIN
         || (tower_side_of (purpose) < 0 ? span.min > rules->walls.min
                                         : span.max < rules->walls.max);
}

void
tower_scout_choose (TowerScout *self, PlumbIndex index, const TowerOffers *offers)
{
  PlumbObject object = *plumb_reader_at (self->quest->reader, index);
  bool is_finish = tower_quest_ends_on (self->quest, index);
  Choice choice = { .scout = self,
                    .rules = self->quest->rules,
                    .patience = &patiences[self->effort],
                    .offers = offers,
                    .ceiling_speed = object.props[TOWER_PROP_CEILING_SPEED],
                    .candidates = plumb_realloc (NULL, offers->len, sizeof (Candidate)),
                    .steerings = plumb_realloc (NULL, offers->len, sizeof (TowerScoutSteering)) };
  size_t site = index - self->quest->first;
  int visits = self->sites.data[site].visits;
  bool is_keen = !is_finish && (visits == 0 || self->effort == TOWER_EFFORT_DOGGED);

  for (; choice.purpose < TOWER_N_PURPOSES && visits < MAX_VISITS; choice.purpose++)
    {
      choice.is_full = choice.purpose != TOWER_FOR_ANYTHING || self->effort == TOWER_EFFORT_DOGGED;
      if (choice.purpose == TOWER_FOR_ANYTHING
          || (is_keen && is_worth_trying (self, &object, choice.purpose)))
        choose_for (&choice, index, is_finish);
    }
  self->sites.data[site].visits += choice.has_left;
  if (self->quest->request->want_graph)
    chart_other_edges (&choice, index);
  free (choice.candidates);
  free (choice.steerings);
}
