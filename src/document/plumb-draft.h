/* One window's unsaved work on disk: a folder, locked for as long as its owner lives. Any thread
 * may use a draft, one at a time. */
#pragma once

#include "plumb-recording.h"

typedef struct PlumbDraft PlumbDraft;

/* A level, with the file that it belongs to as it was last read or written. */
typedef struct
{
  PlumbRecipe *recipe;
  char *path;
  char *etag;
} PlumbDraftLevel;

/* What a process that died left behind. It is locked until it is freed. */
typedef struct
{
  PlumbDraft *draft;
  /* Its recipe is NULL if only runs were unsaved. */
  PlumbDraftLevel level;
  GPtrArray *recordings;
  /* When it was last written, in Unix time. */
  gint64 time;
} PlumbOrphan;

void plumb_draft_level_clear (PlumbDraftLevel *level);

/* It has no folder below `root` until something is written. Freeing it leaves its files. */
PlumbDraft *plumb_draft_new (const char *root);
void plumb_draft_free (PlumbDraft *draft);
void plumb_draft_remove (PlumbDraft *draft);

/* With no recipe, it removes the level. */
gboolean plumb_draft_write_level (PlumbDraft *draft, const PlumbDraftLevel *level, GError **error);

/* `runs` maps serials to their PlumbScripts. Each is written once, and then all others go. */
gboolean plumb_draft_write_runs (PlumbDraft *draft, GHashTable *runs, GError **error);

/* The drafts that nobody holds, newest first. A file that cannot be read is moved to the folder
 * `damaged` below `root`, and counted. */
GPtrArray *plumb_orphans_find (const char *root, guint *n_damaged);
void plumb_orphan_free (PlumbOrphan *orphan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbOrphan, plumb_orphan_free)
