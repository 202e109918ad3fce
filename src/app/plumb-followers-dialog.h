/* Lists the levels in a folder that are behind a profile, and updates their files when asked. */
#pragma once

#include <adwaita.h>

#define PLUMB_TYPE_FOLLOWERS_DIALOG (plumb_followers_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFollowersDialog,
                      plumb_followers_dialog,
                      PLUMB,
                      FOLLOWERS_DIALOG,
                      AdwWindow)

/* `open_level`, which may be NULL, is left out. */
void plumb_followers_dialog_present (GtkWindow *parent,
                                     const char *folder,
                                     const char *profile,
                                     const char *open_level);
