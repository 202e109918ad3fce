/* Shared by the Replay page's files: the widget, its actions, its keys and live play. */
#pragma once

#include "plumb-branch-bar.h"
#include "plumb-compare-card.h"
#include "plumb-find-bar.h"
#include "plumb-flights.h"
#include "plumb-frame-table.h"
#include "plumb-hinter.h"
#include "plumb-hud.h"
#include "plumb-level-view.h"
#include "plumb-notes-card.h"
#include "plumb-param-list.h"
#include "plumb-replay-page.h"
#include "plumb-run-list.h"
#include "plumb-state-card.h"
#include "plumb-timeline.h"
#include "plumb-transport.h"
#include "plumb-ui.h"

struct _PlumbReplayPage
{
  GtkBox parent_instance;

  PlumbRunList *run_list;
  PlumbBranchBar *branch_bar;
  GtkStack *stack;
  PlumbLevelView *level_view;
  GtkWidget *bottom;
  PlumbFindBar *find_bar;
  PlumbTransport *transport;
  PlumbTimeline *timeline;
  GtkWidget *side;
  GtkStack *cards;
  PlumbStateCard *state_card;
  PlumbParamList *pilot_params;
  PlumbCompareCard *compare_card;
  PlumbNotesCard *notes_card;
  PlumbFrameTable *frame_table;

  PlumbHud *hud;
  PlumbStage *stage;
  PlumbInspection *inspection;
  GSimpleActionGroup *actions;
  PlumbDocument *document;
  PlumbFlights *flights;
  PlumbHinter *hinter;
  /* A pilot's new run takes over at the frame where its old one stood. */
  const PlumbPilot *shown_pilot;
  gboolean wants_playing;
  /* Where the view last went to the player. Findings that come later leave it be. */
  PlumbState followed;

  PlumbLivePlay *live;
  gboolean was_live;
  guint n_played;
  /* The frame from which the inspected run is being played by hand, or −1. */
  int64_t taken_over;
  guint n_tries;
};

void plumb_replay_page_add_actions (PlumbReplayPage *self);
void plumb_replay_page_update_actions (PlumbReplayPage *self);
gboolean plumb_replay_page_is_on (PlumbReplayPage *self, const char *action);
void plumb_replay_page_add_keys (PlumbReplayPage *self);

/* Shows the chosen run, unless one is being played by hand. */
void plumb_replay_page_show_chosen (PlumbReplayPage *self);
void plumb_replay_page_show_frame (PlumbReplayPage *self);
void plumb_replay_page_show_marks (PlumbReplayPage *self);

void plumb_replay_page_add_live_play (PlumbReplayPage *self);
void plumb_replay_page_take_over (PlumbReplayPage *self);

static inline gboolean
plumb_replay_page_is_live (PlumbReplayPage *self)
{
  return plumb_live_play_get_phase (self->live) != PLUMB_LIVE_OFF;
}
