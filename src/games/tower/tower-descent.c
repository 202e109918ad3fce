#include "tower-descent.h"

#include "tower-arc.h"
#include "tower-params.h"
#include "tower-rules.h"

/* For each grade. */
#define CEILING_PERCENT 5
#define END_SHIFT PX (2)

PlumbClimb
tower_descent_climb (const void *data)
{
  const TowerRules *rules = data;
  bool has_springs = rules->life.kinds & (1U << TOWER_SPRING);
  int64_t speed = plumb_max (rules->jump_speed, has_springs ? rules->life.spring_speed : 0);

  /* Among platform kinds, only a studio's own jump lands above the last platform. */
  if (rules->jump_speed == 0 || (rules->life.kinds != 0 && !rules->physics.climbs))
    return (PlumbClimb){ 0 };
  return (PlumbClimb){ plumb_to_geometry (tower_leap_height (rules, speed)),
                       plumb_to_geometry (rules->ceiling_lead) };
}

int64_t
tower_descent_slack (const PlumbState *state, const void *rules)
{
  const int64_t *fields = state->fields;
  int64_t headroom = tower_headroom (rules, fields);

  if (headroom >= PLUMB_ADAPT_MAX_SLACK * fields[TOWER_CEILING_SPEED])
    return PLUMB_ADAPT_MAX_SLACK;
  return headroom / fields[TOWER_CEILING_SPEED];
}

static void
grade_ceiling (int64_t grade, PlumbObject *platform)
{
  int64_t speed = platform->props[TOWER_PROP_CEILING_SPEED] * (100 + CEILING_PERCENT * grade) / 100;

  platform->props[TOWER_PROP_CEILING_SPEED] = (int32_t) plumb_min (speed, MAX_SPEED);
}

/* Moves in each end that is clear of its wall, or out for a negative grade. */
static void
trim (const TowerRules *rules, int64_t grade, PlumbObject *platform)
{
  int64_t shift = plumb_clamp (grade * END_SHIFT, -platform->width / 4, platform->width / 4);
  int64_t width = tower_width (rules);
  int64_t left = platform->x;
  int64_t right = left + platform->width;

  left = left > 0 ? plumb_max (left + shift, 0) : left;
  right = right < width ? plumb_min (right - shift, width) : right;
  platform->x = left;
  platform->width = right - left;
}

void
tower_grade_platform (const void *rules, int64_t grade, PlumbObject *platform)
{
  grade_ceiling (grade, platform);
  trim (rules, grade, platform);
}

void
tower_grade_floor (const void *rules, int64_t grade, PlumbObject *platform)
{
  grade_ceiling (grade, platform);
  trim (rules, plumb_max (-grade, 0), platform);
}
