#include "tower-dead-ends.h"

#define HOPELESS INT64_MAX

/* The first of the exits from `at` on that belongs to `platform` or a later one. */
static size_t
skip_to (const TowerUsedExits *exits, size_t at, PlumbIndex platform)
{
  while (at < exits->len && exits->data[at].platform < platform)
    at++;
  return at;
}

static int64_t
need_through (const TowerGrid *grid, const TowerLanding *landing, const TowerUsedExit *onward)
{
  TowerWalk walk;

  if (onward->need == HOPELESS
      || !tower_walk (grid, &landing->platform, &landing->foothold, onward->exit, &walk))
    return HOPELESS;

  TowerToll toll
      = tower_toll_with_walk (landing->toll, walk.frames, landing->platform.ceiling_speed);

  return toll.cap > onward->need ? plumb_max (toll.need, onward->need - toll.gain) : HOPELESS;
}

static int64_t
need_from (TowerFall *fall,
           const TowerUsedExits *exits,
           size_t at,
           const TowerPlatform *platform,
           int64_t goal)
{
  const TowerUsedExit *used = &exits->data[at];
  TowerLeap leap = tower_leap_off (fall->reader->rules, fall->grid, platform, used->exit);
  TowerLanding landing;
  TowerFallStep step;
  int64_t need = HOPELESS;

  tower_fall_begin (fall, &leap, used->slack);
  while ((step = tower_fall_step (fall, &landing)) != TOWER_FALL_OVER)
    {
      if (step == TOWER_FALL_MISSED)
        continue;
      if (landing.platform.top >= goal)
        need = plumb_min (need, landing.toll.need);
      for (at = skip_to (exits, at, landing.index);
           at < exits->len && exits->data[at].platform == landing.index; at++)
        need = plumb_min (need, need_through (fall->grid, &landing, &exits->data[at]));
    }
  return need < used->slack ? plumb_max (need, 0) : HOPELESS;
}

void
tower_mark_dead_ends (TowerFall *fall,
                      TowerUsedExits *exits,
                      PlumbIndex first,
                      int64_t goal,
                      TowerSettled settled,
                      const PlumbJob *job,
                      PlumbGraph *graph)
{
  const TowerRules *rules = fall->reader->rules;
  size_t at = exits->len;

  for (PlumbIndex index = graph->first + (PlumbIndex) graph->nodes.len; index-- > first;)
    {
      if (index >= settled.first && index < settled.end)
        {
          while (at > 0 && exits->data[at - 1].platform >= settled.first)
            at--;
          index = settled.first;
          continue;
        }

      TowerPlatform platform = tower_platform (plumb_reader_at (fall->reader, index));
      PlumbNode *node = &graph->nodes.data[index - graph->first];
      bool survivable = platform.top >= goal;

      /* No fall from here up gets to anything that has changed. */
      if (platform.top + rules->max_fall < settled.stale_from)
        break;

      for (; at > 0 && exits->data[at - 1].platform == index; at--)
        {
          int64_t need = need_from (fall, exits, at - 1, &platform, goal);

          if (need != exits->data[at - 1].need)
            settled.stale_from = plumb_min (settled.stale_from, platform.top);
          exits->data[at - 1].need = need;
          survivable |= need != HOPELESS;
        }
      node->marks &= ~(uint32_t) PLUMB_MARK_DEAD_END;
      if ((node->marks & PLUMB_MARK_REACHED) && !survivable)
        node->marks |= PLUMB_MARK_DEAD_END;
      if (index % 1024 == 0 && plumb_job_cancelled (job))
        break;
    }
}
