#include "plumb-lane-bar.h"

#include "plumb-curve.h"
#include "plumb-ui.h"

#define POLL_MILLISECONDS 100
/* A guess at the time left needs this long to go by, and is rounded up to as much. */
#define GUESS_SECONDS 5

struct _PlumbLaneBar
{
  GtkBox parent_instance;

  GtkProgressBar *bar;
  GtkWidget *stop_button;

  PlumbLane *lane;
  GtkWidget *starter;
  int64_t total;
  guint timer;
  gint64 started;
};

static guint stopped_signal;

G_DEFINE_FINAL_TYPE (PlumbLaneBar, plumb_lane_bar, GTK_TYPE_BOX)

static void
show_time_left (PlumbLaneBar *self, double share)
{
  double spent = (double) (g_get_monotonic_time () - self->started) / G_TIME_SPAN_SECOND;

  if (spent < GUESS_SECONDS)
    return;

  guint seconds = ((guint) (spent * (1 - share) / share) / GUESS_SECONDS + 1) * GUESS_SECONDS;
  guint minutes = (seconds + 30) / 60;
  g_autofree char *text
      = seconds < 60
            ? g_strdup_printf (ngettext ("About %u second left", "About %u seconds left", seconds),
                               seconds)
            : g_strdup_printf (ngettext ("About %u minute left", "About %u minutes left", minutes),
                               minutes);

  gtk_progress_bar_set_text (self->bar, text);
  gtk_progress_bar_set_show_text (self->bar, TRUE);
}

static gboolean
poll_lane (gpointer data)
{
  PlumbLaneBar *self = data;
  double share = MIN ((double) plumb_lane_get_progress (self->lane) / (double) self->total, 1);

  /* Work that goes on in another request reports nothing at first. */
  if (share > 0)
    {
      gtk_progress_bar_set_fraction (self->bar, share);
      show_time_left (self, share);
    }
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
  plumb_bind_child (klass, PlumbLaneBar, stop_button);
  plumb_bind_callback (klass, on_stop);
  stopped_signal = plumb_signal_new (klass, "stopped", G_TYPE_NONE);
}

static void
plumb_lane_bar_init (PlumbLaneBar *self)
{
  self->total = PLUMB_LAB_PROGRESS;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_lane_bar_set_total (PlumbLaneBar *self, int64_t total)
{
  self->total = total;
}

void
plumb_lane_bar_set_starter (PlumbLaneBar *self, GtkWidget *button)
{
  self->starter = button;
}

static void
take_turns (PlumbLaneBar *self, gboolean busy)
{
  GtkWidget *going = busy ? self->starter : GTK_WIDGET (self);

  gtk_widget_set_visible (busy ? GTK_WIDGET (self) : self->starter, TRUE);
  if (gtk_widget_is_focus (busy ? self->starter : self->stop_button))
    gtk_widget_grab_focus (busy ? self->stop_button : self->starter);
  gtk_widget_set_visible (going, FALSE);
}

void
plumb_lane_bar_follow (PlumbLaneBar *self, PlumbLane *lane)
{
  gboolean busy = plumb_lane_is_busy (lane);

  self->lane = lane;
  if (self->starter != NULL)
    take_turns (self, busy);
  gtk_widget_set_visible (GTK_WIDGET (self), busy);
  if (!busy)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      gtk_progress_bar_set_fraction (self->bar, 0);
      gtk_progress_bar_set_show_text (self->bar, FALSE);
    }
  else if (self->timer == 0)
    {
      self->started = g_get_monotonic_time ();
      self->timer = g_timeout_add (POLL_MILLISECONDS, poll_lane, self);
    }
}
