#include "plumb-run-list.h"

#include "plumb-ui.h"
#include "plumb-words.h"

struct _PlumbRunList
{
  GtkBox parent_instance;

  GtkListBox *list;

  GListStore *recordings;
  gboolean has_best;
  /* The best route is followed through every new proof. */
  gboolean wants_best;
  PlumbRecording *chosen;
};

static guint chosen_signal;
static guint picked_signal;

G_DEFINE_FINAL_TYPE (PlumbRunList, plumb_run_list, GTK_TYPE_BOX)

static void
update_row (AdwActionRow *row, PlumbRecording *recording)
{
  const PlumbRun *run = plumb_recording_get_run (recording);
  const PlumbGame *game = plumb_level_get_game (run->level);
  g_autofree char *coins = plumb_words_coins (run->end.fields[game->coins_field]);
  g_autofree char *time = plumb_words_duration (game, run->end.frame);
  const char *note = NULL;

  if (plumb_recording_get_mismatch (recording) != NULL)
    note = _ ("Fails to verify");
  else if (plumb_recording_is_unsaved (recording))
    note = _ ("Not saved");

  g_autofree char *figures = g_strjoin (" · ", coins, time, note, NULL);
  g_autofree char *subtitle = g_strjoin ("\n", plumb_words_ending (game, &run->end), figures, NULL);

  adw_action_row_set_subtitle (row, subtitle);
}

static GtkWidget *
create_row (gpointer recording, gpointer unused)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), plumb_recording_get_title (recording));
  plumb_set_accessible_label (row, plumb_recording_get_title (recording));
  plumb_connect (recording, "changed", update_row, row);
  update_row (row, recording);
  return GTK_WIDGET (row);
}

/* A position past the end chooses nothing. */
static void
choose (PlumbRunList *self, guint position)
{
  g_clear_object (&self->chosen);
  self->chosen = g_list_model_get_item (G_LIST_MODEL (self->recordings), position);
  self->wants_best = self->chosen == NULL || (self->has_best && position == 0);
  gtk_list_box_select_row (
      self->list,
      self->chosen != NULL ? gtk_list_box_get_row_at_index (self->list, (int) position) : NULL);
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_activated (PlumbRunList *self, GtkListBoxRow *row)
{
  g_signal_emit (self, picked_signal, 0);
  choose (self, (guint) gtk_list_box_row_get_index (row));
}

GListModel *
plumb_run_list_get_recordings (PlumbRunList *self)
{
  return G_LIST_MODEL (self->recordings);
}

void
plumb_run_list_set_best (PlumbRunList *self, PlumbRecording *best)
{
  g_list_store_splice (self->recordings, 0, self->has_best, (gpointer *) &best, best != NULL);
  self->has_best = best != NULL;
  if (self->wants_best)
    plumb_run_list_choose_best (self);
}

void
plumb_run_list_add (PlumbRunList *self, PlumbRecording *recording)
{
  g_list_store_insert (self->recordings, self->has_best, recording);
  choose (self, self->has_best);
}

void
plumb_run_list_choose_best (PlumbRunList *self)
{
  choose (self, self->has_best ? 0 : G_MAXUINT);
}

PlumbRecording *
plumb_run_list_get_chosen (PlumbRunList *self)
{
  return self->chosen;
}

static void
plumb_run_list_finalize (GObject *object)
{
  PlumbRunList *self = PLUMB_RUN_LIST (object);

  g_clear_object (&self->chosen);
  g_object_unref (self->recordings);
  G_OBJECT_CLASS (plumb_run_list_parent_class)->finalize (object);
}

static void
plumb_run_list_class_init (PlumbRunListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_run_list_finalize;
  plumb_set_template (klass, "plumb-run-list");
  plumb_bind_child (klass, PlumbRunList, list);
  plumb_bind_callback (klass, on_activated);
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_NONE);
  picked_signal = plumb_signal_new (klass, "picked", G_TYPE_NONE);
}

static void
plumb_run_list_init (PlumbRunList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->recordings = g_list_store_new (PLUMB_TYPE_RECORDING);
  self->wants_best = TRUE;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->recordings), create_row, NULL, NULL);
}
