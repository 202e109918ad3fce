/* Platform kinds, health, items and the view, frame by frame. */
#include "living-support.h"

#include "plumb-moments.h"

#define assert_px(level, inputs, field, pixels) \
  g_assert_cmpint (support_play (level, inputs).fields[field], ==, (int64_t) ((pixels) *1000000))
#define assert_life(level, inputs, field, value) \
  g_assert_cmpint (living_field (level, support_play (level, inputs), field), ==, value)

#define OVER_GROUND "200 0 80 1 0; 0 60 480 2 0"

static void
test_moving (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "", "m.", OVER_GROUND);

  assert_px (level, "1", TOWER_X, 240);
  assert_px (level, "2", TOWER_X, 245);
  assert_px (level, "30", TOWER_X, 290);
  assert_px (level, "90", TOWER_X, 190);
  assert_px (level, "120", TOWER_X, 240);
  assert_life (level, "123", TOWER_PHASE, 3);
  assert_px (level, "30 8R", TOWER_Y, 0);
  assert_px (level, "30 9R", TOWER_Y, 0.4);
}

static void
test_conveyor (void)
{
  g_autoptr (PlumbLevel) right = living_level (&tower_game, "", ">.", OVER_GROUND);
  g_autoptr (PlumbLevel) left = living_level (&tower_game, "", "<.", OVER_GROUND);

  assert_px (right, "5", TOWER_X, 250);
  assert_px (left, "6", TOWER_X, 225);
  assert_px (left, "6R", TOWER_X, 255);
  assert_px (right, "17", TOWER_Y, 0);
  assert_px (right, "18", TOWER_Y, 0.4);
}

static void
test_fragile (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "", "f.", OVER_GROUND);
  g_autoptr (PlumbLevel) lasting
      = living_level (&floors_game, "fragile_frames=50", "f.", OVER_GROUND);
  g_autoptr (PlumbLevel) brief
      = living_level (&floors_game, "fragile_frames=49", "f.", OVER_GROUND);

  assert_px (level, "29", TOWER_Y, 0);
  assert_px (level, "30", TOWER_Y, 0.4);
  assert_life (level, "60", TOWER_CRUMBLE, 0);

  /* A jump takes 49 frames, and the platform crumbles meanwhile. */
  g_assert_cmpint (support_play (lasting, "1J 48").fields[TOWER_MOVEMENT], ==, TOWER_STANDING);
  g_assert_cmpint (support_play (brief, "1J 48").fields[TOWER_MOVEMENT], ==, TOWER_FALLING);
}

static void
test_spring (void)
{
  g_autoptr (PlumbLevel) level
      = living_level (&tower_game, "", ".s.", "200 0 80 1 0; 250 20 80 5 0; 0 90 480 0 0");

  assert_px (level, "18R", TOWER_Y, 20);
  assert_px (level, "9R 10", TOWER_VY, -5.6);

  /* It rises past the first platform and falls through it, and the spring pays once. */
  PlumbState again = support_play (level, "9R 9 3L 26");

  g_assert_cmpint (again.fields[TOWER_MOVEMENT], ==, TOWER_STANDING);
  g_assert_cmpint (again.fields[TOWER_X], ==, PLUMB_MOTION_PX (270));
  g_assert_cmpint (again.fields[TOWER_PLATFORM], ==, 1);
  g_assert_cmpint (again.fields[TOWER_COINS], ==, 6);
}

#define STAIRS "200 0 80 0 1; 250 20 80 0 1; 300 40 80 0 1; 350 60 80 0 1; 0 120 480 0 1"

static void
test_health (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "health=6", ".^.^.", STAIRS);
  g_autoptr (PlumbLevel) deadly = living_level (&tower_game, "health=5", ".^.^.", STAIRS);

  assert_life (level, "9R 60", TOWER_HEALTH, 3);
  assert_life (level, "9R 9 10R 9", TOWER_HEALTH, 4);
  assert_life (level, "9R 9 10R 9 10R 9", TOWER_HEALTH, 1);

  PlumbState end = support_play (deadly, "9R 9 10R 9 10R 9");

  g_assert_cmpint (end.outcome, ==, PLUMB_DEAD);
  g_assert_cmpint (end.cause, ==, TOWER_DIED_SPIKED);
}

static void
test_clock (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "clock_frames=110", ".c...", STAIRS);

  /* Taken on frame 18, it runs out with the second period. */
  assert_life (level, "9R 9", TOWER_CLOCK_LEFT, 221);
  assert_px (level, "9R 230", TOWER_CEILING, -380);
  assert_px (level, "9R 231", TOWER_CEILING, -379);
}

static void
test_view (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "view=1 xray_frames=5", "x......",
                                               STAIRS "; 0 150 9 0 0; 0 180 9 0 0");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState running = support_play (level, "4");
  PlumbState over = support_play (level, "5");

  g_assert_cmpint (tower_view_limit (reader, &running), ==, PLUMB_MOTION_PX (150) - 1);
  g_assert_cmpint (tower_view_limit (reader, &over), ==, PLUMB_MOTION_PX (40) - 1);
}

static void
test_resume (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "", "m.", OVER_GROUND);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = { 0 };
  PlumbState played = support_play (level, "90");
  PlumbProblem problem;

  state.fields[tower_game.phase_field] = 90;
  g_assert_true (tower_game.resume (reader, 1U << tower_game.phase_field, &state, &problem));
  g_assert_cmpmem (state.fields, sizeof state.fields, played.fields, sizeof played.fields);
}

static void
test_plain_fields (void)
{
  g_autoptr (PlumbLevel) plain = living_level (&tower_game, "view=2", "..", OVER_GROUND);
  g_autoptr (PlumbLevel) living = living_level (&tower_game, "", "f.", OVER_GROUND);
  g_autoptr (PlumbReplay) old = support_record (plain, "5R");
  g_autoptr (PlumbReplay) new = support_record (living, "5R");

  g_assert_cmpuint (old->hashes.n_fields, ==, 9);
  g_assert_cmpuint (new->hashes.n_fields, ==, 14);
}

static void
test_moments (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "", ".^c..", STAIRS);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = support_inputs ("9R 9 10R 9");
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);

  g_assert_cmphex (plumb_scanner_at (run, reader, 18, FALSE).moments, ==,
                   1U << PLUMB_MOMENT_LANDING | 1U << PLUMB_MOMENT_HURT);
  g_assert_cmphex (plumb_scanner_at (run, reader, 37, FALSE).moments, ==,
                   1U << PLUMB_MOMENT_LANDING | 1U << PLUMB_MOMENT_ITEM);
}

typedef struct
{
  PlumbPen pen;
  PlumbPaint paint;
  int64_t left;
} Finder;

static void
note_shape (PlumbPen *pen, const PlumbShape *shape)
{
  Finder *finder = (Finder *) pen;

  if (shape->paint == finder->paint)
    finder->left = MIN (finder->left, shape->x);
}

/* Where a paint starts on a platform's picture after some inputs, or INT64_MAX. */
static int64_t
find_paint (const char *kinds, PlumbIndex index, const char *inputs, PlumbPaint paint)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "", kinds, STAIRS);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = support_play (level, inputs);
  Finder finder
      = { { note_shape, .detailed = true, .state = &state, .in_play = true }, paint, INT64_MAX };

  tower_draw_object (reader, plumb_reader_at (reader, index), &finder.pen);
  return finder.left;
}

static void
test_look (void)
{
  g_assert_cmpint (find_paint (".m...", 1, "15", PLUMB_PAINT_CLOTH), ==, PLUMB_PX (275));
  g_assert_cmpint (find_paint (".f...", 1, "9R 38", PLUMB_PAINT_SKIN), ==, PLUMB_PX (250));
  g_assert_cmpint (find_paint (".f...", 1, "9R 39", PLUMB_PAINT_SKIN), ==, INT64_MAX);
  g_assert_cmpint (find_paint (".c...", 1, "9R 8", PLUMB_PAINT_CLOTH), ==, PLUMB_PX (252));
  g_assert_cmpint (find_paint (".c...", 1, "9R 9", PLUMB_PAINT_CLOTH), ==, INT64_MAX);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/living/rules/moving-platform-carries-to-and-fro", test_moving);
  g_test_add_func ("/living/rules/conveyor-carries-on-even-phases", test_conveyor);
  g_test_add_func ("/living/rules/fragile-platform-goes", test_fragile);
  g_test_add_func ("/living/rules/spring-lands-nothing-above-itself", test_spring);
  g_test_add_func ("/living/rules/spikes-take-health-and-platforms-give-it", test_health);
  g_test_add_func ("/living/rules/clock-stops-the-ceiling", test_clock);
  g_test_add_func ("/living/rules/xray-shows-three-floors-further", test_view);
  g_test_add_func ("/living/rules/resume-completes-a-phase", test_resume);
  g_test_add_func ("/living/rules/plain-level-hashes-no-new-field", test_plain_fields);
  g_test_add_func ("/living/rules/wounds-and-items-are-moments", test_moments);
  g_test_add_func ("/living/look/things-move-crumble-and-are-taken", test_look);
  return g_test_run ();
}
