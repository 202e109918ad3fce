/* Opening a file, on a worker thread. */
#pragma once

#include "plumb-formats.h"
#include "plumb-recording.h"

/* A level has a recipe; a replay or a trace has a recording. */
typedef struct
{
  /* NULL for another program's file, which saving must never replace. */
  char *path;
  PlumbRecipe *recipe;
  PlumbRecording *recording;
  GPtrArray *warnings;
  /* If the file holds two different levels: how they differ, and the one that is not `recipe`. */
  char *conflict;
  PlumbRecipe *other_copy;
  /* It is a Tiled map whose layers and types may need kinds. */
  gboolean has_choices;
  /* The file that was read, of whatever kind. */
  char *source;
  char *etag;
  /* Set in place of all that, for a file that needs a mapping: its text, and why it was not read,
   * if that was tried. */
  GBytes *foreign_text;
  char *refusal;
} PlumbOpened;

/* A trace has no level of its own, and is laid over `under_traces`. */
void plumb_open_async (const char *path,
                       const PlumbRecipe *under_traces,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data);

/* Reads only the foreign text. */
void plumb_open_for_mapping_async (const char *path,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
PlumbOpened *plumb_open_finish (GAsyncResult *result, GError **error);
void plumb_opened_free (PlumbOpened *opened);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbOpened, plumb_opened_free)
