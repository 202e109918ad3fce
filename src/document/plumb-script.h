/* All that people edit of a replay, at one moment: its branches, markers and notes. Undo keeps
 * these, and threads may share them, so one is changed only between its copy and its first use. */
#pragma once

#include "plumb-glib.h"

typedef struct PlumbScript PlumbScript;

struct PlumbScript
{
  /* No two have the same, and later ones have greater. */
  int serial;
  PlumbLevel *level;
  PlumbState start;
  /* Of PlumbTake, shared between scripts. */
  GPtrArray *takes;
  guint current;
  char *notes;
  /* The script that this one was edited from in the first place, or NULL. */
  PlumbScript *origin;
  /* Only an origin has these, and either may be NULL. */
  const PlumbPilot *pilot;
  PlumbReplay *opened;
};

PlumbScript *plumb_script_new (const PlumbRun *run, const PlumbPilot *pilot);

/* Takes the replay. */
PlumbScript *plumb_script_new_from_replay (PlumbReplay *replay, const PlumbState *start);
PlumbScript *plumb_script_copy (PlumbScript *script);
PlumbScript *plumb_script_ref (PlumbScript *script);
void plumb_script_unref (PlumbScript *script);

static inline const PlumbTake *
plumb_script_get_take (const PlumbScript *script)
{
  return script->takes->pdata[script->current];
}

/* Its current inputs are the ones that were played or opened. */
gboolean plumb_script_is_original (const PlumbScript *script);

/* Who played those, or NULL. */
const PlumbPilot *plumb_script_get_pilot (const PlumbScript *script);

char *plumb_script_dup_branch_name (const PlumbScript *script, guint branch);

/* These are for a fresh copy. The first two give it a take of its own to change. */
PlumbTake *plumb_script_change_take (PlumbScript *script);
PlumbTake *plumb_script_add_branch (PlumbScript *script, const char *name);
void plumb_script_remove_branch (PlumbScript *script);

/* Original inputs keep the hashes and claims that they were opened with, even where those fail. */
gboolean plumb_script_save (const PlumbScript *script, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbScript, plumb_script_unref)
