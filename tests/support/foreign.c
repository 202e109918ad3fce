#include "foreign.h"

#include "plumb-values.h"
#include "support.h"

const char foreign_mapping[]
    = "'list': 'level.entities', 'anchor': 'centre', 'y_axis': 'up', 'scale': 32, 'offset_x': 240,"
      "'fields': {'id': 'uid', 'kind': 'type', 'x': 'pos.x', 'y': 'pos.y', 'width': 'size[0]',"
      "'height': 'size[1]', 'coins': 'loot.coins'},"
      "'kinds': {'Grass': 'platform', 'Stone': 'platform', 'Pad': 'spring', 'Bat': null}";

char *
foreign_make_level (guint seed, guint n_floors, gboolean is_broken)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new ("{'version': 3, 'level': {'entities': [");
  int64_t y = 0;

  for (guint floor = 0; floor < n_floors; floor++)
    {
      int64_t x = (floor % 2 == 0 ? -INT64_C (1) : 1) * g_rand_int_range (random, 9000, 13000);

      g_string_append_printf (
          text,
          "%s\n  {'uid': %u, 'type': '%s', 'pos': {'x': %s, 'y': %s, 'z': 0.0}, "
          "'size': [%s, 0.375], 'loot': {'coins': %u}}",
          floor > 0 ? "," : "", 100 + floor, floor % 3 == 0 ? "Stone" : "Grass",
          plumb_number (x, 4).text, plumb_number (y, 4).text,
          plumb_number (g_rand_int_range (random, 1900, 2600), 3).text, seed % 7);
      y -= is_broken && floor == 1 ? 25000 : g_rand_int_range (random, 14000, 22000);
    }
  return support_quote (g_string_append (text, "\n]}}\n")->str);
}

void
foreign_write (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

void
foreign_write_levels (const char *folder, guint count, guint n_floors)
{
  for (guint seed = 0; seed < count; seed++)
    {
      g_autofree char *name = g_strdup_printf ("level-%04u.json", seed);
      g_autofree char *text = foreign_make_level (seed, n_floors, seed % 10 == 9);

      foreign_write (folder, name, text);
    }
}

PlumbMapping *
foreign_parse_mapping (const char *members)
{
  g_autofree char *whole
      = g_strdup_printf ("{'format': 'plumbline-mapping', 'version': 1, %s}", members);
  g_autofree char *text = support_quote (whole);
  g_autoptr (GError) error = NULL;
  PlumbMapping *mapping = plumb_mapping_parse ("mapping", text, strlen (text), &error);

  g_assert_no_error (error);
  return mapping;
}
