#include "tower-quest.h"

#include <stdlib.h>

/* Where jumps lead back up, a mark may be looked at again for each one below it. */
#define LOOKS_PER_MARK 256

bool
tower_quest_ends_on (const TowerQuest *quest, PlumbIndex index)
{
  PlumbObject platform = *plumb_reader_at (quest->reader, index);

  return (quest->request->bounded && platform.y >= quest->request->until)
         || tower_is_goal (quest->reader, platform.id, plumb_to_motion (platform.y));
}

int64_t
tower_quest_grain (const TowerQuest *quest)
{
  const TowerPhysics *physics = &quest->rules->physics;
  const int64_t steps[] = { physics->ground.acceleration,
                            physics->ground.friction,
                            physics->air.speed,
                            physics->air.acceleration,
                            physics->air.friction,
                            physics->wrap,
                            plumb_abs (quest->start.fields[TOWER_VX]) };
  int64_t grain = quest->rules->move_speed;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (steps); i++)
    if (steps[i] != TOWER_AT_ONCE)
      grain = plumb_common_divisor (grain, steps[i]);
  return grain;
}

static int64_t
top_of (const TowerQuest *quest, PlumbIndex index)
{
  return plumb_to_motion (plumb_reader_at (quest->reader, index)->y);
}

TowerChart
tower_chart_new (const TowerQuest *quest)
{
  return (TowerChart){ .first = quest->first, .deepest = PLUMB_NO_INDEX, .deepest_top = INT64_MIN };
}

void
tower_chart_clear (TowerChart *chart)
{
  for (size_t i = 0; i < chart->marks.len; i++)
    free (chart->marks.data[i].targets.data);
  free (chart->marks.data);
  free (chart->entries.data);
}

const TowerMark *
tower_chart_at (const TowerChart *chart, PlumbIndex index)
{
  static const TowerMark unreached = { 0 };

  return index >= chart->first && index - chart->first < chart->marks.len
             ? &chart->marks.data[index - chart->first]
             : &unreached;
}

bool
tower_chart_has_edge (const TowerChart *chart, PlumbIndex from, PlumbIndex to)
{
  const PlumbIndexVector *targets
      = from != PLUMB_NO_INDEX ? &tower_chart_at (chart, from)->targets : &chart->entries;

  for (size_t i = targets->len; i > 0; i--)
    if (targets->data[i - 1] == to)
      return true;
  return false;
}

static void
reach (TowerChart *chart, const TowerQuest *quest, PlumbIndex index)
{
  while (chart->marks.len <= index - chart->first)
    *plumb_push (&chart->marks) = (TowerMark){ 0 };
  if (chart->marks.data[index - chart->first].reached)
    return;

  int64_t top = top_of (quest, index);

  chart->marks.data[index - chart->first].reached = true;
  chart->finishes |= tower_quest_ends_on (quest, index);
  if (top > chart->deepest_top || (top == chart->deepest_top && index < chart->deepest))
    {
      chart->deepest = index;
      chart->deepest_top = top;
    }
}

void
tower_chart_open (TowerChart *chart, PlumbIndex from)
{
  chart->is_open = true;
  if (from != PLUMB_NO_INDEX)
    chart->marks.data[from - chart->first].is_open = true;
}

void
tower_chart_add (TowerChart *chart,
                 const TowerQuest *quest,
                 PlumbIndex from,
                 PlumbIndex to,
                 int64_t coins)
{
  reach (chart, quest, to);

  TowerMark *mark = &chart->marks.data[to - chart->first];

  mark->score = plumb_max (mark->score, coins);
  if (from == to || tower_chart_has_edge (chart, from, to))
    return;

  PlumbIndexVector *targets
      = from != PLUMB_NO_INDEX ? &chart->marks.data[from - chart->first].targets : &chart->entries;

  *plumb_push (targets) = to;
}

/* Coins are paid only below the deepest top so far, so the rows are settled from the top down. */
typedef struct
{
  const TowerChart *chart;
  const TowerQuest *quest;
  int64_t depth;
  /* By mark, or −1: the most held there, or below `depth`, the most brought to it. */
  int64_t *coins;
  PlumbIndexVector stack;
  int64_t looks_left;
} Purses;

static void
carry (Purses *self, const PlumbIndexVector *targets, int64_t coins)
{
  for (;;)
    {
      for (size_t i = 0; i < targets->len; i++)
        {
          int64_t *held = &self->coins[targets->data[i] - self->chart->first];

          if (*held < coins && top_of (self->quest, targets->data[i]) <= self->depth)
            *plumb_push (&self->stack) = targets->data[i];
          *held = plumb_max (*held, coins);
        }
      if (self->stack.len == 0 || self->looks_left-- < 0)
        return;
      targets = &tower_chart_at (self->chart, self->stack.data[--self->stack.len])->targets;
    }
}

/* Returns the mark that follows the row. */
static size_t
pay_row (Purses *self, size_t first)
{
  const TowerChart *chart = self->chart;
  int64_t top = top_of (self->quest, chart->first + first);
  size_t end = first;

  if (top <= self->depth)
    return first + 1;
  self->depth = top;
  for (; end < chart->marks.len && top_of (self->quest, chart->first + end) == top; end++)
    if (self->coins[end] >= 0)
      self->coins[end]
          += plumb_reader_at (self->quest->reader, chart->first + end)->props[TOWER_PROP_COINS];
  for (size_t i = first; i < end; i++)
    carry (self, &chart->marks.data[i].targets, self->coins[i]);
  return end;
}

int64_t
tower_chart_most_coins (const TowerChart *chart, const TowerQuest *quest, bool finishing)
{
  const int64_t *fields = quest->start.fields;
  Purses self = { .chart = chart,
                  .quest = quest,
                  .depth = tower_deepest_top (quest->rules, fields),
                  .coins = plumb_alloc (chart->marks.len + 1, sizeof (int64_t)),
                  .looks_left = LOOKS_PER_MARK * (int64_t) chart->marks.len };
  int64_t most = fields[TOWER_COINS];

  for (size_t i = 0; i < chart->marks.len; i++)
    self.coins[i] = -1;
  carry (&self, &chart->entries, most);
  for (size_t i = 0; i < chart->marks.len && self.looks_left >= 0;)
    i = pay_row (&self, i);
  for (size_t i = 0; i < chart->marks.len; i++)
    if (self.coins[i] > most && (!finishing || tower_quest_ends_on (quest, chart->first + i)))
      most = self.coins[i];
  free (self.coins);
  free (self.stack.data);
  return self.looks_left >= 0 && !chart->is_open ? most : INT64_MAX;
}

bool *
tower_chart_find_ways_on (const TowerChart *chart, const TowerQuest *quest, int64_t depth)
{
  size_t count = chart->marks.len;
  bool *leads_on = plumb_alloc (count + 1, sizeof *leads_on);
  bool changed = true;

  for (size_t i = 0; i < count; i++)
    leads_on[i] = chart->marks.data[i].is_open || top_of (quest, chart->first + i) >= depth
                  || tower_quest_ends_on (quest, chart->first + i);

  /* Sweeps up and down by turns, since edges go both ways. */
  for (bool upwards = true; changed; upwards = !upwards)
    {
      changed = false;
      for (size_t turn = 0; turn < count; turn++)
        {
          size_t i = upwards ? count - 1 - turn : turn;
          const PlumbIndexVector *targets = &chart->marks.data[i].targets;

          for (size_t j = 0; j < targets->len && !leads_on[i]; j++)
            changed |= leads_on[i] = leads_on[targets->data[j] - chart->first];
        }
    }
  return leads_on;
}
