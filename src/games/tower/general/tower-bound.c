#include "tower-bound-private.h"

#include <stdlib.h>

/* In boxes moved by a frame. A platform adds to the budget when it is first reached. */
static const int64_t work_per_platform[]
    = { [TOWER_BOUND_ROUGH] = 20000, [TOWER_BOUND_FINE] = 300000, [TOWER_BOUND_FINEST] = 20000 };

/* Jumps seldom lead back further than so many platforms. If one does, work is done again. */
#define REMEMBERED_HALTS 256

static void
clear_crowds (TowerCrowds *crowds)
{
  for (size_t i = 0; i < crowds->len; i++)
    free (crowds->data[i].set);
  free (crowds->data);
  *crowds = (TowerCrowds){ 0 };
}

static void
queue (TowerCrowds *arrivals, TowerCrowd crowd, bool as_one)
{
  size_t place = 0;

  while (!as_one && place < arrivals->len
         && arrivals->data[place].luck.ceiling < crowd.luck.ceiling)
    place++;

  if (place < arrivals->len
      && (as_one
          || (arrivals->data[place].luck.ceiling == crowd.luck.ceiling
              && arrivals->data[place].set->rows.half == crowd.set->rows.half)))
    {
      TowerCrowd *rival = &arrivals->data[place];

      tower_boxes_merge (rival->set, crowd.set, tower_box_over (TOWER_EVERYWHERE), 0);
      rival->luck = tower_luck_best (rival->luck, crowd.luck);
      free (crowd.set);
      return;
    }
  *plumb_push (arrivals) = crowd;
  for (size_t i = arrivals->len - 1; i > place; i--)
    {
      arrivals->data[i] = arrivals->data[i - 1];
      arrivals->data[i - 1] = crowd;
    }
}

TowerHalt *
tower_bounder_call_at (TowerBounder *self, PlumbIndex index)
{
  size_t halt = index - self->quest->first;

  while (self->halts.len <= halt)
    *plumb_push (&self->halts) = (TowerHalt){ 0 };
  self->next = halt < self->next ? halt : self->next;
  return &self->halts.data[halt];
}

void
tower_bounder_arrive (TowerBounder *self, PlumbIndex from, PlumbIndex to, TowerCrowd crowd)
{
  const TowerQuest *quest = self->quest;
  const TowerBoundPlan *plan = self->plan;
  bool arrives = !tower_boxes_is_empty (crowd.set);

  if (arrives && to < quest->first)
    self->allowance = -1;
  else if (arrives)
    tower_chart_add (&self->result.chart, quest, from, to, 0);
  if (!arrives || to < quest->first || tower_quest_ends_on (quest, to))
    {
      free (crowd.set);
      return;
    }

  int64_t top = plumb_to_motion (plumb_reader_at (quest->reader, to)->y);

  self->is_relaxed
      |= top > plan->careful_to && crowd.luck.ceiling <= top - quest->rules->ceiling_lead;
  self->is_over |= plan->has_target && to >= plan->target;
  queue (&tower_bounder_call_at (self, to)->arrivals, crowd,
         tower_bounder_precision (self, top) == TOWER_BOUND_ROUGH);
}

static void
enter (TowerBounder *self, const PlumbState *state)
{
  const TowerRules *rules = self->quest->rules;
  const int64_t *fields = state->fields;
  const int64_t *life = tower_life_in (rules, state);
  int64_t x = fields[TOWER_X];
  TowerCrowd crowd = { tower_boxes_new (tower_bounder_rows (self, self->plan->precision)),
                       { fields[TOWER_CEILING], life[TOWER_CLOCK_LEFT], life[TOWER_HEALTH] } };
  PlumbIndex footing = tower_footing (self->quest->reader, state);

  if (footing != PLUMB_NO_INDEX && rules->physics.wrap > 0)
    {
      int64_t left = tower_bounder_ledge (self, footing).span.min;

      x = left + tower_confine (rules, x - left);
    }
  tower_boxes_add (crowd.set, (TowerBox){ { x, x }, { fields[TOWER_VX], fields[TOWER_VX] } });
  if (footing != PLUMB_NO_INDEX)
    tower_bounder_arrive (self, PLUMB_NO_INDEX, footing, crowd);
  else
    tower_flock_drift (self, (TowerFlock){ .crowd = crowd,
                                           .from = PLUMB_NO_INDEX,
                                           .from_top = fields[TOWER_PLATFORM_Y],
                                           .ceiling_speed = fields[TOWER_CEILING_SPEED],
                                           .y = fields[TOWER_Y],
                                           .vy = fields[TOWER_VY],
                                           .coyote = fields[TOWER_COYOTE] });
}

/* A replay's `start` can give a state that play never leads to, of which nothing is claimed. */
static bool
is_regular (const TowerQuest *quest, const PlumbState *state)
{
  const int64_t *fields = state->fields;
  PlumbIndex footing = tower_footing (quest->reader, state);

  if (tower_confine (quest->rules, fields[TOWER_X]) != fields[TOWER_X]
      || tower_deepest_top (quest->rules, fields) < fields[TOWER_PLATFORM_Y])
    return false;
  if (footing == PLUMB_NO_INDEX)
    return fields[TOWER_MOVEMENT] != TOWER_STANDING;
  return fields[TOWER_PLATFORM_Y] == fields[TOWER_Y]
         && fields[TOWER_CEILING_SPEED]
                >= plumb_reader_at (quest->reader, footing)->props[TOWER_PROP_CEILING_SPEED];
}

static void
visit (TowerBounder *self, size_t halt)
{
  PlumbIndex index = self->quest->first + (PlumbIndex) halt;
  TowerCrowds arrivals = self->halts.data[halt].arrivals;
  int64_t top = plumb_to_motion (plumb_reader_at (self->quest->reader, index)->y);

  self->halts.data[halt].arrivals = (TowerCrowds){ 0 };
  if (self->halts.data[halt].visits++ == 0)
    self->allowance += work_per_platform[tower_bounder_precision (self, top)];
  tower_bounder_stand (self, index, &arrivals);
  clear_crowds (&arrivals);
  if (plumb_job_cancelled (self->quest->job))
    self->allowance = -1;
}

TowerBound
tower_bound (const TowerQuest *quest, const TowerBoundPlan *plan)
{
  const TowerRules *rules = quest->rules;
  TowerBounder self = { .quest = quest,
                        .plan = plan,
                        .result = { .chart = tower_chart_new (quest), .miss = INT64_MAX },
                        .allowance = plan->budget };

  self.top_speed = plumb_max (rules->move_speed, plumb_abs (quest->start.fields[TOWER_VX]));
  self.grain = tower_quest_grain (quest);
  self.origins[0] = quest->start.fields[TOWER_X];
  self.origins[1] = rules->physics.wrap > 0 ? self.origins[0] : rules->walls.min;
  self.origins[2] = rules->physics.wrap > 0 ? self.origins[0] : rules->walls.max;
  if (!is_regular (quest, &quest->start))
    self.allowance = -1;
  else
    enter (&self, &quest->start);

  while (self.next < self.halts.len && !self.is_over && self.result.work <= self.allowance)
    {
      size_t halt = self.next;

      if (self.halts.data[halt].rain.falls)
        tower_rain_fall (&self, quest->first + (PlumbIndex) halt);
      self.next++;

      if (self.halts.data[halt].arrivals.len > 0)
        visit (&self, halt);
      if (halt >= REMEMBERED_HALTS)
        clear_crowds (&self.halts.data[halt - REMEMBERED_HALTS].followed);
    }

  for (size_t i = 0; i < self.halts.len; i++)
    {
      clear_crowds (&self.halts.data[i].arrivals);
      clear_crowds (&self.halts.data[i].followed);
    }
  free (self.halts.data);
  self.result.holds = self.result.work <= self.allowance;
  return self.result;
}
