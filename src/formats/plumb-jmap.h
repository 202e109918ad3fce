/* jtool's .jmap, which holds a room of the kid's. docs/jmap.md describes it. */
#pragma once

#include "kid/kid.h"
#include "plumb-formats.h"

/* The member of an imported level that keeps the header's fields which jtool does not know. */
#define PLUMB_JMAP_FIELDS "jtool_fields"

#define PLUMB_JMAP_DIGITS "0123456789abcdefghijklmnopqrstuv"
#define PLUMB_JMAP_BASE 32
#define PLUMB_JMAP_REAL_DIGITS 13
/* Line 1 holds a coordinate as two digits, counted from the least. */
#define PLUMB_JMAP_LEAST (-128)
#define PLUMB_JMAP_GREATEST 895

/* An object as jtool lists it. */
typedef struct
{
  int x;
  int y;
  int type;
} PlumbJmapEntry;

/* The header's fields but `objects`, in jtool's order, with the settings that hold them. */
typedef struct
{
  const char *key;
  /* Its name in the lines after line 5, or NULL. */
  const char *long_key;
  int setting;
  enum
  {
    PLUMB_JMAP_SWITCH,
    PLUMB_JMAP_REAL,
    PLUMB_JMAP_SIGN,
  } type;
} PlumbJmapField;

#define PLUMB_JMAP_N_FIELDS 8
extern const PlumbJmapField plumb_jmap_fields[PLUMB_JMAP_N_FIELDS];

PlumbObject plumb_jmap_entry_to_object (PlumbJmapEntry entry, int64_t id);

/* The order of line 1: row by row as they first appear, and within a row as they were. */
GArray *plumb_jmap_group_rows (const GArray *entries);

gboolean plumb_jmap_recognise (const char *name, const char *text);

/* Adds the map to `loaded->imports`, and after it line 5's if that is another. */
gboolean plumb_jmap_read (const char *name,
                          const char *text,
                          gsize length,
                          const PlumbReadOptions *options,
                          PlumbLoaded *loaded,
                          GError **error);

gboolean plumb_jmap_accepts (const PlumbGame *game);
gboolean plumb_jmap_write (GString *out, const PlumbExport *export, GError **error);
