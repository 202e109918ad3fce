#include "plumb-state-card.h"

#include "plumb-facts.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

struct _PlumbStateCard
{
  GtkBox parent_instance;

  GtkWidget *mismatch_box;
  GtkLabel *mismatch_label;
  GtkWidget *bad_frame_button;
  GtkWidget *death_box;
  GtkLabel *cause_label;
  GtkSpinner *rescue_spinner;
  GtkLabel *rescue_label;
  GtkWidget *rescue_buttons;
  PlumbFacts *state_facts;

  PlumbInspection *inspection;
};

G_DEFINE_FINAL_TYPE (PlumbStateCard, plumb_state_card, GTK_TYPE_BOX)

static GtkWidget *
add_field (PlumbStateCard *self, const PlumbTable *fields, size_t index, const PlumbSample *sample)
{
  const PlumbParam *field = &fields->params[index];

  if (!(sample->given & (1U << index)))
    return plumb_facts_add (self->state_facts, _ (field->label), "–");
  if (field->choices != NULL && sample->words[index] == NULL)
    return plumb_facts_add (self->state_facts, _ (field->label), "%s",
                            _ (field->choices[sample->playhead.state.fields[index]].label));
  return plumb_facts_add (
      self->state_facts, _ (field->label), "%s%s%s", plumb_sample_text (sample, fields, index).text,
      field->unit != NULL ? " " : "", field->unit != NULL ? _ (field->unit) : "");
}

static void
add_fact (const PlumbFact *fact, void *facts)
{
  plumb_facts_add (facts, _ (fact->label), "%s",
                   fact->text != NULL ? fact->text : plumb_real_number (fact->real).text);
}

static void
add_game_facts (PlumbStateCard *self,
                const PlumbRun *run,
                PlumbReader *reader,
                const PlumbState *state)
{
  if (reader->game->list_facts != NULL && !plumb_run_is_logged (run))
    reader->game->list_facts (run, reader, state, add_fact, self->state_facts);
}

/* In words, since the timeline and the table give only signs. */
static void
add_moments (PlumbStateCard *self, PlumbMoments moments)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (unsigned moment = 0; moment < PLUMB_N_MOMENTS; moment++)
    if (moments & (1U << moment))
      plumb_list_append (names, _ (plumb_moments[moment].label));
  plumb_facts_add (self->state_facts, _ ("Events"), "%s", moments != 0 ? names->str : "–");
}

/* Values that differ from `before` are marked. `run` may be NULL. */
static void
add_sample (PlumbStateCard *self,
            const PlumbTable *fields,
            const PlumbRun *run,
            const PlumbSample *sample,
            const PlumbSample *before)
{
  char keys[PLUMB_N_KEYS + 1];

  plumb_input_format (keys, sample->has_input ? sample->playhead.input : 0);
  plumb_facts_add (self->state_facts, _ ("Input"), "%s", *keys != '\0' ? keys : "–");
  for (size_t i = 0; i < fields->count; i++)
    if ((run != NULL ? plumb_run_has_field (run, i) : (sample->given & (1U << i)) != 0)
        && !fields->params[i].packed)
      plumb_set_css_class (add_field (self, fields, i, sample), "just-changed",
                           (sample->given & before->given & (1U << i))
                               && sample->playhead.state.fields[i]
                                      != before->playhead.state.fields[i]);
}

void
plumb_state_card_show_live (PlumbStateCard *self,
                            PlumbReader *reader,
                            const PlumbRun *run,
                            const PlumbPlayhead *playhead)
{
  PlumbSample sample = { .playhead = *playhead,
                         .given = plumb_level_get_fields (reader->level),
                         .has_input = TRUE };

  plumb_facts_begin (self->state_facts);
  if (run != NULL)
    add_game_facts (self, run, reader, &playhead->state);
  add_sample (self, &reader->game->fields, NULL, &sample, &sample);
  plumb_facts_end (self->state_facts);
}

static void
on_moved (PlumbStateCard *self)
{
  const PlumbRun *run = plumb_inspection_get_run (self->inspection);
  int64_t frame = plumb_inspection_get_frame (self->inspection);
  PlumbFrameRow rows[2] = { 0 };

  plumb_facts_begin (self->state_facts);
  if (run != NULL)
    {
      if (!plumb_recording_is_playing_edit (plumb_inspection_get_recording (self->inspection)))
        frame = MIN (frame, run->end.frame);
      if (frame > run->start.frame)
        plumb_inspection_read (self->inspection, frame - 1, rows, 2);
      else
        plumb_inspection_read (self->inspection, frame, &rows[1], 1);
      add_game_facts (self, run, plumb_inspection_get_reader (self->inspection),
                      &rows[1].sample.playhead.state);
      add_moments (self, rows[1].moments);
      add_sample (self, &plumb_level_get_game (run->level)->fields, run, &rows[1].sample,
                  &rows[0].sample);
    }
  plumb_facts_end (self->state_facts);
}

static void
show_death (PlumbStateCard *self, const PlumbRun *run)
{
  const PlumbRescue *rescue = plumb_inspection_get_rescue (self->inspection);
  g_autofree char *found = rescue != NULL ? plumb_rescue_describe (rescue, run) : NULL;

  /* Translators: "The ceiling caught up, on frame 412." */
  g_autofree char *cause = g_strdup_printf (
      _ ("%s, on frame %s."), plumb_words_ending (plumb_level_get_game (run->level), &run->end),
      plumb_number (run->end.frame, 0).text);

  plumb_set_text (self->cause_label, cause);
  plumb_set_text (self->rescue_label, found != NULL ? found : _ ("Looking for the last chance…"));
  gtk_spinner_set_spinning (self->rescue_spinner, rescue == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->rescue_spinner), rescue == NULL);
  gtk_widget_set_visible (self->rescue_buttons, rescue == NULL || rescue->run != NULL);
}

static void
on_changed (PlumbStateCard *self)
{
  PlumbRecording *recording = plumb_inspection_get_recording (self->inspection);
  const PlumbRun *run = plumb_inspection_get_run (self->inspection);
  const char *mismatch = recording != NULL ? plumb_recording_get_mismatch (recording) : NULL;
  gboolean is_lost = run != NULL && run->end.outcome == PLUMB_DEAD && !plumb_run_is_logged (run);

  gtk_widget_set_visible (self->mismatch_box, mismatch != NULL);
  if (mismatch != NULL)
    {
      g_autofree char *warning = g_strdup_printf (_ ("This replay fails to verify: %s."), mismatch);

      plumb_set_text (self->mismatch_label, warning);
      gtk_widget_set_visible (self->bad_frame_button,
                              plumb_recording_get_bad_frame (recording) >= 0);
    }
  gtk_widget_set_visible (self->death_box, is_lost);
  if (is_lost)
    show_death (self, run);
}

void
plumb_state_card_bind (PlumbStateCard *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  plumb_connect (inspection, "changed", on_changed, self);
  plumb_connect (inspection, "moved", on_moved, self);
}

static void
plumb_state_card_class_init (PlumbStateCardClass *klass)
{
  g_type_ensure (PLUMB_TYPE_FACTS);
  plumb_set_template (klass, "plumb-state-card");
  plumb_bind_child (klass, PlumbStateCard, mismatch_box);
  plumb_bind_child (klass, PlumbStateCard, mismatch_label);
  plumb_bind_child (klass, PlumbStateCard, bad_frame_button);
  plumb_bind_child (klass, PlumbStateCard, death_box);
  plumb_bind_child (klass, PlumbStateCard, cause_label);
  plumb_bind_child (klass, PlumbStateCard, rescue_spinner);
  plumb_bind_child (klass, PlumbStateCard, rescue_label);
  plumb_bind_child (klass, PlumbStateCard, rescue_buttons);
  plumb_bind_child (klass, PlumbStateCard, state_facts);
}

static void
plumb_state_card_init (PlumbStateCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
