/* Real players on the Lab page: a folder of replays, and a simulated player fitted to it. It
 * emits "changed" when what it has observed or fitted is different. */
#pragma once

#include "plumb-fit.h"
#include "plumb-lab.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_REPLAYS_CARD (plumb_replays_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbReplaysCard, plumb_replays_card, PLUMB, REPLAYS_CARD, GtkBox)

void plumb_replays_card_bind (PlumbReplaysCard *self, PlumbLab *lab);
void plumb_replays_card_load (PlumbReplaysCard *self, const char *folder);

/* Reads the folder again if this changes what a point stands for. */
void plumb_replays_card_set_whole_campaign (PlumbReplaysCard *self, gboolean whole_campaign);

/* Either may be NULL. */
const PlumbObserved *plumb_replays_card_get_observed (PlumbReplaysCard *self);
const PlumbFit *plumb_replays_card_get_fit (PlumbReplaysCard *self);
