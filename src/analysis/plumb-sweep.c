/* Measuring a sweep's levels, and its rows as text. */
#include "plumb-sweep.h"

#include "plumb-branching.h"
#include "plumb-curve.h"
#include "plumb-proof.h"
#include "plumb-threads.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

/* Batches grow until they take this long. Their size changes no row. */
#define BATCH_TIME (100 * G_TIME_SPAN_MILLISECOND)
#define MAX_BATCH 4096
#define SHARE_DECIMALS 6

#define ANY_VALUE .valid = { 0, INT64_MAX / 2 }

static const PlumbParam measures[PLUMB_N_MEASURES] = {
  { .name = "seed", .label = N_ ("Seed"), .valid = { INT64_MIN, INT64_MAX } },
  { .name = "verdict", .label = N_ ("Verdict"), .choices = plumb_verdicts, .valid = { 0, 2 } },
  { .name = "coins", .label = N_ ("Coins"), ANY_VALUE },
  { .name = "frames", .label = N_ ("Frames"), ANY_VALUE },
  { .name = "time", .label = N_ ("Time"), .unit = N_ ("s"), .decimals = 2, ANY_VALUE },
  { .name = "branching", .label = N_ ("Branching"), .decimals = 3, ANY_VALUE },
  { .name = "slack", .label = N_ ("Slack"), .unit = N_ ("frames"), ANY_VALUE },
  { .name = "difficulty", .label = N_ ("Difficulty"), .decimals = SHARE_DECIMALS, ANY_VALUE },
  { .name = "finish_rate", .label = N_ ("Finish rate"), .decimals = SHARE_DECIMALS, ANY_VALUE },
};

const PlumbTable plumb_measures = PLUMB_TABLE (measures);

typedef struct
{
  const PlumbSweep *sweep;
  PlumbSweepRow *rows;
  /* It only cancels: each level has one thread. */
  PlumbJob job;
} Batch;

void
plumb_measure_put (int64_t *values, PlumbMeasure measure, double value)
{
  values[measure] = llround (value * (double) plumb_fixed_scale (measures[measure].decimals));
}

PlumbSolution *
plumb_measure_route (PlumbLevel *level, const PlumbJob *job, int64_t *values)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbGame *game = reader->game;
  PlumbSolution *solution
      = plumb_level_solve (level, (PlumbRequest){ .want_graph = game->models[0]->has_graph }, job);

  if (solution == NULL)
    return NULL;
  values[PLUMB_MEASURE_VERDICT] = solution->verdict;
  values[PLUMB_MEASURE_COINS] = solution->coins;
  values[PLUMB_MEASURE_FRAMES] = solution->run->end.frame;
  plumb_measure_put (values, PLUMB_MEASURE_TIME,
                     (double) solution->run->end.frame / plumb_level_get_frame_rate (level));
  if (solution->verdict != PLUMB_COMPLETE)
    return solution;
  plumb_measure_put (values, PLUMB_MEASURE_BRANCHING, plumb_branching (reader, solution, job));
  if (plumb_game_has_players (game))
    values[PLUMB_MEASURE_SLACK] = plumb_run_least_slack (solution->run);
  return solution;
}

static void
measure_row (void *data, size_t index)
{
  const Batch *batch = data;
  const PlumbSweep *sweep = batch->sweep;
  PlumbSweepRow *row = &batch->rows[index];

  if (plumb_job_cancelled (&batch->job))
    return;

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_sweep_dup_recipe (sweep, row));

  row->values[PLUMB_MEASURE_VERDICT] = PLUMB_BROKEN;
  for (int measure = PLUMB_MEASURE_COINS; measure < PLUMB_N_MEASURES; measure++)
    row->values[measure] = PLUMB_NO_MEASURE;

  g_autoptr (PlumbSolution) solution = plumb_measure_route (level, &batch->job, row->values);

  if (sweep->runs == 0 || solution == NULL)
    return;

  PlumbDifficulty found = plumb_level_difficulty (level, sweep->pilot, sweep->runs, &batch->job);

  plumb_measure_put (row->values, PLUMB_MEASURE_DIFFICULTY, found.difficulty);
  plumb_measure_put (row->values, PLUMB_MEASURE_FINISH_RATE, found.finish_rate);
}

GArray *
plumb_sweep_next (const PlumbSweep *sweep, PlumbSweepCursor *cursor, const PlumbJob *job)
{
  int jobs = sweep->jobs > 0 ? sweep->jobs : (int) g_get_num_processors ();
  int64_t cells = (int64_t) plumb_sweep_count_cells (sweep);
  int64_t count = MIN (MAX (cursor->batch, 4 * (int64_t) jobs),
                       plumb_sweep_count_rows (sweep) - cursor->done);
  g_autoptr (GArray) rows = g_array_new (FALSE, TRUE, sizeof (PlumbSweepRow));
  Batch batch = { sweep, (PlumbSweepRow *) g_array_set_size (rows, (guint) count)->data, { 0 } };
  gint64 started = g_get_monotonic_time ();

  if (job != NULL)
    batch.job = (PlumbJob){ .cancelled = job->cancelled, .data = job->data };
  for (int64_t i = 0; i < count; i++)
    {
      batch.rows[i].values[PLUMB_MEASURE_SEED]
          = (int64_t) (sweep->first_seed + (uint64_t) ((cursor->done + i) / cells));
      batch.rows[i].cell = (size_t) ((cursor->done + i) % cells);
    }
  plumb_threads_for_each_on (jobs, measure_row, &batch, (size_t) count);
  if (count == 0 || plumb_job_cancelled (job))
    return NULL;

  cursor->done += count;
  cursor->batch
      = g_get_monotonic_time () - started < BATCH_TIME ? MIN (2 * count, MAX_BATCH) : count;
  return g_steal_pointer (&rows);
}

gboolean
plumb_sweep_row_matches (const PlumbSweepRow *row, const PlumbCondition *filter)
{
  if (filter == NULL)
    return TRUE;
  for (size_t measure = PLUMB_MEASURE_COINS; measure < PLUMB_N_MEASURES; measure++)
    if (row->values[measure] == PLUMB_NO_MEASURE && plumb_condition_uses (filter, measure))
      return FALSE;
  return plumb_condition_holds (filter, row->values);
}

gboolean
plumb_sweep_filter_needs_runs (const PlumbCondition *filter)
{
  return filter != NULL
         && (plumb_condition_uses (filter, PLUMB_MEASURE_DIFFICULTY)
             || plumb_condition_uses (filter, PLUMB_MEASURE_FINISH_RATE));
}

double
plumb_sweep_row_value (const PlumbSweepRow *row, PlumbMeasure measure)
{
  gboolean complete = row->values[PLUMB_MEASURE_VERDICT] == PLUMB_COMPLETE;

  if (measure == PLUMB_MEASURE_VERDICT)
    return complete;
  if (row->values[measure] == PLUMB_NO_MEASURE || (!complete && measure < PLUMB_MEASURE_DIFFICULTY))
    return NAN;
  return (double) row->values[measure] / (double) plumb_fixed_scale (measures[measure].decimals);
}

void
plumb_sweep_append_cell (GString *out,
                         const PlumbSweep *sweep,
                         const PlumbSweepRow *row,
                         size_t column)
{
  size_t n_measures = plumb_sweep_count_measures (sweep);
  int64_t seed = row->values[PLUMB_MEASURE_SEED];

  if (column == PLUMB_MEASURE_SEED)
    g_string_append (out, plumb_seed_text (&(PlumbRecipe){
                                               .seed = (uint64_t) seed,
                                               .seed_negative = sweep->negative && seed < 0,
                                           })
                              .text);
  else if (column >= n_measures)
    g_string_append (
        out, plumb_value_text (sweep->varied[column - n_measures].param,
                               plumb_sweep_varied_value (sweep, column - n_measures, row->cell))
                 .text);
  else if (row->values[column] != PLUMB_NO_MEASURE)
    g_string_append (out, plumb_value_text (&measures[column], row->values[column]).text);
}

void
plumb_sweep_append_header (GString *out, const PlumbSweep *sweep)
{
  for (size_t i = 0; i < plumb_sweep_count_measures (sweep); i++)
    g_string_append_printf (out, "%s%s", i > 0 ? "," : "", measures[i].name);
  for (size_t i = 0; i < sweep->n_varied; i++)
    g_string_append_printf (out, ",%s", sweep->varied[i].key);
  g_string_append_c (out, '\n');
}

void
plumb_sweep_append_row (GString *out, const PlumbSweep *sweep, const PlumbSweepRow *row)
{
  size_t n_columns = plumb_sweep_count_measures (sweep) + sweep->n_varied;

  for (size_t column = 0; column < n_columns; column++)
    {
      plumb_sweep_append_cell (out, sweep, row, column);
      g_string_append_c (out, column + 1 < n_columns ? ',' : '\n');
    }
}
