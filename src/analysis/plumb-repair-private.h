/* What the files of the repair share. Trials run on small excerpts of the level, so that their
 * cost does not depend on its length. */
#pragma once

#include "plumb-repair.h"

/* `before` and `after` have the same id. */
typedef struct
{
  PlumbObject before;
  PlumbObject after;
  bool added;
  bool deleted;
} PlumbAmendment;

typedef PLUMB_VECTOR (PlumbAmendment) PlumbAmendments;

/* A level, the changes made to it so far, and where trials start. */
typedef struct
{
  PlumbReader *reader;
  const PlumbRepairer *repairer;
  /* It reports no progress, since an excerpt's would mean nothing. */
  PlumbJob job;
  /* The level's settings, with no objects. */
  PlumbRecipe *blank;
  PlumbObjectVector essentials;
  int64_t n_floors;
  /* From ids to amendments. */
  GHashTable *amendments;
  int64_t free_id;

  /* If `afresh`, trials start on the object `start_id`, or for −1 at the usual place, wherever
   * their edits leave it. Otherwise they start from `state`. */
  bool afresh;
  int64_t start_id;
  PlumbState state;
} PlumbMender;

/* False if cancelled; it must still be cleared. */
bool plumb_mender_init (PlumbMender *self, PlumbLevel *level, const PlumbJob *job);
void plumb_mender_clear (PlumbMender *self);
void plumb_mender_amend (PlumbMender *self, const PlumbAmendment *amendment);

/* Where trials start, along the axis. */
int64_t plumb_mender_position (const PlumbMender *self);

/* Where the floor starts that lies so many from a position: INT64_MIN or INT64_MAX past an end. */
int64_t plumb_mender_offset (PlumbMender *self, int64_t position, int64_t floors);

/* The amended objects from where trials start to somewhat past `until`. */
PlumbObjectVector plumb_mender_cut (PlumbMender *self, int64_t until);
PlumbLevel *plumb_mender_build (const PlumbMender *self, const PlumbObjectVector *objects);

/* With INT64_MAX, it goes to the finish. A trial is done in haste. NULL if play
 * cannot start, or if cancelled. */
PlumbSolution *
plumb_mender_solve (const PlumbMender *self, PlumbLevel *excerpt, int64_t until, bool is_trial);

/* Amends the level so that a run gets past the first break before `until`. False if it cannot. */
bool plumb_mender_search (PlumbMender *self, int64_t until);

/* Fills in all of a repair but what takes a proof. */
PlumbRepair *plumb_mender_report (PlumbMender *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlumbMender, plumb_mender_clear)
