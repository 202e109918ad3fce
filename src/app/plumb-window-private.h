/* Shared by the window's files: the widget, its actions, its files and its questions. */
#pragma once

#include "plumb-design-page.h"
#include "plumb-drafter.h"
#include "plumb-export-plan.h"
#include "plumb-lab-page.h"
#include "plumb-replay-page.h"
#include "plumb-tools-page.h"
#include "plumb-transfer.h"
#include "plumb-ui.h"
#include "plumb-watch.h"
#include "plumb-window.h"

typedef void (*PlumbWindowFunc) (PlumbWindow *self);

typedef struct
{
  /* The game whose formats the menu lists. */
  const PlumbGame *game;
  gboolean has_mapping;
  /* The one that the file chooser is open for. */
  PlumbExportPlan next;
  /* The last export, or NULL, and the level that it was made of. */
  PlumbExportPlan *last;
  guint epoch;
  char *level_path;
  gboolean on_save;
  /* The level of the export that is running. */
  guint running_epoch;
  /* A save came while another transfer ran. */
  gboolean owed;
  /* What a save goes on to once its export is done. */
  PlumbWindowFunc then;
} PlumbWindowExports;

struct _PlumbWindow
{
  AdwApplicationWindow parent_instance;

  GtkMenuButton *new_button;
  AdwSplitButton *open_button;
  GMenu *new_menu;
  GMenu *recent_menu;
  GMenu *export_menu;
  GMenu *repeat_menu;
  GtkLabel *title_label;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  AdwViewStackPage *tools_stack_page;
  PlumbToolsPage *tools_page;
  PlumbDesignPage *design_page;
  PlumbReplayPage *replay_page;
  PlumbLabPage *lab_page;

  /* Both are NULL once the window is closed. */
  PlumbDocument *document;
  PlumbProver *prover;

  PlumbWindowExports exports;
  AdwToast *toast;
  /* The open or export in hand, and the timer that offers to cancel it. */
  GCancellable *transfer;
  guint transfer_timer;
  const char *transfer_label;
  gboolean opens_beside;
  gboolean saving;

  /* What waits for the level to be saved or given up: another level, or else closing. */
  PlumbRecipe *next_recipe;
  char *next_path;
  char *next_etag;

  PlumbDrafter *drafter;
  PlumbWatch *watch;
  /* The drafts still to be offered, or NULL. */
  GPtrArray *orphans;
  /* The last question that was asked. */
  GtkWidget *question;
};

/* Plain text. It replaces the toast before it. */
AdwToast *plumb_window_toast (PlumbWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void plumb_window_show_page (PlumbWindow *self, gpointer page);
gboolean plumb_window_shows_page (PlumbWindow *self, gpointer page);

/* A shortcut acts on what has been typed, even before Enter. Returns the window. */
PlumbWindow *plumb_window_settle (gpointer window);
void plumb_window_add_actions (PlumbWindow *self);
GSimpleAction *plumb_window_get_action (PlumbWindow *self, const char *name);
void plumb_window_update_actions (PlumbWindow *self);

/* With `beside`, the file is compared with the inspected run. */
void plumb_window_choose_open (PlumbWindow *self, gboolean beside);
void plumb_window_begin_transfer (PlumbWindow *self, const char *label);
void plumb_window_cancel_transfer (PlumbWindow *self);

/* Reports a failure, and says whether there is a result to use. */
gboolean
plumb_window_end_transfer (PlumbWindow *self, const char *failure_heading, const GError *error);

void plumb_window_start_exporting (PlumbWindow *self);
void plumb_window_choose_export (PlumbWindow *self, const PlumbExporter *exporter);

/* Asks only for the file. */
void plumb_window_export_with (PlumbWindow *self,
                               const PlumbExporter *exporter,
                               const PlumbExport *choices);

void plumb_window_start_repeating (PlumbWindow *self);
void plumb_window_run_export (PlumbWindow *self, const PlumbExportPlan *plan);

/* False if the level is not exported on saving. Otherwise `then` waits for the export. */
gboolean plumb_window_export_on_save (PlumbWindow *self, PlumbWindowFunc then);
void plumb_window_update_export_actions (PlumbWindow *self);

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
void plumb_window_replace_level (PlumbWindow *self,
                                 PlumbRecipe *recipe,
                                 const char *path,
                                 const char *etag);
void plumb_window_confirm_close (PlumbWindow *self);

typedef struct
{
  const char *id;
  /* Untranslated. */
  const char *label;
  AdwResponseAppearance appearance;
} PlumbAnswer;

typedef void (*PlumbAnsweredFunc) (PlumbWindow *self, const char *id, gpointer data);

/* The answers end with an empty one. Esc gives the first, and Enter the suggested one, or else
 * the first. */
void plumb_window_ask (PlumbWindow *self,
                       const char *heading,
                       const char *body,
                       const PlumbAnswer *answers,
                       PlumbAnsweredFunc answered,
                       gpointer data);
void plumb_window_tell (PlumbWindow *self, const char *heading, const char *body);
gboolean plumb_window_is_asking (PlumbWindow *self);

/* Its level has no file and has never been edited. */
gboolean plumb_window_is_blank (PlumbWindow *self);
void plumb_window_open_in_another (PlumbWindow *self, GFile *file);
void plumb_window_show_replay (PlumbWindow *self, PlumbRecording *recording);

void plumb_window_add_mapping_actions (PlumbWindow *self);
void plumb_window_open_for_mapping (PlumbWindow *self, const char *path);

/* Takes what was opened, which has a foreign text. */
void plumb_window_offer_mapping (PlumbWindow *self, PlumbOpened *opened);

void plumb_window_choose_folder (PlumbWindow *self);
void plumb_window_open_folder (PlumbWindow *self, const char *path);

/* Once all of them are in the stack. */
void plumb_window_bind_pages (PlumbWindow *self);
void plumb_window_bind_lab (PlumbWindow *self);
PlumbLevelsTab *plumb_window_show_levels_tab (PlumbWindow *self);
void plumb_window_start_drafting (PlumbWindow *self);
void plumb_window_start_watching (PlumbWindow *self);
void plumb_window_accept_drops (PlumbWindow *self);

void plumb_window_fill_menus (PlumbWindow *self);
void plumb_window_add_recent (PlumbWindow *self, const char *path);
void plumb_window_save_preset (PlumbWindow *self);
