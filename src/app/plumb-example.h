/* The levels and replays that come with the program. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *file;
  /* Untranslated. */
  const char *label;
  const char *help;
} PlumbExample;

/* Ends with an empty entry. */
extern const PlumbExample plumb_examples[];

/* Writes them all into the user's data folder, where they can be changed; files that are there
 * already are left alone. Returns the path of one. */
char *plumb_example_unpack (const char *file, GError **error);
