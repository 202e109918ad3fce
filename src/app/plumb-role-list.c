#include "plumb-role-list.h"

#include "plumb-ui.h"
#include "plumb-values.h"

struct _PlumbRoleList
{
  GtkBox parent_instance;

  GtkBox *entries;

  PlumbDocument *document;
  /* For each setting that has a role. */
  GtkLabel *labels[PLUMB_MAX_PARAMS];
  GtkWidget *buttons[PLUMB_MAX_PARAMS];
};

G_DEFINE_FINAL_TYPE (PlumbRoleList, plumb_role_list, GTK_TYPE_BOX)

static void
on_remove (PlumbRoleList *self, GtkWidget *button)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document));

  for (size_t i = 0; i < PLUMB_MAX_PARAMS; i++)
    if (self->buttons[i] == button)
      recipe->settings[i] = PLUMB_NO_ID;
  plumb_document_commit (self->document, recipe);
}

static void
add_entry (PlumbRoleList *self, const PlumbParam *param, size_t index)
{
  GtkBox *entry = g_object_new (GTK_TYPE_BOX, "name", param->name, NULL);

  self->labels[index] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                      PANGO_ELLIPSIZE_END, NULL);
  self->buttons[index]
      = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "css-classes",
                      (const char *[]){ "flat", "compact", NULL }, NULL);
  plumb_connect (self->buttons[index], "clicked", on_remove, self);
  gtk_box_append (entry, GTK_WIDGET (self->labels[index]));
  gtk_box_append (entry, self->buttons[index]);
  gtk_box_append (self->entries, GTK_WIDGET (entry));
}

static void
show_entry (PlumbRoleList *self, const PlumbParam *param, size_t index, int64_t id)
{
  gboolean is_start = param->role == PLUMB_ROLE_START;
  g_autofree char *text = g_strdup_printf (is_start ? _ ("Start: id %s") : _ ("Goal: id %s"),
                                           plumb_number (id, 0).text);
  g_autofree char *action
      = g_strdup_printf (is_start ? _ ("Do Not Start on Id %s") : _ ("Do Not Finish on Id %s"),
                         plumb_number (id, 0).text);

  gtk_label_set_text (self->labels[index], text);
  gtk_widget_set_tooltip_text (self->buttons[index], action);
  plumb_set_accessible_label (self->buttons[index], action);
}

void
plumb_role_list_show (PlumbRoleList *self, PlumbDocument *document)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (document);
  const PlumbTable *table = &recipe->game->settings;

  self->document = document;
  for (size_t i = 0; i < table->count; i++)
    {
      if (table->params[i].role == PLUMB_ROLE_NONE)
        continue;
      if (self->labels[i] == NULL)
        add_entry (self, &table->params[i], i);
      if (recipe->settings[i] != PLUMB_NO_ID)
        show_entry (self, &table->params[i], i, recipe->settings[i]);
      gtk_widget_set_visible (gtk_widget_get_parent (self->buttons[i]),
                              recipe->settings[i] != PLUMB_NO_ID);
    }
}

static void
plumb_role_list_class_init (PlumbRoleListClass *klass)
{
  plumb_set_template (klass, "plumb-role-list");
  plumb_bind_child (klass, PlumbRoleList, entries);
}

static void
plumb_role_list_init (PlumbRoleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
