/* Table values as text, and the words for what is wrong with one. */
#pragma once

#include "plumb-glib.h"

/* A number by value, so that several fit in one printf: plumb_number (v, 2).text */
typedef struct
{
  char text[PLUMB_FIXED_TEXT_SIZE];
} PlumbNumber;

PlumbNumber plumb_number (int64_t value, int decimals);

/* With at most that many decimals. */
PlumbNumber plumb_rounded_number (double value, int decimals);

/* A share in percent, without the sign, to about three digits. */
PlumbNumber plumb_percent (double share);

/* The shortest text that reads back as the same double, in any locale. */
PlumbNumber plumb_real_number (double value);

/* A choice by its name, or a number. */
PlumbNumber plumb_value_text (const PlumbParam *param, int64_t value);

/* Reads a number or a choice, and checks its range. An error gives the cause, not the place. */
gboolean
plumb_value_parse (const PlumbParam *param, const char *text, int64_t *value, GError **error);

/* Adds the keys that letters name, in any case. */
gboolean plumb_input_parse (const char *text, PlumbInput *keys, GError **error);

/* Reads "X,Y" in pixels. */
gboolean plumb_place_parse (const char *text, PlumbPlace *place, GError **error);
char *plumb_place_text (PlumbPlace place);

gboolean plumb_seed_parse (PlumbRecipe *recipe, const char *text, GError **error);
PlumbNumber plumb_seed_text (const PlumbRecipe *recipe);

/* The cause of a fault, without its place. */
char *plumb_fault_describe (const PlumbRecipe *recipe, PlumbFault fault);

/* Builds a list such as "a, b, c". */
void plumb_list_append (GString *list, const char *name);

/* Says that a name is none of those in a list. Always returns FALSE. */
gboolean plumb_refuse_name (const char *name, const GString *list, GError **error);

const PlumbGame *plumb_game_parse (const char *name, GError **error);

/* Reads A..B, for a stretch. */
gboolean plumb_floors_parse (const char *text, PlumbRange *floors, GError **error);
