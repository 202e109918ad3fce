/* `solve` and `curve` on a folder of levels. */
#pragma once

#include "cli.h"
#include "plumb-ranking.h"

/* The options that both take, and those that `curve` has of its own anyway. */
void cli_folder_add_options (GOptionContext *context);
void cli_folder_add_solve_options (GOptionContext *context);

gboolean cli_is_folder (const CliCall *call);

/* For one level: refuses the options that are for a folder. */
gboolean cli_folder_refuse_options (GError **error);

/* What `curve` was told. */
typedef struct
{
  const char *pilot;
  uint64_t pilot_seed;
  int64_t runs;
  const char *csv_path;
} CliFolderCurves;

CliStatus cli_folder_solve (const CliCall *call, GError **error);
CliStatus cli_folder_curves (const CliCall *call, const CliFolderCurves *curves, GError **error);

/* Refuses the first of a command's options that is given, unless `allowed` names it. */
gboolean
cli_folder_allow_only (const GOptionEntry *options, const char *const *allowed, GError **error);

/* Says that an option is not for a folder. Always returns FALSE. */
gboolean cli_folder_refuse (const char *option, GError **error);
