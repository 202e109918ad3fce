#include "plumb-json-scanner.h"

#include "plumb-numbers.h"
#include "plumb-utf8.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

#define _(text) plumb_translate (text)

#define LONG_VALUE_BYTES 4096
#define FEW_KEYS 16

typedef struct
{
  const char *at;
  PlumbJsonSpans *ends;
  /* The keys of every object that is open. */
  PLUMB_VECTOR (const char *) keys;
  int depth;
  /* Every byte of every string, ORed, to tell whether any is beyond ASCII. */
  unsigned char string_bits;
  const char *cause;
} Scan;

static bool
fail (Scan *scan, const char *cause)
{
  /* A file may also be cut in the middle of a word or an escape. */
  const char *end = scan->at;

  while (*end == '\\' || plumb_is_alnum (*end))
    end++;
  if (*end == '\0')
    scan->at = end;
  scan->cause = *end == '\0' ? _ ("the file ends too early; it may have been cut short") : cause;
  return false;
}

static const char *
skip_plain (Scan *scan, const char *at)
{
  unsigned char bits = 0;

  while ((unsigned char) *at >= ' ' && *at != '"' && *at != '\\')
    bits |= (unsigned char) *at++;
  scan->string_bits |= bits;
  return at;
}

static bool
scan_string (Scan *scan)
{
  for (scan->at = skip_plain (scan, scan->at + 1); *scan->at != '"';
       scan->at = skip_plain (scan, scan->at))
    {
      int length = *scan->at == '\\' ? plumb_json_escape_length (scan->at) : 0;

      if ((unsigned char) *scan->at < ' ')
        return fail (
            scan,
            _ ("a string holds a line break or control character; is its closing quote missing?"));
      if (plumb_json_utf16_unit (scan->at) == 0)
        return fail (scan, _ ("a string may not hold the NUL character"));
      if (length == 0)
        return fail (scan, _ ("this backslash starts no valid escape; write a backslash as \\\\"));
      scan->at += length;
    }
  scan->at++;
  return true;
}

static const char *
skip_digits (const char *at, bool *any)
{
  *any = *any && plumb_is_digit (*at);
  while (plumb_is_digit (*at))
    at++;
  return at;
}

static bool
scan_number (Scan *scan)
{
  const char *digits = scan->at + (*scan->at == '-');
  bool valid = digits[0] != '0' || !plumb_is_digit (digits[1]);
  const char *whole_end = skip_digits (digits, &valid);
  const char *end = *whole_end == '.' ? skip_digits (whole_end + 1, &valid) : whole_end;
  bool has_exponent = *end == 'e' || *end == 'E';

  if (has_exponent)
    end = skip_digits (end + 1 + (end[1] == '+' || end[1] == '-'), &valid);
  if (*end == '\0')
    scan->at = end;
  if (!valid || *end == '\0' || plumb_is_alnum (*end) || *end == '.')
    return fail (scan, _ ("this is not a JSON number; write it in decimal, with no leading zero"));

  if (end == whole_end && end - digits > 18)
    {
      errno = 0;
      (void) strtoll (scan->at, NULL, 10);
      if (errno != 0)
        return fail (scan, _ ("this number is too large; a seed this large goes in quotes"));
    }
  if ((has_exponent || end - digits > DBL_MAX_10_EXP) && !isfinite (plumb_real_parse (scan->at)))
    return fail (scan, _ ("this number is too large"));
  scan->at = end;
  return true;
}

static int
compare_keys (const void *a, const void *b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int order = plumb_json_compare_strings (first, second);

  return order != 0 ? order : plumb_compare (first - second, 0);
}

static const char *
find_repeated_key (const char **keys, size_t count)
{
  if (count > FEW_KEYS)
    qsort (keys, count, sizeof *keys, compare_keys);
  for (size_t i = 1; i < count; i++)
    for (size_t j = count > FEW_KEYS ? i - 1 : 0; j < i; j++)
      if ((keys[i][1] == keys[j][1] || keys[i][1] == '\\' || keys[j][1] == '\\')
          && plumb_json_compare_strings (keys[i], keys[j]) == 0)
        return keys[i];
  return NULL;
}

static bool
close_keys (Scan *scan, size_t first)
{
  size_t count = scan->keys.len - first;
  const char *repeated = count > 1 ? find_repeated_key (scan->keys.data + first, count) : NULL;

  scan->keys.len = first;
  if (repeated == NULL)
    return true;
  scan->at = repeated;
  return fail (scan, _ ("this member is given twice"));
}

static bool
scan_key (Scan *scan)
{
  const char *start = scan->at;

  if (*start != '"')
    return fail (
        scan,
        _ ("expected a member’s name in double quotes; JSON has no comments or single quotes"));
  if (!scan_string (scan))
    return false;

  *plumb_push (&scan->keys) = start;
  scan->at = plumb_json_skip_space (scan->at);
  if (*scan->at != ':')
    return fail (scan, _ ("expected a colon after the member’s name"));
  scan->at = plumb_json_skip_space (scan->at + 1);
  return true;
}

/* Passes a pair such as [12, "R"], of which a replay may have millions, if that is what comes. */
static bool
pass_pair (Scan *scan)
{
  const char *at = scan->at + 1;

  if (scan->depth >= PLUMB_JSON_MAX_DEPTH || *at < '1' || *at > '9')
    return false;
  while (plumb_is_digit (*at) && at - scan->at < 10)
    at++;
  if (*at++ != ',')
    return false;
  at += *at == ' ';
  if (*at != '"' || *(at = skip_plain (scan, at + 1)) != '"' || at[1] != ']')
    return false;
  scan->at = at + 2;
  return true;
}

static bool scan_value (Scan *scan);

static bool
scan_container (Scan *scan)
{
  bool is_array = *scan->at == '[';
  const char *start = scan->at;
  char closer = is_array ? ']' : '}';
  size_t first_key = scan->keys.len;

  if (++scan->depth > PLUMB_JSON_MAX_DEPTH)
    return fail (scan, _ ("brackets are nested more than 100 deep"));

  do
    {
      bool after_comma = *scan->at == ',';

      scan->at = plumb_json_skip_space (scan->at + 1);
      if (*scan->at == closer && after_comma)
        return fail (scan, _ ("the comma before this bracket is followed by nothing"));
      if (*scan->at != closer && !(is_array && *scan->at == '[' && pass_pair (scan))
          && !((is_array || scan_key (scan)) && scan_value (scan)))
        return false;
      scan->at = plumb_json_skip_space (scan->at);
    }
  while (*scan->at == ',');

  if (*scan->at != closer)
    return fail (scan, is_array ? _ ("expected a comma or “]”") : _ ("expected a comma or “}”"));
  scan->at++;
  scan->depth--;
  if (scan->ends != NULL && scan->at - start > LONG_VALUE_BYTES)
    *plumb_push (scan->ends) = (PlumbJsonSpan){ start, scan->at };
  return close_keys (scan, first_key);
}

static bool
scan_value (Scan *scan)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*scan->at == '{' || *scan->at == '[')
    return scan_container (scan);
  if (*scan->at == '"')
    return scan_string (scan);
  if (*scan->at == '-' || plumb_is_digit (*scan->at))
    return scan_number (scan);

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (words); i++)
    if (strncmp (scan->at, words[i], strlen (words[i])) == 0)
      {
        scan->at += strlen (words[i]);
        return true;
      }
  return fail (
      scan, _ ("expected a JSON value: a number, a string in double quotes, a list or an object"));
}

static int
compare_spans (const void *a, const void *b)
{
  return plumb_compare (((const PlumbJsonSpan *) a)->start - ((const PlumbJsonSpan *) b)->start, 0);
}

const char *
plumb_json_scan (const char *text,
                 size_t length,
                 bool may_be_list,
                 PlumbJsonSpans *ends,
                 size_t *offset)
{
  Scan scan = { .at = plumb_json_skip_space (text), .ends = ends };
  const char *invalid;

  if (*scan.at == '\0')
    scan.cause = _ ("the file is empty");
  else if (*scan.at != '{' && !(may_be_list && *scan.at == '['))
    scan.cause = _ ("this is not a JSON object; the file must start with “{”");
  else if (scan_value (&scan) && *(scan.at = plumb_json_skip_space (scan.at)) != '\0')
    scan.cause = _ ("there is more text after the end of the JSON object");

  if ((scan.cause != NULL || scan.string_bits >= 0x80 || scan.at != text + length)
      && (invalid = plumb_utf8_skip_valid (text)) != text + length)
    {
      scan.at = invalid;
      scan.cause = _ ("this is not UTF-8 text; save the file as UTF-8");
    }

  if (ends != NULL && ends->len > 1)
    qsort (ends->data, ends->len, sizeof *ends->data, compare_spans);
  free (scan.keys.data);
  *offset = (size_t) (scan.at - text);
  return scan.cause;
}
