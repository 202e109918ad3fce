/* What a studio adds to a game: its own kinds of object, typed properties, and pictures. None of
 * it changes the rules. The values of properties are in each object's `extra`. */
#pragma once

#include "plumb-object.h"

#define PLUMB_MAX_OWN_KINDS 255
#define PLUMB_MAX_PROPERTIES 256
#define PLUMB_MAX_SKINS 512

/* What a kind plays as if play and proofs ignore it. */
#define PLUMB_MARKER (-1)
#define PLUMB_MARKER_SIZE PLUMB_PX (24)

/* What a skin may be for, besides a kind. */
#define PLUMB_SKIN_PLAYER "player"
#define PLUMB_SKIN_BACKGROUND "background"

/* All strings here are malloc ()ed. An `extra` is a file's members that Plumbline does not know. */
typedef struct
{
  char *name;
  /* One of the game's kinds, or PLUMB_MARKER. */
  int plays_as;
  /* The usual size; 0 leaves it to the kind that it plays as. */
  int64_t width;
  int64_t height;
  char *extra;
} PlumbOwnKind;

typedef enum
{
  PLUMB_VALUE_INTEGER,
  PLUMB_VALUE_NUMBER,
  PLUMB_VALUE_FLAG,
  PLUMB_VALUE_TEXT,
  PLUMB_VALUE_CHOICE,
  PLUMB_VALUE_COLOUR,
  /* A list, an object or null, which no property is declared as. */
  PLUMB_VALUE_JSON,
} PlumbValueType;

typedef struct
{
  char *name;
  PlumbValueType type;
  /* The names of the kinds that have it; with none, every kind does. */
  PlumbStringVector kinds;
  PlumbStringVector choices;
  /* The value of an object that gives none, as plain text: 3, 0.5, true, red, #rrggbb. */
  char *missing;
  char *extra;
} PlumbProperty;

enum
{
  PLUMB_EDGE_TOP,
  PLUMB_EDGE_RIGHT,
  PLUMB_EDGE_BOTTOM,
  PLUMB_EDGE_LEFT,
  PLUMB_N_EDGES
};

typedef struct
{
  /* A kind's name, PLUMB_SKIN_PLAYER or PLUMB_SKIN_BACKGROUND. */
  char *subject;
  /* Absolute; files hold it relative to themselves. */
  char *path;
  /* In hundredths of the picture's pixels: the borders that are not stretched. */
  int64_t slices[PLUMB_N_EDGES];
  /* In hundredths of the level's pixels: how far the picture reaches past the box. */
  int64_t overhang[PLUMB_N_EDGES];
  /* The level's pixels for each of the picture's, in thousandths. */
  int64_t scale;
  char *extra;
} PlumbSkin;

#define PLUMB_SKIN_SCALE_ONE 1000

/* Immutable once it is in a recipe. */
typedef struct
{
  atomic_int ref_count;
  PLUMB_VECTOR (PlumbOwnKind) kinds;
  PLUMB_VECTOR (PlumbProperty) properties;
  PLUMB_VECTOR (PlumbSkin) skins;
  char *extra;
} PlumbStudio;

PlumbStudio *plumb_studio_new (void);

/* One to change. */
PlumbStudio *plumb_studio_copy (const PlumbStudio *studio);
PlumbStudio *plumb_studio_ref (PlumbStudio *studio);
void plumb_studio_unref (PlumbStudio *studio);

bool plumb_studio_equal (const PlumbStudio *a, const PlumbStudio *b);
bool plumb_studio_is_empty (const PlumbStudio *studio);

/* In any letter case; −1 if there is none. */
int plumb_studio_find_kind (const PlumbStudio *studio, const char *name);
int plumb_studio_find_property (const PlumbStudio *studio, const char *name);
int plumb_studio_find_skin (const PlumbStudio *studio, const char *subject);

/* Each stores a copy, in place of one of the same name or else at the end. The caller minds the
 * limits above; plumb-readers.h checks names. */
void plumb_studio_put_kind (PlumbStudio *studio, const PlumbOwnKind *kind);
void plumb_studio_put_property (PlumbStudio *studio, const PlumbProperty *property);
void plumb_studio_put_skin (PlumbStudio *studio, const PlumbSkin *skin);

/* Puts all that the other declares, as far as the limits allow. With `replace` false, it leaves
 * alone what is declared already. */
void plumb_studio_merge (PlumbStudio *studio, const PlumbStudio *other, bool replace);

/* Its skin and its place in properties follow. */
void plumb_studio_rename_kind (PlumbStudio *studio, size_t index, const char *name);

/* Its skin goes too, and so do properties that only it had. */
void plumb_studio_remove_kind (PlumbStudio *studio, size_t index);
void plumb_studio_remove_property (PlumbStudio *studio, size_t index);
void plumb_studio_remove_skin (PlumbStudio *studio, size_t index);

/* NULL for an object of one of the game's kinds. */
const PlumbOwnKind *plumb_studio_get_kind (const PlumbStudio *studio, const PlumbObject *object);
bool plumb_studio_is_marker (const PlumbStudio *studio, const PlumbObject *object);
