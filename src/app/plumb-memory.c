#include "plumb-memory.h"

#include "plumb-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FILE_NAME "state.ini"
#define MAX_RECENT 10

char *
plumb_memory_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "plumbline", name, NULL);
}

GKeyFile *
plumb_memory_load (void)
{
  g_autofree char *path = plumb_memory_path (FILE_NAME);
  GKeyFile *keys = g_key_file_new ();

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  return keys;
}

/* Swapped in whole, but with no wait for the disk, since this is on the main thread. */
void
plumb_memory_store (GKeyFile *keys)
{
  g_autofree char *folder = plumb_memory_path (NULL);
  g_autofree char *path = plumb_memory_path (FILE_NAME);
  g_autofree char *data = g_key_file_to_data (keys, NULL, NULL);
  g_autofree char *fresh = g_strdup_printf ("%s.%d", path, (int) getpid ());

  if (plumb_folder_make (folder, NULL)
      && (!g_file_set_contents_full (fresh, data, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL)
          || g_rename (fresh, path) != 0))
    g_unlink (fresh);
}

int
plumb_memory_get (const char *group, const char *key, int otherwise)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (keys, group, key, &error);

  return error == NULL ? value : otherwise;
}

void
plumb_memory_set (const char *group, const char *key, int value)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();

  g_key_file_set_integer (keys, group, key, value);
  plumb_memory_store (keys);
}

GStrv
plumb_memory_list_recent (void)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();
  g_auto (GStrv) uris = g_key_file_get_string_list (keys, "recent", "files", NULL, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (size_t i = 0; uris != NULL && uris[i] != NULL; i++)
    {
      g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);

      if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

char *
plumb_memory_label_recent (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *folder_name = g_filename_display_basename (folder);

  /* Translators: a file, and the folder that it is in. */
  return g_strdup_printf (_ ("%s – %s"), name, folder_name);
}

void
plumb_memory_add_recent (const char *path)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();
  g_auto (GStrv) older = g_key_file_get_string_list (keys, "recent", "files", NULL, NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const char *uris[MAX_RECENT] = { uri };
  gsize count = 1;

  if (uri == NULL)
    return;

  for (size_t i = 0; older != NULL && older[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (older[i], uri))
      uris[count++] = older[i];
  g_key_file_set_string_list (keys, "recent", "files", uris, count);
  plumb_memory_store (keys);
}
