/* Declares the studio's own kinds, and gives skins to those and to all else. */
#pragma once

#include "plumb-editor.h"

#include <adwaita.h>

#define PLUMB_TYPE_KINDS_PAGE (plumb_kinds_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbKindsPage, plumb_kinds_page, PLUMB, KINDS_PAGE, GtkBox)

void plumb_kinds_page_bind (PlumbKindsPage *self, PlumbEditor *editor);
