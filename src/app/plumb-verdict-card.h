/* The verdict and its figures, or the progress towards them. */
#pragma once

#include "plumb-prover.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_VERDICT_CARD (plumb_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbVerdictCard, plumb_verdict_card, PLUMB, VERDICT_CARD, GtkBox)

void plumb_verdict_card_bind (PlumbVerdictCard *self, PlumbProver *prover);
