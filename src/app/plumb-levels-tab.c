/* The Lab's table of a folder of levels. */
#include "plumb-lab-tab.h"

#include "plumb-lane-bar.h"
#include "plumb-mapping-dialog.h"
#include "plumb-plot.h"
#include "plumb-ranking-order.h"
#include "plumb-ranking-table.h"
#include "plumb-thumbnail.h"
#include "plumb-ui.h"

#include <math.h>

struct _PlumbLevelsTab
{
  GtkBox parent_instance;

  GtkLabel *folder_label;
  GtkLabel *mapping_label;
  GtkCheckButton *physics_check;
  GtkSpinButton *runs_spin;
  GtkWidget *rank_button;
  PlumbLaneBar *progress;
  GtkLabel *summary;
  GtkCheckButton *problems_check;
  GtkLabel *details;
  PlumbThumbnail *thumbnail;
  GtkStack *stack;
  GtkWidget *mapping_bar;
  PlumbRankingTable *table;

  PlumbLab *lab;
  PlumbLane *ranker;
  PlumbLane *reader;
  char *folder;
  /* NULL takes that of the open level. */
  PlumbMapping *mapping;
  /* What the table shows, and the chosen row's file; either may be NULL. */
  PlumbRankingOrder *ranked;
  PlumbRankingOrder *read;
  gboolean opens_when_read;
};

static void plumb_levels_tab_iface_init (PlumbLabTabInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PlumbLevelsTab,
                               plumb_levels_tab,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (PLUMB_TYPE_LAB_TAB,
                                                      plumb_levels_tab_iface_init))

/* The open level may be of a game that has no players. */
static const char *
get_pilot (PlumbLevelsTab *self)
{
  return plumb_lab_get_chosen (self->lab) < PLUMB_N_HUMANS
             ? plumb_human_pilots[plumb_lab_get_chosen (self->lab)].name
             : plumb_lab_get_chosen_player (self->lab)->name;
}

/* What the controls ask for, but for the mapping. */
static PlumbRankingOrder *
make_order (PlumbLevelsTab *self)
{
  const PlumbRecipe *level = plumb_lab_get_recipe (self->lab);
  PlumbRankingOrder *order = plumb_ranking_order_new (
      &(PlumbRankingOrder){ .pilot = get_pilot (self),
                            .runs = gtk_spin_button_get_value_as_int (self->runs_spin) },
      self->folder);

  if (gtk_check_button_get_active (self->physics_check))
    order->base = plumb_recipe_dup_physics (level, level->game);
  return order;
}

static gboolean
is_stale (PlumbLevelsTab *self)
{
  if (self->ranked == NULL || plumb_lane_is_busy (self->ranker))
    return self->ranked != NULL;

  g_autoptr (PlumbRankingOrder) wanted = make_order (self);

  return !plumb_ranking_order_asks_the_same (self->ranked, wanted);
}

static void
update (PlumbLevelsTab *self)
{
  if (self->lab == NULL)
    return;
  gtk_widget_set_visible (self->rank_button, !plumb_lane_is_busy (self->ranker));
  plumb_set_sensitive (self->rank_button, self->folder != NULL);
  plumb_lane_bar_follow (self->progress, self->ranker);
  plumb_set_css_class (self->stack, "stale", is_stale (self));
  if (self->mapping == NULL)
    plumb_set_text (self->mapping_label, plumb_lab_get_recipe (self->lab)->origin != NULL
                                             ? _ ("That of the open level")
                                             : _ ("None"));
}

static void
on_rank (PlumbLevelsTab *self)
{
  if (self->folder == NULL)
    return;
  gtk_spin_button_update (self->runs_spin);

  PlumbRankingOrder *order = make_order (self);

  order->mapping = self->mapping != NULL
                       ? plumb_mapping_copy (self->mapping)
                       : plumb_mapping_of_recipe (plumb_lab_get_recipe (self->lab), NULL);
  plumb_lane_submit (self->ranker, order);
  update (self);
}

/* A warning goes with the reason, since objects that were skipped may be what breaks the level. */
static char *
describe_row (const PlumbRanked *level)
{
  g_autofree char *reason = plumb_ranked_describe_trouble (level);
  const char *warning = level->warnings->len > 0 ? level->warnings->pdata[0] : NULL;

  if (reason == NULL)
    return g_strdup (warning);
  return g_strjoin ("\n\n", reason, warning, NULL);
}

static void
on_chosen (PlumbLevelsTab *self)
{
  const PlumbRanked *level = plumb_ranking_table_get_chosen (self->table);
  g_autofree char *details = level != NULL ? describe_row (level) : NULL;

  gtk_label_set_text (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->details), details != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), level != NULL && level->error == NULL);
  plumb_thumbnail_show (self->thumbnail, NULL, "");
  g_clear_pointer (&self->read, plumb_ranking_order_free);
  self->opens_when_read = FALSE;
  plumb_lane_cancel (self->reader);
  if (level != NULL && level->error == NULL)
    plumb_lane_submit (self->reader, plumb_ranking_order_new (self->ranked, level->path));
}

static gboolean
has_problems (const PlumbRanking *ranking)
{
  return ranking->verdicts[PLUMB_COMPLETE] < ranking->levels.len;
}

static void
apply_filter (PlumbLevelsTab *self)
{
  plumb_ranking_table_set_only_problems (self->table,
                                         gtk_check_button_get_active (self->problems_check)
                                             && has_problems (self->ranked->ranking));
}

static void
on_filter_toggled (PlumbLevelsTab *self)
{
  apply_filter (self);
  if (gtk_check_button_get_active (self->problems_check))
    plumb_ranking_table_choose_first (self->table);
}

static void
on_ranked (gpointer owner, gpointer result)
{
  PlumbLevelsTab *self = owner;
  PlumbRankingOrder *order = result;
  g_autofree char *summary = order->ranking != NULL ? plumb_ranking_describe (order->ranking)
                                                    : g_strdup (order->error->message);

  gtk_label_set_text (self->summary, summary);
  plumb_set_css_class (self->summary, "error", order->ranking == NULL);
  if (order->ranking == NULL)
    plumb_ranking_order_free (order);
  else
    {
      g_clear_pointer (&self->ranked, plumb_ranking_order_free);
      self->ranked = order;
      plumb_ranking_table_show (self->table, order->ranking);
      gtk_stack_set_visible_child_name (self->stack, "table");
      gtk_widget_set_visible (self->mapping_bar, order->sample != NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->problems_check), has_problems (order->ranking));
      apply_filter (self);
    }
  update (self);
}

/* A file that is Plumbline's own, or that was not understood, is opened as any other is. */
static void
on_open (PlumbLevelsTab *self)
{
  const PlumbRanked *level = plumb_ranking_table_get_chosen (self->table);

  self->opens_when_read = plumb_lane_is_busy (self->reader);
  if (level == NULL || self->opens_when_read)
    return;
  if (self->read != NULL && self->read->loaded != NULL && self->read->loaded->imported)
    plumb_lab_import_level (self->lab, self->read->loaded->recipe);
  else
    plumb_lab_open_file (self->lab, level->path);
}

static void
on_read (gpointer owner, gpointer result)
{
  PlumbLevelsTab *self = owner;

  self->read = result;
  if (self->read->loaded != NULL)
    plumb_thumbnail_show (self->thumbnail, plumb_recipe_copy (self->read->loaded->recipe),
                          plumb_ranking_table_get_chosen (self->table)->name);
  if (self->opens_when_read)
    on_open (self);
}

static void
show_name (GtkLabel *label, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  gtk_label_set_text (label, name);
}

void
plumb_levels_tab_open (PlumbLevelsTab *self, const char *folder)
{
  g_free (self->folder);
  self->folder = g_strdup (folder);
  show_name (self->folder_label, folder);
  on_rank (self);
}

static void
on_folder_chosen (GtkWindow *window, const char *path, gconstpointer tab)
{
  plumb_levels_tab_open ((PlumbLevelsTab *) tab, path);
}

static void
use_mapping (PlumbLevelsTab *self, const PlumbMapping *mapping)
{
  plumb_mapping_free (self->mapping);
  self->mapping = plumb_mapping_copy (mapping);
  on_rank (self);
}

static void
on_mapping_chosen (GtkWindow *window, const char *path, gconstpointer tab)
{
  PlumbLevelsTab *self = (PlumbLevelsTab *) tab;
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbMapping) mapping = plumb_mapping_load (path, &error);

  if (mapping == NULL)
    {
      plumb_alert (self, _ ("Cannot Open the Mapping"), error->message);
      return;
    }
  show_name (self->mapping_label, path);
  use_mapping (self, mapping);
}

static void
on_mapping_made (PlumbLevelsTab *self, const PlumbMapping *mapping)
{
  gtk_label_set_text (self->mapping_label, _ ("Made for this folder"));
  use_mapping (self, mapping);
}

static void
on_make_mapping (PlumbLevelsTab *self)
{
  plumb_connect (plumb_mapping_dialog_ask (PLUMB_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                           self->ranked->sample->path, self->ranked->sample_text),
                 "chosen", on_mapping_made, self);
}

void
plumb_levels_tab_choose_folder (PlumbLevelsTab *self)
{
  plumb_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                     _ ("Rank a Folder of Levels"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL,
                     self->folder, on_folder_chosen, self);
}

static void
on_choose_mapping (PlumbLevelsTab *self)
{
  plumb_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Open a Mapping"),
                     GTK_FILE_CHOOSER_ACTION_OPEN, NULL, self->folder, on_mapping_chosen, self);
}

static void
bind_lab (PlumbLabTab *tab, PlumbLab *lab)
{
  PlumbLevelsTab *self = PLUMB_LEVELS_TAB (tab);

  self->lab = lab;
  plumb_connect (plumb_lab_get_document (lab), "changed", update, self);
  plumb_connect (lab, "changed", update, self);
  update (self);
}

static void
list_plots (PlumbLabTab *tab, GPtrArray *plots)
{
  const PlumbRankingOrder *ranked = PLUMB_LEVELS_TAB (tab)->ranked;

  if (ranked == NULL)
    return;

  const PlumbRanking *ranking = ranked->ranking;
  const PlumbMeasure measures[]
      = { PLUMB_MEASURE_COINS, PLUMB_MEASURE_TIME, PLUMB_MEASURE_DIFFICULTY };
  size_t count = ranking->verdicts[PLUMB_COMPLETE];
  g_autofree double *values = g_new (double, count + 1);

  for (size_t which = 0; which < G_N_ELEMENTS (measures) - (ranked->runs == 0); which++)
    {
      const PlumbParam *param = plumb_ranked_measure (measures[which]);
      PlumbPlot *plot = plumb_plot_new (NULL, _ (param->label), _ ("Complete levels"));

      for (size_t i = 0; i < count; i++)
        {
          int64_t value = ranking->levels.data[i].values[measures[which]];

          values[i] = value != PLUMB_NO_MEASURE ? plumb_value_real (param, value) : NAN;
        }
      plot->x.percent = measures[which] == PLUMB_MEASURE_DIFFICULTY;
      plot->x.whole = param->decimals == 0;
      plumb_plot_add_histogram (plot, NULL, 0, values, count);
      g_ptr_array_add (plots, plot);
    }
}

static void
append_csv (PlumbLabTab *tab, GString *csv)
{
  if (PLUMB_LEVELS_TAB (tab)->ranked != NULL)
    plumb_ranking_append_csv (csv, PLUMB_LEVELS_TAB (tab)->ranked->ranking);
}

static void
plumb_levels_tab_iface_init (PlumbLabTabInterface *iface)
{
  iface->takes_any_game = TRUE;
  iface->bind = bind_lab;
  iface->list_plots = list_plots;
  iface->append_csv = append_csv;
}

static void
plumb_levels_tab_dispose (GObject *object)
{
  PlumbLevelsTab *self = PLUMB_LEVELS_TAB (object);

  self->lab = NULL;
  plumb_lane_cancel (self->ranker);
  plumb_lane_cancel (self->reader);
  G_OBJECT_CLASS (plumb_levels_tab_parent_class)->dispose (object);
}

static void
plumb_levels_tab_finalize (GObject *object)
{
  PlumbLevelsTab *self = PLUMB_LEVELS_TAB (object);

  plumb_lane_free (self->ranker);
  plumb_lane_free (self->reader);
  g_clear_pointer (&self->ranked, plumb_ranking_order_free);
  g_clear_pointer (&self->read, plumb_ranking_order_free);
  plumb_mapping_free (self->mapping);
  g_free (self->folder);
  G_OBJECT_CLASS (plumb_levels_tab_parent_class)->finalize (object);
}

static void
plumb_levels_tab_class_init (PlumbLevelsTabClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_levels_tab_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_levels_tab_finalize;
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  g_type_ensure (PLUMB_TYPE_RANKING_TABLE);
  g_type_ensure (PLUMB_TYPE_THUMBNAIL);
  plumb_set_template (klass, "plumb-levels-tab");
  plumb_bind_child (klass, PlumbLevelsTab, folder_label);
  plumb_bind_child (klass, PlumbLevelsTab, mapping_label);
  plumb_bind_child (klass, PlumbLevelsTab, physics_check);
  plumb_bind_child (klass, PlumbLevelsTab, runs_spin);
  plumb_bind_child (klass, PlumbLevelsTab, rank_button);
  plumb_bind_child (klass, PlumbLevelsTab, progress);
  plumb_bind_child (klass, PlumbLevelsTab, summary);
  plumb_bind_child (klass, PlumbLevelsTab, details);
  plumb_bind_child (klass, PlumbLevelsTab, thumbnail);
  plumb_bind_child (klass, PlumbLevelsTab, stack);
  plumb_bind_child (klass, PlumbLevelsTab, problems_check);
  plumb_bind_child (klass, PlumbLevelsTab, mapping_bar);
  plumb_bind_child (klass, PlumbLevelsTab, table);
  plumb_bind_callback (klass, on_make_mapping);
  plumb_bind_callback (klass, on_filter_toggled);
  plumb_bind_callback (klass, plumb_levels_tab_choose_folder);
  plumb_bind_callback (klass, on_choose_mapping);
  plumb_bind_callback (klass, on_rank);
  plumb_bind_callback (klass, on_chosen);
  plumb_bind_callback (klass, on_open);
  plumb_bind_callback (klass, update);
}

static void
plumb_levels_tab_init (PlumbLevelsTab *self)
{
  static const PlumbLaneFuncs ranking
      = { plumb_ranking_order_rank, plumb_ranking_order_free, on_ranked, plumb_ranking_order_free };
  static const PlumbLaneFuncs reading
      = { plumb_ranking_order_read, plumb_ranking_order_free, on_read, plumb_ranking_order_free };

  self->ranker = plumb_lane_new (&ranking, self);
  self->reader = plumb_lane_new (&reading, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_value (self->runs_spin, PLUMB_SWEEP_USUAL_RUNS);
}
