/* A studio's files, as its own generator might write them. */
#pragma once

#include "plumb-mapped.h"

/* For what foreign_make_level () writes: y up, centres, 32 px a unit, and x = 0 in the middle. */
extern const char foreign_mapping[];

/* A zigzag that can be finished unless `is_broken`. Its platforms hold `seed` % 7 coins each. */
char *foreign_make_level (guint seed, guint n_floors, gboolean is_broken);

/* Both write into a folder. The levels are level-0000.json and on, and every tenth is broken. */
void foreign_write (const char *folder, const char *name, const char *text);
void foreign_write_levels (const char *folder, guint count, guint n_floors);

/* Takes the members after the version, with ' for ". */
PlumbMapping *foreign_parse_mapping (const char *members);
