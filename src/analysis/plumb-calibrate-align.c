/* Finds a log's units and origin, by matching the heights at which its player rests to the tops of
 * the level's platforms. */
#include "plumb-calibrate-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_RESTS 40
#define MOST_LEDGES 20000
/* How many platforms may lie between two rests that follow each other. */
#define NEIGHBOURS 16
/* In pixels: how far a rest may reach past a platform's end, and lie off its top. */
#define OVERHANG 40
#define LEAST_BLUR 0.1
#define MOST_BLUR 6
/* What a guess is worth for each thing about it that was to be expected, counted in rests. */
#define LIKELY 0.75

typedef struct
{
  double y;
  double left;
  double right;
  size_t first;
  size_t length;
} Rest;

typedef struct
{
  double top;
  double left;
  double right;
} Ledge;

typedef struct
{
  double scale;
  double origin[2];
  double score;
  /* The distance between its furthest matches, in pixels. */
  double span;
} Guess;

typedef struct
{
  Study *study;
  /* At different heights. The first is the longest, and the others lie ever further from it. */
  PLUMB_VECTOR (Rest) rests;
  PLUMB_VECTOR (Ledge) ledges;
  double start[2];
  /* The level's own unit, or 1. */
  double unit;
  /* 1 if y points down, and −1 if up. The rests have been turned to point down. */
  double sign;
  Guess best;
} Matching;

/* Gravity bends every flight the same way. */
static double
find_sign (const Study *study)
{
  const Sample *samples = study->samples.data;
  size_t lag = (size_t) MAX (study->rate / 20, 1);
  double blur = 4 * study->noise;
  int64_t votes = 0;

  for (size_t i = lag; i + lag < study->samples.len; i++)
    {
      double before = samples[i].at[Y] - samples[i - lag].at[Y];
      double after = samples[i + lag].at[Y] - samples[i].at[Y];

      if (fabs (before) > blur && fabs (after) > blur && fabs (after - before) > blur)
        votes += after > before ? 1 : -1;
    }
  return votes >= 0 ? 1 : -1;
}

static Rest
measure_rest (const Matching *matching, size_t first, size_t end)
{
  const Sample *samples = matching->study->samples.data;
  Rest rest = { 0, samples[first].at[X], samples[first].at[X], first, end - first };
  double heights[31];
  size_t count = 0;
  double stride = 0;

  for (size_t i = first + 1; i < end; i++)
    {
      stride = MAX (stride, fabs (samples[i].at[X] - samples[i - 1].at[X]));
      rest.left = MIN (rest.left, samples[i].at[X]);
      rest.right = MAX (rest.right, samples[i].at[X]);
    }

  /* It went round the walls. */
  if (stride > 0.8 * (rest.right - rest.left))
    rest.left = rest.right = samples[first].at[X];
  for (size_t i = first; i < end; i += 1 + rest.length / G_N_ELEMENTS (heights))
    heights[count++] = samples[i].at[Y];
  rest.y = matching->sign * calibrate_quantile (heights, count, 0.5);
  return rest;
}

static int
compare_lengths (const void *a, const void *b)
{
  const Rest *first = a;
  const Rest *second = b;

  return first->length != second->length
             ? plumb_compare ((int64_t) second->length, (int64_t) first->length)
             : plumb_compare ((int64_t) first->first, (int64_t) second->first);
}

static void
find_rests (Matching *matching)
{
  const Study *study = matching->study;
  const Sample *samples = study->samples.data;
  size_t least = (size_t) MAX (study->rate / 7, 4);

  for (const Span *life = study->lives.data; life < study->lives.data + study->lives.len; life++)
    for (size_t first = life->first, end; first < life->end; first = end)
      {
        double sum = samples[first].at[Y];

        for (end = first + 1; end < life->end
                              && fabs (samples[end].at[Y] - sum / (double) (end - first))
                                     <= 3.5 * study->noise + 1e-9 * fabs (samples[end].at[Y]);
             end++)
          sum += samples[end].at[Y];
        if (end - first >= least)
          *plumb_push (&matching->rests) = measure_rest (matching, first, end);
      }
}

/* Keeps the longest rest at each height, in the order that Matching describes. */
static void
pick_rests (Matching *matching)
{
  Rest *rests = matching->rests.data;
  size_t kept = 0;

  qsort (rests, matching->rests.len, sizeof *rests, compare_lengths);
  for (size_t i = 0; i < matching->rests.len && kept < MOST_RESTS; i++)
    {
      Rest rest = rests[i];
      gboolean is_new = TRUE;
      size_t at = kept;

      /* With noise, the top of a jump passes for a short rest. */
      if (kept >= 4 && rest.length <= (size_t) matching->study->rate / 5)
        break;
      for (size_t k = 0; k < kept; k++)
        is_new &= fabs (rests[k].y - rest.y) > 6 * matching->study->noise;
      if (!is_new)
        continue;
      for (; at > 1 && fabs (rests[at - 1].y - rests[0].y) > fabs (rest.y - rests[0].y); at--)
        rests[at] = rests[at - 1];
      rests[at] = rest;
      kept++;
    }
  matching->rests.len = kept;
}

static void
list_ledges (Matching *matching)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (matching->study->level);
  const PlumbObject *object;
  PlumbProblem problem;
  PlumbState start;

  plumb_start (reader, PLUMB_NO_INDEX, &start, &problem);
  for (int axis = X; axis <= Y; axis++)
    matching->start[axis] = (double) start.fields[axis] / PLUMB_MOTION_PX (1);

  PlumbIndex first = plumb_reader_seek (reader, plumb_state_position (reader->game, &start));

  for (PlumbIndex i = first > MOST_LEDGES / 2 ? first - MOST_LEDGES / 2 : 0;
       matching->ledges.len < MOST_LEDGES && (object = plumb_reader_at (reader, i)) != NULL; i++)
    *plumb_push (&matching->ledges)
        = (Ledge){ (double) object->y / PLUMB_PX (1), (double) object->x / PLUMB_PX (1),
                   (double) (object->x + object->width) / PLUMB_PX (1) };
}

/* The first ledge of the row that is nearest to a height. */
static const Ledge *
nearest_row (const Matching *matching, double y)
{
  const Ledge *ledges = matching->ledges.data;
  size_t low = 0;

  for (size_t high = matching->ledges.len - 1; low < high;)
    if (ledges[(low + high) / 2].top < y)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  if (low > 0 && y - ledges[low - 1].top < ledges[low].top - y)
    low--;
  while (low > 0 && ledges[low - 1].top == ledges[low].top)
    low--;
  return &ledges[low];
}

/* Sets the x origin that puts the most rests on ledges of their rows, and returns how many. */
static double
match_sideways (const Matching *matching, const Ledge *const *rows, Guess *guess)
{
  const Ledge *end = matching->ledges.data + matching->ledges.len;
  double lows[MOST_RESTS * NEIGHBOURS];
  double highs[MOST_RESTS * NEIGHBOURS];
  size_t count = 0;
  size_t most = 0;

  for (size_t i = 0; i < matching->rests.len; i++)
    {
      size_t own = count;

      for (const Ledge *ledge = rows[i];
           ledge != NULL && ledge < end && ledge->top == rows[i]->top && count < own + NEIGHBOURS;
           ledge++)
        {
          lows[count] = ledge->left - OVERHANG - guess->scale * matching->rests.data[i].left;
          highs[count] = ledge->right + OVERHANG - guess->scale * matching->rests.data[i].right;
          count += lows[count] <= highs[count];
        }
    }
  calibrate_quantile (lows, count, 0);
  calibrate_quantile (highs, count, 0);
  for (size_t opened = 0, closed = 0; opened < count; opened++)
    {
      while (highs[closed] < lows[opened])
        closed++;
      if (opened + 1 - closed > most)
        {
          most = opened + 1 - closed;
          guess->origin[X] = (lows[opened] + highs[closed]) / 2;
        }
    }
  return (double) most;
}

static double
blur_at (const Matching *matching, double scale)
{
  return LEAST_BLUR + 3.5 * matching->study->noise * scale;
}

/* Puts the longest rest on a top. A scale that was worked out is corrected by each match. */
static void
try_guess (Matching *matching, double top, Guess guess)
{
  const Rest *rests = matching->rests.data;
  const Ledge *rows[MOST_RESTS] = { 0 };
  gboolean is_known = guess.span == 0;
  double blur = blur_at (matching, guess.scale);
  double n_matched = 0;

  for (size_t i = 0; blur <= MOST_BLUR && i < matching->rests.len; i++)
    {
      double drop = guess.scale * (rests[i].y - rests[0].y);
      const Ledge *row = nearest_row (matching, top + drop);
      double allowed = is_known ? blur : blur * (1 + fabs (drop) / guess.span);

      if (fabs (row->top - top - drop) > MIN (allowed, 2 * MOST_BLUR))
        continue;
      rows[i] = row;
      n_matched++;
      if (!is_known && fabs (row->top - top) > guess.span)
        {
          guess.scale = (row->top - top) / (rests[i].y - rests[0].y);
          guess.span = fabs (row->top - top);
        }
    }
  guess.origin[Y] = top - guess.scale * rests[0].y;

  double first_y = guess.scale * matching->sign * matching->study->samples.data[0].at[Y];
  gboolean starts_there = fabs (first_y + guess.origin[Y] - matching->start[Y]) <= 2 * blur;
  double bonus = LIKELY * (is_known + starts_there);

  if (n_matched == 0 || n_matched + bonus <= matching->best.score)
    return;
  guess.score = MIN (match_sideways (matching, rows, &guess), n_matched) + bonus;

  double by_start = matching->start[X] - guess.scale * matching->study->samples.data[0].at[X];

  if (starts_there && fabs (by_start - guess.origin[X]) < OVERHANG / 2.0)
    guess.origin[X] = by_start;
  if (guess.score > matching->best.score)
    matching->best = guess;
}

static void
try_ledge (Matching *matching, size_t index)
{
  const Ledge *ledges = matching->ledges.data;
  const Rest *rests = matching->rests.data;
  double top = ledges[index].top;

  try_guess (matching, top, (Guess){ .scale = matching->unit });
  if (matching->unit != 1)
    try_guess (matching, top, (Guess){ .scale = 1 });

  /* Either of the two nearest rests may be only the top of a jump. */
  for (size_t other = 1; other < MIN (matching->rests.len, 3); other++)
    for (size_t i = index - MIN (index, NEIGHBOURS);
         i < MIN (index + NEIGHBOURS, matching->ledges.len); i++)
      {
        double scale = (ledges[i].top - top) / (rests[other].y - rests[0].y);

        if (scale > 0 && (i == 0 || ledges[i].top != ledges[i - 1].top))
          try_guess (matching, top, (Guess){ .scale = scale, .span = fabs (ledges[i].top - top) });
      }
}

double
calibrate_roundest (double value, double distance)
{
  for (int digits = 0; digits < 9; digits++)
    {
      char format[] = { '%', '.', (char) ('0' + digits), 'e', '\0' };
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      double rounded = g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, value), NULL);

      if (fabs (rounded - value) <= distance)
        return rounded;
    }
  return value;
}

static void
lay_over (const Matching *matching)
{
  Study *study = matching->study;
  const Guess *best = &matching->best;
  double scale = best->span > 0 ? calibrate_roundest (
                     best->scale, best->scale * blur_at (matching, best->scale) / best->span / 2)
                                : best->scale;

  study->scale[X] = scale;
  study->scale[Y] = scale * matching->sign;
  study->origin[X] = best->origin[X] + (best->scale - scale) * study->samples.data[0].at[X];
  study->origin[Y] = best->origin[Y] + (best->scale - scale) * matching->rests.data[0].y;
  study->noise *= scale;
  for (size_t i = 0; i < study->samples.len; i++)
    for (int axis = X; axis <= Y; axis++)
      study->samples.data[i].at[axis]
          = study->samples.data[i].at[axis] * study->scale[axis] + study->origin[axis];
}

gboolean
calibrate_align (Study *study, GError **error)
{
  double unit = plumb_units_of (plumb_level_get_recipe (study->level), PLUMB_UNITS_STUDIO).size;
  Matching matching = { .study = study, .unit = unit > 0 ? unit : 1, .sign = find_sign (study) };

  find_rests (&matching);
  if (matching.rests.len > 0)
    {
      pick_rests (&matching);
      list_ledges (&matching);
    }
  for (size_t i = 0; i < matching.ledges.len && !plumb_job_cancelled (study->job)
                     && matching.best.score < (double) matching.rests.len + LIKELY;
       i++)
    if (i == 0 || matching.ledges.data[i].top != matching.ledges.data[i - 1].top)
      try_ledge (&matching, i);

  gboolean matches
      = matching.rests.len > 0 && matching.best.score > 0.55 * (double) matching.rests.len + LIKELY;

  if (matches)
    lay_over (&matching);
  else if (matching.rests.len == 0)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("the player never stands anywhere for long; log every frame of some "
                            "play that runs along platforms"));
  else
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("the player does not stand on this level’s platforms, at any scale or "
                            "origin; calibrate on the level that was played"));
  free (matching.rests.data);
  free (matching.ledges.data);
  return matches;
}
