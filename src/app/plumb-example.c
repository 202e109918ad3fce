#include "plumb-example.h"

#include "plumb-example-resources.h"
#include "plumb-file.h"

#define EXAMPLES_PATH "/app/plumbline/Plumbline/examples/"

const PlumbExample plumb_examples[] = {
  { "lantern-well/lantern-well.json", N_ ("A Studio’s Game"),
    N_ ("Its own physics, kinds and art") },
  { "broken.level.json", N_ ("A Broken Tower"), N_ ("Find the break, and repair it") },
  { "lost.replay.json", N_ ("A Lost Run"), N_ ("Press W for its last chance") },
  { "needle.replay.json", N_ ("A Needle Replay"), N_ ("Step through it frame by frame") },
  { NULL, NULL, NULL },
};

static gboolean
unpack_file (const char *resource, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (plumb_examples_get_resource (), resource,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GString) text
      = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return g_file_test (path, G_FILE_TEST_EXISTS) || plumb_file_write (path, text, error);
}

/* The names of a resource's folders end with a slash. */
static gboolean
unpack_folder (const char *resource, const char *folder, GError **error)
{
  g_auto (GStrv) names = g_resource_enumerate_children (plumb_examples_get_resource (), resource,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  gboolean unpacked = plumb_folder_make (folder, error);

  for (size_t i = 0; unpacked && names[i] != NULL; i++)
    {
      g_autofree char *child = g_strconcat (resource, names[i], NULL);
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      unpacked = (g_str_has_suffix (child, "/") ? unpack_folder : unpack_file) (child, path, error);
    }
  return unpacked;
}

char *
plumb_example_unpack (const char *file, GError **error)
{
  g_autofree char *folder
      = g_build_filename (g_get_user_data_dir (), "plumbline", "examples", NULL);

  return unpack_folder (EXAMPLES_PATH, folder, error) ? g_build_filename (folder, file, NULL)
                                                      : NULL;
}
