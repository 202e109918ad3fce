/* A folder of replays: a table of them beside the heat maps of their level. It emits "open-replay"
 * with a recording, the same inputs on their own level or NULL, and the frame to show. */
#pragma once

#include "plumb-folder.h"
#include "plumb-prover.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_FOLDER_PAGE (plumb_folder_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFolderPage, plumb_folder_page, PLUMB, FOLDER_PAGE, GtkBox)

/* The prover, which outlives it, gives the level that is being designed. */
PlumbFolderPage *plumb_folder_page_new (PlumbProver *prover);

void plumb_folder_page_open (PlumbFolderPage *self, const char *path);
PlumbFolder *plumb_folder_page_get_folder (PlumbFolderPage *self);
