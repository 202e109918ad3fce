#include "plumb-json-scan.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>

#define BATCH_BYTES 16384

typedef struct
{
  const char *text;
  const char *at;
  GArray *arrays;
  GArray *cuts;
  /* The keys of every object that is open. */
  PLUMB_VECTOR (const char *) keys;
  int depth;
  int open_arrays;
  const char *cause;
} Scan;

static gboolean
fail (Scan *scan, const char *cause)
{
  /* A file may also be cut in the middle of a word or an escape. */
  const char *end = scan->at + strspn (scan->at, "\\" G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);

  if (*end == '\0')
    scan->at = end;
  scan->cause = *end == '\0' ? _ ("the file ends too early; it may have been cut short") : cause;
  return FALSE;
}

static int
utf16_unit (const char *escape)
{
  int unit = 0;

  if (escape[0] != '\\' || escape[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (escape[i]))
        return -1;
      unit = 16 * unit + g_ascii_xdigit_value (escape[i]);
    }
  return unit;
}

/* 0 if it is no escape that text may hold. */
static int
escape_length (const char *escape)
{
  int unit = utf16_unit (escape);

  if (escape[1] != '\0' && strchr ("\"\\/bfnrt", escape[1]) != NULL)
    return 2;
  if (unit >= 0xD800 && unit < 0xDC00)
    return utf16_unit (escape + 6) >> 10 == 0xDC00 >> 10 ? 12 : 0;
  return unit > 0 && (unit < 0xDC00 || unit > 0xDFFF) ? 6 : 0;
}

static const char *
skip_plain (const char *at)
{
  while ((guchar) *at >= ' ' && *at != '"' && *at != '\\')
    at++;
  return at;
}

static gboolean
scan_string (Scan *scan)
{
  for (scan->at = skip_plain (scan->at + 1); *scan->at != '"'; scan->at = skip_plain (scan->at))
    {
      int length = *scan->at == '\\' ? escape_length (scan->at) : 0;

      if ((guchar) *scan->at < ' ')
        return fail (
            scan,
            _ ("a string holds a line break or control character; is its closing quote missing?"));
      if (utf16_unit (scan->at) == 0)
        return fail (scan, _ ("a string may not hold the NUL character"));
      if (length == 0)
        return fail (scan, _ ("this backslash starts no valid escape; write a backslash as \\\\"));
      scan->at += length;
    }
  scan->at++;
  return TRUE;
}

static const char *
skip_digits (const char *at, gboolean *any)
{
  *any = *any && g_ascii_isdigit (*at);
  while (g_ascii_isdigit (*at))
    at++;
  return at;
}

static gboolean
scan_number (Scan *scan)
{
  const char *digits = scan->at + (*scan->at == '-');
  gboolean valid = digits[0] != '0' || !g_ascii_isdigit (digits[1]);
  const char *whole_end = skip_digits (digits, &valid);
  const char *end = *whole_end == '.' ? skip_digits (whole_end + 1, &valid) : whole_end;
  gboolean has_exponent = *end == 'e' || *end == 'E';

  if (has_exponent)
    end = skip_digits (end + 1 + (end[1] == '+' || end[1] == '-'), &valid);
  if (*end == '\0')
    scan->at = end;
  if (!valid || *end == '\0' || g_ascii_isalnum (*end) || *end == '.')
    return fail (scan, _ ("this is not a JSON number; write it in decimal, with no leading zero"));

  if (end == whole_end && end - digits > 18)
    {
      errno = 0;
      g_ascii_strtoll (scan->at, NULL, 10);
      if (errno != 0)
        return fail (scan, _ ("this number is too large; a seed this large goes in quotes"));
    }
  if ((has_exponent || end - digits > DBL_MAX_10_EXP)
      && !isfinite (g_ascii_strtod (scan->at, NULL)))
    return fail (scan, _ ("this number is too large"));
  scan->at = end;
  return TRUE;
}

/* The next character of a string that has been scanned, or 0 at its end. */
static gunichar
take_character (const char **at)
{
  static const char escapes[] = "\"\"\\\\//b\bf\fn\nr\rt\t";
  const char *from = *at;

  if (*from != '\\')
    {
      *at = g_utf8_next_char (from);
      return *from == '"' ? 0 : g_utf8_get_char (from);
    }

  int length = escape_length (from);

  *at += length;
  if (length == 2)
    return (gunichar) strchr (escapes, from[1])[1];
  if (length == 6)
    return (gunichar) utf16_unit (from);
  return (gunichar) (0x10000 + (utf16_unit (from) - 0xD800) * 0x400 + utf16_unit (from + 6)
                     - 0xDC00);
}

/* Both point at an opening quote. */
static int
compare_strings (const char *a, const char *b)
{
  for (a++, b++;;)
    {
      while (*a == *b && *a > '"' && *a < 0x7F && *a != '\\')
        {
          a++;
          b++;
        }

      gunichar first = take_character (&a);
      gunichar second = take_character (&b);

      if (first != second || first == 0)
        return plumb_compare (first, second);
    }
}

static int
compare_keys (const void *a, const void *b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int order = compare_strings (first, second);

  return order != 0 ? order : plumb_compare (first - second, 0);
}

static gboolean
close_keys (Scan *scan, size_t first)
{
  size_t count = scan->keys.len - first;

  scan->keys.len = first;
  if (count < 2)
    return TRUE;

  const char **keys = scan->keys.data + first;

  qsort (keys, count, sizeof *keys, compare_keys);
  for (size_t i = 1; i < count; i++)
    if (compare_strings (keys[i - 1], keys[i]) == 0)
      {
        scan->at = keys[i];
        return fail (scan, _ ("this member is given twice"));
      }
  return TRUE;
}

static gboolean
scan_key (Scan *scan)
{
  const char *start = scan->at;

  if (*start != '"')
    return fail (
        scan,
        _ ("expected a member’s name in double quotes; JSON has no comments or single quotes"));
  if (!scan_string (scan))
    return FALSE;

  *plumb_push (&scan->keys) = start;
  scan->at = plumb_json_skip_space (scan->at);
  if (*scan->at != ':')
    return fail (scan, _ ("expected a colon after the member’s name"));
  scan->at = plumb_json_skip_space (scan->at + 1);
  return TRUE;
}

static void
cut (Scan *scan, gboolean opens)
{
  gsize offset = (gsize) (scan->at - scan->text);

  if (opens)
    g_array_append_vals (scan->arrays, &(PlumbJsonArray){ scan->cuts->len, 0 }, 1);
  else if (*scan->at == ','
           && offset - g_array_index (scan->cuts, gsize, scan->cuts->len - 1) < BATCH_BYTES)
    return;
  g_array_append_val (scan->cuts, offset);
  g_array_index (scan->arrays, PlumbJsonArray, scan->arrays->len - 1).n_cuts++;
}

/* Empty strings are cut too, so that every string that the outline leaves empty has its cuts. */
static gboolean
scan_string_value (Scan *scan)
{
  const char *start = scan->at;
  const char *end = skip_plain (start + 1);

  if (*end != '"')
    return scan_string (scan);
  if (scan->open_arrays == 0 && (end == start + 1 || end - start > BATCH_BYTES))
    {
      cut (scan, TRUE);
      scan->at = end;
      cut (scan, FALSE);
    }
  scan->at = end + 1;
  return TRUE;
}

/* Passes a pair such as [12, "R"], of which a replay may have millions, if that is what comes. */
static gboolean
pass_pair (Scan *scan)
{
  const char *at = scan->at + 1;

  if (scan->open_arrays == 0 || scan->depth >= PLUMB_JSON_MAX_DEPTH || *at < '1' || *at > '9')
    return FALSE;
  while (g_ascii_isdigit (*at) && at - scan->at < 10)
    at++;
  if (*at++ != ',')
    return FALSE;
  at += *at == ' ';
  if (*at != '"' || *(at = skip_plain (at + 1)) != '"' || at[1] != ']')
    return FALSE;
  scan->at = at + 2;
  return TRUE;
}

static gboolean scan_value (Scan *scan);

static gboolean
scan_container (Scan *scan)
{
  gboolean is_array = *scan->at == '[';
  gboolean is_batched = is_array && scan->open_arrays == 0;
  char closer = is_array ? ']' : '}';
  size_t first_key = scan->keys.len;

  if (++scan->depth > PLUMB_JSON_MAX_DEPTH)
    return fail (scan, _ ("brackets are nested more than 100 deep"));
  scan->open_arrays += is_array;

  do
    {
      gboolean after_comma = *scan->at == ',';

      if (is_batched)
        cut (scan, !after_comma);
      scan->at = plumb_json_skip_space (scan->at + 1);
      if (*scan->at == closer && after_comma)
        return fail (scan, _ ("the comma before this bracket is followed by nothing"));
      if (*scan->at != closer && !(is_array && *scan->at == '[' && pass_pair (scan))
          && !((is_array || scan_key (scan)) && scan_value (scan)))
        return FALSE;
      scan->at = plumb_json_skip_space (scan->at);
    }
  while (*scan->at == ',');

  if (*scan->at != closer)
    return fail (scan, is_array ? _ ("expected a comma or “]”") : _ ("expected a comma or “}”"));
  if (is_batched)
    cut (scan, FALSE);
  scan->at++;
  scan->depth--;
  scan->open_arrays -= is_array;
  return close_keys (scan, first_key);
}

static gboolean
scan_value (Scan *scan)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*scan->at == '{' || *scan->at == '[')
    return scan_container (scan);
  if (*scan->at == '"')
    return scan_string_value (scan);
  if (*scan->at == '-' || g_ascii_isdigit (*scan->at))
    return scan_number (scan);

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    if (strncmp (scan->at, words[i], strlen (words[i])) == 0)
      {
        scan->at += strlen (words[i]);
        return TRUE;
      }
  return fail (
      scan, _ ("expected a JSON value: a number, a string in double quotes, a list or an object"));
}

gboolean
plumb_json_scan (const char *text,
                 gsize length,
                 GArray *arrays,
                 GArray *cuts,
                 gsize *offset,
                 GError **error)
{
  Scan scan = { .text = text, .arrays = arrays, .cuts = cuts, .open_arrays = cuts == NULL };

  if (!g_utf8_validate_len (text, length, &scan.at))
    scan.cause = _ ("this is not UTF-8 text; save the file as UTF-8");
  else if (*(scan.at = plumb_json_skip_space (text)) == '\0')
    scan.cause = _ ("the file is empty");
  else if (*scan.at != '{')
    scan.cause = _ ("this is not a JSON object; the file must start with “{”");
  else if (scan_value (&scan) && *(scan.at = plumb_json_skip_space (scan.at)) != '\0')
    scan.cause = _ ("there is more text after the end of the JSON object");

  free (scan.keys.data);
  *offset = (gsize) (scan.at - text);
  if (scan.cause != NULL)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX, scan.cause);
  return scan.cause == NULL;
}

/* Gives a scanned string's characters, or the text of any other value. */
static void
copy_token (GString *token, const char *start, const char *end)
{
  g_string_truncate (token, 0);
  if (*start != '"')
    g_string_append_len (token, start, end - start);
  else if (skip_plain (start + 1) == end - 1)
    g_string_append_len (token, start + 1, end - start - 2);
  else
    for (start++; start < end - 1;)
      g_string_append_unichar (token, take_character (&start));
}

static gboolean
visit_members (Scan *scan, PlumbJsonMemberFunc func, gpointer data, GError **error)
{
  g_autoptr (GString) key = g_string_sized_new (64);
  g_autoptr (GString) value = g_string_sized_new (64);

  while (*scan->at != '}' && *(scan->at = plumb_json_skip_space (scan->at + 1)) == '"')
    {
      const char *start = scan->at;

      scan_string (scan);
      copy_token (key, start, scan->at);
      start = scan->at = plumb_json_skip_space (plumb_json_skip_space (scan->at) + 1);
      scan_value (scan);
      copy_token (value, start, scan->at);
      if (!func (key->str, *start == 'n' ? NULL : value->str, data, error))
        {
          scan->at = start;
          return FALSE;
        }
      scan->at = plumb_json_skip_space (scan->at);
    }
  return TRUE;
}

gboolean
plumb_json_scan_members (const char *text,
                         PlumbJsonMemberFunc func,
                         gpointer data,
                         gsize *offset,
                         GError **error)
{
  if (!plumb_json_scan (text, strlen (text), NULL, NULL, offset, error))
    return FALSE;

  Scan scan = { .text = text, .at = plumb_json_skip_space (text), .open_arrays = 1 };
  gboolean visited = visit_members (&scan, func, data, error);

  free (scan.keys.data);
  *offset = (gsize) (scan.at - text);
  return visited;
}

gsize
plumb_json_locate (const char *text, gsize offset, const char *key, gsize index)
{
  /* As if inside an array, so that nothing is cut. */
  Scan scan = { .text = text, .at = text + offset, .open_arrays = 1 };
  gboolean found = FALSE;

  for (gsize seen = 0; !found && (seen == 0 || *scan.at == ','); seen++)
    {
      const char *name = scan.at = plumb_json_skip_space (scan.at + 1);

      if (key != NULL && !scan_key (&scan))
        break;
      found = key != NULL ? g_ascii_strncasecmp (name + 1, key, strlen (key)) == 0
                                && name[strlen (key) + 1] == '"'
                          : seen == index;
      if (!found && scan_value (&scan))
        scan.at = plumb_json_skip_space (scan.at);
    }
  free (scan.keys.data);
  return found ? (gsize) (scan.at - text) : offset;
}
