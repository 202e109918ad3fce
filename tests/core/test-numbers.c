/* Random streams, fixed point and parameter tables. */
#include "plumb-games.h"
#include "plumb-random.h"
#include "support.h"

static void
assert_output (JsonArray *cases, guint index, const char *list, guint position, int64_t found)
{
  JsonArray *outputs
      = json_object_get_array_member (json_array_get_object_element (cases, index), list);

  g_assert_cmpint (found, ==,
                   g_ascii_strtoll (json_array_get_string_element (outputs, position), NULL, 10));
}

static uint64_t
seed_of (JsonArray *cases, guint index)
{
  return (uint64_t) g_ascii_strtoll (
      json_object_get_string_member (json_array_get_object_element (cases, index), "seed"), NULL,
      10);
}

static void
test_random (void)
{
  g_autoptr (JsonNode) root = support_data_json ("prng.json");
  JsonArray *splitmix = json_object_get_array_member (json_node_get_object (root), "splitmix64");
  JsonArray *java = json_object_get_array_member (json_node_get_object (root), "java_random");
  JsonArray *mulberry = json_object_get_array_member (json_node_get_object (root), "mulberry32");

  for (guint i = 0; i < 4; i++)
    for (guint n = 0; n < 16; n++)
      {
        uint64_t bits = plumb_splitmix (seed_of (splitmix, i), n);

        assert_output (splitmix, i, "next_long", n, (int64_t) bits);
        assert_output (splitmix, i, "next_int_24", n, plumb_draw_remainder (bits, 24));
      }
  for (guint i = 0; i < 3; i++)
    {
      int32_t bound
          = (int32_t) json_object_get_int_member (json_array_get_object_element (java, i), "bound");
      uint64_t java_state = plumb_java_random_seed (seed_of (java, i));
      uint32_t mulberry_state = (uint32_t) seed_of (mulberry, i);

      for (guint n = 0; n < 16; n++)
        {
          assert_output (java, i, "next_int", n, plumb_java_random_next_int (&java_state, bound));
          assert_output (mulberry, i, "uint32", n, plumb_mulberry32_next (&mulberry_state));
        }
    }
}

static void
test_scaled_draw (void)
{
  g_assert_cmpint (plumb_draw_scaled (0, 24), ==, 0);
  g_assert_cmpint (plumb_draw_scaled (UINT64_C (1) << 63, 24), ==, 12);
  g_assert_cmpint (plumb_draw_scaled (UINT64_MAX, 24), ==, 23);
}

static void
test_parse (void)
{
  static const struct
  {
    const char *text;
    int64_t hundredths;
  } cases[] = {
    { "0", 0 },
    { "+12", 1200 },
    { ".5", 50 },
    { "7.", 700 },
    { "1.005", 101 },
    { "-1.005", -101 },
    { "1.00499999999999999999", 100 },
    { "0.995", 100 },
    { "5e-3", 1 },
    { "5e-4", 0 },
    { "1.5E+2", 15000 },
    { "0e999999999999", 0 },
    { "1e999999999999", INT64_MAX },
    { "-99999999999999999999", -INT64_MAX },
  };
  static const char *const refused[] = { "", "-", ".", "1,5", "1e", "0x10", "1 ", "nan", "1.2.3" };
  int64_t value;

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (plumb_fixed_parse (cases[i].text, 2, &value));
      g_assert_cmpint (value, ==, cases[i].hundredths);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (plumb_fixed_parse (refused[i], 2, &value));
}

static void
test_format (void)
{
  static const struct
  {
    int64_t value;
    int decimals;
    const char *text;
  } cases[] = {
    { 0, 6, "0" },
    { 1000, 2, "10" },
    { 29050, 2, "290.5" },
    { -1, 6, "-0.000001" },
    { INT64_MIN, 6, "-9223372036854.775808" },
  };
  char text[PLUMB_FIXED_TEXT_SIZE];

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpuint (plumb_fixed_format (text, cases[i].value, cases[i].decimals), ==,
                        strlen (cases[i].text));
      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_division (void)
{
  g_assert_cmpint (plumb_floor_div (-1, 5), ==, -1);
  g_assert_cmpint (plumb_floor_div (-5, 5), ==, -1);
  g_assert_cmpint (plumb_ceil_div (-4, 5), ==, 0);
  g_assert_cmpint (plumb_ceil_div (6, 5), ==, 2);
}

static const PlumbChoice sizes[] = { { "small", NULL }, { "large", NULL }, { NULL, NULL } };
static const PlumbParam params[] = {
  { .name = "low", .missing = 2, .valid = { 0, 9 } },
  { .name = "high", .missing = 5, .valid = { 1, 10 }, .not_below = "low", .strictly_above = true },
  { .name = "size", .missing = 1, .choices = sizes },
};
static const PlumbTable table = PLUMB_TABLE (params);

static void
test_table_check (void)
{
  g_assert_cmpint (plumb_table_find (&table, "HIGH"), ==, 1);
  g_assert_cmpint (plumb_table_find (&table, "hig"), ==, -1);
  g_assert_cmpint (plumb_table_check (&table, (int64_t[]){ 9, 10, 1 }), ==, -1);
  g_assert_cmpint (plumb_table_check (&table, (int64_t[]){ -1, 10, 1 }), ==, 0);
  g_assert_cmpint (plumb_table_check (&table, (int64_t[]){ 4, 4, 1 }), ==, 1);
  g_assert_cmpint (plumb_table_check (&table, (int64_t[]){ 0, 1, 2 }), ==, 2);
}

static void
test_table_set (void)
{
  int64_t values[G_N_ELEMENTS (params)];

  plumb_table_fill (&table, values);
  plumb_table_set (&table, values, 0, 4);
  g_assert_cmpint (values[1], ==, 5);
  plumb_table_set (&table, values, 0, 7);
  g_assert_cmpint (values[1], ==, 8);
  plumb_table_set (&table, values, 1, 3);
  g_assert_cmpint (values[0], ==, 2);
  g_assert_cmpint (values[2], ==, 1);
}

/* A control may set any value in its range, and the recipe must stay valid. */
static void
check_extremes (const PlumbTable *checked)
{
  for (size_t i = 0; i < checked->count; i++)
    {
      const PlumbParam *param = &checked->params[i];
      const int64_t extremes[]
          = { param->valid.min, param->valid.max, param->slider.min, param->slider.max };

      for (size_t n = 0; n < G_N_ELEMENTS (extremes); n++)
        {
          int64_t values[PLUMB_MAX_PARAMS];

          plumb_table_fill (checked, values);
          plumb_table_set (checked, values, i,
                           param->floating ? plumb_double_to_bits ((double) extremes[n])
                                           : extremes[n]);
          g_assert_cmpint (plumb_table_check (checked, values), ==, -1);
        }
    }
}

static void
test_game_tables (void)
{
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      check_extremes (&plumb_games[i]->settings);
      check_extremes (&plumb_games[i]->band_params);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/streams-match-vectors", test_random);
  g_test_add_func ("/random/scaled-draw-spans-its-range", test_scaled_draw);
  g_test_add_func ("/fixed/parse-rounds-half-away-from-zero", test_parse);
  g_test_add_func ("/fixed/format-is-shortest", test_format);
  g_test_add_func ("/fixed/division-rounds-the-stated-way", test_division);
  g_test_add_func ("/table/check-names-the-first-bad-value", test_table_check);
  g_test_add_func ("/table/set-pushes-its-partner-along", test_table_set);
  g_test_add_func ("/table/every-game-accepts-its-extremes", test_game_tables);
  return g_test_run ();
}
