#include "plumb-map-rules.h"

#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"
#include "plumb-writers.h"

/* Each row takes some milliseconds to make. */
#define MAX_ROWS 60

struct _PlumbMapRules
{
  AdwPreferencesGroup parent_instance;

  GPtrArray *rows;
  /* What each choice stands for in a rule. The first is no rule. */
  GPtrArray *kinds;
};

G_DEFINE_FINAL_TYPE (PlumbMapRules, plumb_map_rules, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
on_chosen (PlumbMapRules *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_choice (PlumbMapRules *self, GtkStringList *labels, const char *kind, char *label)
{
  g_ptr_array_add (self->kinds, g_strdup (kind));
  gtk_string_list_take (labels, label);
}

static GtkStringList *
list_choices (PlumbMapRules *self, const PlumbRecipe *recipe)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  g_ptr_array_set_size (self->kinds, 0);
  add_choice (self, labels, "", g_strdup (_ ("Automatic")));
  add_choice (self, labels, PLUMB_TILED_NO_KIND, g_strdup (_ ("Leave out")));
  add_choice (self, labels, PLUMB_MARKER_NAME, g_strdup (_ ("Marker")));
  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    {
      const char *name = plumb_kinds_get_name (recipe, i);

      add_choice (self, labels, name,
                  i < recipe->game->n_kinds
                      ? plumb_words_capitalise (g_strdup (_ (recipe->game->kinds[i].label)))
                      : g_strdup (name));
    }
  return labels;
}

static void
add_rows (PlumbMapRules *self, const GPtrArray *tallies, const PlumbRecipe *recipe)
{
  g_autoptr (GtkStringList) labels = list_choices (self, recipe);

  for (guint i = 0; i < MIN (tallies->len, MAX_ROWS); i++)
    {
      const PlumbTiledTally *tally = tallies->pdata[i];
      GtkWidget *row
          = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title-lines", 1,
                          "subtitle-lines", 1, "model", labels, "name", tally->name, NULL);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                     *tally->name != '\0' ? tally->name : _ ("(no name)"));
      g_object_set_data_full (G_OBJECT (row), "subject", g_strdup (tally->name), g_free);
      plumb_connect (row, "notify::selected", on_chosen, self);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
      g_ptr_array_add (self->rows, row);
    }
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self),
      tallies->len > MAX_ROWS ? _ ("These are the first. The command line can give a kind to any.")
                              : NULL);
}

static char *
describe_tally (const PlumbTiledTally *tally)
{
  gsize total = tally->n_objects + tally->n_tiles;
  PlumbNumber imported = plumb_number ((int64_t) tally->n_imported, 0);
  PlumbNumber all = plumb_number ((int64_t) total, 0);

  if (total == 0)
    return g_strdup (_ ("Nothing of its own"));
  if (tally->n_objects == 0)
    return g_strdup_printf (ngettext ("%s of %s tile", "%s of %s tiles", total), imported.text,
                            all.text);
  if (tally->n_tiles == 0)
    return g_strdup_printf (ngettext ("%s of %s object", "%s of %s objects", total), imported.text,
                            all.text);
  return g_strdup_printf (_ ("%s of %s objects and tiles"), imported.text, all.text);
}

void
plumb_map_rules_show (PlumbMapRules *self, const GPtrArray *tallies, const PlumbRecipe *recipe)
{
  if (self->rows->len == 0)
    add_rows (self, tallies, recipe);
  for (guint i = 0; i < MIN (self->rows->len, tallies->len); i++)
    {
      g_autofree char *counts = describe_tally (tallies->pdata[i]);

      adw_action_row_set_subtitle (self->rows->pdata[i], counts);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->rows->len > 0);
}

void
plumb_map_rules_clear (PlumbMapRules *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows->pdata[i]);
  g_ptr_array_set_size (self->rows, 0);
}

GStrv
plumb_map_rules_dup (PlumbMapRules *self)
{
  g_autoptr (GStrvBuilder) rules = g_strv_builder_new ();

  for (guint i = 0; i < self->rows->len; i++)
    {
      guint choice = adw_combo_row_get_selected (self->rows->pdata[i]);
      g_autofree char *rule = g_strjoin ("=", g_object_get_data (self->rows->pdata[i], "subject"),
                                         self->kinds->pdata[choice], NULL);

      if (choice > 0)
        g_strv_builder_add (rules, rule);
    }
  return g_strv_builder_end (rules);
}

static void
plumb_map_rules_finalize (GObject *object)
{
  g_ptr_array_unref (PLUMB_MAP_RULES (object)->rows);
  g_ptr_array_unref (PLUMB_MAP_RULES (object)->kinds);
  G_OBJECT_CLASS (plumb_map_rules_parent_class)->finalize (object);
}

static void
plumb_map_rules_class_init (PlumbMapRulesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_map_rules_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_map_rules_init (PlumbMapRules *self)
{
  self->rows = g_ptr_array_new ();
  self->kinds = g_ptr_array_new_with_free_func (g_free);
}
