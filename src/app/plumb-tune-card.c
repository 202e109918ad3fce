#include "plumb-tune-card.h"

#include "plumb-lane-bar.h"
#include "plumb-param-list.h"
#include "plumb-ui.h"

#define QUICK_EFFORT 5

struct _PlumbTuneCard
{
  GtkBox parent_instance;

  GtkBox *lock_list;
  GtkCheckButton *quick;
  GtkWidget *tune_button;
  PlumbLaneBar *progress;
  GtkWidget *result;
  GtkWidget *apply_button;
  GtkLabel *verdict;
  GtkLabel *description;

  PlumbLab *lab;
  PlumbLane *lane;
  const PlumbGame *game;
  GtkCheckButton *locks[PLUMB_MAX_PARAMS];
  GArray *target;
  PlumbTuning *tuning;
};

typedef struct
{
  PlumbRecipe *recipe;
  GArray *target;
  PlumbTuneOptions options;
} Order;

static guint started_signal;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbTuneCard, plumb_tune_card, GTK_TYPE_BOX)

static void
show (PlumbTuneCard *self)
{
  const PlumbTuning *tuning = self->tuning;

  plumb_set_sensitive (self->tune_button, self->target != NULL);
  plumb_lane_bar_follow (self->progress, self->lane);
  if (tuning == NULL && gtk_widget_get_focus_child (self->result) != NULL)
    gtk_widget_grab_focus (self->tune_button);
  gtk_widget_set_visible (self->result, tuning != NULL);
  if (tuning == NULL)
    return;
  if (gtk_widget_is_focus (self->tune_button))
    gtk_widget_grab_focus (self->apply_button);
  gtk_widget_set_visible (self->tune_button, FALSE);

  g_autofree char *description = plumb_tuning_describe (tuning);

  gtk_label_set_text (self->verdict, tuning->reached ? _ ("Tuned") : _ ("Out of Reach"));
  plumb_set_css_class (self->verdict, "warning", !tuning->reached);
  gtk_label_set_text (self->description, g_strchomp (description));
}

static void
withdraw (PlumbTuneCard *self)
{
  g_autoptr (PlumbTuning) old = g_steal_pointer (&self->tuning);

  plumb_lane_cancel (self->lane);
  show (self);
  if (old != NULL)
    g_signal_emit (self, changed_signal, 0);
}

static gpointer
tune (gpointer input, const PlumbJob *job)
{
  const Order *order = input;

  return plumb_tune (order->recipe, &order->options, job);
}

static void
free_order (gpointer input)
{
  Order *order = input;

  plumb_recipe_free (order->recipe);
  g_array_unref (order->target);
  g_free (order);
}

static void
on_tuned (gpointer owner, gpointer tuning)
{
  PlumbTuneCard *self = owner;

  self->tuning = tuning;
  show (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_tune (PlumbTuneCard *self)
{
  GArray *target = g_array_copy (self->target);
  Order order = { plumb_recipe_copy (plumb_lab_get_recipe (self->lab)),
                  target,
                  { .pilot = plumb_lab_get_chosen_player (self->lab),
                    .target = target,
                    .effort = gtk_check_button_get_active (self->quick) ? QUICK_EFFORT : 0 } };

  for (size_t i = 0; i < self->game->band_params.count; i++)
    if (self->locks[i] != NULL && gtk_check_button_get_active (self->locks[i]))
      order.options.locked |= 1U << i;
  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
  show (self);
  g_signal_emit (self, started_signal, 0);
}

static void
on_apply (PlumbTuneCard *self)
{
  plumb_document_commit (plumb_lab_get_document (self->lab),
                         plumb_recipe_copy (self->tuning->recipe));
  withdraw (self);
}

static void
on_lab_changed (PlumbTuneCard *self)
{
  const PlumbGame *game = plumb_lab_get_recipe (self->lab)->game;

  withdraw (self);
  if (game == self->game)
    return;
  self->game = game;
  plumb_remove_children (self->lock_list);
  for (size_t i = 0; i < game->band_params.count; i++)
    {
      const PlumbParam *param = &game->band_params.params[i];
      g_autofree char *label = plumb_param_unique_label (&game->band_params, param);

      self->locks[i] = NULL;
      if (!plumb_game_has_players (game) || !(plumb_tune_movable (game) >> i & 1))
        continue;
      self->locks[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "name", param->name,
                                     "tooltip-text", _ (param->help), NULL);
      plumb_connect (self->locks[i], "toggled", withdraw, self);
      gtk_box_append (self->lock_list, GTK_WIDGET (self->locks[i]));
    }
}

static void
plumb_tune_card_finalize (GObject *object)
{
  PlumbTuneCard *self = PLUMB_TUNE_CARD (object);

  plumb_lane_free (self->lane);
  g_clear_pointer (&self->target, g_array_unref);
  g_clear_pointer (&self->tuning, plumb_tuning_free);
  G_OBJECT_CLASS (plumb_tune_card_parent_class)->finalize (object);
}

static void
plumb_tune_card_class_init (PlumbTuneCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_tune_card_finalize;
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-tune-card");
  plumb_bind_child (klass, PlumbTuneCard, lock_list);
  plumb_bind_child (klass, PlumbTuneCard, quick);
  plumb_bind_child (klass, PlumbTuneCard, tune_button);
  plumb_bind_child (klass, PlumbTuneCard, progress);
  plumb_bind_child (klass, PlumbTuneCard, result);
  plumb_bind_child (klass, PlumbTuneCard, apply_button);
  plumb_bind_child (klass, PlumbTuneCard, verdict);
  plumb_bind_child (klass, PlumbTuneCard, description);
  plumb_bind_callback (klass, on_tune);
  plumb_bind_callback (klass, on_apply);
  plumb_bind_callback (klass, withdraw);
  started_signal = plumb_signal_new (klass, "started", G_TYPE_NONE);
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_tune_card_init (PlumbTuneCard *self)
{
  static const PlumbLaneFuncs funcs
      = { tune, free_order, on_tuned, (GDestroyNotify) plumb_tuning_free };

  self->lane = plumb_lane_new (&funcs, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_lane_bar_set_starter (self->progress, self->tune_button);
}

void
plumb_tune_card_bind (PlumbTuneCard *self, PlumbLab *lab)
{
  self->lab = lab;
  plumb_connect (lab, "changed", on_lab_changed, self);
  plumb_connect (plumb_lab_get_document (lab), "changed", withdraw, self);
  on_lab_changed (self);
}

void
plumb_tune_card_set_target (PlumbTuneCard *self, GArray *target)
{
  g_clear_pointer (&self->target, g_array_unref);
  self->target = target != NULL ? g_array_ref (target) : NULL;
  withdraw (self);
}

const PlumbTuning *
plumb_tune_card_get_tuning (PlumbTuneCard *self)
{
  return self->tuning;
}
