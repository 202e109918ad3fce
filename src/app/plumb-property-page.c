#include "plumb-property-page.h"

#include "plumb-declare.h"
#include "plumb-entry.h"
#include "plumb-level-json.h"
#include "plumb-name-list.h"
#include "plumb-ui.h"
#include "plumb-value-editor.h"
#include "plumb-values.h"

struct _PlumbPropertyPage
{
  GtkBox parent_instance;

  PlumbNameList *names;
  GtkStack *stack;
  PlumbEntry *name_entry;
  GtkDropDown *type_picker;
  GtkStringList *types;
  PlumbEntry *choices_entry;
  PlumbValueEditor *default_editor;
  GtkFlowBox *kinds;

  PlumbDocument *document;
  size_t n_checks;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PlumbPropertyPage, plumb_property_page, GTK_TYPE_BOX)

/* NULL while there is none, or the controls are being set. */
static const PlumbProperty *
get_property (PlumbPropertyPage *self)
{
  int index
      = self->document != NULL && !self->showing ? plumb_name_list_get_picked (self->names) : -1;

  return index >= 0 ? &plumb_document_get_recipe (self->document)->studio->properties.data[index]
                    : NULL;
}

static void
put_property (PlumbPropertyPage *self, const PlumbProperty *property)
{
  g_autoptr (GError) error = NULL;

  if (!plumb_declare_property (self->document, (size_t) plumb_name_list_get_picked (self->names),
                               property, &error))
    plumb_toast (self, error->message);
}

static GtkCheckButton *
get_check (PlumbPropertyPage *self, size_t kind)
{
  return GTK_CHECK_BUTTON (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->kinds, (int) kind)));
}

static void
on_kind_toggled (PlumbPropertyPage *self)
{
  if (get_property (self) == NULL)
    return;

  PlumbProperty property = *get_property (self);

  property.kinds = (PlumbStringVector){ 0 };
  for (size_t i = 0; i < self->n_checks; i++)
    if (gtk_check_button_get_active (get_check (self, i)))
      *plumb_push (&property.kinds) = (char *) gtk_check_button_get_label (get_check (self, i));
  put_property (self, &property);
  free (property.kinds.data);
}

static void
show_kinds (PlumbPropertyPage *self, const PlumbRecipe *recipe, const PlumbProperty *property)
{
  for (; self->n_checks < plumb_kinds_count (recipe); self->n_checks++)
    {
      GtkWidget *check = gtk_check_button_new ();

      plumb_connect (check, "toggled", on_kind_toggled, self);
      gtk_flow_box_insert (
          self->kinds,
          g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", check, "focusable", FALSE, NULL), -1);
    }
  while (self->n_checks > plumb_kinds_count (recipe))
    gtk_flow_box_remove (self->kinds, GTK_WIDGET (get_check (self, --self->n_checks)));

  for (size_t i = 0; i < self->n_checks; i++)
    g_object_set (get_check (self, i), "label", plumb_kinds_get_name (recipe, i), "name",
                  plumb_kinds_get_name (recipe, i), "active",
                  property->kinds.len > 0 && plumb_kinds_have_property (recipe, i, property), NULL);
}

static void
show_picked (PlumbPropertyPage *self)
{
  const PlumbProperty *property = get_property (self);
  g_autoptr (GString) choices = g_string_new (NULL);

  gtk_stack_set_visible_child_name (self->stack, property != NULL ? "form" : "empty");
  if (property == NULL)
    return;

  for (size_t i = 0; i < property->choices.len; i++)
    plumb_list_append (choices, property->choices.data[i]);
  self->showing = TRUE;
  plumb_entry_set_value (self->name_entry, property->name);
  gtk_drop_down_set_selected (self->type_picker, property->type);
  plumb_entry_set_value (self->choices_entry, choices->str);
  gtk_widget_set_visible (GTK_WIDGET (self->choices_entry), property->type == PLUMB_VALUE_CHOICE);
  plumb_value_editor_show (self->default_editor, _ ("Default"), property->type, &property->choices,
                           property->missing);
  show_kinds (self, plumb_document_get_recipe (self->document), property);
  self->showing = FALSE;
}

static void
update (PlumbPropertyPage *self)
{
  const PlumbStudio *studio = plumb_document_get_recipe (self->document)->studio;
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (size_t i = 0; i < studio->properties.len; i++)
    {
      g_ptr_array_add (texts, studio->properties.data[i].name);
      g_ptr_array_add (texts, _ (plumb_value_types[studio->properties.data[i].type].label));
    }
  plumb_name_list_show (self->names, texts);
  show_picked (self);
}

static void
on_add (PlumbPropertyPage *self)
{
  g_autoptr (PlumbStudio) studio
      = plumb_studio_copy (plumb_document_get_recipe (self->document)->studio);
  int row = (int) studio->properties.len;
  g_autoptr (GError) error = NULL;
  char name[32];

  for (int number = 1; g_snprintf (name, sizeof name, "property%d", number) > 0
                       && plumb_studio_find_property (studio, name) >= 0;)
    number++;
  if (!plumb_take_cause (plumb_check_new_property (studio, name), &error))
    {
      plumb_toast (self, error->message);
      return;
    }
  plumb_studio_put_property (
      studio, &(PlumbProperty){ name, PLUMB_VALUE_INTEGER, .missing = (char *) "0" });
  plumb_declare_studio (self->document, g_steal_pointer (&studio));
  plumb_name_list_pick (self->names, row);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
on_remove (PlumbPropertyPage *self)
{
  put_property (self, NULL);
}

static void
put_choices (PlumbPropertyPage *self, PlumbProperty property, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", PLUMB_MAX_CHOICES);

  property.choices = (PlumbStringVector){ 0 };
  for (size_t i = 0; parts[i] != NULL; i++)
    if (*g_strstrip (parts[i]) != '\0')
      *plumb_push (&property.choices) = parts[i];
  if (property.choices.len > 0)
    put_property (self, &property);
  else
    plumb_toast (self, _ ("List at least one choice"));
  free (property.choices.data);
}

static void
on_entered (PlumbPropertyPage *self, const char *text, gpointer control)
{
  if (get_property (self) == NULL)
    return;

  PlumbProperty property = *get_property (self);

  if (control == self->choices_entry)
    {
      put_choices (self, property, text);
      return;
    }
  *(control == self->name_entry ? &property.name : &property.missing) = (char *) text;
  put_property (self, &property);
}

/* So that a text can become a choice and lose nothing. */
static void
add_used_value (GPtrArray *values, const char *extra, const char *name)
{
  g_autoptr (GArray) members = plumb_members_parse (extra);
  const PlumbMember *member = plumb_members_find (members, name);

  if (member != NULL && values->len < PLUMB_MAX_CHOICES
      && !g_ptr_array_find_with_equal_func (values, member->text, g_str_equal, NULL))
    g_ptr_array_add (values, g_strdup (member->text));
}

static void
on_type_picked (PlumbPropertyPage *self)
{
  if (get_property (self) == NULL)
    return;

  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  const PlumbStringVector *lists[] = { &recipe->placed->extras, &recipe->edits->extras };
  PlumbProperty property = *get_property (self);
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  gboolean is_blank = g_str_equal (property.missing, plumb_property_get_blank (&property));

  property.type = (PlumbValueType) gtk_drop_down_get_selected (self->type_picker);
  if (property.type == PLUMB_VALUE_CHOICE)
    {
      g_ptr_array_add (values, g_strdup (is_blank ? "none" : property.missing));
      for (size_t list = 0; list < G_N_ELEMENTS (lists); list++)
        for (size_t i = 0; i < lists[list]->len; i++)
          add_used_value (values, lists[list]->data[i], property.name);
    }
  property.choices = (PlumbStringVector){ (char **) values->pdata, values->len, values->len };
  if (is_blank && get_property (self)->type != PLUMB_VALUE_CHOICE)
    property.missing = (char *) plumb_property_get_blank (&property);
  put_property (self, &property);
}

static void
plumb_property_page_finalize (GObject *object)
{
  g_clear_object (&PLUMB_PROPERTY_PAGE (object)->document);
  G_OBJECT_CLASS (plumb_property_page_parent_class)->finalize (object);
}

static void
plumb_property_page_class_init (PlumbPropertyPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_property_page_finalize;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  g_type_ensure (PLUMB_TYPE_NAME_LIST);
  g_type_ensure (PLUMB_TYPE_VALUE_EDITOR);
  plumb_set_template (klass, "plumb-property-page");
  plumb_bind_child (klass, PlumbPropertyPage, names);
  plumb_bind_child (klass, PlumbPropertyPage, stack);
  plumb_bind_child (klass, PlumbPropertyPage, name_entry);
  plumb_bind_child (klass, PlumbPropertyPage, type_picker);
  plumb_bind_child (klass, PlumbPropertyPage, types);
  plumb_bind_child (klass, PlumbPropertyPage, choices_entry);
  plumb_bind_child (klass, PlumbPropertyPage, default_editor);
  plumb_bind_child (klass, PlumbPropertyPage, kinds);
  plumb_bind_callback (klass, show_picked);
  plumb_bind_callback (klass, on_add);
  plumb_bind_callback (klass, on_remove);
  plumb_bind_callback (klass, on_entered);
  plumb_bind_callback (klass, on_type_picked);
}

static void
plumb_property_page_init (PlumbPropertyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_name_list_set_labels (self->names, _ ("Properties"), _ ("_Add a Property"));
  plumb_connect (self->default_editor, "refused", plumb_toast, self);
  for (size_t i = 0; plumb_value_types[i].name != NULL; i++)
    gtk_string_list_append (self->types, _ (plumb_value_types[i].label));
}

void
plumb_property_page_bind (PlumbPropertyPage *self, PlumbDocument *document)
{
  self->document = g_object_ref (document);
  plumb_connect (document, "changed", update, self);
  update (self);
}
