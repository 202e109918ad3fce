#include "plumb-selection-card.h"

#include "plumb-facts.h"
#include "plumb-properties.h"
#include "plumb-role-buttons.h"
#include "plumb-ui.h"
#include "plumb-value-list.h"
#include "plumb-values.h"
#include "plumb-words.h"

struct _PlumbSelectionCard
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *hint;
  PlumbProperties *properties;
  PlumbValueList *members;
  GtkWidget *details;
  PlumbRoleButtons *roles;
  PlumbFacts *facts;
  GtkLabel *onward;

  PlumbEditor *editor;
  PlumbProver *prover;
};

G_DEFINE_FINAL_TYPE (PlumbSelectionCard, plumb_selection_card, GTK_TYPE_BOX)

static void
add_standing (PlumbSelectionCard *self,
              const PlumbGame *game,
              const PlumbSolution *solution,
              PlumbIndex index)
{
  PlumbNode node = plumb_solution_node (solution, index);
  g_autofree char *coins = plumb_words_coins (game, node.score);
  const char *standing = coins;

  if (!(node.marks & PLUMB_MARK_REACHED))
    standing = plumb_solution_rules_out (solution, index) ? _ ("Unreachable") : _ ("Not found");
  else if (node.marks & PLUMB_MARK_PAST_BREAK)
    standing = _ ("Below a break");

  /* Translators: %s is as "212 coins". */
  plumb_facts_add (self->facts,
                   solution->graph.scores_are_least ? _ ("Best arrival found") : _ ("Best arrival"),
                   node.marks & PLUMB_MARK_DEAD_END ? _ ("%s, dead end") : "%s", standing);
}

static char *
describe_onward (PlumbReader *reader, const PlumbSolution *onward, PlumbIndex index)
{
  g_autofree char *score = plumb_words_score (reader->game, onward);
  PlumbIndexVector targets = { 0 };

  if (!onward->model->has_graph)
    /* Translators: "From here: Complete, 212 coins in 41.3 s." */
    return g_strdup_printf (_ ("From here: %s, %s."), _ (plumb_verdicts[onward->verdict].label),
                            score);

  plumb_solution_list_edges (onward, reader, index, PLUMB_NO_INDEX, &targets);
  free (targets.data);

  /* Translators: "From here: Complete, 212 coins in 41.3 s, with 3 places to land next." */
  return g_strdup_printf (ngettext ("From here: %s, %s, with %u place to land next.",
                                    "From here: %s, %s, with %u places to land next.", targets.len),
                          _ (plumb_verdicts[onward->verdict].label), score, (guint) targets.len);
}

static void
show_one (PlumbSelectionCard *self, PlumbIndex index)
{
  g_autoptr (PlumbReader) reader
      = plumb_reader_new (plumb_prover_get_measured (self->prover)->level);
  g_autofree char *name
      = plumb_words_capitalise (plumb_words_object (reader, index, PLUMB_WORDS_TRANSLATED));
  const PlumbSolution *onward = plumb_prover_get_onward (self->prover);
  g_autofree char *onward_text = onward != NULL ? describe_onward (reader, onward, index) : NULL;
  PlumbProblem no_start;
  PlumbState start;

  if (!plumb_start (reader, index, &start, &no_start))
    onward_text
        = plumb_words_capitalise (plumb_words_problem (reader, &no_start, PLUMB_WORDS_TRANSLATED));

  plumb_role_buttons_show (self->roles, plumb_editor_get_document (self->editor),
                           plumb_reader_at (reader, index)->id);
  gtk_label_set_label (self->heading, name);
  gtk_label_set_label (self->onward, onward_text != NULL ? onward_text : _ ("Solving from here…"));
  plumb_facts_begin (self->facts);
  plumb_facts_add (self->facts, _ ("Id"),
                   plumb_reader_at (reader, index)->edited ? _ ("%s (edited)") : "%s",
                   plumb_number (plumb_reader_at (reader, index)->id, 0).text);
  if (reader->game->models[0]->has_graph && plumb_prover_is_current (self->prover)
      && plumb_prover_get_proof (self->prover)->solutions[0] != NULL)
    add_standing (self, reader->game, plumb_prover_get_proof (self->prover)->solutions[0], index);
  plumb_facts_end (self->facts);
}

static void
update (PlumbSelectionCard *self)
{
  /* Listing the selection of a level that is not generated yet would stall. */
  if (!plumb_prover_is_measured (self->prover))
    return;

  const PlumbRecipe *recipe
      = plumb_level_get_recipe (plumb_prover_get_measured (self->prover)->level);
  PlumbIndex index = plumb_prover_get_selected (self->prover);
  PlumbObjectVector objects = plumb_editor_list_selected (self->editor);
  g_autofree char *count
      = g_strdup_printf (ngettext ("%u object", "%u objects", objects.len), (guint) objects.len);

  gtk_widget_set_visible (self->hint, objects.len == 0);
  gtk_widget_set_visible (self->details, index != PLUMB_NO_INDEX);
  plumb_properties_show (self->properties, self->editor, recipe, &objects);
  plumb_value_list_show (self->members, self->editor, recipe, &objects);
  if (index != PLUMB_NO_INDEX)
    show_one (self, index);
  else if (objects.len == 1)
    {
      g_autofree char *name = plumb_words_capitalise (
          plumb_words_name (recipe, objects.data, PLUMB_WORDS_TRANSLATED));

      gtk_label_set_label (self->heading, name);
    }
  else
    gtk_label_set_label (self->heading, objects.len > 0 ? count : _ ("Selection"));
  free (objects.data);
}

static void
plumb_selection_card_class_init (PlumbSelectionCardClass *klass)
{
  g_type_ensure (PLUMB_TYPE_FACTS);
  g_type_ensure (PLUMB_TYPE_VALUE_LIST);
  g_type_ensure (PLUMB_TYPE_PROPERTIES);
  g_type_ensure (PLUMB_TYPE_ROLE_BUTTONS);
  plumb_set_template (klass, "plumb-selection-card");
  plumb_bind_child (klass, PlumbSelectionCard, heading);
  plumb_bind_child (klass, PlumbSelectionCard, hint);
  plumb_bind_child (klass, PlumbSelectionCard, properties);
  plumb_bind_child (klass, PlumbSelectionCard, members);
  plumb_bind_child (klass, PlumbSelectionCard, details);
  plumb_bind_child (klass, PlumbSelectionCard, roles);
  plumb_bind_child (klass, PlumbSelectionCard, facts);
  plumb_bind_child (klass, PlumbSelectionCard, onward);
}

static void
plumb_selection_card_init (PlumbSelectionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_selection_card_bind (PlumbSelectionCard *self, PlumbEditor *editor, PlumbProver *prover)
{
  self->editor = editor;
  plumb_connect (editor, "changed", update, self);
  self->prover = prover;
  plumb_connect (prover, "changed", update, self);
  update (self);
}
