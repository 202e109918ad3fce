#include "plumb-run-list.h"

#include "plumb-ui.h"
#include "plumb-words.h"

#define CLOSE_BUTTON_KEY "plumb-close-button"

struct _PlumbRunList
{
  GtkBox parent_instance;

  GtkListBox *list;

  GListStore *recordings;
  guint n_flights;
  /* The pilot that is followed through every new proof, or NULL. */
  const PlumbPilot *followed;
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
  g_autofree char *coins = plumb_words_coins (game, run->end.fields[game->coins_field]);
  g_autofree char *time
      = plumb_words_duration (plumb_level_get_frame_rate (run->level), run->end.frame);
  const char *note = NULL;

  if (plumb_recording_get_mismatch (recording) != NULL)
    note = _ ("Fails to verify");
  else if (plumb_recording_is_unsaved (recording))
    note = _ ("Not saved");

  gtk_widget_set_visible (g_object_get_data (G_OBJECT (row), CLOSE_BUTTON_KEY),
                          !plumb_recording_is_flown (recording)
                              && !plumb_recording_is_unsaved (recording));
  if (plumb_recording_is_playing_edit (recording))
    {
      adw_action_row_set_subtitle (row, _ ("Playing the edit…\n"));
      return;
    }

  g_autofree char *figures = plumb_run_has_field (run, game->coins_field)
                                 ? g_strjoin (" · ", coins, time, note, NULL)
                                 : g_strdup (time);
  g_autofree char *subtitle = g_strjoin (
      "\n", plumb_run_is_logged (run) ? _ ("A trace") : plumb_words_ending (game, &run->end),
      figures, NULL);

  adw_action_row_set_subtitle (row, subtitle);
}

static void
on_close (PlumbRunList *self, GtkWidget *button)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW));

  g_signal_emit (self, picked_signal, 0);

  gboolean was_chosen = gtk_list_box_row_is_selected (row);

  g_list_store_remove (self->recordings, (guint) gtk_list_box_row_get_index (row));
  if (was_chosen)
    plumb_run_list_choose_best (self);
}

static GtkWidget *
create_row (gpointer recording, gpointer self)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, NULL);
  GtkWidget *close = g_object_new (GTK_TYPE_BUTTON, "name", "close_run_button", "icon-name",
                                   "window-close-symbolic", "valign", GTK_ALIGN_CENTER,
                                   "tooltip-text", _ ("Close this run"), "css-classes",
                                   (const char *[]){ "flat", "compact", NULL }, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), plumb_recording_get_title (recording));
  plumb_set_accessible_label (row, plumb_recording_get_title (recording));
  plumb_set_accessible_label (close, _ ("Close the Run"));
  plumb_connect (close, "clicked", on_close, self);
  adw_action_row_add_suffix (row, close);
  g_object_set_data (G_OBJECT (row), CLOSE_BUTTON_KEY, close);
  plumb_connect (recording, "changed", update_row, row);
  update_row (row, recording);
  return GTK_WIDGET (row);
}

static void
separate_pilots (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  PlumbRunList *self = data;
  g_autoptr (PlumbRecording) recording = g_list_model_get_item (
      G_LIST_MODEL (self->recordings), (guint) gtk_list_box_row_get_index (row));
  g_autoptr (PlumbRecording) above
      = before != NULL ? g_list_model_get_item (G_LIST_MODEL (self->recordings),
                                                (guint) gtk_list_box_row_get_index (before))
                       : NULL;
  gboolean is_first_flown = recording != NULL && above != NULL
                            && plumb_recording_is_flown (recording)
                            && !plumb_recording_is_flown (above);

  gtk_list_box_row_set_header (row, is_first_flown ? gtk_separator_new (GTK_ORIENTATION_HORIZONTAL)
                                                   : NULL);
}

/* A position past the end chooses nothing. */
static void
choose (PlumbRunList *self, guint position)
{
  g_clear_object (&self->chosen);
  self->chosen = g_list_model_get_item (G_LIST_MODEL (self->recordings), position);
  if (self->chosen != NULL)
    self->followed
        = plumb_recording_is_flown (self->chosen) ? plumb_recording_get_pilot (self->chosen) : NULL;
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

static guint
count_own_runs (PlumbRunList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->recordings)) - self->n_flights;
}

/* The best route stands in for a pilot that this game does not have. */
static void
choose_followed (PlumbRunList *self)
{
  guint first = count_own_runs (self);
  guint position = first;

  for (guint i = first; i < first + self->n_flights; i++)
    {
      g_autoptr (PlumbRecording) flight
          = g_list_model_get_item (G_LIST_MODEL (self->recordings), i);

      if (plumb_recording_get_pilot (flight) == self->followed)
        position = i;
    }
  choose (self, position);
}

void
plumb_run_list_set_flights (PlumbRunList *self, GPtrArray *flights)
{
  g_list_store_splice (self->recordings, count_own_runs (self), self->n_flights, flights->pdata,
                       flights->len);
  self->n_flights = flights->len;
  if (self->followed != NULL)
    choose_followed (self);
}

const PlumbPilot *
plumb_run_list_get_followed (PlumbRunList *self)
{
  return self->followed;
}

void
plumb_run_list_insert (PlumbRunList *self, PlumbRecording *recording)
{
  g_list_store_insert (self->recordings, 0, recording);
  gtk_adjustment_set_value (gtk_list_box_get_adjustment (self->list), 0);
}

void
plumb_run_list_add (PlumbRunList *self, PlumbRecording *recording)
{
  plumb_run_list_insert (self, recording);
  choose (self, 0);
}

void
plumb_run_list_choose_best (PlumbRunList *self)
{
  self->followed = &plumb_best_pilot;
  choose_followed (self);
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
  self->followed = &plumb_best_pilot;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->recordings), create_row, self, NULL);
  gtk_list_box_set_header_func (self->list, separate_pilots, self, NULL);
}
