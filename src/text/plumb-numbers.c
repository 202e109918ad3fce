#include "plumb-numbers.h"

#include "plumb-string.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define DIGITS "0123456789"

PlumbNumber
plumb_number (int64_t value, int decimals)
{
  PlumbNumber number;

  plumb_fixed_format (number.text, value, decimals);
  return number;
}

PlumbNumber
plumb_rounded_number (double value, int decimals)
{
  return plumb_number (llround (value * (double) plumb_fixed_scale (decimals)), decimals);
}

PlumbNumber
plumb_percent (double share)
{
  return plumb_rounded_number (100 * share, share < 0.01 ? 3 : share < 0.1 ? 2 : 1);
}

PlumbNumber
plumb_real_number (double value)
{
  PlumbNumber number;

  /* JSON readers take "-0" for the integer, and lose its sign. */
  if (value == 0 && signbit (value))
    return (PlumbNumber){ "-0.0" };
  for (int precision = 15; precision <= 17; precision++)
    {
      (void) snprintf (number.text, sizeof number.text, "%.*g", precision, value);
      if (strtod (number.text, NULL) == value)
        break;
    }

  /* The locale's decimal point may be any string. */
  char *point = number.text + strspn (number.text, "-" DIGITS);
  const char *fraction = point + strcspn (point, DIGITS);

  if (*point != 'e' && *fraction != '\0')
    {
      *point = '.';
      memmove (point + 1, fraction, strlen (fraction) + 1);
    }
  return number;
}

double
plumb_real_parse (const char *text)
{
  const char *whole = text + (*text == '-' || *text == '+');
  size_t n_whole = strspn (whole, DIGITS);
  const char *fraction = whole + n_whole + (whole[n_whole] == '.');
  size_t n_fraction = strspn (fraction, DIGITS);
  bool has_exponent = fraction[n_fraction] == 'e' || fraction[n_fraction] == 'E';
  double value = 0;

  /* So few digits and their scale are both exact, and one division rounds correctly. */
  if (!has_exponent && n_whole + n_fraction <= DBL_DIG)
    {
      for (const char *at = whole; at < fraction + n_fraction; at++)
        value = *at == '.' ? value : 10 * value + (*at - '0');
      value /= (double) plumb_fixed_scale ((int) n_fraction);
    }
  else
    {
      int64_t exponent = has_exponent ? strtoll (fraction + n_fraction + 1, NULL, 10) : 0;

      /* Without a point, it reads the same in every locale. */
      char *plain
          = plumb_printf ("%.*s%.*se%" PRId64, (int) n_whole, whole, (int) n_fraction, fraction,
                          plumb_clamp (exponent, INT32_MIN, INT32_MAX) - (int64_t) n_fraction);

      value = strtod (plain, NULL);
      free (plain);
    }
  return *text == '-' ? -value : value;
}

PlumbNumber
plumb_value_text (const PlumbParam *param, int64_t value)
{
  PlumbNumber name;

  if (param->floating)
    return plumb_real_number (plumb_bits_to_double (value));
  if (plumb_value_is_endless (param, value))
    return (PlumbNumber){ PLUMB_ENDLESS_NAME };
  if (param->choices == NULL)
    return plumb_number (value, param->decimals);

  (void) snprintf (name.text, sizeof name.text, "%s", param->choices[value].name);
  return name;
}

PlumbNumber
plumb_seed_text (const PlumbRecipe *recipe)
{
  PlumbNumber number;

  if (recipe->seed_negative)
    return plumb_number ((int64_t) recipe->seed, 0);
  (void) snprintf (number.text, sizeof number.text, "%" PRIu64, recipe->seed);
  return number;
}
