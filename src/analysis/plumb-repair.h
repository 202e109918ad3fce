/* Small edits that remove a level's breaks. Any thread may call these. */
#pragma once

#include "plumb-edit.h"
#include "plumb-glib.h"

typedef struct
{
  int64_t id;
  /* "move", "widen", "narrow", "heighten", "shorten", "ease", "add", "replace" or "delete". */
  const char *action;
  /* In hundredths of a pixel. */
  int64_t size;
  /* Its description, whatever the locale. */
  char *english;
} PlumbRepairEdit;

typedef struct
{
  /* The level with the repair applied. */
  PlumbRecipe *recipe;
  /* The changed and added objects, as they become. */
  PlumbObjectVector objects;
  PlumbIds deleted;
  /* In the order of their places. */
  PLUMB_VECTOR (PlumbRepairEdit) edits;
  /* A translated sentence for each edit, such as "Move floor 42 up by 3 px". Plain text. */
  GPtrArray *descriptions;
  /* Of all the edits together. */
  int64_t size;
  /* Of the whole repaired level, proved. */
  PlumbVerdict verdict;
  size_t breaks_left;
} PlumbRepair;

/* The least edit found that removes one of the first model's breaks. NULL if there is none, or
 * if cancelled. */
PlumbRepair *plumb_repair_break (PlumbLevel *level, size_t break_index, const PlumbJob *job);

/* Removes the breaks from the top, for as long as it can; the verdict says if that was enough.
 * A complete level gets no edits. NULL only if cancelled. */
PlumbRepair *plumb_repair_all (PlumbLevel *level, const PlumbJob *job);

void plumb_repair_free (PlumbRepair *repair);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbRepair, plumb_repair_free)
