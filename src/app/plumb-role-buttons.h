/* Makes the selected object the level's start, or one of its goals. */
#pragma once

#include "plumb-document.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_ROLE_BUTTONS (plumb_role_buttons_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRoleButtons, plumb_role_buttons, PLUMB, ROLE_BUTTONS, GtkBox)

/* It hides in a game that has no such roles. */
void plumb_role_buttons_show (PlumbRoleButtons *self, PlumbDocument *document, int64_t id);
