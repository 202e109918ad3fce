#include "plumb-mapping-form.h"

#include "plumb-entry.h"
#include "plumb-games.h"
#include "plumb-members.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

#define LABEL_CHARS 15

typedef enum
{
  SECTION_FILE,
  SECTION_FIELDS,
  SECTION_GEOMETRY,
  SECTION_KINDS,
  SECTION_PROPERTIES,
  N_SECTIONS
} Section;

struct _PlumbMappingForm
{
  GtkBox parent_instance;

  GtkGrid *grids[N_SECTIONS];
  GtkWidget *kinds_heading;

  PlumbMapping *mapping;
  /* How many rows each section has been given since the form was last shown. */
  int n_rows[N_SECTIONS];
  gboolean updating;
};

/* What a picker's choices stand for, in their order. */
typedef struct
{
  GPtrArray *labels;
  GPtrArray *values;
} Choices;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbMappingForm, plumb_mapping_form, GTK_TYPE_BOX)

static Choices
make_choices (void)
{
  return (Choices){ g_ptr_array_new_null_terminated (1, g_free, TRUE),
                    g_ptr_array_new_with_free_func (g_free) };
}

static void
add_choice (Choices *choices, const char *label, const char *value)
{
  g_ptr_array_add (choices->labels, g_strdup (label));
  g_ptr_array_add (choices->values, g_strdup (value));
}

static PlumbGuess
take_choice (PlumbMapping *mapping, Section section, const char *key, const char *value)
{
  int param = plumb_table_find (&plumb_mapping_table, key);

  if (section == SECTION_FILE && g_str_equal (key, "game"))
    {
      mapping->game = plumb_game_parse (value, NULL);
      return PLUMB_GUESS_FIELDS;
    }
  if (section == SECTION_FILE)
    {
      plumb_mapping_set_list (mapping, value);
      return PLUMB_GUESS_FIELDS;
    }
  if (section == SECTION_GEOMETRY)
    plumb_value_parse (&plumb_mapping_table.params[param], value, &mapping->values[param], NULL);
  else if (section == SECTION_KINDS)
    plumb_pairs_set (&mapping->kinds, key, value);
  else if (value != NULL)
    plumb_pairs_set (&mapping->fields, key, value);
  else
    plumb_pairs_remove (&mapping->fields, key);
  return section == SECTION_FIELDS && g_str_equal (key, PLUMB_KIND_FIELD) ? PLUMB_GUESS_KINDS
                                                                          : PLUMB_GUESS_NOTHING;
}

static void
on_picked (PlumbMappingForm *self, GParamSpec *unused, GtkDropDown *picker)
{
  if (self->updating)
    return;

  const GPtrArray *values = g_object_get_data (G_OBJECT (picker), "values");
  Section section = 0;

  while (GTK_WIDGET (self->grids[section]) != gtk_widget_get_parent (GTK_WIDGET (picker)))
    section++;
  g_signal_emit (self, changed_signal, 0,
                 take_choice (self->mapping, section, gtk_widget_get_name (GTK_WIDGET (picker)),
                              values->pdata[gtk_drop_down_get_selected (picker)]));
}

static void
on_typed (PlumbMappingForm *self, GtkEditable *entry)
{
  int index = plumb_table_find (&plumb_mapping_table, gtk_widget_get_name (GTK_WIDGET (entry)));
  g_autofree char *text = g_strstrip (plumb_with_decimal_points (gtk_editable_get_text (entry)));
  gboolean valid = self->updating
                   || plumb_value_parse (&plumb_mapping_table.params[index], text,
                                         &self->mapping->values[index], NULL);

  plumb_set_css_class (entry, "error", !valid);
  if (valid && !self->updating)
    g_signal_emit (self, changed_signal, 0, PLUMB_GUESS_NOTHING);
}

static GtkWidget *
make_control (PlumbMappingForm *self, gboolean is_entry)
{
  GtkWidget *control
      = is_entry ? gtk_entry_new () : gtk_drop_down_new_from_strings ((const char *[]){ NULL });

  gtk_widget_set_hexpand (control, TRUE);
  if (is_entry)
    {
      gtk_widget_add_css_class (control, "compact");
      plumb_connect (control, "changed", on_typed, self);
    }
  else
    {
      plumb_drop_down_ellipsize (GTK_DROP_DOWN (control));
      plumb_connect (control, "notify::selected", on_picked, self);
    }
  return control;
}

/* A section's next row. Rows are used again, so that the focus stays where it is. */
static gpointer
take_row (PlumbMappingForm *self,
          Section section,
          const char *key,
          const char *title,
          gboolean is_entry)
{
  GtkGrid *grid = self->grids[section];
  int row = self->n_rows[section]++;

  if (gtk_grid_get_child_at (grid, 0, row) == NULL)
    {
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", LABEL_CHARS,
                                     "max-width-chars", LABEL_CHARS, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL),
                       0, row, 1, 1);
      gtk_grid_attach (grid, make_control (self, is_entry), 1, row, 1, 1);
    }

  GtkWidget *control = gtk_grid_get_child_at (grid, 1, row);

  plumb_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 0, row)), title);
  gtk_widget_set_name (control, key);
  plumb_set_accessible_label (control, title);
  return control;
}

/* Takes the choices. One that the file does not offer is added, so that a saved mapping shows. */
static GtkWidget *
add_picker (PlumbMappingForm *self,
            Section section,
            const char *key,
            const char *title,
            Choices choices,
            const char *chosen)
{
  GtkDropDown *picker = take_row (self, section, key, title, FALSE);
  guint index = 0;

  while (index < choices.values->len && g_strcmp0 (choices.values->pdata[index], chosen) != 0)
    index++;
  if (index == choices.values->len)
    add_choice (&choices, chosen, chosen);
  plumb_string_list_set (GTK_STRING_LIST (gtk_drop_down_get_model (picker)),
                         (GStrv) choices.labels->pdata);
  gtk_drop_down_set_selected (picker, index);
  g_object_set_data_full (G_OBJECT (picker), "values", choices.values,
                          (GDestroyNotify) g_ptr_array_unref);
  g_ptr_array_unref (choices.labels);
  return GTK_WIDGET (picker);
}

static void
show_file (PlumbMappingForm *self, const PlumbMappingTrial *trial)
{
  Choices choices = make_choices ();

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    add_choice (&choices, _ (plumb_games[i]->label), plumb_games[i]->name);
  add_picker (self, SECTION_FILE, "game", _ ("Game"), choices, self->mapping->game->name);
  if (trial->lists == NULL)
    return;

  choices = make_choices ();
  for (GStrv list = trial->lists; *list != NULL; list++)
    add_choice (&choices, **list != '\0' ? *list : _ ("The whole file"), *list);
  add_picker (self, SECTION_FILE, "list", _ ("List of objects"), choices, self->mapping->list);
}

static void
show_field (PlumbMappingForm *self,
            Section section,
            GStrv fields,
            const char *key,
            const char *title)
{
  int pair = plumb_pairs_find (&self->mapping->fields, key);

  for (int row = 0; row < self->n_rows[section]; row++)
    if (plumb_name_equal (
            gtk_widget_get_name (gtk_grid_get_child_at (self->grids[section], 1, row)), key))
      return;

  Choices choices = make_choices ();

  add_choice (&choices, _ ("None"), NULL);
  for (; *fields != NULL; fields++)
    add_choice (&choices, *fields, *fields);
  add_picker (self, section, key, title, choices,
              pair >= 0 ? self->mapping->fields.data[pair].value : NULL);
}

static void
show_fields (PlumbMappingForm *self, const PlumbMappingTrial *trial)
{
  static const PlumbChoice box[] = { { "x", N_ ("X") },
                                     { "y", N_ ("Y") },
                                     { "width", N_ ("Width") },
                                     { "height", N_ ("Height") },
                                     { PLUMB_KIND_FIELD, N_ ("Kind") },
                                     { "id", N_ ("Id") } };
  const PlumbGame *game = self->mapping->game;
  const PlumbStudio *studio = trial->base->studio;

  for (size_t i = 0; i < G_N_ELEMENTS (box); i++)
    show_field (self, SECTION_FIELDS, trial->fields, box[i].name, _ (box[i].label));
  for (const PlumbKind *kind = game->kinds; kind < game->kinds + game->n_kinds; kind++)
    for (size_t i = 0; i < kind->props.count; i++)
      show_field (self, SECTION_PROPERTIES, trial->fields, kind->props.params[i].name,
                  _ (kind->props.params[i].label));
  for (size_t i = 0; i < studio->properties.len; i++)
    show_field (self, SECTION_PROPERTIES, trial->fields, studio->properties.data[i].name,
                studio->properties.data[i].name);
  for (size_t i = 0; i < self->mapping->fields.len; i++)
    {
      const char *key = self->mapping->fields.data[i].key;

      if (!plumb_member_name_is_reserved (key))
        show_field (self, SECTION_PROPERTIES, trial->fields, key, key);
    }
}

static void
show_value (PlumbMappingForm *self, const PlumbParam *param, int64_t value)
{
  gpointer control;
  int64_t typed;

  if (param->choices != NULL)
    {
      Choices choices = make_choices ();

      for (const PlumbChoice *choice = param->choices; choice->name != NULL; choice++)
        add_choice (&choices, _ (choice->label), choice->name);
      control = add_picker (self, SECTION_GEOMETRY, param->name, _ (param->label), choices,
                            param->choices[value].name);
    }
  else
    {
      control = take_row (self, SECTION_GEOMETRY, param->name, _ (param->label), TRUE);
      if (!plumb_holds_focus (control)
          || (plumb_value_parse (param, gtk_editable_get_text (control), &typed, NULL)
              && typed != value))
        gtk_editable_set_text (control, plumb_value_text (param, value).text);
    }
  gtk_widget_set_tooltip_text (control, param->help != NULL ? _ (param->help) : NULL);
}

static void
show_kind (PlumbMappingForm *self, const PlumbRecipe *base, const char *theirs)
{
  const PlumbPairs *kinds = &self->mapping->kinds;
  int same = plumb_kinds_find (base, theirs);
  int pair = plumb_pairs_find (kinds, theirs);
  Choices choices = make_choices ();

  if (pair < 0 && same < 0)
    pair = plumb_pairs_find (kinds, PLUMB_OTHER_KINDS);
  for (size_t i = 0; i < plumb_kinds_count (base); i++)
    {
      const char *name = plumb_kinds_get_name (base, i);
      g_autofree char *label
          = i < base->game->n_kinds
                ? plumb_words_capitalise (g_strdup (_ (base->game->kinds[i].label)))
                : g_strdup (name);

      add_choice (&choices, label, name);
    }
  add_choice (&choices, _ ("Marker only"), PLUMB_MARKER_NAME);
  add_choice (&choices, _ ("Leave out"), NULL);
  add_picker (self, SECTION_KINDS, theirs, theirs, choices,
              pair >= 0   ? kinds->data[pair].value
              : same >= 0 ? plumb_kinds_get_name (base, (size_t) same)
                          : NULL);
}

void
plumb_mapping_form_show (PlumbMappingForm *self, const PlumbMappingTrial *trial)
{
  plumb_mapping_free (self->mapping);
  self->mapping = plumb_mapping_copy (trial->mapping);
  memset (self->n_rows, 0, sizeof self->n_rows);

  self->updating = TRUE;
  show_file (self, trial);
  show_fields (self, trial);
  for (size_t i = PLUMB_MAPPING_ANCHOR; i < PLUMB_MAPPING_N_VALUES; i++)
    show_value (self, &plumb_mapping_table.params[i], self->mapping->values[i]);
  for (GStrv name = trial->names; *name != NULL; name++)
    show_kind (self, trial->base, *name);
  for (Section section = 0; section < N_SECTIONS; section++)
    while (gtk_grid_get_child_at (self->grids[section], 0, self->n_rows[section]) != NULL)
      gtk_grid_remove_row (self->grids[section], self->n_rows[section]);
  gtk_widget_set_visible (self->kinds_heading, trial->names[0] != NULL);
  self->updating = FALSE;
}

const PlumbMapping *
plumb_mapping_form_get (PlumbMappingForm *self)
{
  return self->mapping;
}

static void
plumb_mapping_form_finalize (GObject *object)
{
  plumb_mapping_free (PLUMB_MAPPING_FORM (object)->mapping);
  G_OBJECT_CLASS (plumb_mapping_form_parent_class)->finalize (object);
}

static void
plumb_mapping_form_class_init (PlumbMappingFormClass *klass)
{
  static const char *const grids[N_SECTIONS]
      = { "file_grid", "fields_grid", "geometry_grid", "kinds_grid", "properties_grid" };

  G_OBJECT_CLASS (klass)->finalize = plumb_mapping_form_finalize;
  plumb_set_template (klass, "plumb-mapping-form");
  plumb_bind_children (klass, PlumbMappingForm, grids, grids);
  plumb_bind_child (klass, PlumbMappingForm, kinds_heading);
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_INT);
}

static void
plumb_mapping_form_init (PlumbMappingForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
