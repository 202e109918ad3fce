/* The list of targets. */
#include "fuzz.h"

static const PlumbReadOptions as_level = { .accept = PLUMB_ACCEPT_LEVEL };

static gboolean
fuzz_json_level (const char *text, gsize length)
{
  return fuzz_read_file ("level.json", text, length, &as_level);
}

static gboolean
fuzz_replay (const char *text, gsize length)
{
  return fuzz_read_file ("replay.json", text, length,
                         &(PlumbReadOptions){ .accept = PLUMB_ACCEPT_REPLAY });
}

static gboolean
fuzz_jmap (const char *text, gsize length)
{
  return fuzz_read_file ("room.jmap", text, length, &as_level);
}

const FuzzTarget fuzz_targets[] = {
  { "level", fuzz_json_level },
  { "replay", fuzz_replay },
  /* Only its seeds differ from those of a level. */
  { "cocos", fuzz_json_level },
  { "jmap", fuzz_jmap },
  { "library", fuzz_library },
  { "tmj", fuzz_tmj },
  { "tmx", fuzz_tmx },
  { "mapped", fuzz_mapped },
  { "mapping", fuzz_mapping },
  { "profile", fuzz_profile },
  { "calibration", fuzz_calibration },
  { "trace", fuzz_trace },
  { "target", fuzz_target_curve },
  { "typed", fuzz_typed },
  { NULL, NULL },
};
