#include "plumb-curve-table.h"

#define DECIMALS 6
#define N_OBSERVED_COLUMNS 3

const char *const plumb_curve_columns[PLUMB_CURVE_N_COLUMNS] = {
  "at",    "difficulty", "low",        "high", "survival", "arrivals",          "deaths",
  "coins", "slack",      "best_coins", "span", "observed", "observed_arrivals", "observed_deaths",
};

static PlumbNumber
count_or_nothing (int64_t count)
{
  return count >= 0 ? plumb_number (count, 0) : (PlumbNumber){ "" };
}

size_t
plumb_curve_read_point (const PlumbCurve *curve,
                        const PlumbCurve *observed,
                        size_t index,
                        PlumbNumber *values)
{
  const PlumbCurvePoint *point = &curve->points[index];

  *values++ = plumb_number (point->at, 0);
  *values++ = plumb_rounded_number (point->difficulty, DECIMALS);
  *values++ = plumb_rounded_number (point->low, DECIMALS);
  *values++ = plumb_rounded_number (point->high, DECIMALS);
  *values++ = plumb_rounded_number (point->survival, DECIMALS);
  *values++ = plumb_number (point->arrivals, 0);
  *values++ = plumb_number (point->deaths, 0);
  *values++ = plumb_rounded_number (point->coins, 2);
  *values++ = count_or_nothing (point->slack);
  *values++ = count_or_nothing (point->best_coins);
  *values++ = plumb_number (point->span, 0);
  if (observed == NULL)
    return PLUMB_CURVE_N_COLUMNS - N_OBSERVED_COLUMNS;

  point = &observed->points[index];
  *values++ = point->arrivals > 0 ? plumb_rounded_number (point->difficulty, DECIMALS)
                                  : (PlumbNumber){ "" };
  *values++ = plumb_number (point->arrivals, 0);
  *values = plumb_number (point->deaths, 0);
  return PLUMB_CURVE_N_COLUMNS;
}

void
plumb_curve_append_csv (GString *csv, const PlumbCurve *curve, const PlumbCurve *observed)
{
  size_t count = PLUMB_CURVE_N_COLUMNS - (observed != NULL ? 0 : N_OBSERVED_COLUMNS);
  PlumbNumber values[PLUMB_CURVE_N_COLUMNS];

  for (size_t column = 0; column < count; column++)
    g_string_append_printf (csv, "%s%c", plumb_curve_columns[column],
                            column + 1 < count ? ',' : '\n');
  for (size_t i = 0; i < curve->n_points; i++)
    {
      count = plumb_curve_read_point (curve, observed, i, values);
      for (size_t column = 0; column < count; column++)
        g_string_append_printf (csv, "%s%c", values[column].text, column + 1 < count ? ',' : '\n');
    }
}
