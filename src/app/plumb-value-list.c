#include "plumb-value-list.h"

#include "plumb-members.h"
#include "plumb-ui.h"
#include "plumb-value-editor.h"

/* Of a larger selection, only so many are looked at, and every value counts as mixed. */
#define MAX_COMPARED 2000
#define MAX_ROWS (PLUMB_MAX_PROPERTIES + 1)

typedef struct
{
  GtkLabel *label;
  PlumbValueEditor *editor;
  PlumbValueType type;
} Row;

struct _PlumbValueList
{
  GtkGrid parent_instance;

  PlumbEditor *editor;
  /* The first is for the kind. They are reused, so that typing in one is never cut short. */
  Row rows[MAX_ROWS];
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (PlumbValueList, plumb_value_list, GTK_TYPE_GRID)

static void
on_entered (PlumbValueList *self, const char *text, PlumbValueEditor *editor)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (plumb_editor_get_document (self->editor));
  const Row *row = self->rows;

  while (row->editor != editor)
    row++;

  g_autofree char *name = g_strdup (gtk_label_get_label (row->label));

  if (row > self->rows)
    plumb_editor_set_member (self->editor, name, row->type, text);
  else if (plumb_kinds_find (recipe, text) >= 0)
    plumb_editor_set_kind (self->editor, (size_t) plumb_kinds_find (recipe, text));
}

static void
show_row (PlumbValueList *self,
          guint index,
          const PlumbMember *member,
          const PlumbStringVector *choices)
{
  Row *row = &self->rows[index];

  if (index == self->n_rows)
    {
      row->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "width-chars", 10, "max-width-chars", 10, "css-classes",
                                 (const char *[]){ "dim-label", NULL }, NULL);
      row->editor = g_object_new (PLUMB_TYPE_VALUE_EDITOR, "hexpand", TRUE, NULL);
      plumb_connect (row->editor, "entered", on_entered, self);
      plumb_connect (row->editor, "refused", plumb_toast, self);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (row->label), 0, (int) index, 1, 1);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (row->editor), 1, (int) index, 1, 1);
      self->n_rows++;
    }
  row->type = member->type;
  plumb_set_text (row->label, member->name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->label), member->name);
  gtk_widget_set_name (GTK_WIDGET (row->editor), index > 0 ? member->name : "kind");
  plumb_value_editor_show (row->editor, member->name, member->type, choices, member->text);
}

static void
show_kind (PlumbValueList *self, const PlumbRecipe *recipe, const PlumbObjectVector *objects)
{
  PlumbStringVector names = { 0 };
  size_t kind = plumb_kinds_number_of (recipe, &objects->data[0]);
  PlumbMember member
      = { .name = _ ("Kind"), PLUMB_VALUE_CHOICE, (char *) plumb_kinds_get_name (recipe, kind) };

  for (size_t i = 1; i < objects->len && member.text != NULL; i++)
    if (plumb_kinds_number_of (recipe, &objects->data[i]) != kind)
      member.text = NULL;
  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    *plumb_push (&names) = (char *) plumb_kinds_get_name (recipe, i);
  show_row (self, 0, &member, &names);
  free (names.data);
}

/* One for each name among the objects. Where they differ, it has no text. */
static GArray *
gather (const PlumbRecipe *recipe, const PlumbObjectVector *objects)
{
  GArray *all = plumb_members_parse (NULL);

  for (size_t i = 0; i < MIN (objects->len, MAX_COMPARED); i++)
    {
      g_autoptr (GArray) members = plumb_members_list (recipe, &objects->data[i], TRUE);

      for (guint k = 0; k < members->len; k++)
        {
          PlumbMember *member = &g_array_index (members, PlumbMember, k);
          PlumbMember *seen = (PlumbMember *) plumb_members_find (all, member->name);

          if (seen == NULL && all->len + 1 < MAX_ROWS)
            {
              g_array_append_vals (all, member, 1);
              seen = &g_array_index (all, PlumbMember, all->len - 1);
              *member = (PlumbMember){ .text = g_strdup (seen->text) };
            }
          if (seen != NULL
              && (g_strcmp0 (seen->text, member->text) != 0 || objects->len > MAX_COMPARED))
            g_clear_pointer (&seen->text, g_free);
        }
    }
  return all;
}

/* Declared ones first, in their order, so that rows stay put as values are given. */
static int
compare_members (gconstpointer a, gconstpointer b)
{
  const PlumbProperty *first = ((const PlumbMember *) a)->property;
  const PlumbProperty *second = ((const PlumbMember *) b)->property;

  return first != NULL && second != NULL ? plumb_compare (first - second, 0)
                                         : (first == NULL) - (second == NULL);
}

/* A value of the wrong type is shown as what it should be, so that it can be put right. */
static void
adopt (PlumbMember *member, const PlumbRecipe *recipe, const PlumbObject *object)
{
  int at = plumb_studio_find_property (recipe->studio, member->name);
  const PlumbProperty *property = at >= 0 ? &recipe->studio->properties.data[at] : NULL;

  if (property != NULL
      && plumb_kinds_have_property (recipe, plumb_kinds_number_of (recipe, object), property))
    {
      member->property = property;
      member->type = property->type;
    }
  else if (member->property == NULL && member->type == PLUMB_VALUE_INTEGER)
    member->type = PLUMB_VALUE_NUMBER;
}

void
plumb_value_list_show (PlumbValueList *self,
                       PlumbEditor *editor,
                       const PlumbRecipe *recipe,
                       const PlumbObjectVector *objects)
{
  g_autoptr (GArray) members = gather (recipe, objects);
  gboolean has_kind = recipe->studio->kinds.len > 0;

  self->editor = editor;
  gtk_widget_set_visible (GTK_WIDGET (self), objects->len > 0 && (has_kind || members->len > 0));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  show_kind (self, recipe, objects);
  for (guint i = 0; i < members->len; i++)
    adopt (&g_array_index (members, PlumbMember, i), recipe, &objects->data[0]);
  g_array_sort (members, compare_members);
  for (guint i = 0; i < members->len; i++)
    {
      const PlumbMember *member = &g_array_index (members, PlumbMember, i);

      show_row (self, i + 1, member, member->property != NULL ? &member->property->choices : NULL);
    }
  for (guint i = 0; i < self->n_rows; i++)
    {
      gboolean shown = i == 0 ? has_kind : i <= members->len;

      gtk_widget_set_visible (GTK_WIDGET (self->rows[i].label), shown);
      gtk_widget_set_visible (GTK_WIDGET (self->rows[i].editor), shown);
    }
}

static void
plumb_value_list_class_init (PlumbValueListClass *klass)
{
}

static void
plumb_value_list_init (PlumbValueList *self)
{
  gtk_grid_set_column_spacing (GTK_GRID (self), 6);
  gtk_grid_set_row_spacing (GTK_GRID (self), 3);
}
