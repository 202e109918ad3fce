/* Locks, the Tune button, its progress, and the result with its preview and Apply. It emits
 * "started", and "changed" when the result comes or goes. */
#pragma once

#include "plumb-lab.h"
#include "plumb-tune.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_TUNE_CARD (plumb_tune_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbTuneCard, plumb_tune_card, PLUMB, TUNE_CARD, GtkBox)

void plumb_tune_card_bind (PlumbTuneCard *self, PlumbLab *lab);

/* Shares the target, which may be NULL, and withdraws what was tuned to another. */
void plumb_tune_card_set_target (PlumbTuneCard *self, GArray *target);

/* Of the level as it is now, or NULL. */
const PlumbTuning *plumb_tune_card_get_tuning (PlumbTuneCard *self);
