/* What every game's tables must give the sliders, tooltips and legends that are made from them. */
#include "plumb-games.h"
#include "support.h"

static gboolean
needs_unit (const PlumbParam *param)
{
  static const char *const names_or_ratios[] = { "index", "band", "type", "gust_seed", NULL };

  return param->choices == NULL && param->role == PLUMB_ROLE_NONE && param->valid.max > 1
         && !g_str_has_suffix (param->name, "_weight")
         && !g_strv_contains (names_or_ratios, param->name);
}

static void
check_table (PlumbTable table, GString *faults)
{
  for (const PlumbParam *param = table.params; param < table.params + table.count; param++)
    {
      if (param->label == NULL || param->help == NULL
          || strlen (param->help) <= strlen (param->label))
        g_string_append_printf (faults, "%s lacks a label or help; ", param->name);
      if (needs_unit (param) && param->unit == NULL)
        g_string_append_printf (faults, "%s lacks a unit; ", param->name);
      if (!plumb_param_accepts (param, param->missing))
        g_string_append_printf (faults, "%s is out of range if missing; ", param->name);
      if (param->slider.max > param->slider.min
          && (param->slider.min < param->valid.min || param->slider.max > param->valid.max))
        g_string_append_printf (faults, "%s slides out of range; ", param->name);
    }
}

static void
test_parameters (gconstpointer data)
{
  const PlumbGame *game = data;
  g_autoptr (GString) faults = g_string_new (NULL);

  check_table (game->settings, faults);
  check_table (game->band_params, faults);
  check_table (game->solver_options, faults);
  for (size_t i = 0; i < game->n_kinds; i++)
    check_table (game->kinds[i].props, faults);
  for (size_t i = 0; i < game->n_tools; i++)
    check_table (game->tools[i]->params, faults);
  g_assert_cmpstr (faults->str, ==, "");

  for (size_t i = 0; i < game->fields.count; i++)
    g_assert_nonnull (game->fields.params[i].help);
}

/* The type and the model pick an overlay's line style and its sign in the legend. */
static void
test_overlays (gconstpointer data)
{
  const PlumbGame *game = data;

  for (const PlumbOverlay *overlay = game->overlays; overlay < game->overlays + game->n_overlays;
       overlay++)
    {
      g_assert_nonnull (overlay->help);
      for (const PlumbOverlay *other = game->overlays; other < overlay; other++)
        g_assert_true (other->type != overlay->type || other->model != overlay->model);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      g_autofree char *parameters
          = g_strdup_printf ("/tables/%s/numbers-have-units-and-help", (*game)->name);
      g_autofree char *overlays
          = g_strdup_printf ("/tables/%s/overlays-differ-in-style", (*game)->name);

      g_test_add_data_func (parameters, *game, test_parameters);
      g_test_add_data_func (overlays, *game, test_overlays);
    }
  return g_test_run ();
}
