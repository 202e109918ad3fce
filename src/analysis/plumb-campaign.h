/* The verdict on every level of a campaign. */
#pragma once

#include "plumb-glib.h"

typedef struct
{
  /* A level that cannot start is broken. */
  PlumbVerdict verdict;
  int64_t coins;
  int64_t frames;
  /* Breaks included. */
  size_t n_problems;
} PlumbCampaignLevel;

typedef struct
{
  PlumbRecipe *recipe;
  PlumbCampaignLevel *levels;
  size_t count;
} PlumbCampaign;

static inline gboolean
plumb_recipe_is_campaign (const PlumbRecipe *recipe)
{
  return recipe->game->is_campaign && recipe->bands.len > 0;
}

/* The recipe must be a campaign. NULL if cancelled. */
PlumbCampaign *plumb_campaign_new (const PlumbRecipe *recipe, const PlumbJob *job);
void plumb_campaign_free (PlumbCampaign *campaign);

/* Whether the recipe is the campaign's, whichever level it picks. */
gboolean plumb_campaign_matches (const PlumbCampaign *campaign, const PlumbRecipe *recipe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbCampaign, plumb_campaign_free)
