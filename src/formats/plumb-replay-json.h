/* The plumbline-replay format. docs/formats.md describes it. */
#pragma once

#include "plumb-level-json.h"

PlumbReplay *plumb_replay_json_read (const PlumbJsonValue *value, GError **error);
