/* Gives each target its kept inputs. A name that starts with "bad-" must be refused, and any
 * other taken. */
#include "fuzz.h"

#include "plumb-file.h"

static void
test_inputs (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder
      = g_test_build_filename (G_TEST_DIST, "fuzz", "inputs", target->name, NULL);
  g_auto (GStrv) names = plumb_folder_list (folder);

  g_assert_nonnull (names[0]);
  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (GString) text = plumb_file_read (path, NULL);

      if (target->read (text->str, text->len) == g_str_has_prefix (names[i], "bad-"))
        g_test_fail_printf ("%s was wrongly taken or refused", path);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_inputs);
    }
  return g_test_run ();
}
