#include "plumb-transport.h"

#include "plumb-entry.h"
#include "plumb-frame-timer.h"
#include "plumb-ui.h"
#include "plumb-values.h"

struct _PlumbTransport
{
  GtkBox parent_instance;

  GtkButton *reverse_button;
  GtkButton *play_button;
  GtkRange *scrubber;
  PlumbEntry *frame_entry;
  GtkLabel *length_label;
  GtkDropDown *speed_picker;

  PlumbInspection *inspection;
  int64_t frame;
  int direction;
  gboolean looping;
  gboolean updating;
  PlumbFrameTimer timer;
  guint tick;
};

/* In the order of the template's list. */
static const double speeds[] = { 0.1, 0.25, 0.5, 1, 2, 4, 8, 16 };

G_DEFINE_FINAL_TYPE (PlumbTransport, plumb_transport, GTK_TYPE_BOX)

static void
move_to (PlumbTransport *self, int64_t frame)
{
  self->frame = frame;
  plumb_inspection_seek (self->inspection, frame);
}

/* Play stops at a win or a death, unless a ghost plays on. */
static PlumbRange
get_played_frames (PlumbTransport *self)
{
  PlumbRange selection = plumb_inspection_get_selection (self->inspection);
  PlumbRange frames = plumb_inspection_get_frames (self->inspection);
  PlumbRecording *other = plumb_inspection_get_other (self->inspection);
  int64_t end = plumb_inspection_get_run (self->inspection)->end.frame;

  if (self->looping && selection.min < selection.max)
    return selection;
  if (other != NULL)
    end = MAX (end, plumb_recording_get_run (other)->end.frame);
  return (PlumbRange){ frames.min, MIN (frames.max, end) };
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PlumbTransport *self = PLUMB_TRANSPORT (widget);
  PlumbRange frames = get_played_frames (self);
  int64_t length = frames.max - frames.min + 1;
  int64_t due = plumb_frame_timer_tick (
      &self->timer, clock,
      plumb_level_get_frame_rate (plumb_inspection_get_reader (self->inspection)->level)
          * speeds[gtk_drop_down_get_selected (self->speed_picker)]);
  int64_t frame = self->frame + self->direction * due;

  if (self->looping)
    frame -= plumb_floor_div (frame - frames.min, length) * length;
  if (due > 0)
    move_to (self, CLAMP (frame, frames.min, frames.max));
  if (!self->looping && self->frame == (self->direction > 0 ? frames.max : frames.min))
    plumb_transport_play (self, 0);
  return G_SOURCE_CONTINUE;
}

void
plumb_transport_play (PlumbTransport *self, int direction)
{
  if (plumb_inspection_get_run (self->inspection) == NULL)
    direction = 0;
  if (direction == self->direction)
    return;

  if (self->direction != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->direction = direction;
  gtk_button_set_icon_name (self->play_button, direction > 0 ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
  gtk_button_set_icon_name (self->reverse_button, direction < 0 ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  if (direction == 0)
    return;

  PlumbRange frames = get_played_frames (self);

  if (direction > 0 && (self->frame >= frames.max || self->frame < frames.min))
    move_to (self, frames.min);
  else if (direction < 0 && (self->frame <= frames.min || self->frame > frames.max))
    move_to (self, frames.max);
  self->timer = (PlumbFrameTimer){ 0 };
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

int
plumb_transport_get_direction (PlumbTransport *self)
{
  return self->direction;
}

void
plumb_transport_set_looping (PlumbTransport *self, gboolean looping)
{
  self->looping = looping;
}

void
plumb_transport_change_speed (PlumbTransport *self, int steps)
{
  int wanted = (int) gtk_drop_down_get_selected (self->speed_picker) + steps;

  gtk_drop_down_set_selected (self->speed_picker,
                              (guint) CLAMP (wanted, 0, (int) G_N_ELEMENTS (speeds) - 1));
}

void
plumb_transport_ask_for_frame (PlumbTransport *self)
{
  plumb_transport_play (self, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->frame_entry));
}

static void
on_scrubbed (PlumbTransport *self)
{
  if (!self->updating)
    plumb_inspection_seek (self->inspection,
                           (int64_t) (gtk_range_get_value (self->scrubber) + 0.5));
}

static void
on_frame_entered (PlumbTransport *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  int64_t frame;

  if (plumb_value_parse (&(PlumbParam){ .valid = plumb_inspection_get_frames (self->inspection) },
                         text, &frame, &error))
    plumb_inspection_seek (self->inspection, frame);
  else
    plumb_toast (self, error->message);
}

/* So that the next key steps from there. */
static void
on_frame_activated (PlumbTransport *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "run.focus", NULL);
}

static void
on_moved (PlumbTransport *self)
{
  PlumbRange frames = plumb_inspection_get_frames (self->inspection);
  int64_t frame = plumb_inspection_get_frame (self->inspection);

  /* Translators: follows the current frame's number, as in "120 of 2600". */
  g_autofree char *length = g_strdup_printf (_ ("of %s"), plumb_number (frames.max, 0).text);

  if (frame != self->frame)
    plumb_transport_play (self, 0);
  self->frame = frame;
  self->updating = TRUE;
  gtk_range_set_range (self->scrubber, (double) frames.min, (double) frames.max);
  gtk_range_set_value (self->scrubber, (double) frame);
  self->updating = FALSE;
  plumb_set_text (self->length_label, length);
  plumb_entry_set_value (self->frame_entry, plumb_number (frame, 0).text);
}

static void
on_replaced (PlumbTransport *self)
{
  plumb_transport_play (self, 0);
}

void
plumb_transport_bind (PlumbTransport *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  plumb_connect (inspection, "replaced", on_replaced, self);
  plumb_connect (inspection, "moved", on_moved, self);
  on_moved (self);
}

static void
plumb_transport_class_init (PlumbTransportClass *klass)
{
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-transport");
  plumb_bind_child (klass, PlumbTransport, reverse_button);
  plumb_bind_child (klass, PlumbTransport, play_button);
  plumb_bind_child (klass, PlumbTransport, scrubber);
  plumb_bind_child (klass, PlumbTransport, frame_entry);
  plumb_bind_child (klass, PlumbTransport, length_label);
  plumb_bind_child (klass, PlumbTransport, speed_picker);
  plumb_bind_callback (klass, on_scrubbed);
  plumb_bind_callback (klass, on_frame_entered);
  plumb_bind_callback (klass, on_frame_activated);
}

static void
plumb_transport_init (PlumbTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
