/* A problem list's row for the spikes and dips of a difficulty curve, one at a time. They come
 * long after an edit, so it is always there and keeps its height: nothing moves under the pointer.
 */
#pragma once

#include "plumb-gauge.h"
#include "plumb-stage.h"

#include <adwaita.h>

#define PLUMB_TYPE_FLAG_ROW (plumb_flag_row_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFlagRow, plumb_flag_row, PLUMB, FLAG_ROW, AdwActionRow)

PlumbFlagRow *plumb_flag_row_new (PlumbStage *stage, PlumbGauge *gauge);
