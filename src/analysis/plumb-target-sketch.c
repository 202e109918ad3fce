#include "plumb-target-sketch.h"

#include <math.h>

#define MAX_POINTS 100

GArray *
plumb_target_resample (const GArray *target, int64_t count)
{
  int64_t n_points = MIN (count, MAX_POINTS);
  GArray *sketch = g_array_new (FALSE, FALSE, sizeof (PlumbTargetPoint));

  for (int64_t i = 0; i < n_points; i++)
    {
      int64_t at = i * (count - 1) / MAX (n_points - 1, 1);
      PlumbTargetPoint point = { at, plumb_target_at (target, at) };

      g_array_append_val (sketch, point);
    }
  return sketch;
}

GArray *
plumb_target_from_curve (const PlumbCurve *curve)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (curve->level);
  g_autoptr (GArray) means = g_array_new (FALSE, FALSE, sizeof (PlumbTargetPoint));

  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      PlumbRange floors = plumb_recipe_band_floors (recipe, band);

      if (floors.min > floors.max)
        break;

      PlumbTargetPoint mean = { (floors.min + floors.max) / 2, plumb_curve_mean (curve, floors) };

      g_array_append_val (means, mean);
    }
  return plumb_target_resample (means, plumb_recipe_count (recipe));
}

static guint
find_nearest (const GArray *target, double at)
{
  const PlumbTargetPoint *points = (const PlumbTargetPoint *) target->data;
  guint nearest = 0;

  while (nearest + 1 < target->len
         && (double) (points[nearest].at + points[nearest + 1].at) / 2 < at)
    nearest++;
  return nearest;
}

void
plumb_target_draw (GArray *target, double from_at, double from, double to_at, double to)
{
  guint first = find_nearest (target, from_at);
  guint last = find_nearest (target, to_at);

  for (guint i = MIN (first, last); i <= MAX (first, last); i++)
    {
      double share = first != last ? ((double) i - first) / ((double) last - first) : 1;

      g_array_index (target, PlumbTargetPoint, i).difficulty
          = CLAMP (from + (to - from) * share, 0, 1);
    }
}
