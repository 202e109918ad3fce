/* Recipes and their bands, and reading a level in chunks. */
#include "plumb-edit.h"
#include "plumb-threads.h"
#include "support.h"

/* Every band's start and its first value, which tells them apart. */
static void
assert_bands (const PlumbRecipe *recipe, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (size_t i = 0; i < recipe->bands.len; i++)
    g_string_append_printf (found, "%s%d:%d", i > 0 ? " " : "", (int) recipe->bands.data[i].from,
                            (int) recipe->bands.data[i].values[0] / 100);
  g_assert_cmpstr (found->str, ==, expected);
  g_assert_cmpint (plumb_recipe_check (recipe).code, ==, PLUMB_FAULT_NONE);
}

static void
test_bands (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", "");

  recipe->bands.data[0].extra = plumb_strdup ("\"note\": 1");
  g_assert_cmpuint (plumb_recipe_split_band (recipe, 50), ==, 1);
  support_set (recipe, "bands.1.half_width_min=30");
  g_assert_cmpuint (plumb_recipe_split_band (recipe, 20), ==, 1);
  g_assert_cmpuint (plumb_recipe_split_band (recipe, 50), ==, 2);
  assert_bands (recipe, "0:28 20:28 50:30");
  g_assert_cmpstr (recipe->bands.data[2].extra, ==, "\"note\": 1");
  g_assert_cmpuint (plumb_recipe_band_at (recipe, 49), ==, 1);

  plumb_recipe_move_band (recipe, 1, 70);
  assert_bands (recipe, "0:28 49:28 50:30");
  plumb_recipe_move_band (recipe, 1, -3);
  assert_bands (recipe, "0:28 1:28 50:30");

  plumb_recipe_remove_band (recipe, 1);
  assert_bands (recipe, "0:28 50:30");
  plumb_recipe_remove_band (recipe, 0);
  assert_bands (recipe, "0:30");
}

static void
test_copy (void)
{
  static const char *const changes[]
      = { "seed=9", "gravity=1", "bands.4.drift=1", "bands.1.from=3" };
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "");

  for (size_t i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (PlumbRecipe) copy = plumb_recipe_copy (recipe);

      g_assert_true (plumb_recipe_equal (recipe, copy));
      support_set (copy, changes[i]);
      g_assert_false (plumb_recipe_equal (recipe, copy));
    }
}

#define N_FLOORS 3000
#define N_PLACED 5

typedef struct
{
  PlumbLevel *level;
  /* Straight from the generator, with no chunks. */
  PlumbObjectList *objects;
  int64_t floors[N_FLOORS];
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  PlumbRecipe *recipe = support_preset_recipe ("default", "count=" G_STRINGIFY (N_FLOORS));
  PlumbObjectVector objects = { 0 };
  PlumbCarry carry = { 0 };

  recipe->game->begin (recipe, &carry);
  for (int64_t floor = 0; floor < N_FLOORS; floor++)
    {
      fixture->floors[floor] = carry.position;
      plumb_reserve (&objects, objects.len + PLUMB_MAX_SLOTS);
      objects.len += recipe->game->generate (
          recipe, &recipe->bands.data[plumb_recipe_band_at (recipe, floor)], floor, &carry,
          objects.data + objects.len);
    }

  /* Above and below everything, and at and just before the starts of chunks. */
  g_autofree char *placed = g_strdup_printf (
      "0 9000000 9; 0 -50 9; 0 %d 9; 0 %d 9; 20 %d 9", (int) (fixture->floors[128] / 100),
      (int) (fixture->floors[1024] / 100 - 1), (int) (fixture->floors[1024] / 100 - 1));

  support_place (recipe, PLUMB_ID_PLACED, placed);
  for (size_t i = 0; i < N_PLACED; i++)
    *plumb_push (&objects) = recipe->placed->objects.data[i];
  fixture->objects = plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 });
  fixture->level = plumb_level_new (recipe);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  plumb_level_unref (fixture->level);
  plumb_object_list_unref (fixture->objects);
}

static void
check_object (const Fixture *fixture, PlumbReader *reader, PlumbIndex index)
{
  const PlumbObject *objects = fixture->objects->objects.data;
  PlumbIndex row = index;

  while (row > 0 && objects[row - 1].y == objects[index].y)
    row--;
  g_assert_cmpuint (plumb_reader_seek (reader, objects[index].y), ==, row);
  g_assert_cmpuint (plumb_reader_find (reader, objects[index].id), ==, index);
  g_assert_cmpint (plumb_reader_at (reader, index)->id, ==, objects[index].id);
  g_assert_cmpint (plumb_reader_at (reader, index)->x, ==, objects[index].x);
  g_assert_cmpuint (
      plumb_reader_seek_overlapping (reader, objects[index].y + objects[index].height), <=, index);
}

static void
test_sequential (Fixture *fixture, gconstpointer data)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (fixture->level);
  PlumbIndex count = (PlumbIndex) fixture->objects->objects.len;
  PlumbExtent extent;

  g_assert_false (plumb_reader_measure (reader, &support_cancelled_job, &extent));
  for (PlumbIndex index = 0; index < count; index++)
    check_object (fixture, reader, index);
  g_assert_null (plumb_reader_at (reader, count));
  g_assert_cmpuint (plumb_reader_seek (reader, INT64_MAX), ==, count);
  g_assert_cmpuint (plumb_reader_find (reader, N_FLOORS), ==, PLUMB_NO_INDEX);
  g_assert_cmpuint (plumb_reader_find (reader, -1), ==, PLUMB_NO_INDEX);
  g_assert_cmpint (plumb_reader_floor_at (reader, PLUMB_PX (-99)), ==, 0);
  g_assert_cmpint (plumb_reader_floor_position (reader, N_FLOORS), ==,
                   fixture->floors[N_FLOORS - 1]);

  g_assert_true (plumb_reader_measure (reader, NULL, &extent));
  g_assert_cmpuint (extent.n_objects, ==, count);
  g_assert_cmpint (extent.n_floors, ==, N_FLOORS);
  g_assert_cmpint (extent.length.min, ==, PLUMB_PX (-50));
  g_assert_cmpint (extent.length.max, ==, PLUMB_PX (9000012));
}

static void
read_at_random (void *data, size_t seed)
{
  const Fixture *fixture = data;
  g_autoptr (PlumbReader) reader = plumb_reader_new (fixture->level);
  g_autoptr (GRand) dice = g_rand_new_with_seed ((guint32) seed);

  for (int i = 0; i < 500; i++)
    {
      int floor = g_rand_int_range (dice, 1, N_FLOORS);

      check_object (fixture, reader,
                    (PlumbIndex) g_rand_int_range (dice, 0, (int) fixture->objects->objects.len));
      g_assert_cmpint (plumb_reader_floor_position (reader, floor), ==, fixture->floors[floor]);
      g_assert_cmpint (plumb_reader_floor_at (reader, fixture->floors[floor]), ==, floor);
      g_assert_cmpint (plumb_reader_floor_at (reader, fixture->floors[floor] - 1), ==, floor - 1);
    }
}

static void
test_threads (Fixture *fixture, gconstpointer data)
{
  plumb_threads_for_each (read_at_random, fixture, 8);
}

/* The walk to the last edit leaves bookmarks, which must count all that lies above them. */
static void
test_edited (Fixture *fixture, gconstpointer data)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (fixture->level);
  g_autoptr (PlumbLevel) thinned
      = plumb_level_new (plumb_edit_delete (reader, (int64_t[]){ 5, 128, 2900 }, 3));
  g_autoptr (PlumbReader) thinned_reader = plumb_reader_new (thinned);
  PlumbObject moved = *plumb_reader_at (reader, plumb_reader_find (reader, 200));
  PlumbObjectVector objects = { 0 };

  moved.y = fixture->floors[700] + 1;
  for (size_t i = 0; i < fixture->objects->objects.len; i++)
    {
      PlumbObject object = fixture->objects->objects.data[i];

      if (object.id != 5 && object.id != 128 && object.id != 2900)
        *plumb_push (&objects) = object.id == moved.id ? moved : object;
    }
  plumb_level_unref (fixture->level);
  plumb_object_list_unref (fixture->objects);
  fixture->objects = plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 });
  fixture->level = plumb_level_new (plumb_edit_put (thinned_reader, &moved, 1));

  g_assert_cmpint (plumb_level_find_last_bookmark (fixture->level), ==, 2816);
  test_threads (fixture, data);
}

static void
test_baked (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "0 90 9; 50 10 9; 0 10 9");
  g_autoptr (PlumbLevel) empty = support_tower ("", "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) empty_reader = plumb_reader_new (empty);

  g_assert_cmpint (plumb_reader_at (reader, 0)->id, ==, 1);
  g_assert_cmpuint (plumb_reader_find (reader, 0), ==, 2);
  g_assert_cmpint (plumb_reader_floor_at (reader, PLUMB_PX (90)), ==, 1);
  g_assert_null (plumb_reader_at (empty_reader, 0));
  g_assert_cmpuint (plumb_reader_seek (empty_reader, 5), ==, 0);
  g_assert_cmpint (plumb_reader_floor_position (empty_reader, 5), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recipe/bands-split-move-and-merge", test_bands);
  g_test_add_func ("/recipe/a-copy-changes-alone", test_copy);
  g_test_add ("/level/chunks-merge-generated-and-placed-objects", Fixture, NULL, set_up,
              test_sequential, tear_down);
  g_test_add ("/level/threads-read-in-any-order", Fixture, NULL, set_up, test_threads, tear_down);
  g_test_add ("/level/edits-are-walked-to-once", Fixture, NULL, set_up, test_edited, tear_down);
  g_test_add_func ("/level/without-bands-rows-are-floors", test_baked);
  return g_test_run ();
}
