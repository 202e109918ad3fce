/* Telling of the skins whose pictures cannot be shown. */
#pragma once

#include "plumb-json-write.h"

/* For a command that draws. It reads the pictures. */
void cli_skins_warn (const PlumbLevel *level);

/* For `solve`, which only looks for the files. The first adds to an open list of problems. */
void cli_skins_add_json (PlumbJsonWriter *list, const PlumbLevel *level);
void cli_skins_add_text (GString *report, const PlumbLevel *level);
