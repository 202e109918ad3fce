/* Short ways to build, play and solve levels. Each fails the test on bad input. */
#pragma once

#include "plumb-formats.h"

#include <json-glib/json-glib.h>

#ifdef __SANITIZE_ADDRESS__
#define SUPPORT_SANITIZED TRUE
#else
#define SUPPORT_SANITIZED FALSE
#endif

/* Overrides are written as for --set, with spaces between them. */
void support_set (PlumbRecipe *recipe, const char *overrides);

/* Platforms are written as "x y width coins ceiling_speed; ...", and numbered from `first_id`. */
void support_place (PlumbRecipe *recipe, int64_t first_id, const char *platforms);

/* A preset; or for "pinned", a recipe under tests/data/recipes, which never changes. */
PlumbRecipe *support_load_preset (const PlumbGame *game, const char *name);

PlumbRecipe *support_preset_recipe (const char *name, const char *overrides);
PlumbLevel *support_preset (const char *name, const char *overrides);
PlumbLevel *support_tower (const char *overrides, const char *platforms);

/* Inputs are written as "12R 3 2LR". */
PlumbInputs support_inputs (const char *text);
PlumbState support_start (PlumbLevel *level, PlumbIndex at);
PlumbState support_play (PlumbLevel *level, const char *inputs);
PlumbReplay *support_record (PlumbLevel *level, const char *inputs);
PlumbSolution *support_solve (PlumbLevel *level, const PlumbModel *model, PlumbGoal goal);
PlumbIndex support_route_end (const PlumbSolution *solution);
void support_assert_same_state (const PlumbState *a, const PlumbState *b);

/* A job that is cancelled from the start. */
extern const PlumbJob support_cancelled_job;

/* Turns ' into ", so that JSON can be written in C without backslashes. */
char *support_quote (const char *text);

/* These are relative to tests/data. */
char *support_data_path (const char *name);
JsonNode *support_data_json (const char *name);

/* A new, empty folder that the test removes with support_remove_folder (). */
char *support_make_folder (void);
void support_remove_folder (const char *folder);

/* Runs a line of sh in a folder, and insists that it succeeds. $PLUMBLINE_CLI is the CLI. */
void support_run (const char *folder, const char *format, ...) G_GNUC_PRINTF (2, 3);
void support_assert_file (const char *path, const char *contents);
