/* Flappy's remedies: a wider gap, or one that is higher or lower. */
#include "flappy-rules.h"

#define FULL PLUMB_FULL_RATE

static void
suggest (const PlumbSite *site, PlumbRemedies *remedies)
{
  PlumbRange sky = { 0, site->recipe->settings[FLAPPY_HEIGHT] };
  int64_t furthest = 0;

  for (size_t i = site->end; i-- > site->first;)
    {
      const PlumbObject *pipe = &site->objects[i];
      int64_t above = pipe->y;
      int64_t below = sky.max - pipe->y - pipe->height;

      /* A gap that is widened as far lets through all that a moved one does. */
      for (int rate = -FULL; rate <= FULL; rate += 2 * FULL)
        plumb_remedies_add_one (remedies, (PlumbChange){ *pipe, .top = rate, .bottom = rate },
                                rate < 0 ? above : below, false)
            ->wins_ties
            = true;
      plumb_remedies_add_one (remedies, (PlumbChange){ *pipe, .top = -FULL }, above, true);
      plumb_remedies_add_one (remedies, (PlumbChange){ *pipe, .bottom = FULL }, below, true);
      plumb_remedies_add_one (remedies,
                              (PlumbChange){ *pipe, .top = -FULL, .bottom = FULL, .heights = sky },
                              plumb_max (above, below), true);
      furthest = plumb_max (furthest, plumb_max (above, below));
    }

  PlumbRemedy *all = plumb_remedies_add (remedies, 1, furthest, true);

  for (size_t i = site->first; i < site->end; i++)
    *plumb_push (&all->changes)
        = (PlumbChange){ site->objects[i], .top = -FULL, .bottom = FULL, .heights = sky };
}

static int64_t
passed_at (const void *rules, const PlumbObject *pipe)
{
  return plumb_to_geometry (flappy_pipe_reach (rules, pipe).max);
}

const PlumbRepairer flappy_repairer = {
  .lead = 4,
  .reach = 1,
  .ahead = 3,
  .grain = PLUMB_PX (1),
  .trial_budget = 2000000,
  .suggest = suggest,
  .passed_at = passed_at,
  .taller = N_ ("Widen the gap of {name} by {0} px"),
};
