#include "plumb-recipe-panel.h"

#include "plumb-band-panel.h"
#include "plumb-edits-panel.h"
#include "plumb-entry.h"
#include "plumb-param-list.h"
#include "plumb-profile-card.h"
#include "plumb-reach-card.h"
#include "plumb-ui.h"
#include "plumb-values.h"

/* Random seeds stay short enough to read out. */
#define RANDOM_SEEDS 1000000

struct _PlumbRecipePanel
{
  GtkBox parent_instance;

  GtkWidget *generator_box;
  GtkWidget *baked_note;
  PlumbEntry *seed_entry;
  PlumbEntry *name_entry;
  GtkStack *stack;
  PlumbBandPanel *bands;
  PlumbParamList *settings;
  PlumbEditsPanel *edits;
  PlumbProfileCard *profile_card;
  PlumbReachCard *reach_card;

  PlumbDocument *document;
};

G_DEFINE_FINAL_TYPE (PlumbRecipePanel, plumb_recipe_panel, GTK_TYPE_BOX)

static void
update (PlumbRecipePanel *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  gboolean generated = recipe->bands.len > 0;

  gtk_widget_set_visible (self->generator_box, generated);
  gtk_widget_set_visible (self->baked_note, !generated && recipe->game->generate != NULL);
  if (!generated)
    gtk_stack_set_visible_child_name (self->stack, "settings");
  plumb_entry_set_value (self->seed_entry, plumb_seed_text (recipe).text);
  plumb_entry_set_value (self->name_entry, recipe->name);
  plumb_param_list_show_settings (self->settings, self->document, NULL);
}

static void
on_page_changed (PlumbRecipePanel *self)
{
  if (self->document != NULL && !gtk_widget_in_destruction (GTK_WIDGET (self)))
    gtk_widget_set_visible (GTK_WIDGET (self->reach_card),
                            g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), "settings")
                                == 0);
}

static void
set_seed (PlumbRecipePanel *self, guint64 seed, gboolean may_be_negative)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document));

  recipe->seed = seed;
  recipe->seed_negative = may_be_negative && (gint64) seed < 0;
  plumb_document_commit (self->document, recipe);
}

static void
on_previous_seed (PlumbRecipePanel *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);

  set_seed (self, recipe->seed - 1, recipe->seed_negative || recipe->seed == 0);
}

static void
on_next_seed (PlumbRecipePanel *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);

  set_seed (self, recipe->seed + 1, recipe->seed_negative);
}

static void
on_random_seed (PlumbRecipePanel *self)
{
  set_seed (self, (guint64) g_random_int_range (1, RANDOM_SEEDS), FALSE);
}

static void
on_seed_entered (PlumbRecipePanel *self, const char *text)
{
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document));
  g_autoptr (GError) error = NULL;

  if (plumb_seed_parse (recipe, text, &error))
    plumb_document_commit (self->document, g_steal_pointer (&recipe));
  else
    plumb_toast (self, error->message);
}

static void
on_name_entered (PlumbRecipePanel *self, const char *text)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document));

  plumb_recipe_set_name (recipe, text);
  plumb_document_commit (self->document, recipe);
}

static void
plumb_recipe_panel_class_init (PlumbRecipePanelClass *klass)
{
  g_type_ensure (PLUMB_TYPE_BAND_PANEL);
  g_type_ensure (PLUMB_TYPE_EDITS_PANEL);
  g_type_ensure (PLUMB_TYPE_ENTRY);
  g_type_ensure (PLUMB_TYPE_PARAM_LIST);
  g_type_ensure (PLUMB_TYPE_PROFILE_CARD);
  g_type_ensure (PLUMB_TYPE_REACH_CARD);
  plumb_set_template (klass, "plumb-recipe-panel");
  plumb_bind_child (klass, PlumbRecipePanel, generator_box);
  plumb_bind_child (klass, PlumbRecipePanel, baked_note);
  plumb_bind_child (klass, PlumbRecipePanel, seed_entry);
  plumb_bind_child (klass, PlumbRecipePanel, name_entry);
  plumb_bind_child (klass, PlumbRecipePanel, stack);
  plumb_bind_child (klass, PlumbRecipePanel, bands);
  plumb_bind_child (klass, PlumbRecipePanel, settings);
  plumb_bind_child (klass, PlumbRecipePanel, edits);
  plumb_bind_child (klass, PlumbRecipePanel, profile_card);
  plumb_bind_child (klass, PlumbRecipePanel, reach_card);
  plumb_bind_callback (klass, on_page_changed);
  plumb_bind_callback (klass, on_previous_seed);
  plumb_bind_callback (klass, on_next_seed);
  plumb_bind_callback (klass, on_random_seed);
  plumb_bind_callback (klass, on_seed_entered);
  plumb_bind_callback (klass, on_name_entered);
}

static void
plumb_recipe_panel_init (PlumbRecipePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_recipe_panel_bind (PlumbRecipePanel *self, PlumbEditor *editor, PlumbStage *stage)
{
  PlumbDocument *document = plumb_editor_get_document (editor);

  plumb_edits_panel_bind (self->edits, editor, stage);
  self->document = document;
  plumb_band_panel_bind (self->bands, document, stage);
  plumb_profile_card_bind (self->profile_card, document);
  plumb_reach_card_bind (self->reach_card, document);
  on_page_changed (self);
  plumb_connect (document, "changed", update, self);
  update (self);
}

gboolean
plumb_recipe_panel_focus_bands (PlumbRecipePanel *self)
{
  if (plumb_document_get_recipe (self->document)->bands.len == 0)
    return FALSE;

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->bands));
  return gtk_widget_grab_focus (GTK_WIDGET (self->bands));
}
