/* Looks for a repair on a worker thread, previews it on the stage, and applies it if asked.
 * Any change to the level withdraws the offer. */
#pragma once

#include "plumb-prover.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_REPAIR_CARD (plumb_repair_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRepairCard, plumb_repair_card, PLUMB, REPAIR_CARD, GtkBox)

#define PLUMB_ALL_BREAKS G_MAXUINT

void plumb_repair_card_bind (PlumbRepairCard *self,
                             PlumbDocument *document,
                             PlumbProver *prover,
                             PlumbStage *stage);

/* An index into the current proof's breaks, or PLUMB_ALL_BREAKS. */
void plumb_repair_card_offer (PlumbRepairCard *self, guint which);
