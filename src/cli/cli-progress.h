/* A progress bar on standard error. It shows only on a terminal, and only for slow work. */
#pragma once

#include "plumb-glib.h"

typedef struct CliProgress CliProgress;

CliProgress *cli_progress_new (const char *label, int64_t total);

/* Any thread may call it, as often as it likes. `progress` is a CliProgress, so that this can be
 * a PlumbJob's `progress`. */
void cli_progress_set (void *progress, int64_t done);

/* Erases the bar until it next moves. Call it before printing to the terminal. */
void cli_progress_erase (CliProgress *progress);

/* Also erases it. */
void cli_progress_free (CliProgress *progress);

/* A job that runs on every core and moves the bar. */
PlumbJob cli_progress_job (CliProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliProgress, cli_progress_free)
