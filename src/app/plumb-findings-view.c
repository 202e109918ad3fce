#include "plumb-findings-view.h"

#include "plumb-columns.h"
#include "plumb-entry.h"
#include "plumb-findings-plot.h"
#include "plumb-plot-view.h"
#include "plumb-recording.h"
#include "plumb-row-count.h"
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
  GtkSingleSelection *selection;

  PlumbFindings *findings;
  PlumbRun *run;
  GtkColumnViewColumn *columns[PLUMB_MAX_COLUMNS];
};

static guint watch_signal;

G_DEFINE_FINAL_TYPE (PlumbFindingsView, plumb_findings_view, GTK_TYPE_BOX)

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
bind_cell (PlumbFindingsView *self, GtkListItem *item, GtkListItemFactory *factory)
{
  for (size_t column = 0; column < self->findings->tool->columns.count; column++)
    if (gtk_column_view_column_get_factory (self->columns[column]) == factory)
      {
        g_autofree char *text
            = plumb_findings_dup_cell (self->findings, gtk_list_item_get_position (item), column);

        gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
      }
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
  guint row = gtk_single_selection_get_selected (self->selection);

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
  if (self->findings == NULL || self->findings->rows.len == 0)
    return;

  guint row = (guint) plumb_findings_nearest (self->findings, value);

  gtk_single_selection_set_selected (self->selection, row);
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->table)),
                              "list.scroll-to-item", "u", row);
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

  g_autofree char *title
      = name_row (self->findings, gtk_single_selection_get_selected (self->selection));
  g_autoptr (PlumbRecording) recording = plumb_recording_new_found (title, self->run);

  g_signal_emit (self, watch_signal, 0, recording);
}

static void
show_column (PlumbFindingsView *self, size_t index, const char *title)
{
  if (self->columns[index] == NULL)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (NULL, factory);

      g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
      plumb_connect (factory, "bind", bind_cell, self);
      gtk_column_view_column_set_expand (column, TRUE);
      gtk_column_view_append_column (self->table, column);
      self->columns[index] = column;
    }
  gtk_column_view_column_set_title (self->columns[index], title);
}

static void
show_rows (PlumbFindingsView *self, double wanted)
{
  const PlumbTable *columns = &self->findings->tool->columns;
  g_autoptr (PlumbRowCount) rows = g_object_new (PLUMB_TYPE_ROW_COUNT, NULL);

  /* GTK makes the cells of hidden columns too, so there are none. */
  for (size_t i = 0; i < PLUMB_MAX_COLUMNS; i++)
    if (i < columns->count)
      show_column (self, i, _ (columns->params[i].label));
    else if (self->columns[i] != NULL)
      gtk_column_view_remove_column (self->table, g_steal_pointer (&self->columns[i]));
  plumb_row_count_set (rows, (guint) self->findings->rows.len);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
  pick_nearest (self, wanted);
}

void
plumb_findings_view_show (PlumbFindingsView *self, PlumbFindings *findings)
{
  guint row = gtk_single_selection_get_selected (self->selection);
  double wanted = row != GTK_INVALID_LIST_POSITION
                      ? plumb_bits_to_double (self->findings->rows.data[row].cells[0])
                      : 0;
  gboolean has_rows = findings != NULL && findings->rows.len > 0;
  g_autofree char *totals = has_rows ? plumb_findings_dup_totals (findings) : g_strdup ("");
  g_autofree char *notes = findings != NULL ? plumb_findings_dup_notes (findings) : g_strdup ("");

  gtk_single_selection_set_model (self->selection, NULL);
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
  plumb_bind_child (klass, PlumbFindingsView, selection);
  plumb_bind_callback (klass, on_plot_picked);
  plumb_bind_callback (klass, on_find);
  plumb_bind_callback (klass, on_watch);
  watch_signal = plumb_signal_new (klass, "watch", G_TYPE_POINTER);
}

static void
plumb_findings_view_init (PlumbFindingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_list_leave_on_tab (self->table);
  plumb_connect (self->selection, "notify::selected", show_picked, self);
}
