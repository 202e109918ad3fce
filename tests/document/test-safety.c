/* Drafts, failed saves, outside changes and presets, without a window. */
#include "work.h"

#include "plumb-file.h"
#include "plumb-gobject.h"
#include "plumb-own-presets.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

#define wait_for(condition) \
  do                        \
    {                       \
      int turns = 0;        \
      while (!(condition))  \
        take_turn (&turns); \
    }                       \
  while (0)

typedef struct
{
  char *folder;
  Work work;
  int n_reloaded;
  int n_conflicts;
  int n_unreadable;
  int n_failed;
} Fixture;

static void
count (int *counter)
{
  ++*counter;
}

static gboolean
count_once (gpointer counter)
{
  count (counter);
  return G_SOURCE_REMOVE;
}

static void
pump (guint milliseconds)
{
  int over = 0;

  g_timeout_add (milliseconds, count_once, &over);
  while (over == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
take_turn (int *turns)
{
  count (turns);
  g_assert_cmpint (*turns, <, 6000);
  pump (5);
}

/* With `linked`, the document's path is a link. */
static void
set_up (Fixture *f, gconstpointer linked)
{
  f->folder = support_make_folder ();

  g_autofree char *path = g_build_filename (f->folder, "level.json", NULL);

  if (linked != NULL)
    g_assert_no_errno (symlink ("target.json", path));
  work_write_level (path, 1);
  work_open (&f->work, f->folder, 10);
  g_signal_connect_swapped (f->work.watch, "reloaded", G_CALLBACK (count), &f->n_reloaded);
  g_signal_connect_swapped (f->work.watch, "conflict", G_CALLBACK (count), &f->n_conflicts);
  g_signal_connect_swapped (f->work.watch, "unreadable", G_CALLBACK (count), &f->n_unreadable);
  g_signal_connect_swapped (f->work.drafter, "failed", G_CALLBACK (count), &f->n_failed);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  work_clear (&f->work);
  support_remove_folder (f->folder);
  g_free (f->folder);
}

static guint
count_entries (const char *folder)
{
  g_auto (GStrv) names = plumb_folder_list (folder);

  return g_strv_length (names);
}

static gboolean
has_draft (Fixture *f, const char *name)
{
  g_auto (GStrv) folders = plumb_folder_list (f->work.drafts);
  g_autofree char *path = g_build_filename (f->work.drafts, folders[0], name, NULL);

  return folders[0] != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static GError *
save (Work *work, gboolean overwrite)
{
  g_autoptr (GAsyncResult) result = NULL;
  GError *error = NULL;

  if (overwrite)
    plumb_document_overwrite_async (work->document, keep_result, &result);
  else
    plumb_document_save_async (work->document, work->path, keep_result, &result);
  wait_for (result != NULL);
  plumb_document_save_finish (work->document, result, &error);
  return error;
}

static void
test_draft_life (Fixture *f, gconstpointer unused)
{
  g_autofree char *run_path = g_build_filename (f->folder, "run.json", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  PlumbRecording *recording = work_play (&f->work);
  guint n_damaged;

  work_edit (&f->work, 2);
  wait_for (has_draft (f, "level.draft") && has_draft (f, "0000000001.replay.json"));

  g_autoptr (GPtrArray) orphans = plumb_orphans_find (f->work.drafts, &n_damaged);

  g_assert_cmpuint (orphans->len, ==, 0);
  g_assert_true (has_draft (f, "level.draft"));

  g_assert_null (save (&f->work, FALSE));
  wait_for (!has_draft (f, "level.draft"));
  plumb_recording_save_async (recording, run_path, keep_result, &result);
  wait_for (result != NULL);
  g_assert_true (plumb_recording_save_finish (recording, result, NULL));
  wait_for (!has_draft (f, "0000000001.replay.json"));

  work_edit (&f->work, 3);
  wait_for (has_draft (f, "level.draft"));
  plumb_drafter_close (f->work.drafter);
  g_assert_cmpuint (count_entries (f->work.drafts), ==, 0);
}

static void
test_draft_failure (Fixture *f, gconstpointer unused)
{
  g_assert_true (g_file_set_contents (f->work.drafts, "in the way", -1, NULL));
  work_edit (&f->work, 2);
  wait_for (f->n_failed > 0);
  work_edit (&f->work, 3);
  pump (100);
  g_assert_no_errno (g_remove (f->work.drafts));
  wait_for (has_draft (f, "level.draft"));
  g_assert_cmpint (f->n_failed, ==, 1);
}

static void
test_damaged_draft (Fixture *f, gconstpointer unused)
{
  PlumbDraft *draft = plumb_draft_new (f->work.drafts);
  PlumbDraftLevel level
      = { support_preset_recipe ("default", "seed=9"), g_strdup ("/a\nb\xff"), NULL };
  guint n_damaged;

  g_assert_true (plumb_draft_write_level (draft, &level, NULL));
  plumb_draft_free (draft);

  g_auto (GStrv) folders = plumb_folder_list (f->work.drafts);
  g_autofree char *run = g_build_filename (f->work.drafts, folders[0], "1.replay.json", NULL);
  g_autofree char *aside = g_build_filename (f->work.drafts, "damaged", NULL);

  g_assert_true (g_file_set_contents (run, "{\"format", -1, NULL));

  g_autoptr (GPtrArray) orphans = plumb_orphans_find (f->work.drafts, &n_damaged);
  const PlumbOrphan *orphan = orphans->pdata[0];

  g_assert_cmpuint (n_damaged, ==, 1);
  g_assert_cmpuint (count_entries (aside), ==, 1);
  g_assert_cmpuint (orphan->level.recipe->seed, ==, 9);
  g_assert_cmpstr (orphan->level.path, ==, level.path);
  plumb_draft_level_clear (&level);
}

static void
test_full_disk (Fixture *f, gconstpointer unused)
{
  struct rlimit usual = { 0 };

  plumb_drafter_close (f->work.drafter);
  work_edit (&f->work, 2);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 64, usual.rlim_max }));

  g_autoptr (GError) error = save (&f->work, FALSE);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_nonnull (strstr (error->message, "File too large"));
  g_assert_true (plumb_document_is_modified (f->work.document));
  g_assert_cmpuint (work_read_seed (f->work.path), ==, 1);
  g_assert_cmpuint (count_entries (f->folder), ==, 1);
}

static void
test_read_only_folder (Fixture *f, gconstpointer unused)
{
  uid_t user = geteuid ();

  plumb_drafter_close (f->work.drafter);
  work_edit (&f->work, 2);
  g_assert_no_errno (g_chmod (f->work.path, 0644));
  g_assert_no_errno (g_chmod (f->folder, 0555));

  /* Permissions do not bind root. */
  if (user == 0 && seteuid (NOBODY) != 0)
    {
      g_test_skip ("There is no user but root");
      return;
    }

  g_autoptr (GError) error = save (&f->work, FALSE);

  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (f->folder, 0700));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  g_assert_true (plumb_document_is_modified (f->work.document));
  g_assert_cmpuint (work_read_seed (f->work.path), ==, 1);
}

static void
limit_file_size (gpointer unused)
{
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 64, 64 });
}

static gboolean
run_new (Fixture *f, const char *preset, GSpawnChildSetupFunc setup)
{
  const char *argv[] = {
    g_getenv ("PLUMBLINE_CLI"), "new", "tower", "--preset", preset, "-o", f->work.path, NULL
  };
  g_autofree char *complaint = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (GStrv) argv, NULL, G_SPAWN_DEFAULT, setup, NULL, NULL,
                               &complaint, &status, NULL));
  g_assert_true (status == 0 || strstr (complaint, "cannot write it") != NULL);
  return status == 0;
}

static void
test_cli_full_disk (Fixture *f, gconstpointer unused)
{
  work_write_level (f->work.path, 7);
  g_assert_false (run_new (f, "default", limit_file_size));
  g_assert_cmpuint (work_read_seed (f->work.path), ==, 7);
  g_assert_cmpuint (count_entries (f->folder), ==, 1);
}

static void
test_reload (Fixture *f, gconstpointer linked)
{
  guint epoch = plumb_document_get_epoch (f->work.document);

  work_edit (&f->work, 2);
  g_assert_null (save (&f->work, FALSE));
  g_assert_cmpint (g_file_test (f->work.path, G_FILE_TEST_IS_SYMLINK), ==, linked != NULL);
  pump (400);
  g_assert_cmpint (f->n_reloaded + f->n_conflicts, ==, 0);

  g_autofree char *target = plumb_file_follow_links (f->work.path);

  g_assert_true (g_file_set_contents (target, "{", -1, NULL));
  wait_for (f->n_unreadable == 1);
  g_assert_cmpuint (work_seed (&f->work), ==, 2);

  work_write_level (target, 3);
  wait_for (f->n_reloaded == 1);
  g_assert_cmpuint (work_seed (&f->work), ==, 3);
  g_assert_false (plumb_document_is_modified (f->work.document));
  g_assert_cmpuint (plumb_document_get_epoch (f->work.document), ==, epoch);
}

static void
test_conflict (Fixture *f, gconstpointer unused)
{
  work_edit (&f->work, 2);
  work_write_level (f->work.path, 3);
  wait_for (f->n_conflicts == 1);
  g_assert_cmpuint (work_seed (&f->work), ==, 2);
  plumb_watch_reload (f->work.watch);
  wait_for (work_seed (&f->work) == 3);
  plumb_document_undo (f->work.document);
  g_assert_cmpuint (work_seed (&f->work), ==, 2);
}

static void
test_no_blind_overwrite (Fixture *f, gconstpointer unused)
{
  work_edit (&f->work, 2);
  work_write_level (f->work.path, 3);

  g_autoptr (GError) error = save (&f->work, FALSE);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpuint (work_read_seed (f->work.path), ==, 3);
  g_assert_null (save (&f->work, TRUE));
  g_assert_cmpuint (work_read_seed (f->work.path), ==, 2);
}

static void
test_presets (Fixture *f, gconstpointer unused)
{
  static const char *const names[] = { "../50% é/.json", "Mine", NULL };
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "seed=41");

  g_assert_false (plumb_own_preset_save (recipe, "Classic", NULL));
  g_assert_false (plumb_own_preset_save (recipe, "", NULL));
  g_assert_true (plumb_own_preset_save (recipe, names[1], NULL));
  recipe->seed = 42;
  g_assert_true (plumb_own_preset_save (recipe, names[0], NULL));

  g_auto (GStrv) listed = plumb_own_preset_list (recipe->game);

  g_assert_true (g_strv_equal ((const char *const *) listed, names));
  g_assert_true (run_new (f, names[0], NULL));
  g_assert_cmpuint (work_read_seed (f->work.path), ==, 42);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), gconstpointer linked)
{
  g_test_add (path, Fixture, linked, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *data = support_make_folder ();

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  add ("/draft/is-private-and-goes-with-saving-or-closing", test_draft_life, NULL);
  add ("/draft/a-failure-is-reported-once-and-retried", test_draft_failure, NULL);
  add ("/draft/a-damaged-file-is-set-aside", test_damaged_draft, NULL);
  add ("/save/a-full-disk-changes-nothing", test_full_disk, NULL);
  add ("/save/a-full-disk-changes-nothing-from-the-cli", test_cli_full_disk, NULL);
  add ("/save/a-read-only-folder-changes-nothing", test_read_only_folder, NULL);
  add ("/save/does-not-overwrite-an-unseen-change", test_no_blind_overwrite, NULL);
  add ("/watch/an-unmodified-document-reloads", test_reload, NULL);
  add ("/watch/a-link-is-followed", test_reload, "");
  add ("/watch/a-modified-document-waits-to-be-told", test_conflict, NULL);
  add ("/presets/any-name-but-a-built-in-one-works", test_presets, NULL);

  int status = g_test_run ();

  support_remove_folder (data);
  return status;
}
