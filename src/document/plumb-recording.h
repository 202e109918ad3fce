/* A run that can be watched: played by hand, flown by a pilot, or opened from a file.
 * It carries its level, so it outlives edits. "changed" is emitted once it is saved. */
#pragma once

#include "plumb-glib.h"

#include <gio/gio.h>

#define PLUMB_TYPE_RECORDING (plumb_recording_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRecording, plumb_recording, PLUMB, RECORDING, GObject)

typedef enum
{
  PLUMB_RECORDING_FLOWN,
  PLUMB_RECORDING_PLAYED,
  PLUMB_RECORDING_OPENED,
} PlumbRecordingOrigin;

PlumbRecording *plumb_recording_new (const char *title,
                                     PlumbRecordingOrigin origin,
                                     PlumbRun *run,
                                     const PlumbExtent *extent);

/* Takes the replay, and plays and checks it, which may take long. */
PlumbRecording *plumb_recording_new_from_replay (const char *title,
                                                 PlumbReplay *replay,
                                                 const PlumbJob *job,
                                                 GError **error);

const char *plumb_recording_get_title (PlumbRecording *self);
PlumbRun *plumb_recording_get_run (PlumbRecording *self);
const PlumbExtent *plumb_recording_get_extent (PlumbRecording *self);

/* Both may be NULL. `blame` is static text on whose fault the run's death is. */
void plumb_recording_set_pilot (PlumbRecording *self, const PlumbPilot *pilot, const char *blame);
const PlumbPilot *plumb_recording_get_pilot (PlumbRecording *self);
const char *plumb_recording_get_blame (PlumbRecording *self);

/* What an opened replay's hashes and claims say against it, or NULL. */
const char *plumb_recording_get_mismatch (PlumbRecording *self);

/* For one that was read from a draft. */
void plumb_recording_mark_played (PlumbRecording *self);

/* It was played by hand, and exists nowhere else. */
gboolean plumb_recording_is_unsaved (PlumbRecording *self);

void plumb_recording_save_async (PlumbRecording *self,
                                 const char *path,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
gboolean plumb_recording_save_finish (PlumbRecording *self, GAsyncResult *result, GError **error);
