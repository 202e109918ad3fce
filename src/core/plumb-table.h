/* Parameter tables. A game declares each value once; files, sliders and --set follow. */
#pragma once

#include "plumb-fixed.h"

#define PLUMB_MAX_PARAMS 32

typedef struct
{
  const char *name;
  const char *label;
} PlumbChoice;

typedef struct
{
  int64_t min;
  int64_t max;
} PlumbRange;

typedef struct
{
  const char *name;
  const char *label;
  const char *unit;
  const char *help;
  /* The sidebar heading that it stands under. */
  const char *group;
  /* If set, the value is an index into this list, which ends with an empty entry. */
  const PlumbChoice *choices;
  /* The name of a parameter in the same table that this one may not be below. */
  const char *not_below;
  /* The value if a file leaves it out. It never changes within a format version. */
  int64_t missing;
  PlumbRange valid;
  /* The everyday part of the valid range. */
  PlumbRange slider;
  int64_t step;
  int decimals;
  bool logarithmic;
  /* It may not equal `not_below` either. */
  bool strictly_above;
  /* It has no effect on a level without bands. */
  bool generator_only;
} PlumbParam;

typedef struct
{
  const PlumbParam *params;
  size_t count;
} PlumbTable;

#define PLUMB_TABLE(array)            \
  {                                   \
    (array), PLUMB_N_ELEMENTS (array) \
  }

/* Names in files and options match in any ASCII letter case. */
bool plumb_name_equal (const char *a, const char *b);

/* −1 for an unknown name. */
int plumb_table_find (const PlumbTable *table, const char *name);

bool plumb_param_accepts (const PlumbParam *param, int64_t value);

void plumb_table_fill (const PlumbTable *table, int64_t *values);

/* The first parameter that is out of range or below its `not_below`, or −1. */
int plumb_table_check (const PlumbTable *table, const int64_t *values);

/* Sets one value, and pushes along any minimum or maximum that it would cross. */
void plumb_table_set (const PlumbTable *table, int64_t *values, size_t index, int64_t value);
