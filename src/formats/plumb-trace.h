/* The states that another engine logged, as CSV or JSON Lines. docs/comparing.md describes both.
 * A trace is immutable, and threads may share it. */
#pragma once

#include "plumb-values.h"

typedef struct PlumbTrace PlumbTrace;

/* What a trace or a run says of one frame. */
typedef struct
{
  /* A choice is always one of its list, but a number may be anything: never step or draw this.
   * A field that is not given keeps the last value that was, or 0. */
  PlumbPlayhead playhead;
  /* Bit n is set if field n is given. */
  uint32_t given;
  gboolean has_input;
  /* Where it is set, the field holds this text of the trace's, such as "NaN", and no value. */
  const char *words[PLUMB_MAX_FIELDS];
} PlumbSample;

/* Whether a file's text is meant as a trace, and not as a level or a replay. */
gboolean plumb_trace_recognise (const char *text);

/* The text is as plumb_text_decode () gives it, and `name` is for messages. `fields` is a game's
 * table and outlives the trace; with NULL, the trace's own columns are its fields. Unknown columns
 * and missing frames are added to `warnings`. */
PlumbTrace *plumb_trace_parse (const char *name,
                               const char *text,
                               const PlumbTable *fields,
                               GPtrArray *warnings,
                               GError **error);

/* The same for a log of several lives: a PlumbTrace for each run of rising frames. Its other
 * columns are passed over in silence. */
GPtrArray *plumb_trace_parse_lives (const char *name,
                                    const char *text,
                                    const PlumbTable *fields,
                                    GPtrArray *warnings,
                                    GError **error);
PlumbTrace *plumb_trace_ref (PlumbTrace *trace);
void plumb_trace_unref (PlumbTrace *trace);

const PlumbTable *plumb_trace_get_fields (const PlumbTrace *trace);

/* The fields that any frame gives. */
uint32_t plumb_trace_get_given (const PlumbTrace *trace);

gboolean plumb_trace_has_input (const PlumbTrace *trace);

/* Its first and last frame. */
PlumbRange plumb_trace_get_frames (const PlumbTrace *trace);

/* The least distance between two of its frames: 10 if it logs every tenth. */
int64_t plumb_trace_get_step (const PlumbTrace *trace);

/* Its first frame at or after this one, or −1. */
int64_t plumb_trace_next_frame (const PlumbTrace *trace, int64_t frame);

/* On a frame that the trace lacks, nothing is given. */
PlumbSample plumb_trace_get_sample (const PlumbTrace *trace, int64_t frame);

/* A state that is safe to draw on a level of the game whose fields the trace was read by: the last
 * values given, brought into range, with the rest worked out by the game. */
PlumbState plumb_trace_get_drawable (const PlumbTrace *trace, PlumbReader *reader, int64_t frame);

/* Empty for a field that is not given. */
PlumbNumber plumb_sample_text (const PlumbSample *sample, const PlumbTable *fields, size_t field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbTrace, plumb_trace_unref)
