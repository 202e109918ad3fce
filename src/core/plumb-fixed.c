#include "plumb-fixed.h"

#include <string.h>

#define DIGITS "0123456789"
#define EXPONENT_LIMIT 100000

int64_t
plumb_fixed_scale (int decimals)
{
  int64_t scale = 1;

  while (decimals-- > 0)
    scale *= 10;
  return scale;
}

static bool
skip_sign (const char **text)
{
  bool negative = **text == '-';

  if (negative || **text == '+')
    ++*text;
  return negative;
}

static bool
parse_exponent (const char *text, int64_t *exponent)
{
  *exponent = 0;
  if (*text == '\0')
    return true;
  if (*text != 'e' && *text != 'E')
    return false;
  text++;

  bool negative = skip_sign (&text);
  size_t length = strspn (text, DIGITS);

  for (size_t i = 0; i < length; i++)
    *exponent = plumb_min (*exponent * 10 + (text[i] - '0'), EXPONENT_LIMIT);
  if (negative)
    *exponent = -*exponent;
  return length > 0 && text[length] == '\0';
}

bool
plumb_fixed_parse (const char *text, int decimals, int64_t *value)
{
  bool negative = skip_sign (&text);
  int64_t n_whole = (int64_t) strspn (text, DIGITS);
  const char *fraction = text + n_whole + (text[n_whole] == '.');
  int64_t n_digits = n_whole + (int64_t) strspn (fraction, DIGITS);
  int64_t exponent;
  int64_t magnitude = 0;

  if (n_digits == 0 || !parse_exponent (fraction + (n_digits - n_whole), &exponent))
    return false;

  int64_t n_kept = n_whole + exponent + decimals;

  for (int64_t i = 0; i <= n_kept; i++)
    {
      int digit = i >= n_digits ? 0 : (i < n_whole ? text[i] : fraction[i - n_whole]) - '0';

      if (i == n_kept)
        magnitude += digit >= 5;
      else if (magnitude >= INT64_MAX / 10)
        {
          magnitude = INT64_MAX;
          break;
        }
      else
        magnitude = magnitude * 10 + digit;
    }

  *value = negative ? -magnitude : magnitude;
  return true;
}

size_t
plumb_fixed_format (char text[PLUMB_FIXED_TEXT_SIZE], int64_t value, int decimals)
{
  char reversed[PLUMB_FIXED_TEXT_SIZE];
  uint64_t magnitude = value < 0 ? 0 - (uint64_t) value : (uint64_t) value;
  size_t length = 0;

  for (; decimals > 0; decimals--, magnitude /= 10)
    if (length > 0 || magnitude % 10 != 0)
      reversed[length++] = DIGITS[magnitude % 10];
  if (length > 0)
    reversed[length++] = '.';
  do
    reversed[length++] = DIGITS[magnitude % 10];
  while ((magnitude /= 10) > 0);
  if (value < 0)
    reversed[length++] = '-';

  for (size_t i = 0; i < length; i++)
    text[i] = reversed[length - 1 - i];
  text[length] = '\0';
  return length;
}
