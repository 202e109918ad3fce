/* What a studio's file seems to hold, and a first mapping for it. Each text is UTF-8. */
#pragma once

#include "plumb-sheet.h"

/* The paths of a JSON text's lists that could hold objects, longest first. NULL for CSV, and for
 * what is not JSON. */
GStrv plumb_survey_lists (const char *text);

/* The paths or column titles that the records have. */
GStrv plumb_survey_fields (const char *text, const char *list);

/* The different values of a field, in order, as far as a limit. */
GStrv plumb_survey_values (const char *text, const char *list, const char *field);

/* `level` gives the game, its kinds and its playing field. With a NULL list, that is guessed too.
 * NULL if nothing in the text looks like objects. */
PlumbMapping *plumb_mapping_guess (const char *text, const char *list, const PlumbRecipe *level);

/* Guesses the kinds again, for another field. */
void plumb_mapping_guess_kinds (PlumbMapping *mapping, const char *text, const PlumbRecipe *level);
