#include "plumb-curve-plots.h"

#include "plumb-campaign.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define OBSERVED_LOOK 4
#define ROUTE_LOOK 5

guint
plumb_pilot_look (const PlumbPilot *pilot)
{
  static const guint looks[PLUMB_N_HUMANS]
      = { [PLUMB_NOVICE] = 1, [PLUMB_AVERAGE] = 0, [PLUMB_EXPERT] = 2 };

  for (size_t i = 0; i < PLUMB_N_HUMANS; i++)
    if (pilot == &plumb_human_pilots[i])
      return looks[i];
  return pilot != NULL ? 3 : OBSERVED_LOOK;
}

static const char *
depth_label (const PlumbRecipe *recipe, gboolean whole_campaign)
{
  return whole_campaign && plumb_recipe_is_campaign (recipe) ? _ ("Level")
                                                             : _ (recipe->game->floor_label);
}

static const char *
player_label (const PlumbCurve *curve)
{
  return curve->options.pilot != NULL ? _ (curve->options.pilot->label) : _ ("Real players");
}

PlumbPlot *
plumb_depth_plot_new (const char *title, const PlumbRecipe *recipe, gboolean whole_campaign)
{
  PlumbPlot *plot = plumb_plot_new (title, depth_label (recipe, whole_campaign), NULL);

  plot->x.whole = plot->y.from_zero = TRUE;
  if (plumb_recipe_is_campaign (recipe) && !whole_campaign)
    return plot;
  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      PlumbRange floors = plumb_recipe_band_floors (recipe, band);
      PlumbPlotStretch stretch = { (double) floors.min - 0.5, (double) floors.max + 0.5, band };

      g_array_append_val (plot->stretches, stretch);
    }
  return plot;
}

typedef enum
{
  DIFFICULTY,
  SURVIVAL,
  SLACK,
  COINS,
  BEST_COINS,
} Column;

/* Below 0 if the point has none. */
static double
value_of (const PlumbCurvePoint *point, Column column)
{
  gboolean passed = point->arrivals > point->deaths;
  const double values[] = {
    [DIFFICULTY] = point->arrivals > 0 ? point->difficulty : -1,
    [SURVIVAL] = point->survival,
    [SLACK] = (double) point->slack,
    [COINS] = passed ? point->coins : -1,
    [BEST_COINS] = (double) point->best_coins,
  };

  return values[column];
}

static void
add_column (PlumbPlot *plot, const PlumbCurve *curve, Column column, const char *label, guint look)
{
  g_autofree PlumbDatum *data = g_new (PlumbDatum, curve->n_points);
  gboolean as_points = column == DIFFICULTY && curve->options.pilot == NULL;
  size_t count = 0;

  for (size_t i = 0; i < curve->n_points; i++)
    {
      const PlumbCurvePoint *point = &curve->points[i];

      if (value_of (point, column) >= 0 && (!as_points || point->deaths > 0))
        data[count++]
            = (PlumbDatum){ (double) point->at, value_of (point, column), point->low, point->high };
    }
  plumb_plot_add (plot,
                  as_points              ? PLUMB_SERIES_POINTS
                  : column == DIFFICULTY ? PLUMB_SERIES_BANDED_LINE
                                         : PLUMB_SERIES_LINE,
                  label, look, data, count);
}

void
plumb_plot_add_curve (PlumbPlot *plot, const PlumbCurve *curve, const char *label, guint look)
{
  plot->y.percent = TRUE;
  add_column (plot, curve, DIFFICULTY, label, look);
}

static void
add_flags (PlumbPlot *plot, const PlumbCurve *curve)
{
  for (size_t i = 0; i < curve->flags.len; i++)
    {
      const PlumbCurvePoint *point = &curve->points[curve->flags.data[i].point];
      PlumbPoint alert = { (double) point->at, point->difficulty };

      g_array_append_val (plot->alerts, alert);
    }
}

PlumbPlot *
plumb_curve_plot_new (PlumbCurve *const *curves, size_t count, PlumbCurveAspect aspect)
{
  const PlumbCurve *first = curves[0];
  const PlumbRecipe *recipe = plumb_level_get_recipe (first->level);
  const char *titles[]
      = { _ ("Chance of dying, given arrival"), _ ("Survival"), _ ("Best route’s slack, in frames"),
          recipe->game->scores_points ? _ ("Points") : _ ("Coins") };
  PlumbPlot *plot = plumb_depth_plot_new (titles[aspect], recipe, first->options.whole_campaign);

  if (first->n_points > 0)
    {
      plot->x.min = (double) first->points[0].at - 0.5;
      plot->x.max = (double) first->points[first->n_points - 1].at + 0.5;
    }
  plot->y.percent = aspect <= PLUMB_CURVE_SURVIVAL;
  plot->y.whole = !plot->y.percent;
  plot->y.max = aspect == PLUMB_CURVE_SURVIVAL ? 1 : 0;

  for (size_t i = 0; i < count && aspect != PLUMB_CURVE_SLACK; i++)
    add_column (plot, curves[i], (Column) aspect, player_label (curves[i]),
                plumb_pilot_look (curves[i]->options.pilot));
  if (aspect == PLUMB_CURVE_DIFFICULTY)
    add_flags (plot, first);
  else if (aspect == PLUMB_CURVE_SLACK)
    add_column (plot, first, SLACK, NULL, ROUTE_LOOK);
  else if (aspect == PLUMB_CURVE_COINS && first->options.with_route)
    add_column (plot, first, BEST_COINS, _ ("Best route"), ROUTE_LOOK);
  return plot;
}

char *
plumb_curve_describe_point (const PlumbCurve *curve, size_t point)
{
  const PlumbCurvePoint *here = &curve->points[point];

  /* Translators: a floor and its number; then a player, a chance with its confidence interval,
   * and the deaths and arrivals that gave it. */
  return g_strdup_printf (
      _ ("%s %s: %s\n%.1f%% die (%.1f%% to %.1f%%), %s of %s"),
      depth_label (plumb_level_get_recipe (curve->level), curve->options.whole_campaign),
      plumb_number (here->at, 0).text, player_label (curve), 100 * here->difficulty,
      100 * here->low, 100 * here->high, plumb_number (here->deaths, 0).text,
      plumb_number (here->arrivals, 0).text);
}
