#include "plumb-replay-page.h"

#include "plumb-facts.h"
#include "plumb-flights.h"
#include "plumb-hud.h"
#include "plumb-level-view.h"
#include "plumb-param-list.h"
#include "plumb-run-list.h"
#include "plumb-transport.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

struct _PlumbReplayPage
{
  GtkBox parent_instance;

  PlumbRunList *run_list;
  GtkStack *stack;
  PlumbLevelView *level_view;
  PlumbTransport *transport;
  GtkLabel *mismatch_label;
  PlumbFacts *state_facts;
  PlumbParamList *pilot_params;

  PlumbHud *hud;
  PlumbStage *stage;
  PlumbLivePlay *live;
  PlumbDocument *document;
  PlumbFlights *flights;
  /* A pilot's new run takes over at the frame where its old one stood. */
  const PlumbPilot *shown_pilot;
  int64_t shown_frame;
  gboolean wants_playing;
  const char *blame;
  gboolean was_live;
  guint n_played;
};

G_DEFINE_FINAL_TYPE (PlumbReplayPage, plumb_replay_page, GTK_TYPE_BOX)

static gboolean
is_live (PlumbReplayPage *self)
{
  return plumb_live_play_get_phase (self->live) != PLUMB_LIVE_OFF;
}

/* Values that differ from `previous` are marked. */
static void
show_frame (PlumbReplayPage *self, const PlumbPlayhead *playhead, const PlumbState *previous)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbTable *fields = &reader->game->fields;
  const PlumbState *state = &playhead->state;
  char keys[PLUMB_N_KEYS + 1];

  plumb_stage_set_state (self->stage, state, TRUE);
  plumb_hud_show_state (self->hud, reader, state);

  plumb_input_format (keys, playhead->input);
  plumb_facts_begin (self->state_facts);
  plumb_facts_add (self->state_facts, _ ("Frame"), "%s", plumb_number (state->frame, 0).text);
  plumb_facts_add (self->state_facts, _ ("Input"), "%s", *keys != '\0' ? keys : "–");
  for (size_t i = 0; i < fields->count; i++)
    {
      const PlumbParam *field = &fields->params[i];
      int64_t value = state->fields[i];
      GtkWidget *label = field->choices != NULL
                             ? plumb_facts_add (self->state_facts, _ (field->label), "%s",
                                                _ (field->choices[value].label))
                             : plumb_facts_add (self->state_facts, _ (field->label), "%s%s%s",
                                                plumb_value_text (field, value).text,
                                                field->unit != NULL ? " " : "",
                                                field->unit != NULL ? _ (field->unit) : "");

      plumb_set_css_class (label, "just-changed", value != previous->fields[i]);
    }
  plumb_facts_end (self->state_facts);
}

static void
on_moved (PlumbReplayPage *self)
{
  const PlumbPlayhead *playhead = plumb_transport_get_playhead (self->transport);
  PlumbState previous = plumb_transport_get_previous (self->transport);

  self->shown_frame = playhead->state.frame;
  show_frame (self, playhead, &previous);
  if (playhead->state.frame == plumb_stage_get_scene (self->stage)->run->end.frame)
    plumb_hud_show_ending (self->hud, plumb_stage_get_reader (self->stage), &playhead->state,
                           self->blame);
  else
    plumb_hud_show_banner (self->hud, NULL, NULL);
}

/* With no recording, the stage is left for live play. */
static void
show_recording (PlumbReplayPage *self, PlumbRecording *recording)
{
  PlumbRun *run = recording != NULL ? plumb_recording_get_run (recording) : NULL;
  const char *mismatch = recording != NULL ? plumb_recording_get_mismatch (recording) : NULL;
  g_autofree char *warning
      = mismatch != NULL ? g_strdup_printf (_ ("This replay fails to verify: %s."), mismatch)
                         : NULL;

  self->blame = recording != NULL ? plumb_recording_get_blame (recording) : NULL;
  gtk_label_set_label (self->mismatch_label, warning != NULL ? warning : "");
  gtk_widget_set_visible (GTK_WIDGET (self->mismatch_label), warning != NULL);
  gtk_stack_set_visible_child_name (self->stack, run != NULL || is_live (self) ? "run" : "empty");
  if (run != NULL)
    plumb_stage_set_level (self->stage, run->level, plumb_recording_get_extent (recording), FALSE);
  plumb_stage_set_run (self->stage, run,
                       recording != NULL ? plumb_recording_get_pilot (recording) : NULL);
  plumb_transport_set_run (self->transport, run);
}

static void
show_pilot_params (PlumbReplayPage *self)
{
  const PlumbPilot *pilot = plumb_run_list_get_followed (self->run_list);
  gboolean has_params
      = pilot != NULL && pilot->group != NULL && !is_live (self)
        && plumb_pilot_find (plumb_document_get_recipe (self->document)->game, pilot->name)
               == pilot;

  gtk_widget_set_visible (GTK_WIDGET (self->pilot_params), has_params);
  if (has_params)
    plumb_param_list_show_settings (self->pilot_params, self->document, pilot->group);
}

static void
on_chosen (PlumbReplayPage *self)
{
  PlumbRecording *recording = plumb_run_list_get_chosen (self->run_list);
  const PlumbPilot *pilot = plumb_run_list_get_followed (self->run_list);
  int64_t frame = pilot != NULL && pilot == self->shown_pilot ? self->shown_frame : 0;
  gboolean awaited = recording == NULL && pilot != NULL && pilot == self->shown_pilot
                     && gtk_widget_get_visible (GTK_WIDGET (self->pilot_params));

  show_pilot_params (self);
  if (is_live (self))
    return;

  /* The old run stays, dimmed, so that a slider that is being dragged does not vanish. */
  plumb_set_css_class (self->level_view, "stale", awaited);
  plumb_set_css_class (self->state_facts, "stale", awaited);
  if (awaited)
    return;

  self->shown_pilot = recording != NULL ? pilot : NULL;
  show_recording (self, recording);
  plumb_transport_seek (self->transport, frame);
  plumb_transport_set_playing (self->transport, self->wants_playing);
  self->wants_playing = self->wants_playing && recording == NULL;
}

static void
on_picked (PlumbReplayPage *self)
{
  plumb_live_play_stop (self->live);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static const char *
describe_keys (PlumbInput keys)
{
  if (!(keys & PLUMB_KEY_JUMP))
    return _ ("Press ← or → to go\nR to retry · Esc to stop");
  if (keys == PLUMB_KEY_JUMP)
    return _ ("Press Space to go, and to jump\nR to retry · Esc to stop");
  return _ ("Press ← or → to go, and Space to jump\nR to retry · Esc to stop");
}

static void
on_live_changed (PlumbReplayPage *self)
{
  const PlumbPlayhead *playhead = plumb_live_play_get_playhead (self->live);
  PlumbLivePhase phase = plumb_live_play_get_phase (self->live);

  if (is_live (self) != self->was_live)
    {
      self->was_live = is_live (self);
      self->shown_pilot = NULL;
      on_chosen (self);
      if (self->was_live)
        show_recording (self, NULL);
    }
  if (phase == PLUMB_LIVE_OFF)
    return;

  /* The picture needs the run to know what it has taken. */
  if (plumb_stage_get_reader (self->stage)->game->list_taken != NULL)
    {
      g_autoptr (PlumbRun) run = plumb_live_play_dup_run (self->live);

      plumb_stage_set_run (self->stage, run, NULL);
    }
  show_frame (self, playhead, &playhead->state);
  if (phase == PLUMB_LIVE_ENDED)
    plumb_hud_show_ending (self->hud, plumb_stage_get_reader (self->stage), &playhead->state,
                           _ ("R to retry · Enter to scrub this run"));
  else if (phase == PLUMB_LIVE_WAITING)
    plumb_hud_show_banner (self->hud, playhead->state.frame > 0 ? _ ("Paused") : _ ("Ready"),
                           describe_keys (plumb_stage_get_reader (self->stage)->game->keys));
  else
    plumb_hud_show_banner (self->hud, NULL, NULL);
}

static void
on_recorded (PlumbReplayPage *self, PlumbRun *run)
{
  g_autofree char *title = g_strdup_printf (_ ("Run %u"), ++self->n_played);
  g_autoptr (PlumbRecording) recording = plumb_recording_new (
      title, PLUMB_RECORDING_PLAYED, run, &plumb_stage_get_scene (self->stage)->extent);

  plumb_run_list_add (self->run_list, recording);
}

static void
on_flights_changed (PlumbReplayPage *self)
{
  plumb_run_list_set_flights (self->run_list, plumb_flights_get_recordings (self->flights));
}

/* A hidden page flies no pilots, so that it costs a slider nothing. */
static void
on_map (PlumbReplayPage *self)
{
  plumb_flights_set_active (self->flights, TRUE);
}

static gboolean
on_canvas_key (PlumbReplayPage *self, guint key, guint code, GdkModifierType modifiers)
{
  return plumb_transport_handle_key (self->transport, key, modifiers);
}

static void
on_unmap (PlumbReplayPage *self)
{
  plumb_live_play_stop (self->live);
  plumb_flights_set_active (self->flights, FALSE);
  plumb_transport_set_playing (self->transport, FALSE);
  self->shown_pilot = NULL;
  self->wants_playing = FALSE;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (plumb_level_view_get_canvas (PLUMB_REPLAY_PAGE (widget)->level_view)));
}

static void
plumb_replay_page_finalize (GObject *object)
{
  g_object_unref (PLUMB_REPLAY_PAGE (object)->live);
  g_object_unref (PLUMB_REPLAY_PAGE (object)->flights);
  G_OBJECT_CLASS (plumb_replay_page_parent_class)->finalize (object);
}

static void
plumb_replay_page_class_init (PlumbReplayPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_replay_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  g_type_ensure (PLUMB_TYPE_FACTS);
  g_type_ensure (PLUMB_TYPE_LEVEL_VIEW);
  g_type_ensure (PLUMB_TYPE_PARAM_LIST);
  g_type_ensure (PLUMB_TYPE_RUN_LIST);
  g_type_ensure (PLUMB_TYPE_TRANSPORT);
  plumb_set_template (klass, "plumb-replay-page");
  plumb_bind_child (klass, PlumbReplayPage, run_list);
  plumb_bind_child (klass, PlumbReplayPage, stack);
  plumb_bind_child (klass, PlumbReplayPage, level_view);
  plumb_bind_child (klass, PlumbReplayPage, transport);
  plumb_bind_child (klass, PlumbReplayPage, mismatch_label);
  plumb_bind_child (klass, PlumbReplayPage, state_facts);
  plumb_bind_child (klass, PlumbReplayPage, pilot_params);
  plumb_bind_callback (klass, on_chosen);
  plumb_bind_callback (klass, on_moved);
}

static void
plumb_replay_page_init (PlumbReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->stage = plumb_level_view_get_stage (self->level_view);
  self->hud = g_object_new (PLUMB_TYPE_HUD, NULL);
  self->live = plumb_live_play_new (GTK_WIDGET (self));
  plumb_level_view_add_overlay (self->level_view, GTK_WIDGET (self->hud));

  GtkEventController *keys
      = plumb_add_controller (self->level_view, gtk_event_controller_key_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  plumb_connect (keys, "key-pressed", on_canvas_key, self);
  plumb_connect (self->run_list, "picked", on_picked, self);
  plumb_connect (self->live, "changed", on_live_changed, self);
  plumb_connect (self->live, "recorded", on_recorded, self);
}

void
plumb_replay_page_bind (PlumbReplayPage *self, PlumbDocument *document, PlumbProver *prover)
{
  self->document = document;
  self->flights = plumb_flights_new (prover);
  plumb_connect (self->flights, "changed", on_flights_changed, self);
  plumb_connect (document, "changed", show_pilot_params, self);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

void
plumb_replay_page_play (PlumbReplayPage *self,
                        const PlumbMeasured *measured,
                        const PlumbState *start)
{
  plumb_live_play_stop (self->live);
  plumb_stage_set_run (self->stage, NULL, NULL);
  plumb_stage_set_level (self->stage, measured->level, &measured->extent, FALSE);
  plumb_live_play_begin (self->live, measured->level, start);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
plumb_replay_page_stop (PlumbReplayPage *self)
{
  plumb_live_play_stop (self->live);
}

void
plumb_replay_page_watch (PlumbReplayPage *self, PlumbRecording *recording, gboolean playing)
{
  plumb_live_play_stop (self->live);
  self->shown_pilot = NULL;
  self->wants_playing = playing;
  if (recording != NULL)
    plumb_run_list_add (self->run_list, recording);
  else
    plumb_run_list_choose_best (self->run_list);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

PlumbRecording *
plumb_replay_page_get_chosen (PlumbReplayPage *self)
{
  return plumb_run_list_get_chosen (self->run_list);
}

GListModel *
plumb_replay_page_get_recordings (PlumbReplayPage *self)
{
  return plumb_run_list_get_recordings (self->run_list);
}

PlumbLivePlay *
plumb_replay_page_get_live_play (PlumbReplayPage *self)
{
  return self->live;
}
