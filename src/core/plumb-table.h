/* Parameter tables. A game declares each value once; files, sliders and --set follow. */
#pragma once

#include "plumb-fixed.h"
#include "plumb-range.h"

#include <string.h>

#define PLUMB_MAX_PARAMS 64

/* A count that has no end, and the word for it. It is as many floors as ids can number. */
#define PLUMB_ENDLESS INT64_C (100000000)
#define PLUMB_ENDLESS_NAME "endless"

typedef struct
{
  const char *name;
  const char *label;
} PlumbChoice;

/* A setting with a role holds an object's id, or PLUMB_NO_ID. */
typedef enum
{
  PLUMB_ROLE_NONE,
  PLUMB_ROLE_START,
  PLUMB_ROLE_GOAL,
} PlumbRole;

#define PLUMB_NO_ID INT64_C (-1)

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
  PlumbRole role;
  /* The value holds the bits of a double. `valid` and `slider` still count by `decimals`. */
  bool floating;
  bool logarithmic;
  /* It may not equal `not_below` either. */
  bool strictly_above;
  /* It has no effect on a level without bands. */
  bool generator_only;
  /* It also takes PLUMB_ENDLESS. */
  bool may_be_endless;
  /* A row of bits, whose value as a number tells a person nothing. */
  bool packed;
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
char plumb_fold_case (char c);
bool plumb_name_equal (const char *a, const char *b);

/* −1 for an unknown name. */
int plumb_table_find (const PlumbTable *table, const char *name);

/* Between a double and the bits that a floating value holds. */
static inline int64_t
plumb_double_to_bits (double real)
{
  int64_t bits;

  memcpy (&bits, &real, sizeof bits);
  return bits;
}

static inline double
plumb_bits_to_double (int64_t bits)
{
  double real;

  memcpy (&real, &bits, sizeof real);
  return real;
}

/* A value in its parameter's unit; for a choice, its place in the list. */
double plumb_value_real (const PlumbParam *param, int64_t value);

/* Makes a range of a parameter's values take in another. */
static inline void
plumb_value_widen (const PlumbParam *param, PlumbRange *range, int64_t value)
{
  if (!param->floating)
    *range = (PlumbRange){ plumb_min (range->min, value), plumb_max (range->max, value) };
  else if (plumb_bits_to_double (value) < plumb_bits_to_double (range->min))
    range->min = value;
  else if (plumb_bits_to_double (value) > plumb_bits_to_double (range->max))
    range->max = value;
}

static inline bool
plumb_value_is_endless (const PlumbParam *param, int64_t value)
{
  return param->may_be_endless && value == PLUMB_ENDLESS;
}

static inline bool
plumb_param_is_switch (const PlumbParam *param)
{
  return param->choices == NULL && param->decimals == 0 && param->valid.min == 0
         && param->valid.max == 1;
}

bool plumb_param_accepts (const PlumbParam *param, int64_t value);

void plumb_table_fill (const PlumbTable *table, int64_t *values);

/* The first parameter that is out of range or below its `not_below`, or −1. */
int plumb_table_check (const PlumbTable *table, const int64_t *values);

/* Sets one value, and pushes along any minimum or maximum that it would cross. */
void plumb_table_set (const PlumbTable *table, int64_t *values, size_t index, int64_t value);
