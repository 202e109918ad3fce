/* Plays the replays that dump-replays wrote to standard input, with libc alone, and checks every
 * frame's hash. It fails unless each game has a replay that matches. */
#include "plumb-games.h"
#include "plumb-replay.h"

#include <stdio.h>
#include <stdlib.h>

static int64_t
get (void)
{
  char word[32];

  if (scanf ("%31s", word) != 1)
    abort ();
  return strtoll (word, NULL, 10);
}

static void
get_all (int64_t *values, size_t count)
{
  for (size_t i = 0; i < count; i++)
    values[i] = get ();
}

static PlumbRecipe *
get_recipe (const PlumbGame *game)
{
  PlumbRecipe *recipe = plumb_recipe_new (game);
  PlumbObjectVector objects = { 0 };

  recipe->seed = (uint64_t) get ();
  get_all (recipe->settings, game->settings.count);
  for (int64_t left = get (); left > 0; left--)
    get_all (plumb_recipe_append_band (recipe, get ())->values, game->band_params.count);

  for (int64_t left = get (); left > 0; left--)
    {
      PlumbObject *object = plumb_push (&objects);
      int64_t box[6];

      get_all (box, PLUMB_N_ELEMENTS (box));
      *object = (PlumbObject){ box[0], box[1], box[2], box[3], box[4], .kind = (uint16_t) box[5] };
      for (size_t prop = 0; prop < PLUMB_MAX_PROPS; prop++)
        object->props[prop] = (int32_t) get ();
    }
  plumb_recipe_set_placed (recipe,
                           plumb_object_list_new (game->axis, objects, (PlumbStringVector){ 0 }));
  return recipe;
}

static PlumbReplay *
get_replay (const PlumbGame *game)
{
  PlumbReplay *replay = plumb_alloc (1, sizeof *replay);

  replay->level = plumb_level_new (get_recipe (game));
  for (int64_t left = get (); left > 0; left--)
    {
      PlumbInput keys = (PlumbInput) get ();

      plumb_inputs_append (&replay->inputs, keys, get ());
    }
  for (int64_t left = get (); left > 0; left--)
    replay->hashes.fields[replay->hashes.n_fields++] = (size_t) get ();
  for (int64_t left = get (); left > 0; left--)
    *plumb_push (&replay->hashes.values) = (uint32_t) get ();
  return replay;
}

static bool
check (const PlumbGame *game)
{
  PlumbReplay *replay = get_replay (game);
  PlumbReader *reader = plumb_reader_new (replay->level);
  PlumbProblem problem;
  PlumbState start;
  int64_t bad_frame
      = replay->hashes.n_fields > 0 && plumb_start (reader, PLUMB_NO_INDEX, &start, &problem)
            ? plumb_replay_verify (replay, reader, &start).first_bad_frame
            : 0;

  if (bad_frame >= 0)
    printf ("%s: frame %ld does not match its hash\n", game->name, (long) bad_frame);
  plumb_reader_free (reader);
  plumb_replay_free (replay);
  return bad_frame < 0;
}

int
main (void)
{
  unsigned unchecked = 0;
  bool all_match = true;
  char name[32];

  for (unsigned i = 0; plumb_games[i] != NULL; i++)
    unchecked |= 1U << i;
  while (scanf ("%31s", name) == 1)
    for (unsigned i = 0; plumb_games[i] != NULL; i++)
      if (plumb_name_equal (name, plumb_games[i]->name))
        {
          all_match = check (plumb_games[i]) && all_match;
          unchecked &= ~(1U << i);
        }

  for (unsigned i = 0; plumb_games[i] != NULL; i++)
    if ((unchecked >> i) & 1)
      printf ("%s: it has no pinned replay\n", plumb_games[i]->name);
  return all_match && unchecked == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
