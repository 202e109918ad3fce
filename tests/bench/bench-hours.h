/* Replays of an hour and of ten, in each game. */
#pragma once

#include "pinned.h"

#define HOUR INT64_C (216000)

typedef struct
{
  const char *game;
  /* What makes its pinned level take over ten hours, or NULL to pace about in it. */
  const char *overrides;
} Subject;

extern const Subject subjects[5];

/* Writes one.json and ten.json to the current folder, and one-busy.json and ten-busy.json, whose
 * keys change on every frame. */
void write_long_replays (const Subject *subject);
