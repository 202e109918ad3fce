/* Band rules as people type them. Errors give the cause, and name the parameter. */
#pragma once

#include "plumb-band-rule.h"
#include "plumb-glib.h"

/* Such as "10". */
gboolean plumb_band_rule_parse_every (PlumbBandRule *rule, const char *text, GError **error);

/* Such as "+15%", "-5" or "-5 to 80". Empty text is no change. */
gboolean plumb_band_change_parse (const PlumbParam *param,
                                  const char *text,
                                  PlumbBandChange *change,
                                  GError **error);

/* Such as "every 10: ceiling_speed +15%, gap -8%". A name without its _min or _max is both. */
gboolean plumb_band_rule_parse (const PlumbGame *game,
                                const char *text,
                                PlumbBandRule *rule,
                                GError **error);

/* The recipe must have a band. */
gboolean plumb_band_rule_fill (const PlumbBandRule *rule, PlumbRecipe *recipe, GError **error);
