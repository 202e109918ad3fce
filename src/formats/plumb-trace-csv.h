/* A run as CSV: the frame, the input that led to it, and every state field. */
#pragma once

#include "plumb-glib.h"

void plumb_trace_csv_write_header (GString *out, const PlumbGame *game);
void plumb_trace_csv_write_row (GString *out, const PlumbGame *game, const PlumbPlayhead *playhead);
