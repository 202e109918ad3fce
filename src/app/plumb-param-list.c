#include "plumb-param-list.h"

#include "plumb-param-group.h"
#include "plumb-param-row.h"
#include "plumb-role-list.h"
#include "plumb-ui.h"
#include "plumb-unit-choice.h"

#define SETTINGS SIZE_MAX

/* A longer list of settings opens only its first groups, and those in which something is set. */
#define MOST_UNFOLDED 24
#define GROUPS_ALWAYS_OPEN 2

struct _PlumbParamList
{
  GtkBox parent_instance;

  PlumbDocument *document;
  const char *wanted_group;
  size_t band;
  /* What the rows were built for. */
  const PlumbTable *table;
  const char *only_group;
  PlumbParamRow *rows[PLUMB_MAX_PARAMS];
  /* Each at the index of its first parameter. */
  PlumbParamGroup *groups[PLUMB_MAX_PARAMS];
  PlumbRoleList *roles;
};

G_DEFINE_FINAL_TYPE (PlumbParamList, plumb_param_list, GTK_TYPE_BOX)

static void
on_row_changed (PlumbParamList *self, gint64 value, PlumbParamRow *row)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_gesture_start (self->document));

  for (size_t i = 0; i < self->table->count; i++)
    if (self->rows[i] == row && self->band == SETTINGS)
      plumb_units_set_setting (recipe, i, value);
    else if (self->rows[i] == row)
      plumb_table_set (self->table, recipe->bands.data[self->band].values, i, value);
  plumb_document_edit (self->document, recipe);
}

static void
on_row_finished (PlumbParamList *self)
{
  plumb_document_end_gesture (self->document);
}

char *
plumb_param_unique_label (const PlumbTable *table, const PlumbParam *param)
{
  for (size_t i = 0; i < table->count; i++)
    if (&table->params[i] != param && g_str_equal (table->params[i].label, param->label))
      /* Translators: a group of parameters, then one of them. */
      return g_strdup_printf (_ ("%s: %s"), _ (param->group), _ (param->label));
  return g_strdup (_ (param->label));
}

static size_t
find_group_end (const PlumbTable *table, size_t first)
{
  size_t end = first + 1;

  while (end < table->count && g_str_equal (table->params[end].group, table->params[first].group))
    end++;
  return end;
}

static guint
count_set (const PlumbTable *table, const int64_t *values, size_t first)
{
  guint count = 0;

  for (size_t i = first; i < find_group_end (table, first); i++)
    count += values[i] != table->params[i].missing;
  return count;
}

static void show (PlumbParamList *self);

static void
build (PlumbParamList *self, const PlumbTable *table, const char *only_group, const int64_t *values)
{
  gboolean folds = self->band == SETTINGS && only_group == NULL && table->count > MOST_UNFOLDED;
  int n_groups = 0;

  plumb_remove_children (self);
  memset (self->rows, 0, sizeof self->rows);
  memset (self->groups, 0, sizeof self->groups);
  self->roles = NULL;
  self->table = table;
  self->only_group = only_group;

  for (size_t i = 0; i < table->count; i = find_group_end (table, i))
    {
      const char *title = table->params[i].group;

      if (only_group != NULL && !g_str_equal (title, only_group))
        continue;

      gboolean open = !folds || n_groups++ < GROUPS_ALWAYS_OPEN || count_set (table, values, i) > 0;

      self->groups[i] = plumb_param_group_new (_ (title), open);
      plumb_connect (self->groups[i], "toggled", show, self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->groups[i]));
    }
}

static void
fill_group (PlumbParamList *self, size_t first)
{
  for (size_t i = first; i < find_group_end (self->table, first); i++)
    {
      const PlumbParam *param = &self->table->params[i];

      if (param->role == PLUMB_ROLE_NONE)
        {
          g_autofree char *label = plumb_param_unique_label (self->table, param);

          self->rows[i] = plumb_param_row_new (param, label);
          plumb_connect (self->rows[i], "changed", on_row_changed, self);
          plumb_connect (self->rows[i], "finished", on_row_finished, self);
          plumb_param_group_append (self->groups[first], GTK_WIDGET (self->rows[i]));
        }
      else if (self->roles == NULL)
        {
          self->roles = g_object_new (PLUMB_TYPE_ROLE_LIST, NULL);
          plumb_param_group_append (self->groups[first], GTK_WIDGET (self->roles));
        }
    }
}

static void
show_group (PlumbParamList *self, const int64_t *values, size_t first, gboolean generated)
{
  gboolean has_effect = generated;

  for (size_t i = first; i < find_group_end (self->table, first); i++)
    has_effect |= !self->table->params[i].generator_only;
  plumb_param_group_set_count (self->groups[first], count_set (self->table, values, first));
  gtk_widget_set_visible (GTK_WIDGET (self->groups[first]), has_effect);
}

static void
show_units (PlumbParamList *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  PlumbUnits units = plumb_units_of (recipe, plumb_unit_choice_get ());

  for (size_t i = 0; i < self->table->count; i++)
    if (self->rows[i] != NULL)
      plumb_param_row_set_units (self->rows[i], &units, plumb_units_usual_rate (recipe->game));
}

/* A hidden list waits until it shows, so that it slows no edit. */
static void
show (PlumbParamList *self)
{
  const PlumbRecipe *recipe
      = self->document != NULL ? plumb_document_get_recipe (self->document) : NULL;

  if (recipe == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || (self->band != SETTINGS && self->band >= recipe->bands.len))
    return;

  const PlumbTable *table
      = self->band == SETTINGS ? &recipe->game->settings : &recipe->game->band_params;
  const int64_t *values
      = self->band == SETTINGS ? recipe->settings : recipe->bands.data[self->band].values;
  gboolean generated = recipe->bands.len > 0;

  if (table != self->table || self->wanted_group != self->only_group)
    build (self, table, self->wanted_group, values);
  for (size_t i = 0; i < table->count; i++)
    if (self->groups[i] != NULL && plumb_param_group_wants_rows (self->groups[i]))
      fill_group (self, i);
  show_units (self);

  for (size_t i = 0; i < table->count; i++)
    if (self->rows[i] != NULL)
      {
        plumb_param_row_set_value (self->rows[i], values[i]);
        gtk_widget_set_visible (GTK_WIDGET (self->rows[i]),
                                generated || !table->params[i].generator_only);
      }
  for (size_t i = 0; i < table->count; i++)
    if (self->groups[i] != NULL)
      show_group (self, values, i, generated);
  if (self->roles != NULL)
    plumb_role_list_show (self->roles, self->document);
}

void
plumb_param_list_show_settings (PlumbParamList *self,
                                PlumbDocument *document,
                                const char *only_group)
{
  self->document = document;
  self->wanted_group = only_group;
  self->band = SETTINGS;
  show (self);
}

void
plumb_param_list_show_band (PlumbParamList *self, PlumbDocument *document, size_t band)
{
  self->document = document;
  self->wanted_group = NULL;
  self->band = band;
  show (self);
}

static void
plumb_param_list_class_init (PlumbParamListClass *klass)
{
}

static void
plumb_param_list_init (PlumbParamList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  plumb_unit_choice_follow (G_CALLBACK (show), self);
  g_signal_connect_after (self, "map", G_CALLBACK (show), NULL);
}
