/* A mapping says how a studio's plain JSON or CSV stands for a level. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

#define PLUMB_MAPPING_FORMAT "plumbline-mapping"
#define PLUMB_MAPPING_VERSION 1
#define PLUMB_MAPPING_MAX_FIELDS 64
#define PLUMB_MAPPING_MAX_KINDS 1000

/* Among the fields, the one that names the kind. The box's go by plumb_box_table's names. */
#define PLUMB_KIND_FIELD "kind"
/* Among the kinds, every name that is not listed. */
#define PLUMB_OTHER_KINDS "*"

enum
{
  PLUMB_MAPPING_FILE,
  PLUMB_MAPPING_ANCHOR,
  PLUMB_MAPPING_Y_AXIS,
  PLUMB_MAPPING_SCALE,
  PLUMB_MAPPING_OFFSET_X,
  PLUMB_MAPPING_OFFSET_Y,
  PLUMB_MAPPING_USUAL_WIDTH,
  PLUMB_MAPPING_USUAL_HEIGHT,
  PLUMB_MAPPING_SPEED_SCALE,
  PLUMB_MAPPING_OTHERS,
  PLUMB_MAPPING_N_VALUES
};

extern const PlumbTable plumb_mapping_table;

typedef enum
{
  PLUMB_FILE_JSON,
  PLUMB_FILE_CSV,
} PlumbFileType;

typedef enum
{
  PLUMB_ANCHOR_TOP_LEFT,
  PLUMB_ANCHOR_TOP_CENTRE,
  PLUMB_ANCHOR_CENTRE,
  PLUMB_ANCHOR_BOTTOM_LEFT,
  PLUMB_ANCHOR_BOTTOM_CENTRE,
} PlumbBoxAnchor;

enum
{
  PLUMB_Y_DOWN,
  PLUMB_Y_UP,
};

enum
{
  PLUMB_OTHERS_LEFT,
  PLUMB_OTHERS_BY_NAME,
};

typedef struct
{
  char *key;
  char *value;
} PlumbPair;

typedef PLUMB_VECTOR (PlumbPair) PlumbPairs;

/* In any letter case; −1 if it is not there. */
int plumb_pairs_find (const PlumbPairs *pairs, const char *key);
void plumb_pairs_set (PlumbPairs *pairs, const char *key, const char *value);
void plumb_pairs_remove (PlumbPairs *pairs, const char *key);
void plumb_pairs_clear (PlumbPairs *pairs);

typedef struct PlumbMapping
{
  const PlumbGame *game;
  int64_t values[PLUMB_MAPPING_N_VALUES];
  /* In JSON, the path of the list of objects; empty if the file is that list. */
  char *list;
  /* From our name for a value, to the path or column that holds it. */
  PlumbPairs fields;
  /* From the studio's name for a kind to ours, to PLUMB_MARKER_NAME, or to NULL to leave it out. */
  PlumbPairs kinds;
} PlumbMapping;

/* With a NULL game, it is for the first. */
PlumbMapping *plumb_mapping_new (const PlumbGame *game, PlumbFileType file);
PlumbMapping *plumb_mapping_copy (const PlumbMapping *mapping);
void plumb_mapping_free (PlumbMapping *mapping);

static inline gboolean
plumb_mapping_is_csv (const PlumbMapping *mapping)
{
  return mapping->values[PLUMB_MAPPING_FILE] == PLUMB_FILE_CSV;
}

/* As far as a text's first character says. */
PlumbFileType plumb_text_get_file_type (const char *text);

/* Whether there is a mapping, and it is for that type of text. */
static inline gboolean
plumb_mapping_suits (const PlumbMapping *mapping, const char *text)
{
  return mapping != NULL && mapping->values[PLUMB_MAPPING_FILE] == plumb_text_get_file_type (text);
}

void plumb_mapping_set_list (PlumbMapping *mapping, const char *list);

/* Whether it can be used. An error gives the cause, not the place. */
gboolean plumb_mapping_check (const PlumbMapping *mapping, GError **error);

PlumbMapping *plumb_mapping_json_read (const PlumbJsonValue *value, GError **error);
void plumb_mapping_json_write (PlumbJsonWriter *writer, const PlumbMapping *mapping);

/* Adds its JSON Schema to the definitions of a document. */
void plumb_mapping_define_schema (PlumbJsonWriter *definitions, const char *key);

/* The text ends with a NUL, and `name` is for messages. */
PlumbMapping *
plumb_mapping_parse (const char *name, const char *text, gsize length, GError **error);
PlumbMapping *plumb_mapping_load (const char *path, GError **error);
gboolean plumb_mapping_save (const PlumbMapping *mapping, const char *path, GError **error);

/* As JSON on one line, which is the same for mappings that say the same in the same order. */
char *plumb_mapping_to_line (const PlumbMapping *mapping);

/* The one that a level came through. NULL with no error if there is none. */
PlumbMapping *plumb_mapping_of_recipe (const PlumbRecipe *recipe, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbMapping, plumb_mapping_free)
