/* Objects and problems put into words. All return plain text, to free (). */
#pragma once

#include "plumb-game.h"

typedef enum
{
  PLUMB_WORDS_TRANSLATED,
  /* For output that must not depend on the locale. */
  PLUMB_WORDS_ENGLISH,
} PlumbLanguage;

/* Such as "floor 42" or "platform 7". */
char *
plumb_words_name (const PlumbRecipe *recipe, const PlumbObject *object, PlumbLanguage language);
char *plumb_words_object (PlumbReader *reader, PlumbIndex index, PlumbLanguage language);

/* Such as "the drop to floor 42 is 81 px; max fall is 78". */
char *
plumb_words_problem (PlumbReader *reader, const PlumbProblem *problem, PlumbLanguage language);
