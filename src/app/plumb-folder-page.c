#include "plumb-folder-page.h"

#include "plumb-batch-table.h"
#include "plumb-heat-view.h"
#include "plumb-lane-bar.h"
#include "plumb-ui.h"
#include "plumb-words.h"

#define TABLE_WIDTH 716
#define TABLE_HEIGHT 250

struct _PlumbFolderPage
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  PlumbLaneBar *lane_bar;
  AdwStatusPage *empty;
  GtkSwitch *design_switch;
  GtkPaned *panes;
  PlumbBatchTable *table;
  GtkLabel *detail;
  PlumbHeatView *heat_view;

  PlumbProver *prover;
  PlumbFolder *folder;
  char *path;
  /* What they were last sent to be played on, or NULL for their own. */
  PlumbLevel *level;
  /* The chosen replay is to be opened as soon as it is loaded. */
  gboolean opening;
  gboolean wants_focus;
};

static guint open_replay_signal;

G_DEFINE_FINAL_TYPE (PlumbFolderPage, plumb_folder_page, GTK_TYPE_BOX)

static char *
summarise (const PlumbBatch *batch)
{
  PlumbBatchTally tally = plumb_batch_tally (batch);
  GString *text = g_string_new (NULL);

  if (batch->entries.len == 0)
    g_string_append (text, _ ("This folder holds levels, but no replays"));
  else if (batch->level != NULL && tally.recorded_wins > 0)
    g_string_append_printf (text, _ ("Wins that still win: %u of %u"), tally.still_win,
                            tally.recorded_wins);
  else
    g_string_append_printf (
        text, ngettext ("%u replay, %u won", "%u replays, %u won", batch->entries.len),
        (guint) batch->entries.len, tally.won);
  if (tally.failed > 0)
    g_string_append_printf (text, ngettext (" · %u differs", " · %u differ", tally.failed),
                            tally.failed);
  if (tally.unplayable > 0)
    g_string_append_printf (text, _ (" · %u cannot be played"), tally.unplayable);
  return g_string_free (text, FALSE);
}

static char *
describe_status (PlumbFolder *folder)
{
  if (!plumb_folder_is_batch_current (folder))
    return g_strdup (plumb_folder_is_busy (folder) ? _ ("Playing…") : _ ("Cancelled"));
  if (plumb_folder_get_batch (folder) == NULL)
    return g_strdup (_ ("No replays"));
  return summarise (plumb_folder_get_batch (folder));
}

static char *
describe_chosen (PlumbFolderPage *self)
{
  const PlumbBatchEntry *entry = plumb_batch_table_get_chosen (self->table);
  const PlumbBatch *batch = plumb_folder_get_batch (self->folder);

  /* With nothing to draw, the first replay says why. */
  if (entry == NULL && batch != NULL && batch->entries.len > 0
      && plumb_batch_tally (batch).unplayable == batch->entries.len)
    entry = &batch->entries.data[0];

  const GError *error = entry != NULL && entry->error != NULL
                            ? entry->error
                            : plumb_folder_get_error (self->folder);

  if (error != NULL)
    return g_strdup (error->message);
  if (entry != NULL && entry->mismatch != NULL)
    return plumb_words_capitalise (g_strdup (entry->mismatch));
  return g_strdup (_ ("Double-click a replay, or press Enter, to open it where it fails"));
}

static void
update (PlumbFolderPage *self)
{
  g_autofree char *status = describe_status (self->folder);
  g_autofree char *detail = describe_chosen (self);

  gtk_label_set_label (self->summary, status);
  gtk_label_set_label (self->detail, detail);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), detail);
  plumb_set_css_class (self->table, "stale", !plumb_folder_is_batch_current (self->folder));
  plumb_lane_bar_follow (self->lane_bar, plumb_folder_get_lane (self->folder));

  const PlumbBatch *batch = plumb_folder_get_batch (self->folder);
  gboolean is_empty
      = plumb_folder_is_batch_current (self->folder) && (batch == NULL || batch->entries.len == 0);
  g_autofree char *cause = g_markup_escape_text (batch == NULL ? detail : status, -1);

  adw_status_page_set_description (self->empty, cause);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->panes), !is_empty);
}

static PlumbLevel *
wanted_level (PlumbFolderPage *self)
{
  PlumbLevel *level = plumb_prover_get_measured (self->prover)->level;

  return level != NULL && gtk_switch_get_active (self->design_switch)
             ? plumb_level_get_whole (level)
             : NULL;
}

static void
play (PlumbFolderPage *self)
{
  PlumbLevel *level = wanted_level (self);

  plumb_level_unref (self->level);
  self->level = level != NULL ? plumb_level_ref (level) : NULL;
  plumb_folder_play (self->folder, self->path, level);
}

/* Edits cost nothing here until the page is looked at again. */
static void
follow_design (PlumbFolderPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && wanted_level (self) != self->level)
    play (self);
}

/* The new results are what is looked at next. */
static void
on_switched (PlumbFolderPage *self)
{
  self->wants_focus = TRUE;
  follow_design (self);
}

static void
cancel (PlumbFolderPage *self)
{
  plumb_folder_cancel (self->folder);
}

/* Under a level that runs sideways, the table takes the top. */
static void
orient (PlumbFolderPage *self)
{
  const PlumbHeat *heat = plumb_folder_get_heat (self->folder);
  gboolean down = heat == NULL || plumb_level_get_game (heat->level)->axis == PLUMB_AXIS_DOWN;
  GtkOrientation wanted = down ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (self->panes)) == wanted)
    return;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->panes), wanted);
  gtk_paned_set_position (self->panes, down ? TABLE_WIDTH : TABLE_HEIGHT);
}

static void
on_played (PlumbFolderPage *self)
{
  plumb_batch_table_show (self->table, plumb_folder_get_batch (self->folder), self->path);
  update (self);

  /* An empty table could not take the focus when the page was shown. */
  if (self->wants_focus && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->wants_focus = FALSE;
}

static void
on_chosen (PlumbFolderPage *self)
{
  self->opening = FALSE;
  plumb_heat_view_show_run (self->heat_view, NULL, 0);
  plumb_folder_choose (self->folder, plumb_batch_table_get_chosen (self->table));
  update (self);
}

static void
on_activated (PlumbFolderPage *self)
{
  plumb_folder_choose (self->folder, plumb_batch_table_get_chosen (self->table));
  self->opening = TRUE;
}

static void
on_loaded (PlumbFolderPage *self, PlumbRecording *recording, PlumbRecording *original)
{
  int64_t frame = plumb_batch_failing_frame (plumb_folder_get_batch (self->folder),
                                             plumb_batch_table_get_chosen (self->table));
  gboolean opening = self->opening;

  self->opening = FALSE;
  if (recording == NULL)
    return;
  plumb_heat_view_show_run (self->heat_view, plumb_recording_get_run (recording),
                            frame >= 0 ? frame : PLUMB_MAX_FRAMES);
  if (opening)
    g_signal_emit (self, open_replay_signal, 0, recording, original, MAX (frame, 0));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  PlumbFolderPage *self = PLUMB_FOLDER_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->empty))
                                    ? adw_status_page_get_child (self->empty)
                                    : GTK_WIDGET (self->table));
}

static void
plumb_folder_page_dispose (GObject *object)
{
  PlumbFolderPage *self = PLUMB_FOLDER_PAGE (object);

  if (self->folder != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->table, self);
      g_signal_handlers_disconnect_by_data (self->folder, self);
      plumb_folder_cancel (self->folder);
      plumb_lane_bar_follow (self->lane_bar, plumb_folder_get_lane (self->folder));
    }
  g_clear_object (&self->folder);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->level, plumb_level_unref);
  G_OBJECT_CLASS (plumb_folder_page_parent_class)->dispose (object);
}

static void
plumb_folder_page_class_init (PlumbFolderPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_folder_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  g_type_ensure (PLUMB_TYPE_BATCH_TABLE);
  g_type_ensure (PLUMB_TYPE_HEAT_VIEW);
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-folder-page");
  plumb_bind_child (klass, PlumbFolderPage, title);
  plumb_bind_child (klass, PlumbFolderPage, summary);
  plumb_bind_child (klass, PlumbFolderPage, lane_bar);
  plumb_bind_child (klass, PlumbFolderPage, empty);
  plumb_bind_child (klass, PlumbFolderPage, design_switch);
  plumb_bind_child (klass, PlumbFolderPage, panes);
  plumb_bind_child (klass, PlumbFolderPage, table);
  plumb_bind_child (klass, PlumbFolderPage, detail);
  plumb_bind_child (klass, PlumbFolderPage, heat_view);
  plumb_bind_callback (klass, play);
  plumb_bind_callback (klass, cancel);
  plumb_bind_callback (klass, on_switched);
  plumb_bind_callback (klass, on_chosen);
  plumb_bind_callback (klass, on_activated);
  open_replay_signal = g_signal_new ("open-replay", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 3, PLUMB_TYPE_RECORDING,
                                     PLUMB_TYPE_RECORDING, G_TYPE_INT64);
}

static void
plumb_folder_page_init (PlumbFolderPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_paned_set_position (self->panes, TABLE_WIDTH);
  self->folder = g_object_new (PLUMB_TYPE_FOLDER, NULL);
  plumb_heat_view_bind (self->heat_view, self->folder);
  plumb_connect (self->folder, "changed", update, self);
  plumb_connect (self->folder, "changed", orient, self);
  plumb_connect (self->folder, "played", on_played, self);
  plumb_connect (self->folder, "loaded", on_loaded, self);
  g_signal_connect (self, "map", G_CALLBACK (follow_design), NULL);
}

PlumbFolderPage *
plumb_folder_page_new (PlumbProver *prover)
{
  PlumbFolderPage *self = g_object_new (PLUMB_TYPE_FOLDER_PAGE, NULL);

  self->prover = prover;
  plumb_connect (prover, "changed", follow_design, self);
  return self;
}

void
plumb_folder_page_open (PlumbFolderPage *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *whole = g_filename_display_name (path);

  g_free (self->path);
  self->path = g_strdup (path);
  self->wants_focus = TRUE;
  gtk_label_set_label (self->title, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), whole);
  play (self);
}

PlumbFolder *
plumb_folder_page_get_folder (PlumbFolderPage *self)
{
  return self->folder;
}
