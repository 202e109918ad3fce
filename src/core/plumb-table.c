#include "plumb-table.h"

char
plumb_fold_case (char c)
{
  return (char) (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool
plumb_name_equal (const char *a, const char *b)
{
  for (; plumb_fold_case (*a) == plumb_fold_case (*b); a++, b++)
    if (*a == '\0')
      return true;
  return false;
}

int
plumb_table_find (const PlumbTable *table, const char *name)
{
  for (size_t i = 0; i < table->count; i++)
    if (plumb_name_equal (table->params[i].name, name))
      return (int) i;
  return -1;
}

double
plumb_value_real (const PlumbParam *param, int64_t value)
{
  if (param->floating)
    return plumb_bits_to_double (value);
  return (double) value / (double) plumb_fixed_scale (param->decimals);
}

bool
plumb_param_accepts (const PlumbParam *param, int64_t value)
{
  if (param->floating)
    {
      double scaled = plumb_bits_to_double (value) * (double) plumb_fixed_scale (param->decimals);

      return scaled >= (double) param->valid.min && scaled <= (double) param->valid.max;
    }
  if (param->choices == NULL)
    return value >= param->valid.min && value <= param->valid.max;

  for (int64_t i = 0; param->choices[i].name != NULL; i++)
    if (i == value)
      return true;
  return false;
}

void
plumb_table_fill (const PlumbTable *table, int64_t *values)
{
  for (size_t i = 0; i < table->count; i++)
    values[i] = table->params[i].missing;
}

static int
lower_partner (const PlumbTable *table, size_t index)
{
  const char *name = table->params[index].not_below;

  return name != NULL ? plumb_table_find (table, name) : -1;
}

int
plumb_table_check (const PlumbTable *table, const int64_t *values)
{
  for (size_t i = 0; i < table->count; i++)
    if (!plumb_param_accepts (&table->params[i], values[i])
        && !plumb_value_is_endless (&table->params[i], values[i]))
      return (int) i;

  for (size_t i = 0; i < table->count; i++)
    {
      int lower = lower_partner (table, i);

      if (lower >= 0 && values[i] < values[lower] + table->params[i].strictly_above)
        return (int) i;
    }
  return -1;
}

void
plumb_table_set (const PlumbTable *table, int64_t *values, size_t index, int64_t value)
{
  values[index] = value;

  for (size_t upper = 0; upper < table->count; upper++)
    {
      int lower = lower_partner (table, upper);
      int64_t margin = table->params[upper].strictly_above;

      if (lower < 0 || values[upper] >= values[lower] + margin)
        continue;
      if (upper == index)
        values[lower] = value - margin;
      else
        values[upper] = values[lower] + margin;
    }
}
