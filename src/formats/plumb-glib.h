/* The core's types as GLib code uses them, and the error domain of everything above the core. */
#pragma once

#include "plumb-failure.h"
#include "plumb-game.h"
#include "plumb-replay.h"
#include "plumb-string.h"

#include <gio/gio.h>

#define PLUMB_ERROR (plumb_error_quark ())

GQuark plumb_error_quark (void);

/* Binds the translations. Each program calls it first. */
void plumb_i18n_init (void);

/* Turns what a check in plumb-checks.h returned into an error. TRUE if that was NULL. */
gboolean plumb_take_cause (char *cause, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbLevel, plumb_level_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbReader, plumb_reader_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbRecipe, plumb_recipe_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbReplay, plumb_replay_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbRun, plumb_run_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbSolution, plumb_solution_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbStudio, plumb_studio_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlumbInputs, plumb_inputs_clear)
