#include "lab-driver.h"

#include "support.h"

gpointer
lab_open_tab (Driver *driver, int number)
{
  const char *name;

  driver_send ("key alt+3");

  GtkWidget *button
      = gtk_widget_get_first_child (driver_find (driver->window->lab_page, "switcher"));

  for (int i = 0; i < number; i++)
    button = gtk_widget_get_next_sibling (button);
  gtk_widget_activate (button);
  driver_wait_for (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)));
  driver_settle (driver);
  return plumb_lab_page_get_tab (driver->window->lab_page, &name);
}

PlumbPlotView *
lab_find_plot (Driver *driver, const char *name, guint n_series)
{
  PlumbPlotView *view = driver_find (driver->window, name);

  driver_wait_for (plumb_plot_view_get_plot (view) != NULL
                   && plumb_plot_view_get_plot (view)->series->len >= n_series);
  driver_settle (driver);
  return view;
}

void
lab_load_short_tower (Driver *driver)
{
  driver_set (driver, "count=12", "ceiling_speed=4.2", "ceiling_lead=150", "gap_min=110",
              "gap_max=120", NULL);
}

void
lab_click_datum (PlumbPlotView *view, double x, double y)
{
  driver_point_at (view, plumb_plot_frame_to_picture (plumb_plot_view_get_frame (view), x, y));
  driver_send ("click 1");
}

int64_t
lab_record_clumsy_players (Driver *driver, guint count)
{
  PlumbRecipe *recipe = plumb_recipe_copy (driver_recipe (driver));
  int64_t deaths = 0;

  support_set (recipe, "average_timing=110");

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);

  for (guint seed = 0; seed < count; seed++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.json", driver->folder, seed);
      g_auto (PlumbInputs) inputs = { 0 };
      PlumbState end = plumb_pilot_play (&plumb_human_pilots[PLUMB_AVERAGE], reader, &start, seed,
                                         PLUMB_MAX_FRAMES, NULL, &inputs);
      g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &inputs, NULL);

      deaths += end.outcome == PLUMB_DEAD;
      g_assert_true (plumb_replay_save (replay, path, NULL));
    }
  return deaths;
}

const PlumbCurve *
lab_wait_for_curve (PlumbGauge *gauge)
{
  driver_wait_for (plumb_gauge_get_progress (gauge) == 1);
  return plumb_gauge_get_curve (gauge);
}

PlumbDatum
lab_find_highest (PlumbPlotView *view)
{
  size_t count;
  const PlumbDatum *data
      = plumb_series_get_data (plumb_plot_view_get_plot (view)->series->pdata[0], &count);
  PlumbDatum most = data[0];

  for (size_t i = 1; i < count; i++)
    most = data[i].y > most.y ? data[i] : most;
  return most;
}

static GtkWidget *
find_text (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_text (child, text);
  return found;
}

void
lab_click_text (gpointer root, const char *text)
{
  driver_wait_for (find_text (root, text) != NULL);
  driver_click (find_text (root, text));
}
