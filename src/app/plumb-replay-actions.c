/* The Replay page's actions, in the group "run". A whole number is a direction, or a key's. */
#include "plumb-replay-page-private.h"

#define PAN_SHARE 0.5

/* What must hold for an action to be enabled. All but the first need a run. */
typedef enum
{
  NEEDS_NOTHING,
  NEEDS_RUN,
  NEEDS_SCRIPT,
  NEEDS_MARKER,
  NEEDS_BRANCHES,
  NEEDS_RESCUE,
  NEEDS_DIFFERENCE,
  NEEDS_BAD_FRAME,
  N_NEEDS
} Need;

/* Each has one of the three functions. */
typedef struct
{
  const char *name;
  Need need;
  void (*on_inspection) (PlumbInspection *inspection);
  void (*on_page) (PlumbReplayPage *self);
  void (*with_number) (PlumbReplayPage *self, int number);
} Action;

static int64_t
get_frame (PlumbReplayPage *self)
{
  return plumb_inspection_get_frame (self->inspection);
}

/* With no direction, it pauses whichever way it plays, or else plays forwards. */
static void
play (PlumbReplayPage *self, int direction)
{
  int playing = plumb_transport_get_direction (self->transport);

  if (direction == 0)
    direction = playing != 0 ? playing : 1;
  plumb_transport_play (self->transport, playing == direction ? 0 : direction);
}

static void
step (PlumbReplayPage *self, int frames)
{
  plumb_inspection_seek (self->inspection, get_frame (self) + frames);
}

static void
step_seconds (PlumbReplayPage *self, int seconds)
{
  step (self,
        seconds
            * plumb_level_get_frame_rate (plumb_inspection_get_reader (self->inspection)->level));
}

static void
step_to_event (PlumbReplayPage *self, int direction)
{
  plumb_inspection_find (self->inspection, plumb_query_new_for_moments (), direction);
}

static void
step_to_marker (PlumbReplayPage *self, int direction)
{
  plumb_inspection_find_marker (self->inspection, direction);
}

static void
go_to_end (PlumbReplayPage *self, int direction)
{
  const PlumbRun *run = plumb_inspection_get_run (self->inspection);

  plumb_inspection_seek (self->inspection, direction < 0 ? run->start.frame : run->end.frame);
}

static void
change_speed (PlumbReplayPage *self, int steps)
{
  plumb_transport_change_speed (self->transport, steps);
}

static void
find (PlumbReplayPage *self, int direction)
{
  plumb_find_bar_find (self->find_bar, direction);
}

static void
extend_selection (PlumbReplayPage *self, int frames)
{
  plumb_inspection_extend_selection (self->inspection, get_frame (self) + frames);
}

static void
bound_selection (PlumbReplayPage *self, int side)
{
  PlumbRange target = plumb_inspection_get_target (self->inspection);
  int64_t frame = get_frame (self);

  plumb_inspection_set_selection (self->inspection,
                                  side < 0 ? (PlumbRange){ frame, MAX (frame, target.max) }
                                           : (PlumbRange){ MIN (frame, target.min), frame });
}

static void
select_all (PlumbInspection *inspection)
{
  plumb_inspection_set_selection (inspection, plumb_inspection_get_frames (inspection));
}

static void
select_none (PlumbInspection *inspection)
{
  plumb_inspection_set_selection (inspection, PLUMB_NO_FRAMES);
}

/* Counted from 1 among the game's keys, as their lanes are. */
static void
toggle_key (PlumbReplayPage *self, int lane)
{
  int key = -1;

  do
    key = g_bit_nth_lsf (
        plumb_level_get_keys (plumb_inspection_get_reader (self->inspection)->level), key);
  while (key >= 0 && --lane > 0);
  if (key >= 0)
    plumb_inspection_toggle_key (self->inspection, 1U << key);
}

static void
zoom_timeline (PlumbReplayPage *self, int direction)
{
  gtk_widget_activate_action (GTK_WIDGET (self->timeline), "timeline.zoom", "d",
                              direction > 0   ? 2.0
                              : direction < 0 ? 0.5
                                              : 0.0);
}

/* Whichever of the three views has the focus. */
static void
pan (PlumbReplayPage *self, int direction)
{
  double share = direction * PAN_SHARE;

  if (plumb_holds_focus (self->frame_table))
    plumb_frame_table_pan (self->frame_table, share);
  else if (plumb_holds_focus (self->timeline))
    plumb_timeline_pan (self->timeline, share);
  else
    plumb_stage_pan (
        self->stage,
        (PlumbPoint){ share * plumb_view_size (plumb_stage_get_view (self->stage)).x, 0 });
}

static void
focus (PlumbReplayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
ask_for_frame (PlumbReplayPage *self)
{
  plumb_transport_ask_for_frame (self->transport);
}

static void
ask_for_condition (PlumbReplayPage *self)
{
  plumb_find_bar_open (self->find_bar);
}

static void
mark (PlumbReplayPage *self)
{
  plumb_transport_play (self->transport, 0);
  if (plumb_inspection_get_marker (self->inspection) < 0)
    plumb_inspection_set_marker (self->inspection, NULL);
  gtk_stack_set_visible_child_name (self->cards, "notes");
  plumb_notes_card_ask_for_note (self->notes_card);
}

static void
unmark (PlumbInspection *inspection)
{
  plumb_inspection_remove_marker (inspection, (guint) plumb_inspection_get_marker (inspection));
}

static void
switch_to_next_branch (PlumbInspection *inspection)
{
  const PlumbScript *script
      = plumb_recording_get_script (plumb_inspection_get_recording (inspection));

  plumb_inspection_switch_branch (inspection, (script->current + 1) % script->takes->len);
}

static void
go_to_last_chance (PlumbInspection *inspection)
{
  plumb_inspection_seek (inspection, plumb_inspection_get_rescue (inspection)->frame);
}

static void
go_to_difference (PlumbReplayPage *self)
{
  plumb_inspection_seek (self->inspection,
                         plumb_inspection_get_comparison (self->inspection)->diff.frame);
  gtk_stack_set_visible_child_name (self->cards, "compare");
}

static void
go_to_bad_frame (PlumbInspection *inspection)
{
  plumb_inspection_seek (
      inspection, plumb_recording_get_bad_frame (plumb_inspection_get_recording (inspection)));
}

static const Action actions[] = {
  { "play", NEEDS_RUN, .with_number = play },
  { "speed", NEEDS_RUN, .with_number = change_speed },
  { "step", NEEDS_RUN, .with_number = step },
  { "second", NEEDS_RUN, .with_number = step_seconds },
  { "event", NEEDS_RUN, .with_number = step_to_event },
  { "marker", NEEDS_SCRIPT, .with_number = step_to_marker },
  { "end", NEEDS_RUN, .with_number = go_to_end },
  { "find", NEEDS_RUN, .with_number = find },
  { "zoom", NEEDS_RUN, .with_number = zoom_timeline },
  { "pan", NEEDS_RUN, .with_number = pan },
  { "focus", NEEDS_NOTHING, .on_page = focus },
  { "ask-frame", NEEDS_RUN, .on_page = ask_for_frame },
  { "ask-find", NEEDS_RUN, .on_page = ask_for_condition },
  { "last-chance", NEEDS_RESCUE, .on_inspection = go_to_last_chance },
  { "difference", NEEDS_DIFFERENCE, .on_page = go_to_difference },
  { "bad-frame", NEEDS_BAD_FRAME, .on_inspection = go_to_bad_frame },

  { "extend", NEEDS_RUN, .with_number = extend_selection },
  { "bound", NEEDS_RUN, .with_number = bound_selection },
  { "select-all", NEEDS_RUN, .on_inspection = select_all },
  { "select-none", NEEDS_RUN, .on_inspection = select_none },

  { "toggle", NEEDS_SCRIPT, .with_number = toggle_key },
  { "release", NEEDS_SCRIPT, .on_inspection = plumb_inspection_release_keys },
  { "insert", NEEDS_SCRIPT, .on_inspection = plumb_inspection_insert_frames },
  { "repeat", NEEDS_SCRIPT, .on_inspection = plumb_inspection_repeat_frames },
  { "delete", NEEDS_SCRIPT, .on_inspection = plumb_inspection_delete_frames },
  { "cut", NEEDS_SCRIPT, .on_inspection = plumb_inspection_cut_frames },
  { "copy", NEEDS_SCRIPT, .on_inspection = plumb_inspection_copy_frames },
  { "paste", NEEDS_SCRIPT, .on_inspection = plumb_inspection_paste_frames },
  { "mark", NEEDS_SCRIPT, .on_page = mark },
  { "unmark", NEEDS_MARKER, .on_inspection = unmark },

  { "take-over", NEEDS_SCRIPT, .on_page = plumb_replay_page_take_over },
  { "finish", NEEDS_SCRIPT, .on_inspection = plumb_inspection_finish },
  { "stop-finishing", NEEDS_RUN, .on_inspection = plumb_inspection_stop_finishing },
  { "keep-rescue", NEEDS_RESCUE, .on_inspection = plumb_inspection_keep_rescue },
  { "branch", NEEDS_SCRIPT, .on_inspection = plumb_inspection_add_branch },
  { "next-branch", NEEDS_BRANCHES, .on_inspection = switch_to_next_branch },
  { "remove-branch", NEEDS_BRANCHES, .on_inspection = plumb_inspection_remove_branch },
};

static const struct
{
  const char *name;
  gboolean on_at_first;
} switches[]
    = { { "loop", FALSE },        { "trail", TRUE },  { "hitboxes", FALSE }, { "velocity", FALSE },
        { "onion-skins", FALSE }, { "rescue", TRUE }, { "hint", TRUE } };

static void
on_activate (PlumbReplayPage *self, GVariant *parameter, GAction *activated)
{
  const Action *action = actions;

  while (!g_str_equal (action->name, g_action_get_name (activated)))
    action++;
  if (action->with_number != NULL)
    action->with_number (self, g_variant_get_int32 (parameter));
  else if (action->on_page != NULL)
    action->on_page (self);
  else
    action->on_inspection (self->inspection);
}

gboolean
plumb_replay_page_is_on (PlumbReplayPage *self, const char *action)
{
  g_autoptr (GVariant) state
      = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);

  return g_variant_get_boolean (state);
}

static void
on_switched (PlumbReplayPage *self)
{
  plumb_transport_set_looping (self->transport, plumb_replay_page_is_on (self, "loop"));
  plumb_replay_page_show_frame (self);
}

void
plumb_replay_page_add_actions (PlumbReplayPage *self)
{
  self->actions = g_simple_action_group_new ();
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          actions[i].name, actions[i].with_number != NULL ? G_VARIANT_TYPE_INT32 : NULL);

      plumb_connect (action, "activate", on_activate, self);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
  for (size_t i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          switches[i].name, NULL, g_variant_new_boolean (switches[i].on_at_first));

      plumb_connect (action, "notify::state", on_switched, self);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "run", G_ACTION_GROUP (self->actions));
}

void
plumb_replay_page_update_actions (PlumbReplayPage *self)
{
  PlumbRecording *recording = plumb_inspection_get_recording (self->inspection);
  const PlumbScript *script = recording != NULL ? plumb_recording_get_script (recording) : NULL;
  const PlumbRescue *rescue = plumb_inspection_get_rescue (self->inspection);
  const PlumbComparison *comparison = plumb_inspection_get_comparison (self->inspection);
  gboolean has_run = recording != NULL && !plumb_replay_page_is_live (self);
  const gboolean met[N_NEEDS] = {
    [NEEDS_RUN] = TRUE,
    [NEEDS_SCRIPT] = script != NULL,
    [NEEDS_MARKER] = plumb_inspection_get_marker (self->inspection) >= 0,
    [NEEDS_BRANCHES] = script != NULL && script->takes->len > 1,
    [NEEDS_RESCUE] = rescue != NULL && rescue->run != NULL,
    [NEEDS_DIFFERENCE] = comparison != NULL && comparison->diff.frame >= 0,
    [NEEDS_BAD_FRAME] = recording != NULL && plumb_recording_get_bad_frame (recording) >= 0,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (
            g_action_map_lookup_action (G_ACTION_MAP (self->actions), actions[i].name)),
        actions[i].need == NEEDS_NOTHING || (has_run && met[actions[i].need]));
}
