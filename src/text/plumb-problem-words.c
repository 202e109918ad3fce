#include "plumb-problem-words.h"

#include "plumb-numbers.h"
#include "plumb-string.h"

#include <stdlib.h>

static const char *
in_language (const char *text, PlumbLanguage language)
{
  return language == PLUMB_WORDS_TRANSLATED ? plumb_translate (text) : text;
}

char *
plumb_words_name (const PlumbRecipe *recipe, const PlumbObject *object, PlumbLanguage language)
{
  const PlumbGame *game = recipe->game;
  const PlumbOwnKind *own = plumb_studio_get_kind (recipe->studio, object);

  if (!object->generated)
    return plumb_printf (
        "%s %s", own != NULL ? own->name : in_language (game->kinds[object->kind].label, language),
        plumb_number (object->id, 0).text);
  return plumb_replace (
      plumb_strdup (in_language (game->slot_names[object->id / PLUMB_ID_SLOT], language)), "{0}",
      plumb_number (object->id % PLUMB_ID_SLOT, 0).text);
}

char *
plumb_words_object (PlumbReader *reader, PlumbIndex index, PlumbLanguage language)
{
  return plumb_words_name (plumb_level_get_recipe (reader->level), plumb_reader_at (reader, index),
                           language);
}

static char *
name_object (char *message,
             const char *placeholder,
             PlumbReader *reader,
             PlumbIndex index,
             PlumbLanguage language)
{
  if (index == PLUMB_NO_INDEX)
    return message;

  char *name = plumb_words_object (reader, index, language);

  message = plumb_replace (message, placeholder, name);
  free (name);
  return message;
}

char *
plumb_words_problem (PlumbReader *reader, const PlumbProblem *problem, PlumbLanguage language)
{
  char *message = plumb_strdup (in_language (problem->kind->message, language));
  int decimals = problem->kind->decimals;

  message = plumb_replace (message, "{0}", plumb_number (problem->numbers[0], decimals).text);
  message = plumb_replace (message, "{1}", plumb_number (problem->numbers[1], decimals).text);
  message = name_object (message, "{from}", reader, problem->from, language);
  return name_object (message, "{to}", reader, problem->to, language);
}
