/* A run as a trace: the frame, the input that led to it, and every state field. */
#pragma once

#include "plumb-glib.h"

typedef enum
{
  PLUMB_TRACE_CSV,
  PLUMB_TRACE_JSON_LINES,
} PlumbTraceFormat;

void plumb_trace_write_header (GString *out, PlumbTraceFormat format, const PlumbLevel *level);
void plumb_trace_write_row (GString *out,
                            PlumbTraceFormat format,
                            const PlumbLevel *level,
                            const PlumbPlayhead *playhead);

/* The header, and the rows of the frames in a range that the run has. */
void
plumb_trace_write (GString *out, PlumbTraceFormat format, const PlumbRun *run, PlumbRange frames);
