#include "plumb-campaign.h"

#include "plumb-job-part.h"
#include "plumb-proof.h"

typedef struct
{
  PlumbCampaign *campaign;
  const PlumbJob *job;
} Work;

static PlumbRecipe *
pick_level (const PlumbRecipe *recipe, int64_t index)
{
  PlumbRecipe *picked = plumb_recipe_copy (recipe);

  picked->settings[recipe->game->index_setting] = index;
  return picked;
}

static void
prove_level (void *data, size_t index)
{
  Work *work = data;
  PlumbCampaignLevel *result = &work->campaign->levels[index];

  if (plumb_job_cancelled (work->job))
    return;

  g_autoptr (PlumbLevel) level
      = plumb_level_new (pick_level (work->campaign->recipe, (int64_t) index));
  g_autoptr (PlumbProof) proof = plumb_proof_new_without_graph (level, work->job);

  if (proof == NULL)
    return;

  const PlumbSolution *solution = proof->solutions[0];

  *result = solution != NULL ? (PlumbCampaignLevel){ solution->verdict, solution->coins,
                                                     solution->run->end.frame, proof->problems.len }
                             : (PlumbCampaignLevel){ .verdict = PLUMB_BROKEN,
                                                     .n_problems = proof->problems.len };
}

PlumbCampaign *
plumb_campaign_new (const PlumbRecipe *recipe, const PlumbJob *job)
{
  g_autoptr (PlumbCampaign) campaign = g_new (PlumbCampaign, 1);
  PlumbJobPart each;

  /* The levels share the cores, so each has one thread. */
  plumb_job_part (&each, job, 0, 0);
  each.job.for_each = NULL;

  campaign->recipe = pick_level (recipe, 0);
  campaign->count = (size_t) plumb_recipe_count (recipe);
  campaign->levels = g_new0 (PlumbCampaignLevel, campaign->count);
  plumb_job_for_each (job, prove_level, &(Work){ campaign, &each.job }, campaign->count);
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&campaign);
}

void
plumb_campaign_free (PlumbCampaign *campaign)
{
  plumb_recipe_free (campaign->recipe);
  g_free (campaign->levels);
  g_free (campaign);
}

gboolean
plumb_campaign_matches (const PlumbCampaign *campaign, const PlumbRecipe *recipe)
{
  g_autoptr (PlumbRecipe) first = pick_level (recipe, 0);

  return plumb_recipe_equal (campaign->recipe, first);
}
