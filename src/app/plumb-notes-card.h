/* A replay's markers and notes. */
#pragma once

#include "plumb-inspection-edits.h"

#include <adwaita.h>

#define PLUMB_TYPE_NOTES_CARD (plumb_notes_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbNotesCard, plumb_notes_card, PLUMB, NOTES_CARD, GtkBox)

void plumb_notes_card_bind (PlumbNotesCard *self, PlumbInspection *inspection);

/* Takes the focus, for the note on the playhead's frame. */
void plumb_notes_card_ask_for_note (PlumbNotesCard *self);
