/* The real window: what a gesture costs to answer, and how long the main loop ever stalls. */
#include "bench-gesture.h"

#include "plumb-games.h"

typedef struct
{
  gint64 last;
  double longest;
} Heartbeat;

static void
redraw (gpointer widget, int step)
{
  gtk_widget_queue_draw (widget);
}

static void
nudge (gpointer slider, int step)
{
  gtk_range_set_value (slider, 61 + step);
}

static void
scroll (gpointer stage, int step)
{
  plumb_stage_pan (stage, (PlumbPoint){ 0, 72 });
}

static void
scrub (gpointer slider, int step)
{
  gtk_range_set_value (slider, 10 * (step + 1));
}

static void
paint_background (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  cairo_set_source_rgb (cr, 0.9, 0.9, 0.9);
  cairo_paint (cr);
}

static double
time_empty_canvas (int width, int height)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", area, "decorated", FALSE,
                                    "default-width", width, "default-height", height, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint_background, NULL, NULL);
  gtk_window_present (window);
  driver_pump (300);

  double milliseconds = time_gesture (window, NULL, redraw, area);

  gtk_window_destroy (window);
  return milliseconds;
}

static void
bench_default (Driver *driver)
{
  GtkWidget *window = GTK_WIDGET (driver->window);
  GtkWidget *canvas = driver_find (window, "canvas");
  double whole = time_empty_canvas (gtk_widget_get_width (window), gtk_widget_get_height (window));
  double part = time_empty_canvas (gtk_widget_get_width (canvas), gtk_widget_get_height (canvas));
  double step
      = time_gesture (window, driver, nudge, driver_find (driver_find (window, "drift"), "slider"));

  bench_heading ("Window, 1280x720, default tower: median of 61");
  bench_row ("an empty canvas that fills the window", "%9.1f ms", whole);
  bench_row ("an empty canvas of the level view's size alone", "%9.1f ms", part);
  bench_row ("a slider step, proved and drawn", "%9.1f ms, %.2f and %.2f times those", step,
             step / whole, step / part);
  bench_row ("a turn of the wheel", "%9.1f ms",
             time_gesture (window, NULL, scroll, driver_stage (driver)));

  plumb_window_show_page (driver->window, driver->window->replay_page);
  bench_row ("a step of the scrubber", "%9.1f ms",
             time_gesture (window, NULL, scrub, driver_find (window, "scrubber")));
  plumb_window_show_page (driver->window, driver->window->design_page);
}

static void
next_seed (gpointer button, int step)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
bench_games (Driver *driver)
{
  bench_heading ("Window, default presets: another seed proved and drawn, and a scrubber step");
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      if (plumb_games[i]->generate == NULL)
        continue;
      driver_load (driver, plumb_games[i]->name, NULL);

      double edit = time_gesture (driver->window, driver, next_seed,
                                  driver_find (driver->window, "next_seed_button"));

      plumb_window_show_page (driver->window, driver->window->replay_page);
      bench_row (
          plumb_games[i]->name, "%9.1f ms %6.1f ms", edit,
          time_gesture (driver->window, NULL, scrub, driver_find (driver->window, "scrubber")));
      plumb_window_show_page (driver->window, driver->window->design_page);
    }
  driver_load (driver, "tower", NULL);
}

static void
drag_object (gpointer editor, int step)
{
  plumb_editor_drag (editor, (PlumbOffset){ PLUMB_PX (1) * (step % 20 + 1), 0 });
}

typedef struct
{
  Driver *driver;
  PlumbEditor *editor;
} Dragging;

/* Stays in the main loop until the moved object is on the stage, but not for its proof. */
static void
drag_until_shown (gpointer data, int step)
{
  Dragging *dragging = data;

  drag_object (dragging->editor, step);
  while (!plumb_prover_is_measured (dragging->driver->window->prover))
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_queue_draw (driver_find (dragging->driver->window, "canvas"));
}

static void
time_action (Driver *driver, const char *label, const char *action)
{
  gint64 start = g_get_monotonic_time ();

  gtk_widget_activate_action (driver_find (driver->window, "canvas"), action, NULL);
  driver_wait_for (plumb_prover_is_measured (driver->window->prover));
  bench_row (label, "%9.1f ms", bench_milliseconds_since (start));
  driver_settle (driver);
}

static void
bench_editing (Driver *driver)
{
  PlumbEditor *editor = plumb_design_page_get_editor (driver->window->design_page);

  bench_heading ("Window, editing floor 50,000 of the default tower's 100,000");
  driver_set (driver, "count=100000", NULL);
  plumb_editor_select_one (editor, 50000);
  plumb_stage_show_object (driver_stage (driver),
                           plumb_reader_at (plumb_stage_get_reader (driver_stage (driver)),
                                            plumb_prover_get_selected (driver->window->prover)));
  plumb_editor_begin_drag (editor, 50000, PLUMB_SIDES_ALL);
  bench_row ("a step of a drag, drawn", "%9.1f ms",
             time_gesture (driver->window, NULL, drag_until_shown, &(Dragging){ driver, editor }));
  driver_settle (driver);

  gint64 start = g_get_monotonic_time ();

  drag_object (editor, 7);
  driver_settle (driver);
  bench_row ("a step of a drag, proved", "%9.1f ms", bench_milliseconds_since (start));
  plumb_editor_end_drag (editor);

  bench_heading ("Window, all of a classic tower's 100,000 platforms, until shown");
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=100000", NULL);
  time_action (driver, "select", "edit.select-all");
  time_action (driver, "delete", "edit.delete");
  time_action (driver, "restore", "win.undo");
  driver_load (driver, "tower", NULL);
}

static gboolean
on_heartbeat (gpointer data)
{
  Heartbeat *heartbeat = data;

  heartbeat->longest = MAX (heartbeat->longest, bench_milliseconds_since (heartbeat->last));
  heartbeat->last = g_get_monotonic_time ();
  return G_SOURCE_CONTINUE;
}

static void
report_stall (Heartbeat *heartbeat, const char *label)
{
  driver_pump (100);
  bench_row (label, "%9.1f ms", heartbeat->longest);
  *heartbeat = (Heartbeat){ g_get_monotonic_time (), 0 };
}

static void
bench_million (Driver *driver)
{
  Heartbeat heartbeat = { g_get_monotonic_time (), 0 };
  guint timer = g_timeout_add_full (G_PRIORITY_HIGH, 1, on_heartbeat, &heartbeat, NULL);
  PlumbStage *stage = driver_stage (driver);
  gint64 start = g_get_monotonic_time ();

  bench_heading ("Window, default tower, 1,000,000 floors: the main loop's longest stall");
  driver_set (driver, "count=1000000", NULL);

  double seconds = bench_milliseconds_since (start) / 1000;

  report_stall (&heartbeat, "generating and proving");
  for (int i = 0; i < 30; i++)
    {
      plumb_stage_show_position (
          stage,
          (double) plumb_stage_get_scene (stage)->extent.length.max * ((i * 7) % 30 + 1) / 30, 0.5);
      driver_pump (30);
    }
  report_stall (&heartbeat, "jumping about");
  for (int i = 0; i < 72; i++)
    {
      plumb_stage_zoom (stage, i < 36 ? 1 / 1.4 : 1.4, (PlumbPoint){ 270, 330 });
      driver_pump (30);
    }
  report_stall (&heartbeat, "zooming out to the whole tower and back");
  for (int i = 0; i < 30; i++)
    {
      nudge (driver_find (driver_find (driver->window, "drift"), "slider"), i);
      driver_pump (30);
    }
  report_stall (&heartbeat, "dragging a slider");
  bench_row ("(the whole proof, with every overlay's data, took)", "%9.1f s", seconds);
  g_source_remove (timer);
}

int
main (void)
{
  Driver driver = { 0 };

  driver_init ();
  driver_set_up (&driver, NULL);
  bench_default (&driver);
  bench_games (&driver);
  bench_editing (&driver);
  bench_million (&driver);
  driver_tear_down (&driver, NULL);
  return EXIT_SUCCESS;
}
