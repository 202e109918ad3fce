/* An updated proof is the fresh proof, whatever was changed. */
#include "plumb-proof.h"
#include "runner/runner.h"
#include "support.h"
#include "tower/tower.h"

/* On these towers, a snapshot is never further above a change than this. */
#define NEAR 400

typedef enum
{
  NUDGE,
  THROW,
  DELETE,
  ADD,
  ENRICH,
  HASTEN,
  CUT_OFF,
  N_CHANGES
} Change;

static PlumbObjectVector
list_objects (PlumbLevel *level)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbObjectVector objects = { 0 };
  const PlumbObject *object;

  while ((object = plumb_reader_at (reader, (PlumbIndex) objects.len)) != NULL)
    *plumb_push (&objects) = *object;
  return objects;
}

/* Takes the objects. */
static PlumbLevel *
baked_with (PlumbLevel *level, PlumbObjectVector objects)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (level));

  recipe->bands.len = 0;
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

static void
assert_same_problems (const PlumbProblems *a, const PlumbProblems *b)
{
  g_assert_cmpmem (a->data, a->len * sizeof *a->data, b->data, b->len * sizeof *b->data);
}

static void
assert_same_run (const PlumbRun *a, const PlumbRun *b)
{
  g_assert_cmpmem (a->inputs.holds.data, a->inputs.holds.len * sizeof (PlumbHold),
                   b->inputs.holds.data, b->inputs.holds.len * sizeof (PlumbHold));
  support_assert_same_state (&a->end, &b->end);
  g_assert_cmpuint (a->checkpoints.len, ==, b->checkpoints.len);
  for (size_t i = 0; i < a->checkpoints.len; i++)
    {
      const PlumbCheckpoint *first = &a->checkpoints.data[i];
      const PlumbCheckpoint *second = &b->checkpoints.data[i];

      support_assert_same_state (&first->playhead.state, &second->playhead.state);
      g_assert_cmpuint (first->playhead.cursor.hold, ==, second->playhead.cursor.hold);
      g_assert_cmpuint (first->playhead.cursor.used, ==, second->playhead.cursor.used);
      g_assert_cmpint (first->nearest, ==, second->nearest);
      g_assert_cmpint (first->furthest, ==, second->furthest);
    }
}

static void
assert_same_graph (const PlumbGraph *a, const PlumbGraph *b)
{
  g_assert_cmpuint (a->first, ==, b->first);
  g_assert_cmpint (a->partial, ==, b->partial);
  g_assert_cmpmem (a->nodes.data, a->nodes.len * sizeof (PlumbNode), b->nodes.data,
                   b->nodes.len * sizeof (PlumbNode));
  g_assert_cmpmem (a->targets.data, a->targets.len * sizeof (PlumbIndex), b->targets.data,
                   b->targets.len * sizeof (PlumbIndex));
}

static void
assert_same_solution (const PlumbSolution *a, const PlumbSolution *b)
{
  g_assert_cmpint (a->verdict, ==, b->verdict);
  g_assert_cmpint (a->optimal, ==, b->optimal);
  g_assert_cmpint (a->coins, ==, b->coins);
  g_assert_cmpmem (a->route.data, a->route.len * sizeof (PlumbIndex), b->route.data,
                   b->route.len * sizeof (PlumbIndex));
  assert_same_problems (&a->breaks, &b->breaks);
  assert_same_graph (&a->graph, &b->graph);
  assert_same_run (a->run, b->run);
}

/* Takes the level, and checks the update against a fresh proof. */
static PlumbProof *
update (const PlumbProof *earlier, PlumbLevel *level, const PlumbJob *job)
{
  g_autoptr (PlumbProof) fresh = plumb_proof_new (level, job);
  PlumbProof *proof = plumb_proof_update (earlier, level, job);

  assert_same_problems (&proof->problems, &fresh->problems);
  g_assert_cmpuint (proof->n_reached, ==, fresh->n_reached);
  g_assert_cmpint (proof->solutions[0] == NULL, ==, fresh->solutions[0] == NULL);
  if (fresh->solutions[0] != NULL)
    {
      g_assert_cmpuint (fresh->solutions[0]->resumed_at, ==, 0);
      assert_same_solution (proof->solutions[0], fresh->solutions[0]);
    }
  plumb_level_unref (level);
  return proof;
}

static void
assert_resumed_near (const PlumbProof *proof, PlumbIndex change)
{
  g_assert_cmpuint (proof->solutions[0]->resumed_at, <=, change);
  g_assert_cmpuint (proof->solutions[0]->resumed_at + NEAR, >=, change);
}

static PlumbIndex
roll (GRand *dice, size_t count)
{
  return (PlumbIndex) g_rand_int_range (dice, 0, (int) count);
}

static int64_t
roll_px (GRand *dice, int most)
{
  return PLUMB_PX (1) * g_rand_int_range (dice, -most, most + 1);
}

/* At either end, beside a break or a snapshot, or anywhere. */
static PlumbIndex
choose_place (GRand *dice, const PlumbSolution *solution, size_t count)
{
  int64_t place = roll (dice, count);
  int64_t offset = g_rand_int_range (dice, -3, 4);
  PlumbIndex where = roll (dice, 12);

  if (where == 0)
    place = offset;
  else if (where < 3)
    place = (int64_t) count - 1 + offset;
  else if (where < 6 && solution->breaks.len > 0)
    place = solution->breaks.data[roll (dice, solution->breaks.len)].to + offset;
  else if (where < 9)
    place = place / 128 * 128 + 3 + offset;
  return (PlumbIndex) plumb_clamp (place, 0, (int64_t) count - 1);
}

static void
make_change (GRand *dice, PlumbObjectVector *objects, PlumbIndex at, int64_t new_id)
{
  PlumbObject object = objects->data[at];
  Change change = (Change) roll (dice, N_CHANGES);

  if (change == NUDGE || change == THROW || change == ADD)
    {
      object.x = plumb_clamp (object.x + roll_px (dice, change == NUDGE ? 12 : 200), PLUMB_PX (20),
                              PLUMB_PX (400));
      object.y += roll_px (dice, change == NUDGE ? 6 : 90);
    }
  if (change == ENRICH)
    object.props[TOWER_PROP_COINS] += 50;
  if (change == HASTEN)
    object.props[TOWER_PROP_CEILING_SPEED] += (int32_t) roll (dice, 12000000);

  if (change == ADD)
    {
      object.id = new_id;
      *plumb_push (objects) = object;
    }
  else if (change == DELETE || (change == CUT_OFF && at < 400))
    objects->data[at] = objects->data[--objects->len];
  else if (change == CUT_OFF)
    objects->len = at + 1;
  else
    objects->data[at] = object;
}

typedef struct
{
  const char *preset;
  const char *overrides;
  int64_t budget;
  /* Its falls are short, and so its snapshots close together. */
  bool modest;
  /* It has long stretches, which are solved within the budget. */
  bool rejoins;
  int n_seeds;
} Tower;

static void
test_baked (gconstpointer data)
{
  const Tower *tower = data;
  const PlumbJob job = { .budget = tower->budget };
  int n_resumed = 0;
  int n_rejoined = 0;

  for (int seed = 1; seed <= tower->n_seeds; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed ((guint32) seed);
      g_autofree char *overrides = g_strdup_printf ("seed=%d %s", seed, tower->overrides);
      g_autoptr (PlumbProof) proof = update (NULL, support_preset (tower->preset, overrides), &job);

      for (int step = 0; step < 25; step++)
        {
          PlumbObjectVector objects = list_objects (proof->level);
          PlumbIndex at = choose_place (dice, proof->solutions[0], objects.len);

          make_change (dice, &objects, at, PLUMB_ID_PLACED + step);

          PlumbProof *next = update (proof, baked_with (proof->level, objects), &job);
          PlumbIndex resumed_at = next->solutions[0]->resumed_at;

          n_resumed += resumed_at > 0;
          n_rejoined += next->solutions[0]->n_skipped > 0;
          if (tower->modest)
            g_assert_cmpuint (resumed_at + NEAR, >=, at);

          /* Half of the changes are built on, and the rest undone. */
          PlumbProof *kept = g_rand_boolean (dice)
                                 ? plumb_proof_ref (next)
                                 : update (next, plumb_level_ref (proof->level), &job);

          plumb_proof_unref (next);
          plumb_proof_unref (proof);
          proof = kept;
        }
    }
  g_assert_cmpint (n_resumed, >=, 5 * (int64_t) tower->n_seeds);
  if (tower->rejoins)
    g_assert_cmpint (n_rejoined, >=, 5 * (int64_t) tower->n_seeds);
}

static void
test_generated (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (PlumbProof) proof = update (NULL, support_preset ("default", "count=1000"), NULL);

  for (int step = 0; step < 30; step++)
    {
      g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);
      PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (proof->level));
      int64_t floor = step == 0 ? 999 : roll (dice, 1000);
      PlumbIndex at = plumb_reader_find (reader, floor);

      if (step % 3 == 2)
        {
          size_t band = plumb_recipe_split_band (recipe, floor);

          recipe->bands.data[band].values[TOWER_BAND_CEILING_SPEED] += 100000;
        }
      else
        {
          PlumbObjectVector objects = { 0 };
          PlumbObject added = *plumb_reader_at (reader, at);

          added.id = PLUMB_ID_PLACED + step;
          added.x += roll_px (dice, 80);
          added.y += PLUMB_PX (10);
          for (size_t i = 0; i < recipe->placed->objects.len; i++)
            *plumb_push (&objects) = recipe->placed->objects.data[i];
          *plumb_push (&objects) = added;
          plumb_recipe_set_placed (
              recipe, plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 }));
        }

      PlumbProof *next = update (proof, plumb_level_new (recipe), NULL);

      assert_resumed_near (next, at);
      plumb_proof_unref (proof);
      proof = next;
    }
}

/* The coins, and then the indices, of all that is below the change are not what they were. */
static void
test_rejoins (void)
{
  g_autoptr (PlumbProof) proof = update (NULL, support_preset ("default", "count=2000"), NULL);

  for (int step = 0; step < 6; step++)
    {
      PlumbObjectVector objects = list_objects (proof->level);
      PlumbIndex at = proof->solutions[0]->route.data[700 - 130 * step];
      size_t below = objects.len - at;

      objects.data[at].props[TOWER_PROP_COINS] += 9;
      if (step % 2 == 1)
        {
          PlumbObject added = objects.data[at];

          added.id = PLUMB_ID_PLACED + step;
          *plumb_push (&objects) = added;
        }

      PlumbProof *next = update (proof, baked_with (proof->level, objects), NULL);

      g_assert_cmpint (next->solutions[0]->coins, ==, proof->solutions[0]->coins + 9);
      g_assert_cmpuint (next->solutions[0]->n_skipped + NEAR + NEAR, >=, below);
      plumb_proof_unref (proof);
      proof = next;
    }
}

static PlumbLevel *
runner_level (void)
{
  return plumb_level_new (plumb_preset_load (&runner_game, "default", NULL));
}

static void
test_unrelated (void)
{
  g_autoptr (PlumbProof) tower = update (NULL, support_preset ("classic", ""), NULL);
  g_autoptr (PlumbProof) slower = update (tower, support_preset ("classic", "move_speed=3"), NULL);
  g_autoptr (PlumbProof) poorer
      = update (tower, support_preset ("classic", ""), &(PlumbJob){ .budget = 1 });
  g_autoptr (PlumbProof) runner = update (tower, runner_level (), NULL);
  g_autoptr (PlumbProof) again = update (runner, runner_level (), NULL);
  g_autoptr (PlumbProof) empty
      = update (tower, baked_with (tower->level, (PlumbObjectVector){ 0 }), NULL);
  g_autoptr (PlumbProof) refilled = update (empty, support_preset ("classic", ""), NULL);

  g_assert_cmpuint (slower->solutions[0]->resumed_at, ==, 0);
  g_assert_cmpuint (poorer->solutions[0]->resumed_at, ==, 0);
  g_assert_cmpuint (again->solutions[0]->resumed_at, ==, 0);
  g_assert_null (empty->solutions[0]);
  g_assert_cmpuint (refilled->solutions[0]->resumed_at, ==, 0);
}

static bool
count_down (void *data)
{
  return --*(int *) data < 0;
}

static void
test_cancelled (void)
{
  g_autoptr (PlumbProof) earlier = update (NULL, support_preset ("default", "count=400"), NULL);
  PlumbObjectVector objects = list_objects (earlier->level);
  int patience = 0;

  g_assert_nonnull (objects.data);
  objects.data[500].x += PLUMB_PX (7);

  PlumbLevel *level = baked_with (earlier->level, objects);

  for (bool finished = false; !finished; patience++)
    {
      int left = patience;
      g_autoptr (PlumbProof) attempt = plumb_proof_update (
          earlier, level, &(PlumbJob){ .cancelled = count_down, .data = &left });

      finished = attempt != NULL;
    }
  g_assert_cmpint (patience, >, 10);

  g_autoptr (PlumbProof) proof = update (earlier, level, NULL);

  assert_resumed_near (proof, 500);
}

int
main (int argc, char **argv)
{
  static const Tower usual = { "default", "count=400", 0, true, true, 4 };
  static const Tower chain = { "classic", "count=700", 0, true, true, 4 };
  static const Tower broken
      = { "default", "count=400 move_speed=3.3 max_fall=90", 0, true, false, 4 };
  static const Tower tight = { "default", "count=400 ceiling_lead=170", 0, true, true, 4 };
  static const Tower long_falls = { "default", "count=400 max_fall=600", 0, false, true, 2 };
  static const Tower thrifty = { "default", "count=400 max_fall=2500", 1, false, false, 1 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/proof/update/baked/default", &usual, test_baked);
  g_test_add_data_func ("/proof/update/baked/chain", &chain, test_baked);
  g_test_add_data_func ("/proof/update/baked/many-breaks", &broken, test_baked);
  g_test_add_data_func ("/proof/update/baked/tight-ceiling", &tight, test_baked);
  g_test_add_data_func ("/proof/update/baked/long-falls", &long_falls, test_baked);
  g_test_add_data_func ("/proof/update/baked/out-of-budget", &thrifty, test_baked);
  g_test_add_func ("/proof/update/generated", test_generated);
  g_test_add_func ("/proof/update/skips-what-is-below", test_rejoins);
  g_test_add_func ("/proof/update/unrelated-starts-afresh", test_unrelated);
  g_test_add_func ("/proof/update/cancelled-leaves-earlier-usable", test_cancelled);
  return g_test_run ();
}
