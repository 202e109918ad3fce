/* The kid's rules, against figures worked out by hand. */
#include "kid-levels.h"
#include "kid/kid-bullets.h"
#include "plumb-edit.h"

/* The kid stands on it at y = 407. */
#define FLOOR "block 0 416 800 32"
#define UP "saved_gravity=up"

typedef struct
{
  const char *name;
  double x;
  double y;
  const char *overrides;
  const char *objects;
  const char *inputs;
  /* Fields and their values, after the outcome and its frame if the run ends. */
  const char *expected;
} Case;

static const Case cases[] = {
  { "run/right-beats-left", 100, 407, "", FLOOR, "2L 5LR", "x=109 vx=3 facing=0" },
  { "run/stops-at-once", 100, 407, "", FLOOR, "2L 1", "x=94 vx=0 facing=1" },
  { "fall/is-capped-before-gravity", 100, 0, "", "", "30", "vy=9.4 y=176.2" },
  { "jump/rises-8.1", 100, 407, "", FLOOR, "1J", "y=398.9 vy=-8.1 air_jump=1" },
  { "jump/in-the-air-once", 100, 100, "", "", "1P 1P", "vy=-6.2 y=87.2 air_jump=0" },
  { "jump/for-ever", 100, 100, "infinite_jump=on", "", "3P", "vy=-6.6 y=80.2" },
  { "jump/holding-is-one-press", 100, 407, "", FLOOR, "3J", "vy=-7.3 air_jump=1" },
  { "jump/a-press-while-held", 100, 407, "", FLOOR, "1J 1JP", "vy=-6.6 air_jump=0" },
  { "release/by-letting-go", 100, 407, "", FLOOR, "1J 1", "vy=-3.245" },
  { "release/with-the-press", 100, 407, "", FLOOR, "1PU", "vy=-3.425" },
  { "release/again-and-again", 100, 407, "", FLOOR, "1J 2JU", "vy=-1.06025" },
  { "release/not-while-falling", 100, 100, "", "", "3U", "vy=1.2" },
  { "solid/landing-keeps-the-fraction", 100, 400.25, "", FLOOR, "1PU 23",
    "y=407.25 vy=0 air_jump=1" },
  { "solid/a-wall-stops-a-run", 120, 407, "", FLOOR "; block 128 384", "1R", "x=122 vx=0" },
  { "solid/a-ceiling-gives-no-jump", 100, 47, "", "block 96 0", "1P", "y=44 vy=0 air_jump=0" },
  { "solid/a-corner-stops-only-the-run", 121, 119.4, "", "block 128 128", "1R", "x=121 y=119.8" },
  { "solid/inside-he-is-stuck", 110, 110, "", "block 96 96", "5R", "x=110 y=110" },
  { "solid/a-mini-block", 100, 403, "", "mini_block 96 416", "20", "y=407.4 vy=0" },
  { "round/a-tie-down-to-even", 122.5, 100, "", "killer_block 128 96", "1", "x=122.5" },
  { "round/a-tie-up-to-even", 123.5, 100, "", "killer_block 129 96", "1", "dead=1" },
  { "edge/kills-past-it", 6, 407, "", "block -32 416 96 32", "9L", "dead=3" },
  { "edge/of-a-taller-room", 100, 700, "height=704", "", "9", "dead=5" },
  { "edge/is-a-wall", 9, 599, "border=solid", "", "9L", "x=5 y=599.4" },
  { "dot-kid/fits-a-gap", 100, 407, "dot_kid=on", FLOOR "; block 112 382", "9R", "x=127" },
  { "spike/kills-by-its-slope", 100, 407, "", FLOOR "; spike_up 128 384", "20R", "dead=8" },
  { "spike/is-not-its-box", 125, 380, "", "spike_up 128 384", "2", "y=381.2" },
  { "mini-killer/is-one-pixel", 100, 407, "", FLOOR "; mini_killer 110 396", "9R", "dead=2" },
  { "mini-killer/overhead", 100, 407, "", FLOOR "; mini_killer 110 395", "9R", "x=127" },
  { "apple/changes-shape-at-15", 100, 407, "", FLOOR "; apple 115 400", "20", "dead=15" },
  { "apple/has-a-phase", 100, 407, "apple_phase=10", FLOOR "; apple 115 400", "20", "dead=5" },
  { "apple/both-shapes", 100, 407, "apple_masks=both", FLOOR "; apple 115 400", "20", "dead=1" },
  { "warp/wins", 100, 407, "", FLOOR "; warp 128 384", "20R", "won=9" },
  { "warp/killers-come-first", 140, 400, "", "warp 128 384; killer_block 128 384", "1", "dead=1" },
  { "platform/catches-a-fall", 100, 400.3, "", "platform 96 416", "6", "y=407 vy=0 on_platform=1" },
  { "platform/catches-a-rise", 100, 419, "", "platform 96 416", "1P", "y=407 vy=0 air_jump=1" },
  { "platform/gives-a-jump-from-inside", 100, 430, "", "platform 96 416", "1P", "vy=-8.1" },
  { "platform/lifts-in-list-order", 100, 415, "", "platform 96 416; platform 96 408", "1",
    "y=399" },
  { "platform/only-in-list-order", 100, 415, "", "platform 96 408; platform 96 416", "1", "y=407" },
  { "platform/flipped", 100, 125, UP, "platform 96 96", "5", "y=120 on_platform=1" },
  { "platform/is-left", 128, 408, "", "platform 96 416", "3R", "on_platform=0" },
  { "platform/bullet-bug", 128, 408, "", "platform 96 416", "1RS 2R", "on_platform=1" },
  { "platform/no-bullet-bug", 128, 408, "bullet_bug=off", "platform 96 416", "1RS 2R",
    "on_platform=0" },
  { "water/slows", 100, 100, "", "water2 96 96 32 200", "20", "vy=2.4" },
  { "water/1-gives-full-jumps", 100, 150, "", "water1 96 96 32 200", "2P", "vy=-8.1 air_jump=1" },
  { "water/2-gives-air-jumps", 100, 150, "", "water2 96 96 32 200", "3P", "vy=-6.6 air_jump=0" },
  { "water/3-keeps-the-air-jump", 100, 150, "", "water3 96 96 32 200", "3P", "vy=-6.6 air_jump=1" },
  { "vine/slows-and-faces-away", 122, 110, "", "vine_right 128 96", "1", "vy=2.4 facing=1" },
  { "vine/not-at-a-corner", 122, 87, "", "vine_right 128 96", "1", "vy=0.4" },
  { "vine/jump-off", 133, 110, "", "vine_left 96 96", "1J 1JR", "x=148 vy=-8.6 air_jump=0" },
  { "vine/drop-off", 133, 110, "", "vine_left 96 96", "1R", "x=136 vy=2.4" },
  { "vine/keeps-the-speed", 115, 110, "", "vine_left 96 96", "2JR", "x=145 vy=2.4" },
  { "vine/not-on-the-ground", 133, 407, "", FLOOR "; vine_left 96 384", "1JR", "x=133 vy=-8.1" },
  { "refresher/gives-one-jump", 100, 100, "", "jump_refresher 100 90", "2P 1P",
    "vy=-6.2 air_jump=0" },
  { "refresher/rests", 100, 407, "", FLOOR "; jump_refresher 100 400", "100", "resting_1=1" },
  { "refresher/wakes", 100, 407, "", FLOOR "; jump_refresher 100 400", "101", "resting_1=100" },
  { "gravity/flips-up", 110, 110, "", "gravity_up 96 96", "1PU",
    "gravity=1 y=103.25 vy=0 air_jump=1" },
  { "gravity/flips-down", 110, 110, UP, "gravity_down 96 96", "1", "gravity=0 y=113.6" },
  { "gravity/stands-on-a-ceiling", 100, 40, UP, "block 96 0", "1 1J", "y=47.7 vy=8.1" },
  { "save/by-touch", 100, 407, "save_type=touch", FLOOR "; save 96 384", "2R 1LS",
    "coins=1 save_x=106 save_y=407.4 save_pose=1" },
  { "save/by-bullet", 100, 407, "", FLOOR "; save 192 384", "1S 7L", "coins=1 save_x=85" },
  { "save/no-bullet", 100, 407, "save_type=touch", FLOOR "; save 192 384", "1S 20", "coins=0" },
  { "save/behind-a-blocker", 100, 407, "", FLOOR "; save 192 384; bullet_blocker 128 384", "1S 20",
    "coins=0 bullet_1=0" },
  { "save/rests", 100, 407, "save_type=touch", FLOOR "; save 96 384", "1S 28 1S", "coins=1" },
  { "save/wakes", 100, 407, "save_type=touch", FLOOR "; save 96 384", "1S 29 1S", "coins=2" },
  { "save/needs-its-gravity", 100, 407, "", FLOOR "; save_flipped 96 384", "1S", "coins=0" },
  { "save/out-of-a-ceiling", 100, 39.7, UP, "block 96 0; save_flipped 96 32", "1S",
    "save_y=40.7 save_pose=2" },
  { "unknown/has-no-effect", 100, 407, "", FLOOR "; unknown 128 384", "20R", "x=160" },
};

static void
test_case (gconstpointer data)
{
  const Case *tested = data;
  g_autoptr (PlumbLevel) level
      = kid_level_from (tested->x, tested->y, tested->overrides, tested->objects);
  PlumbState end = support_play (level, tested->inputs);
  g_auto (GStrv) words = g_strsplit_set (tested->expected, " =", -1);
  int first_field = plumb_table_find (&kid_game.fields, words[0]);

  g_assert_cmpstr (plumb_outcomes[end.outcome].name, ==, first_field < 0 ? words[0] : "playing");
  for (size_t i = 0; words[i] != NULL; i += 2)
    {
      int field = plumb_table_find (&kid_game.fields, words[i]);
      double found = field < 0 ? (double) end.frame : kid_real (&end, (size_t) field);

      g_assert_cmpfloat_with_epsilon (found, g_ascii_strtod (words[i + 1], NULL), 1e-9);
    }
}

static void
test_number_modes (void)
{
  g_autoptr (PlumbLevel) narrow = kid_level_from (401.1, 407, "numbers=float", FLOOR);
  g_autoptr (PlumbLevel) wide = kid_level_from (401.1, 407, "", FLOOR);
  PlumbState in_floats = support_play (narrow, "2 1JR");
  PlumbState in_doubles = support_play (wide, "2 1JR");

  g_assert_cmpfloat (kid_real (&in_floats, KID_X), ==, 404.100006103515625);
  g_assert_cmpfloat (kid_real (&in_floats, KID_Y), ==, 399.29998779296875);
  g_assert_cmpfloat (kid_real (&in_floats, KID_VY), ==, -8.1000003814697265625);
  g_assert_cmpfloat (kid_real (&in_doubles, KID_X), ==, 401.1 + 3);
  g_assert_cmpfloat (kid_real (&in_doubles, KID_Y), ==, 407 + 0.4 + (-8.5 + 0.4));
}

static int
count_bullets (PlumbLevel *level, const char *inputs)
{
  PlumbState end = support_play (level, inputs);
  int count = 0;

  for (size_t i = 0; i < KID_MAX_BULLETS; i++)
    count += end.fields[KID_BULLETS + i] != 0;
  return count;
}

static void
test_bullets (void)
{
  g_autoptr (PlumbLevel) level = kid_level_from (100, 407, "dot_kid=on", FLOOR);
  KidBullet bullet = kid_bullet_unpack (support_play (level, "1LS 1").fields[KID_BULLETS]);

  g_assert_cmpint (bullet.x, ==, 68);
  g_assert_cmpint (bullet.y, ==, 413);
  g_assert_cmpint (count_bullets (level, "9S"), ==, 1);
  g_assert_cmpint (count_bullets (level, "1S 1 1S 1 1S 1 1S 1 1S"), ==, 4);
  g_assert_cmpint (count_bullets (level, "39S"), ==, 1);
  g_assert_cmpint (count_bullets (level, "40S"), ==, 0);
  g_assert_cmpint (count_bullets (level, "6LS"), ==, 1);
  g_assert_cmpint (count_bullets (level, "7LS"), ==, 0);
}

static void
test_mask_areas (void)
{
  static const int areas[][2] = {
    { KID_SPIKE_UP, 544 },  { KID_SPIKE_LEFT, 544 },   { KID_MINI_SPIKE_RIGHT, 144 },
    { KID_APPLE, 357 },     { KID_GRAVITY_DOWN, 442 }, { KID_JUMP_REFRESHER, 137 },
    { KID_VINE_LEFT, 448 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (areas); i++)
    {
      KidMask mask;
      int area = 0;

      g_assert_true (kid_mask_make ((KidKind) areas[i][0], 0, &mask));
      for (int pixel = 0; pixel < KID_MASK_SIDE * KID_MASK_SIDE; pixel++)
        area += (int) (mask.rows[pixel / KID_MASK_SIDE] >> pixel % KID_MASK_SIDE & 1);
      g_assert_cmpint (area, ==, areas[i][1]);
    }
}

static void
test_spikes_point (void)
{
  KidMask masks[4];

  for (int i = 0; i < 4; i++)
    kid_mask_make ((KidKind) (KID_MINI_SPIKE_UP + i), 0, &masks[i]);
  g_assert_cmphex (masks[0].rows[0], ==, 0x0180);
  g_assert_cmphex (masks[1].rows[0], ==, 0x0003);
  g_assert_cmphex (masks[2].rows[0], ==, 0xc000);
  g_assert_cmphex (masks[3].rows[0], ==, 0xffff);
}

static void
test_oldest_rest_wakes (void)
{
  int64_t word = 0;
  KidRests rests = { &word, 1 };

  for (uint32_t number = 0; number < 4; number++)
    kid_rests_add (rests, KID_MAX_RESTERS - 1 - number, 1 + (int) number);
  kid_rests_tick (rests);
  for (uint32_t number = 0; number < 4; number++)
    g_assert_cmpint (kid_rests_frames_left (rests, KID_MAX_RESTERS - 1 - number), ==, number);
}

/* A clip holds the state's fields and nothing else. */
static void
test_clips_play_on (void)
{
  g_autoptr (PlumbLevel) level = kid_level_from (
      40, 80, "numbers=float width=128 height=128 border=solid",
      "save 64 96; jump_refresher 30 60; jump_refresher 90 90; platform 48 64; vine_left -32 32; water2 96 0; gravity_up 0 0; gravity_down 96 32");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = { 0 };

  while (inputs.frames < 1500)
    plumb_inputs_append (&inputs, (PlumbInput) g_rand_int_range (rand, 0, 1 << PLUMB_N_KEYS),
                         g_rand_int_range (rand, 1, 9));

  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);

  g_assert_cmpint (run->end.fields[KID_COINS], >, 0);
  for (int64_t frame = 1; frame < run->end.frame; frame += 97)
    {
      PlumbState middle = plumb_run_seek (run, reader, frame).state;
      PlumbInputs rest = { 0 };

      plumb_inputs_append_range (&rest, &run->inputs, (PlumbRange){ frame + 1, run->end.frame });

      g_autoptr (PlumbReplay) clip = plumb_replay_record (level, &middle, &rest, NULL);
      g_autoptr (GString) text = plumb_replay_serialise (clip);
      g_autoptr (PlumbLoaded) loaded
          = plumb_parse ("clip", text->str, text->len, PLUMB_ACCEPT_REPLAY, NULL);
      PlumbProblem problem;

      g_assert_true (plumb_replay_start (loaded->replay, reader, &middle, &problem));

      PlumbState end = plumb_replay_verify (loaded->replay, reader, &middle).end;

      end.frame += frame;
      support_assert_same_state (&end, &run->end);
      plumb_inputs_clear (&rest);
    }
}

static void
test_respawn (void)
{
  g_autoptr (PlumbLevel) level
      = kid_level_from (100, 407, "", FLOOR "; save 128 384; spike_up 64 384");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState end = support_play (level, "12R 1LS 30L");
  PlumbState again = { 0 };

  g_assert_cmpint (end.outcome, ==, PLUMB_DEAD);
  kid_game.respawn (reader, &end, &again);
  g_assert_cmpfloat (kid_real (&again, KID_X), ==, 136);
  g_assert_cmpint (again.fields[KID_FACING], ==, KID_MINUS);
  g_assert_cmpint (again.fields[KID_AIR_JUMP], ==, 1);
}

static void
test_marker_moves_the_start (void)
{
  g_autoptr (PlumbLevel) level = kid_level_from (5, 6, "", "start 32 32");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbObject placed[] = { plumb_kind_make_object (kid_game.kinds, KID_BLOCK),
                           plumb_kind_make_object (kid_game.kinds, KID_START) };

  placed[0].id = 1;
  placed[1].id = 2;
  for (size_t count = 1; count <= 2; count++)
    {
      g_autoptr (PlumbLevel) edited = plumb_level_new (plumb_edit_put (reader, placed, count));
      PlumbState start = support_start (edited, PLUMB_NO_INDEX);

      g_assert_cmpuint (plumb_level_get_placed (edited)->objects.len, ==, 2);
      g_assert_cmpfloat (kid_real (&start, KID_X), ==, count == 1 ? 5 : 17);
      g_assert_cmpfloat (kid_real (&start, KID_Y), ==, count == 1 ? 6 : 23);
    }
}

static void
test_problems (void)
{
  static const char *const rooms[][2] = {
    { "start 32 32; block 32 32", "start_in_solid" },
    { "start 32 32; spike_up 32 32", "start_in_killer" },
    { "start -64 32", "start_outside" },
    { "block 0.5 0", "between_pixels" },
    { "warp 0 0 64 64; block 0 0 64 64", "resized" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autoptr (PlumbLevel) level = kid_level ("", rooms[i][0]);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbProblems problems = { 0 };

      kid_game.inspect (reader, NULL, &problems);
      g_assert_cmpuint (problems.len, ==, 1);
      g_assert_cmpstr (problems.data[0].kind->code, ==, rooms[i][1]);
      free (problems.data);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/kid/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/kid/numbers/floats-narrow-on-every-store", test_number_modes);
  g_test_add_func ("/kid/bullets/fly-and-end", test_bullets);
  g_test_add_func ("/kid/masks/have-their-areas", test_mask_areas);
  g_test_add_func ("/kid/masks/spikes-point-their-way", test_spikes_point);
  g_test_add_func ("/kid/rests/the-oldest-makes-room", test_oldest_rest_wakes);
  g_test_add_func ("/kid/state/a-clip-plays-on-alike", test_clips_play_on);
  g_test_add_func ("/kid/save/is-where-he-starts-again", test_respawn);
  g_test_add_func ("/kid/start/follows-a-new-marker", test_marker_moves_the_start);
  g_test_add_func ("/kid/problems/are-listed", test_problems);
  return g_test_run ();
}
