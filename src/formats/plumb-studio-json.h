/* The `studio` member of levels and profiles. docs/look.md describes it. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

/* Reads that member of an object. If it is missing, the studio is empty. */
PlumbStudio *
plumb_studio_json_read (PlumbJsonObject *parent, const PlumbGame *game, GError **error);

/* Whether one more may be declared, with this name. An error gives the cause, not the place. */
gboolean plumb_studio_check_new_kind (const PlumbStudio *studio,
                                      const PlumbGame *game,
                                      const char *name,
                                      GError **error);
gboolean
plumb_studio_check_new_property (const PlumbStudio *studio, const char *name, GError **error);

/* The default of a property that declares none. A choice has at least one. */
const char *plumb_property_get_blank (const PlumbProperty *property);
