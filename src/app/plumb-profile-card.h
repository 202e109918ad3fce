/* The profile that a level follows, how the two differ, and what can be done about it. */
#pragma once

#include "plumb-document.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PROFILE_CARD (plumb_profile_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbProfileCard, plumb_profile_card, PLUMB, PROFILE_CARD, GtkBox)

/* It adds the actions "profile.…" to its window, so that toasts and menus reach them. */
void plumb_profile_card_bind (PlumbProfileCard *self, PlumbDocument *document);
