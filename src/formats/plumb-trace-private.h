/* Shared by a trace and its reader. */
#pragma once

#include "plumb-trace.h"

/* The masks have a bit for each field. */
typedef struct
{
  int32_t frame;
  uint32_t given;
  /* Given a value in this row or an earlier one. */
  uint32_t known;
  uint32_t words;
  PlumbInput input;
  gboolean has_input;
} PlumbTraceRow;

struct PlumbTrace
{
  const PlumbTable *fields;
  PlumbTable own_fields;
  PlumbParam own_params[PLUMB_MAX_FIELDS];
  uint32_t given;
  int64_t step;
  PLUMB_VECTOR (PlumbTraceRow) rows;
  /* `stride` values for each row. A word's value is its index in `words`. */
  PLUMB_VECTOR (int64_t) values;
  size_t stride;
  GPtrArray *words;
};

PlumbTrace *plumb_trace_new (const PlumbTable *fields);
