#include "plumb-findings-view.h"

#include "plumb-cell-feed.h"
#include "plumb-entry.h"
#include "plumb-findings-plot.h"
#include "plumb-plot-view.h"
#include "plumb-recording.h"
#include "plumb-ui.h"

struct _PlumbFindingsView
{
  GtkBox parent_instance;

  GtkLabel *totals;
  GtkLabel *notes;
  PlumbPlotView *plot_view;
  GtkWidget *picked_box;
  GtkLabel *picked;
  GtkLabel *description;
  GtkWidget *watch_button;
  GtkWidget *table_box;
  GtkColumnView *table;

  PlumbCellFeed *feed;
  PlumbFindings *findings;
  PlumbRun *run;
};

static guint watch_signal;

G_DEFINE_FINAL_TYPE (PlumbFindingsView, plumb_findings_view, GTK_TYPE_BOX)

static void
fill_cell (gpointer view, GtkInscription *cell, guint row, guint column)
{
  g_autofree char *text
      = plumb_findings_dup_cell (PLUMB_FINDINGS_VIEW (view)->findings, row, column);

  gtk_inscription_set_text (cell, text);
}

static char *
name_row (const PlumbFindings *findings, size_t row)
{
  return g_strdup_printf ("%s %s", _ (findings->tool->columns.params[0].label),
                          plumb_findings_cell (findings, row, 0).text);
}

static void
show_picked (PlumbFindingsView *self)
{
  const PlumbFindings *findings = self->findings;
  guint row = plumb_cell_feed_get_selected (self->feed);

  g_clear_pointer (&self->run, plumb_run_unref);
  gtk_widget_set_visible (self->picked_box, row != GTK_INVALID_LIST_POSITION);
  if (findings == NULL || row == GTK_INVALID_LIST_POSITION)
    {
      plumb_plot_view_set_plot (self->plot_view, NULL);
      return;
    }

  const PlumbTool *tool = findings->tool;
  char *how = tool->describe != NULL ? tool->describe (findings, row) : NULL;
  g_autofree char *name = name_row (findings, row);
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t column = 1; column < tool->columns.count; column++)
    {
      g_autofree char *cell = plumb_findings_dup_cell (findings, row, column);

      g_string_append_printf (text, "%s%s: %s", column > 1 ? " · " : "",
                              _ (tool->columns.params[column].label), cell);
    }
  if (how != NULL)
    g_string_append_printf (text, " · %s: %s", _ (tool->description_label), how);
  free (how);
  self->run = tool->play != NULL ? tool->play (findings, row) : NULL;
  if (tool->play != NULL && self->run == NULL)
    g_string_append_printf (text, "\n%s", _ (tool->no_run));

  gtk_label_set_text (self->picked, name);
  gtk_label_set_text (self->description, text->str);
  gtk_widget_set_visible (self->watch_button, tool->play != NULL);
  plumb_set_sensitive (self->watch_button, self->run != NULL);
  plumb_plot_view_set_plot (self->plot_view, plumb_findings_plot (findings, row));
}

static void
pick_nearest (PlumbFindingsView *self, double value)
{
  if (self->findings != NULL && self->findings->rows.len > 0)
    plumb_cell_feed_select (self->feed, (guint) plumb_findings_nearest (self->findings, value));
}

static void
on_plot_picked (PlumbFindingsView *self, const PlumbPlotPick *pick)
{
  pick_nearest (self, pick->data.x);
}

static void
on_find (PlumbFindingsView *self, const char *typed)
{
  g_autofree char *text = plumb_with_decimal_points (typed);
  g_autoptr (GError) error = NULL;
  int64_t value;

  if (plumb_value_parse (&plumb_findings_wanted, text, &value, &error))
    pick_nearest (self, plumb_bits_to_double (value));
  else
    plumb_toast (self, error->message);
}

static void
on_watch (PlumbFindingsView *self)
{
  if (self->run == NULL)
    return;

  g_autofree char *title = name_row (self->findings, plumb_cell_feed_get_selected (self->feed));
  g_autoptr (PlumbRecording) recording = plumb_recording_new_found (title, self->run);

  g_signal_emit (self, watch_signal, 0, recording);
}

static void
show_rows (PlumbFindingsView *self, double wanted)
{
  const PlumbTable *columns = &self->findings->tool->columns;

  for (guint i = 0; i < columns->count; i++)
    plumb_cell_feed_set_column (self->feed, i,
                                &(PlumbColumn){ _ (columns->params[i].label), .expands = TRUE });
  plumb_cell_feed_keep_columns (self->feed, (guint) columns->count);
  plumb_cell_feed_show (self->feed, (guint) self->findings->rows.len, GTK_INVALID_LIST_POSITION);
  pick_nearest (self, wanted);
}

void
plumb_findings_view_show (PlumbFindingsView *self, PlumbFindings *findings)
{
  guint row = plumb_cell_feed_get_selected (self->feed);
  double wanted = row != GTK_INVALID_LIST_POSITION
                      ? plumb_bits_to_double (self->findings->rows.data[row].cells[0])
                      : 0;
  gboolean has_rows = findings != NULL && findings->rows.len > 0;
  g_autofree char *totals = has_rows ? plumb_findings_dup_totals (findings) : g_strdup ("");
  g_autofree char *notes = findings != NULL ? plumb_findings_dup_notes (findings) : g_strdup ("");

  plumb_cell_feed_show (self->feed, 0, GTK_INVALID_LIST_POSITION);
  plumb_findings_free (self->findings);
  self->findings = findings;
  gtk_label_set_text (self->totals, totals);
  gtk_widget_set_visible (GTK_WIDGET (self->totals), *totals != '\0');
  gtk_label_set_text (self->notes, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), *notes != '\0');

  /* One row makes no plot. */
  gtk_widget_set_visible (GTK_WIDGET (self->plot_view), has_rows && findings->rows.len > 1);
  gtk_widget_set_visible (self->table_box, has_rows && findings->rows.len > 1);
  if (has_rows)
    show_rows (self, wanted);
  else
    show_picked (self);
}

const PlumbFindings *
plumb_findings_view_get (PlumbFindingsView *self)
{
  return self->findings;
}

static void
plumb_findings_view_finalize (GObject *object)
{
  PlumbFindingsView *self = PLUMB_FINDINGS_VIEW (object);

  plumb_run_unref (self->run);
  plumb_findings_free (self->findings);
  G_OBJECT_CLASS (plumb_findings_view_parent_class)->finalize (object);
}

static void
plumb_findings_view_class_init (PlumbFindingsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_findings_view_finalize;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  g_type_ensure (PLUMB_TYPE_PLOT_VIEW);
  plumb_set_template (klass, "plumb-findings-view");
  plumb_bind_child (klass, PlumbFindingsView, totals);
  plumb_bind_child (klass, PlumbFindingsView, notes);
  plumb_bind_child (klass, PlumbFindingsView, plot_view);
  plumb_bind_child (klass, PlumbFindingsView, picked_box);
  plumb_bind_child (klass, PlumbFindingsView, picked);
  plumb_bind_child (klass, PlumbFindingsView, description);
  plumb_bind_child (klass, PlumbFindingsView, watch_button);
  plumb_bind_child (klass, PlumbFindingsView, table_box);
  plumb_bind_child (klass, PlumbFindingsView, table);
  plumb_bind_callback (klass, on_plot_picked);
  plumb_bind_callback (klass, on_find);
  plumb_bind_callback (klass, on_watch);
  watch_signal = plumb_signal_new (klass, "watch", G_TYPE_POINTER);
}

static void
plumb_findings_view_init (PlumbFindingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->feed = plumb_cell_feed_new (self->table, fill_cell, self);
  plumb_connect (self->feed, "selected", show_picked, self);
  plumb_connect (self->feed, "activated", on_watch, self);
}
