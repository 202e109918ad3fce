/* Where runs are played by keyboard, watched and inspected. */
#pragma once

#include "plumb-inspection.h"
#include "plumb-live-play.h"
#include "plumb-prover.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_REPLAY_PAGE (plumb_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbReplayPage, plumb_replay_page, PLUMB, REPLAY_PAGE, GtkBox)

void plumb_replay_page_bind (PlumbReplayPage *self, PlumbDocument *document, PlumbProver *prover);

void plumb_replay_page_play (PlumbReplayPage *self,
                             const PlumbMeasured *measured,
                             const PlumbState *start);

/* Ends a run that is being played, so that it is among the recordings. */
void plumb_replay_page_stop (PlumbReplayPage *self);

/* Lists a recording and starts it; NULL stands for the best route. */
void plumb_replay_page_watch (PlumbReplayPage *self, PlumbRecording *recording, gboolean playing);

/* Lists a recording of the inspected run's game, and compares the two. */
void plumb_replay_page_compare (PlumbReplayPage *self, PlumbRecording *other);

PlumbInspection *plumb_replay_page_get_inspection (PlumbReplayPage *self);

/* NULL if there is none. */
PlumbRecording *plumb_replay_page_get_chosen (PlumbReplayPage *self);
GListModel *plumb_replay_page_get_recordings (PlumbReplayPage *self);
PlumbLivePlay *plumb_replay_page_get_live_play (PlumbReplayPage *self);
