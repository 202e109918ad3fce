/* A run played by keyboard. It emits "changed" on every frame and change of phase, and
 * "recorded" with a PlumbRun, as a pointer, when a run of at least one frame is over. */
#pragma once

#include "plumb-autopilot.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_LIVE_PLAY (plumb_live_play_get_type ())
G_DECLARE_FINAL_TYPE (PlumbLivePlay, plumb_live_play, PLUMB, LIVE_PLAY, GObject)

typedef enum
{
  PLUMB_LIVE_OFF,
  /* Time stands still until a key is pressed. */
  PLUMB_LIVE_WAITING,
  PLUMB_LIVE_RUNNING,
  PLUMB_LIVE_ENDED,
} PlumbLivePhase;

/* It takes its keys and its clock from the widget, which must outlive it. */
PlumbLivePlay *plumb_live_play_new (GtkWidget *widget);

/* Both record the run in hand first. */
void plumb_live_play_begin (PlumbLivePlay *self, PlumbLevel *level, const PlumbState *start);
void plumb_live_play_stop (PlumbLivePlay *self);

/* Whether a retry starts from where the run last saved, in a game that has saves. */
void plumb_live_play_set_respawns (PlumbLivePlay *self, gboolean respawns);

PlumbLivePhase plumb_live_play_get_phase (PlumbLivePlay *self);

/* A run has begun, and is not over. */
gboolean plumb_live_play_is_unrecorded (PlumbLivePlay *self);

/* The run so far. */
PlumbRun *plumb_live_play_dup_run (PlumbLivePlay *self);
const PlumbPlayhead *plumb_live_play_get_playhead (PlumbLivePlay *self);

/* The state at the last landing, or else at the start. */
const PlumbState *plumb_live_play_get_landing (PlumbLivePlay *self);

/* NULL unless a pilot has taken over. */
const PlumbAutopilot *plumb_live_play_get_pilot (PlumbLivePlay *self);
