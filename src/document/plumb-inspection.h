/* One recording under inspection: the playhead and selection that every view shares, edits of
 * its inputs, and what is found out about it in the background. It emits:
 * - "replaced" for another recording, and "forked" when an edit has copied a pilot's run;
 * - "changed" after either, and whenever the run, the script or a finding is another;
 * - "moved" after that, and for the playhead or the selection alone;
 * - "told" with a message for the user. */
#pragma once

#include "plumb-digest.h"
#include "plumb-frame-rows.h"
#include "plumb-query.h"
#include "plumb-recording.h"
#include "plumb-rescue.h"

#define PLUMB_TYPE_INSPECTION (plumb_inspection_get_type ())
G_DECLARE_FINAL_TYPE (PlumbInspection, plumb_inspection, PLUMB, INSPECTION, GObject)

#define PLUMB_NO_FRAMES ((PlumbRange){ 0, -1 })

/* With NULL, the getters give NULL or nothing, and all else has no effect. */
void
plumb_inspection_set_recording (PlumbInspection *self, PlumbRecording *recording, int64_t frame);
PlumbRecording *plumb_inspection_get_recording (PlumbInspection *self);
PlumbRun *plumb_inspection_get_run (PlumbInspection *self);
PlumbReader *plumb_inspection_get_reader (PlumbInspection *self);

/* The current branch. NULL for a trace, which cannot be edited. */
const PlumbTake *plumb_inspection_get_take (PlumbInspection *self);

/* They run on past a win or a death for as long as there are inputs. */
PlumbRange plumb_inspection_get_frames (PlumbInspection *self);

void plumb_inspection_seek (PlumbInspection *self, int64_t frame);
int64_t plumb_inspection_get_frame (PlumbInspection *self);

/* The state to draw: past the run's end, its last. False while an edit is still being played. */
gboolean plumb_inspection_get_state (PlumbInspection *self, PlumbState *state);

/* Moves the playhead to `frame`, and selects from there to `anchor`. */
void plumb_inspection_select (PlumbInspection *self, int64_t anchor, int64_t frame);

/* The same, from the end of the selection that the playhead is not on. */
void plumb_inspection_extend_selection (PlumbInspection *self, int64_t frame);

/* These two leave the playhead. An empty range selects nothing. */
void plumb_inspection_set_selection (PlumbInspection *self, PlumbRange frames);
PlumbRange plumb_inspection_get_selection (PlumbInspection *self);

/* The selection, or else the playhead's frame. */
PlumbRange plumb_inspection_get_target (PlumbInspection *self);

void
plumb_inspection_read (PlumbInspection *self, int64_t first, PlumbFrameRow *rows, size_t count);

/* Moves the playhead to the next match, once it is found. Takes the query. */
void plumb_inspection_find (PlumbInspection *self, PlumbQuery *query, int direction);
void plumb_inspection_find_marker (PlumbInspection *self, int direction);

/* Each finding is NULL until it is current. Only a lost run has a rescue. */
const PlumbDigest *plumb_inspection_get_digest (PlumbInspection *self);
const PlumbRescue *plumb_inspection_get_rescue (PlumbInspection *self);

typedef struct
{
  PlumbDiff diff;
  PlumbDigest *other_digest;
} PlumbComparison;

/* The other recording is of the same game, or NULL. It stays while the game does. */
void plumb_inspection_compare (PlumbInspection *self, PlumbRecording *other);
PlumbRecording *plumb_inspection_get_other (PlumbInspection *self);
void plumb_inspection_set_tolerance (PlumbInspection *self, const PlumbTolerance *tolerance);
const PlumbComparison *plumb_inspection_get_comparison (PlumbInspection *self);

/* Nothing is being played or looked for. */
gboolean plumb_inspection_is_settled (PlumbInspection *self);
