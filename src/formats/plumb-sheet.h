/* A studio's JSON or CSV text as a list of records, each with a cell for some fields. Records can
 * be changed, dropped and added; all the rest of the text is written back as it was. */
#pragma once

#include "plumb-csv.h"
#include "plumb-mapping.h"

typedef enum
{
  /* Also null, and an empty cell of CSV. */
  PLUMB_CELL_MISSING,
  PLUMB_CELL_NUMBER,
  PLUMB_CELL_TEXT,
  PLUMB_CELL_FLAG,
  /* A list or an object. */
  PLUMB_CELL_NESTED,
} PlumbCellType;

/* A number's text has a decimal point, whatever the file's mark is. */
typedef struct
{
  PlumbCellType type;
  const char *text;
} PlumbCell;

typedef struct
{
  /* A path or a column's title. */
  const char *name;
  /* These two matter only in CSV. At least one field is required. */
  gboolean is_number;
  gboolean is_required;
} PlumbSheetField;

typedef struct
{
  const char *name;
  const char *text;
  PlumbFileType file;
  /* The path of the list, in JSON. */
  const char *list;
  PlumbSheetField fields[PLUMB_MAPPING_MAX_FIELDS];
  size_t n_fields;
} PlumbSheetSource;

typedef struct
{
  PlumbSheetSource source;
  PLUMB_VECTOR (PlumbTextSpan) records;
  PLUMB_VECTOR (PlumbCell) cells;
  GStringChunk *strings;
  /* In JSON: the document, and where the list opens. */
  PlumbJson *json;
  gsize list_start;
  /* In CSV: each field's column in the layout, and the titles of those that have been added. */
  PlumbCsvLayout layout;
  size_t columns[PLUMB_MAPPING_MAX_FIELDS];
  GString *added_titles;
} PlumbSheet;

/* The text is UTF-8, and may start with a byte order mark. It and the names outlive the sheet. */
PlumbSheet *plumb_sheet_read (const PlumbSheetSource *source, GError **error);
void plumb_sheet_free (PlumbSheet *sheet);

static inline PlumbCell
plumb_sheet_get (const PlumbSheet *sheet, size_t record, size_t field)
{
  return sheet->cells.data[record * sheet->source.n_fields + field];
}

/* Whether an element of the list can have fields at all. */
gboolean plumb_sheet_is_record (const PlumbSheet *sheet, size_t record);

/* Puts a cell's place before an error that gives only the cause. Always returns FALSE. */
gboolean plumb_sheet_blame (const PlumbSheet *sheet, size_t record, size_t field, GError **error);

/* The text of a record, or past the last, of an empty one. */
GString *plumb_sheet_dup_record (const PlumbSheet *sheet, size_t record);

/* False for a column that the header lacks. */
gboolean plumb_sheet_has_room (const PlumbSheet *sheet, size_t field);

/* Changes a record's text. False if a nested value is in the way. */
gboolean plumb_sheet_put (PlumbSheet *sheet, GString *record, size_t field, PlumbCell cell);

/* `records` has a string for each record, or NULL to drop it, and then any new ones. */
void plumb_sheet_write (const PlumbSheet *sheet, const GPtrArray *records, GString *out);

/* The text of a file with no record, and in CSV, with the required columns. */
char *plumb_sheet_make_blank (const PlumbSheetSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbSheet, plumb_sheet_free)
