/* The selection's properties, and for one object, what it reaches and the best route on from it. */
#pragma once

#include "plumb-editor.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_SELECTION_CARD (plumb_selection_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSelectionCard, plumb_selection_card, PLUMB, SELECTION_CARD, GtkBox)

void plumb_selection_card_bind (PlumbSelectionCard *self, PlumbEditor *editor, PlumbProver *prover);
