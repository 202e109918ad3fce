/* Least squares on the values that positions follow smoothly. */
#include "plumb-calibrate-private.h"

#include <math.h>

#define MAX_KNOBS (PLUMB_MAX_FITTED + 2)
/* What a leg's start is moved by to find its slope, in pixels. */
#define START_PROBE 0.002
#define DAMPING 1e-5

typedef double Pair[2];

typedef struct
{
  Trial *trial;
  guint axes;
  size_t n_samples;
  size_t n_knobs;
  size_t knobs[MAX_KNOBS];
  Outcome *outcomes;
  /* How each error moves with each knob, and with its leg's start; then the errors themselves. */
  Pair *columns[MAX_KNOBS + 2];
  /* A leg whose events a probe has moved has no slopes. */
  gboolean *is_rough;
  /* For each leg: how its best start moves with each knob, and then where that lies now. */
  double (*pulls)[MAX_KNOBS + 1];
  /* The normal equations, with the right side last. */
  double system[MAX_KNOBS][MAX_KNOBS + 1];
} Descent;

static void
list_knobs (Descent *descent)
{
  const Trial *trial = descent->trial;

  /* At 0, a rule is off. */
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    if (fitted->shows <= PLUMB_SHOWS_AT_WALLS && ((descent->axes >> fitted->field) & 1)
        && trial->values[fitted->setting] > 0)
      descent->knobs[descent->n_knobs++] = fitted->setting;
  if (descent->axes & COUNT_X)
    descent->knobs[descent->n_knobs++] = SHIFT_X;
  if (descent->axes == COUNT_BOTH)
    descent->knobs[descent->n_knobs++] = SHIFT_Y;
}

/* Turns the errors of the probe that has just been followed into slopes. */
static void
take_slopes (Descent *descent, size_t column, double probe)
{
  const Trial *trial = descent->trial;
  Pair *errors = descent->columns[descent->n_knobs + 1];

  for (size_t i = 0; i < descent->n_samples; i++)
    for (int axis = X; axis <= Y; axis++)
      descent->columns[column][i][axis] = (trial->errors[i][axis] - errors[i][axis]) / probe;
  for (size_t i = 0; i < trial->n_legs; i++)
    descent->is_rough[i] |= trial->outcomes[i].events != descent->outcomes[i].events;
}

static void
move_starts (Trial *trial, double distance)
{
  for (size_t i = 0; i < trial->n_legs; i++)
    trial->starts[i] += distance;
}

static void
probe (Descent *descent)
{
  Trial *trial = descent->trial;
  Nudging nudging = trial->nudging;

  memcpy (descent->columns[descent->n_knobs + 1], trial->errors,
          descent->n_samples * sizeof (Pair));
  memcpy (descent->outcomes, trial->outcomes, trial->n_legs * sizeof (Outcome));
  memset (descent->is_rough, 0, trial->n_legs * sizeof (gboolean));
  trial->nudging = NUDGE_AS_BEFORE;
  for (size_t k = 0; k < descent->n_knobs; k++)
    {
      size_t knob = descent->knobs[k];
      int64_t value = trial->values[knob];
      int64_t step = knob >= SHIFT_X ? 1000 : 1 + value / 10000;

      if (knob < SHIFT_X && value + step > trial_param (trial, knob)->valid.max)
        step = -step;
      trial_cost_with (trial, knob, value + step, descent->axes, G_MAXDOUBLE);
      take_slopes (descent, k, (double) step);
    }
  move_starts (trial, START_PROBE);
  trial_cost (trial, descent->axes, G_MAXDOUBLE);
  take_slopes (descent, descent->n_knobs, START_PROBE);
  move_starts (trial, -START_PROBE);
  trial->nudging = nudging;
}

static double
dot (const Descent *descent, size_t a, size_t b, Span span, int axis)
{
  double sum = 0;

  for (size_t i = span.first; i < span.end; i++)
    sum += descent->columns[a][i][axis] * descent->columns[b][i][axis];
  return sum;
}

/* Each leg's start is solved for on its own, and what that explains is left out. */
static void
add_leg (Descent *descent, size_t leg, int axis)
{
  Span span = descent->trial->study->legs.data[leg].span;
  size_t n = descent->n_knobs;
  double noise = descent->trial->noise;
  double spread = sqrt (noise * noise + descent->outcomes[leg].squares[axis]);
  double weight = 1 / (spread * sqrt (spread));
  double start = axis == X ? dot (descent, n, n, span, X) : 0;
  double shared[MAX_KNOBS + 1] = { 0 };
  gboolean acts[MAX_KNOBS + 1];

  for (size_t a = 0; a <= n; a++)
    {
      size_t column = a < n ? a : n + 1;

      acts[a] = dot (descent, column, column, span, axis) > 0;
      if (start > 0.5)
        {
          shared[a] = acts[a] ? dot (descent, column, n, span, X) : 0;
          descent->pulls[leg][a] = shared[a] / start;
        }
    }
  for (size_t a = 0; a < n; a++)
    for (size_t b = a; acts[a] && b <= n; b++)
      if (acts[b])
        descent->system[a][b] += weight
                                 * (dot (descent, a, b < n ? b : n + 1, span, axis)
                                    - shared[a] * descent->pulls[leg][b]);
}

/* Leaves the step of each knob in the last column. A knob that does nothing stays still. */
static void
solve (Descent *descent)
{
  size_t n = descent->n_knobs;

  for (size_t a = 0; a < n; a++)
    {
      for (size_t b = 0; b < a; b++)
        descent->system[a][b] = descent->system[b][a];
      descent->system[a][a] *= 1 + DAMPING;
      descent->system[a][n] *= -1;
    }
  for (size_t a = 0; a < n; a++)
    {
      double *row = descent->system[a];
      double inverse = row[a] > 1e-15 ? 1 / row[a] : 0;

      for (size_t c = 0; c <= n; c++)
        row[c] *= inverse;
      for (size_t b = 0; b < n; b++)
        {
          double factor = b != a ? descent->system[b][a] : 0;

          for (size_t c = 0; c <= n; c++)
            descent->system[b][c] -= factor * row[c];
        }
    }
}

static void
take_step (Descent *descent, const int64_t *values, const double *starts, double share)
{
  Trial *trial = descent->trial;
  size_t n = descent->n_knobs;
  int64_t blur = llround (3 * trial->study->noise * PLUMB_MOTION_PX (1));

  for (size_t k = 0; k < n; k++)
    {
      size_t knob = descent->knobs[k];
      int64_t value = values[knob];
      double most = knob >= SHIFT_X ? PLUMB_MOTION_PX (10) : (double) value / 2;

      trial->values[knob] = value + llround (CLAMP (share * descent->system[k][n], -most, most));
      if (knob == SHIFT_Y)
        trial->values[knob] = plumb_clamp (trial->values[knob], -blur, blur);
      else if (knob < SHIFT_X)
        trial->values[knob]
            = plumb_clamp (trial->values[knob], 1, trial_param (trial, knob)->valid.max);
    }
  for (size_t i = 0; i < trial->n_legs && (descent->axes & COUNT_X); i++)
    {
      double move = share * (descent->outcomes[i].nudge - descent->pulls[i][n]);
      double logged = trial->study->samples.data[trial->study->legs.data[i].span.first].at[X];
      double most = 4 * trial->study->noise + START_PROBE;

      for (size_t k = 0; k < n; k++)
        move -= descent->pulls[i][k]
                * (double) (trial->values[descent->knobs[k]] - values[descent->knobs[k]]);
      trial->starts[i] = CLAMP (starts[i] + move, logged - most, logged + most);
    }
}

/* The trial has just been followed, at that cost. Returns the new one. */
static double
descend_once (Descent *descent, double cost)
{
  Trial *trial = descent->trial;
  g_autofree double *starts = g_memdup2 (trial->starts, trial->n_legs * sizeof (double));
  int64_t values[N_VALUES];

  memcpy (values, trial->values, sizeof values);
  memset (descent->system, 0, sizeof descent->system);
  memset (descent->pulls, 0, trial->n_legs * sizeof *descent->pulls);
  probe (descent);
  for (size_t i = 0; i < trial->n_legs; i++)
    for (int axis = X; axis <= Y && !descent->is_rough[i]; axis++)
      if ((descent->axes >> axis) & 1)
        add_leg (descent, i, axis);
  solve (descent);

  for (int divisor = 1; divisor <= 9; divisor *= 3)
    {
      take_step (descent, values, starts, 1.0 / divisor);

      double next = trial_cost (trial, descent->axes, cost);

      if (next < cost)
        return next;
    }
  memcpy (trial->values, values, sizeof values);
  memcpy (trial->starts, starts, trial->n_legs * sizeof (double));
  return cost;
}

void
trial_descend (Trial *trial, guint axes, int n_steps)
{
  Descent descent = {
    .trial = trial,
    .axes = axes,
    .n_samples = trial->study->legs.data[trial->n_legs - 1].span.end,
    .outcomes = g_new (Outcome, trial->n_legs),
    .is_rough = g_new (gboolean, trial->n_legs),
    .pulls = g_malloc_n (trial->n_legs, sizeof *descent.pulls),
  };
  double cost = trial_cost (trial, axes, G_MAXDOUBLE);

  list_knobs (&descent);
  for (size_t i = 0; i < descent.n_knobs + 2; i++)
    descent.columns[i] = g_new (Pair, descent.n_samples);
  for (int step = 0; step < n_steps; step++)
    {
      double before = cost;

      cost = descend_once (&descent, cost);
      if (before - cost <= trial_tolerance (trial) / 20)
        break;
    }
  for (size_t i = 0; i < descent.n_knobs + 2; i++)
    g_free (descent.columns[i]);
  g_free (descent.outcomes);
  g_free (descent.is_rough);
  g_free (descent.pulls);
}
