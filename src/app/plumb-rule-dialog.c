#include "plumb-rule-dialog.h"

#include "plumb-band-rule-text.h"
#include "plumb-entry.h"
#include "plumb-param-list.h"
#include "plumb-param-row.h"
#include "plumb-ui.h"
#include "plumb-values.h"

struct _PlumbRuleDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *every_entry;
  GtkLabel *unit_label;
  GtkGrid *grid;
  GtkLabel *status;

  PlumbDocument *document;
  GtkEditable *entries[PLUMB_MAX_PARAMS];
};

G_DEFINE_FINAL_TYPE (PlumbRuleDialog, plumb_rule_dialog, ADW_TYPE_MESSAGE_DIALOG)

static gboolean
fill (PlumbRuleDialog *self, PlumbRecipe *recipe, GError **error)
{
  const PlumbTable *table = &recipe->game->band_params;
  PlumbBandRule rule = { 0 };

  for (size_t i = 0; i < table->count; i++)
    if (self->entries[i] != NULL)
      {
        g_autofree char *change
            = plumb_with_decimal_points (gtk_editable_get_text (self->entries[i]));

        if (!plumb_band_change_parse (&table->params[i], change, &rule.changes[i], error))
          return FALSE;
      }
  return plumb_band_rule_parse_every (&rule, gtk_editable_get_text (self->every_entry), error)
         && plumb_band_rule_fill (&rule, recipe, error);
}

static void
preview (PlumbRuleDialog *self)
{
  if (self->document == NULL)
    return;

  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_gesture_start (self->document));
  g_autoptr (GError) error = NULL;
  gboolean valid = fill (self, recipe, &error);
  g_autofree char *count = g_strdup_printf (
      ngettext ("This makes %u band.", "This makes %u bands.", recipe->bands.len),
      (guint) recipe->bands.len);

  gtk_label_set_label (self->status, valid ? count : error->message);
  plumb_set_css_class (self->status, "error", !valid);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "fill", valid);
  plumb_document_edit (self->document, recipe);
}

static void
respond (AdwMessageDialog *dialog, const char *response)
{
  PlumbRuleDialog *self = PLUMB_RULE_DIALOG (dialog);
  g_autoptr (PlumbDocument) document = g_steal_pointer (&self->document);

  if (document == NULL)
    return;
  if (!g_str_equal (response, "fill"))
    plumb_document_edit (document, plumb_recipe_copy (plumb_document_get_gesture_start (document)));
  plumb_document_end_gesture (document);
}

static void
plumb_rule_dialog_finalize (GObject *object)
{
  g_clear_object (&PLUMB_RULE_DIALOG (object)->document);
  G_OBJECT_CLASS (plumb_rule_dialog_parent_class)->finalize (object);
}

static void
plumb_rule_dialog_class_init (PlumbRuleDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_rule_dialog_finalize;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = respond;
  plumb_set_template (klass, "plumb-rule-dialog");
  plumb_bind_child (klass, PlumbRuleDialog, every_entry);
  plumb_bind_child (klass, PlumbRuleDialog, unit_label);
  plumb_bind_child (klass, PlumbRuleDialog, grid);
  plumb_bind_child (klass, PlumbRuleDialog, status);
  plumb_bind_callback (klass, preview);
}

static void
plumb_rule_dialog_init (PlumbRuleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_row (PlumbRuleDialog *self, const PlumbRecipe *recipe, size_t index)
{
  const PlumbTable *table = &recipe->game->band_params;
  const PlumbParam *param = &table->params[index];
  g_autofree char *label = plumb_param_unique_label (table, param);
  g_autofree char *tooltip
      = plumb_param_describe (param, param->unit != NULL ? _ (param->unit) : "");
  GtkWidget *first = g_object_new (
      GTK_TYPE_LABEL, "label", plumb_value_text (param, recipe->bands.data[0].values[index]).text,
      "xalign", 1.0, NULL);
  GtkWidget *entry
      = g_object_new (GTK_TYPE_ENTRY, "name", param->name, "width-chars", 9, "max-width-chars", 9,
                      "activates-default", TRUE, "tooltip-text", tooltip, NULL);

  self->entries[index] = GTK_EDITABLE (entry);
  gtk_widget_add_css_class (first, "dim-label");
  gtk_widget_add_css_class (entry, "compact");
  plumb_set_accessible_label (entry, label);
  plumb_connect (entry, "changed", preview, self);
  gtk_grid_attach (
      self->grid,
      g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL), 0,
      (int) index, 1, 1);
  gtk_grid_attach (self->grid, first, 1, (int) index, 1, 1);
  gtk_grid_attach (self->grid, entry, 2, (int) index, 1, 1);
}

void
plumb_rule_dialog_present (GtkWidget *parent, PlumbDocument *document)
{
  PlumbRuleDialog *self
      = g_object_new (PLUMB_TYPE_RULE_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  const PlumbRecipe *recipe = plumb_document_get_recipe (document);
  const PlumbTable *table = &recipe->game->band_params;

  for (size_t i = 0; i < table->count; i++)
    if (table->params[i].choices == NULL)
      add_row (self, recipe, i);

  /* Translators: "Floors in each band". */
  g_autofree char *length = g_strdup_printf (
      _ ("%s in each band"), _ (recipe->game->settings.params[recipe->game->count_setting].label));

  gtk_label_set_label (self->unit_label, length);
  plumb_document_end_gesture (document);
  self->document = g_object_ref (document);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "fill", FALSE);
  gtk_window_present (GTK_WINDOW (self));
}
