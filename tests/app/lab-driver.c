#include "lab-driver.h"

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
