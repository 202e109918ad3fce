/* Says where an inquiry's play stops, and finds out why by lifting one rule at a time. */
#include "tower-inquiry.h"

#include "tower/tower-problems.h"

static TowerPlatform
platform_at (const TowerInquiry *self, PlumbIndex index)
{
  return tower_platform (plumb_reader_at (self->quest->reader, index));
}

/* The highest goal that is named and there, or PLUMB_NO_INDEX; and whether any is below a top. */
static PlumbIndex
find_goal (const TowerInquiry *self, int64_t top, bool *lies_below)
{
  const TowerPhysics *physics = &self->quest->rules->physics;
  PlumbIndex highest = PLUMB_NO_INDEX;

  *lies_below = physics->n_goals == 0 || self->quest->request->bounded;
  for (size_t i = 0; i < physics->n_goals; i++)
    {
      PlumbIndex index = plumb_reader_find (self->quest->reader, physics->goals[i]);

      *lies_below |= index != PLUMB_NO_INDEX && platform_at (self, index).top > top;
      highest = index < highest ? index : highest;
    }
  return highest;
}

/* The platform reached whose top is nearest to the goal's, and rather above it. */
static PlumbIndex
find_nearest (const TowerInquiry *self, PlumbIndex goal)
{
  const TowerChart *chart = &self->found->chart;
  int64_t top = platform_at (self, goal).top;
  PlumbIndex nearest = chart->deepest;
  int64_t least = INT64_MAX;

  for (PlumbIndex index = chart->first; index - chart->first < chart->marks.len; index++)
    if (tower_chart_at (chart, index)->reached
        && plumb_abs (platform_at (self, index).top - top) < least)
      {
        least = plumb_abs (platform_at (self, index).top - top);
        nearest = index;
      }
  return nearest;
}

/* Whether the bound gets as deep as the plan's target. */
static bool
gets_there (const TowerInquiry *self, const TowerBoundPlan *plan, int64_t *miss)
{
  TowerBound bound = tower_bound (self->quest, plan);
  bool gets = bound.chart.deepest_top >= platform_at (self, plan->target).top;

  *miss = bound.holds ? bound.miss : 0;
  tower_chart_clear (&bound.chart);
  return gets;
}

static PlumbProblem
explain_gap (const TowerInquiry *self, PlumbIndex from, PlumbIndex to)
{
  const TowerRules *rules = self->quest->rules;
  TowerPlatform upper = platform_at (self, from);
  TowerPlatform lower = platform_at (self, to);
  PlumbProblem barrier;
  /* The scout's own end is where a designer can see the runs that die. */
  PlumbIndex last
      = self->found->chart.deepest != PLUMB_NO_INDEX ? self->found->chart.deepest : from;
  TowerBoundPlan plan = self->plan;
  int64_t miss = 0;

  if (tower_find_barrier (self->quest->reader, from, to, &barrier))
    return barrier;
  if (!self->bound.holds || self->bound.chart.deepest_top >= lower.top)
    return (PlumbProblem){ &tower_break_no_input, from, to, { 0 } };

  plan.has_target = plan.without_ceiling = true;
  plan.target = to;
  if (gets_there (self, &plan, &miss))
    return (PlumbProblem){
      &tower_break_ceiling, last, to, { plumb_max (upper.ceiling_speed, lower.ceiling_speed) }
    };
  plan.without_spikes = true;
  if ((rules->life.kinds & (1U << TOWER_SPIKED)) && gets_there (self, &plan, &miss))
    return (PlumbProblem){ &tower_break_spikes, last, to, { rules->life.spike_damage } };
  /* In hundredths, rounded down. */
  miss = miss < INT64_MAX ? plumb_to_motion (plumb_to_geometry (miss)) : 0;
  return (
      PlumbProblem){ miss > 0 ? &tower_break_missed : &tower_break_no_input, from, to, { miss } };
}

PlumbProblem
tower_inquiry_explain (const TowerInquiry *self)
{
  PlumbReader *reader = self->quest->reader;
  bool is_broken = tower_inquiry_get_verdict (self) == PLUMB_BROKEN;
  const TowerChart *chart = is_broken ? tower_inquiry_get_limit (self) : &self->found->chart;
  bool lies_below;
  PlumbIndex goal = find_goal (self, chart->deepest_top, &lies_below);
  PlumbIndex below = tower_first_below (reader, chart->deepest_top);

  if (lies_below && plumb_reader_at (reader, below) != NULL)
    return is_broken ? explain_gap (self, chart->deepest, below)
                     : (PlumbProblem){ &tower_undecided, chart->deepest, below, { 0 } };
  if (goal == PLUMB_NO_INDEX)
    return (PlumbProblem){ &tower_break_no_goal, chart->deepest, chart->deepest, { 0 } };

  PlumbIndex nearest = find_nearest (self, goal);

  return (PlumbProblem){ is_broken ? &tower_break_goal : &tower_undecided,
                         nearest != PLUMB_NO_INDEX ? nearest : chart->deepest,
                         goal,
                         { 0 } };
}
