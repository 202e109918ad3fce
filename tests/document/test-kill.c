/* Kills copies of this program while they edit, save and draft. Each is in one endless gesture
 * that counts the seed up, and logs the time of every edit. */
#include "work.h"

#include "plumb-file.h"

#include <signal.h>
#include <stdio.h>

#define N_KILLS 200
#define N_AT_ONCE 20
#define EDIT_MILLISECONDS 10
#define DRAFT_MILLISECONDS 20
#define BOUND (1500 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_LIFE_MILLISECONDS 2500
/* The edit before which a run is played. */
#define RUN_SEED 5
/* A child that nobody kills stops here. */
#define LAST_SEED 6000

typedef struct
{
  char *folder;
  GSubprocess *process;
  gboolean saves;
  guint life;
  gint64 killed;
} Child;

static void
on_saved (GObject *document, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;

  plumb_document_save_finish (PLUMB_DOCUMENT (document), result, &error);
  g_assert_no_error (error);
}

static gboolean
edit (gpointer work)
{
  if (work_seed (work) + 1 == RUN_SEED)
    work_play (work);
  work_edit (work, work_seed (work) + 1);
  printf ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  g_assert_no_errno (fflush (stdout));
  return G_SOURCE_CONTINUE;
}

static int
run_child (const char *folder, gboolean saves)
{
  Work work;

  work_open (&work, folder, DRAFT_MILLISECONDS);
  g_timeout_add (EDIT_MILLISECONDS, edit, &work);
  while (work_seed (&work) < LAST_SEED)
    {
      g_main_context_iteration (NULL, TRUE);
      if (saves && plumb_document_is_modified (work.document)
          && !plumb_document_is_saving (work.document))
        plumb_document_save_async (work.document, work.path, on_saved, NULL);
    }
  return EXIT_FAILURE;
}

static gboolean
kill_child (gpointer data)
{
  Child *child = data;

  child->killed = g_get_monotonic_time ();
  g_subprocess_force_exit (child->process);
  return G_SOURCE_REMOVE;
}

static void
start_child (Child *child, const char *program, GRand *random)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);

  *child = (Child){ .folder = support_make_folder (), .saves = g_rand_boolean (random) };
  child->life = (guint) g_rand_int_range (random, 0, LONGEST_LIFE_MILLISECONDS);

  g_autofree char *path = g_build_filename (child->folder, "level.json", NULL);
  g_autofree char *log = g_build_filename (child->folder, "log", NULL);

  work_write_level (path, 0);
  g_subprocess_launcher_set_stdout_file_path (launcher, log);
  child->process = g_subprocess_launcher_spawn (
      launcher, NULL, program, child->saves ? "--save" : "--edit", child->folder, NULL);
  g_assert_nonnull (child->process);
  g_timeout_add (child->life, kill_child, child);
}

/* Returns the age of the oldest edit that was lost, and counts a child with overdue edits. */
static gint64
check_child (Child *child, guint *n_due)
{
  g_autofree char *path = g_build_filename (child->folder, "level.json", NULL);
  g_autofree char *log_path = g_build_filename (child->folder, "log", NULL);
  g_autofree char *drafts = g_build_filename (child->folder, "drafts", NULL);
  guint n_damaged;

  g_assert_true (g_subprocess_wait (child->process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (child->process), ==, SIGKILL);

  g_autoptr (GString) log = plumb_file_read (log_path, NULL);
  g_auto (GStrv) times = g_strsplit (log->str, "\n", -1);
  g_autoptr (GPtrArray) orphans = plumb_orphans_find (drafts, &n_damaged);
  const PlumbOrphan *orphan = orphans->len > 0 ? orphans->pdata[0] : NULL;
  guint64 kept = work_read_seed (path);
  guint64 due = 0;
  gint64 oldest_lost = 0;

  g_assert_cmpuint (n_damaged, ==, 0);
  if (orphan != NULL && orphan->level.recipe != NULL)
    {
      g_assert_cmpstr (orphan->level.path, ==, path);
      kept = MAX (kept, orphan->level.recipe->seed);
    }
  for (guint64 i = 0; times[i] != NULL && times[i + 1] != NULL; i++)
    {
      gint64 age = child->killed - g_ascii_strtoll (times[i], NULL, 10);

      due += age > BOUND;
      if (i == kept)
        oldest_lost = age;
    }
  g_assert_cmpuint (kept, >=, due);
  if (due >= RUN_SEED)
    g_assert_cmpuint (orphan != NULL ? orphan->recordings->len : 0, ==, 1);
  *n_due += due > 0 && !child->saves;
  return oldest_lost;
}

static void
test_kills (gconstpointer program)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  gint64 oldest_lost = 0;
  guint n_due = 0;

  for (int round = 0; round < N_KILLS / N_AT_ONCE; round++)
    {
      Child children[N_AT_ONCE];

      for (int i = 0; i < N_AT_ONCE; i++)
        start_child (&children[i], program, random);
      for (int i = 0; i < N_AT_ONCE; i++)
        while (children[i].killed == 0)
          g_main_context_iteration (NULL, TRUE);
      for (int i = 0; i < N_AT_ONCE; i++)
        {
          gint64 lost = check_child (&children[i], &n_due);

          oldest_lost = MAX (oldest_lost, lost);
          support_remove_folder (children[i].folder);
          g_free (children[i].folder);
          g_object_unref (children[i].process);
        }
    }
  g_test_message ("%u children needed their drafts; the oldest lost edit was %d ms old", n_due,
                  (int) (oldest_lost / G_TIME_SPAN_MILLISECOND));
  g_assert_cmpuint (n_due, >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && (g_str_equal (argv[1], "--save") || g_str_equal (argv[1], "--edit")))
    return run_child (argv[2], g_str_equal (argv[1], "--save"));

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/kill/damages-no-file-and-loses-no-old-edit", argv[0], test_kills);
  return g_test_run ();
}
