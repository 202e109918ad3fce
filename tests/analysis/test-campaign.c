#include "plumb-campaign.h"
#include "plumb-threads.h"
#include "runner/runner.h"
#include "support.h"

static void
test_each_level (void)
{
  g_autoptr (PlumbRecipe) recipe = plumb_preset_load (&runner_game, NULL, NULL);

  /* At a crawl, no jump clears anything. */
  support_set (recipe, "count=20 index=3 bands.2.speed=30");

  g_autoptr (PlumbCampaign) campaign
      = plumb_campaign_new (recipe, &(PlumbJob){ .for_each = plumb_threads_for_each });

  g_assert_cmpuint (campaign->count, ==, 20);
  for (size_t i = 0; i < campaign->count; i++)
    {
      recipe->settings[runner_game.index_setting] = (int64_t) i;

      g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
      g_autoptr (PlumbSolution) solution
          = support_solve (level, runner_game.models[0], PLUMB_GOAL_FINISH);
      gboolean slow = plumb_recipe_band_at (recipe, (int64_t) i) == 2;

      g_assert_cmpint (campaign->levels[i].verdict, ==, slow ? PLUMB_BROKEN : PLUMB_COMPLETE);
      g_assert_cmpint (campaign->levels[i].n_problems > 0, ==, slow);
      g_assert_cmpint (campaign->levels[i].coins, ==, solution->coins);
      g_assert_cmpint (campaign->levels[i].frames, ==, solution->run->end.frame);
      g_assert_true (plumb_campaign_matches (campaign, recipe));
    }

  recipe->seed++;
  g_assert_false (plumb_campaign_matches (campaign, recipe));
  g_assert_null (plumb_campaign_new (recipe, &support_cancelled_job));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/campaign/each-level-has-its-own-verdict", test_each_level);
  return g_test_run ();
}
