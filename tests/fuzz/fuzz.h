/* Fuzz targets: each gives one reader some bytes, and aborts if what comes of them is unsound.
 * inputs/NAME holds a target's seeds, and every input that once found a fault. */
#pragma once

#include "plumb-formats.h"

typedef struct
{
  const char *name;
  /* The text ends with a NUL. It says whether the reader took it. */
  gboolean (*read) (const char *text, gsize length);
} FuzzTarget;

/* Ends with an empty entry. */
extern const FuzzTarget fuzz_targets[];

/* Reads the text as a file of that name. What it holds must save, read back the same, and play. */
gboolean
fuzz_read_file (const char *name, const char *text, gsize length, const PlumbReadOptions *options);

/* A refusal says why, in UTF-8, and nothing else leaves an error. Returns `taken`. */
gboolean fuzz_check_outcome (gboolean taken, const GError *error);

gboolean fuzz_library (const char *text, gsize length);
gboolean fuzz_tmj (const char *text, gsize length);
gboolean fuzz_tmx (const char *text, gsize length);
gboolean fuzz_profile (const char *text, gsize length);
gboolean fuzz_calibration (const char *text, gsize length);
gboolean fuzz_trace (const char *text, gsize length);
gboolean fuzz_target_curve (const char *text, gsize length);
gboolean fuzz_typed (const char *text, gsize length);
gboolean fuzz_mapped (const char *text, gsize length);
gboolean fuzz_mapping (const char *text, gsize length);
