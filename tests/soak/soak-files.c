#include "soak.h"

#include "plumb-example.h"
#include "plumb-file.h"
#include "plumb-games.h"
#include "support.h"

static char *own_folder;

#define run_cli(...) support_run (own_folder, "\"$PLUMBLINE_CLI\" " __VA_ARGS__)

static void
add_game (const char *game)
{
  run_cli ("new %s -o %s.json", game, game);
  run_cli ("export %s.json --to tmx -o %s.tmx", game, game);
  run_cli ("play %s.json --pilot best --replay replays/%s.json", game, game);
  run_cli ("trace replays/%s.json >%s.csv", game, game);
  run_cli ("export %s.json --to json -o - | head -c 900 >%s-cut.json", game, game);
}

void
soak_files_begin (const char *folder)
{
  g_autofree char *replays = g_build_filename (folder, "replays", NULL);

  own_folder = g_strdup (folder);
  g_assert_true (plumb_folder_make (replays, NULL));
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    add_game ((*game)->name);
  for (int seed = 0; seed < 8; seed++)
    run_cli ("play tower.json --pilot novice --pilot-seed %d --replay replays/%d.json", seed, seed);
}

void
soak_files_end (void)
{
  g_clear_pointer (&own_folder, g_free);
}

/* Goes down at random, in the soak's own folder or the examples. */
static char *
find_something (gboolean want_folder)
{
  char *path = g_random_boolean () ? g_strdup (own_folder) : plumb_example_unpack (".", NULL);

  while (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
      g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_free);

      for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);

          if (!want_folder || g_file_test (child, G_FILE_TEST_IS_DIR))
            g_ptr_array_add (children, g_steal_pointer (&child));
        }
      if (children->len == 0 || (want_folder && g_random_int_range (0, 5) == 0))
        break;
      g_free (path);
      path = g_strdup (children->pdata[g_random_int_range (0, (int) children->len)]);
    }
  return path;
}

typedef struct
{
  GtkWindow *window;
  char *path;
  PlumbChosenFunc chosen;
  gconstpointer data;
} Answer;

static gboolean
answer (gpointer data)
{
  g_autofree Answer *given = data;

  g_print ("choose %s\n", given->path);
  if (gtk_widget_get_visible (GTK_WIDGET (given->window)))
    given->chosen (given->window, given->path, given->data);
  g_object_unref (given->window);
  g_free (given->path);
  return G_SOURCE_REMOVE;
}

/* The linker puts this in the place of plumb_choose_file (). GTK's chooser leaks, and random clicks
 * in it could reach any of the user's files. */
__typeof__ (plumb_choose_file) soak_choose_file __asm__("__wrap_plumb_choose_file");

void
soak_choose_file (GtkWindow *window,
                  const char *title,
                  GtkFileChooserAction action,
                  const char *name,
                  const char *beside,
                  PlumbChosenFunc chosen,
                  gconstpointer data)
{
  g_autofree char *plain_name = g_strconcat ("saved-", name, NULL);
  Answer given = { g_object_ref (window),
                   action == GTK_FILE_CHOOSER_ACTION_SAVE
                       ? g_build_filename (own_folder, g_strdelimit (plain_name, "/", '-'), NULL)
                       : find_something (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER),
                   chosen, data };

  g_idle_add_full (G_PRIORITY_DEFAULT, answer, g_memdup2 (&given, sizeof given), NULL);
}
