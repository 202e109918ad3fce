/* The runner's remedies: a lower, narrower or moved obstacle, or else none. */
#include "runner-rules.h"

#include <string.h>

#define FULL PLUMB_FULL_RATE
#define SMALLEST PLUMB_PX (10)
#define LONGEST_MOVE PLUMB_PX (200)

/* How far an obstacle can move before it covers something that it did not. */
static int64_t
room (const PlumbSite *site, const PlumbObject *obstacle, int rate)
{
  int64_t least = LONGEST_MOVE;

  for (const PlumbObject *other = site->objects; other < site->objects + site->count; other++)
    {
      int64_t clear = rate < 0 ? obstacle->x - other->x - other->width
                               : other->x - obstacle->x - obstacle->width;

      if (clear >= 0 && (other->kind != RUNNER_COIN || other->y + other->height > obstacle->y))
        least = plumb_min (least, clear);
    }
  return least;
}

static void
ease (const PlumbSite *site, const PlumbObject *obstacle, PlumbRemedies *remedies)
{
  int64_t spare = obstacle->width - SMALLEST;

  if (obstacle->kind != RUNNER_PIT)
    plumb_remedies_add_one (remedies, (PlumbChange){ *obstacle, .top = FULL },
                            obstacle->height - SMALLEST, true);
  plumb_remedies_add_one (remedies, (PlumbChange){ *obstacle, .left = FULL }, spare, true);
  plumb_remedies_add_one (remedies, (PlumbChange){ *obstacle, .right = -FULL }, spare, true);
  /* Moves are dear to scan, and help only where there is no place to jump from. */
  for (int rate = -FULL; rate <= FULL && strcmp (site->problem.kind->code, "no_take_off") == 0;
       rate += 2 * FULL)
    plumb_remedies_add_one (remedies, (PlumbChange){ *obstacle, .left = rate, .right = rate },
                            room (site, obstacle, rate), false);

  /* Too tall and too long at once. */
  if (obstacle->kind != RUNNER_PIT && spare > 0 && obstacle->height > SMALLEST)
    {
      int64_t lower = obstacle->height - SMALLEST;
      int64_t limit = plumb_max (spare, lower);
      PlumbChange both = { *obstacle, .right = (int) (-FULL * spare / limit),
                           .top = (int) (FULL * lower / limit) };

      plumb_remedies_add_one (remedies, both, limit, true);
    }
}

static void
suggest (const PlumbSite *site, PlumbRemedies *remedies)
{
  PlumbChange removal = { site->objects[site->problem.to], .deletes = true };

  for (size_t i = site->first; i < site->end; i++)
    if (runner_is_obstacle (&site->objects[i]))
      ease (site, &site->objects[i], remedies);

  plumb_remedies_add_one (remedies, removal, 0, true)->rank = 1;

  /* The search puts back those that can stay. */
  PlumbRemedy *clearing = plumb_remedies_add (remedies, 2, 0, true);

  for (size_t i = site->first; i < site->end; i++)
    if (runner_is_obstacle (&site->objects[i]))
      *plumb_push (&clearing->changes) = (PlumbChange){ site->objects[i], .deletes = true };
}

static int64_t
passed_at (const void *rules, const PlumbObject *object)
{
  return object->x + object->width + plumb_to_geometry (((const RunnerRules *) rules)->half_width);
}

static bool
is_essential (const PlumbObject *object)
{
  return object->kind == RUNNER_START || object->kind == RUNNER_GOAL;
}

static void
restart (PlumbReader *reader, const PlumbProblem *problem, PlumbState *state)
{
  int64_t x = passed_at (reader->rules, plumb_reader_at (reader, problem->to));

  runner_stand (reader, plumb_to_motion (x), state);
}

const PlumbRepairer runner_repairer = {
  .lead = 2,
  .reach = 1,
  .ahead = 2,
  .grain = PLUMB_PX (1),
  .suggest = suggest,
  .passed_at = passed_at,
  .is_essential = is_essential,
  .restart = restart,
  .shorter = N_ ("Lower {name} by {0} px"),
};
