#include "plumb-spelling.h"

#include "plumb-table.h"

#include <limits.h>

#define LONGEST 48
#define LETTERS_PER_SLIP 4

typedef struct
{
  char letters[LONGEST];
  int length;
} Word;

static Word
fold (const char *name)
{
  Word word = { .length = 0 };

  for (; *name != '\0' && word.length < LONGEST; name++)
    if (*name != '_' && *name != '-' && *name != ' ')
      word.letters[word.length++] = plumb_fold_case (*name);
  return word;
}

/* A slip is a letter added, dropped or changed, or two neighbours swapped. */
static int
count_slips (const Word *a, const Word *b)
{
  int slips[LONGEST + 1][LONGEST + 1];

  for (int i = 0; i <= a->length; i++)
    for (int j = 0; j <= b->length; j++)
      {
        if (i == 0 || j == 0)
          {
            slips[i][j] = i + j;
            continue;
          }

        int least = (int) plumb_min (slips[i - 1][j], slips[i][j - 1]) + 1;

        least = (int) plumb_min (least,
                                 slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
        if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2]
            && a->letters[i - 2] == b->letters[j - 1])
          least = (int) plumb_min (least, slips[i - 2][j - 2] + 1);
        slips[i][j] = least;
      }
  return slips[a->length][b->length];
}

const char *
plumb_nearest_name (const char *name, const char *const *names, size_t n_names)
{
  Word word = fold (name);
  const char *nearest = NULL;
  int fewest = INT_MAX;

  for (size_t i = 0; i < n_names; i++)
    {
      Word other = fold (names[i]);
      int allowed
          = (int) plumb_min (plumb_max (word.length, other.length) / LETTERS_PER_SLIP, fewest - 1);
      int slips = plumb_abs (word.length - other.length) <= allowed ? count_slips (&word, &other)
                                                                    : INT_MAX;

      if (slips <= allowed)
        {
          nearest = names[i];
          fewest = slips;
        }
    }

  /* “speed” is no misspelt “seed” where there is a “move_speed”. */
  for (size_t i = 0; nearest != NULL && fewest > 0 && strstr (nearest, name) == NULL && i < n_names;
       i++)
    if (strstr (names[i], name) != NULL)
      return NULL;
  return nearest;
}
