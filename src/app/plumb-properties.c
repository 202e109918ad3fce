#include "plumb-properties.h"

#include "plumb-entry.h"
#include "plumb-ui.h"
#include "plumb-units.h"

typedef struct
{
  const PlumbParam *param;
  GtkWidget *label;
  PlumbEntry *entry;
} Row;

struct _PlumbProperties
{
  GtkGrid parent_instance;

  PlumbEditor *editor;
  const PlumbGame *game;
  /* One for each name in any of the game's kinds. */
  GArray *rows;
};

G_DEFINE_FINAL_TYPE (PlumbProperties, plumb_properties, GTK_TYPE_GRID)

static void
on_entered (PlumbProperties *self, const char *text, PlumbEntry *entry)
{
  PlumbUnits units = plumb_units_of (
      plumb_document_get_recipe (plumb_editor_get_document (self->editor)), PLUMB_UNITS_NATIVE);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      g_autofree char *number = plumb_with_decimal_points (text);
      g_autoptr (GError) error = NULL;
      int64_t value;

      if (row->entry != entry)
        continue;
      if (plumb_units_parse (&units, row->param, number, &value, &error))
        plumb_editor_set_value (self->editor, row->param, value);
      else
        {
          g_prefix_error (&error, "%s: ", _ (row->param->label));
          plumb_toast (self, error->message);
        }
    }
}

/* The box's four values stand two to a line. */
static void
add_row (PlumbProperties *self, const PlumbParam *param)
{
  int count = (int) self->rows->len;
  gboolean paired = count < PLUMB_N_BOX_PARAMS - 1;
  int line = paired ? count / 2 : count;

  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (g_array_index (self->rows, Row, i).param->name, param->name))
      return;

  Row row = {
    param,
    g_object_new (GTK_TYPE_LABEL, "label", _ (param->label), "xalign", 0.0, "css-classes",
                  (const char *[]){ "dim-label", NULL }, NULL),
    g_object_new (PLUMB_TYPE_ENTRY, "name", param->name, "width-chars", 5, "max-width-chars", 5,
                  "hexpand", TRUE, "xalign", 1.0, "placeholder-text", _ ("mixed"), "tooltip-text",
                  param->unit != NULL ? _ (param->unit) : NULL, NULL),
  };

  gtk_widget_add_css_class (GTK_WIDGET (row.entry), "compact");
  plumb_set_accessible_label (row.entry, _ (param->label));
  plumb_connect (row.entry, "entered", on_entered, self);
  gtk_grid_attach (GTK_GRID (self), row.label, paired ? count % 2 * 2 : 0, line, paired ? 1 : 3, 1);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (row.entry), paired ? count % 2 * 2 + 1 : 3, line, 1,
                   1);
  g_array_append_val (self->rows, row);
}

static void
build (PlumbProperties *self, const PlumbGame *game)
{
  self->game = game;
  g_array_set_size (self->rows, 0);
  plumb_remove_children (self);
  for (size_t i = PLUMB_BOX_X;
       i < (plumb_game_is_room (game) ? PLUMB_BOX_WIDTH : PLUMB_N_BOX_PARAMS); i++)
    add_row (self, &plumb_box_table.params[i]);
  for (size_t kind = 0; kind < game->n_kinds; kind++)
    for (size_t i = 0; i < game->kinds[kind].props.count; i++)
      add_row (self, &game->kinds[kind].props.params[i]);
}

static void
show_row (const Row *row, const PlumbRecipe *recipe, const PlumbObjectVector *objects)
{
  gboolean any = FALSE;
  gboolean mixed = FALSE;
  int64_t shared = 0;

  for (size_t i = 0; i < objects->len && !mixed; i++)
    {
      int64_t value;

      if (!plumb_object_get_value (recipe, &objects->data[i], row->param, &value))
        continue;
      mixed = any && value != shared;
      shared = value;
      any = TRUE;
    }
  gtk_widget_set_visible (row->label, any);
  gtk_widget_set_visible (GTK_WIDGET (row->entry), any);
  plumb_entry_set_value (row->entry,
                         mixed || !any ? "" : plumb_value_text (row->param, shared).text);
}

void
plumb_properties_show (PlumbProperties *self,
                       PlumbEditor *editor,
                       const PlumbRecipe *recipe,
                       const PlumbObjectVector *objects)
{
  self->editor = editor;
  if (recipe->game != self->game && objects->len > 0)
    build (self, recipe->game);
  for (guint i = 0; i < self->rows->len; i++)
    show_row (&g_array_index (self->rows, Row, i), recipe, objects);
}

static void
plumb_properties_finalize (GObject *object)
{
  g_array_unref (PLUMB_PROPERTIES (object)->rows);
  G_OBJECT_CLASS (plumb_properties_parent_class)->finalize (object);
}

static void
plumb_properties_class_init (PlumbPropertiesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_properties_finalize;
}

static void
plumb_properties_init (PlumbProperties *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gtk_grid_set_column_spacing (GTK_GRID (self), 6);
  gtk_grid_set_row_spacing (GTK_GRID (self), 3);
}
