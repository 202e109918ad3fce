/* The exact solver on known answers, long towers and small budgets. */
#include "support.h"
#include "tower/tower-rules.h"

#include <sys/resource.h>

#define BOUNDLESS "max_fall=100000000 ceiling_lead=100000000"

static void
check_edges (const PlumbSolution *solution, PlumbReader *reader, JsonArray *expected)
{
  PlumbIndexVector targets = { 0 };
  size_t count = 0;

  for (PlumbIndex i = 0; plumb_reader_at (reader, i) != NULL; i++)
    if (!(plumb_solution_node (solution, i).marks & PLUMB_MARK_PAST_BREAK))
      {
        plumb_solution_list_edges (solution, reader, i, PLUMB_NO_INDEX, &targets);
        count += targets.len;
      }
  g_assert_cmpuint (count, ==, json_array_get_length (expected));

  for (guint i = 0; i < count; i++)
    {
      JsonArray *edge = json_array_get_array_element (expected, i);
      PlumbIndex from = plumb_reader_find (reader, json_array_get_int_element (edge, 0));
      PlumbIndex to = plumb_reader_find (reader, json_array_get_int_element (edge, 1));

      plumb_solution_list_edges (solution, reader, from, to + 1, &targets);
      g_assert_true (targets.len > 0 && targets.data[targets.len - 1] == to);
    }
  free (targets.data);
}

static void
test_vectors (void)
{
  g_autoptr (JsonNode) root = support_data_json ("tower-exact/expected.json");
  JsonArray *towers = json_node_get_array (root);

  g_assert_cmpuint (json_array_get_length (towers), ==, 15);
  for (guint i = 0; i < json_array_get_length (towers); i++)
    {
      JsonObject *expected = json_array_get_object_element (towers, i);
      g_autofree char *name = g_build_filename (
          "tower-exact", json_object_get_string_member (expected, "file"), NULL);
      g_autofree char *path = support_data_path (name);
      g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);
      g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_autoptr (PlumbSolution) best = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
      g_autoptr (PlumbSolution) anywhere
          = support_solve (level, &tower_exact_model, PLUMB_GOAL_ANYWHERE);

      g_assert_cmpstr (plumb_verdicts[best->verdict].name, ==,
                       json_object_get_string_member (expected, "verdict"));
      g_assert_cmpint (anywhere->verdict, ==, best->verdict);
      g_assert_cmpint (best->coins, ==, json_object_get_int_member (expected, "coins"));
      g_assert_cmpint (anywhere->coins, ==,
                       json_object_get_int_member (expected, "coins_anywhere"));
      g_assert_true (best->optimal && anywhere->optimal);
      check_edges (best, reader, json_object_get_array_member (expected, "edges"));
    }
}

static void
test_long_route (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=40000");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbSolution) solution = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
  PlumbPlayhead playhead = { .state = solution->run->start };
  size_t landings = 1;

  g_assert_true (solution->optimal);
  while (plumb_playhead_advance (&playhead, reader, &solution->run->inputs))
    if (playhead.events & PLUMB_EVENT_LANDING)
      g_assert_cmpint (playhead.state.fields[TOWER_PLATFORM], ==,
                       plumb_reader_at (reader, solution->route.data[landings++])->id);
  g_assert_cmpuint (landings, ==, solution->route.len);
  g_assert_cmpint (playhead.state.outcome, ==, PLUMB_WON);
  g_assert_cmpint (playhead.state.fields[TOWER_COINS], ==,
                   plumb_solution_node (solution, support_route_end (solution)).score);
}

static void
test_budget_settles (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=120 " BOUNDLESS);
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX), .want_graph = true };
  g_autoptr (PlumbSolution) full = plumb_solve (level, &tower_exact_model, &request, NULL);
  g_autoptr (PlumbSolution) thrifty
      = plumb_solve (level, &tower_exact_model, &request, &(PlumbJob){ .budget = 1 });

  g_assert_true (full->optimal);
  g_assert_false (full->graph.partial);
  g_assert_cmpint (thrifty->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (thrifty->run->end.outcome, ==, PLUMB_WON);
  g_assert_false (thrifty->optimal);
  g_assert_true (thrifty->graph.partial);
  g_assert_cmpint (thrifty->coins, <=, full->coins);
  g_assert_cmpint (thrifty->coins, >=, full->coins * 9 / 10);
}

/* The only way on is one fall past many platforms that are inside the wall. */
static void
test_budget_never_breaks (void)
{
  g_autoptr (GString) platforms = g_string_new ("200 0 80");

  for (int i = 1; i <= 4000; i++)
    g_string_append_printf (platforms, ";%d %d 80", i < 2000 || i == 4000 ? 200 : -100, 50 * i);

  g_autoptr (PlumbLevel) level = support_tower (BOUNDLESS, platforms->str);
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
  g_autoptr (PlumbSolution) solution
      = plumb_solve (level, &tower_exact_model, &request, &(PlumbJob){ .budget = 1 });

  g_assert_cmpint (solution->verdict, !=, PLUMB_BROKEN);
  g_assert_false (solution->optimal);
  g_assert_cmpuint (solution->breaks.len, ==, 0);
}

static void
test_memory_limit (void)
{
  if (SUPPORT_SANITIZED)
    {
      g_test_skip ("The sanitizer holds on to freed memory");
      return;
    }

  g_autoptr (PlumbLevel) level = support_preset ("default", "count=20000 " BOUNDLESS);
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
  g_autoptr (PlumbSolution) solution = plumb_solve (level, &tower_exact_model, &request, NULL);
  struct rusage usage = { 0 };

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_false (solution->optimal);
  g_assert_no_errno (getrusage (RUSAGE_SELF, &usage));
  g_assert_cmpint (usage.ru_maxrss / 1024, <, 170);
}

static void
test_cancel (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=10000000");
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };

  g_assert_null (plumb_solve (level, &tower_exact_model, &request, &support_cancelled_job));
  g_assert_null (plumb_solve (level, &tower_nominal_model, &request, &support_cancelled_job));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tower/exact/matches-vectors", test_vectors);
  g_test_add_func ("/tower/exact/long-route-survives-trail-sweeps", test_long_route);
  g_test_add_func ("/tower/exact/budget/settles-for-a-winning-route", test_budget_settles);
  g_test_add_func ("/tower/exact/budget/never-claims-broken", test_budget_never_breaks);
  g_test_add_func ("/tower/exact/budget/bounds-the-memory", test_memory_limit);
  g_test_add_func ("/tower/solvers-stop-when-cancelled", test_cancel);
  return g_test_run ();
}
