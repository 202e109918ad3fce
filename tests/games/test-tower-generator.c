/* The generator's output is frozen: saved levels depend on it. */
#include "support.h"
#include "tower/tower.h"

static void
assert_platform (PlumbReader *reader, JsonObject *expected)
{
  const PlumbObject *platform
      = plumb_reader_at (reader, (PlumbIndex) json_object_get_int_member (expected, "id"));

  g_assert_cmpint (platform->id, ==, json_object_get_int_member (expected, "id"));
  g_assert_cmpint (platform->x + platform->width / 2, ==,
                   PLUMB_PX (json_object_get_int_member (expected, "x")));
  g_assert_cmpint (platform->y, ==, PLUMB_PX (json_object_get_int_member (expected, "y")));
  g_assert_cmpint (platform->width, ==,
                   2 * PLUMB_PX (json_object_get_int_member (expected, "half_width")));
  g_assert_cmpint (platform->height, ==, PLUMB_PX (12));
  g_assert_cmpint (platform->props[TOWER_PROP_COINS], ==,
                   json_object_get_int_member (expected, "coins"));
}

static void
test_classic (void)
{
  g_autoptr (JsonNode) root = support_data_json ("tower.json");
  JsonArray *first = json_object_get_array_member (json_node_get_object (root), "first_platforms");
  g_autoptr (PlumbLevel) level = support_preset ("classic", "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  for (guint i = 0; i < 40; i++)
    assert_platform (reader, json_array_get_object_element (first, i));
  assert_platform (reader,
                   json_object_get_object_member (json_node_get_object (root), "last_platform"));
  g_assert_null (plumb_reader_at (reader, 1000));
}

static PlumbReader *
generate (const char *overrides)
{
  PlumbRecipe *recipe = plumb_recipe_new (&tower_game);

  for (int64_t from = 0; from < 300; from += 100)
    plumb_recipe_append_band (recipe, from);
  support_set (recipe,
               "seed=7 count=300 side_chance=60 bands.1.ceiling_speed=2.5 bands.2.gap_max=90.5");
  support_set (recipe, overrides);

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);

  return plumb_reader_new (level);
}

/* A line for each platform of the first floors and slots. */
static char *
list_platforms (const char *overrides, int64_t n_floors, int64_t n_slots)
{
  g_autoptr (PlumbReader) reader = generate (overrides);
  GString *text = g_string_new (NULL);
  const PlumbObject *at;

  for (PlumbIndex index = 0; (at = plumb_reader_at (reader, index)) != NULL; index++)
    if (at->id % PLUMB_ID_SLOT < n_floors && at->id / PLUMB_ID_SLOT < n_slots)
      g_string_append_printf (text, "%d %d %d %d %d %d\n", (int) at->id, (int) at->x, (int) at->y,
                              (int) at->width, at->props[0], at->props[1]);
  return g_string_free (text, FALSE);
}

static void
test_frozen (void)
{
  g_autofree char *first = list_platforms ("", 3, 3);
  g_autofree char *all = list_platforms ("", 300, 3);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, all, -1);

  g_assert_cmpstr (first, ==,
                   "0 27600 0 7400 2 0\n"
                   "200000000 39200 2400 5800 5 0\n"
                   "1 26900 4000 7600 1 0\n"
                   "100000001 16600 7200 5400 3 0\n"
                   "200000001 37900 7200 6000 4 0\n"
                   "2 20400 8800 6200 3 0\n"
                   "200000002 31000 11500 4800 3 0\n"
                   "100000002 11000 12600 6000 6 0\n");
  g_assert_cmpstr (digest, ==, "ba7c467e5247e82747863bc28ac21bd5ab0fc809");
}

static bool
changes (const char *overrides, int64_t n_floors, int64_t n_slots)
{
  g_autofree char *before = list_platforms ("", n_floors, n_slots);
  g_autofree char *after = list_platforms (overrides, n_floors, n_slots);

  return strcmp (before, after) != 0;
}

static void
test_band_edit (void)
{
  static const char *const edit
      = "bands.1.gap_min=60 bands.1.drift=5 bands.1.coins_min=3 bands.1.ceiling_speed=1";

  g_assert_false (changes (edit, 100, 3));
  g_assert_true (changes (edit, 101, 3));
  g_assert_false (changes ("count=5000", 299, 3));
}

static void
test_sides_leave_main (void)
{
  g_assert_false (changes ("side_chance=0", 300, 1));
  g_assert_false (changes ("side_chance=100 side_drop_max=99", 300, 1));
  g_assert_true (changes ("side_chance=0", 300, 3));
}

static void
test_slider_bends (void)
{
  g_autoptr (PlumbReader) before = generate ("side_chance=0");
  g_autoptr (PlumbReader) after = generate ("side_chance=0 half_width_max=52");
  int n_wider = 0;

  for (PlumbIndex i = 0; i < 300; i++)
    {
      int64_t growth = plumb_reader_at (after, i)->width - plumb_reader_at (before, i)->width;

      g_assert_true (growth == 0 || growth == PLUMB_PX (2));
      n_wider += growth > 0;
    }
  g_assert_cmpint (n_wider, >, 100);
}

static void
test_sides_fit (void)
{
  g_autoptr (PlumbReader) reader = generate ("side_chance=100 side_drop_max=200 gap_min=5");
  const PlumbObject *at;
  int64_t floor = -1;

  for (PlumbIndex index = 0; (at = plumb_reader_at (reader, index)) != NULL; index++)
    {
      floor += at->id < PLUMB_ID_SLOT;
      g_assert_cmpint (at->id % PLUMB_ID_SLOT, ==, floor);
      g_assert_true (at->x >= 0 && at->x + at->width <= PLUMB_PX (480));
      g_assert_true (floor < 299 || at->id == 299);
    }
  g_assert_cmpint (floor, ==, 299);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tower/generator/classic-matches-vectors", test_classic);
  g_test_add_func ("/tower/generator/scaled-output-is-frozen", test_frozen);
  g_test_add_func ("/tower/generator/a-band-edit-leaves-what-is-above", test_band_edit);
  g_test_add_func ("/tower/generator/side-platforms-leave-main-ones", test_sides_leave_main);
  g_test_add_func ("/tower/generator/a-slider-bends-scaled-draws", test_slider_bends);
  g_test_add_func ("/tower/generator/side-platforms-stay-on-their-floor", test_sides_fit);
  return g_test_run ();
}
