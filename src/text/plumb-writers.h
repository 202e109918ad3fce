/* Writing levels and replays, as docs/formats.md describes them. Each fills an open object. */
#pragma once

#include "plumb-game.h"
#include "plumb-json-writer.h"
#include "plumb-kinds.h"
#include "plumb-replay.h"

#define PLUMB_LEVEL_FORMAT "plumbline-level"
#define PLUMB_LEVEL_VERSION 1

#define PLUMB_REPLAY_FORMAT "plumbline-replay"
#define PLUMB_REPLAY_VERSION 1

/* In an edit, it holds the object's other members if one of them has a name that edits use. */
#define PLUMB_EDIT_WRAPPER "own_members"

/* The profile that a level follows. */
#define PLUMB_LINK_MEMBER "plumbline_profile"

#define PLUMB_STUDIO_MEMBER "studio"
#define PLUMB_ORIGIN_MEMBER "origin"

/* What a marker plays as, in files. */
#define PLUMB_MARKER_NAME "marker"

/* The numbers of a skin. */
extern const PlumbParam plumb_skin_slice_param;
extern const PlumbParam plumb_skin_overhang_param;
extern const PlumbParam plumb_skin_scale_param;

/* Their names in files, and labels, by PlumbValueType; PLUMB_VALUE_JSON has none. */
extern const PlumbChoice plumb_value_types[];

static inline bool
plumb_value_type_is_quoted (PlumbValueType type)
{
  return type == PLUMB_VALUE_TEXT || type == PLUMB_VALUE_CHOICE || type == PLUMB_VALUE_COLOUR;
}

/* A property's value, from its plain text. */
void plumb_json_add_member (PlumbJsonWriter *writer,
                            const char *key,
                            PlumbValueType type,
                            const char *text);

/* Adds the member `studio`, unless the studio is empty. */
void
plumb_studio_json_write (PlumbJsonWriter *parent, const PlumbGame *game, const PlumbStudio *studio);

void plumb_level_json_write (PlumbJsonWriter *writer, const PlumbRecipe *recipe);

/* The same with every object listed and no recipe. It stops early if cancelled. */
void plumb_level_json_write_baked (PlumbJsonWriter *writer, PlumbLevel *level, const PlumbJob *job);

void plumb_object_json_write (PlumbJsonWriter *line,
                              const PlumbRecipe *recipe,
                              const PlumbObject *object,
                              const char *extra);
void plumb_edits_json_write (PlumbJsonWriter *level, const PlumbRecipe *recipe);

void plumb_replay_json_write (PlumbJsonWriter *writer, const PlumbReplay *replay);
void plumb_inputs_json_write (PlumbJsonWriter *writer, const PlumbInputs *inputs);
