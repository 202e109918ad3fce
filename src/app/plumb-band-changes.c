#include "plumb-band-changes.h"

#include "plumb-param-list.h"
#include "plumb-ui.h"
#include "plumb-values.h"

/* More would take long to lay out, and the plot shows them all. */
#define MAX_BANDS 40

G_GNUC_PRINTF (5, 6)
static void
put (GtkGrid *grid, int column, int row, const char *style, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 0.5 : 0.0,
                                 "css-classes", (const char *[]){ "numeric", style, NULL }, NULL),
                   column, row, 1, 1);
}

static void
on_band_clicked (PlumbLab *lab, GtkWidget *button)
{
  int column;

  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (button)), button, &column, NULL, NULL,
                        NULL);
  plumb_lab_show_place (lab, plumb_lab_get_recipe (lab)->bands.data[column - 1].from, TRUE);
}

static void
put_band (GtkGrid *grid, PlumbLab *lab, int band, const PlumbTunedBand *tuned)
{
  g_autofree char *name = g_strdup_printf (_ ("Band %u"), (guint) band);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", name, "has-frame", FALSE, "hexpand",
                                    TRUE, "tooltip-text", _ ("Show it on the Design page"), NULL);

  plumb_connect (button, "clicked", on_band_clicked, lab);
  gtk_grid_attach (grid, button, band + 1, 0, 1, 1);
  if (tuned->fit == PLUMB_BAND_NOT_TARGETED)
    return;
  put (grid, band + 1, 1, tuned->fit == PLUMB_BAND_REACHED ? NULL : "warning",
       tuned->fit == PLUMB_BAND_REACHED ? "%.2f%%" : _ ("%.2f%%, out of reach"),
       100 * tuned->target);
  put (grid, band + 1, 2, NULL, "%.2f%% → %.2f%%", 100 * tuned->before, 100 * tuned->after);
}

void
plumb_band_changes_fill (GtkGrid *grid, PlumbLab *lab, const PlumbTuning *tuning)
{
  const PlumbRecipe *recipe = plumb_lab_get_recipe (lab);
  const PlumbTable *table = &recipe->game->band_params;
  const PlumbBand *before = recipe->bands.data;
  const PlumbBand *after = tuning->recipe->bands.data;
  size_t last_band = plumb_recipe_band_at (recipe, plumb_recipe_count (recipe) - 1);
  int n_bands = (int) MIN (last_band + 1, MAX_BANDS);
  int row = 3;

  plumb_remove_children (grid);
  put (grid, 0, 1, "dim-label", "%s", _ ("Target"));
  put (grid, 0, 2, "dim-label", "%s", _ ("Difficulty"));
  for (int band = 0; band < n_bands; band++)
    put_band (grid, lab, band, &tuning->bands[band]);

  for (size_t i = 0; i < table->count; i++)
    {
      const PlumbParam *param = &table->params[i];
      g_autofree char *label = plumb_param_unique_label (table, param);
      gboolean moved = FALSE;

      for (int band = 0; band < n_bands; band++)
        if (before[band].values[i] != after[band].values[i])
          {
            put (grid, band + 1, row, NULL, "%s → %s",
                 plumb_value_text (param, before[band].values[i]).text,
                 plumb_value_text (param, after[band].values[i]).text);
            moved = TRUE;
          }
      if (moved)
        put (grid, 0, row++, "dim-label", "%s", label);
    }
}
