/* Cuts lives into legs, and follows them with `step`. */
#include "plumb-calibrate-private.h"

#include <math.h>

#define MILLIONTHS 1e6
/* In pixels. The first is what single-precision engines drift by. */
#define LEAST_NOISE 0.02
#define MOST_OVERHANG 60
/* A leg has gone astray at so many times the mean square of a misfit. */
#define STRAY_MISFITS 16

/* The platform that a sample may be standing on, or PLUMB_NO_INDEX. */
static PlumbIndex
find_footing (PlumbReader *reader, const Sample *sample, double blur)
{
  double nearest = MOST_OVERHANG;
  PlumbIndex found = PLUMB_NO_INDEX;
  const PlumbObject *object;

  if (sample->at[Y] * PLUMB_PX (1) > (double) INT32_MAX)
    return found;
  for (PlumbIndex i = plumb_reader_seek (reader, llround ((sample->at[Y] - blur) * PLUMB_PX (1)));
       (object = plumb_reader_at (reader, i)) != NULL
       && (double) object->y <= (sample->at[Y] + blur) * PLUMB_PX (1);
       i++)
    {
      double off = MAX ((double) object->x / PLUMB_PX (1) - sample->at[X],
                        sample->at[X] - (double) (object->x + object->width) / PLUMB_PX (1));

      if (off < nearest)
        {
          nearest = off;
          found = i;
        }
    }
  return found;
}

static void
add_leg (Study *study, Span life, size_t first)
{
  *plumb_push (&study->legs) = (Leg){ { first, life.end }, life, TRUE };

  Leg *leg = &study->legs.data[study->legs.len - 1];

  if (study->legs.len > 1 && leg[-1].life.first == life.first)
    {
      leg[-1].span.end = first;
      leg->is_first = FALSE;
    }
}

static void
cut_life (Study *study, PlumbReader *reader, Span life)
{
  Sample *samples = study->samples.data;
  double blur = 3.5 * study->noise + 0.02;
  /* The first frames of a fall look like standing, and so does the top of a jump. */
  size_t linger = study->noise > LEAST_NOISE ? (size_t) study->rate / 20 : 0;
  size_t hover = (size_t) study->rate / 4;
  size_t pace = (size_t) study->rate / 2;

  for (size_t first = life.first, end; first < life.end; first = MAX (end, first + 1))
    {
      for (end = first; end < life.end
                        && fabs (samples[end].at[Y] - samples[first].at[Y]) <= 2 * blur
                        && find_footing (reader, &samples[end], blur) != PLUMB_NO_INDEX;)
        end++;

      gboolean starts = first == life.first;

      if (end - first < 2 + linger && !starts)
        continue;
      if (!starts && samples[first - 1].at[Y] >= samples[first].at[Y] && end - first < hover)
        continue;
      for (size_t i = first; i < end && (i + linger < end || i == first); i++)
        samples[i].footing = find_footing (reader, &samples[i], blur);

      /* With noise, the first may still be just above. */
      for (size_t i = first + (!starts && linger > 0); i < end; i += pace)
        if (samples[i].is_logged && samples[i].footing != PLUMB_NO_INDEX)
          add_leg (study, life, i);
    }
}

void
calibrate_cut_legs (Study *study)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (study->level);

  for (size_t i = 0; i < study->lives.len && !plumb_job_cancelled (study->job); i++)
    cut_life (study, reader, study->lives.data[i]);
}

void
calibrate_join_legs (Study *study, const Trial *trial)
{
  Leg *legs = study->legs.data;
  size_t kept = 1;

  for (size_t i = 1; i < study->legs.len; i++)
    {
      const Outcome *before = i <= trial->n_legs ? &trial->outcomes[i - 1] : NULL;

      if (!legs[i].is_first && before != NULL && before->ends_in_air
          && !calibrate_is_misfit (study, before))
        legs[kept - 1].span.end = legs[i].span.end;
      else
        legs[kept++] = legs[i];
    }
  study->legs.len = kept;
}

Trial *
trial_new (const Study *study, const int64_t *values, size_t n_samples)
{
  Trial *trial = g_new0 (Trial, 1);
  const Leg *legs = study->legs.data;

  for (size_t held = 0; trial->n_legs < study->legs.len && held < n_samples; trial->n_legs++)
    held += legs[trial->n_legs].span.end - legs[trial->n_legs].span.first;

  size_t end = legs[trial->n_legs - 1].span.end;

  trial->study = study;
  trial->fitted = study->motion->fitted;
  trial->fitted_end = trial->fitted + study->motion->n_fitted;
  trial->noise = MAX (study->noise, LEAST_NOISE);
  memcpy (trial->values, values, sizeof trial->values);
  trial->starts = g_new (double, trial->n_legs);
  trial->outcomes = g_new0 (Outcome, trial->n_legs);
  trial->errors = g_malloc0_n (end, sizeof *trial->errors);
  trial->drops = g_new0 (double, end);
  for (size_t i = 0; i < trial->n_legs; i++)
    trial->starts[i] = study->samples.data[legs[i].span.first].at[X];

  /* Making a level for each try would take longer than following the legs. */
  trial->recipe = plumb_recipe_copy (plumb_level_get_recipe (study->level));
  trial->reader = plumb_reader_new (study->level);
  trial->reader->rules = trial->rules = g_malloc0 (trial->recipe->game->rules_size);
  return trial;
}

void
trial_free (Trial *trial)
{
  plumb_reader_free (trial->reader);
  plumb_recipe_free (trial->recipe);
  g_free (trial->rules);
  g_free (trial->starts);
  g_free (trial->outcomes);
  g_free (trial->errors);
  g_free (trial->drops);
  g_free (trial);
}

double
trial_tolerance (const Trial *trial)
{
  return 8 * trial->noise;
}

static void
lead (Trial *trial, const Sample *sample, guint axes, PlumbState *state)
{
  int axis = axes == COUNT_X ? Y : X;

  if (axis == Y && sample->footing != PLUMB_NO_INDEX)
    trial->study->motion->stand (trial->reader, sample->footing, state->fields[X], state);
  else
    state->fields[axis] = (int64_t) (sample->at[axis] * MILLIONTHS) + trial->values[SHIFT_X + axis];
}

/* Leaves the state on the next leg's first frame. */
static Outcome
follow_leg (Trial *trial, size_t index, guint axes, double nudge, PlumbState *state)
{
  const Study *study = trial->study;
  const Leg *leg = &study->legs.data[index];
  const Sample *samples = study->samples.data;
  PlumbEvents (*step) (PlumbReader *, PlumbState *, PlumbInput) = trial->reader->game->step;
  int64_t *fields = state->fields;
  Outcome outcome = { .nudge = nudge };

  study->motion->stand (
      trial->reader, samples[leg->span.first].footing,
      llround ((trial->starts[index] + nudge) * MILLIONTHS) + trial->values[SHIFT_X], state);

  int64_t base = fields[PLUMB_FIELD_Y];

  for (size_t i = leg->span.first; i < leg->span.end; i++)
    {
      double *error = trial->errors[i];

      for (int axis = X; axis <= Y; axis++)
        error[axis] = samples[i].is_logged ? (double) (fields[axis] - trial->values[SHIFT_X + axis])
                                                     * (1 / MILLIONTHS)
                                                 - samples[i].at[axis]
                                           : 0;
      if (fabs (error[X]) > study->breadth / 2)
        error[X] -= copysign (study->breadth, error[X]);
      outcome.squares[X] += error[X] * error[X];
      outcome.squares[Y] += error[Y] * error[Y];
      trial->drops[i] = (double) (fields[PLUMB_FIELD_Y] - base) * (1 / MILLIONTHS);

      if (axes != COUNT_BOTH)
        lead (trial, &samples[i], axes, state);

      int64_t row = plumb_clamp ((int64_t) i + 1 + trial->values[INPUT_DELAY],
                                 (int64_t) leg->life.first, (int64_t) leg->life.end - 1);
      /* The logged player lives on, so ours does too. */
      PlumbEvents events = step (trial->reader, state, samples[row].keys);

      state->outcome = PLUMB_PLAYING;
      if (events & (PLUMB_EVENT_TAKE_OFF | PLUMB_EVENT_LANDING))
        {
          outcome.events = outcome.events * 31 + i;
          outcome.ends_in_air = (events & PLUMB_EVENT_LANDING) == 0;
        }
      if (events & PLUMB_EVENT_LANDING)
        base = fields[PLUMB_FIELD_Y];
    }
  for (int axis = X; axis <= Y; axis++)
    outcome.squares[axis] /= (double) (leg->span.end - leg->span.first);
  return outcome;
}

/* Like the sum of squares for errors within the noise, but far less for a leg that went astray. */
static double
cost_of (const Trial *trial, size_t index, const Outcome *outcome, guint axes)
{
  Span span = trial->study->legs.data[index].span;
  double noise = trial->noise;
  double most
      = trial->caps_strays ? STRAY_MISFITS * calibrate_misfit_square (trial->study) : G_MAXDOUBLE;
  double cost = 0;

  for (int axis = X; axis <= Y; axis++)
    if ((axes >> axis) & 1)
      cost
          += 2 * (sqrt (noise * sqrt (noise * noise + MIN (outcome->squares[axis], most))) - noise);
  return cost * (double) (span.end - span.first);
}

static Outcome
follow_with_nudges (Trial *trial, size_t index, PlumbState *state)
{
  static const double nudges[] = { -0.2, 0.2, -0.5, 0.5, -1, 1, -2, 2 };
  PlumbState start = *state;
  Outcome best = follow_leg (trial, index, COUNT_BOTH, 0, state);

  if (!calibrate_is_misfit (trial->study, &best))
    return best;
  for (size_t i = 0; i < G_N_ELEMENTS (nudges); i++)
    {
      PlumbState end = start;
      Outcome outcome = follow_leg (trial, index, COUNT_BOTH, nudges[i] * trial->noise, &end);

      if (outcome.events != best.events
          && cost_of (trial, index, &outcome, COUNT_BOTH)
                 < cost_of (trial, index, &best, COUNT_BOTH))
        best = outcome;
    }
  *state = start;
  return follow_leg (trial, index, COUNT_BOTH, best.nudge, state);
}

double
trial_cost (Trial *trial, guint axes, double limit)
{
  const PlumbGame *game = trial->recipe->game;
  size_t fall = game->motion->fall_setting;
  PlumbState fresh = { 0 };
  PlumbProblem problem;
  double cost = 0;

  if (plumb_job_cancelled (trial->study->job))
    return G_MAXDOUBLE;
  memcpy (trial->recipe->settings, trial->values, sizeof trial->recipe->settings);
  trial->recipe->settings[fall] = trial_param (trial, fall)->valid.max;
  game->prepare (trial->recipe, trial->rules);
  game->start (trial->reader,
               trial->study->samples.data[trial->study->legs.data[0].span.first].footing, &fresh,
               &problem);

  PlumbState state = fresh;

  for (size_t i = 0; i < trial->n_legs && cost <= limit; i++)
    {
      Outcome *outcome = &trial->outcomes[i];

      if (trial->study->legs.data[i].is_first)
        state = fresh;
      *outcome = trial->nudging == NUDGE_FREELY
                     ? follow_with_nudges (trial, i, &state)
                     : follow_leg (trial, i, axes,
                                   trial->nudging == NUDGE_AS_BEFORE ? outcome->nudge : 0, &state);
      cost += cost_of (trial, i, outcome, axes);
    }
  if (game->clear_rules != NULL)
    game->clear_rules (trial->rules);
  return cost;
}

double
trial_cost_with (Trial *trial, size_t which, int64_t value, guint axes, double limit)
{
  int64_t before = trial->values[which];

  trial->values[which] = value;

  double cost = trial_cost (trial, axes, limit);

  trial->values[which] = before;
  return cost;
}

double
calibrate_misfit_square (const Study *study)
{
  return 0.3 * 0.3 + 5 * study->noise * study->noise;
}
