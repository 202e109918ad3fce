#include "plumb-verdict-card.h"

#include "plumb-facts.h"
#include "plumb-ui.h"
#include "plumb-words.h"

#define PROGRESS_MILLISECONDS 100

struct _PlumbVerdictCard
{
  GtkBox parent_instance;

  GtkWidget *headline;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *detail;
  GtkLabel *stretch;
  GtkProgressBar *progress;
  PlumbFacts *facts;

  PlumbProver *prover;
  guint progress_timer;
};

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [PLUMB_COMPLETE] = { "emblem-ok-symbolic", "success" },
  [PLUMB_BROKEN] = { "dialog-error-symbolic", "error" },
  [PLUMB_UNKNOWN] = { "dialog-question-symbolic", "warning" },
};

G_DEFINE_FINAL_TYPE (PlumbVerdictCard, plumb_verdict_card, GTK_TYPE_BOX)

static void
show_headline (PlumbVerdictCard *self,
               const char *icon,
               const char *style,
               const char *verdict,
               const char *detail)
{
  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), icon) != 0)
    {
      gtk_image_set_from_icon_name (self->icon, icon);
      gtk_widget_set_css_classes (self->headline, (const char *[]){ style, NULL });
    }
  gtk_label_set_label (self->verdict, verdict);
  gtk_label_set_label (self->detail, detail);
}

static void
show_facts (PlumbVerdictCard *self, const PlumbProof *proof, PlumbIndex n_objects)
{
  const PlumbSolution *solution = proof->solutions[0];

  if (solution->model->has_graph)
    {
      /* Translators: "98 of 227". */
      plumb_facts_add (self->facts, _ ("On the route"), _ ("%u of %u"), (guint) solution->route.len,
                       n_objects);
      plumb_facts_add (self->facts, _ ("Reachable"),
                       solution->graph.partial && proof->n_reached < n_objects
                           ? _ ("%u or more of %u")
                           : _ ("%u of %u"),
                       proof->n_reached, n_objects);
    }

  if (solution->margin.is_kept)
    {
      g_autofree char *margin = plumb_words_margin (&solution->margin);

      plumb_facts_add (self->facts, _ ("Safety margin"), "%s", margin);
      if (solution->tight.len > 0)
        plumb_facts_add (self->facts, _ ("Tight places"), "%u", (guint) solution->tight.len);
      else
        plumb_facts_add (self->facts, _ ("Tight places"), "%s", _ ("None"));
    }

  for (size_t i = 1; i < plumb_level_get_game (proof->level)->n_models; i++)
    {
      const PlumbSolution *other = proof->solutions[i];
      g_autofree char *coins
          = plumb_words_coins (plumb_level_get_game (proof->level), other->coins);

      /* Translators: "Complete, 212 coins". */
      plumb_facts_add (self->facts, _ (other->model->label), _ ("%s, %s"),
                       _ (plumb_verdicts[other->verdict].label), coins);
    }
}

static char *
describe_route (const PlumbGame *game, const PlumbSolution *solution)
{
  g_autofree char *score = plumb_words_score (game, solution);
  gboolean gets_nowhere
      = game->is_timed || (solution->run != NULL && solution->run->end.frame == 0);

  if (solution->verdict != PLUMB_COMPLETE && gets_nowhere)
    return g_strdup (solution->verdict == PLUMB_BROKEN
                         ? _ ("No route wins")
                         : _ ("No route was found, but one may exist"));

  /* Translators: %s is as "212 coins in 41.3 s". */
  return g_strdup_printf (
      solution->optimal ? _ ("Best route: %s") : _ ("Found %s; a better route may exist"), score);
}

static void
show_proof (PlumbVerdictCard *self, const PlumbProof *proof)
{
  const PlumbSolution *solution = proof->solutions[0];

  plumb_facts_begin (self->facts);
  if (solution == NULL)
    show_headline (self, looks[PLUMB_BROKEN].icon, looks[PLUMB_BROKEN].style, _ ("Cannot start"),
                   _ ("There is nothing to prove yet"));
  else
    {
      g_autofree char *detail = describe_route (plumb_level_get_game (proof->level), solution);

      show_headline (self, looks[solution->verdict].icon, looks[solution->verdict].style,
                     _ (plumb_verdicts[solution->verdict].label), detail);
      show_facts (self, proof, plumb_prover_get_measured (self->prover)->extent.n_objects);
    }
  plumb_facts_end (self->facts);
}

static gboolean
on_progress_timer (gpointer data)
{
  PlumbVerdictCard *self = data;

  gtk_widget_set_opacity (GTK_WIDGET (self->progress), 1);
  gtk_progress_bar_set_fraction (self->progress, plumb_prover_get_progress (self->prover));
  return G_SOURCE_CONTINUE;
}

static void
update (PlumbVerdictCard *self)
{
  gboolean current = plumb_prover_is_current (self->prover);
  const PlumbLevel *level = plumb_prover_get_measured (self->prover)->level;
  g_autofree char *stretch = level != NULL ? plumb_words_stretch (level) : NULL;

  gtk_label_set_label (self->stretch, stretch);
  gtk_widget_set_visible (GTK_WIDGET (self->stretch), stretch != NULL);
  plumb_set_css_class (self->facts, "stale", !current);
  if (current)
    {
      g_clear_handle_id (&self->progress_timer, g_source_remove);
      gtk_widget_set_opacity (GTK_WIDGET (self->progress), 0);
      show_proof (self, plumb_prover_get_proof (self->prover));
      return;
    }

  /* Another document's figures are not even out of date. */
  if (plumb_prover_get_proof (self->prover) == NULL)
    {
      plumb_facts_begin (self->facts);
      plumb_facts_end (self->facts);
    }
  show_headline (
      self, "content-loading-symbolic", "dim-label", _ ("Proving…"),
      plumb_prover_get_proof (self->prover) != NULL ? _ ("Dimmed results are out of date") : "");
  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add (PROGRESS_MILLISECONDS, on_progress_timer, self);
}

static void
plumb_verdict_card_dispose (GObject *object)
{
  g_clear_handle_id (&PLUMB_VERDICT_CARD (object)->progress_timer, g_source_remove);
  G_OBJECT_CLASS (plumb_verdict_card_parent_class)->dispose (object);
}

static void
plumb_verdict_card_class_init (PlumbVerdictCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_verdict_card_dispose;
  g_type_ensure (PLUMB_TYPE_FACTS);
  plumb_set_template (klass, "plumb-verdict-card");
  plumb_bind_child (klass, PlumbVerdictCard, headline);
  plumb_bind_child (klass, PlumbVerdictCard, icon);
  plumb_bind_child (klass, PlumbVerdictCard, verdict);
  plumb_bind_child (klass, PlumbVerdictCard, detail);
  plumb_bind_child (klass, PlumbVerdictCard, stretch);
  plumb_bind_child (klass, PlumbVerdictCard, progress);
  plumb_bind_child (klass, PlumbVerdictCard, facts);
}

static void
plumb_verdict_card_init (PlumbVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_verdict_card_bind (PlumbVerdictCard *self, PlumbProver *prover)
{
  self->prover = prover;
  plumb_connect (prover, "changed", update, self);
  update (self);
}
