#include "plumb-csv.h"
#include "plumb-file.h"
#include "plumb-values.h"

typedef struct
{
  const char *name;
  const char *text;
  /* The rows as they were read, or the error. */
  const char *expected;
} Case;

#define CLEAN "1=0.5 20=-1.25 "

static const Case cases[] = {
  { "reads/clean", "at,top_speed\n1,0.5\n20,-1.25\n", CLEAN },
  { "reads/bom-and-crlf",
    "\xEF\xBB\xBF"
    "at,top_speed\r\n1,0.5\r\n20,-1.25",
    CLEAN },
  { "reads/lone-cr", "at,top_speed\r1,0.5\r20,-1.25\r", CLEAN },
  { "reads/semicolons-and-commas", "at;top_speed\n1;0,5\n20;-1,25\n", CLEAN },
  { "reads/tabs-and-empty-cells", "at\t\ttop_speed\n1\t\t0.5\n20\t\t-1.25\n", CLEAN },
  { "reads/quoted-commas", "\"at\",\"top_speed\"\n1,\"0,500\"\n20,\"-1,250\"\n", CLEAN },
  { "reads/any-case-and-order", " Top Speed , AT\n 0.5 , 1\n-1.25,20\n", CLEAN },
  { "reads/titles-and-gaps",
    "Caf\xE9 \"run, 3\n\nat,top_speed\n\n1,0.5\n,\n# \"later\nat,top_speed\n20,-1.25,,\n", CLEAN },
  { "reads/other-columns", "at,note,top_speed\n1,\"a,\nb\",0.5\n20,,-1.25\n", "(note) " CLEAN },
  { "refuses/no-header", "at,speed\n1,2\n",
    "a.csv: found no header; expected a line of column names that includes: at, top_speed" },
  { "refuses/a-column-twice", "at,top_speed,At\n", "a.csv:1: the column “At” is given twice" },
  { "refuses/a-word", "title\r\nat,top_speed\r\n1,2\r\n2,fast\r\n",
    "a.csv:4: column 2 (top_speed): “fast” is not a number; write one such as 12 or 0.5" },
  { "refuses/bare-decimal-commas", "at,top_speed\n1,0,5\n", "a.csv:2: this row has 3 cells*" },
  { "refuses/a-short-row", "at,top_speed\n1,2\n2", "a.csv:3: this row has only 1 of*" },
  { "refuses/an-open-quote", "at,top_speed\n1,\"2\n2,3\n", "a.csv:2: a quote*never closed" },
  { "refuses/mixed-marks", "at;top_speed\n1;0,5\n1.000;2\n",
    "a.csv:3: column 1 (at): “1.000” is ambiguous*" },
  { "refuses/thousands", "at,top_speed\n\"1,000\",2\n", "a.csv:2: column 1 (at): “1,000” is amb*" },
};

static gboolean
describe_row (PlumbCsv *csv, gpointer data, GError **error)
{
  static const PlumbParam param = { .decimals = 2, .valid = { -1000000, 1000000 } };
  int64_t at;
  int64_t speed;

  if (!plumb_csv_get_param (csv, 0, &param, &at, error)
      || !plumb_csv_get_param (csv, 1, &param, &speed, error))
    return FALSE;
  g_assert_null (plumb_csv_get_text (csv, 2));
  g_string_append_printf (data, "%s=%s ", plumb_number (at, 2).text, plumb_number (speed, 2).text);
  return TRUE;
}

static int
describe_column (const char *name, gpointer data)
{
  g_string_append_printf (data, "(%s) ", name);
  return -1;
}

static void
check (const char *bytes, gssize length, const char *expected)
{
  static const char *const columns[] = { "at", "top_speed", "optional", NULL };
  g_autoptr (GString) text = g_string_new_len (bytes, length);
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  PlumbCsvReader reader = { columns, 2, describe_row, describe_column, rows, NULL };

  if (!plumb_text_decode ("a.csv", text, &error)
      || !plumb_csv_parse ("a.csv", text->str, &reader, &error))
    g_string_assign (rows, error->message);
  if (!g_pattern_match_simple (expected, rows->str))
    g_assert_cmpstr (rows->str, ==, expected);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  check (test->text, -1, test->expected);
}

static void
test_utf16 (void)
{
  gsize length;
  g_autofree char *text = g_convert (cases[0].text, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  check (text, (gssize) length, CLEAN);
  check (text, (gssize) length - 1, "a.csv: *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/csv/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/csv/reads/utf-16", test_utf16);
  return g_test_run ();
}
