/* What floors adds to the tower's rules, each at its boundary; and the raycast pilot. */
#include "floors-support.h"

#define PX(pixels) PLUMB_MOTION_PX (pixels)
#define GROUND "; 0 1000 500"

static void
test_jump (void)
{
  g_autoptr (PlumbLevel) level = floors_level ("", "200 0 100" GROUND);
  PlumbState first = support_play (level, "1J");
  PlumbState top = support_play (level, "1J 24");
  PlumbState landed = support_play (level, "1J 48");

  g_assert_cmpint (first.fields[TOWER_VY], ==, -9600000);
  g_assert_cmpint (first.fields[TOWER_Y], ==, -9600000);
  g_assert_cmpint (support_play (level, "1J 23").fields[TOWER_MOVEMENT], ==, TOWER_JUMPING);
  g_assert_cmpint (top.fields[TOWER_MOVEMENT], ==, TOWER_FALLING);
  g_assert_cmpint (top.fields[TOWER_Y], ==, PX (-120));
  g_assert_cmpint (support_play (level, "1J 47").fields[TOWER_MOVEMENT], ==, TOWER_FALLING);
  g_assert_cmpint (landed.fields[TOWER_MOVEMENT], ==, TOWER_STANDING);
  g_assert_cmpint (landed.fields[TOWER_Y], ==, 0);
}

static void
test_jump_needs_footing (void)
{
  g_autoptr (PlumbLevel) level = floors_level ("", "200 0 100" GROUND);

  g_assert_cmpint (support_play (level, "25J").fields[TOWER_Y], ==, PX (-120));
  g_assert_cmpint (support_play (level, "50J").fields[TOWER_Y], ==, -9600000);
  g_assert_cmpint (support_play (level, "10R 1RJ").fields[TOWER_MOVEMENT], ==, TOWER_JUMPING);
  g_assert_cmpint (support_play (level, "11R 1RJ").fields[TOWER_MOVEMENT], ==, TOWER_FALLING);
}

static void
test_no_jump (void)
{
  g_autoptr (PlumbLevel) weak = floors_level ("jump_speed=0.4", "200 0 100" GROUND);
  g_autoptr (PlumbLevel) least = floors_level ("jump_speed=0.400001", "200 0 100" GROUND);
  g_autoptr (PlumbLevel) tower = support_tower ("", "200 0 100" GROUND);

  g_assert_cmpint (support_play (weak, "1J").fields[TOWER_MOVEMENT], ==, TOWER_STANDING);
  g_assert_cmpint (support_play (tower, "1J").fields[TOWER_MOVEMENT], ==, TOWER_STANDING);
  g_assert_cmpint (support_play (least, "1J").fields[TOWER_Y], ==, -1);
  g_assert_cmpint (support_play (least, "1J 1").fields[TOWER_MOVEMENT], ==, TOWER_STANDING);
}

static void
test_up_through_floors (void)
{
  g_autoptr (PlumbLevel) low = floors_level ("", "200 0 100 100; 0 119.99 400 100" GROUND);
  g_autoptr (PlumbLevel) high = floors_level ("", "200 0 100 100; 0 120 400 100" GROUND);
  PlumbState climbed = support_play (low, "11R 30 1JL 5L 60");

  g_assert_cmpint (climbed.fields[TOWER_PLATFORM], ==, 0);
  g_assert_cmpint (climbed.fields[TOWER_COINS], ==, 100);
  g_assert_cmpint (support_play (high, "11R 30 1JL 5L 60").fields[TOWER_PLATFORM], ==, 1);

  PlumbState again = support_play (low, "11R 30 1JL 5L 60 6R 30");

  g_assert_cmpint (again.fields[TOWER_PLATFORM], ==, 1);
  g_assert_cmpint (again.fields[TOWER_COINS], ==, 100);
}

static void
test_score (void)
{
  g_autoptr (PlumbLevel) level = floors_level (
      "", "200 0 100 7; 0 300 100 100; 400 300 100 130; 0 301 100 100; 0 1000 500 100");

  g_assert_cmpint (support_play (level, "10R").fields[TOWER_COINS], ==, 0);
  g_assert_cmpint (support_play (level, "11R").fields[TOWER_COINS], ==, 7);
  /* The fall is 294 px long after 39 frames, and 306 after 40. */
  g_assert_cmpint (support_play (level, "11R 38").fields[TOWER_COINS], ==, 7);
  g_assert_cmpint (support_play (level, "11R 39").fields[TOWER_COINS], ==, 237);

  PlumbState end = support_play (level, "11R 200");

  g_assert_cmpint (end.outcome, ==, PLUMB_WON);
  g_assert_cmpint (end.fields[TOWER_COINS], ==, 237);
}

static void
test_jump_into_ceiling (void)
{
  g_autoptr (PlumbLevel) touching = floors_level ("ceiling_lead=160", "200 0 100" GROUND);
  g_autoptr (PlumbLevel) clear = floors_level ("ceiling_lead=160.01", "200 0 100" GROUND);
  PlumbState end = support_play (touching, "1J 60");

  g_assert_cmpint (end.outcome, ==, PLUMB_DEAD);
  g_assert_cmpuint (end.cause, ==, TOWER_DIED_CRUSHED);
  g_assert_cmpint (end.frame, ==, 24);
  g_assert_cmpint (support_play (clear, "1J 60").outcome, ==, PLUMB_PLAYING);
}

static void
test_missing_the_ground (void)
{
  g_autoptr (PlumbLevel) level = floors_level ("", "200 0 100; 0 300 100");
  PlumbState end = support_play (level, "11R 200");

  g_assert_cmpint (end.outcome, ==, PLUMB_DEAD);
  g_assert_cmpuint (end.cause, ==, TOWER_DIED_FALLING);
  g_assert_cmpint (end.frame, ==, 50);
}

static void
test_start_anywhere (void)
{
  g_autoptr (PlumbLevel) level = floors_preset ("classic", "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  for (PlumbIndex index = 0; plumb_reader_at (reader, index) != NULL; index++)
    {
      PlumbState start = support_start (level, index);

      g_assert_cmpuint (tower_footing (reader, &start), !=, PLUMB_NO_INDEX);
      g_assert_cmpint (start.fields[TOWER_Y], ==,
                       tower_platform (plumb_reader_at (reader, index)).top);
      g_assert_cmpint (start.fields[TOWER_COINS], ==, 0);
    }
  /* Only 3 px of floor 66 lie left of its gap. */
  g_assert_cmpint (support_start (level, plumb_reader_find (reader, 66)).fields[TOWER_PLATFORM], ==,
                   PLUMB_ID_SLOT + 66);
}

static void
test_resume (void)
{
  g_autoptr (PlumbLevel) level = floors_level ("", "0 0 100 100; 200 200 100 100" GROUND);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state
      = { .fields = { [TOWER_X] = PX (400), [TOWER_Y] = PX (100), [TOWER_VY] = PX (-5) } };
  PlumbProblem problem;

  g_assert_true (
      floors_game.resume (reader, 1 << TOWER_X | 1 << TOWER_Y | 1 << TOWER_VY, &state, &problem));
  g_assert_cmpint (state.fields[TOWER_MOVEMENT], ==, TOWER_JUMPING);
  g_assert_cmpint (state.fields[TOWER_DEEPEST], ==, PX (100));
  for (int frame = 0; frame < 200; frame++)
    plumb_step (reader, &state, 0);
  g_assert_cmpint (state.outcome, ==, PLUMB_WON);
  g_assert_cmpint (state.fields[TOWER_COINS], ==, 100);
}

static PlumbState
pilot (const char *overrides, const char *platforms)
{
  g_autoptr (PlumbLevel) level = floors_level (overrides, platforms);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);

  return plumb_pilot_play (&floors_raycast_pilot, reader, &start, 0, 10000, NULL, NULL);
}

static void
test_raycast (void)
{
  const char *gap_on_right = "0 0 400; 440 0 60; 0 186 500";
  PlumbState sighted = pilot ("", gap_on_right);
  PlumbState blind = pilot ("ray_range=50", gap_on_right);
  PlumbState sealed = pilot ("", "0 0 500; 0 186 500");

  /* 40 steps to the edge and 30 frames of falling; the other first walks to the left wall. */
  g_assert_cmpint (sighted.outcome, ==, PLUMB_WON);
  g_assert_cmpint (sighted.frame, ==, 70);
  g_assert_cmpint (blind.outcome, ==, PLUMB_WON);
  g_assert_cmpint (blind.frame, ==, 70 + 2 * 37);
  g_assert_cmpint (sealed.outcome, ==, PLUMB_PLAYING);
  g_assert_cmpint (sealed.frame, ==, 47 + 94);
}

typedef struct
{
  PlumbPen pen;
  int blocked;
  int open;
  int64_t aim;
} Rays;

static void
note_ray (PlumbPen *pen, const PlumbShape *shape)
{
  Rays *rays = (Rays *) pen;

  rays->blocked += shape->paint == PLUMB_PAINT_GUIDE_FAINT;
  rays->open += shape->paint == PLUMB_PAINT_GUIDE;
  if (shape->type == PLUMB_SHAPE_BOLD_LINE)
    rays->aim = shape->x + shape->width;
}

static void
test_rays_drawn (void)
{
  g_autoptr (PlumbLevel) level = floors_level ("", "0 0 400; 440 0 60" GROUND);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  Rays rays = { .pen = { .draw = note_ray, .detailed = true } };

  floors_raycast_pilot.draw (reader, &start, &rays.pen);
  g_assert_cmpint (rays.blocked, ==, 22);
  g_assert_cmpint (rays.open, ==, 2);
  g_assert_cmpint (rays.aim, ==, PLUMB_PX (415));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floors/rules/a-jump-rises-120-px-through-three-states", test_jump);
  g_test_add_func ("/floors/rules/only-a-standing-player-jumps", test_jump_needs_footing);
  g_test_add_func ("/floors/rules/no-jump-in-the-tower-or-at-gravity", test_no_jump);
  g_test_add_func ("/floors/rules/climbing-back-never-pays-twice", test_up_through_floors);
  g_test_add_func ("/floors/rules/a-row-scores-once-when-passed", test_score);
  g_test_add_func ("/floors/rules/a-jump-into-the-ceiling-kills", test_jump_into_ceiling);
  g_test_add_func ("/floors/rules/missing-the-ground-kills", test_missing_the_ground);
  g_test_add_func ("/floors/rules/play-starts-on-any-object", test_start_anywhere);
  g_test_add_func ("/floors/rules/a-resumed-jump-scores-only-what-is-below", test_resume);
  g_test_add_func ("/floors/raycast/heads-for-a-gap-or-paces-the-floor", test_raycast);
  g_test_add_func ("/floors/raycast/draws-its-rays-and-its-aim", test_rays_drawn);
  return g_test_run ();
}
