/* Reading values from text, with GLib's errors. */
#pragma once

#include "plumb-checks.h"
#include "plumb-glib.h"

/* Reads a number or a choice, and checks its range. An error gives the cause, not the place. */
gboolean
plumb_value_parse (const PlumbParam *param, const char *text, int64_t *value, GError **error);

/* Adds the keys that letters name, in any case. */
gboolean plumb_input_parse (const char *text, PlumbInput *keys, GError **error);

/* Reads "X,Y" in pixels. */
gboolean plumb_place_parse (const char *text, PlumbPlace *place, GError **error);
char *plumb_place_text (PlumbPlace place);

gboolean plumb_seed_parse (PlumbRecipe *recipe, const char *text, GError **error);

/* Builds a list such as "a, b, c". */
void plumb_list_append (GString *list, const char *name);
void plumb_list_append_table (GString *list, const PlumbTable *table);

/* Says that a name is none of those in a list. Always returns FALSE. */
gboolean plumb_refuse_name (const char *name, const GString *list, GError **error);

const PlumbGame *plumb_game_parse (const char *name, GError **error);

/* Reads A..B, for a stretch. */
gboolean plumb_floors_parse (const char *text, PlumbRange *floors, GError **error);
