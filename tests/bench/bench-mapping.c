/* Folders of a studio's levels, and one long level in and out through a mapping. */
#include "bench-process.h"

#include "foreign.h"
#include "support.h"

int
main (int argc, char **argv)
{
  g_autofree char *levels = support_make_folder ();
  g_autofree char *work = support_make_folder ();
  g_autofree char *mapping_path = g_build_filename (work, "m.json", NULL);
  g_autofree char *long_level = foreign_make_level (1, 100000, FALSE);
  g_autoptr (PlumbMapping) mapping = foreign_parse_mapping (foreign_mapping);

  foreign_write_levels (levels, 1000, 100);
  foreign_write (work, "long.json", long_level);
  g_assert_true (plumb_mapping_save (mapping, mapping_path, NULL));

  bench_heading ("A folder of 1,000 foreign levels of 100 floors");
  report ("solve, ranked by frames",
          time_cli (3, "solve %s --mapping %s --runs 0", levels, mapping_path));
  report ("solve, ranked by difficulty from 32 runs",
          time_cli (1, "solve %s --mapping %s", levels, mapping_path));

  bench_heading ("A foreign level of 100,000 objects");
  report ("import", time_cli (3, "import %s/long.json --mapping %s -o %s/ours.json", work,
                              mapping_path, work));
  report ("export", time_cli (3, "export %s/ours.json --to mapped -o %s/back.json", work, work));
  support_remove_folder (levels);
  support_remove_folder (work);
  return 0;
}
