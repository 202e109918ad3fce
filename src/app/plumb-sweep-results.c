#include "plumb-sweep-results.h"

#include "plumb-plot-view.h"
#include "plumb-survey-plots.h"
#include "plumb-sweep-table.h"
#include "plumb-thumbnail.h"
#include "plumb-ui.h"
#include "plumb-values.h"

#include <math.h>

#define N_PLOTS 3
#define DENSITY 2
#define N_THUMBNAILS 6
#define THUMBNAIL_COLUMNS 3
#define SELECTED (N_THUMBNAILS - 1)
#define ANY_CELL SIZE_MAX
/* Above any difficulty, so that three measures make one key. */
#define RANK_RADIX (INT64_C (1) << 24)

/* The levels whose measures lie in these bins. */
typedef struct
{
  size_t n_measures;
  PlumbMeasure measures[2];
  PlumbBins bins[2];
  size_t picked[2];
  size_t cell;
} Narrowing;

struct _PlumbSweepResults
{
  GtkBox parent_instance;

  PlumbPlotView *views[N_PLOTS];
  GtkLabel *heading;
  GtkWidget *show_all_button;
  PlumbSweepTable *table;
  GtkGrid *gallery;

  PlumbThumbnail *thumbnails[N_THUMBNAILS];
  const PlumbSurvey *survey;
  PlumbMeasure measures[2];
  PlumbBins bars[2];
  Narrowing narrowing;
};

static const Narrowing everything = { .cell = ANY_CELL };
static guint opened_signal;

G_DEFINE_FINAL_TYPE (PlumbSweepResults, plumb_sweep_results, GTK_TYPE_BOX)

static gboolean
is_within (const Narrowing *narrowing, const PlumbSweepRow *row)
{
  for (size_t i = 0; i < narrowing->n_measures; i++)
    {
      double value = plumb_sweep_row_value (row, narrowing->measures[i]);

      if (isnan (value) || plumb_bins_find (&narrowing->bins[i], value) != narrowing->picked[i])
        return FALSE;
    }
  return narrowing->cell == ANY_CELL || narrowing->cell == row->cell;
}

/* Those that are not complete, and then from the hardest to the easiest. */
static int64_t
rank_row (const PlumbSweepRow *row, gconstpointer unused)
{
  const int64_t *values = row->values;

  return MIN (values[PLUMB_MEASURE_SLACK], RANK_RADIX - 2)
         - (values[PLUMB_MEASURE_VERDICT] * RANK_RADIX + values[PLUMB_MEASURE_DIFFICULTY])
               * RANK_RADIX;
}

static void
show_thumbnail (PlumbSweepResults *self, size_t slot, const PlumbSweepRow *row, const char *why)
{
  PlumbRecipe *recipe = row != NULL ? plumb_sweep_dup_recipe (&self->survey->sweep, row) : NULL;

  /* Translators: why a level is shown, and its seed. */
  g_autofree char *caption
      = row != NULL ? g_strdup_printf (_ ("%s\nseed %s"), why, plumb_seed_text (recipe).text)
                    : g_strdup (why);

  plumb_thumbnail_show (self->thumbnails[slot], recipe, caption);
}

static const PlumbSweepRow *
ranked (PlumbSweepResults *self, const GArray *order, size_t rank)
{
  return &g_array_index (self->survey->sample, PlumbSweepRow, g_array_index (order, guint, rank));
}

static void
show_gallery (PlumbSweepResults *self, const GArray *order)
{
  size_t count = order->len;
  gboolean played = self->survey->sweep.runs > 0;
  size_t n_failed = 0;
  size_t slot = 0;

  while (n_failed < count
         && ranked (self, order, n_failed)->values[PLUMB_MEASURE_VERDICT] != PLUMB_COMPLETE)
    n_failed++;

  size_t n_complete = MIN (count - n_failed, SELECTED - (n_failed > 0));
  size_t n_easiest = n_complete / 2;

  for (; slot < MIN (n_failed, SELECTED - n_complete); slot++)
    show_thumbnail (
        self, slot, ranked (self, order, slot),
        _ (plumb_verdicts[ranked (self, order, slot)->values[PLUMB_MEASURE_VERDICT]].label));
  for (size_t i = 0; i < n_complete - n_easiest; i++)
    show_thumbnail (self, slot++, ranked (self, order, n_failed + i),
                    played ? _ ("Hardest") : _ ("Least slack"));
  for (size_t i = 1; i <= n_easiest; i++)
    show_thumbnail (self, slot++, ranked (self, order, count - i),
                    played ? _ ("Easiest") : _ ("Most slack"));
  for (; slot < SELECTED; slot++)
    show_thumbnail (self, slot, NULL, "");
}

void
plumb_sweep_results_list (PlumbSweepResults *self)
{
  GArray *sample = self->survey->sample;
  g_autoptr (GArray) rows = g_array_sized_new (FALSE, FALSE, sizeof (guint), sample->len);
  gboolean narrowed = self->narrowing.n_measures > 0 || self->narrowing.cell != ANY_CELL;

  for (guint i = 0; i < sample->len; i++)
    if (is_within (&self->narrowing, &g_array_index (sample, PlumbSweepRow, i)))
      g_array_append_val (rows, i);
  plumb_rows_sort (sample, rows, rank_row, NULL);

  g_autofree char *heading = g_strdup_printf (
      narrowed ? ngettext ("%u level picked on a plot", "%u levels picked on a plot", rows->len)
               : ngettext ("%u level", "%u levels", rows->len),
      rows->len);

  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->show_all_button, narrowed);
  plumb_sweep_table_set_rows (self->table, sample, rows);
  show_gallery (self, rows);
}

static size_t
nearest_cell (const PlumbSweep *sweep, PlumbPoint data)
{
  const double wanted[] = { data.x, data.y };
  double least = INFINITY;
  size_t nearest = 0;

  for (size_t cell = 0; cell < plumb_sweep_count_cells (sweep); cell++)
    {
      double distance = 0;

      for (size_t i = 0; i < MIN (sweep->n_varied, G_N_ELEMENTS (wanted)); i++)
        distance
            += fabs ((double) plumb_sweep_varied_value (sweep, i, cell)
                     - wanted[i] * (double) plumb_fixed_scale (sweep->varied[i].param->decimals));
      nearest = distance < least ? cell : nearest;
      least = fmin (least, distance);
    }
  return nearest;
}

static void
on_picked (PlumbSweepResults *self, const PlumbPlotPick *pick, PlumbPlotView *view)
{
  const PlumbPlotGrid *grid = &plumb_plot_view_get_plot (view)->grid;
  size_t which = view == self->views[1];
  Narrowing *narrowing = &self->narrowing;

  *narrowing = everything;
  if (view == self->views[DENSITY])
    *narrowing = (Narrowing){
      2, { self->measures[0], self->measures[1] }, { grid->x, grid->y }, .cell = ANY_CELL
    };
  else if (self->survey->sweep.n_varied == 0)
    *narrowing
        = (Narrowing){ 1, { self->measures[which] }, { self->bars[which] }, .cell = ANY_CELL };
  else
    narrowing->cell = nearest_cell (&self->survey->sweep, pick->data);
  for (size_t i = 0; i < narrowing->n_measures; i++)
    narrowing->picked[i]
        = plumb_bins_find (&narrowing->bins[i], i == 0 ? pick->data.x : pick->data.y);
  plumb_sweep_results_list (self);
}

static void
on_show_all (PlumbSweepResults *self)
{
  self->narrowing = everything;
  plumb_sweep_results_list (self);
}

static void
on_selected (PlumbSweepResults *self, const PlumbSweepRow *row)
{
  show_thumbnail (self, SELECTED, row, _ ("Selected"));
}

static void
on_activated (PlumbSweepResults *self, const PlumbSweepRow *row)
{
  g_autoptr (PlumbRecipe) recipe = plumb_sweep_dup_recipe (&self->survey->sweep, row);

  g_signal_emit (self, opened_signal, 0, recipe);
}

static void
on_thumbnail_clicked (PlumbSweepResults *self, PlumbThumbnail *thumbnail)
{
  g_signal_emit (self, opened_signal, 0, plumb_thumbnail_get_recipe (thumbnail));
}

static void
plumb_sweep_results_class_init (PlumbSweepResultsClass *klass)
{
  static const char *const views[] = { "first_plot", "second_plot", "density_plot" };

  g_type_ensure (PLUMB_TYPE_PLOT_VIEW);
  g_type_ensure (PLUMB_TYPE_SWEEP_TABLE);
  plumb_set_template (klass, "plumb-sweep-results");
  plumb_bind_children (klass, PlumbSweepResults, views, views);
  plumb_bind_child (klass, PlumbSweepResults, heading);
  plumb_bind_child (klass, PlumbSweepResults, show_all_button);
  plumb_bind_child (klass, PlumbSweepResults, table);
  plumb_bind_child (klass, PlumbSweepResults, gallery);
  plumb_bind_callback (klass, on_picked);
  plumb_bind_callback (klass, on_show_all);
  plumb_bind_callback (klass, on_selected);
  plumb_bind_callback (klass, on_activated);
  opened_signal = plumb_signal_new (klass, "opened", G_TYPE_POINTER);
}

static void
plumb_sweep_results_init (PlumbSweepResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_THUMBNAILS; i++)
    {
      self->thumbnails[i] = g_object_new (PLUMB_TYPE_THUMBNAIL, NULL);
      gtk_grid_attach (self->gallery, GTK_WIDGET (self->thumbnails[i]), i % THUMBNAIL_COLUMNS,
                       i / THUMBNAIL_COLUMNS, 1, 1);
      plumb_connect (self->thumbnails[i], "clicked", on_thumbnail_clicked, self);
    }
}

void
plumb_sweep_results_reset (PlumbSweepResults *self, const PlumbSweep *sweep)
{
  self->survey = NULL;
  self->narrowing = everything;
  plumb_sweep_table_reset (self->table, sweep);
  for (size_t i = 0; i < N_PLOTS; i++)
    plumb_plot_view_set_plot (self->views[i], NULL);
  for (size_t i = 0; i < N_THUMBNAILS; i++)
    show_thumbnail (self, i, NULL, i == SELECTED ? _ ("Select a row") : "");
}

void
plumb_sweep_results_plot (PlumbSweepResults *self,
                          const PlumbSurvey *survey,
                          PlumbMeasure x,
                          PlumbMeasure y)
{
  self->survey = survey;
  self->measures[0] = x;
  self->measures[1] = y;
  for (size_t i = 0; i < DENSITY; i++)
    plumb_plot_view_set_plot (
        self->views[i],
        survey->sweep.n_varied > 0
            ? plumb_survey_plot_effect (survey, i == 0 ? PLUMB_MEASURE_VERDICT : y)
            : plumb_survey_plot_histogram (survey, self->measures[i], &self->bars[i]));
  plumb_plot_view_set_plot (self->views[DENSITY], plumb_survey_plot_density (survey, x, y));
}
