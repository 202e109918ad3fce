/* The plumbline-replay format. docs/formats.md describes it. */
#pragma once

#include "plumb-level-json.h"

#define PLUMB_REPLAY_FORMAT "plumbline-replay"
#define PLUMB_REPLAY_VERSION 1

PlumbReplay *plumb_replay_json_read (const PlumbJsonValue *value, GError **error);

/* Fills an open object. */
void plumb_replay_json_write (PlumbJsonWriter *writer, const PlumbReplay *replay);
