#include "plumb-games.h"
#include "plumb-override.h"
#include "support.h"

static gboolean
fill (PlumbRecipe *recipe, const char *rule, GError **error)
{
  g_autofree char *override = g_strconcat ("bands=", rule, NULL);

  return plumb_overrides_apply (recipe, (const char *const[]){ override, NULL }, error);
}

static int64_t
value (const PlumbRecipe *recipe, size_t band, const char *name)
{
  return recipe->bands.data[band].values[plumb_table_find (&recipe->game->band_params, name)];
}

static void
test_linear (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", "count=95 ceiling_speed=1.5");

  g_assert_true (fill (recipe, "Every 10: ceiling_speed +15%, gap −8 %, drift=-5 to 70", NULL));
  g_assert_cmpuint (recipe->bands.len, ==, 10);
  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      int64_t steps = (int64_t) band;

      g_assert_cmpint (recipe->bands.data[band].from, ==, 10 * steps);
      g_assert_cmpint (value (recipe, band, "ceiling_speed"), ==, 1500000 + 225000 * steps);
      g_assert_cmpint (value (recipe, band, "gap_min"), ==, 4000 - 320 * steps);
      g_assert_cmpint (value (recipe, band, "gap_max"), ==, 7500 - 600 * steps);
      g_assert_cmpint (value (recipe, band, "drift"), ==, MAX (9000 - 500 * steps, 7000));
      g_assert_cmpint (value (recipe, band, "coins_max"), ==, 3);
    }
}

static void
test_stays_valid (void)
{
  for (size_t game = 0; plumb_games[game] != NULL; game++)
    for (size_t i = 0; i < 2 * plumb_games[game]->band_params.count; i++)
      {
        const PlumbParam *param = &plumb_games[game]->band_params.params[i / 2];
        g_autoptr (PlumbRecipe) recipe = plumb_preset_load (plumb_games[game], NULL, NULL);
        g_autofree char *rule = g_strdup_printf ("every 3: %s %s", param->name,
                                                 i % 2 == 0 ? "+9999999999999%" : "-999999999");
        g_autoptr (GError) error = NULL;

        if (param->choices != NULL)
          continue;

        int64_t first = value (recipe, 0, param->name);
        int64_t end = i % 2 == 1 ? param->valid.min : first > 0 ? param->valid.max : first;

        fill (recipe, rule, &error);
        g_assert_no_error (error);
        g_assert_cmpint (value (recipe, recipe->bands.len - 1, param->name), ==, end);
      }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "10: gap +1", "write the rule as “every 10: NAME +15%, NAME -5”" },
    { "every 0", "0 is out of range; use 1 to 10000000" },
    { "every 10: gap", "write the rule as" },
    { "every 10: gap lots", "gap_min: “lots” is not a change" },
    { "every 10: gap +1,5", "write the rule as" },
    { "every 10: speed +1", "“speed” is not known; use one of: half_width_min" },
    { "every 1: gap +1", "a level may have at most 10000 bands" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "count=10001");
      g_autoptr (GError) error = NULL;

      g_assert_false (fill (recipe, cases[i][0], &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_test_fail_printf ("%s: %s", cases[i][0], error->message);
      g_assert_cmpuint (recipe->bands.len, ==, 5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/band-rule/each-band-adds-the-same-change", test_linear);
  g_test_add_func ("/band-rule/values-stop-at-their-range-in-every-game", test_stays_valid);
  g_test_add_func ("/band-rule/a-bad-rule-is-explained-and-changes-nothing", test_refusals);
  return g_test_run ();
}
