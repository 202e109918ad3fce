/* The state on the playhead's frame, why the run was lost, and whether it fails to verify. */
#pragma once

#include "plumb-inspection-edits.h"

#include <adwaita.h>

#define PLUMB_TYPE_STATE_CARD (plumb_state_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbStateCard, plumb_state_card, PLUMB, STATE_CARD, GtkBox)

void plumb_state_card_bind (PlumbStateCard *self, PlumbInspection *inspection);

/* For a run that is being played by hand, while the inspection has none. */
void plumb_state_card_show_live (PlumbStateCard *self,
                                 PlumbReader *reader,
                                 const PlumbRun *run,
                                 const PlumbPlayhead *playhead);
