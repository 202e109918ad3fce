#include "tower-inquiry.h"

#include "tower-comb.h"

#define ROUGH_BUDGET 4000000
#define NEARBY_BUDGET 400000
#define GLANCE_BUDGET 50000
/* What each platform gained adds, so that a long level gets as far as its parts would. */
#define BUDGET_PER_PLATFORM 2000

/* A break that is placed to within so many platforms is not worth another sweep. */
#define NEAR_PLATFORMS 16

/* A step of the comb takes about as long as so many of the bound's. */
#define BOUND_WORK_PER_STEP 4

/* How many hops above the place in doubt a closer look begins. */
#define CAREFUL_HOPS 3
#define COMBED_HOPS 1

/* With more platforms than this behind it, or more speeds to either side, to try every input is
 * out of the question unless the ceiling leaves little time. */
#define MAX_EXHAUSTED_PLATFORMS 40
#define MAX_EXHAUSTED_SPEEDS 20

/* A calm route with this share of the most coins conceivable is not worth bettering. */
#define GOOD_ENOUGH_PER_CENT 97

PlumbVerdict
tower_inquiry_get_verdict (const TowerInquiry *self)
{
  if (self->found->finish != NULL)
    return PLUMB_COMPLETE;
  return self->is_exhausted || (self->bound.holds && !self->bound.chart.finishes) ? PLUMB_BROKEN
                                                                                  : PLUMB_UNKNOWN;
}

const TowerChart *
tower_inquiry_get_limit (const TowerInquiry *self)
{
  return self->is_exhausted ? &self->found->chart : &self->bound.chart;
}

const TowerWay *
tower_inquiry_get_way (const TowerInquiry *self)
{
  return self->found->finish != NULL && self->quest->request->goal == PLUMB_GOAL_FINISH
             ? self->found->finish
             : self->found->richest;
}

static int64_t
find_most_coins (const TowerInquiry *self)
{
  bool finishing = self->found->finish != NULL && self->quest->request->goal == PLUMB_GOAL_FINISH;

  return self->bound.holds ? tower_chart_most_coins (&self->bound.chart, self->quest, finishing)
                           : INT64_MAX;
}

bool
tower_inquiry_is_optimal (const TowerInquiry *self)
{
  return tower_inquiry_get_verdict (self) != PLUMB_UNKNOWN
         && tower_inquiry_get_way (self)->merit.coins >= find_most_coins (self);
}

/* The verdict is known, and so is the place of a break. */
static bool
is_settled (const TowerInquiry *self)
{
  PlumbVerdict verdict = tower_inquiry_get_verdict (self);

  return verdict == PLUMB_COMPLETE || plumb_job_cancelled (self->quest->job)
         || (verdict == PLUMB_BROKEN
             && tower_inquiry_get_limit (self)->deepest_top == self->found->chart.deepest_top);
}

static TowerWay *
go_back (TowerWay *way, int hops)
{
  for (; hops > 0 && way->before != NULL; hops--)
    way = way->before;
  return way;
}

/* No run is earlier than one that the ceiling lags fully behind, so what lies above the last such
 * needs no care. */
static int64_t
find_careful_top (const TowerInquiry *self)
{
  TowerWay *way = self->found->deepest;
  int64_t slack = self->quest->rules->ceiling_lead;

  while (way->before != NULL
         && way->state.fields[TOWER_Y] - way->state.fields[TOWER_CEILING]
                < slack - 4 * way->state.fields[TOWER_CEILING_SPEED])
    way = way->before;
  way = go_back (way, CAREFUL_HOPS);
  return way->before != NULL && self->quest->rules->physics.n_goals == 0
             ? way->state.fields[TOWER_Y]
             : INT64_MIN;
}

static void
tighten (TowerInquiry *self, TowerPrecision precision)
{
  TowerBoundPlan plan
      = { .precision = precision,
          .careful_from = find_careful_top (self),
          .careful_to
          = plumb_max (self->found->chart.deepest_top, self->quest->start.fields[TOWER_Y]),
          .budget = precision == TOWER_BOUND_FINEST ? *self->budget * BOUND_WORK_PER_STEP / 2
                                                    : ROUGH_BUDGET };
  TowerBound bound = tower_bound (self->quest, &plan);

  if (precision == TOWER_BOUND_FINEST)
    *self->budget -= bound.work / BOUND_WORK_PER_STEP;
  if (bound.holds
      && (!self->bound.holds || bound.chart.deepest_top <= self->bound.chart.deepest_top))
    {
      TowerBound looser = self->bound;

      self->bound = bound;
      self->plan = plan;
      bound = looser;
    }
  tower_chart_clear (&bound.chart);
}

/* False if that gets no further. */
static bool
comb (TowerInquiry *self, TowerWay *from, bool exhaustive, int64_t budget)
{
  const TowerChart *chart = &self->found->chart;
  int64_t depth = chart->deepest_top;
  size_t n_marks = chart->marks.len;
  TowerCombing combing
      = tower_comb (self->quest, chart, from != NULL ? &from->state : &self->quest->start,
                    exhaustive, plumb_min (budget, *self->budget));

  *self->budget -= combing.steps;
  self->is_exhausted = combing.verdict == PLUMB_BROKEN;
  if (combing.verdict == PLUMB_COMPLETE)
    tower_scout_adopt (self->scout, from, &combing.inputs);
  plumb_inputs_clear (&combing.inputs);
  *self->budget += BUDGET_PER_PLATFORM * (int64_t) (chart->marks.len - n_marks);
  return chart->finishes || chart->deepest_top > depth;
}

static bool
is_small (const TowerInquiry *self)
{
  const TowerRules *rules = self->quest->rules;

  return self->found->chart.marks.len <= MAX_EXHAUSTED_PLATFORMS
         && (!rules->physics.has_momentum
             || rules->move_speed <= MAX_EXHAUSTED_SPEEDS * tower_quest_grain (self->quest));
}

/* Then only the break's exact place is in doubt, which is not worth much. */
static bool
is_broken (const TowerInquiry *self)
{
  return tower_inquiry_get_verdict (self) == PLUMB_BROKEN;
}

static bool
comb_nearby (TowerInquiry *self)
{
  return comb (self, go_back (self->found->deepest, COMBED_HOPS), false,
               is_broken (self) ? GLANCE_BUDGET : NEARBY_BUDGET);
}

/* Tries what is cheapest first. Returns true if the scout got further, so that the doubt now lies
 * elsewhere. */
static bool
look_closer (TowerInquiry *self, bool is_first_look)
{
  const TowerChart *chart = &self->found->chart;
  int64_t depth = chart->deepest_top;

  if (!is_first_look && comb_nearby (self))
    return true;
  tighten (self, TOWER_BOUND_FINE);
  if (is_first_look && !is_settled (self)
      && (!is_broken (self) || is_small (self)
          || self->bound.chart.marks.len > chart->marks.len + NEAR_PLATFORMS))
    tower_scout_sweep (self->scout, TOWER_EFFORT_DOGGED);
  if (is_settled (self) || chart->deepest_top > depth || (is_first_look && comb_nearby (self)))
    return true;
  if (!is_broken (self) && *self->budget > 0)
    tighten (self, TOWER_BOUND_FINEST);
  if (is_settled (self) || (is_broken (self) && !is_small (self)))
    return false;
  return comb (self, NULL, true,
               is_small (self) && !is_broken (self) ? *self->budget : GLANCE_BUDGET);
}

static bool
is_rich_enough (const TowerInquiry *self)
{
  const TowerWay *way = tower_inquiry_get_way (self);
  int64_t most = find_most_coins (self);

  return way->merit.flaws == 0
         && way->merit.coins >= most - most / 100 * (100 - GOOD_ENOUGH_PER_CENT);
}

TowerInquiry
tower_inquire (const TowerQuest *quest, bool wants_route, int64_t *budget)
{
  TowerInquiry self = { .quest = quest, .scout = tower_scout_new (quest), .budget = budget };

  self.found = tower_scout_get_findings (self.scout);
  tower_scout_sweep (self.scout, TOWER_EFFORT_CALM);
  if (quest->request->in_haste)
    {
      if (self.found->finish == NULL)
        tower_scout_sweep (self.scout, TOWER_EFFORT_KEEN);
      return self;
    }
  tighten (&self, TOWER_BOUND_ROUGH);
  if (!is_settled (&self) || (wants_route && !is_rich_enough (&self)))
    tower_scout_sweep (self.scout, TOWER_EFFORT_KEEN);
  for (bool is_first = true; !is_settled (&self) && look_closer (&self, is_first);)
    is_first = false;
  if (wants_route)
    tower_scout_loosen (self.scout);
  return self;
}

void
tower_inquiry_clear (TowerInquiry *self)
{
  tower_scout_free (self->scout);
  tower_chart_clear (&self->bound.chart);
}
