/* The reach diagram, in a game that has one, over the choice of units. */
#pragma once

#include "plumb-document.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_REACH_CARD (plumb_reach_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbReachCard, plumb_reach_card, PLUMB, REACH_CARD, GtkBox)

void plumb_reach_card_bind (PlumbReachCard *self, PlumbDocument *document);
