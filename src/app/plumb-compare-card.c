#include "plumb-compare-card.h"

#include "plumb-entry.h"
#include "plumb-facts.h"
#include "plumb-ui.h"

struct _PlumbCompareCard
{
  GtkBox parent_instance;

  GtkDropDown *other_picker;
  GtkStringList *names;
  PlumbEntry *tolerance_entry;
  GtkLabel *result_label;
  GtkWidget *difference_button;
  GtkLabel *now_label;
  PlumbFacts *difference_facts;

  PlumbInspection *inspection;
  GListModel *recordings;
  /* Of Choice, one for each of `names`. */
  GArray *choices;
  const PlumbGame *game;
  PlumbTolerance tolerance;
  gboolean updating;
};

/* A recording, or NULL for none; or else one of the inspected recording's branches. */
typedef struct
{
  PlumbRecording *recording;
  int branch;
} Choice;

G_DEFINE_FINAL_TYPE (PlumbCompareCard, plumb_compare_card, GTK_TYPE_BOX)

static void
offer (PlumbCompareCard *self, GStrvBuilder *names, const char *name, Choice choice)
{
  g_strv_builder_add (names, name);
  g_array_append_val (self->choices, choice);
}

static void
offer_branches (PlumbCompareCard *self, GStrvBuilder *names, const PlumbScript *script)
{
  for (guint i = 0; script != NULL && i < script->takes->len; i++)
    {
      g_autofree char *branch = plumb_script_dup_branch_name (script, i);
      g_autofree char *name = g_strdup_printf (_ ("Branch: %s"), branch);

      if (i != script->current)
        offer (self, names, name, (Choice){ NULL, (int) i });
    }
}

static void
list_choices (PlumbCompareCard *self)
{
  PlumbRecording *own = plumb_inspection_get_recording (self->inspection);
  PlumbRecording *other = plumb_inspection_get_other (self->inspection);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_array_set_size (self->choices, 0);
  if (other != NULL)
    offer (self, builder, plumb_recording_get_title (other), (Choice){ other, -1 });
  offer (self, builder, other != NULL ? _ ("Stop Comparing") : _ ("Compare With…"),
         (Choice){ NULL, -1 });
  if (own != NULL)
    offer_branches (self, builder, plumb_recording_get_script (own));
  for (guint i = 0; own != NULL && i < g_list_model_get_n_items (self->recordings); i++)
    {
      g_autoptr (PlumbRecording) recording = g_list_model_get_item (self->recordings, i);

      if (recording != own && recording != other
          && plumb_level_get_game (plumb_recording_get_run (recording)->level) == self->game)
        offer (self, builder, plumb_recording_get_title (recording), (Choice){ recording, -1 });
    }

  g_auto (GStrv) names = g_strv_builder_end (builder);

  self->updating = TRUE;
  plumb_string_list_set (self->names, names);
  gtk_drop_down_set_selected (self->other_picker, 0);
  self->updating = FALSE;
}

/* Later, since the list cannot be changed from within its own signal. */
static void
take_pick (gpointer data)
{
  g_autoptr (PlumbCompareCard) self = data;
  guint picked = gtk_drop_down_get_selected (self->other_picker);

  if (picked == 0 || picked >= self->choices->len)
    return;

  Choice choice = g_array_index (self->choices, Choice, picked);
  g_autoptr (PlumbRecording) branch
      = choice.branch >= 0
            ? plumb_recording_fork (plumb_inspection_get_recording (self->inspection),
                                    gtk_string_list_get_string (self->names, picked),
                                    (guint) choice.branch)
            : NULL;

  plumb_inspection_compare (self->inspection, branch != NULL ? branch : choice.recording);
}

static void
on_picked (PlumbCompareCard *self)
{
  if (!self->updating)
    g_idle_add_once (take_pick, g_object_ref (self));
}

static void
on_tolerance_entered (PlumbCompareCard *self, const char *text)
{
  g_autofree char *numbers = plumb_with_decimal_points (text);
  g_auto (GStrv) words = g_regex_split_simple ("[,;]?\\s+", numbers, 0, 0);
  g_autoptr (GError) error = NULL;

  if (self->game == NULL)
    return;
  if (!plumb_tolerance_parse (&self->tolerance, &self->game->fields, words, &error))
    {
      plumb_toast (self, error->message);
      return;
    }
  plumb_entry_set_value (self->tolerance_entry, text);
  plumb_inspection_set_tolerance (self->inspection, &self->tolerance);
}

static void
on_moved (PlumbCompareCard *self)
{
  gboolean compares = plumb_inspection_get_other (self->inspection) != NULL;
  int64_t frame = plumb_inspection_get_frame (self->inspection);
  PlumbFrameRow row = { 0 };

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (compares)
    plumb_inspection_read (self->inspection, frame, &row, 1);

  g_autofree char *heading = g_strdup_printf (
      row.differing != 0                          ? _ ("Frame %s: this run, then the other")
      : (row.sample.given & row.other.given) != 0 ? _ ("Frame %s is the same in both")
                                                  : _ ("Frame %s is not in both"),
      plumb_number (frame, 0).text);

  plumb_set_text (self->now_label, heading);
  gtk_widget_set_visible (GTK_WIDGET (self->now_label), compares);
  plumb_facts_begin (self->difference_facts);
  for (size_t i = 0; compares && i < self->game->fields.count; i++)
    if (row.differing & (1U << i))
      plumb_facts_add (self->difference_facts, _ (self->game->fields.params[i].label), "%s ≠ %s",
                       plumb_sample_text (&row.sample, &self->game->fields, i).text,
                       plumb_sample_text (&row.other, &self->game->fields, i).text);
  plumb_facts_end (self->difference_facts);
}

static void
on_changed (PlumbCompareCard *self)
{
  PlumbReader *reader = plumb_inspection_get_reader (self->inspection);
  PlumbRecording *other = plumb_inspection_get_other (self->inspection);
  const PlumbComparison *comparison = plumb_inspection_get_comparison (self->inspection);

  /* Another game's fields are not these. */
  if (reader != NULL && reader->game != self->game)
    {
      self->game = reader->game;
      on_tolerance_entered (self, "");
      return;
    }

  PlumbRecording *own = plumb_inspection_get_recording (self->inspection);
  g_autoptr (GString) result = g_string_new (NULL);

  if (comparison != NULL)
    plumb_diff_describe (
        result, &comparison->diff,
        (PlumbTrack[]){ plumb_recording_get_track (own), plumb_recording_get_track (other) },
        (const char *[]){ _ ("this run"), _ ("the other") }, &self->tolerance);
  else
    g_string_append (
        result,
        other != NULL
            ? _ ("Comparing…")
            : _ ("Choose another run or branch, or open a trace from your own "
                 "engine. It plays as a ghost, and the first frame that differs is marked."));
  plumb_set_text (self->result_label, result->str);
  plumb_set_css_class (self->result_label, "dim-label", comparison == NULL);
  gtk_widget_set_visible (self->difference_button,
                          comparison != NULL && comparison->diff.frame >= 0);
  list_choices (self);
}

void
plumb_compare_card_bind (PlumbCompareCard *self,
                         PlumbInspection *inspection,
                         GListModel *recordings)
{
  self->inspection = g_object_ref (inspection);
  self->recordings = g_object_ref (recordings);
  plumb_connect (recordings, "items-changed", list_choices, self);
  plumb_connect (inspection, "changed", on_changed, self);
  plumb_connect (inspection, "moved", on_moved, self);
  g_signal_connect_after (self, "map", G_CALLBACK (on_moved), NULL);
}

static void
plumb_compare_card_finalize (GObject *object)
{
  PlumbCompareCard *self = PLUMB_COMPARE_CARD (object);

  g_array_unref (self->choices);
  g_clear_object (&self->inspection);
  g_clear_object (&self->recordings);
  G_OBJECT_CLASS (plumb_compare_card_parent_class)->finalize (object);
}

static void
plumb_compare_card_class_init (PlumbCompareCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_compare_card_finalize;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  g_type_ensure (PLUMB_TYPE_FACTS);
  plumb_set_template (klass, "plumb-compare-card");
  plumb_bind_child (klass, PlumbCompareCard, other_picker);
  plumb_bind_child (klass, PlumbCompareCard, names);
  plumb_bind_child (klass, PlumbCompareCard, tolerance_entry);
  plumb_bind_child (klass, PlumbCompareCard, result_label);
  plumb_bind_child (klass, PlumbCompareCard, difference_button);
  plumb_bind_child (klass, PlumbCompareCard, now_label);
  plumb_bind_child (klass, PlumbCompareCard, difference_facts);
  plumb_bind_callback (klass, on_picked);
  plumb_bind_callback (klass, on_tolerance_entered);
}

static void
plumb_compare_card_init (PlumbCompareCard *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_drop_down_ellipsize (self->other_picker);
}
