/* How many die tells the timing noise. Where they die can also tell the reaction and the view. */
#include "plumb-fit.h"

#include "plumb-curve-private.h"
#include "plumb-seek.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

/* About how many more milliseconds of noise double the deaths. */
#define DOUBLING_MS 8.0
#define RUNS_PER_REPLAY 3
#define LEAST_RUNS 256
/* With fewer deaths, their places say too little. */
#define ENOUGH_DEATHS 50
/* Another reaction or view must explain the places better by this much of χ², and this part. */
#define CLEAR_GAIN 15
#define CLEAR_SHARE 0.25
#define N_RIVALS 4

/* The runs of each round, in 16ths of a full curve's. */
static const int64_t rounds[] = { 1, 1, 2, 2, 4, 8, 16 };
#define MOST_STEPS (2 * G_N_ELEMENTS (rounds) + N_RIVALS + 2)

typedef struct
{
  const PlumbObserved *observed;
  const PlumbPilot *pilot;
  const PlumbJob *job;
  int64_t runs;
  int64_t arrivals;
  int64_t deaths;
  int64_t n_steps;
} Fitter;

typedef struct
{
  int64_t params[PLUMB_N_HUMAN_PARAMS];
  PlumbCurve *curve;
} Player;

static void
clear_player (Player *player)
{
  g_clear_pointer (&player->curve, plumb_curve_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, clear_player)

/* False if cancelled. */
static gboolean
play (Fitter *fitter, Player *player, int64_t runs)
{
  const PlumbObserved *observed = fitter->observed;
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (observed->curve->level));
  PlumbCurveOptions options = observed->curve->options;
  int64_t step = fitter->n_steps++;
  PlumbJobPart part;

  memcpy (recipe->settings + plumb_human_first_setting (recipe->game, fitter->pilot),
          player->params, sizeof player->params);
  options.pilot = fitter->pilot;
  options.pilot_seed = (uint64_t) step;
  options.runs = runs;
  options.across_seeds = 2 * observed->n_other_seeds > observed->n_replays;

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);

  clear_player (player);
  player->curve = plumb_curve_new (
      level, &options,
      plumb_job_part (&part, fitter->job, step * PLUMB_LAB_PROGRESS / (int64_t) MOST_STEPS,
                      (step + 1) * PLUMB_LAB_PROGRESS / (int64_t) MOST_STEPS));
  return player->curve != NULL;
}

static double
expected_at (const Fitter *fitter, const Player *player, size_t point)
{
  return (double) fitter->observed->curve->points[point].arrivals
         * player->curve->points[point].difficulty;
}

static double
expected_deaths (const Fitter *fitter, const Player *player)
{
  double deaths = 0;

  for (size_t i = 0; i < player->curve->n_points; i++)
    deaths += expected_at (fitter, player, i);
  return deaths;
}

/* χ² of the places of death, whatever their number. */
static double
misfit (const Fitter *fitter, const Player *player)
{
  double scale = (double) fitter->deaths / MAX (expected_deaths (fitter, player), 1);
  double sum = 0;

  for (size_t i = 0; i < player->curve->n_points; i++)
    {
      const PlumbCurvePoint *real = &fitter->observed->curve->points[i];
      double expected = scale * expected_at (fitter, player, i);
      double sampling
          = scale * (double) real->arrivals / (double) MAX (player->curve->points[i].arrivals, 1);
      double excess = (double) real->deaths - expected;

      sum += excess * excess / ((expected + 1) * (1 + sampling));
    }
  return sum;
}

/* Leaves the player with a full curve. */
static gboolean
fit_timing (Fitter *fitter, Player *player)
{
  double arrivals = (double) MAX (fitter->arrivals, 1);
  /* With no deaths, any steadier player would do; it settles for half a death. */
  PlumbSeek seek = plumb_seek_begin (MAX ((double) fitter->deaths, 0.5) / arrivals, 1);

  for (size_t round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      if (round > 0)
        player->params[PLUMB_HUMAN_TIMING] = plumb_clamp (
            llround (DOUBLING_MS * plumb_seek_guess (&seek)), 1, PLUMB_HUMAN_MAX_TIMING);
      if (!play (fitter, player, MAX (fitter->runs * rounds[round] / 16, 16)))
        return FALSE;

      PlumbPool all = plumb_curve_pool (player->curve, (PlumbRange){ 0, INT64_MAX });

      plumb_seek_add (&seek, (double) player->params[PLUMB_HUMAN_TIMING] / DOUBLING_MS,
                      MIN (expected_deaths (fitter, player) / arrivals, 1), all.variance,
                      all.arrivals);
    }
  return TRUE;
}

static gboolean
is_clearly_less (double rival, double standing)
{
  return rival < standing * (1 - CLEAR_SHARE) - CLEAR_GAIN;
}

/* Tries a quicker and a slower reaction, and a shorter and a longer view. */
static gboolean
fit_senses (Fitter *fitter, Player *player)
{
  static const int percents[N_RIVALS][PLUMB_N_HUMAN_PARAMS]
      = { { 65, 100, 100 }, { 150, 100, 100 }, { 100, 100, 55 }, { 100, 100, 150 } };
  static const int64_t most[]
      = { PLUMB_HUMAN_MAX_REACTION, PLUMB_HUMAN_MAX_TIMING, PLUMB_HUMAN_FULL_VIEW };
  double standing = misfit (fitter, player);
  double least = standing;
  g_auto (Player) best = { 0 };

  for (size_t i = 0; i < N_RIVALS; i++)
    {
      g_auto (Player) rival = { 0 };

      for (size_t param = 0; param < PLUMB_N_HUMAN_PARAMS; param++)
        rival.params[param] = MIN (player->params[param] * percents[i][param] / 100, most[param]);
      if (!play (fitter, &rival, fitter->runs))
        return FALSE;
      if (misfit (fitter, &rival) < least)
        {
          least = misfit (fitter, &rival);
          memcpy (best.params, rival.params, sizeof best.params);
        }
    }
  if (!is_clearly_less (least, standing))
    return TRUE;
  if (!fit_timing (fitter, &best))
    return FALSE;
  if (is_clearly_less (misfit (fitter, &best), standing))
    {
      clear_player (player);
      *player = best;
      best.curve = NULL;
    }
  return TRUE;
}

PlumbFit *
plumb_fit (const PlumbObserved *observed, const PlumbPilot *pilot, const PlumbJob *job)
{
  const PlumbCurve *real = observed->curve;
  const PlumbRecipe *recipe = plumb_level_get_recipe (real->level);
  PlumbPool all = plumb_curve_pool (real, (PlumbRange){ 0, INT64_MAX });
  int64_t runs = plumb_clamp (RUNS_PER_REPLAY * (int64_t) observed->n_replays, LEAST_RUNS,
                              PLUMB_CURVE_USUAL_RUNS);
  Fitter fitter = { observed,
                    pilot != NULL ? pilot : &plumb_human_pilots[PLUMB_AVERAGE],
                    job,
                    real->options.whole_campaign ? runs / 16 : runs,
                    all.arrivals,
                    all.deaths,
                    0 };
  g_auto (Player) player = { 0 };

  memcpy (player.params, recipe->settings + plumb_human_first_setting (recipe->game, fitter.pilot),
          sizeof player.params);
  if (!play (&fitter, &player, fitter.runs / 2))
    return NULL;

  double before = expected_deaths (&fitter, &player);

  if (!fit_timing (&fitter, &player)
      || (all.deaths >= ENOUGH_DEATHS && !fit_senses (&fitter, &player)))
    return NULL;

  double after = expected_deaths (&fitter, &player);
  PlumbFit fit = {
    .recipe = plumb_recipe_copy (plumb_level_get_recipe (player.curve->level)),
    .pilot = fitter.pilot,
    .curve = g_steal_pointer (&player.curve),
    .deaths = all.deaths,
    .deaths_before = before,
    .deaths_after = after,
    .matched
    = all.deaths > 0 && fabs (after - (double) all.deaths) <= 0.2 * after + 3 * sqrt (after),
  };

  return g_memdup2 (&fit, sizeof fit);
}

void
plumb_fit_free (PlumbFit *fit)
{
  plumb_recipe_free (fit->recipe);
  plumb_curve_unref (fit->curve);
  g_free (fit);
}

char *
plumb_fit_describe (const PlumbFit *fit)
{
  const PlumbGame *game = fit->recipe->game;
  const int64_t *params = fit->recipe->settings + plumb_human_first_setting (game, fit->pilot);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("%s: timing noise %s ms, reaction %s ms, view %s px."),
                          _ (fit->pilot->label), plumb_number (params[PLUMB_HUMAN_TIMING], 0).text,
                          plumb_number (params[PLUMB_HUMAN_REACTION], 0).text,
                          plumb_number (params[PLUMB_HUMAN_VIEW], PLUMB_GEOMETRY_DECIMALS).text);
  g_string_append_c (text, '\n');
  g_string_append_printf (
      text, _ ("Deaths: %s in the replays, %s for this player, and %s before fitting."),
      plumb_number (fit->deaths, 0).text, plumb_rounded_number (fit->deaths_after, 0).text,
      plumb_rounded_number (fit->deaths_before, 0).text);
  if (!fit->matched)
    g_string_append_printf (
        text, "\n%s",
        fit->deaths == 0 ? _ ("Nobody died, so the timing noise may be anything below this.")
                         : _ ("No timing noise gives about as many deaths as the replays have."));
  return g_string_free (text, FALSE);
}
