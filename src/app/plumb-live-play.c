#include "plumb-live-play.h"

#include "plumb-frame-timer.h"
#include "plumb-ui.h"

struct _PlumbLivePlay
{
  GObject parent_instance;

  GtkWidget *widget;
  PlumbLivePhase phase;
  PlumbReader *reader;
  PlumbState start;
  PlumbPlayhead playhead;
  PlumbInputs inputs;
  /* As it was last asked for, or NULL. The next plays only what has been added. */
  PlumbRun *run;
  /* At the last landing, or else the start. */
  PlumbState landed;
  /* NULL unless a pilot has taken over. */
  PlumbAutopilot *pilot;

  /* Bits of `bindings`. A tap between two frames still counts for one. */
  guint held;
  guint tapped;
  guint lifted;
  gboolean respawns;
  PlumbFrameTimer timer;
  guint tick;
};

static const struct
{
  guint key;
  PlumbInput input;
} bindings[] = {
  { GDK_KEY_Left, PLUMB_KEY_LEFT },    { GDK_KEY_a, PLUMB_KEY_LEFT },
  { GDK_KEY_Right, PLUMB_KEY_RIGHT },  { GDK_KEY_d, PLUMB_KEY_RIGHT },
  { GDK_KEY_space, PLUMB_KEY_JUMP },   { GDK_KEY_Up, PLUMB_KEY_JUMP },
  { GDK_KEY_w, PLUMB_KEY_JUMP },       { GDK_KEY_Shift_L, PLUMB_KEY_JUMP },
  { GDK_KEY_Shift_R, PLUMB_KEY_JUMP }, { GDK_KEY_z, PLUMB_KEY_SHOOT },
  { GDK_KEY_x, PLUMB_KEY_SHOOT },
};

#define N_COMMON_BINDINGS 7

static guint changed_signal;
static guint recorded_signal;

G_DEFINE_FINAL_TYPE (PlumbLivePlay, plumb_live_play, G_TYPE_OBJECT)

static gboolean on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data);

static void
set_phase (PlumbLivePlay *self, PlumbLivePhase phase)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick);

  if (phase != PLUMB_LIVE_RUNNING)
    g_clear_pointer (&self->pilot, plumb_autopilot_free);
  self->phase = phase;
  self->timer = (PlumbFrameTimer){ 0 };
  self->tick = phase == PLUMB_LIVE_RUNNING
                   ? gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL)
                   : 0;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
plumb_live_play_is_unrecorded (PlumbLivePlay *self)
{
  return self->inputs.frames > 0 && self->phase != PLUMB_LIVE_ENDED
         && self->phase != PLUMB_LIVE_OFF;
}

static void
record (PlumbLivePlay *self)
{
  if (!plumb_live_play_is_unrecorded (self))
    return;

  g_autoptr (PlumbRun) run = plumb_live_play_dup_run (self);

  g_signal_emit (self, recorded_signal, 0, run);
}

static PlumbInput
inputs_of (guint bits)
{
  PlumbInput input = 0;

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bits & (1U << i))
      input |= bindings[i].input;
  return input;
}

/* Jump shows what is held at the frame's end. A press or a release that this hides, being within
 * one frame or on a second jump key, is an event of its own. */
static PlumbInput
spell_out_jump (PlumbLivePlay *self)
{
  gboolean was_held = (self->playhead.input & PLUMB_KEY_JUMP) != 0;
  gboolean is_held = (inputs_of (self->held) & PLUMB_KEY_JUMP) != 0;
  gboolean pressed = (inputs_of (self->tapped) & PLUMB_KEY_JUMP) != 0;
  gboolean released = (inputs_of (self->lifted & ~self->held) & PLUMB_KEY_JUMP) != 0;

  return (is_held ? PLUMB_KEY_JUMP : 0) | (pressed && (was_held || !is_held) ? PLUMB_KEY_PRESS : 0)
         | (released && (is_held || !was_held) ? PLUMB_KEY_RELEASE : 0);
}

static PlumbInput
take_input (PlumbLivePlay *self)
{
  const PlumbGame *game = self->reader->game;
  PlumbInput input = inputs_of (self->tapped | (game->taps ? 0 : self->held));

  if (game->keys & PLUMB_KEY_PRESS)
    input = (input & ~(PlumbInput) PLUMB_KEY_JUMP) | spell_out_jump (self);
  self->tapped = self->lifted = 0;
  return input & plumb_level_get_keys (self->reader->level);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PlumbLivePlay *self = data;
  PlumbPlayhead *playhead = &self->playhead;

  for (int due = plumb_frame_timer_tick (&self->timer, clock,
                                         plumb_level_get_frame_rate (self->reader->level));
       due > 0 && playhead->state.outcome == PLUMB_PLAYING; due--)
    {
      PlumbInput input = take_input (self);

      if (self->pilot != NULL && !plumb_autopilot_next (self->pilot, &input))
        break;
      playhead->input = input;
      plumb_inputs_append (&self->inputs, playhead->input, 1);
      playhead->events = plumb_step (self->reader, &playhead->state, playhead->input);
      if (playhead->events & PLUMB_EVENT_LANDING)
        self->landed = playhead->state;
    }

  if (playhead->state.outcome == PLUMB_PLAYING)
    g_signal_emit (self, changed_signal, 0);
  else
    {
      record (self);
      set_phase (self, PLUMB_LIVE_ENDED);
    }
  return G_SOURCE_CONTINUE;
}

static guint
binding_of (PlumbLivePlay *self, guint key)
{
  /* Shift and the keys that shoot mean nothing to the other games. */
  gboolean shoots = self->reader != NULL && (self->reader->game->keys & PLUMB_KEY_SHOOT);

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].key == gdk_keyval_to_lower (key) && (shoots || i < N_COMMON_BINDINGS))
      return 1U << i;
  return 0;
}

static void
retry (PlumbLivePlay *self)
{
  const PlumbGame *game = self->reader->game;
  const PlumbState *end = &self->playhead.state;
  PlumbState start = self->start;

  if (self->respawns && game->respawn != NULL
      && end->fields[game->coins_field] > start.fields[game->coins_field])
    {
      start = (PlumbState){ 0 };
      game->respawn (self->reader, end, &start);
    }
  plumb_live_play_begin (self, self->reader->level, &start);
}

void
plumb_live_play_set_respawns (PlumbLivePlay *self, gboolean respawns)
{
  self->respawns = respawns;
}

static void
toggle_pilot (PlumbLivePlay *self)
{
  if (self->pilot != NULL)
    g_clear_pointer (&self->pilot, plumb_autopilot_free);
  else if (self->phase != PLUMB_LIVE_ENDED)
    {
      self->pilot = plumb_autopilot_new (self->reader->level, &self->playhead.state);
      set_phase (self, PLUMB_LIVE_RUNNING);
    }
}

static gboolean
on_key_pressed (PlumbLivePlay *self, guint key, guint code, GdkModifierType modifiers)
{
  guint binding = binding_of (self, key);

  if (self->phase == PLUMB_LIVE_OFF || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (gdk_keyval_to_lower (key) == GDK_KEY_r)
    retry (self);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_p
           || (self->pilot != NULL && (binding & ~self->held)))
    toggle_pilot (self);
  else if (key == GDK_KEY_Escape || (key == GDK_KEY_Return && self->phase == PLUMB_LIVE_ENDED))
    plumb_live_play_stop (self);
  else if (binding == 0)
    return GDK_EVENT_PROPAGATE;

  self->tapped |= binding & ~self->held;
  self->held |= binding;
  if (binding != 0 && self->phase == PLUMB_LIVE_WAITING)
    set_phase (self, PLUMB_LIVE_RUNNING);
  return GDK_EVENT_STOP;
}

static void
on_key_released (PlumbLivePlay *self, guint key)
{
  self->lifted |= self->held & binding_of (self, key);
  self->held &= ~binding_of (self, key);
}

/* The releases of the keys now held will go elsewhere. */
static void
on_focus_left (PlumbLivePlay *self)
{
  self->held = 0;
  if (self->phase == PLUMB_LIVE_RUNNING)
    set_phase (self, PLUMB_LIVE_WAITING);
}

static void
plumb_live_play_finalize (GObject *object)
{
  PlumbLivePlay *self = PLUMB_LIVE_PLAY (object);

  g_clear_pointer (&self->pilot, plumb_autopilot_free);
  plumb_reader_free (self->reader);
  plumb_inputs_clear (&self->inputs);
  plumb_run_unref (self->run);
  G_OBJECT_CLASS (plumb_live_play_parent_class)->finalize (object);
}

static void
plumb_live_play_class_init (PlumbLivePlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_live_play_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  recorded_signal = plumb_signal_new (klass, "recorded", G_TYPE_POINTER);
}

static void
plumb_live_play_init (PlumbLivePlay *self)
{
}

PlumbLivePlay *
plumb_live_play_new (GtkWidget *widget)
{
  PlumbLivePlay *self = g_object_new (PLUMB_TYPE_LIVE_PLAY, NULL);
  GtkEventController *keys = plumb_add_controller (widget, gtk_event_controller_key_new ());

  self->widget = widget;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  plumb_connect (keys, "key-pressed", on_key_pressed, self);
  plumb_connect (keys, "key-released", on_key_released, self);
  plumb_connect (plumb_add_controller (widget, gtk_event_controller_focus_new ()), "leave",
                 on_focus_left, self);
  return self;
}

void
plumb_live_play_begin (PlumbLivePlay *self, PlumbLevel *level, const PlumbState *start)
{
  record (self);

  /* The old reader may be all that holds the level. */
  PlumbReader *reader = plumb_reader_new (level);

  plumb_reader_free (self->reader);
  self->reader = reader;
  self->start = self->landed = *start;
  self->playhead = (PlumbPlayhead){ .state = self->start };
  self->held = self->tapped = self->lifted = 0;
  plumb_inputs_clear (&self->inputs);
  g_clear_pointer (&self->run, plumb_run_unref);
  set_phase (self, self->start.outcome == PLUMB_PLAYING ? PLUMB_LIVE_WAITING : PLUMB_LIVE_ENDED);
}

void
plumb_live_play_stop (PlumbLivePlay *self)
{
  if (self->phase == PLUMB_LIVE_OFF)
    return;

  record (self);
  set_phase (self, PLUMB_LIVE_OFF);
}

PlumbLivePhase
plumb_live_play_get_phase (PlumbLivePlay *self)
{
  return self->phase;
}

PlumbRun *
plumb_live_play_dup_run (PlumbLivePlay *self)
{
  PlumbInputs inputs = plumb_inputs_copy (&self->inputs);

  PlumbRun *run = plumb_run_new_after (self->run, INT64_MAX, self->reader->level, &self->start,
                                       &inputs, NULL);

  plumb_run_unref (self->run);
  self->run = plumb_run_ref (run);
  return run;
}

const PlumbPlayhead *
plumb_live_play_get_playhead (PlumbLivePlay *self)
{
  return &self->playhead;
}

const PlumbState *
plumb_live_play_get_landing (PlumbLivePlay *self)
{
  return &self->landed;
}

const PlumbAutopilot *
plumb_live_play_get_pilot (PlumbLivePlay *self)
{
  return self->pilot;
}
