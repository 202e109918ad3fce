/* Hand edits: how they lie on a recipe, and that none is ever lost. */
#include "plumb-edit.h"
#include "plumb-editor.h"
#include "plumb-games.h"
#include "plumb-values.h"
#include "support.h"

typedef struct
{
  PlumbDocument *document;
  PlumbProver *prover;
  PlumbEditor *editor;
} Desk;

static Desk
open_desk (PlumbRecipe *recipe)
{
  Desk desk = { .document = plumb_document_new (recipe) };

  desk.prover = plumb_prover_new (desk.document);
  desk.editor = plumb_editor_new (desk.document, desk.prover);
  return desk;
}

static void
close_desk (Desk *desk)
{
  while (!plumb_prover_is_current (desk->prover))
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (desk->editor);
  g_object_unref (desk->prover);
  g_object_unref (desk->document);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, close_desk)

static const PlumbRecipe *
recipe_of (Desk *desk)
{
  return plumb_document_get_recipe (desk->document);
}

static void
set (Desk *desk, const char *overrides)
{
  PlumbRecipe *recipe = plumb_recipe_copy (recipe_of (desk));

  support_set (recipe, overrides);
  plumb_document_commit (desk->document, recipe);
}

/* With y counted from a floor. The id is −1 if there is no such object. */
static PlumbObject
find (Desk *desk, int64_t id, int64_t floor)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (desk->editor);
  PlumbIndex index = plumb_reader_find (reader, id);
  PlumbObject object
      = index != PLUMB_NO_INDEX ? *plumb_reader_at (reader, index) : (PlumbObject){ .id = -1 };

  object.y -= plumb_reader_floor_position (reader, floor);
  return object;
}

static void
move (Desk *desk, int64_t id, int64_t dx, int64_t dy)
{
  plumb_editor_select_one (desk->editor, id);
  plumb_editor_nudge (desk->editor, (PlumbOffset){ PLUMB_PX (dx), PLUMB_PX (dy) });
  plumb_document_end_gesture (desk->document);
}

static void
test_edits_travel (void)
{
  g_auto (Desk) desk = open_desk (support_preset_recipe ("default", "count=300"));
  const PlumbParam *coins = &recipe_of (&desk)->game->kinds[0].props.params[0];

  /* Floor 127 is the last of its chunk, and this takes it into the next. */
  move (&desk, 127, 7, 150);
  plumb_editor_select_one (desk.editor, 50);
  plumb_editor_set_value (desk.editor, coins, 99);
  plumb_editor_select_one (desk.editor, 51);
  plumb_editor_delete (desk.editor);

  int64_t added = plumb_editor_add (
      desk.editor, 0, (PlumbOffset){ PLUMB_PX (100), find (&desk, 60, 0).y + PLUMB_PX (30) });
  PlumbObject moved = find (&desk, 127, 127);
  int64_t depth = find (&desk, 127, 0).y;
  int64_t x_of_50 = find (&desk, 50, 50).x;

  set (&desk, "bands.0.gap_min=150 bands.0.gap_max=170 seed=9 ceiling_speed=0.25");
  g_assert_cmpint (find (&desk, 127, 0).y, >, depth + PLUMB_PX (1000));
  g_assert_cmpint (find (&desk, 127, 127).y, ==, PLUMB_PX (150));
  g_assert_cmpint (find (&desk, 127, 127).x, ==, moved.x);
  g_assert_cmpint (find (&desk, 127, 127).props[1], ==, 250000);
  g_assert_cmpint (find (&desk, 50, 50).props[0], ==, 99);
  g_assert_cmpint (find (&desk, 50, 50).x, !=, x_of_50);
  g_assert_cmpint (find (&desk, 51, 51).id, ==, -1);
  g_assert_cmpint (added, ==, PLUMB_ID_PLACED);
  g_assert_cmpint (find (&desk, added, 60).y, ==, PLUMB_PX (24));
  g_assert_true (find (&desk, 127, 0).edited && find (&desk, added, 0).edited);
  g_assert_false (find (&desk, 126, 0).edited);

  plumb_editor_select_one (desk.editor, 127);
  plumb_editor_toggle (desk.editor, 51);
  plumb_editor_revert (desk.editor);
  g_assert_cmpint (find (&desk, 127, 127).y, ==, 0);
  g_assert_cmpint (find (&desk, 51, 51).id, ==, 51);
  g_assert_cmpuint (recipe_of (&desk)->edits->edits.len, ==, 2);
}

static void
test_orphans (void)
{
  g_auto (Desk) desk = open_desk (support_preset_recipe ("default", ""));

  move (&desk, 80, 0, 5);
  set (&desk, "count=50");

  g_autoptr (GString) text = plumb_recipe_serialise (recipe_of (&desk));
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("level", text->str, text->len, PLUMB_ACCEPT_LEVEL, NULL);

  plumb_document_reset (desk.document, g_steal_pointer (&loaded->recipe), NULL);

  g_autoptr (PlumbReader) reader = plumb_editor_read (desk.editor);

  g_assert_cmpuint (plumb_level_count_orphans (reader->level), ==, 1);
  g_assert_cmpint (find (&desk, 80, 0).id, ==, -1);
  set (&desk, "count=81");
  g_assert_cmpint (find (&desk, 80, 80).y, ==, PLUMB_PX (5));
}

static void
test_campaign_levels (void)
{
  g_auto (Desk) desk
      = open_desk (plumb_preset_load (plumb_game_parse ("runner", NULL), NULL, NULL));

  move (&desk, 1, 10, 0);
  set (&desk, "index=1");
  g_assert_false (find (&desk, 1, 0).edited);
  move (&desk, 1, 20, 0);
  plumb_editor_revert (desk.editor);
  set (&desk, "index=0");
  g_assert_true (find (&desk, 1, 0).edited);
}

static int
count_same (Desk *desk, const PlumbObject *objects, PlumbRange floors)
{
  int same = 0;

  for (int64_t floor = floors.min; floor <= floors.max; floor++)
    {
      PlumbObject now = find (desk, floor, floor);

      same += plumb_object_equal (&now, &objects[floor]);
    }
  return same;
}

static void
test_pin_and_reroll (void)
{
  g_auto (Desk) desk = open_desk (support_preset_recipe ("pinned", ""));
  g_autoptr (PlumbReader) reader = plumb_editor_read (desk.editor);
  int64_t length = find (&desk, 40, 30).y;
  PlumbObject before[100];

  for (int64_t floor = 0; floor < 100; floor++)
    before[floor] = find (&desk, floor, floor);

  plumb_document_commit (desk.document, plumb_edit_pin (reader, (PlumbRange){ 30, 39 }));
  g_assert_cmpint (count_same (&desk, before, (PlumbRange){ 0, 99 }), ==, 100);
  set (&desk, "seed=2 gap_min=150 gap_max=160");
  g_assert_cmpint (count_same (&desk, before, (PlumbRange){ 30, 39 }), ==, 10);
  g_assert_cmpint (count_same (&desk, before, (PlumbRange){ 0, 99 }), ==, 10);
  g_assert_cmpint (find (&desk, 40, 30).y, ==, length);

  for (guint64 seed = 0; seed < 10; seed++)
    {
      plumb_document_commit (desk.document,
                             plumb_edit_reroll (reader, (PlumbRange){ 30, 39 }, seed));
      g_assert_cmpint (count_same (&desk, before, (PlumbRange){ 30, 39 }), <, 3);
      g_assert_cmpint (count_same (&desk, before, (PlumbRange){ 0, 29 })
                           + count_same (&desk, before, (PlumbRange){ 40, 99 }),
                       ==, 90);
      g_assert_cmpint (ABS (find (&desk, 30, 30).x - before[30].x)
                           + ABS (find (&desk, 39, 39).x - before[39].x),
                       <, PLUMB_PX (60));
    }
}

/* Also checks that the objects come in order. */
static void
assert_same_objects (PlumbReader *a, const PlumbRecipe *recipe)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
  g_autoptr (PlumbReader) b = plumb_reader_new (level);
  PlumbObject previous = { 0 };
  PlumbIndex index = 0;

  for (; plumb_reader_at (a, index) != NULL; previous = *plumb_reader_at (a, index++))
    {
      g_assert_nonnull (plumb_reader_at (b, index));
      g_assert_true (plumb_object_equal (plumb_reader_at (a, index), plumb_reader_at (b, index)));
      g_assert_true (index == 0
                     || plumb_object_compare (&previous, plumb_reader_at (a, index), a->game->axis)
                            < 0);
    }
  g_assert_null (plumb_reader_at (b, index));
}

static void
assert_reopens (Desk *desk)
{
  g_autoptr (GString) text = plumb_recipe_serialise (recipe_of (desk));
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("level", text->str, text->len, PLUMB_ACCEPT_LEVEL, &error);
  g_autoptr (PlumbReader) reader = plumb_editor_read (desk->editor);

  g_assert_no_error (error);

  g_autoptr (GString) again = plumb_recipe_serialise (loaded->recipe);
  g_autoptr (PlumbRecipe) baked = plumb_edit_bake (reader);

  g_assert_cmpstr (again->str, ==, text->str);
  assert_same_objects (reader, loaded->recipe);
  assert_same_objects (reader, baked);
}

static void
edit_recipe_at_random (Desk *desk, PlumbReader *reader, GRand *rand)
{
  const PlumbRecipe *recipe = recipe_of (desk);
  PlumbRange floors = plumb_editor_get_floors (desk->editor);
  int choice = g_rand_int_range (rand, 0, 5);

  if (recipe->bands.len == 0 || floors.min > floors.max)
    return;

  g_autofree char *overrides
      = g_strdup_printf ("seed=%d %s=%d", g_rand_int_range (rand, 0, 99),
                         recipe->game->is_campaign ? "index" : "count",
                         g_rand_int_range (rand, 1, recipe->game->is_campaign ? 4 : 200));

  if (choice == 0)
    plumb_document_commit (desk->document, plumb_edit_pin (reader, floors));
  else if (choice == 1)
    plumb_document_commit (desk->document, plumb_edit_reroll (reader, floors, g_rand_int (rand)));
  else if (choice == 2)
    plumb_document_commit (desk->document, plumb_edit_unpin (reader, floors));
  else
    set (desk, overrides);
}

static void
edit_at_random (Desk *desk, GRand *rand)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (desk->editor);
  PlumbOffset distance
      = { g_rand_int_range (rand, -30000, 30000), g_rand_int_range (rand, -30000, 30000) };
  PlumbExtent extent;

  plumb_reader_measure (reader, NULL, &extent);

  PlumbObject at = extent.n_objects > 0 ? *plumb_reader_at (
                       reader, (PlumbIndex) g_rand_int_range (rand, 0, (int) extent.n_objects))
                                        : (PlumbObject){ 0 };
  int64_t reach = g_rand_int_range (rand, 0, 12000);
  const PlumbTable *table
      = g_rand_boolean (rand) ? &reader->game->kinds[at.kind].props : &plumb_box_table;

  plumb_editor_select_area (
      desk->editor, &(PlumbArea){ { at.x - reach, at.x + reach }, { at.y - reach, at.y + reach } },
      &(PlumbIds){ 0 });

  g_autoptr (GString) copied = plumb_editor_copy (desk->editor);

  switch (g_rand_int_range (rand, 0, 10))
    {
    case 0:
      plumb_editor_begin_drag (desk->editor, at.id,
                               (PlumbSides) g_rand_int_range (rand, 1, PLUMB_SIDES_ALL + 1));
      plumb_editor_drag (desk->editor, (PlumbOffset){ distance.y, distance.x });
      plumb_editor_drag (desk->editor, distance);
      break;
    case 1:
      plumb_editor_nudge (desk->editor, distance);
      break;
    case 2:
      plumb_editor_add (desk->editor,
                        (size_t) g_rand_int_range (rand, 0, (int) reader->game->n_kinds),
                        (PlumbOffset){ at.x + distance.x, at.y + distance.y });
      break;
    case 3:
    case 4:
      plumb_editor_delete (desk->editor);
      break;
    case 5:
      if (g_rand_boolean (rand))
        plumb_editor_duplicate (desk->editor);
      else
        plumb_editor_paste (desk->editor, copied->str,
                            (PlumbOffset){ at.x + distance.x, at.y + distance.y }, NULL);
      break;
    case 6:
      if (table->count > 0)
        plumb_editor_set_value (desk->editor, &table->params[table->count - 1],
                                plumb_clamp (reach, table->params[table->count - 1].valid.min,
                                             table->params[table->count - 1].valid.max));
      break;
    case 7:
      plumb_editor_set_grid (desk->editor, PLUMB_PX (8) * g_rand_int_range (rand, 0, 3));
      plumb_editor_revert (desk->editor);
      break;
    default:
      edit_recipe_at_random (desk, reader, rand);
      break;
    }
  plumb_editor_end_drag (desk->editor);
}

static void
test_random_edits (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_auto (Desk) desk = open_desk (plumb_preset_load (game, NULL, NULL));
  g_autoptr (GString) first = plumb_recipe_serialise (recipe_of (&desk));
  int n_edits = SUPPORT_SANITIZED ? 150 : 700;
  int n_steps = 0;

  for (int i = 1; i <= n_edits; i++)
    {
      edit_at_random (&desk, rand);
      if (i % 10 == 0)
        assert_reopens (&desk);
      if (i == n_edits * 4 / 5)
        {
          g_autoptr (PlumbReader) reader = plumb_editor_read (desk.editor);

          plumb_document_commit (desk.document, plumb_edit_bake (reader));
        }
    }

  g_autoptr (GString) last = plumb_recipe_serialise (recipe_of (&desk));

  for (; plumb_document_can_undo (desk.document); n_steps++)
    plumb_document_undo (desk.document);

  g_autoptr (GString) undone = plumb_recipe_serialise (recipe_of (&desk));

  while (plumb_document_can_redo (desk.document))
    plumb_document_redo (desk.document);

  g_autoptr (GString) redone = plumb_recipe_serialise (recipe_of (&desk));

  /* Without a generator, a fifth of the edits have nothing to change. */
  g_assert_cmpint (n_steps, >, n_edits / (recipe_of (&desk)->game->generate != NULL ? 2 : 3));
  g_assert_cmpint (n_steps, <=, n_edits + 1);
  g_assert_cmpstr (undone->str, ==, first->str);
  g_assert_cmpstr (redone->str, ==, last->str);
}

static void
test_bad_edits (void)
{
  static const char *const cases[][2] = {
    { "'edits': [{'floor': 3, 'deleted': 4}]",
      "edits[0]: the generator gives no object of floor 3 the id 4" },
    { "'edits': [{'floor': 3, 'deleted': 3}, {'floor': 3, 'deleted': 3}]",
      "edits[1]: duplicate id 3" },
    { "'edits': [{'deleted': 3}]", "edits[0].floor: it is missing" },
    { "'edits': [{'floor': 3, 'id': 3, 'kind': 'platform', 'x': 0, 'y': 0, 'width': 9, 'fixes': ['size']}]",
      "edits[0].fixes[0]: “size” is not known; use one of: box, coins, ceiling_speed" },
    { "'pins': [{'floor': 1, 'length': 50, 'objects': [{'id': 1, 'kind': 'platform', 'x': 0, 'y': 50, 'width': 9}]}]",
      "pins[0].objects[0]: a pinned object must start within" },
    { "'pins': [{'floor': 1, 'length': 5, 'objects': []}, {'floor': 1, 'length': 5, 'objects': []}]",
      "pins[1]: floor 1 is pinned twice" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *level = g_strdup_printf (
          "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', 'bands': [{}], %s}",
          cases[i][0]);
      g_autofree char *text = support_quote (level);
      g_autoptr (GError) error = NULL;

      g_assert_null (plumb_parse ("level", text, strlen (text), PLUMB_ACCEPT_LEVEL, &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_test_fail_printf ("%s", error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/edits-travel-with-their-floors", test_edits_travel);
  g_test_add_func ("/editing/an-edit-outlives-its-floor", test_orphans);
  g_test_add_func ("/editing/each-level-of-a-campaign-has-its-own", test_campaign_levels);
  g_test_add_func ("/editing/a-stretch-is-pinned-or-rerolled-alone", test_pin_and_reroll);
  g_test_add_func ("/editing/bad-edits-are-explained", test_bad_edits);
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autofree char *path
          = g_strconcat ("/editing/random-edits-reopen-and-undo/", plumb_games[i]->name, NULL);

      g_test_add_data_func (path, plumb_games[i], test_random_edits);
    }
  return g_test_run ();
}
