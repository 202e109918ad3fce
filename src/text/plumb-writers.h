/* Writing levels and replays, as docs/formats.md describes them. Each fills an open object. */
#pragma once

#include "plumb-game.h"
#include "plumb-json-writer.h"
#include "plumb-replay.h"

#define PLUMB_LEVEL_FORMAT "plumbline-level"
#define PLUMB_LEVEL_VERSION 1

#define PLUMB_REPLAY_FORMAT "plumbline-replay"
#define PLUMB_REPLAY_VERSION 1

void plumb_level_json_write (PlumbJsonWriter *writer, const PlumbRecipe *recipe);

/* The same with every object listed and no recipe. It stops early if cancelled. */
void plumb_level_json_write_baked (PlumbJsonWriter *writer, PlumbLevel *level, const PlumbJob *job);

void plumb_object_json_write (PlumbJsonWriter *line,
                              const PlumbGame *game,
                              const PlumbObject *object,
                              const PlumbStringVector *extras);
void plumb_edits_json_write (PlumbJsonWriter *level, const PlumbRecipe *recipe);

void plumb_replay_json_write (PlumbJsonWriter *writer, const PlumbReplay *replay);
void plumb_inputs_json_write (PlumbJsonWriter *writer, const PlumbInputs *inputs);
