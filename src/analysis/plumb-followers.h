/* Brings the level files that follow profiles up to date. */
#pragma once

#include "plumb-profile.h"

typedef struct
{
  /* Level files, and folders in and below which all that is no level of Plumbline's is left out. */
  const char *const *paths;
  /* If set, every level is given it. Otherwise each takes the news of its own. */
  const PlumbProfile *profile;
  const char *const *overrides;
  /* If set, levels that do not follow this file, and the level in the other, are left out. */
  const char *only_profile;
  const char *skipped;
  /* Otherwise no file is changed. */
  gboolean writes;
} PlumbUpdateRequest;

/* A level that was out of date, or that could not be updated. */
typedef struct
{
  char *path;
  /* It may be empty, if the level overrides all that is new. */
  char *changes;
  GError *error;
} PlumbFollower;

typedef struct
{
  PLUMB_VECTOR (PlumbFollower) levels;
  guint n_failed;
  guint n_current;
  /* Those that follow no profile. */
  guint n_free;
} PlumbFollowers;

/* Progress counts to PLUMB_LAB_PROGRESS. If cancelled, it stops between two files. */
PlumbFollowers *
plumb_followers_update (const PlumbUpdateRequest *request, const PlumbJob *job, GError **error);
void plumb_followers_free (PlumbFollowers *followers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbFollowers, plumb_followers_free)
