/* Playing by keyboard on the Replay page: from a start, or on from a frame of the inspected run. */
#include "plumb-replay-page-private.h"

static const char *
describe_keys (PlumbInput keys)
{
  if (keys & PLUMB_KEY_SHOOT)
    return _ (
        "← and → run, Shift or Space jumps, and Z shoots and saves\nR to retry · Esc to stop");
  if (!(keys & PLUMB_KEY_JUMP))
    return _ ("Press ← or → to go\nR to retry · Esc to stop");
  if (keys == PLUMB_KEY_JUMP)
    return _ ("Press Space to go, and to jump\nR to retry · Esc to stop");
  return _ ("Press ← or → to go, and Space to jump\nR to retry · Esc to stop");
}

static void
show_waiting (PlumbReplayPage *self, const PlumbReader *reader)
{
  g_autofree char *body = g_strjoin ("\n", describe_keys (plumb_level_get_keys (reader->level)),
                                     reader->game->descent != NULL
                                         ? _ ("P lets a pilot take over · N shows or hides hints")
                                         : _ ("P lets a pilot take over"),
                                     NULL);

  plumb_hud_show_banner (
      self->hud, plumb_live_play_is_unrecorded (self->live) ? _ ("Paused") : _ ("Ready"), body);
}

static void
on_live_changed (PlumbReplayPage *self)
{
  const PlumbPlayhead *playhead = plumb_live_play_get_playhead (self->live);
  const PlumbAutopilot *pilot = plumb_live_play_get_pilot (self->live);
  PlumbLivePhase phase = plumb_live_play_get_phase (self->live);
  PlumbReader *reader = plumb_stage_get_reader (self->stage);

  if (plumb_replay_page_is_live (self) != self->was_live)
    {
      self->was_live = plumb_replay_page_is_live (self);
      self->shown_pilot = NULL;
      if (!self->was_live)
        self->taken_over = -1;
      plumb_stage_set_state (self->stage, NULL, FALSE);
      plumb_replay_page_show_chosen (self);
    }
  if (phase == PLUMB_LIVE_OFF)
    return;

  /* The picture needs the run to know what it has taken, and the facts to look back. */
  g_autoptr (PlumbRun) run = reader->game->list_taken != NULL || reader->game->list_facts != NULL
                                 ? plumb_live_play_dup_run (self->live)
                                 : NULL;

  if (reader->game->list_taken != NULL)
    plumb_stage_set_run (self->stage, run, NULL);
  plumb_stage_set_state (self->stage, &playhead->state, TRUE);
  plumb_replay_page_show_marks (self);
  plumb_state_card_show_live (self->state_card, reader, run, playhead);
  gtk_widget_set_visible (GTK_WIDGET (self->hud), TRUE);
  plumb_hud_show_state (self->hud, reader, &playhead->state);
  if (phase == PLUMB_LIVE_ENDED)
    plumb_hud_show_ending (self->hud, reader, &playhead->state,
                           _ ("R to retry · Enter to scrub this run"));
  else if (phase == PLUMB_LIVE_WAITING)
    show_waiting (self, reader);
  else if (pilot != NULL)
    plumb_hud_show_banner (self->hud, "",
                           plumb_autopilot_has_given_up (pilot)
                               ? _ ("The pilot sees no way on · P or any move takes over")
                               : _ ("The pilot is playing · P or any move takes over"));
  else
    plumb_hud_show_banner (self->hud, NULL, NULL);
}

static void
on_recorded (PlumbReplayPage *self, PlumbRun *run)
{
  if (self->taken_over >= 0)
    {
      plumb_inspection_take_over (self->inspection, self->taken_over, &run->inputs,
                                  self->n_tries++ > 0);
      return;
    }

  g_autofree char *title = g_strdup_printf (_ ("Run %u"), ++self->n_played);
  g_autoptr (PlumbRecording) recording
      = plumb_recording_new (title, run, &plumb_stage_get_scene (self->stage)->extent);

  plumb_run_list_add (self->run_list, recording);
}

void
plumb_replay_page_add_live_play (PlumbReplayPage *self)
{
  self->live = plumb_live_play_new (GTK_WIDGET (self));
  self->taken_over = -1;
  plumb_connect (self->live, "changed", on_live_changed, self);
  plumb_connect (self->live, "recorded", on_recorded, self);
}

static void
begin (PlumbReplayPage *self, PlumbLevel *level, const PlumbState *start)
{
  plumb_stage_set_run (self->stage, NULL, NULL);
  gtk_stack_set_visible_child_name (self->cards, "state");
  plumb_live_play_set_respawns (self->live, self->taken_over < 0);
  plumb_live_play_begin (self->live, level, start);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
plumb_replay_page_play (PlumbReplayPage *self,
                        const PlumbMeasured *measured,
                        const PlumbState *start)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (plumb_level_get_whole (measured->level));
  PlumbExtent extent = measured->extent;

  if (plumb_state_position (reader->game, start) < extent.length.min && extent.first_floor > 0)
    plumb_reader_measure (reader, NULL, &extent);
  plumb_live_play_stop (self->live);
  plumb_stage_set_level (self->stage, reader->level, &extent, FALSE);
  begin (self, reader->level, start);
}

void
plumb_replay_page_take_over (PlumbReplayPage *self)
{
  PlumbState state;

  if (!plumb_inspection_get_state (self->inspection, &state))
    return;
  if (state.outcome != PLUMB_PLAYING)
    {
      plumb_toast (self, _ ("The run is over by this frame; go to an earlier one"));
      return;
    }
  self->taken_over = state.frame;
  self->n_tries = 0;
  begin (self, plumb_inspection_get_run (self->inspection)->level, &state);
}

void
plumb_replay_page_stop (PlumbReplayPage *self)
{
  plumb_live_play_stop (self->live);
}

PlumbLivePlay *
plumb_replay_page_get_live_play (PlumbReplayPage *self)
{
  return self->live;
}
