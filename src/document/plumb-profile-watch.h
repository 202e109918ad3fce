/* Keeps the profile that a document follows read, as its file changes. It never edits the document.
 * "changed" is emitted after each reading. */
#pragma once

#include "plumb-document.h"
#include "plumb-profile.h"

#define PLUMB_TYPE_PROFILE_WATCH (plumb_profile_watch_get_type ())
G_DECLARE_FINAL_TYPE (PlumbProfileWatch, plumb_profile_watch, PLUMB, PROFILE_WATCH, GObject)

PlumbProfileWatch *plumb_profile_watch_new (PlumbDocument *document);

/* Both are NULL without a profile, and until it has been read. */
const PlumbProfile *plumb_profile_watch_get_profile (PlumbProfileWatch *self);
const GError *plumb_profile_watch_get_error (PlumbProfileWatch *self);

/* Drops what was read, and reads the file again. */
void plumb_profile_watch_reload (PlumbProfileWatch *self);
