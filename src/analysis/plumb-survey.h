/* What a sweep's rows add up to, in bounded memory. */
#pragma once

#include "plumb-sweep.h"

/* Of this many rows at most, it keeps every one. */
#define PLUMB_SURVEY_MAX_SAMPLE 100000

/* Of the values that plumb_sweep_row_value () gives. */
typedef struct
{
  int64_t count;
  double sum;
  double min;
  double max;
} PlumbStatistic;

typedef struct
{
  PlumbSweep sweep;
  /* These count every row, and the rest only those that match. */
  int64_t n_rows;
  int64_t verdicts[PLUMB_UNKNOWN + 1];
  int64_t n_matching;
  PlumbStatistic overall[PLUMB_N_MEASURES];
  PlumbStatistic (*cells)[PLUMB_N_MEASURES];
  /* Of PlumbSweepRow: the first rows. Seeds are independent, so they stand for all. It is
   * NULL unless it was asked for. */
  GArray *sample;
} PlumbSurvey;

/* It borrows the sweep's recipe. */
PlumbSurvey *plumb_survey_new (const PlumbSweep *sweep, gboolean with_sample);
void plumb_survey_free (PlumbSurvey *survey);

/* Says whether the row matches the filter, which may be NULL. */
gboolean
plumb_survey_add (PlumbSurvey *survey, const PlumbSweepRow *row, const PlumbCondition *filter);

/* Such as "998 of 1000 complete (99.8%), 2 broken". */
char *plumb_survey_describe (const PlumbSurvey *survey);

typedef int64_t (*PlumbRowKeyFunc) (const PlumbSweepRow *row, gconstpointer data);

/* Sorts `order`, which holds guint indices of `rows`, by rising keys. Ties keep their order. */
void plumb_rows_sort (const GArray *rows, GArray *order, PlumbRowKeyFunc key, gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbSurvey, plumb_survey_free)
