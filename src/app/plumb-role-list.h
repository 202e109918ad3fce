/* The start and the goals that a level names, each with a button that takes the role away. */
#pragma once

#include "plumb-document.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_ROLE_LIST (plumb_role_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRoleList, plumb_role_list, PLUMB, ROLE_LIST, GtkBox)

void plumb_role_list_show (PlumbRoleList *self, PlumbDocument *document);
