#pragma once

#include "plumb-readers.h"

/* WebAssembly exports only what is marked so. */
#pragma GCC visibility push(default)
#include "plumbline.h"
#pragma GCC visibility pop

/* A public constant is passed on as the core's own. */
#define SAME_VALUE(a, b) _Static_assert((int) (a) == (int) (b), #a " must not change")

struct PlumblineLevel
{
  PlumblineInfo info;
  PlumbReader *reader;
  PlumbStringVector warnings;
  /* In order. */
  PlumbIndexVector taken;

  PlumbListing listing;
  int64_t sought;
  /* The last that was listed, and what it points to. */
  PlumblineObject object;
  PLUMB_VECTOR (PlumblineProperty) properties;
  PlumbNumber texts[PLUMB_MAX_PROPS];
  PlumbMembers members;
};

struct PlumblineRun
{
  PlumblineLevel *level;
  PlumbState start;
  PlumbState state;
  PlumbInputs inputs;
  PlumbHashes hashes;
  PLUMB_VECTOR (PlumblineShape) shapes;
};

PlumblineLevel *library_level_wrap (PlumbLevel *level);

/* Where an object is, or would be, among the taken. */
size_t library_level_seek_taken (const PlumblineLevel *level, PlumbIndex index);
bool library_level_has_taken (const PlumblineLevel *level, PlumbIndex index);

/* In hundredths of a pixel, within what a level may hold. NaN is 0. */
int64_t library_to_geometry (double pixels);
double library_to_pixels (int64_t geometry);

/* NaN for an unknown name. */
double library_get_value (const PlumbTable *table, const int64_t *values, const char *name);

/* Takes the message. Always returns NULL. */
void *library_fail (char **error, char *message);

/* NULL on failure. `warnings` may be NULL. */
PlumbRecipe *library_read_level (const char *json, PlumbStringVector *warnings, char **error);

typedef bool (*LibraryReadFunc) (PlumbJsonObject *object, void *data, PlumbFailure **error);

/* Reads an argument that is a JSON object, or NULL for none. Every member must be asked for. */
bool library_read_object (const char *name,
                          const char *json,
                          LibraryReadFunc read,
                          void *data,
                          char **error);
