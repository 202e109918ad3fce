#include "plumb-replays-card.h"

#include "plumb-lane-bar.h"
#include "plumb-ui.h"

struct _PlumbReplaysCard
{
  GtkBox parent_instance;

  GtkWidget *clear_button;
  GtkLabel *summary;
  GtkWidget *fit_button;
  PlumbLaneBar *progress;
  GtkLabel *fit_summary;
  GtkWidget *apply_fit_button;

  PlumbLab *lab;
  PlumbLane *lane;
  guint epoch;
  /* Which of a campaign's levels is open. */
  int64_t index;
  char *folder;
  gboolean whole_campaign;
  PlumbObserved *observed;
  PlumbFit *fit;
};

/* With a pilot it fits, and otherwise it reads the folder. */
typedef struct
{
  PlumbRecipe *recipe;
  char *folder;
  gboolean whole_campaign;
  const PlumbPilot *pilot;
} Order;

typedef struct
{
  PlumbObserved *observed;
  PlumbFit *fit;
  GError *error;
} Result;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbReplaysCard, plumb_replays_card, GTK_TYPE_BOX)

static char *
describe (const PlumbObserved *observed, const char *folder)
{
  g_autofree char *name = g_filename_display_basename (folder);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("%u replay in “%s”, of which %.0f%% finish.",
                             "%u replays in “%s”, of which %.0f%% finish.", observed->n_replays),
                   (guint) observed->n_replays, name, 100 * observed->curve->finish_rate);
  if (observed->n_other_seeds > 0)
    g_string_append_printf (text, _ ("\nOn other seeds: %u"), (guint) observed->n_other_seeds);
  if (observed->n_skipped > 0)
    g_string_append_printf (text, _ ("\nFiles left out: %u"), (guint) observed->n_skipped);
  return g_string_free (text, FALSE);
}

static void
show (PlumbReplaysCard *self)
{
  const PlumbPilot *player = plumb_lab_get_chosen_player (self->lab);
  g_autofree char *summary
      = self->observed != NULL ? describe (self->observed, self->folder) : NULL;
  g_autofree char *fit = self->fit != NULL ? plumb_fit_describe (self->fit) : NULL;

  gtk_label_set_text (
      self->summary,
      summary != NULL ? summary : _ ("Lay the deaths in a folder of replays over the curve."));
  gtk_label_set_text (self->fit_summary, fit != NULL ? g_strchomp (fit) : "");
  gtk_widget_set_visible (self->clear_button, summary != NULL);
  gtk_widget_set_visible (self->fit_button,
                          summary != NULL && fit == NULL && !plumb_lane_is_busy (self->lane));
  plumb_set_sensitive (
      self->fit_button,
      player != NULL
          && plumb_human_first_setting (plumb_lab_get_recipe (self->lab)->game, player) >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->fit_summary), fit != NULL);
  gtk_widget_set_visible (self->apply_fit_button, fit != NULL);
  plumb_lane_bar_follow (self->progress, self->lane);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
work (gpointer input, const PlumbJob *job)
{
  Order *order = input;
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&order->recipe));
  Result *result = g_new0 (Result, 1);

  result->observed
      = plumb_observed_load (level, &(PlumbCurveOptions){ .whole_campaign = order->whole_campaign },
                             order->folder, job, &result->error);
  if (result->observed != NULL && order->pilot != NULL)
    result->fit = plumb_fit (result->observed, order->pilot, job);
  return result;
}

static void
free_order (gpointer input)
{
  Order *order = input;

  plumb_recipe_free (order->recipe);
  g_free (order->folder);
  g_free (order);
}

static void
free_result (gpointer data)
{
  Result *result = data;

  g_clear_pointer (&result->observed, plumb_observed_unref);
  g_clear_pointer (&result->fit, plumb_fit_free);
  g_clear_error (&result->error);
  g_free (result);
}

static void
forget (PlumbReplaysCard *self)
{
  plumb_lane_cancel (self->lane);
  g_clear_pointer (&self->observed, plumb_observed_unref);
  g_clear_pointer (&self->fit, plumb_fit_free);
}

static void
on_done (gpointer owner, gpointer data)
{
  PlumbReplaysCard *self = owner;
  Result *result = data;

  forget (self);
  self->observed = g_steal_pointer (&result->observed);
  self->fit = g_steal_pointer (&result->fit);
  if (result->error != NULL)
    {
      g_clear_pointer (&self->folder, g_free);
      plumb_alert (self, _ ("Cannot Use the Folder"), result->error->message);
    }
  free_result (result);
  show (self);
}

static void
submit (PlumbReplaysCard *self, const PlumbPilot *pilot)
{
  Order order = { plumb_recipe_copy (plumb_lab_get_recipe (self->lab)), g_strdup (self->folder),
                  self->whole_campaign, pilot };

  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
  show (self);
}

static void
on_clear (PlumbReplaysCard *self)
{
  forget (self);
  g_clear_pointer (&self->folder, g_free);
  show (self);
}

static void
on_folder_chosen (GtkWindow *window, const char *path, gconstpointer self)
{
  if (gtk_widget_get_realized (GTK_WIDGET (window)))
    plumb_replays_card_load ((PlumbReplaysCard *) self, path);
}

static void
on_open (PlumbReplaysCard *self)
{
  plumb_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                     _ ("Open a Folder of Replays"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL,
                     plumb_document_get_path (plumb_lab_get_document (self->lab)), on_folder_chosen,
                     self);
}

static void
on_fit (PlumbReplaysCard *self)
{
  submit (self, plumb_lab_get_chosen_player (self->lab));
}

/* Only the player changes, whatever else has been edited since the fit. */
static void
on_apply_fit (PlumbReplaysCard *self)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_lab_get_recipe (self->lab));
  int first = plumb_human_first_setting (recipe->game, self->fit->pilot);

  for (int i = first; i < first + PLUMB_N_HUMAN_PARAMS; i++)
    recipe->settings[i] = self->fit->recipe->settings[i];
  g_clear_pointer (&self->fit, plumb_fit_free);
  plumb_document_commit (plumb_lab_get_document (self->lab), recipe);
  show (self);
}

static void
on_player_changed (PlumbReplaysCard *self)
{
  g_clear_pointer (&self->fit, plumb_fit_free);
  show (self);
}

static void
on_document_changed (PlumbReplaysCard *self, PlumbDocument *document)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (document);
  int64_t index = recipe->game->is_campaign ? recipe->settings[recipe->game->index_setting] : 0;

  if (self->epoch != plumb_document_get_epoch (document)
      || (index != self->index && !self->whole_campaign))
    on_clear (self);
  self->index = index;
  self->epoch = plumb_document_get_epoch (document);
}

static void
plumb_replays_card_finalize (GObject *object)
{
  PlumbReplaysCard *self = PLUMB_REPLAYS_CARD (object);

  forget (self);
  plumb_lane_free (self->lane);
  g_free (self->folder);
  G_OBJECT_CLASS (plumb_replays_card_parent_class)->finalize (object);
}

static void
plumb_replays_card_class_init (PlumbReplaysCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_replays_card_finalize;
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-replays-card");
  plumb_bind_child (klass, PlumbReplaysCard, clear_button);
  plumb_bind_child (klass, PlumbReplaysCard, summary);
  plumb_bind_child (klass, PlumbReplaysCard, fit_button);
  plumb_bind_child (klass, PlumbReplaysCard, progress);
  plumb_bind_child (klass, PlumbReplaysCard, fit_summary);
  plumb_bind_child (klass, PlumbReplaysCard, apply_fit_button);
  plumb_bind_callback (klass, on_open);
  plumb_bind_callback (klass, on_clear);
  plumb_bind_callback (klass, on_fit);
  plumb_bind_callback (klass, on_apply_fit);
  plumb_bind_callback (klass, show);
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_replays_card_init (PlumbReplaysCard *self)
{
  static const PlumbLaneFuncs funcs = { work, free_order, on_done, free_result };

  self->lane = plumb_lane_new (&funcs, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_replays_card_bind (PlumbReplaysCard *self, PlumbLab *lab)
{
  self->lab = lab;
  plumb_connect (lab, "changed", on_player_changed, self);
  plumb_connect (plumb_lab_get_document (lab), "changed", on_document_changed, self);
  on_document_changed (self, plumb_lab_get_document (lab));
}

void
plumb_replays_card_load (PlumbReplaysCard *self, const char *folder)
{
  char *copy = g_strdup (folder);

  forget (self);
  g_free (self->folder);
  self->folder = copy;
  submit (self, NULL);
}

void
plumb_replays_card_set_whole_campaign (PlumbReplaysCard *self, gboolean whole_campaign)
{
  if (whole_campaign == self->whole_campaign)
    return;
  self->whole_campaign = whole_campaign;
  if (self->folder != NULL)
    plumb_replays_card_load (self, self->folder);
}

const PlumbObserved *
plumb_replays_card_get_observed (PlumbReplaysCard *self)
{
  return self->observed;
}

const PlumbFit *
plumb_replays_card_get_fit (PlumbReplaysCard *self)
{
  return self->fit;
}
