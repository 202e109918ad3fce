/* The open level: its recipe, its history, and the file that it belongs to.
 * "changed" is emitted when the recipe is another, and "status-changed" when anything is. */
#pragma once

#include "plumb-glib.h"

#include <gio/gio.h>

#define PLUMB_TYPE_DOCUMENT (plumb_document_get_type ())
G_DECLARE_FINAL_TYPE (PlumbDocument, plumb_document, PLUMB, DOCUMENT, GObject)

/* These take the recipe. `path` is NULL for a level that has no file yet. */
PlumbDocument *plumb_document_new (PlumbRecipe *recipe);
void plumb_document_reset (PlumbDocument *self, PlumbRecipe *recipe, const char *path);

/* So do these. `etag` is the file's as it was read. A restored level counts as modified, and
 * reloading is an undo step unless the game is another. */
void
plumb_document_open (PlumbDocument *self, PlumbRecipe *recipe, const char *path, const char *etag);
void plumb_document_restore (PlumbDocument *self,
                             PlumbRecipe *recipe,
                             const char *path,
                             const char *etag);
void plumb_document_reload (PlumbDocument *self, PlumbRecipe *recipe, const char *etag);
const char *plumb_document_get_etag (PlumbDocument *self);

const PlumbRecipe *plumb_document_get_recipe (PlumbDocument *self);
const char *plumb_document_get_path (PlumbDocument *self);

/* Counts resets, so that views can tell an edit from another level. */
guint plumb_document_get_epoch (PlumbDocument *self);

/* Its file's name, or else the level's. */
char *plumb_level_title (const PlumbRecipe *recipe, const char *path);
char *plumb_document_dup_title (PlumbDocument *self);

gboolean plumb_document_is_modified (PlumbDocument *self);

/* Takes an edited copy of the recipe. One with a fault is refused, and "refused" is emitted
 * with the cause. Edits are one undo step until plumb_document_end_gesture (). */
void plumb_document_edit (PlumbDocument *self, PlumbRecipe *recipe);
void plumb_document_end_gesture (PlumbDocument *self);

/* A drag edits this, so that what it pushed aside springs back when it returns. */
const PlumbRecipe *plumb_document_get_gesture_start (PlumbDocument *self);

/* An edit that is a whole undo step. */
void plumb_document_commit (PlumbDocument *self, PlumbRecipe *recipe);

/* Edits within a gesture. The second opens one of a campaign's levels. Both clamp. */
void plumb_document_move_band (PlumbDocument *self, size_t band, int64_t from);
void plumb_document_pick_level (PlumbDocument *self, int64_t index);

/* Each is an undo step, and returns the index of the band that it leaves to be edited. The
 * first lengthens the level by a copy of its last band. */
size_t plumb_document_add_band (PlumbDocument *self);
size_t plumb_document_split_band (PlumbDocument *self, int64_t from);

gboolean plumb_document_can_undo (PlumbDocument *self);
gboolean plumb_document_can_redo (PlumbDocument *self);
void plumb_document_undo (PlumbDocument *self);
void plumb_document_redo (PlumbDocument *self);

/* Saves the recipe as it is now; edits made meanwhile stay unsaved. If the document's own file has
 * changed on disk, saving fails with G_IO_ERROR_WRONG_ETAG, and only overwriting replaces it. */
void plumb_document_save_async (PlumbDocument *self,
                                const char *path,
                                GAsyncReadyCallback callback,
                                gpointer data);
void
plumb_document_overwrite_async (PlumbDocument *self, GAsyncReadyCallback callback, gpointer data);
gboolean plumb_document_is_saving (PlumbDocument *self);
gboolean plumb_document_save_finish (PlumbDocument *self, GAsyncResult *result, GError **error);
