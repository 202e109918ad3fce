#include "plumb-band-panel.h"

#include "plumb-entry.h"
#include "plumb-override.h"
#include "plumb-param-list.h"
#include "plumb-rule-dialog.h"
#include "plumb-ui.h"
#include "plumb-values.h"

struct _PlumbBandPanel
{
  GtkBox parent_instance;

  GtkDropDown *picker;
  GtkStringList *names;
  GtkWidget *split_button;
  GtkWidget *remove_button;
  PlumbEntry *from_entry;
  PlumbParamList *params;

  PlumbDocument *document;
  PlumbStage *stage;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (PlumbBandPanel, plumb_band_panel, GTK_TYPE_BOX)

static size_t
selected_band (PlumbBandPanel *self)
{
  return MIN (plumb_stage_get_band (self->stage),
              plumb_document_get_recipe (self->document)->bands.len - 1);
}

static char *
name_band (const PlumbRecipe *recipe, size_t band)
{
  PlumbRange floors = plumb_recipe_band_floors (recipe, band);

  if (plumb_recipe_is_endless (recipe) && band + 1 == recipe->bands.len)
    /* Translators: the last band of an endless level, and its first floor. */
    return g_strdup_printf (_ ("Band %u: %d–∞"), (guint) band, (int) floors.min);
  if (plumb_recipe_is_endless (recipe))
    floors.max = recipe->bands.data[band + 1].from - 1;
  if (floors.min > floors.max)
    return g_strdup_printf (_ ("Band %u: past the end"), (guint) band);
  /* Translators: a band's number, and its first and last floor. */
  return g_strdup_printf (_ ("Band %u: %d–%d"), (guint) band, (int) floors.min, (int) floors.max);
}

static void
update_names (PlumbBandPanel *self, const PlumbRecipe *recipe)
{
  g_auto (GStrv) names = g_new0 (char *, recipe->bands.len + 1);

  for (guint band = 0; band < recipe->bands.len; band++)
    names[band] = name_band (recipe, band);
  plumb_string_list_set (self->names, names);
}

static void
update (PlumbBandPanel *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);

  if (recipe->bands.len == 0)
    return;

  size_t band = selected_band (self);
  PlumbRange floors = plumb_recipe_band_floors (recipe, band);

  plumb_stage_select_band (self->stage, band);
  self->updating = TRUE;
  update_names (self, recipe);
  gtk_drop_down_set_selected (self->picker, (guint) band);
  self->updating = FALSE;

  plumb_entry_set_value (self->from_entry, plumb_number (floors.min, 0).text);
  plumb_set_sensitive (self->from_entry, band > 0);
  plumb_set_sensitive (self->split_button, floors.max > floors.min);
  plumb_set_sensitive (self->remove_button, recipe->bands.len > 1);
  plumb_param_list_show_band (self->params, self->document, band);
}

static void
go_to_band (PlumbBandPanel *self, size_t band)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);

  plumb_stage_select_band (self->stage, band);
  if (recipe->game->is_campaign && plumb_recipe_band_of_floor (recipe, 0) != band)
    {
      plumb_document_pick_level (self->document, recipe->bands.data[band].from);
      plumb_document_end_gesture (self->document);
    }
  else if (reader != NULL && !recipe->game->is_campaign)
    plumb_stage_show_position (
        self->stage,
        (double) plumb_scene_band_position (plumb_stage_get_scene (self->stage), reader, band),
        0.12);
}

static void
on_picked (PlumbBandPanel *self)
{
  if (self->document != NULL && !self->updating)
    go_to_band (self, gtk_drop_down_get_selected (self->picker));
}

static void
on_add (PlumbBandPanel *self)
{
  go_to_band (self, plumb_document_add_band (self->document));
}

static void
on_split (PlumbBandPanel *self)
{
  PlumbRange floors
      = plumb_recipe_band_floors (plumb_document_get_recipe (self->document), selected_band (self));

  go_to_band (self, plumb_document_split_band (self->document, (floors.min + floors.max + 1) / 2));
}

static void
on_remove (PlumbBandPanel *self)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document));
  size_t band = selected_band (self);

  plumb_recipe_remove_band (recipe, band);
  plumb_stage_select_band (self->stage, band > 0 ? band - 1 : 0);
  plumb_document_commit (self->document, recipe);
}

static void
on_fill (PlumbBandPanel *self)
{
  plumb_rule_dialog_present (GTK_WIDGET (self), self->document);
}

static void
on_from_entered (PlumbBandPanel *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  int64_t from;

  if (!plumb_value_parse (&plumb_band_from_param, text, &from, &error))
    plumb_toast (self, error->message);
  else
    plumb_document_move_band (self->document, selected_band (self), from);
  plumb_document_end_gesture (self->document);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PLUMB_BAND_PANEL (widget)->picker));
}

static void
plumb_band_panel_class_init (PlumbBandPanelClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  g_type_ensure (PLUMB_TYPE_PARAM_LIST);
  plumb_set_template (klass, "plumb-band-panel");
  plumb_bind_child (klass, PlumbBandPanel, picker);
  plumb_bind_child (klass, PlumbBandPanel, names);
  plumb_bind_child (klass, PlumbBandPanel, split_button);
  plumb_bind_child (klass, PlumbBandPanel, remove_button);
  plumb_bind_child (klass, PlumbBandPanel, from_entry);
  plumb_bind_child (klass, PlumbBandPanel, params);
  plumb_bind_callback (klass, on_picked);
  plumb_bind_callback (klass, on_add);
  plumb_bind_callback (klass, on_split);
  plumb_bind_callback (klass, on_remove);
  plumb_bind_callback (klass, on_fill);
  plumb_bind_callback (klass, on_from_entered);
}

static void
plumb_band_panel_init (PlumbBandPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_band_panel_bind (PlumbBandPanel *self, PlumbDocument *document, PlumbStage *stage)
{
  self->document = document;
  self->stage = stage;
  plumb_connect (document, "changed", update, self);
  plumb_connect (stage, "band-selected", update, self);
  update (self);
}
