/* Reading levels and their parts, as docs/formats.md describes them. */
#pragma once

#include "plumb-checks.h"
#include "plumb-json-reader.h"
#include "plumb-member-list.h"

/* A baked level's member. It is dropped on reading, since any edit would outdate it. */
#define PLUMB_PROOF_MEMBER "plumbline_proof"

/* Also the most kinds that a property may list. */
#define PLUMB_MAX_CHOICES 1000

/* Checks the `format` and `version` that every Plumbline file starts with. */
bool
plumb_header_read (PlumbJsonObject *object, const char *format, int version, PlumbFailure **error);

/* The members that a profile has too. `given`, which may be NULL, gets a bit for each setting. */
const PlumbGame *plumb_level_json_read_game (PlumbJsonObject *level, PlumbFailure **error);
bool plumb_level_json_read_settings (const PlumbJsonValue *value,
                                     PlumbRecipe *recipe,
                                     uint64_t *given,
                                     PlumbFailure **error);

bool plumb_level_json_read_seed (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error);
PlumbRecipe *plumb_level_json_read (const PlumbJsonValue *value, PlumbFailure **error);

/* Reads the members that every object has, and its kind's. The recipe gives the kinds. */
bool plumb_object_json_read (PlumbJsonObject *members,
                             const PlumbRecipe *recipe,
                             PlumbObject *object,
                             PlumbFailure **error);

/* Keeps the members that were never asked for, and returns a value for an `extra`. */
uint32_t plumb_object_json_keep_unknown (PlumbJsonObject *members, PlumbStringVector *extras);

/* Warns of the values in `extra` that are not of their properties' types. */
void plumb_object_json_check_members (const PlumbJsonValue *value,
                                      const PlumbRecipe *recipe,
                                      const PlumbObject *object,
                                      const char *extra);

/* A level's `edits` and `pins`. The recipe's bands and objects have been read. */
bool plumb_edits_json_read (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error);

/* A level's `origin`. Its mapping is checked only when it is used. */
bool plumb_origin_json_read (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error);

/* Reads an object's member `studio`. If it is missing, the studio is empty. */
PlumbStudio *
plumb_studio_json_read (PlumbJsonObject *parent, const PlumbGame *game, PlumbFailure **error);

/* Checks that one more may be declared, with this name. */
char *plumb_check_new_kind (const PlumbStudio *studio, const PlumbGame *game, const char *name);
char *plumb_check_new_property (const PlumbStudio *studio, const char *name);

/* The default of a property that declares none. A choice has at least one. */
const char *plumb_property_get_blank (const PlumbProperty *property);
