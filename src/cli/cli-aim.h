/* The part of `solve` for a solver that goes from any place to a target, and has options. */
#pragma once

#include "cli.h"
#include "plumb-leeway.h"

/* The first two are --start and --target. */
extern const GOptionEntry cli_aim_options[];

/* Adds --start, --target, --leeway and the solver options that any game declares. */
void cli_aim_add_options (GOptionContext *context);

gboolean cli_aim_has_start (void);

/* Those options concern one level. */
gboolean cli_aim_refuse_for_folder (GError **error);

/* Puts those options into the request, which then points into `values`. */
gboolean cli_aim_read (PlumbReader *reader,
                       PlumbRequest *request,
                       int64_t values[PLUMB_MAX_PARAMS],
                       GError **error);

/* What such a solver says beyond the usual. */
void cli_aim_add_json (PlumbJsonWriter *writer,
                       const PlumbRequest *request,
                       const PlumbSolution *solution);
void cli_aim_describe (GString *report, const PlumbRequest *request, const PlumbSolution *solution);
