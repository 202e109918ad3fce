#include "tower-repair.h"

#include <string.h>

#define FULL PLUMB_FULL_RATE
#define NARROWEST PLUMB_PX (10)
#define STEP_MARGIN PLUMB_PX (15)
#define MOST_STEPS 10000

/* Sines of every sixteenth of a turn. */
static const int sines[]
    = { 0, 383, 707, 924, FULL, 924, 707, 383, 0, -383, -707, -924, -FULL, -924, -707, -383 };

bool
tower_site_is_ceiling (const PlumbSite *site)
{
  return strcmp (site->problem.kind->code, "ceiling") == 0;
}

static void
ease (const PlumbSite *site, size_t first, size_t end, PlumbRemedies *remedies)
{
  int64_t fastest = 0;

  for (size_t i = first; i < end; i++)
    fastest = plumb_max (fastest, site->objects[i].props[TOWER_PROP_CEILING_SPEED]);
  if (fastest == 0)
    return;

  PlumbRemedy *remedy = plumb_remedies_add (
      remedies, 0, plumb_ceil_div (fastest, site->recipe->game->repairer->ease_unit), true);

  for (size_t i = first; i < end; i++)
    *plumb_push (&remedy->changes) = (PlumbChange){ site->objects[i], .ease_from = fastest };
}

void
tower_suggest_easing (const PlumbSite *site, PlumbRemedies *remedies)
{
  size_t from = site->problem.from;

  for (size_t i = from + 1; i-- > site->first;)
    ease (site, i, i + 1, remedies);
  for (size_t i = from + 1; i < site->end; i++)
    ease (site, i, i + 1, remedies);
  for (size_t span = 1; span < 2 * (site->end - site->first); span *= 2)
    ease (site, from > site->first + span ? from - span : site->first,
          from + span < site->end ? from + span + 1 : site->end, remedies);
}

static int64_t
max_fall (const PlumbSite *site)
{
  return plumb_to_geometry (((const TowerRules *) site->rules)->max_fall);
}

/* How far an edge may go, towards one wall, before it is in that wall. */
static int64_t
room (const PlumbSite *site, int64_t x, int direction)
{
  return direction < 0 ? x : site->recipe->settings[TOWER_WIDTH] - x;
}

/* The heights that a platform may move to. Making another platform the start or the finish would
 * cut the level short, so that is only for a last platform that has strayed below the rest. */
static PlumbRange
open_heights (const PlumbSite *site, size_t index)
{
  const PlumbObject *objects = site->objects;
  int64_t bottom = objects[site->count - 1].y;
  int64_t slack = plumb_min (max_fall (site), PLUMB_PX (1000));
  PlumbRange heights = { objects[site->first].y - slack, objects[site->end - 1].y + slack };
  int64_t above_bottom = objects[site->count - 2].y;

  if (index == 0)
    heights.max = objects[1].y - 1;
  else if (objects[index].y < bottom)
    heights.max = plumb_min (heights.max, bottom - 1);
  else if (objects[site->problem.to].y == bottom || bottom - above_bottom <= max_fall (site))
    heights.min = plumb_min (above_bottom + 1, bottom);
  return heights;
}

/* Moves a platform to a height, and from there along a line. */
static void
slide (const PlumbSite *site, size_t index, int64_t y, int across, int down, PlumbRemedies *list)
{
  PlumbChange change = { site->objects[index], across, across, down, down, .deletes = false };
  PlumbRange heights = open_heights (site, index);
  int64_t limit = INT64_MAX;

  if (y < heights.min || y > heights.max)
    return;
  change.object.y = y;
  if (across != 0)
    limit = room (site, change.object.x + (across > 0 ? change.object.width : 0), across) * FULL
            / plumb_abs (across);
  if (down != 0)
    limit = plumb_min (limit,
                       (down < 0 ? y - heights.min : heights.max - y) * FULL / plumb_abs (down));
  plumb_remedies_add_one (list, change, plumb_max (limit, 0), false);
}

static void
reshape (const PlumbSite *site, size_t index, PlumbRemedies *remedies)
{
  const PlumbObject *platform = &site->objects[index];
  size_t turn = PLUMB_N_ELEMENTS (sines);

  for (size_t i = 0; i < turn; i++)
    slide (site, index, platform->y, sines[i], sines[(i + turn / 4) % turn], remedies);
  plumb_remedies_add_one (remedies, (PlumbChange){ *platform, .left = -FULL },
                          room (site, platform->x, -1), false);
  plumb_remedies_add_one (remedies, (PlumbChange){ *platform, .right = FULL },
                          room (site, platform->x + platform->width, 1), false);
  plumb_remedies_add_one (remedies, (PlumbChange){ *platform, .left = FULL },
                          platform->width - NARROWEST, false);
  plumb_remedies_add_one (remedies, (PlumbChange){ *platform, .right = -FULL },
                          platform->width - NARROWEST, false);
}

/* The heights at which a platform is just one fall from another are too thin to meet by
 * chance, so it is put there first. */
static void
aim (const PlumbSite *site, size_t index, PlumbRemedies *remedies)
{
  size_t above = site->problem.from - (index == site->problem.from);
  size_t below = site->problem.to + (index == site->problem.to);

  for (int across = -FULL; across <= FULL; across += 2 * FULL)
    {
      if (above < site->count)
        slide (site, index, site->objects[above].y + max_fall (site), across, 0, remedies);
      if (below < site->count)
        slide (site, index, site->objects[below].y - max_fall (site), across, 0, remedies);
    }
}

/* Adds a staircase from one end of the upper platform to the middle of the lower. */
static void
add_steps (const PlumbSite *site,
           const PlumbObject *upper,
           const PlumbObject *lower,
           int side,
           int64_t n_steps,
           PlumbRemedy *remedy)
{
  int64_t width = site->recipe->settings[TOWER_WIDTH];
  int64_t start = plumb_clamp (side < 0 ? upper->x : upper->x + upper->width, 0, width);
  int64_t run = plumb_clamp (lower->x + lower->width / 2, 0, width) - start;
  int64_t drop = lower->y - upper->y;
  int64_t grain
      = drop % PLUMB_PX (1) == 0 && max_fall (site) % PLUMB_PX (1) == 0 && drop > PLUMB_PX (n_steps)
            ? PLUMB_PX (1)
            : 1;

  for (int64_t i = 0; i < n_steps; i++)
    {
      int64_t near = start + run * i / n_steps / grain * grain;
      int64_t far = start + run * (i + 1) / n_steps / grain * grain;
      PlumbObject step = { .id = site->free_id + i,
                           .x = plumb_max (plumb_min (near, far) - STEP_MARGIN, 0),
                           .y = upper->y + drop * (i + 1) / (n_steps + 1) / grain * grain,
                           .height = upper->height };

      step.width = plumb_min (plumb_max (near, far) + STEP_MARGIN, width) - step.x;
      step.props[TOWER_PROP_CEILING_SPEED] = upper->props[TOWER_PROP_CEILING_SPEED];
      *plumb_push (&remedy->changes) = (PlumbChange){ .object = step };
    }
}

/* For a break with several causes at once: opens a way off the upper platform, brings the lower
 * one between the walls, joins them, and slows the ceiling as much as it takes. */
static void
rebuild (const PlumbSite *site, int side, int64_t n_steps, PlumbRemedies *remedies)
{
  const int64_t *settings = site->recipe->settings;
  int64_t width = settings[TOWER_WIDTH];
  int64_t inset
      = plumb_min (settings[TOWER_PLAYER_WIDTH]
                       + plumb_to_geometry (((const TowerRules *) site->rules)->physics.half_feet),
                   width / 3);
  PlumbObject upper = site->objects[site->problem.from];
  PlumbObject lower = site->objects[site->problem.to];
  int64_t left = side < 0 ? plumb_max (upper.x, inset) : upper.x;
  int64_t right = plumb_min (upper.x + upper.width, side > 0 ? width - inset : INT64_MAX);
  int64_t fastest = 0;

  upper.x = left;
  upper.width = right - left;
  lower.width = plumb_max (lower.width, 2 * STEP_MARGIN);
  lower.x = plumb_clamp (lower.x, plumb_min (0, width - lower.width),
                         plumb_max (0, width - lower.width));

  PlumbRemedy *remedy = plumb_remedies_add (remedies, 2, 0, true);

  add_steps (site, &upper, &lower, side, n_steps, remedy);
  for (size_t i = site->first; i < site->end; i++)
    {
      *plumb_push (&remedy->changes)
          = (PlumbChange){ .object = i == site->problem.from ? upper
                                     : i == site->problem.to ? lower
                                                             : site->objects[i] };
      fastest = plumb_max (fastest, site->objects[i].props[TOWER_PROP_CEILING_SPEED]);
    }
  for (size_t i = 0; i < remedy->changes.len; i++)
    remedy->changes.data[i].ease_from = fastest;
  remedy->limit = plumb_ceil_div (fastest, site->recipe->game->repairer->ease_unit);
}

void
tower_suggest_building (const PlumbSite *site, PlumbRemedies *remedies)
{
  const PlumbObject *upper = &site->objects[site->problem.from];
  const PlumbObject *lower = &site->objects[site->problem.to];
  int64_t fall = max_fall (site);

  reshape (site, site->problem.to, remedies);
  for (size_t i = site->first; i < site->end; i++)
    {
      if (i != site->problem.to && site->objects[i].y >= upper->y - fall
          && site->objects[i].y <= lower->y + fall)
        reshape (site, i, remedies);
      aim (site, i, remedies);
    }

  int64_t fewest = fall > 0 ? plumb_ceil_div (lower->y - upper->y, fall) - 1 : MOST_STEPS;

  for (int64_t n_steps = fewest; n_steps < plumb_min (fewest + 4, MOST_STEPS); n_steps++)
    for (int side = -1; side <= 1; side += 2)
      {
        add_steps (site, upper, lower, side, n_steps, plumb_remedies_add (remedies, 1, 0, true));
        rebuild (site, side, n_steps, remedies);
      }
}

static void
tame (const PlumbSite *site, size_t first, size_t end, PlumbRemedies *remedies)
{
  const TowerRules *rules = site->rules;
  PlumbRemedy *remedy = NULL;

  for (size_t i = first; i < end; i++)
    {
      PlumbObject platform = site->objects[i];

      if (platform.kind == TOWER_PLAIN || platform.kind >= TOWER_CLOCK)
        continue;
      platform.kind = TOWER_PLAIN;
      platform.props[rules->life.motion_prop] = 0;
      remedy = remedy != NULL ? remedy : plumb_remedies_add (remedies, 0, 0, true);
      *plumb_push (&remedy->changes) = (PlumbChange){ .object = platform };
    }
}

void
tower_suggest_taming (const PlumbSite *site, PlumbRemedies *remedies)
{
  for (size_t i = site->first; i < site->end; i++)
    tame (site, i, i + 1, remedies);
  tame (site, site->first, site->end, remedies);
}

static void
suggest (const PlumbSite *site, PlumbRemedies *remedies)
{
  tower_suggest_easing (site, remedies);
  tower_suggest_building (site, remedies);
  tower_suggest_taming (site, remedies);
}

int64_t
tower_passed_at (const void *rules, const PlumbObject *object)
{
  return object->y;
}

/* With no coins to go for, the solver's routes keep as far from the ceiling as they can. */
static void
simplify (PlumbObject *object)
{
  object->props[TOWER_PROP_COINS] = 0;
}

const PlumbRepairer tower_repairer = {
  .lead = 10,
  .reach = 4,
  .ahead = 8,
  .grain = 1,
  .suggest = suggest,
  .passed_at = tower_passed_at,
  .may_pass = tower_may_pass,
  .simplify = simplify,
  .eased_prop = TOWER_PROP_CEILING_SPEED,
  .ease_unit = 1000,
  .eased = TOWER_EASED,
};
