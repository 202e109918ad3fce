/* Holds a proved level to compare with: its ghost on the stage, its figures beside the current. */
#pragma once

#include "plumb-prover.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_SNAPSHOT_CARD (plumb_snapshot_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSnapshotCard, plumb_snapshot_card, PLUMB, SNAPSHOT_CARD, GtkBox)

void plumb_snapshot_card_bind (PlumbSnapshotCard *self, PlumbProver *prover, PlumbStage *stage);
