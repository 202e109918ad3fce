#include "plumb-transport.h"

#include "plumb-entry.h"
#include "plumb-frame-timer.h"
#include "plumb-ui.h"
#include "plumb-values.h"

struct _PlumbTransport
{
  GtkBox parent_instance;

  GtkButton *play_button;
  GtkRange *scrubber;
  PlumbEntry *frame_entry;
  GtkLabel *length_label;
  GtkDropDown *speed_picker;

  PlumbRun *run;
  PlumbReader *reader;
  PlumbPlayhead playhead;
  PlumbFrameTimer timer;
  guint tick;
};

/* In the order of the template's list. */
static const double speeds[] = { 0.1, 0.25, 0.5, 1, 2, 4, 8, 16 };

static guint moved_signal;

G_DEFINE_FINAL_TYPE (PlumbTransport, plumb_transport, GTK_TYPE_BOX)

static void
seek (PlumbTransport *self, int64_t frame)
{
  if (self->run == NULL)
    return;

  self->playhead = plumb_run_seek (self->run, self->reader, frame);
  gtk_range_set_value (self->scrubber, (double) self->playhead.state.frame);
  plumb_entry_set_value (self->frame_entry, plumb_number (self->playhead.state.frame, 0).text);
  g_signal_emit (self, moved_signal, 0);
}

static void
pause_at (PlumbTransport *self, int64_t frame)
{
  plumb_transport_set_playing (self, FALSE);
  seek (self, frame);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PlumbTransport *self = PLUMB_TRANSPORT (widget);
  int due = plumb_frame_timer_tick (&self->timer, clock,
                                    self->reader->game->frame_rate
                                        * speeds[gtk_drop_down_get_selected (self->speed_picker)]);

  if (due > 0)
    seek (self, self->playhead.state.frame + due);
  if (self->playhead.state.frame == self->run->end.frame)
    plumb_transport_set_playing (self, FALSE);
  return G_SOURCE_CONTINUE;
}

void
plumb_transport_set_playing (PlumbTransport *self, gboolean playing)
{
  playing = playing && self->run != NULL;
  if (playing == (self->tick != 0))
    return;

  if (!playing)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  else if (self->playhead.state.frame == self->run->end.frame)
    seek (self, 0);

  self->timer = (PlumbFrameTimer){ 0 };
  self->tick = playing ? gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL) : 0;
  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
}

static void
on_play (PlumbTransport *self)
{
  plumb_transport_set_playing (self, self->tick == 0);
}

static void
on_rewind (PlumbTransport *self)
{
  pause_at (self, 0);
}

static void
on_step_back (PlumbTransport *self)
{
  pause_at (self, self->playhead.state.frame - 1);
}

static void
on_step_forward (PlumbTransport *self)
{
  pause_at (self, self->playhead.state.frame + 1);
}

static void
on_scrubbed (PlumbTransport *self)
{
  int64_t frame = (int64_t) (gtk_range_get_value (self->scrubber) + 0.5);

  if (frame != self->playhead.state.frame)
    pause_at (self, frame);
}

static void
on_frame_entered (PlumbTransport *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  int64_t frame;

  if (plumb_value_parse (&(PlumbParam){ .valid = { 0, self->run->end.frame } }, text, &frame,
                         &error))
    pause_at (self, frame);
  else
    plumb_toast (self, error->message);
}

gboolean
plumb_transport_handle_key (PlumbTransport *self, guint key, GdkModifierType modifiers)
{
  if (self->run == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  int64_t step = modifiers & GDK_SHIFT_MASK ? self->reader->game->frame_rate : 1;

  if (key == GDK_KEY_space)
    on_play (self);
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    pause_at (self, self->playhead.state.frame + (key == GDK_KEY_Left ? -step : step));
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    pause_at (self, key == GDK_KEY_Home ? 0 : self->run->end.frame);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
plumb_transport_set_run (PlumbTransport *self, PlumbRun *run)
{
  int64_t frames = run != NULL ? run->end.frame : 0;

  /* Translators: follows the current frame's number, as in "120 of 2600". */
  g_autofree char *length = g_strdup_printf (_ ("of %s"), plumb_number (frames, 0).text);

  plumb_transport_set_playing (self, FALSE);
  g_clear_pointer (&self->run, plumb_run_unref);
  g_clear_pointer (&self->reader, plumb_reader_free);
  gtk_range_set_range (self->scrubber, 0, (double) frames);
  gtk_label_set_label (self->length_label, length);
  plumb_entry_set_value (self->frame_entry, "0");
  gtk_widget_set_sensitive (GTK_WIDGET (self), run != NULL);
  if (run == NULL)
    return;

  self->run = plumb_run_ref (run);
  self->reader = plumb_reader_new (run->level);
  seek (self, 0);
}

const PlumbPlayhead *
plumb_transport_get_playhead (PlumbTransport *self)
{
  return &self->playhead;
}

PlumbState
plumb_transport_get_previous (PlumbTransport *self)
{
  return plumb_run_seek (self->run, self->reader, self->playhead.state.frame - 1).state;
}

static void
plumb_transport_finalize (GObject *object)
{
  PlumbTransport *self = PLUMB_TRANSPORT (object);

  plumb_reader_free (self->reader);
  plumb_run_unref (self->run);
  G_OBJECT_CLASS (plumb_transport_parent_class)->finalize (object);
}

static void
plumb_transport_class_init (PlumbTransportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_transport_finalize;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-transport");
  plumb_bind_child (klass, PlumbTransport, play_button);
  plumb_bind_child (klass, PlumbTransport, scrubber);
  plumb_bind_child (klass, PlumbTransport, frame_entry);
  plumb_bind_child (klass, PlumbTransport, length_label);
  plumb_bind_child (klass, PlumbTransport, speed_picker);
  plumb_bind_callback (klass, on_play);
  plumb_bind_callback (klass, on_rewind);
  plumb_bind_callback (klass, on_step_back);
  plumb_bind_callback (klass, on_step_forward);
  plumb_bind_callback (klass, on_scrubbed);
  plumb_bind_callback (klass, on_frame_entered);
  moved_signal = plumb_signal_new (klass, "moved", G_TYPE_NONE);
}

static void
plumb_transport_init (PlumbTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_transport_set_run (self, NULL);
}
