/* Keeps a draft of a document and of unsaved recordings, writing on a worker thread. "failed" is
 * emitted with the cause when writing stops working; it goes on trying. */
#pragma once

#include "plumb-document.h"
#include "plumb-draft.h"

/* The wait before a write. It leaves two of the promised three seconds for the write itself. */
#define PLUMB_DRAFT_MILLISECONDS 1000

#define PLUMB_TYPE_DRAFTER (plumb_drafter_get_type ())
G_DECLARE_FINAL_TYPE (PlumbDrafter, plumb_drafter, PLUMB, DRAFTER, GObject)

PlumbDrafter *plumb_drafter_new (PlumbDocument *document,
                                 GListModel *recordings,
                                 const char *root,
                                 guint milliseconds);

/* "dup-live-run" asks for the run that is being played, as a new PlumbRun or NULL. Call this
 * when that run is different. */
void plumb_drafter_schedule (PlumbDrafter *self);

/* Takes a draft whose work has been restored, and removes it once that is drafted anew. */
void plumb_drafter_supersede (PlumbDrafter *self, PlumbDraft *draft);

/* Removes the draft, and writes no more. */
void plumb_drafter_close (PlumbDrafter *self);
