/* Edits of the inspected run. Each is one undo step and leaves the playhead where it is. The first
 * edit of a pilot's run goes to a copy, and a trace is never changed. */
#pragma once

#include "plumb-inspection.h"

/* A stroke flips a key on its first frame, and sets it likewise on all that it is dragged over. */
void plumb_inspection_begin_stroke (PlumbInspection *self, PlumbInput key, int64_t frame);
void plumb_inspection_drag_stroke (PlumbInspection *self, int64_t frame);
void plumb_inspection_end_stroke (PlumbInspection *self);

/* These act on the selection, or else on the playhead's frame. */
void plumb_inspection_toggle_key (PlumbInspection *self, PlumbInput key);
void plumb_inspection_release_keys (PlumbInspection *self);
void plumb_inspection_insert_frames (PlumbInspection *self);
void plumb_inspection_repeat_frames (PlumbInspection *self);
void plumb_inspection_delete_frames (PlumbInspection *self);
void plumb_inspection_copy_frames (PlumbInspection *self);
void plumb_inspection_cut_frames (PlumbInspection *self);
/* In the selection's place, or else before the playhead's frame. */
void plumb_inspection_paste_frames (PlumbInspection *self);

/* The index of the marker on the playhead's frame, or −1. */
int plumb_inspection_get_marker (PlumbInspection *self);
void plumb_inspection_set_marker (PlumbInspection *self, const char *note);
void plumb_inspection_remove_marker (PlumbInspection *self, guint index);

/* Calls in a row are one undo step. */
void plumb_inspection_set_notes (PlumbInspection *self, const char *notes);

/* A new branch starts as a copy of the current one, and becomes it. */
void plumb_inspection_add_branch (PlumbInspection *self);
void plumb_inspection_switch_branch (PlumbInspection *self, guint branch);
void plumb_inspection_rename_branch (PlumbInspection *self, const char *name);
void plumb_inspection_remove_branch (PlumbInspection *self);

/* Keeps inputs that were played on from a frame, as a new branch. With `again`, they replace the
 * last such try instead, if nothing has changed since. The playhead goes to their end. */
void plumb_inspection_take_over (PlumbInspection *self,
                                 int64_t frame,
                                 const PlumbInputs *inputs,
                                 gboolean again);

/* Lets the solver play on from the playhead, into a new branch. */
void plumb_inspection_finish (PlumbInspection *self);
gboolean plumb_inspection_is_finishing (PlumbInspection *self);
void plumb_inspection_stop_finishing (PlumbInspection *self);

/* Keeps the rescue of a lost run as a new branch. */
void plumb_inspection_keep_rescue (PlumbInspection *self);
