/* What the commands that run simulated players share. */
#pragma once

#include "cli.h"
#include "plumb-fit.h"

/* Also refuses a level that cannot start, or whose game has no simulated players. A NULL name
 * picks the average player. */
PlumbLevel *cli_load_for_players (const CliCall *call,
                                  const char *name,
                                  const PlumbPilot **pilot,
                                  GError **error);

/* Reads --scope, which may be NULL. Without it, a campaign is taken whole unless --set picks one
 * of its levels. */
gboolean cli_parse_scope (const CliCall *call,
                          const PlumbGame *game,
                          const char *text,
                          gboolean *whole_campaign,
                          GError **error);

/* Checks the name of a picture, which may be NULL, before the work that it is for. */
gboolean cli_check_plot (const char *path, GError **error);

/* Reads a folder of replays, and warns of the files that it leaves out. */
PlumbObserved *cli_observe (PlumbLevel *level,
                            const PlumbCurveOptions *options,
                            const char *folder,
                            GError **error);

void cli_report_curve_text (GString *report, const PlumbCurve *curve, const PlumbCurve *observed);
void cli_report_curve_json (GString *report, const PlumbCurve *curve, const PlumbCurve *observed);
void
cli_add_curve_points (PlumbJsonWriter *object, const PlumbCurve *curve, const PlumbCurve *observed);
