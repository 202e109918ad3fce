/* Reading CSV by column name, as programs and spreadsheets write it. The header is the first line
 * that names the columns asked for, which also tells the separator: a comma, a semicolon or a tab.
 * Titles above it, empty rows and rows that start with # are skipped. */
#pragma once

#include "plumb-glib.h"

/* The row in hand. A column is an index into the names that were asked for. */
typedef struct PlumbCsv PlumbCsv;

typedef gboolean (*PlumbCsvFunc) (PlumbCsv *csv, gpointer data, GError **error);

#define PLUMB_CSV_MAX_COLUMNS 64
#define PLUMB_CSV_SEPARATORS ",;\t"

/* Offsets into a text; the end is excluded. */
typedef struct
{
  gsize start;
  gsize end;
} PlumbTextSpan;

/* How a text is laid out, for writing it back. The spans leave out the last line break. */
typedef struct
{
  PlumbTextSpan header;
  PlumbTextSpan row;
  /* For each column, its place in a row counted from 1, or 0; and the header's length. */
  size_t places[PLUMB_CSV_MAX_COLUMNS];
  size_t n_places;
  char separator;
  /* 0 if no number has one. */
  char decimal_mark;
} PlumbCsvLayout;

typedef struct
{
  /* Ends with NULL. The first `n_required` must be there, and at least one is required. */
  const char *const *columns;
  size_t n_required;
  /* With NULL, only the header is looked for. */
  PlumbCsvFunc row;
  /* If set, it is told the name of each other column, before any row. It may return the index
   * by which rows will ask for that column, or −1. */
  int (*other_column) (const char *name, gpointer data);
  gpointer data;
  /* If set, it is zeroed, and is kept up to date. */
  PlumbCsvLayout *layout;
} PlumbCsvReader;

/* `name` is for messages. The text is UTF-8, as plumb_text_decode () gives it. */
gboolean
plumb_csv_parse (const char *name, const char *text, const PlumbCsvReader *reader, GError **error);

/* Without spaces around it, or NULL if the file has no such column. */
const char *plumb_csv_get_text (PlumbCsv *csv, size_t column);

/* The same for a column that is there, with a decimal comma turned into a point. NULL, with an
 * error, if the file's commas or points may be grouping thousands. */
const char *plumb_csv_get_number (PlumbCsv *csv, size_t column, GError **error);

/* A number or a choice, checked against its range. */
gboolean plumb_csv_get_param (PlumbCsv *csv,
                              size_t column,
                              const PlumbParam *param,
                              int64_t *value,
                              GError **error);

/* Puts "FILE:LINE: column N (NAME): " before an error that gives only the cause. Always returns
 * FALSE. */
gboolean plumb_csv_blame (PlumbCsv *csv, size_t column, GError **error);

/* The name by which a reader asks for a column: "Ceiling speed" gives Ceiling_speed. */
char *plumb_csv_name_column (const char *title);

/* From the start of a cell in a row's own text, to the separator or the NUL after it. */
const char *plumb_csv_skip_cell (const char *cell, char separator);

/* Writes a user's text as a cell. What a spreadsheet would take for a formula gets an apostrophe
 * before it, which the second function skips. */
void plumb_csv_append_text (GString *out, const char *text);
const char *plumb_csv_unguard_text (const char *text);
