/* Where to begin: every preset as a thumbnail, the examples and the recent files. */
#pragma once

#include <adwaita.h>

#define PLUMB_TYPE_START_PAGE (plumb_start_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbStartPage, plumb_start_page, PLUMB, START_PAGE, AdwBin)
