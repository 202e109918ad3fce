#include "plumb-draft.h"

#include "plumb-file.h"
#include "plumb-formats.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* A line with the escaped path, a line with the etag, and then the level: one file, so that the
 * three are replaced together. */
#define LEVEL_NAME "level.draft"
#define RUN_SUFFIX ".replay.json"
#define DAMAGED_NAME "damaged"

struct PlumbDraft
{
  char *folder;
  /* The open folder, or −1. The system drops its lock when the process dies. */
  int lock;
};

void
plumb_draft_level_clear (PlumbDraftLevel *level)
{
  g_clear_pointer (&level->recipe, plumb_recipe_free);
  g_clear_pointer (&level->path, g_free);
  g_clear_pointer (&level->etag, g_free);
}

static PlumbDraft *
draft_at (const char *root, const char *name)
{
  PlumbDraft draft = { g_build_filename (root, name, NULL), -1 };

  return g_memdup2 (&draft, sizeof draft);
}

PlumbDraft *
plumb_draft_new (const char *root)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_at (root, name);
}

static void
unlock (PlumbDraft *draft)
{
  if (draft->lock >= 0)
    g_close (draft->lock, NULL);
  draft->lock = -1;
}

static gboolean
lock (PlumbDraft *draft, int flags)
{
  unlock (draft);
  draft->lock = g_open (draft->folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
  return draft->lock >= 0 && flock (draft->lock, LOCK_EX | flags) == 0;
}

void
plumb_draft_free (PlumbDraft *draft)
{
  unlock (draft);
  g_free (draft->folder);
  g_free (draft);
}

void
plumb_draft_remove (PlumbDraft *draft)
{
  g_auto (GStrv) names = plumb_folder_list (draft->folder);

  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (draft->folder, names[i], NULL);

      (void) g_remove (path);
    }
  g_rmdir (draft->folder);
  unlock (draft);
}

static gboolean
claim_folder (PlumbDraft *draft, GError **error)
{
  /* Another process may tidy a new folder away before it is locked. */
  while (draft->lock < 0 || !g_file_test (draft->folder, G_FILE_TEST_IS_DIR))
    {
      if (!plumb_folder_make (draft->folder, error))
        return FALSE;
      if (!lock (draft, 0) && errno != ENOENT)
        {
          plumb_file_fail (draft->folder, _ ("cannot lock it"), errno, error);
          unlock (draft);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
plumb_draft_write_level (PlumbDraft *draft, const PlumbDraftLevel *level, GError **error)
{
  g_autofree char *path = g_build_filename (draft->folder, LEVEL_NAME, NULL);

  if (level->recipe == NULL)
    {
      (void) g_remove (path);
      return TRUE;
    }

  g_autofree char *file = g_uri_escape_string (level->path != NULL ? level->path : "", "/", FALSE);
  g_autofree char *header
      = g_strdup_printf ("%s\n%s\n", file, level->etag != NULL ? level->etag : "");
  g_autoptr (GString) text = g_string_prepend (plumb_recipe_serialise (level->recipe), header);

  return claim_folder (draft, error) && plumb_file_write (path, text, error);
}

static gboolean
write_run (PlumbDraft *draft, const PlumbScript *script, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%010d" RUN_SUFFIX, draft->folder, script->serial);

  return g_file_test (path, G_FILE_TEST_EXISTS)
         || (claim_folder (draft, error) && plumb_script_save (script, path, error));
}

gboolean
plumb_draft_write_runs (PlumbDraft *draft, GHashTable *runs, GError **error)
{
  g_auto (GStrv) names = plumb_folder_list (draft->folder);
  GHashTableIter iter;
  gpointer script;

  g_hash_table_iter_init (&iter, runs);
  while (g_hash_table_iter_next (&iter, NULL, &script))
    if (!write_run (draft, script, error))
      return FALSE;

  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (draft->folder, names[i], NULL);

      if (g_str_has_suffix (path, RUN_SUFFIX)
          && !g_hash_table_contains (runs, GINT_TO_POINTER (g_ascii_strtoll (names[i], NULL, 10))))
        (void) g_remove (path);
    }
  return TRUE;
}

static gboolean
read_level (PlumbOrphan *orphan, const char *path)
{
  g_autoptr (GString) text = plumb_file_read (path, NULL);
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text->str : "", "\n", 3);
  g_autoptr (PlumbLoaded) loaded
      = g_strv_length (parts) == 3
            ? plumb_parse (LEVEL_NAME, parts[2], strlen (parts[2]), PLUMB_ACCEPT_LEVEL, NULL)
            : NULL;

  if (loaded == NULL)
    return FALSE;

  orphan->level = (PlumbDraftLevel){
    g_steal_pointer (&loaded->recipe),
    *parts[0] != '\0' ? g_uri_unescape_string (parts[0], NULL) : NULL,
    *parts[1] != '\0' ? g_strdup (parts[1]) : NULL,
  };
  return TRUE;
}

static gboolean
read_run (PlumbOrphan *orphan, const char *path)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_REPLAY, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Restored Run %u"), orphan->recordings->len + 1);
  PlumbRecording *recording
      = loaded != NULL
            ? plumb_recording_new_from_replay (title, g_steal_pointer (&loaded->replay), NULL, NULL)
            : NULL;

  if (recording == NULL)
    return FALSE;

  plumb_recording_mark_unsaved (recording);
  g_ptr_array_add (orphan->recordings, recording);
  return TRUE;
}

static void
set_aside (const char *root, const char *path, const char *name)
{
  g_autofree char *folder = g_build_filename (root, DAMAGED_NAME, NULL);
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *target = g_strdup_printf ("%s/%s-%s", folder, unique, name);

  if (plumb_folder_make (folder, NULL))
    (void) g_rename (path, target);
}

/* Returns the number of damaged files. Any other name is that of a write that never finished. */
static guint
read_orphan (PlumbOrphan *orphan, const char *root)
{
  g_auto (GStrv) names = plumb_folder_list (orphan->draft->folder);
  guint n_damaged = 0;

  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (orphan->draft->folder, names[i], NULL);
      GStatBuf status;

      if (g_stat (path, &status) == 0)
        orphan->time = MAX (orphan->time, status.st_mtime);
      if ((g_str_equal (names[i], LEVEL_NAME) && !read_level (orphan, path))
          || (g_str_has_suffix (names[i], RUN_SUFFIX) && !read_run (orphan, path)))
        {
          set_aside (root, path, names[i]);
          n_damaged++;
        }
    }
  return n_damaged;
}

static int
compare_orphans (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(PlumbOrphan *const *) a)->time;
  gint64 second = (*(PlumbOrphan *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
plumb_orphans_find (const char *root, guint *n_damaged)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_orphan_free);
  g_auto (GStrv) names = plumb_folder_list (root);

  *n_damaged = 0;
  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autoptr (PlumbOrphan) orphan = g_new0 (PlumbOrphan, 1);

      orphan->draft = draft_at (root, names[i]);
      orphan->recordings = g_ptr_array_new_with_free_func (g_object_unref);
      if (!g_uuid_string_is_valid (names[i]) || !lock (orphan->draft, LOCK_NB))
        continue;

      guint n_unread = read_orphan (orphan, root);

      *n_damaged += n_unread;
      if (orphan->level.recipe != NULL || orphan->recordings->len > 0)
        g_ptr_array_add (orphans, g_steal_pointer (&orphan));
      else if (n_unread == 0)
        plumb_draft_remove (orphan->draft);
    }
  g_ptr_array_sort (orphans, compare_orphans);
  return orphans;
}

void
plumb_orphan_free (PlumbOrphan *orphan)
{
  g_clear_pointer (&orphan->draft, plumb_draft_free);
  plumb_draft_level_clear (&orphan->level);
  g_ptr_array_unref (orphan->recordings);
  g_free (orphan);
}
