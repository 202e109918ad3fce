#include "plumb-seek.h"

#include <math.h>

#define LEAST_CHANCE 1e-5
/* A straight line is wrong by about this part of the distance that it is followed for. */
#define BEND 0.2
/* The expected slope counts as much as a measurement that is good to this. */
#define SLOPE_DOUBT 0.5
#define LEAST_SLOPE 0.1
#define LONGEST_STEP 5

/* libm's logarithm differs from machine to machine in its last bits. */
static double
log2_odds (double chance)
{
  int exponent;
  double mantissa = frexp (chance / (1 - chance), &exponent);
  double z = (mantissa - 1) / (mantissa + 1);

  return exponent + 2 * z * (1 + z * z * (1.0 / 3 + z * z / 5)) / G_LN2;
}

PlumbSeek
plumb_seek_begin (double chance, double slope)
{
  return (PlumbSeek){ .goal = log2_odds (CLAMP (chance, LEAST_CHANCE, 1 - LEAST_CHANCE)),
                      .slope = slope };
}

void
plumb_seek_add (PlumbSeek *seek, double x, double chance, double variance, int64_t trials)
{
  double n = (double) trials + 1;
  double p = (chance * (double) trials + 0.5) / n;
  double spread = p * (1 - p);
  PlumbSeekSample sample
      = { x, log2_odds (p), MAX (variance, spread / n) / (spread * spread * G_LN2 * G_LN2) };

  /* With no deaths, or no survivors, it is known only to be past what so many trials can show. */
  if ((chance == 0 && sample.level > seek->goal) || (chance == 1 && sample.level < seek->goal))
    sample.level = seek->goal;
  g_assert (seek->count < PLUMB_SEEK_MOST);
  seek->samples[seek->count++] = sample;
}

static double
weight (const PlumbSeek *seek, size_t index)
{
  const PlumbSeekSample *sample = &seek->samples[index];
  double misfit = BEND * (sample->level - seek->goal);

  return 1 / (sample->variance + misfit * misfit);
}

/* Fits a line, trusting most the samples that are precise and near the goal. */
double
plumb_seek_guess (const PlumbSeek *seek)
{
  double total = 0;
  double x = 0;
  double level = 0;

  for (size_t i = 0; i < seek->count; i++)
    {
      total += weight (seek, i);
      x += weight (seek, i) * seek->samples[i].x;
      level += weight (seek, i) * seek->samples[i].level;
    }
  x /= total;
  level /= total;

  double run = 1 / (SLOPE_DOUBT * SLOPE_DOUBT);
  double rise = run * seek->slope;

  for (size_t i = 0; i < seek->count; i++)
    {
      const PlumbSeekSample *sample = &seek->samples[i];

      run += weight (seek, i) * (sample->x - x) * (sample->x - x);
      rise += weight (seek, i) * (sample->x - x) * (sample->level - level);
    }

  double last = seek->samples[seek->count - 1].x;
  double guess = x + (seek->goal - level) / MAX (rise / run, LEAST_SLOPE * seek->slope);

  return CLAMP (guess, last - LONGEST_STEP / seek->slope, last + LONGEST_STEP / seek->slope);
}
