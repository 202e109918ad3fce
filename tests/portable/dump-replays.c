/* Turns replays into the plain numbers that check-replays reads, since only the core and the games
 * are built for other compilers and machines. Usage: dump-replays REPLAY... */
#include "plumb-formats.h"

#include <inttypes.h>
#include <stdio.h>

static void
put (int64_t value)
{
  printf (" %" PRId64, value);
}

static void
put_all (const int64_t *values, size_t count)
{
  for (size_t i = 0; i < count; i++)
    put (values[i]);
}

static void
put_recipe (const PlumbRecipe *recipe)
{
  put ((int64_t) recipe->seed);
  put_all (recipe->settings, recipe->game->settings.count);
  put ((int64_t) recipe->bands.len);
  for (size_t i = 0; i < recipe->bands.len; i++)
    {
      put (recipe->bands.data[i].from);
      put_all (recipe->bands.data[i].values, recipe->game->band_params.count);
    }

  put ((int64_t) recipe->placed->objects.len);
  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    {
      const PlumbObject *object = &recipe->placed->objects.data[i];

      put_all ((int64_t[]){ object->id, object->x, object->y, object->width, object->height,
                            object->kind },
               6);
      for (size_t prop = 0; prop < PLUMB_MAX_PROPS; prop++)
        put (object->props[prop]);
    }
}

static void
put_replay (const PlumbReplay *replay)
{
  printf ("%s\n", plumb_level_get_game (replay->level)->name);
  put_recipe (plumb_level_get_recipe (replay->level));
  put ((int64_t) replay->inputs.holds.len);
  for (size_t i = 0; i < replay->inputs.holds.len; i++)
    put_all ((int64_t[]){ replay->inputs.holds.data[i].keys, replay->inputs.holds.data[i].frames },
             2);
  put ((int64_t) replay->hashes.n_fields);
  for (size_t i = 0; i < replay->hashes.n_fields; i++)
    put ((int64_t) replay->hashes.fields[i]);
  put ((int64_t) replay->hashes.values.len);
  for (size_t i = 0; i < replay->hashes.values.len; i++)
    put (replay->hashes.values.data[i]);
  printf ("\n");
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PlumbLoaded) loaded = plumb_load (argv[i], PLUMB_ACCEPT_REPLAY, &error);

      g_assert_no_error (error);
      put_replay (loaded->replay);
    }
  return 0;
}
