/* Sweeps: one recipe over many seeds, and over the values of up to two parameters. */
#pragma once

#include "plumb-condition.h"

#define PLUMB_SWEEP_MAX_SEEDS INT64_C (1000000000000)
#define PLUMB_SWEEP_MAX_VARIED 2
#define PLUMB_SWEEP_MAX_STEPS 100
#define PLUMB_SWEEP_USUAL_RUNS 32

typedef enum
{
  PLUMB_MEASURE_SEED,
  PLUMB_MEASURE_VERDICT,
  PLUMB_MEASURE_COINS,
  PLUMB_MEASURE_FRAMES,
  PLUMB_MEASURE_TIME,
  PLUMB_MEASURE_BRANCHING,
  PLUMB_MEASURE_SLACK,
  /* These two need a pilot. */
  PLUMB_MEASURE_DIFFICULTY,
  PLUMB_MEASURE_FINISH_RATE,
  PLUMB_N_MEASURES
} PlumbMeasure;

extern const PlumbTable plumb_measures;

/* The value of a measure that a level does not have. */
#define PLUMB_NO_MEASURE (-1)

void plumb_measure_put (int64_t *values, PlumbMeasure measure, double value);

/* Proves a level, and sets the measures that need no pilot, as far as it has them. NULL if play
 * cannot start, or if cancelled. */
PlumbSolution *plumb_measure_route (PlumbLevel *level, const PlumbJob *job, int64_t *values);

#define PLUMB_EVERY_BAND SIZE_MAX

/* A setting or a band parameter, and the evenly spaced values that it takes. */
typedef struct
{
  /* As --set takes it. */
  char key[64];
  const PlumbParam *param;
  const PlumbTable *table;
  size_t band;
  PlumbRange range;
  size_t steps;
} PlumbVariation;

/* Plain data but for the recipe, which it borrows. */
typedef struct
{
  const PlumbRecipe *recipe;
  uint64_t first_seed;
  /* The first seed is below 0. */
  gboolean negative;
  int64_t n_seeds;
  PlumbVariation varied[PLUMB_SWEEP_MAX_VARIED];
  size_t n_varied;
  /* With 0 runs, no pilot plays. NULL is the average player. */
  const PlumbPilot *pilot;
  int64_t runs;
  /* 0 for every core. */
  int jobs;
} PlumbSweep;

/* One level of a sweep. */
typedef struct
{
  int64_t values[PLUMB_N_MEASURES];
  /* Which values the varied parameters have; the first changes fastest. */
  size_t cell;
} PlumbSweepRow;

/* How far a sweep has got; all zero is the start. */
typedef struct
{
  int64_t done;
  int64_t batch;
} PlumbSweepCursor;

/* These read "A..B", "I/N" and "KEY=FROM..TO[:STEPS]". An error gives the cause, not the place.
 * The shards of a range, one after the other, are that range. */
gboolean plumb_sweep_set_seeds (PlumbSweep *sweep, const char *text, GError **error);
gboolean plumb_sweep_take_shard (PlumbSweep *sweep, const char *text, GError **error);
gboolean plumb_sweep_vary (PlumbSweep *sweep, const char *text, GError **error);

/* Whether every level of it can be made. */
gboolean plumb_sweep_check (const PlumbSweep *sweep, GError **error);

size_t plumb_sweep_count_cells (const PlumbSweep *sweep);
int64_t plumb_sweep_count_rows (const PlumbSweep *sweep);
size_t plumb_sweep_count_measures (const PlumbSweep *sweep);

/* The value that one of the varied parameters has in a cell. */
int64_t plumb_sweep_varied_value (const PlumbSweep *sweep, size_t which, size_t cell);

PlumbRecipe *plumb_sweep_dup_recipe (const PlumbSweep *sweep, const PlumbSweepRow *row);

/* The next rows, in the order of their seeds: as many as take a moment. NULL at the end, or if
 * cancelled. */
GArray *plumb_sweep_next (const PlumbSweep *sweep, PlumbSweepCursor *cursor, const PlumbJob *job);

/* A row that lacks a measure fails every condition on it. NULL matches all. */
gboolean plumb_sweep_row_matches (const PlumbSweepRow *row, const PlumbCondition *filter);

/* Whether a filter needs a pilot to have played. */
gboolean plumb_sweep_filter_needs_runs (const PlumbCondition *filter);

/* For statistics. The verdict gives 1 for complete and else 0. NAN if the row lacks the measure,
 * or if it describes a route that does not finish. */
double plumb_sweep_row_value (const PlumbSweepRow *row, PlumbMeasure measure);

/* CSV. The columns are the measures, and then the varied parameters. */
void plumb_sweep_append_cell (GString *out,
                              const PlumbSweep *sweep,
                              const PlumbSweepRow *row,
                              size_t column);
void plumb_sweep_append_header (GString *out, const PlumbSweep *sweep);
void plumb_sweep_append_row (GString *out, const PlumbSweep *sweep, const PlumbSweepRow *row);
