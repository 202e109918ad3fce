/* A run that can be watched: played by hand, flown by a pilot, or opened from a replay or a trace.
 * It carries its level, so it outlives edits of that. It emits "changed" when its script or its
 * run is another, and once it is saved; and "outdated" just before it plays an edit. */
#pragma once

#include "plumb-diff.h"
#include "plumb-script.h"

#include <gio/gio.h>

#define PLUMB_TYPE_RECORDING (plumb_recording_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRecording, plumb_recording, PLUMB, RECORDING, GObject)

/* One that exists nowhere else until it is saved. */
PlumbRecording *plumb_recording_new (const char *title, PlumbRun *run, const PlumbExtent *extent);

/* A run that a search or a tool gave, and can give again. */
PlumbRecording *plumb_recording_new_found (const char *title, PlumbRun *run);

/* `blame` is static text on whose fault the run's death is, or NULL. */
PlumbRecording *plumb_recording_new_flown (const char *title,
                                           PlumbRun *run,
                                           const PlumbExtent *extent,
                                           const PlumbPilot *pilot,
                                           const char *blame);

/* Takes the replay, and plays and checks it, which may take long. */
PlumbRecording *plumb_recording_new_from_replay (const char *title,
                                                 PlumbReplay *replay,
                                                 const PlumbJob *job,
                                                 GError **error);

/* The trace was read by the fields of the level's game. This may take long too. */
PlumbRecording *plumb_recording_new_from_trace (const char *title,
                                                PlumbTrace *trace,
                                                PlumbLevel *level,
                                                const PlumbJob *job,
                                                GError **error);

/* Another recording, on one of this one's branches. */
PlumbRecording *plumb_recording_fork (PlumbRecording *self, const char *title, guint branch);

const char *plumb_recording_get_title (PlumbRecording *self);
const PlumbExtent *plumb_recording_get_extent (PlumbRecording *self);

/* While an edit is being played, the run is cut short before the edit's first frame. */
PlumbRun *plumb_recording_get_run (PlumbRecording *self);
gboolean plumb_recording_is_playing_edit (PlumbRecording *self);

/* Its trace if it has one, or else its run. */
PlumbTrack plumb_recording_get_track (PlumbRecording *self);

/* NULL for a trace. */
PlumbScript *plumb_recording_get_script (PlumbRecording *self);

/* A pilot's, which is flown again whenever the level changes. */
gboolean plumb_recording_is_flown (PlumbRecording *self);
const PlumbPilot *plumb_recording_get_pilot (PlumbRecording *self);
const char *plumb_recording_get_blame (PlumbRecording *self);

/* What an opened replay's hashes and claims say against it, or NULL; and the first frame that
 * does not match its hash, or −1. */
const char *plumb_recording_get_mismatch (PlumbRecording *self);
int64_t plumb_recording_get_bad_frame (PlumbRecording *self);

/* Takes the script. With `merge`, it joins the last undo step. */
void plumb_recording_edit (PlumbRecording *self, PlumbScript *script, gboolean merge);
gboolean plumb_recording_can_undo (PlumbRecording *self);
gboolean plumb_recording_can_redo (PlumbRecording *self);
void plumb_recording_undo (PlumbRecording *self);
void plumb_recording_redo (PlumbRecording *self);

/* For one that was read from a draft. */
void plumb_recording_mark_unsaved (PlumbRecording *self);
gboolean plumb_recording_is_unsaved (PlumbRecording *self);

/* The replay file that it was last read from or saved to, or NULL. */
void plumb_recording_set_path (PlumbRecording *self, const char *path);
const char *plumb_recording_get_path (PlumbRecording *self);

void plumb_recording_save_async (PlumbRecording *self,
                                 const char *path,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
gboolean plumb_recording_save_finish (PlumbRecording *self, GAsyncResult *result, GError **error);
