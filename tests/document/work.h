/* A window's work without the window: a document with its file, runs, drafter and watch. */
#pragma once

#include "plumb-drafter.h"
#include "plumb-watch.h"
#include "support.h"

typedef struct
{
  char *path;
  char *drafts;
  PlumbDocument *document;
  GListStore *recordings;
  PlumbDrafter *drafter;
  PlumbWatch *watch;
} Work;

/* Writes a level with that seed, as another program would. */
void work_write_level (const char *path, guint64 seed);
guint64 work_read_seed (const char *path);

/* Opens level.json in the folder, and keeps drafts in `drafts` beside it. */
void work_open (Work *work, const char *folder, guint draft_milliseconds);
void work_clear (Work *work);

guint64 work_seed (Work *work);

/* An edit within a gesture. */
void work_edit (Work *work, guint64 seed);

/* Lists a played run of five frames, and returns it borrowed. */
PlumbRecording *work_play (Work *work);
