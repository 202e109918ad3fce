#include "players.h"

#include "plumb-threads.h"
#include "plumb-values.h"

#include <math.h>

const PlumbJob players_job = { .for_each = plumb_threads_for_each };

PlumbLevel *
players_level (const char *game, const char *overrides)
{
  PlumbRecipe *recipe = plumb_preset_load (plumb_game_parse (game, NULL), NULL, NULL);

  support_set (recipe, overrides);
  return plumb_level_new (recipe);
}

PlumbCurve *
players_curve (PlumbLevel *level, int who, int64_t runs)
{
  PlumbCurveOptions options
      = { .pilot = &plumb_human_pilots[who], .runs = runs, .whole_campaign = TRUE };

  return plumb_curve_new (level, &options, &players_job);
}

PlumbCurve *
players_curve_across (const PlumbRecipe *recipe, uint64_t seed, int64_t runs)
{
  PlumbCurveOptions options
      = { .pilot_seed = seed, .runs = runs, .whole_campaign = TRUE, .across_seeds = TRUE };
  PlumbRecipe *copy = plumb_recipe_copy (recipe);

  copy->seed = seed;

  g_autoptr (PlumbLevel) level = plumb_level_new (copy);

  return plumb_curve_new (level, &options, &players_job);
}

GArray *
players_target_from (const PlumbCurve *curve)
{
  GArray *target = g_array_new (FALSE, FALSE, sizeof (PlumbTargetPoint));

  for (size_t i = 0; i < curve->n_points; i++)
    g_array_append_vals (
        target, &(PlumbTargetPoint){ curve->points[i].at, curve->points[i].difficulty }, 1);
  return target;
}

double
players_band_error (const PlumbCurve *curve, const PlumbCurve *target)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (target->level);
  double distance = 0;
  double total = 0;

  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      PlumbRange floors = plumb_recipe_band_floors (recipe, band);
      double count = (double) MAX (floors.max - floors.min + 1, 0);

      distance
          += count * fabs (plumb_curve_mean (curve, floors) - plumb_curve_mean (target, floors));
      total += count * plumb_curve_mean (target, floors);
    }
  return distance / total;
}

int
players_write_replays (PlumbLevel *level, int who, int count, const char *folder)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  int deaths = 0;

  for (int seed = 0; seed < count; seed++)
    {
      g_auto (PlumbInputs) inputs = { 0 };
      PlumbState end = plumb_pilot_play (&plumb_human_pilots[who], reader, &start, (uint64_t) seed,
                                         PLUMB_MAX_FRAMES, NULL, &inputs);
      g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &inputs, NULL);
      g_autoptr (GString) text = plumb_replay_serialise (replay);
      g_autofree char *path = g_strdup_printf ("%s/%04d.json", folder, seed);

      g_assert_true (g_file_set_contents_full (path, text->str, (gssize) text->len,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      deaths += end.outcome == PLUMB_DEAD;
    }
  return deaths;
}
