/* The Lab page's ways out: to the other pages, and to files. */
#include "plumb-window-private.h"

#include "plumb-file.h"
#include "plumb-plot.h"

#define MAX_STACKED_PLOTS 4
/* A death is watched from this long before it. */
#define LEAD_IN_SECONDS 3

typedef struct
{
  char *path;
  GPtrArray *plots;
  GString *csv;
} Export;

static void
on_show_floor (PlumbWindow *self, gint64 floor)
{
  plumb_window_show_page (self, self->design_page);
  if (floor != PLUMB_NO_FLOOR)
    plumb_design_page_show_floor (self->design_page, floor);
}

static void
on_watch (PlumbWindow *self, PlumbRecording *recording)
{
  const PlumbRun *run = plumb_recording_get_run (recording);
  int64_t lead_in = (int64_t) LEAD_IN_SECONDS * plumb_level_get_frame_rate (run->level);

  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_watch (self->replay_page, recording, TRUE);
  plumb_inspection_seek (plumb_replay_page_get_inspection (self->replay_page),
                         MAX (run->end.frame - lead_in, 0));
}

static void
on_import (PlumbWindow *self, const PlumbRecipe *recipe)
{
  plumb_window_replace_level (self, plumb_recipe_copy (recipe), NULL, NULL);
}

static void
on_player_changed (PlumbWindow *self, PlumbLab *lab)
{
  plumb_design_page_set_player (self->design_page, plumb_lab_get_chosen_player (lab));
}

static void
free_export (gpointer data)
{
  Export *export = data;

  g_free (export->path);
  g_ptr_array_unref (export->plots);
  g_string_free (export->csv, TRUE);
  g_free (export);
}

static void
write_export (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  const GPtrArray *plots = export->plots;
  GError *error = NULL;

  if (plots->len > 0)
    plumb_plots_save ((PlumbPlot **) plots->pdata, plots->len,
                      plots->len > MAX_STACKED_PLOTS ? 2 : 1, export->path, &error);
  else
    plumb_file_write (export->path, export->csv, &error);
  plumb_task_return_outcome (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer unused)
{
  PlumbWindow *self = PLUMB_WINDOW (source);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error) && self->document != NULL)
    plumb_window_toast (self, _ ("Exported"));
  else if (self->document != NULL)
    plumb_alert (self, _ ("Cannot Export"), error->message);
  g_application_release (g_application_get_default ());
}

static void
on_export_chosen (GtkWindow *window, const char *path, gconstpointer suffix)
{
  PlumbWindow *self = PLUMB_WINDOW (window);

  if (self->document == NULL || plumb_window_refuse_own_file (self, path))
    return;

  const char *name;
  PlumbLabTab *tab = plumb_lab_page_get_tab (self->lab_page, &name);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_exported, NULL);
  Export export
      = { g_strdup (path), g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_plot_free),
          g_string_new (NULL) };

  if (g_str_equal (suffix, "csv"))
    PLUMB_LAB_TAB_GET_IFACE (tab)->append_csv (tab, export.csv);
  else
    PLUMB_LAB_TAB_GET_IFACE (tab)->list_plots (tab, export.plots);
  g_task_set_task_data (task, g_memdup2 (&export, sizeof export), free_export);
  g_application_hold (g_application_get_default ());
  if (export.plots->len > 0 || export.csv->len > 0)
    g_task_run_in_thread (task, write_export);
  else
    g_task_return_new_error (task, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                             _ ("This tab has no results yet."));
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = window;
  const char *suffix = g_intern_string (g_variant_get_string (parameter, NULL));
  const char *tab;

  plumb_lab_page_get_tab (self->lab_page, &tab);

  g_autofree char *ending = g_strdup_printf ("-%s.%s", tab, suffix);
  g_autofree char *name = plumb_window_suggest_name (self, ending);

  plumb_choose_file (window, _ ("Export the Results"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                     plumb_document_get_path (self->document), on_export_chosen, suffix);
}

PlumbLevelsTab *
plumb_window_show_levels_tab (PlumbWindow *self)
{
  /* First, since the page gives the focus to the chosen tab's button. */
  PlumbLabTab *tab = plumb_lab_page_show_tab (self->lab_page, "levels");

  plumb_window_show_page (self, self->lab_page);
  return PLUMB_LEVELS_TAB (tab);
}

void
plumb_window_bind_lab (PlumbWindow *self)
{
  static const GActionEntry export
      = { .name = "export-results", .activate = activate_export, .parameter_type = "s" };
  PlumbLab *lab = plumb_lab_page_bind (self->lab_page, self->document, self->prover);

  g_action_map_add_action_entries (G_ACTION_MAP (self), &export, 1, self);
  plumb_connect (lab, "show-floor", on_show_floor, self);
  plumb_connect (lab, "watch", on_watch, self);
  plumb_connect (lab, "open", plumb_window_open, self);
  plumb_connect (lab, "import", on_import, self);
  plumb_connect (lab, "changed", on_player_changed, self);
  on_player_changed (self, lab);
}
