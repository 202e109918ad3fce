#include "plumb-lane-bar.h"

#include "plumb-curve.h"
#include "plumb-ui.h"

#define POLL_MILLISECONDS 100

struct _PlumbLaneBar
{
  GtkBox parent_instance;

  GtkProgressBar *bar;

  PlumbLane *lane;
  guint timer;
};

static guint stopped_signal;

G_DEFINE_FINAL_TYPE (PlumbLaneBar, plumb_lane_bar, GTK_TYPE_BOX)

static gboolean
poll_lane (gpointer data)
{
  PlumbLaneBar *self = data;
  int64_t done = plumb_lane_get_progress (self->lane);

  /* Work that goes on in another request reports nothing at first. */
  if (done > 0)
    gtk_progress_bar_set_fraction (self->bar, MIN ((double) done / PLUMB_LAB_PROGRESS, 1));
  return G_SOURCE_CONTINUE;
}

static void
on_stop (PlumbLaneBar *self)
{
  plumb_lane_cancel (self->lane);
  plumb_lane_bar_follow (self, self->lane);
  g_signal_emit (self, stopped_signal, 0);
}

static void
plumb_lane_bar_dispose (GObject *object)
{
  g_clear_handle_id (&PLUMB_LANE_BAR (object)->timer, g_source_remove);
  G_OBJECT_CLASS (plumb_lane_bar_parent_class)->dispose (object);
}

static void
plumb_lane_bar_class_init (PlumbLaneBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_lane_bar_dispose;
  plumb_set_template (klass, "plumb-lane-bar");
  plumb_bind_child (klass, PlumbLaneBar, bar);
  plumb_bind_callback (klass, on_stop);
  stopped_signal = plumb_signal_new (klass, "stopped", G_TYPE_NONE);
}

static void
plumb_lane_bar_init (PlumbLaneBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_lane_bar_follow (PlumbLaneBar *self, PlumbLane *lane)
{
  self->lane = lane;
  gtk_widget_set_visible (GTK_WIDGET (self), plumb_lane_is_busy (lane));
  if (!plumb_lane_is_busy (lane))
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      gtk_progress_bar_set_fraction (self->bar, 0);
    }
  else if (self->timer == 0)
    self->timer = g_timeout_add (POLL_MILLISECONDS, poll_lane, self);
}
