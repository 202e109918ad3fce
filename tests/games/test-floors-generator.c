/* The generator's frozen output, and what the presets promise. */
#include "floors-support.h"
#include "plumb-random.h"
#include "tower/tower-arc.h"

#define N_SEEDS (SUPPORT_SANITIZED ? 30 : 1000)

typedef struct
{
  PlumbRange gaps[FLOORS_MAX_GAPS];
  int n_gaps;
  PlumbObject first;
} Floor;

static Floor
read_floor (PlumbReader *reader, int64_t number)
{
  int64_t width = plumb_level_get_recipe (reader->level)->settings[FLOORS_WIDTH];
  PlumbIndex index = plumb_reader_find (reader, number);
  Floor floor = { .first = *plumb_reader_at (reader, index) };
  int64_t x = 0;

  for (const PlumbObject *part; (part = plumb_reader_at (reader, index))->y == floor.first.y;
       index++)
    {
      if (part->x > x)
        floor.gaps[floor.n_gaps++] = (PlumbRange){ x, part->x };
      x = part->x + part->width;
    }
  if (x < width)
    floor.gaps[floor.n_gaps++] = (PlumbRange){ x, width };
  return floor;
}

static void
test_classic (void)
{
  g_autoptr (PlumbLevel) level = floors_preset ("classic", "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (JsonNode) root = support_data_json ("floors.json");
  JsonArray *gaps = json_object_get_array_member (json_node_get_object (root), "gaps");
  int64_t y = PLUMB_PX (140);

  g_assert_cmpuint (json_array_get_length (gaps), ==, 100);
  for (guint number = 0; number < 100; number++)
    {
      JsonArray *gap = json_array_get_array_element (gaps, number);
      Floor floor = read_floor (reader, number);
      int64_t band = number / 10;

      g_assert_cmpint (floor.n_gaps, ==, 1);
      g_assert_cmpint (floor.gaps[0].min, ==, PLUMB_PX (json_array_get_int_element (gap, 0)));
      g_assert_cmpint (floor.gaps[0].max - floor.gaps[0].min, ==,
                       PLUMB_PX (json_array_get_int_element (gap, 1)));
      g_assert_cmpint (floor.first.y, ==, y);
      g_assert_cmpint (floor.first.props[TOWER_PROP_CEILING_SPEED], ==, 1500000 + 225000 * band);
      g_assert_cmpint (floor.first.props[FLOORS_PROP_STARS], ==, band + 1);
      y += PLUMB_PX (140 - 5 * band);
    }
  g_assert_cmpint (
      plumb_reader_at (reader, plumb_reader_find (reader, FLOORS_SLOT_GROUND * PLUMB_ID_SLOT + 99))
          ->y,
      ==, y);
}

static uint64_t
fingerprint (const char *preset, const char *overrides)
{
  g_autoptr (PlumbLevel) level = floors_preset (preset, overrides);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbObject *object;
  uint64_t hash = 0;

  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      const int64_t values[]
          = { object->id,       object->x,        object->y,        object->width,   object->height,
              object->props[0], object->props[1], object->props[2], object->props[3] };

      for (size_t i = 0; i < G_N_ELEMENTS (values); i++)
        hash = plumb_splitmix (hash, (uint64_t) values[i]);
    }
  return hash;
}

static void
test_frozen (void)
{
  g_assert_cmphex (fingerprint ("pinned", ""), ==, 0xc286626557459b07);
  g_assert_cmphex (fingerprint ("pinned", "count=1000 width=900.5 gaps=4 gap_max=97.3 stars=2"), ==,
                   0xaa55233dd6819803);
  g_assert_cmphex (fingerprint ("classic", "count=1000 gaps=3 drift=150"), ==, 0xc4e9a554498e8b68);
}

static void
test_several_gaps (void)
{
  g_autoptr (PlumbLevel) roomy = floors_preset ("default", "width=2000 gaps=4");
  g_autoptr (PlumbLevel) cramped = floors_preset ("default", "gaps=4 gap_min=600 gap_max=600");
  g_autoptr (PlumbReader) reader = plumb_reader_new (roomy);
  g_autoptr (PlumbReader) other = plumb_reader_new (cramped);

  for (int64_t number = 0; number < 100; number++)
    {
      Floor floor = read_floor (reader, number);

      g_assert_cmpint (floor.n_gaps, ==, 4);
      for (int i = 1; i < floor.n_gaps; i++)
        g_assert_cmpint (floor.gaps[i].min - floor.gaps[i - 1].max, >=, PLUMB_PX (20));
      g_assert_cmpint (read_floor (other, number).first.width, ==, PLUMB_PX (1));
    }
}

static void
test_bending (void)
{
  g_autoptr (PlumbLevel) before = floors_preset ("default", "");
  g_autoptr (PlumbLevel) after = floors_preset ("default", "bands.3.gap_max=68");
  g_autoptr (PlumbReader) old = plumb_reader_new (before);
  g_autoptr (PlumbReader) new = plumb_reader_new (after);
  int64_t moved = 0;

  for (int64_t number = 0; number < 100; number++)
    {
      int64_t shift
          = plumb_abs (read_floor (new, number).gaps[0].min - read_floor (old, number).gaps[0].min);

      g_assert_cmpint (shift, <=, number < 50 ? 0 : PLUMB_PX (5));
      moved += shift;
    }
  g_assert_cmpint (moved, >, 0);
}

/* Distances are doubled, so that centres are whole. */
static void
check_stagger (const Floor *upper, const Floor *lower, const PlumbBand *band)
{
  int64_t nearest = INT64_MAX;

  for (int i = 0; i < upper->n_gaps; i++)
    for (int j = 0; j < lower->n_gaps; j++)
      nearest = plumb_min (nearest, plumb_abs (upper->gaps[i].min + upper->gaps[i].max
                                               - lower->gaps[j].min - lower->gaps[j].max));
  g_assert_cmpint (nearest, >=, 2 * MAX (band->values[FLOORS_BAND_STAGGER], PLUMB_PX (80)));
  g_assert_cmpint (nearest, <=, 2 * band->values[FLOORS_BAND_DRIFT]);
}

static void
test_default_seeds (void)
{
  g_autoptr (PlumbRecipe) recipe = floors_preset_recipe ("default", "");

  for (uint64_t seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (PlumbLevel) level = floors_seeded (recipe, seed);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_autoptr (PlumbSolution) solution = floors_solve (level);
      PlumbState piloted = plumb_pilot_play (&floors_raycast_pilot, reader, &solution->run->start,
                                             0, 10000, NULL, NULL);
      PlumbProblems problems = { 0 };

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
      g_assert_true (solution->optimal);
      g_assert_cmpint (solution->coins, ==, 10000);
      g_assert_cmpint (piloted.outcome, ==, PLUMB_WON);
      g_assert_cmpint (piloted.frame, >=, solution->run->end.frame);

      floors_game.inspect (reader, NULL, &problems);
      g_assert_cmpuint (problems.len, ==, 0);
      for (int64_t number = 1; number < 100; number++)
        {
          Floor upper = read_floor (reader, number - 1);
          Floor lower = read_floor (reader, number);

          check_stagger (&upper, &lower,
                         &recipe->bands.data[plumb_recipe_band_at (recipe, number)]);
        }
    }
}

static int64_t
length (const PlumbBand *band, int param)
{
  return plumb_to_motion (band->values[param]);
}

/* A player who heads for each floor's first gap loses no ground from leaving a floor of `upper`
 * to leaving the next, a floor of `lower`. */
static void
check_step (const TowerRules *rules, const PlumbBand *upper, const PlumbBand *lower)
{
  TowerArc arc = tower_arc (rules, 0);
  int64_t width = rules->walls.min + rules->walls.max;
  int64_t widest = MAX (length (upper, FLOORS_BAND_GAP_MAX), length (lower, FLOORS_BAND_GAP_MAX));
  int64_t narrowest
      = MIN (length (upper, FLOORS_BAND_GAP_MIN), length (lower, FLOORS_BAND_GAP_MIN));
  int64_t drift = length (lower, FLOORS_BAND_DRIFT);
  int64_t stagger = length (lower, FLOORS_BAND_STAGGER);
  /* The centres that the drift allows, less the stagger from each gap above. Beside a wall, half
   * of the first gap's stagger lies outside them. */
  int64_t choice
      = MIN (MIN (drift, width - widest) - stagger, MIN (2 * drift, width - widest) - 2 * stagger)
        - 2 * stagger * (upper->values[FLOORS_BAND_GAPS] - 1);
  int64_t walk = MIN (drift + (widest - narrowest) / 2, rules->walls.max - narrowest);
  int64_t frames = MAX (walk / rules->move_speed + 1,
                        tower_arc_frames (&arc, length (upper, FLOORS_BAND_SPACING), 1));
  int64_t speed = lower->values[FLOORS_BAND_CEILING_SPEED];

  g_assert_cmpint (choice, >=, PLUMB_MOTION_PX (3));
  g_assert_cmpint (narrowest, >, rules->walls.min + rules->move_speed);
  g_assert_cmpint (frames * speed, <=, length (upper, FLOORS_BAND_SPACING));

  /* Ground gained is not kept beyond the lead, so the lead must cover what is left of the walk on
   * landing, and the start of the next fall, when the ceiling is the faster. */
  int64_t on_foot = frames - tower_arc_frames (&arc, length (upper, FLOORS_BAND_SPACING), 1) + 1;

  g_assert_cmpint ((on_foot + tower_arc_slow_frames (&arc, speed)) * speed, <,
                   rules->ceiling_lead - rules->player_height);
}

static void
test_default_construction (void)
{
  g_autoptr (PlumbLevel) level = floors_preset ("default", "");
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  const PlumbBand *bands = recipe->bands.data;

  g_assert_cmpuint (recipe->bands.len, >=, 5);
  check_step (plumb_level_get_rules (level), &bands[0], &bands[0]);
  for (size_t i = 1; i < recipe->bands.len; i++)
    {
      check_step (plumb_level_get_rules (level), &bands[i - 1], &bands[i]);
      check_step (plumb_level_get_rules (level), &bands[i], &bands[i]);
      g_assert_cmpint (bands[i].values[FLOORS_BAND_CEILING_SPEED], >,
                       bands[i - 1].values[FLOORS_BAND_CEILING_SPEED]);
      g_assert_cmpint (bands[i].values[FLOORS_BAND_GAP_MAX], <,
                       bands[i - 1].values[FLOORS_BAND_GAP_MAX]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floors/generator/classic-matches-its-vectors", test_classic);
  g_test_add_func ("/floors/generator/output-is-frozen", test_frozen);
  g_test_add_func ("/floors/generator/has-as-many-gaps-as-fit", test_several_gaps);
  g_test_add_func ("/floors/generator/a-slider-bends-only-from-its-band-on", test_bending);
  g_test_add_func ("/floors/default/is-complete-by-construction", test_default_construction);
  g_test_add_func ("/floors/default/is-complete-and-staggered-on-every-seed", test_default_seeds);
  return g_test_run ();
}
