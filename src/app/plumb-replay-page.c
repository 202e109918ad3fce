#include "plumb-replay-page-private.h"

#include "plumb-path.h"

G_DEFINE_FINAL_TYPE (PlumbReplayPage, plumb_replay_page, GTK_TYPE_BOX)

static void
set_marks (PlumbReplayPage *self)
{
  const PlumbRescue *rescue = plumb_inspection_get_rescue (self->inspection);
  const PlumbComparison *comparison = plumb_inspection_get_comparison (self->inspection);
  PlumbRecording *other = plumb_inspection_get_other (self->inspection);
  PlumbRunMarks marks = { .hides_trail = !plumb_replay_page_is_on (self, "trail"),
                          .hitboxes = plumb_replay_page_is_on (self, "hitboxes"),
                          .velocity = plumb_replay_page_is_on (self, "velocity"),
                          .onion_skins = plumb_replay_page_is_on (self, "onion-skins"),
                          .hint = plumb_hinter_get_hint (self->hinter),
                          .hint_is_stale = !plumb_hinter_is_current (self->hinter) };

  if (!plumb_replay_page_is_live (self))
    {
      marks.selection = plumb_inspection_get_selection (self->inspection);
      marks.frame = plumb_inspection_get_frame (self->inspection);
      marks.ghost = other != NULL ? plumb_recording_get_run (other) : NULL;
      marks.difference = comparison != NULL ? comparison->diff.frame : -1;
      marks.rescue
          = rescue != NULL && plumb_replay_page_is_on (self, "rescue") ? rescue->run : NULL;
      marks.rescue_frame = rescue != NULL ? rescue->frame : -1;

      /* A third line from the same place could not be told from a ghost's. */
      if (marks.ghost != NULL || (marks.rescue != NULL && marks.frame >= marks.rescue_frame))
        marks.hint = NULL;
    }
  plumb_stage_set_run_marks (self->stage, &marks);
}

static void
ask_for_hint (PlumbReplayPage *self)
{
  PlumbLevel *level = plumb_stage_get_scene (self->stage)->level;
  const PlumbRun *run = plumb_inspection_get_run (self->inspection);
  gboolean wanted = level != NULL && plumb_level_get_game (level)->descent != NULL
                    && plumb_replay_page_is_on (self, "hint");
  int64_t frame = plumb_inspection_get_frame (self->inspection);

  if (wanted && plumb_replay_page_is_live (self)
      && plumb_live_play_get_phase (self->live) != PLUMB_LIVE_ENDED)
    plumb_hinter_follow (self->hinter, level, plumb_live_play_get_landing (self->live));
  else if (wanted && !plumb_replay_page_is_live (self) && run != NULL && run->level == level
           && !plumb_run_is_logged (run)
           && (frame < run->end.frame
               || (frame == run->end.frame && run->end.outcome == PLUMB_PLAYING)))
    plumb_hinter_follow_run (self->hinter, run, plumb_inspection_get_reader (self->inspection),
                             frame);
  else
    plumb_hinter_clear (self->hinter);
}

void
plumb_replay_page_show_marks (PlumbReplayPage *self)
{
  ask_for_hint (self);
  set_marks (self);
}

void
plumb_replay_page_show_frame (PlumbReplayPage *self)
{
  PlumbRecording *recording = plumb_inspection_get_recording (self->inspection);
  PlumbReader *reader = plumb_inspection_get_reader (self->inspection);
  PlumbState state;

  plumb_replay_page_show_marks (self);
  plumb_replay_page_update_actions (self);
  if (plumb_replay_page_is_live (self))
    return;

  gboolean has_state = plumb_inspection_get_state (self->inspection, &state);

  gtk_widget_set_visible (GTK_WIDGET (self->hud), has_state);
  if (!has_state)
    {
      plumb_stage_set_state (self->stage, NULL, FALSE);
      return;
    }

  if (!plumb_stage_get_scene (self->stage)->has_state
      || memcmp (&state, &self->followed, sizeof state) != 0)
    plumb_stage_set_state (self->stage, &state, TRUE);
  self->followed = state;
  plumb_hud_show_state (self->hud, reader, &state);
  if (state.outcome != PLUMB_PLAYING)
    plumb_hud_show_ending (self->hud, reader, &state, plumb_recording_get_blame (recording));
  else
    plumb_hud_show_banner (self->hud, NULL, NULL);
}

static void
show_run_or_nothing (PlumbReplayPage *self, gboolean has_run)
{
  const char *name = has_run ? "run" : "empty";
  gboolean had_focus = plumb_holds_focus (self);

  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), name) == 0)
    return;

  gtk_stack_set_visible_child_name (self->stack, name);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_changed (PlumbReplayPage *self)
{
  PlumbRecording *recording = plumb_inspection_get_recording (self->inspection);
  PlumbRun *run = plumb_inspection_get_run (self->inspection);
  gboolean is_live = plumb_replay_page_is_live (self);

  show_run_or_nothing (self, run != NULL || is_live);
  gtk_widget_set_visible (self->side, run != NULL || is_live);
  gtk_widget_set_visible (self->bottom, run != NULL && !is_live);
  gtk_widget_set_visible (GTK_WIDGET (self->frame_table), !is_live);
  if (is_live)
    return;

  if (run != NULL && run->level != plumb_stage_get_scene (self->stage)->level)
    {
      plumb_stage_set_state (self->stage, NULL, FALSE);
      plumb_stage_set_level (self->stage, run->level, plumb_recording_get_extent (recording),
                             FALSE);
    }
  plumb_stage_set_run (self->stage, run,
                       recording != NULL ? plumb_recording_get_pilot (recording) : NULL);
}

static void
on_forked (PlumbReplayPage *self)
{
  plumb_run_list_add (self->run_list, plumb_inspection_get_recording (self->inspection));
}

static void
show_pilot_params (PlumbReplayPage *self)
{
  const PlumbPilot *pilot = plumb_run_list_get_followed (self->run_list);
  gboolean has_params
      = pilot != NULL && pilot->group != NULL && !plumb_replay_page_is_live (self)
        && plumb_pilot_find (plumb_document_get_recipe (self->document)->game, pilot->name)
               == pilot;

  gtk_widget_set_visible (GTK_WIDGET (self->pilot_params), has_params);
  if (has_params)
    plumb_param_list_show_settings (self->pilot_params, self->document, pilot->group);
}

void
plumb_replay_page_show_chosen (PlumbReplayPage *self)
{
  PlumbRecording *recording = plumb_run_list_get_chosen (self->run_list);
  const PlumbPilot *pilot = plumb_run_list_get_followed (self->run_list);
  gboolean is_same_pilot = pilot != NULL && pilot == self->shown_pilot;
  gboolean awaited = recording == NULL && is_same_pilot
                     && gtk_widget_get_visible (GTK_WIDGET (self->pilot_params));
  gpointer results[] = { self->level_view, self->state_card, self->timeline, self->frame_table };

  show_pilot_params (self);
  if (plumb_replay_page_is_live (self))
    {
      if (self->taken_over < 0)
        plumb_inspection_set_recording (self->inspection, NULL, 0);
      recording = NULL;
      awaited = FALSE;
    }

  /* The old run stays, dimmed, so that a slider that is being dragged does not vanish. */
  for (size_t i = 0; i < G_N_ELEMENTS (results); i++)
    plumb_set_css_class (results[i], "stale", awaited);
  if (awaited)
    return;

  /* The run that this one was compared with is picked to see the same frame from its side. */
  gboolean keeps_frame
      = is_same_pilot || recording == plumb_inspection_get_other (self->inspection);

  self->shown_pilot = recording != NULL ? pilot : NULL;
  if (!plumb_replay_page_is_live (self))
    plumb_inspection_set_recording (self->inspection, recording,
                                    keeps_frame ? plumb_inspection_get_frame (self->inspection)
                                                : 0);
  on_changed (self);
  plumb_replay_page_show_frame (self);
  plumb_transport_play (self->transport, self->wants_playing);
  self->wants_playing = self->wants_playing && recording == NULL;
}

static void
on_picked (PlumbReplayPage *self)
{
  plumb_live_play_stop (self->live);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_flights_changed (PlumbReplayPage *self)
{
  plumb_run_list_set_flights (self->run_list, plumb_flights_get_recordings (self->flights));
}

static void
on_canvas_clicked (PlumbReplayPage *self,
                   int n_presses,
                   double x,
                   double y,
                   GtkEventController *click)
{
  const PlumbRun *run = plumb_inspection_get_run (self->inspection);

  if (run == NULL || plumb_replay_page_is_live (self))
    return;

  int64_t frame = plumb_path_pick (run, plumb_stage_get_view (self->stage), (PlumbPoint){ x, y },
                                   plumb_inspection_get_frame (self->inspection));

  if (frame >= 0 && (gtk_event_controller_get_current_event_state (click) & GDK_SHIFT_MASK))
    plumb_inspection_extend_selection (self->inspection, frame);
  else if (frame >= 0)
    plumb_inspection_select (self->inspection, frame, frame);
}

/* A hidden page flies no pilots, so that it costs a slider nothing. */
static void
on_map (PlumbReplayPage *self)
{
  plumb_flights_set_active (self->flights, TRUE);
}

static void
on_unmap (PlumbReplayPage *self)
{
  plumb_live_play_stop (self->live);
  plumb_flights_set_active (self->flights, FALSE);
  plumb_transport_play (self->transport, 0);
  self->shown_pilot = NULL;
  self->wants_playing = FALSE;
}

/* The empty page holds the keyboard for a run that is yet to come. */
static gboolean
grab_focus (GtkWidget *widget)
{
  PlumbReplayPage *self = PLUMB_REPLAY_PAGE (widget);
  GtkWidget *shown = gtk_stack_get_visible_child (self->stack);

  return gtk_widget_grab_focus (shown == GTK_WIDGET (self->level_view)
                                    ? GTK_WIDGET (plumb_level_view_get_canvas (self->level_view))
                                    : shown);
}

static void
plumb_replay_page_finalize (GObject *object)
{
  PlumbReplayPage *self = PLUMB_REPLAY_PAGE (object);

  g_object_unref (self->live);
  g_object_unref (self->flights);
  g_object_unref (self->hinter);
  g_object_unref (self->inspection);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (plumb_replay_page_parent_class)->finalize (object);
}

static void
plumb_replay_page_class_init (PlumbReplayPageClass *klass)
{
  const GType children[] = { PLUMB_TYPE_BRANCH_BAR,  PLUMB_TYPE_COMPARE_CARD, PLUMB_TYPE_FIND_BAR,
                             PLUMB_TYPE_FRAME_TABLE, PLUMB_TYPE_LEVEL_VIEW,   PLUMB_TYPE_NOTES_CARD,
                             PLUMB_TYPE_PARAM_LIST,  PLUMB_TYPE_RUN_LIST,     PLUMB_TYPE_STATE_CARD,
                             PLUMB_TYPE_TIMELINE,    PLUMB_TYPE_TRANSPORT };

  G_OBJECT_CLASS (klass)->finalize = plumb_replay_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  for (size_t i = 0; i < G_N_ELEMENTS (children); i++)
    g_type_ensure (children[i]);
  plumb_set_template (klass, "plumb-replay-page");
  plumb_bind_child (klass, PlumbReplayPage, run_list);
  plumb_bind_child (klass, PlumbReplayPage, branch_bar);
  plumb_bind_child (klass, PlumbReplayPage, stack);
  plumb_bind_child (klass, PlumbReplayPage, level_view);
  plumb_bind_child (klass, PlumbReplayPage, bottom);
  plumb_bind_child (klass, PlumbReplayPage, find_bar);
  plumb_bind_child (klass, PlumbReplayPage, transport);
  plumb_bind_child (klass, PlumbReplayPage, timeline);
  plumb_bind_child (klass, PlumbReplayPage, side);
  plumb_bind_child (klass, PlumbReplayPage, cards);
  plumb_bind_child (klass, PlumbReplayPage, state_card);
  plumb_bind_child (klass, PlumbReplayPage, pilot_params);
  plumb_bind_child (klass, PlumbReplayPage, compare_card);
  plumb_bind_child (klass, PlumbReplayPage, notes_card);
  plumb_bind_child (klass, PlumbReplayPage, frame_table);
}

static void
plumb_replay_page_init (PlumbReplayPage *self)
{
  self->inspection = g_object_new (PLUMB_TYPE_INSPECTION, NULL);
  self->hinter = g_object_new (PLUMB_TYPE_HINTER, NULL);
  plumb_replay_page_add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->stage = plumb_level_view_get_stage (self->level_view);
  self->hud = g_object_new (PLUMB_TYPE_HUD, NULL);
  plumb_level_view_add_overlay (self->level_view, GTK_WIDGET (self->hud));
  plumb_replay_page_add_live_play (self);
  plumb_replay_page_add_keys (self);

  plumb_branch_bar_bind (self->branch_bar, self->inspection);
  plumb_find_bar_bind (self->find_bar, self->inspection);
  plumb_transport_bind (self->transport, self->inspection);
  plumb_timeline_bind (self->timeline, self->inspection);
  plumb_state_card_bind (self->state_card, self->inspection);
  plumb_compare_card_bind (self->compare_card, self->inspection,
                           plumb_run_list_get_recordings (self->run_list));
  plumb_notes_card_bind (self->notes_card, self->inspection);
  plumb_frame_table_bind (self->frame_table, self->inspection);

  plumb_connect (self->hinter, "changed", set_marks, self);
  plumb_connect (self->inspection, "changed", on_changed, self);
  plumb_connect (self->inspection, "moved", plumb_replay_page_show_frame, self);
  plumb_connect (self->inspection, "forked", on_forked, self);
  plumb_connect (self->inspection, "told", plumb_toast, self);
  plumb_connect (self->run_list, "chosen", plumb_replay_page_show_chosen, self);
  plumb_connect (self->run_list, "picked", on_picked, self);
  plumb_connect (plumb_add_controller (plumb_level_view_get_canvas (self->level_view),
                                       gtk_gesture_click_new ()),
                 "released", on_canvas_clicked, self);
  on_changed (self);
  plumb_replay_page_update_actions (self);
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
plumb_replay_page_watch (PlumbReplayPage *self, PlumbRecording *recording, gboolean playing)
{
  plumb_live_play_stop (self->live);
  self->shown_pilot = NULL;
  self->wants_playing = playing;
  if (recording != NULL)
    {
      plumb_run_list_add (self->run_list, recording);
      gtk_stack_set_visible_child_name (self->cards, "state");
    }
  else
    plumb_run_list_choose_best (self->run_list);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
plumb_replay_page_compare (PlumbReplayPage *self, PlumbRecording *other)
{
  plumb_live_play_stop (self->live);
  plumb_run_list_insert (self->run_list, other);
  plumb_inspection_compare (self->inspection, other);
  gtk_stack_set_visible_child_name (self->cards, "compare");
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

PlumbInspection *
plumb_replay_page_get_inspection (PlumbReplayPage *self)
{
  return self->inspection;
}
