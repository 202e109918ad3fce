/* From counts to chances. It uses only the arithmetic that rounds alike on every machine. */
#include "plumb-curve-private.h"

#include <math.h>

#define Z_95 1.959964
/* A spike is compared with this many points on either side, and a dip is this many long. */
#define NEIGHBOURS 8
#define DIP_POINTS 8
/* How many times its surroundings a spike is, and the least by which it is above them. */
#define STANDS_OUT 4
#define LEAST_SPIKE 0.05

static const PlumbProblemKind spike = {
  "difficulty-spike",
  N_ ("Difficulty spike"),
  /* xgettext: no-c-format */
  N_ ("{0}% of the runs that get here die, against {1}% nearby"),
  1,
};

static const PlumbProblemKind dip = {
  "difficulty-dip",
  N_ ("Difficulty dip"),
  /* xgettext: no-c-format */
  N_ ("the chance of dying falls to {0}% here, from {1}% or more on both sides"),
  2,
};

/* Forks share a past, and runs on one seed share a level, so deaths can vary more from troop to
 * troop than those of separate runs would. */
static double
variance_of_deaths (const PlumbTally *tally)
{
  double deaths = (double) tally->deaths;
  double troops = (double) tally->troops;

  if (tally->arrivals == 0)
    return 0;

  double separate = deaths * (1 - deaths / (double) tally->arrivals);

  if (tally->troops < 2)
    return separate;
  return MAX (separate,
              ((double) tally->squares - deaths * deaths / troops) * troops / (troops - 1));
}

/* Wilson's interval, for as many separate runs as would vary this much. */
static PlumbPool
pool_points (const PlumbCurve *curve, size_t first, size_t end)
{
  PlumbPool pool = { .high = 1 };
  double variance = 0;

  for (size_t i = first; i < end; i++)
    {
      pool.arrivals += curve->tallies[i].arrivals;
      pool.deaths += curve->tallies[i].deaths;
      variance += variance_of_deaths (&curve->tallies[i]);
    }
  if (pool.arrivals == 0)
    return pool;

  double n = (double) pool.arrivals;
  double p = (double) pool.deaths / n;

  pool.mean = p;
  pool.variance = variance / (n * n);
  if (variance > 0)
    n = MIN (n, p * (1 - p) / pool.variance);

  double z2 = Z_95 * Z_95 / n;
  double half = sqrt (z2 * p * (1 - p) + z2 * z2 / 4);

  pool.low = CLAMP ((p + z2 / 2 - half) / (1 + z2), 0, p);
  pool.high = CLAMP ((p + z2 / 2 + half) / (1 + z2), p, 1);
  return pool;
}

size_t
plumb_curve_find (const PlumbCurve *curve, int64_t at)
{
  const PlumbCurvePoint *first = curve->points;

  return (size_t) plumb_clamp ((MAX (at, first->at) - first->at) / first->span, 0,
                               (int64_t) curve->n_points - 1);
}

PlumbPool
plumb_curve_pool (const PlumbCurve *curve, PlumbRange at)
{
  if (curve->n_points == 0)
    return pool_points (curve, 0, 0);

  const PlumbCurvePoint *last = &curve->points[curve->n_points - 1];

  if (at.max < curve->points[0].at || at.min >= last->at + last->span || at.min > at.max)
    return pool_points (curve, 0, 0);
  return pool_points (curve, plumb_curve_find (curve, at.min),
                      plumb_curve_find (curve, at.max) + 1);
}

double
plumb_curve_mean (const PlumbCurve *curve, PlumbRange at)
{
  return plumb_curve_pool (curve, at).mean;
}

static double
power (double base, int64_t exponent)
{
  double result = 1;

  for (; exponent > 0; exponent /= 2)
    {
      result *= exponent % 2 == 1 ? base : 1;
      base *= base;
    }
  return result;
}

void
plumb_curve_conclude (PlumbCurve *curve)
{
  const PlumbCurveOptions *options = &curve->options;
  gboolean is_exact
      = options->pilot != NULL && options->pilot->fork == NULL && !options->across_seeds;
  double survival = curve->n_points > 0;
  double coins = 0;

  for (size_t i = 0; i < curve->n_points; i++)
    {
      PlumbCurvePoint *point = &curve->points[i];
      PlumbPool pool = pool_points (curve, i, i + 1);
      double gained
          = (double) curve->tallies[i].coins / (double) MAX (pool.arrivals - pool.deaths, 1);

      if (is_exact && point->span == 1 && pool.arrivals > 0)
        pool.low = pool.high = pool.mean;
      survival *= power (1 - pool.mean, point->span);
      coins = options->whole_campaign ? gained : coins + gained * (double) point->span;
      point->arrivals = pool.arrivals;
      point->deaths = pool.deaths;
      point->difficulty = pool.mean;
      point->low = pool.low;
      point->high = pool.high;
      point->survival = survival;
      point->coins = coins;
    }
  curve->finish_rate = options->whole_campaign && curve->n_points > 0
                           ? 1 - pool_points (curve, 0, curve->n_points).mean
                           : survival;
}

static void
add_flag (PlumbCurve *curve, PlumbReader *reader, PlumbCurveFlag flag, double here, double around)
{
  const PlumbProblemKind *kind = flag.is_spike ? &spike : &dip;
  double scale = 100 * (double) plumb_fixed_scale (kind->decimals);
  PlumbIndex index = plumb_reader_seek (reader, curve->points[flag.point].position);

  if (curve->options.whole_campaign || plumb_reader_at (reader, index) == NULL)
    index = PLUMB_NO_INDEX;
  flag.problem = (PlumbProblem){
    kind, index, PLUMB_NO_INDEX, { llround (here * scale), llround (around * scale) }
  };
  *plumb_push (&curve->flags) = flag;
}

/* It is judged by its interval, so that chance raises no flag. */
static void
flag_spike (PlumbCurve *curve, PlumbReader *reader, size_t i)
{
  const PlumbCurvePoint *point = &curve->points[i];
  PlumbPool near
      = pool_points (curve, i - MIN (i, NEIGHBOURS), MIN (i + NEIGHBOURS + 1, curve->n_points));

  if (near.arrivals == point->arrivals)
    return;

  double around
      = (double) (near.deaths - point->deaths) / (double) (near.arrivals - point->arrivals);

  /* In odds, so that a hard campaign can have spikes too. */
  if (point->low * (1 - around) > STANDS_OUT * around * (1 - point->low)
      && point->low > around + LEAST_SPIKE)
    add_flag (curve, reader, (PlumbCurveFlag){ i, 1, TRUE, { 0 } }, point->difficulty, around);
}

/* What most of some points are at least: one spike must not make its neighbours a dip. */
static double
usual_low (const PlumbCurve *curve, size_t first, size_t end)
{
  size_t middle = (first + end) / 2;

  return MIN (pool_points (curve, first, middle).low, pool_points (curve, middle, end).low);
}

/* Returns how many points the dip that starts here has, or 0. */
static size_t
flag_dip (PlumbCurve *curve, PlumbReader *reader, size_t first)
{
  double before = usual_low (curve, first - DIP_POINTS, first);
  size_t end = first;

  while (end < curve->n_points && curve->points[end].difficulty * STANDS_OUT < before)
    end++;
  if (end - first < DIP_POINTS || end + DIP_POINTS > curve->n_points)
    return 0;

  double around = MIN (before, usual_low (curve, end, end + DIP_POINTS));
  PlumbPool pool = pool_points (curve, first, end);

  if (pool.high * STANDS_OUT >= around)
    return 0;
  add_flag (curve, reader, (PlumbCurveFlag){ first, end - first, FALSE, { 0 } }, pool.mean, around);
  return end - first;
}

void
plumb_curve_add_flags (PlumbCurve *curve)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (curve->level);

  for (size_t i = 0; i < curve->n_points;)
    {
      size_t dipped = i >= DIP_POINTS ? flag_dip (curve, reader, i) : 0;

      if (dipped == 0)
        flag_spike (curve, reader, i);
      i += MAX (dipped, 1);
    }
}

const PlumbCurvePoint *
plumb_curve_find_hardest (const PlumbCurve *curve)
{
  const PlumbCurvePoint *hardest = curve->points;

  for (size_t i = 1; i < curve->n_points; i++)
    hardest = curve->points[i].difficulty > hardest->difficulty ? &curve->points[i] : hardest;
  return hardest;
}
