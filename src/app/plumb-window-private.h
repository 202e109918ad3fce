/* Shared by the window's files: the widget, its actions, its files and its questions. */
#pragma once

#include "plumb-design-page.h"
#include "plumb-replay-page.h"
#include "plumb-transfer.h"
#include "plumb-ui.h"
#include "plumb-window.h"

struct _PlumbWindow
{
  AdwApplicationWindow parent_instance;

  GMenu *new_menu;
  GMenu *export_menu;
  GtkLabel *title_label;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  PlumbDesignPage *design_page;
  PlumbReplayPage *replay_page;

  /* Both are NULL once the window is closed. */
  PlumbDocument *document;
  PlumbProver *prover;

  /* The game whose formats the export menu lists. */
  const PlumbGame *export_game;
  AdwToast *toast;
  /* The open or export in hand, and the timer that offers to cancel it. */
  GCancellable *transfer;
  guint transfer_timer;
  const char *transfer_label;
  gboolean saving;

  /* What waits for the level to be saved or given up: another level, or else closing. */
  PlumbRecipe *next_recipe;
  char *next_path;
};

typedef void (*PlumbWindowFunc) (PlumbWindow *self);

/* Plain text. It replaces the toast before it. */
AdwToast *plumb_window_toast (PlumbWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void plumb_window_show_page (PlumbWindow *self, gpointer page);

void plumb_window_add_actions (PlumbWindow *self);
void plumb_window_update_actions (PlumbWindow *self);

void plumb_window_choose_open (PlumbWindow *self);
void plumb_window_choose_export (PlumbWindow *self, const PlumbExporter *exporter);
void plumb_window_cancel_transfer (PlumbWindow *self);

/* `then`, which may be NULL, is called only once all is saved. */
void plumb_window_save (PlumbWindow *self, gboolean choose_file, PlumbWindowFunc then);
void plumb_window_save_replay (PlumbWindow *self);
void plumb_window_save_unsaved_runs (PlumbWindow *self, PlumbWindowFunc then);
guint plumb_window_count_unsaved_runs (PlumbWindow *self);

/* Says no, and returns TRUE, if writing something else there would destroy the level's file. */
gboolean plumb_window_refuse_own_file (PlumbWindow *self, const char *path);

/* A file name for the level, with another ending. */
char *plumb_window_suggest_name (PlumbWindow *self, const char *suffix);

/* Both ask before they drop unsaved work. The first takes the recipe. */
void plumb_window_replace_level (PlumbWindow *self, PlumbRecipe *recipe, const char *path);
void plumb_window_confirm_close (PlumbWindow *self);
