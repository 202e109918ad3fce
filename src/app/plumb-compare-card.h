/* Picks the run or trace to compare with, and says where the two part. */
#pragma once

#include "plumb-inspection-edits.h"

#include <adwaita.h>

#define PLUMB_TYPE_COMPARE_CARD (plumb_compare_card_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCompareCard, plumb_compare_card, PLUMB, COMPARE_CARD, GtkBox)

/* It offers the recordings of the same game, and the other branches. */
void plumb_compare_card_bind (PlumbCompareCard *self,
                              PlumbInspection *inspection,
                              GListModel *recordings);
