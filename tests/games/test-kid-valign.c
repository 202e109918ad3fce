/* The v-align tools, against the article's figures and against trying every jump. */
#include "support.h"

#include "kid/kid-notation.h"
#include "kid/kid-tools.h"
#include "kid/kid-valigns.h"
#include "kid/kid.h"
#include "plumb-findings.h"
#include "plumb-override.h"
#include "plumb-threads.h"

#include <math.h>

static const PlumbJob threaded = { .for_each = plumb_threads_for_each };

static PlumbQuestion
ask (const PlumbTool *tool, const char *overrides)
{
  g_auto (GStrv) list = g_strsplit (overrides, " ", 0);
  PlumbQuestion question = { 0 };

  plumb_table_fill (&tool->params, question.values);
  g_assert_true (plumb_overrides_apply_to_table (&tool->params, question.values,
                                                 (const char *const *) list, NULL));
  return question;
}

static PlumbFindings *
run_tool (const PlumbTool *tool, const char *overrides)
{
  PlumbQuestion question = ask (tool, overrides);

  return plumb_tool_run (tool, &question, &threaded);
}

static const PlumbProblem *
find_note (const PlumbFindings *findings, const char *code)
{
  for (size_t i = 0; i < findings->notes.len; i++)
    if (g_str_equal (findings->notes.data[i].kind->code, code))
      return &findings->notes.data[i];
  return NULL;
}

static void
test_article_search (void)
{
  static const int expected[] = { 0, 1, 676, 789, 766, 766, 279 };
  g_autoptr (PlumbFindings) found = run_tool (&kid_reach_tool, "");
  int counts[G_N_ELEMENTS (expected)] = { 0 };

  g_assert_cmpint (found->totals[0], ==, 3277);
  g_assert_cmpint (found->totals[1], ==, 6);
  g_assert_false (found->partial);
  for (size_t row = 0; row < found->rows.len; row++)
    counts[found->rows.data[row].cells[1]]++;
  g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
  g_assert_cmpstr (plumb_findings_cell (found, 0, 0).text, ==, "0.09997558593750");
  g_assert_cmpstr (plumb_findings_cell (found, 3276, 0).text, ==, "0.49987792968750");
  g_assert_null (kid_reach_tool.play (found, 0));
}

static void
test_single_jumps (void)
{
  static const char *const cases[][2] = {
    { "hold=1 pause=4 second_hold=6", "0.09997558593750" },
    { "hold=1 pause=0 second_hold=0", "0.34997558593750" },
    { "hold=23 pause=1 second_hold=19", "0.10009765625000" },
    { "start=0.12133789062500 hold=19 pause=10 second_hold=1", "0.22131347656250" },
    { "hold=1 pause=40 second_hold=6", NULL },
    { "arithmetic=engine floor=55 hold=23 second_hold=0", NULL },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbFindings) found = run_tool (&kid_jump_tool, cases[i][0]);

      g_assert_cmpuint (found->rows.len, ==, cases[i][1] != NULL);
      if (cases[i][1] != NULL)
        g_assert_cmpstr (plumb_findings_cell (found, 0, 0).text, ==, cases[i][1]);
      else
        g_assert_cmpstr (found->notes.data[0].kind->code, ==, "no_such_jump");
    }
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static size_t
fly_every_jump (const KidFloor *floor, double y, double *ends)
{
  g_autoptr (PlumbReader) reader = kid_floor_read (floor);
  size_t count = 0;
  size_t distinct = 0;

  for (uint8_t hold = 1; hold <= KID_FULL_HOLD; hold++)
    for (uint8_t pause = 0; pause <= KID_MAX_PAUSE; pause++)
      for (uint8_t second = pause > 0; second <= (pause > 0 ? KID_FULL_SECOND_HOLD : 0); second++)
        {
          KidFlight flight
              = kid_floor_jump (floor, reader, y, (KidJump){ hold, pause, second }, NULL);

          if (flight.made)
            ends[count++] = flight.y;
        }
  qsort (ends, count, sizeof *ends, compare_doubles);
  for (size_t i = 0; i < count; i++)
    if (i == 0 || ends[i] != ends[i - 1])
      ends[distinct++] = ends[i];
  return distinct;
}

/* The floors have flights that cross powers of two, land across one, or leave the room. */
static void
test_table_equals_flights (void)
{
  static const struct
  {
    int height;
    bool doubles;
    bool engine;
  } floors[] = {
    { 567, false, true }, { 514, false, true },  { 55, false, true },
    { 279, true, true },  { 1030, true, false }, { 60, false, false },
  };
  g_autofree double *listed = g_new (double, KID_MAX_ENDS);
  g_autofree double *flown = g_new (double, KID_MAX_ENDS);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (size_t i = 0; i < (SUPPORT_SANITIZED ? 1 : G_N_ELEMENTS (floors)); i++)
    {
      KidFloor floor = kid_floor_make (floors[i].height, floors[i].doubles, floors[i].engine, 608);
      KidMoves *moves
          = kid_moves_new (&floor, floor.height + 0.25, floor.height + 0.4375, &threaded);

      for (int trial = 0; trial < (g_test_thorough () ? 100 : 3); trial++)
        {
          /* Edges lie within a few grains of the multiples of 0.005. */
          double y = kid_floor_place (&floor, g_rand_int_range (random, 51, 87) * 0.005)
                     + g_rand_int_range (random, -3, 4) * kid_floor_grain (&floor);
          size_t count = kid_moves_list (moves, y, listed);
          size_t n_flown = fly_every_jump (&floor, y, flown);

          g_assert_cmpmem (listed, count * sizeof y, flown, n_flown * sizeof y);
        }
      kid_moves_free (moves);
      kid_floor_clear (&floor);
    }
}

static void
test_shortest_jumps_replay (void)
{
  g_autoptr (PlumbFindings) found = run_tool (&kid_reach_tool, "arithmetic=engine start=0.7");

  g_assert_cmpint (found->totals[0], ==, 1 + 3277);
  for (size_t row = 0; row < found->rows.len; row += 91)
    {
      g_autoptr (PlumbRun) run = kid_reach_tool.play (found, row);
      g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
      char *said = kid_reach_tool.describe (found, row);
      char *read = kid_notate (run, reader, (PlumbRange){ 0, run->end.frame }, SIZE_MAX);
      g_auto (GStrv) jumps = g_strsplit (said != NULL ? said : "", ",", 0);

      g_assert_cmpint (plumb_level_get_recipe (run->level)->settings[KID_HEIGHT], ==, 2432);
      g_assert_cmpfloat (plumb_bits_to_double (run->start.fields[KID_Y]), ==, 1999.7F);
      g_assert_cmpfloat (kid_valign (plumb_bits_to_double (run->end.fields[KID_Y])), ==,
                         plumb_bits_to_double (found->rows.data[row].cells[0]));
      g_assert_cmpint (g_strv_length (jumps), ==, found->rows.data[row].cells[1] - 1);
      g_assert_cmpstr (said, ==, read);
      free (said);
      free (read);
    }
}

static void
test_limits_and_warnings (void)
{
  g_autoptr (PlumbFindings) cut = run_tool (&kid_reach_tool, "jumps=2");
  g_autoptr (PlumbFindings) steady = run_tool (&kid_jump_tool, "floor=1500");
  g_autoptr (PlumbFindings) crossing = run_tool (&kid_jump_tool, "floor=567");
  g_autoptr (PlumbFindings) doubles = run_tool (&kid_jump_tool, "floor=567 numbers=double");
  PlumbQuestion question = ask (&kid_classes_tool, "");

  g_assert_cmpint (cut->totals[0], ==, 1 + 676 + 789);
  g_assert_true (cut->partial);
  g_assert_cmpint (find_note (cut, "room_precision")->numbers[0], ==, 2048);
  g_assert_cmpuint (steady->notes.len, ==, 0);
  g_assert_cmpint (find_note (crossing, "flight_precision")->numbers[0], ==, 512);
  g_assert_cmpuint (doubles->notes.len, ==, 0);
  g_assert_null (plumb_tool_run (&kid_classes_tool, &question, &support_cancelled_job));
  g_assert_null (plumb_tool_run (&kid_reach_tool, &question, &support_cancelled_job));
}

static void
test_one_class_on_the_articles_floor (void)
{
  g_autoptr (PlumbFindings) found = run_tool (&kid_classes_tool, "");

  g_assert_cmpint (found->totals[0], ==, 3277);
  g_assert_cmpint (found->totals[1], ==, 1);
  g_assert_nonnull (find_note (found, "one_class"));
}

/* Under a low roof there are few jumps, and so many classes. */
static void
test_classes_equal_closure (void)
{
  KidFloor floor = kid_floor_make (25, true, true, 608);
  KidValigns *valigns = kid_valigns_reach (floor, kid_floor_place (&floor, 0.4), 2, &threaded);
  size_t count = valigns->list.len;
  g_autofree bool *reaches = g_new0 (bool, count *count);
  g_autofree double *scratch = g_new (double, KID_MAX_ENDS);
  g_autofree uint32_t *next = g_new (uint32_t, KID_MAX_ENDS);
  uint32_t n_classes = kid_valigns_classify (valigns, NULL);

  for (size_t from = 0; from < count; from++)
    {
      reaches[from * count + from] = true;
      for (size_t i = kid_valigns_list_next (valigns, from, scratch, next); i > 0; i--)
        reaches[from * count + next[i - 1]] = true;
    }
  for (size_t by = 0; by < count; by++)
    for (size_t from = 0; from < count; from++)
      for (size_t to = 0; reaches[from * count + by] && to < count; to++)
        reaches[from * count + to] |= reaches[by * count + to];

  g_test_message ("%u in %u classes", (guint) count, n_classes);
  g_assert_cmpuint (n_classes, >, 1);
  g_assert_cmpuint (n_classes, <, count);
  for (size_t a = 0; a < count; a++)
    for (size_t b = 0; b < count; b++)
      g_assert_cmpint (valigns->list.data[a].class == valigns->list.data[b].class, ==,
                       reaches[a * count + b] && reaches[b * count + a]);
  kid_valigns_free (valigns);
}

/* He stands at (401, 407), beside a ledge whose top is at `top`. */
static PlumbFindings *
try_ledge (int x, int top, int64_t target_x)
{
  g_autofree char *text = g_strdup_printf (
      "{'format': 'plumbline-level', 'version': 1, 'game': 'kid', 'objects': ["
      "{'id': 0, 'kind': 'block', 'x': 384, 'y': 416}, {'id': 1, 'kind': 'start', 'x': 384, 'y': 384},"
      "{'id': 2, 'kind': 'block', 'x': %d, 'y': %d}]}",
      x, top);
  g_autofree char *json = support_quote (text);
  g_autoptr (PlumbLoaded) loaded = plumb_parse ("", json, strlen (json), PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
  PlumbQuestion question = ask (&kid_map_tool, "step=0.05");

  question.level = level;
  question.route
      = (PlumbRequest){ .start = support_start (level, PLUMB_NO_INDEX),
                        .has_target = true,
                        .target = { PLUMB_MOTION_PX (target_x), PLUMB_MOTION_PX (top - 9) } };
  return plumb_tool_run (&kid_map_tool, &question, &threaded);
}

/* A full double jump rises 86.1 + 57.8 = 143.9 px. So from y = 407 + v it peaks at 263.1 + v, and
 * clears a ledge where he would stand at 263 only while v is below 0.4. The longest one is in the
 * air for 75 frames, which take his right side from x = 424 to 649. */
static void
test_jump_in_a_map (void)
{
  g_autoptr (PlumbFindings) tight = try_ledge (432, 272, 458);
  g_autoptr (PlumbFindings) too_high = try_ledge (432, 271, 458);
  g_autoptr (PlumbFindings) too_far = try_ledge (650, 416, 670);
  g_autoptr (PlumbFindings) far = try_ledge (649, 416, 670);

  g_assert_cmpuint (tight->rows.len, ==, 10);
  for (size_t row = 0; row < tight->rows.len; row++)
    if (row != 8)
      g_assert_cmpstr (plumb_findings_cell (tight, row, 1).text, ==, row < 8 ? "yes" : "no");
  g_assert_cmpint (too_high->totals[1], ==, 0);
  g_assert_false (too_high->partial);
  g_assert_cmpint (too_far->totals[1], ==, 0);
  g_assert_false (too_far->partial);
  g_assert_cmpint (far->totals[1], ==, 10);

  g_autoptr (PlumbRun) run = kid_map_tool.play (tight, 7);

  g_assert_cmpfloat (plumb_bits_to_double (run->start.fields[KID_Y]), ==, 407.35F);
  g_assert_cmpfloat (fabs (plumb_bits_to_double (run->end.fields[KID_X]) - 458), <=, 1);
  g_assert_null (kid_map_tool.play (tight, 9));
}

static void
test_notation (void)
{
  static const char *const cases[][2] = {
    { "1PU 3 1P 4 1U 40", "1+4+6" },
    { "4J 6 2J 50 30J 20", "5+6+3, 31" },
    { "1P 60", "23" },
    { "5J 1JP 3J 50", "6+0+5" },
    { "3J", "3" },
    { "9R", NULL },
  };
  KidFloor floor = kid_floor_make (407, false, true, 608);
  g_autoptr (PlumbReader) reader = kid_floor_read (&floor);
  PlumbState start = support_start (floor.room, PLUMB_NO_INDEX);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PlumbInputs inputs = support_inputs (cases[i][0]);
      g_autoptr (PlumbRun) run = plumb_run_new (floor.room, &start, &inputs, NULL);
      char *text = kid_notate (run, reader, (PlumbRange){ 0, run->end.frame }, SIZE_MAX);

      g_assert_cmpstr (text, ==, cases[i][1]);
      free (text);
    }
  kid_floor_clear (&floor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/valign/search-gives-the-articles-figures", test_article_search);
  g_test_add_func ("/valign/single-jumps", test_single_jumps);
  g_test_add_func ("/valign/table-equals-flying-every-jump", test_table_equals_flights);
  g_test_add_func ("/valign/shortest-jumps-replay-to-their-v-align", test_shortest_jumps_replay);
  g_test_add_func ("/valign/limits-and-warnings", test_limits_and_warnings);
  g_test_add_func ("/valign/one-class-on-the-articles-floor", test_one_class_on_the_articles_floor);
  g_test_add_func ("/valign/classes-equal-the-closure", test_classes_equal_closure);
  g_test_add_func ("/valign/jump-in-a-map", test_jump_in_a_map);
  g_test_add_func ("/valign/notation", test_notation);
  return g_test_run ();
}
