/* Saving never damages or disguises the file that was there. */
#include "plumb-file.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct
{
  char *folder;
  char *path;
  GString *contents;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = support_make_folder ();
  fixture->path = g_build_filename (fixture->folder, "level.json", NULL);
  fixture->contents = g_string_new ("the new contents");
  g_assert_true (g_file_set_contents (fixture->path, "old", -1, NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  support_remove_folder (fixture->folder);
  g_free (fixture->folder);
  g_free (fixture->path);
  g_string_free (fixture->contents, TRUE);
}

static void
test_permissions (Fixture *fixture, gconstpointer data)
{
  static const int modes[] = { 0600, 0666 };

  for (size_t i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      GStatBuf status = { 0 };

      g_assert_no_errno (g_chmod (fixture->path, modes[i]));
      g_assert_true (plumb_file_write (fixture->path, fixture->contents, NULL));
      g_assert_no_errno (g_stat (fixture->path, &status));
      g_assert_cmpint (status.st_mode & 0777, ==, modes[i]);
    }
}

static void
test_link (Fixture *fixture, gconstpointer target_exists)
{
  g_autofree char *link = g_build_filename (fixture->folder, "link.json", NULL);

  if (target_exists == NULL)
    g_assert_no_errno (g_remove (fixture->path));
  g_assert_no_errno (symlink ("level.json", link));
  g_assert_true (plumb_file_write (link, fixture->contents, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  support_assert_file (fixture->path, fixture->contents->str);
}

/* A limit on this process's file size stands in for a full disk. */
static void
test_failure (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual = { 0 };

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, usual.rlim_max }));

  gboolean written = plumb_file_write (fixture->path, fixture->contents, &error);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (written);
  g_assert_true (g_str_has_prefix (error->message, fixture->path));
  support_assert_file (fixture->path, "old");

  g_autoptr (GDir) dir = g_dir_open (fixture->folder, 0, NULL);

  g_assert_cmpstr (g_dir_read_name (dir), ==, "level.json");
  g_assert_null (g_dir_read_name (dir));
}

static void
test_cancelled_export (Fixture *fixture, gconstpointer data)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "");
  g_autoptr (GError) error = NULL;

  g_assert_false (plumb_export (
      plumb_exporters,
      &(PlumbExport){ .level = level, .path = fixture->path, .job = &support_cancelled_job },
      &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  support_assert_file (fixture->path, "old");
}

static void
test_too_large (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (fixture->path, ((off_t) PLUMB_MAX_FILE_GIB << 30) + 1));
  g_assert_null (plumb_file_read (fixture->path, &error));
  g_assert_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/file/write/keeps-permissions", Fixture, NULL, set_up, test_permissions, tear_down);
  g_test_add ("/file/write/keeps-a-link", Fixture, "", set_up, test_link, tear_down);
  g_test_add ("/file/write/keeps-a-link-to-a-new-file", Fixture, NULL, set_up, test_link,
              tear_down);
  g_test_add ("/file/write/failure-leaves-the-old-file", Fixture, NULL, set_up, test_failure,
              tear_down);
  g_test_add ("/file/export/cancelling-leaves-the-old-file", Fixture, NULL, set_up,
              test_cancelled_export, tear_down);
  g_test_add ("/file/read/refuses-a-huge-file", Fixture, NULL, set_up, test_too_large, tear_down);
  return g_test_run ();
}
