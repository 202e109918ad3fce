/* The members of a replay that people edit: `inputs`, `markers` and `branches`. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

gboolean plumb_inputs_json_read (PlumbJsonObject *parent, PlumbInputs *inputs, GError **error);
gboolean plumb_markers_json_read (PlumbJsonObject *parent, PlumbMarkers *markers, GError **error);
gboolean plumb_branches_json_read (PlumbJsonObject *parent, PlumbTakes *branches, GError **error);
