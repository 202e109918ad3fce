#include "plumb-time-bar.h"

#include "plumb-ui.h"

struct _PlumbTimeBar
{
  GtkBox parent_instance;

  GtkAdjustment *time;
  GtkToggleButton *run_button;
  GtkLabel *time_label;

  PlumbStage *stage;
  guint tick;
  /* The frame clock's time at which the slider stood at 0, or 0 before the first tick. */
  gint64 began;
};

G_DEFINE_FINAL_TYPE (PlumbTimeBar, plumb_time_bar, GTK_TYPE_BOX)

static int64_t
get_period (const PlumbReader *reader)
{
  return reader->game->period != NULL ? reader->game->period (reader->rules) : 0;
}

static void
show_time (PlumbTimeBar *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  int phase = get_period (reader) > 0 ? (int) gtk_adjustment_get_value (self->time) : 0;
  g_autofree char *text = g_strdup_printf (_ ("Frame %d of %d"), phase, (int) get_period (reader));
  PlumbProblem no_start;
  PlumbState start;
  gboolean starts = plumb_start (reader, PLUMB_NO_INDEX, &start, &no_start);

  if (phase > 0)
    {
      start.fields[reader->game->phase_field] = phase;
      starts = reader->game->resume (reader, 1U << reader->game->phase_field, &start, &no_start);
    }
  gtk_label_set_label (self->time_label, text);
  plumb_stage_set_state (self->stage, starts ? &start : NULL, FALSE);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PlumbTimeBar *self = PLUMB_TIME_BAR (widget);
  const PlumbReader *reader = plumb_stage_get_reader (self->stage);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 frame_time = G_USEC_PER_SEC / plumb_level_get_frame_rate (reader->level);

  if (self->began == 0)
    self->began = now - (gint64) gtk_adjustment_get_value (self->time) * frame_time;

  gint64 phase = (now - self->began) / frame_time % MAX (get_period (reader), 1);

  gtk_adjustment_set_value (self->time, (double) phase);
  return G_SOURCE_CONTINUE;
}

static void
on_run_toggled (PlumbTimeBar *self)
{
  gboolean runs = gtk_toggle_button_get_active (self->run_button);

  gtk_button_set_icon_name (GTK_BUTTON (self->run_button), runs ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  self->began = 0;
  if (runs)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  else
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
}

static void
stop (PlumbTimeBar *self)
{
  gtk_toggle_button_set_active (self->run_button, FALSE);
}

static gboolean
on_dragged (PlumbTimeBar *self)
{
  stop (self);
  return GDK_EVENT_PROPAGATE;
}

void
plumb_time_bar_pose (PlumbTimeBar *self, PlumbStage *stage)
{
  int64_t period = get_period (plumb_stage_get_reader (stage));

  self->stage = stage;
  gtk_widget_set_visible (GTK_WIDGET (self), period > 0);
  if (period > 0)
    gtk_adjustment_set_upper (self->time, (double) (period - 1));
  else
    stop (self);
  show_time (self);
}

static void
plumb_time_bar_class_init (PlumbTimeBarClass *klass)
{
  plumb_set_template (klass, "plumb-time-bar");
  plumb_bind_child (klass, PlumbTimeBar, time);
  plumb_bind_child (klass, PlumbTimeBar, run_button);
  plumb_bind_child (klass, PlumbTimeBar, time_label);
  plumb_bind_callback (klass, on_dragged);
}

static void
plumb_time_bar_init (PlumbTimeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_connect (self->time, "value-changed", show_time, self);
  plumb_connect (self->run_button, "toggled", on_run_toggled, self);
  plumb_connect (self, "unmap", stop, self);
}
