#include "plumb-repair-card.h"

#include "plumb-repair.h"
#include "plumb-threads.h"
#include "plumb-ui.h"

#define MAX_LISTED 5

struct _PlumbRepairCard
{
  GtkBox parent_instance;

  GtkLabel *description;
  GtkLabel *outcome;
  GtkWidget *cancel_button;
  GtkWidget *apply_button;

  PlumbDocument *document;
  PlumbProver *prover;
  PlumbStage *stage;
  PlumbLane *lane;
  PlumbRepair *repair;
};

typedef struct
{
  PlumbLevel *level;
  guint which;
} Order;

G_DEFINE_FINAL_TYPE (PlumbRepairCard, plumb_repair_card, GTK_TYPE_BOX)

/* Takes the repair, which may be NULL. */
static void
set_repair (PlumbRepairCard *self, PlumbRepair *repair)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;

  g_clear_pointer (&self->repair, plumb_repair_free);
  self->repair = repair;
  marks.preview = repair != NULL ? &repair->objects : NULL;
  plumb_stage_set_marks (self->stage, &marks);
  plumb_set_sensitive (self->apply_button, repair != NULL && repair->descriptions->len > 0);
}

static void
withdraw (PlumbRepairCard *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "edit.focus", NULL);
  plumb_lane_cancel (self->lane);
  set_repair (self, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static char *
describe_outcome (const PlumbRepair *repair)
{
  if (repair->verdict == PLUMB_COMPLETE)
    return g_strdup (_ ("Proved: the level is then complete."));
  if (repair->verdict == PLUMB_UNKNOWN)
    return g_strdup (_ ("Whether the level is then complete is unknown."));
  return g_strdup_printf (ngettext ("Proved: %u break then remains.",
                                    "Proved: %u breaks then remain.", repair->breaks_left),
                          (guint) repair->breaks_left);
}

static void
on_found (gpointer owner, gpointer result)
{
  PlumbRepairCard *self = owner;
  PlumbRepair *repair = result;

  set_repair (self, repair);
  if (repair == NULL || repair->descriptions->len == 0)
    {
      gtk_label_set_label (self->description, _ ("No small edit mends this."));
      return;
    }

  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *outcome = describe_outcome (repair);

  for (guint i = 0; i < MIN (repair->descriptions->len, MAX_LISTED); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) repair->descriptions->pdata[i]);
  if (repair->descriptions->len > MAX_LISTED)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("and %u more"), repair->descriptions->len - MAX_LISTED);
    }
  gtk_label_set_label (self->description, text->str);
  gtk_label_set_label (self->outcome, outcome);
  if (gtk_widget_is_focus (self->cancel_button))
    gtk_widget_grab_focus (self->apply_button);
  if (repair->objects.len > 0)
    plumb_stage_show_object (self->stage, &repair->objects.data[0]);
}

static gpointer
search (gpointer input, const PlumbJob *job)
{
  const Order *order = input;

  return order->which == PLUMB_ALL_BREAKS ? plumb_repair_all (order->level, job)
                                          : plumb_repair_break (order->level, order->which, job);
}

static void
free_order (gpointer order)
{
  plumb_level_unref (((Order *) order)->level);
  g_free (order);
}

static const PlumbLaneFuncs funcs
    = { search, free_order, on_found, (GDestroyNotify) plumb_repair_free };

void
plumb_repair_card_offer (PlumbRepairCard *self, guint which)
{
  if (!plumb_prover_is_current (self->prover))
    return;
  if (plumb_level_get_stretch (plumb_prover_get_proof (self->prover)->level) != NULL)
    {
      plumb_toast (self,
                   _ ("An endless level cannot be repaired; change its bands, or give it an end"));
      return;
    }

  Order order = { plumb_level_ref (plumb_prover_get_proof (self->prover)->level), which };

  set_repair (self, NULL);
  gtk_label_set_label (self->description, _ ("Looking for the least edit…"));
  gtk_label_set_label (self->outcome, "");
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->cancel_button);
  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
}

static void
on_apply (PlumbRepairCard *self)
{
  plumb_document_commit (self->document, plumb_recipe_copy (self->repair->recipe));
}

static void
plumb_repair_card_dispose (GObject *object)
{
  PlumbRepairCard *self = PLUMB_REPAIR_CARD (object);

  g_clear_pointer (&self->lane, plumb_lane_free);
  g_clear_pointer (&self->repair, plumb_repair_free);
  G_OBJECT_CLASS (plumb_repair_card_parent_class)->dispose (object);
}

static void
plumb_repair_card_class_init (PlumbRepairCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_repair_card_dispose;
  plumb_set_template (klass, "plumb-repair-card");
  plumb_bind_child (klass, PlumbRepairCard, description);
  plumb_bind_child (klass, PlumbRepairCard, outcome);
  plumb_bind_child (klass, PlumbRepairCard, cancel_button);
  plumb_bind_child (klass, PlumbRepairCard, apply_button);
  plumb_bind_callback (klass, on_apply);
  plumb_bind_callback (klass, withdraw);
}

static void
plumb_repair_card_init (PlumbRepairCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lane = plumb_lane_new (&funcs, self);
}

void
plumb_repair_card_bind (PlumbRepairCard *self,
                        PlumbDocument *document,
                        PlumbProver *prover,
                        PlumbStage *stage)
{
  self->document = document;
  self->prover = prover;
  self->stage = stage;
  plumb_connect (document, "changed", withdraw, self);
}
