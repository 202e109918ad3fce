#include "plumb-snapshot-card.h"

#include "plumb-facts.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

struct _PlumbSnapshotCard
{
  GtkBox parent_instance;

  GtkButton *hold_button;
  PlumbFacts *facts;

  PlumbProver *prover;
  PlumbStage *stage;
  PlumbProof *held;
};

G_DEFINE_FINAL_TYPE (PlumbSnapshotCard, plumb_snapshot_card, GTK_TYPE_BOX)

static void
add_pair (PlumbSnapshotCard *self, const char *name, const char *then, const char *now)
{
  /* Translators: a figure of the snapshot, and the same figure now. */
  plumb_set_css_class (plumb_facts_add (self->facts, name, _ ("%s → %s"), then, now),
                       "just-changed", !g_str_equal (then, now));
}

static void
compare (PlumbSnapshotCard *self, const PlumbProof *proof)
{
  const PlumbGame *game = plumb_level_get_game (proof->level);
  const PlumbSolution *then = self->held->solutions[0];
  const PlumbSolution *now = proof->solutions[0];

  if (then != NULL && now != NULL)
    {
      g_autofree char *time_then = plumb_words_duration (
          plumb_level_get_frame_rate (then->run->level), then->run->end.frame);
      g_autofree char *time_now = plumb_words_duration (
          plumb_level_get_frame_rate (now->run->level), now->run->end.frame);

      add_pair (self, _ ("Verdict"), _ (plumb_verdicts[then->verdict].label),
                _ (plumb_verdicts[now->verdict].label));
      add_pair (self, _ (game->fields.params[game->coins_field].label),
                plumb_number (then->coins, 0).text, plumb_number (now->coins, 0).text);
      add_pair (self, _ ("Time"), time_then, time_now);
    }
  add_pair (self, _ ("Problems"), plumb_number ((int64_t) self->held->problems.len, 0).text,
            plumb_number ((int64_t) proof->problems.len, 0).text);
}

/* Takes the proof, which may be NULL. */
static void
hold (PlumbSnapshotCard *self, PlumbProof *proof)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;

  g_clear_pointer (&self->held, plumb_proof_unref);
  marks.snapshot = self->held = proof;
  plumb_stage_set_marks (self->stage, &marks);
  gtk_button_set_label (self->hold_button, proof != NULL ? _ ("Let Go") : C_ ("snapshot", "Hold"));
}

static void
update (PlumbSnapshotCard *self)
{
  PlumbProof *proof = plumb_prover_get_proof (self->prover);
  gboolean current = plumb_prover_is_current (self->prover);

  if (self->held != NULL && proof != NULL
      && plumb_level_get_game (proof->level) != plumb_level_get_game (self->held->level))
    hold (self, NULL);

  plumb_set_sensitive (self->hold_button, current || self->held != NULL);
  plumb_set_css_class (self->facts, "stale", !current);
  plumb_facts_begin (self->facts);
  if (self->held != NULL && proof != NULL)
    compare (self, proof);
  plumb_facts_end (self->facts);
}

static void
on_hold (PlumbSnapshotCard *self)
{
  hold (self, self->held == NULL ? plumb_proof_ref (plumb_prover_get_proof (self->prover)) : NULL);
  update (self);
}

static void
plumb_snapshot_card_finalize (GObject *object)
{
  g_clear_pointer (&PLUMB_SNAPSHOT_CARD (object)->held, plumb_proof_unref);
  G_OBJECT_CLASS (plumb_snapshot_card_parent_class)->finalize (object);
}

static void
plumb_snapshot_card_class_init (PlumbSnapshotCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_snapshot_card_finalize;
  g_type_ensure (PLUMB_TYPE_FACTS);
  plumb_set_template (klass, "plumb-snapshot-card");
  plumb_bind_child (klass, PlumbSnapshotCard, hold_button);
  plumb_bind_child (klass, PlumbSnapshotCard, facts);
  plumb_bind_callback (klass, on_hold);
}

static void
plumb_snapshot_card_init (PlumbSnapshotCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_snapshot_card_bind (PlumbSnapshotCard *self, PlumbProver *prover, PlumbStage *stage)
{
  self->prover = prover;
  self->stage = stage;
  plumb_connect (prover, "changed", update, self);
  update (self);
}
