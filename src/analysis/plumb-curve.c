/* Which troops play where, and the adding up of what they meet. */
#include "plumb-curve-private.h"

#include "plumb-campaign.h"
#include "plumb-ends.h"
#include "plumb-random.h"
#include "plumb-troop.h"

/* A level gives more deaths than a floor does, so it needs fewer runs. */
#define USUAL_CAMPAIGN_RUNS 256
/* Seeds differ more than runs on one seed do. */
#define TROOP_ACROSS_SEEDS 8
#define SAMPLED_POINTS 250
#define SAMPLED_TROOP 4
#define SAMPLED_FLOORS 16
#define OUTINGS_AT_ONCE 4096

typedef struct
{
  PlumbCurve *curve;
  const PlumbJob *job;
  GMutex mutex;
  /* Of outings, each of which is one troop on one point or on all. */
  int64_t first;
  int64_t done;
  int64_t total;
} Round;

PlumbLevel *
plumb_level_vary (const PlumbRecipe *recipe, uint64_t seed, int64_t index)
{
  PlumbRecipe *varied = plumb_recipe_copy (recipe);

  varied->seed = seed;
  if (index >= 0)
    varied->settings[recipe->game->index_setting] = index;
  return plumb_level_new (varied);
}

static gboolean
is_sampled (const PlumbCurve *curve)
{
  return !curve->options.whole_campaign && curve->points[0].span > 1;
}

static gboolean
goes_point_by_point (const PlumbCurve *curve)
{
  return curve->options.whole_campaign || is_sampled (curve);
}

/* How many arrivals a full troop gives a point. */
static int64_t
runs_per_troop (const PlumbCurve *curve)
{
  if (curve->options.pilot->fork == NULL)
    return 1;
  if (is_sampled (curve))
    return (int64_t) SAMPLED_TROOP * SAMPLED_FLOORS;
  return curve->options.across_seeds ? TROOP_ACROSS_SEEDS : PLUMB_TROOP_MOST;
}

/* The caller drops its level. */
static PlumbTroop
muster (const PlumbCurve *curve, int64_t number, size_t point)
{
  const PlumbCurveOptions *options = &curve->options;
  const PlumbRecipe *recipe = plumb_level_get_recipe (curve->level);
  const PlumbCurvePoint *place = &curve->points[point];
  uint64_t seed = recipe->seed + (options->across_seeds ? (uint64_t) number : 0);
  int64_t size = runs_per_troop (curve);
  PlumbTroop troop = {
    .pilot = options->pilot,
    .seed = plumb_substream (plumb_substream (options->pilot_seed, (uint64_t) number), point),
    .size = (int) MIN (size, options->runs - number * size),
    .first = curve->points[0].at,
    .n_floors = (int64_t) curve->n_points,
  };
  uint64_t bits = plumb_mix (troop.seed);
  int64_t index = -1;

  if (options->whole_campaign)
    {
      index = place->at + plumb_draw_scaled (bits, place->span);
      troop.in_one_go = TRUE;
      troop.first = 0;
      troop.n_floors = 1;
    }
  else if (is_sampled (curve))
    {
      troop.size = (int) MIN (size, SAMPLED_TROOP);
      troop.n_floors = MIN (SAMPLED_FLOORS, place->span);
      troop.first = place->at + plumb_draw_scaled (bits, place->span - troop.n_floors + 1);
    }
  troop.level = index >= 0 || seed != recipe->seed ? plumb_level_vary (recipe, seed, index)
                                                   : plumb_level_ref (curve->level);
  return troop;
}

static void
add_counts (PlumbTally *tally, const PlumbFloorCount *counts, int64_t n_floors, int64_t number)
{
  int64_t deaths = 0;

  for (int64_t i = 0; i < n_floors; i++)
    {
      tally->arrivals += counts[i].arrivals;
      tally->coins += counts[i].coins;
      deaths += counts[i].deaths;
    }
  if (deaths > 0 && (tally->deaths == 0 || number < tally->witness))
    tally->witness = number;
  tally->deaths += deaths;
  tally->squares += deaths * deaths;
  tally->troops += counts[0].arrivals > 0;
}

static void
run_outing (void *data, size_t index)
{
  Round *round = data;
  PlumbCurve *curve = round->curve;
  int64_t per_troop = goes_point_by_point (curve) ? (int64_t) curve->n_points : 1;
  int64_t number = (round->first + (int64_t) index) / per_troop;
  size_t point = (size_t) ((round->first + (int64_t) index) % per_troop);

  if (plumb_job_cancelled (round->job))
    return;

  PlumbTroop troop = muster (curve, number, point);
  g_autofree PlumbFloorCount *counts = g_new0 (PlumbFloorCount, troop.n_floors);

  plumb_troop_march (&troop, counts, round->job);
  plumb_level_unref (troop.level);

  g_mutex_lock (&round->mutex);
  if (goes_point_by_point (curve))
    add_counts (&curve->tallies[point], counts, troop.n_floors, number);
  else
    for (size_t i = 0; i < curve->n_points; i++)
      add_counts (&curve->tallies[i], &counts[i], 1, number);
  plumb_job_proceed (round->job, ++round->done * PLUMB_LAB_PROGRESS / round->total);
  g_mutex_unlock (&round->mutex);
}

/* Takes a curve that has had `runs_so_far`, in full troops. */
static PlumbCurve *
play_rest (PlumbCurve *curve, int64_t runs_so_far, const PlumbJob *job)
{
  if (curve->n_points > 0)
    {
      int64_t per_troop = goes_point_by_point (curve) ? (int64_t) curve->n_points : 1;
      int64_t end = plumb_ceil_div (curve->options.runs, runs_per_troop (curve)) * per_troop;
      Round round = { curve, job, .first = runs_so_far / runs_per_troop (curve) * per_troop };

      round.total = end - round.first;
      g_mutex_init (&round.mutex);
      for (; round.first < end && !plumb_job_cancelled (job); round.first += OUTINGS_AT_ONCE)
        plumb_job_for_each (job, run_outing, &round,
                            (size_t) MIN (end - round.first, OUTINGS_AT_ONCE));
      g_mutex_clear (&round.mutex);
    }
  plumb_curve_conclude (curve);
  plumb_curve_add_flags (curve);
  if (plumb_job_cancelled (job))
    g_clear_pointer (&curve, plumb_curve_unref);
  return curve;
}

static PlumbCurve *
allocate (PlumbLevel *level, const PlumbCurveOptions *options, size_t n_points)
{
  PlumbCurve *curve = g_atomic_rc_box_new0 (PlumbCurve);

  curve->level = plumb_level_ref (level);
  curve->options = *options;
  curve->n_points = n_points;
  curve->points = g_new0 (PlumbCurvePoint, n_points);
  curve->tallies = g_new0 (PlumbTally, n_points);
  return curve;
}

PlumbCurve *
plumb_curve_lay_out (PlumbLevel *level, const PlumbCurveOptions *options, const PlumbJob *job)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbCurveOptions settled = *options;
  PlumbExtent extent = { .n_floors = plumb_recipe_count (recipe) };

  settled.whole_campaign = options->whole_campaign && plumb_recipe_is_campaign (recipe);
  settled.across_seeds = options->across_seeds && recipe->bands.len > 0;
  if (!settled.whole_campaign && !plumb_reader_measure (reader, job, &extent))
    return NULL;
  if (plumb_level_is_endless (level) && (options->first > 0 || options->count > 0))
    extent.n_floors = options->first + (options->count > 0 ? options->count : PLUMB_HORIZON_FLOORS);
  if (!plumb_start (reader, PLUMB_NO_INDEX, &(PlumbState){ 0 }, &(PlumbProblem){ 0 }))
    extent.n_floors = 0;

  PlumbRange played = plumb_reader_find_played_floors (reader);
  int64_t first = MAX (options->first, played.min);
  int64_t last = MIN (extent.n_floors - 1, played.max);

  if (options->count > 0)
    last = MIN (last, options->first + options->count - 1);

  int64_t count = MAX (last - first + 1, 0);
  int64_t span = count <= PLUMB_CURVE_MAX_POINTS
                     ? 1
                     : MAX (plumb_ceil_div (count, SAMPLED_POINTS), SAMPLED_FLOORS);
  PlumbCurve *curve = allocate (level, &settled, (size_t) plumb_ceil_div (count, span));

  for (size_t i = 0; i < curve->n_points; i++)
    {
      int64_t before = (int64_t) i * span;
      int64_t at = first + before;

      curve->points[i] = (PlumbCurvePoint){
        .at = at,
        .span = MIN (span, count - before),
        .position = settled.whole_campaign ? 0 : plumb_reader_floor_position (reader, at),
        .slack = -1,
        .best_coins = -1,
      };
    }
  return curve;
}

/* A pilot that makes no random choice plays one level the same way every time. */
static int64_t
settle_runs (const PlumbCurveOptions *options, int64_t runs)
{
  if (options->pilot->fork == NULL && !options->across_seeds)
    return 1;
  if (runs > 0)
    return runs;
  return options->whole_campaign ? USUAL_CAMPAIGN_RUNS : PLUMB_CURVE_USUAL_RUNS;
}

PlumbCurve *
plumb_curve_new (PlumbLevel *level, const PlumbCurveOptions *options, const PlumbJob *job)
{
  PlumbJobPart silent;
  PlumbCurve *curve = plumb_curve_lay_out (level, options, job);

  if (curve == NULL)
    return NULL;
  if (options->pilot == NULL)
    curve->options.pilot = &plumb_human_pilots[PLUMB_AVERAGE];
  curve->options.runs = settle_runs (&curve->options, options->runs);
  if (options->with_route && curve->n_points > 0)
    plumb_curve_add_route (curve, plumb_job_part (&silent, job, 0, 0));
  return play_rest (curve, 0, job);
}

PlumbCurve *
plumb_curve_refine (const PlumbCurve *curve, int64_t runs, const PlumbJob *job)
{
  PlumbCurve *finer = allocate (curve->level, &curve->options, curve->n_points);
  int64_t kept = curve->options.runs;

  finer->options.runs = settle_runs (&curve->options, runs);
  if (curve->n_points == 0 || finer->options.runs < kept || kept % runs_per_troop (curve) != 0)
    kept = 0;
  for (size_t i = 0; i < curve->n_points; i++)
    {
      finer->points[i] = curve->points[i];
      if (kept > 0)
        finer->tallies[i] = curve->tallies[i];
    }
  return play_rest (finer, kept, job);
}

static void
clear (gpointer data)
{
  PlumbCurve *curve = data;

  plumb_level_unref (curve->level);
  g_free (curve->points);
  g_free (curve->tallies);
  free (curve->flags.data);
}

PlumbCurve *
plumb_curve_ref (PlumbCurve *curve)
{
  return g_atomic_rc_box_acquire (curve);
}

void
plumb_curve_unref (PlumbCurve *curve)
{
  g_atomic_rc_box_release_full (curve, clear);
}

PlumbRun *
plumb_curve_replay_death (const PlumbCurve *curve, size_t point, const PlumbJob *job)
{
  if (curve->options.pilot == NULL || curve->tallies[point].deaths == 0)
    return NULL;

  gboolean alone = goes_point_by_point (curve);
  PlumbTroop troop = muster (curve, curve->tallies[point].witness, alone ? point : 0);
  int64_t at = curve->points[point].at;
  PlumbRun *death = plumb_troop_find_death (
      &troop, alone ? (PlumbRange){ 0, INT64_MAX } : (PlumbRange){ at, at }, job);

  plumb_level_unref (troop.level);
  return death;
}

PlumbDifficulty
plumb_level_difficulty (PlumbLevel *level,
                        const PlumbPilot *pilot,
                        int64_t runs,
                        const PlumbJob *job)
{
  PlumbJobPart part;

  plumb_job_part (&part, job, 0, 0);
  part.job.for_each = NULL;

  g_autoptr (PlumbCurve) curve
      = plumb_curve_new (level, &(PlumbCurveOptions){ .pilot = pilot, .runs = runs }, &part.job);

  if (curve == NULL)
    return (PlumbDifficulty){ 0 };
  return (PlumbDifficulty){ curve->finish_rate,
                            plumb_curve_mean (curve, (PlumbRange){ 0, INT64_MAX }) };
}
