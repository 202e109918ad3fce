#include "plumb-role-buttons.h"

#include "plumb-ends.h"
#include "plumb-ui.h"

struct _PlumbRoleButtons
{
  GtkBox parent_instance;

  GtkCheckButton *start_check;
  GtkCheckButton *goal_check;

  PlumbDocument *document;
  int64_t id;
};

G_DEFINE_FINAL_TYPE (PlumbRoleButtons, plumb_role_buttons, GTK_TYPE_BOX)

static void
on_toggled (PlumbRoleButtons *self, GtkCheckButton *check)
{
  PlumbRole role = check == self->start_check ? PLUMB_ROLE_START : PLUMB_ROLE_GOAL;
  const PlumbRecipe *before = plumb_document_get_recipe (self->document);
  bool wanted = gtk_check_button_get_active (check);

  if (wanted == plumb_recipe_has_role (before, role, self->id))
    return;

  g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (before);

  if (plumb_recipe_set_role (recipe, role, self->id, wanted))
    {
      plumb_document_commit (self->document, g_steal_pointer (&recipe));
      return;
    }

  guint most = (guint) plumb_game_count_roles (recipe->game, role);
  g_autofree char *message = g_strdup_printf (
      ngettext ("A level may have at most %u goal", "A level may have at most %u goals", most),
      most);

  gtk_check_button_set_active (check, FALSE);
  plumb_toast (self, message);
}

static void
plumb_role_buttons_class_init (PlumbRoleButtonsClass *klass)
{
  plumb_set_template (klass, "plumb-role-buttons");
  plumb_bind_child (klass, PlumbRoleButtons, start_check);
  plumb_bind_child (klass, PlumbRoleButtons, goal_check);
  plumb_bind_callback (klass, on_toggled);
}

static void
plumb_role_buttons_init (PlumbRoleButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_role_buttons_show (PlumbRoleButtons *self, PlumbDocument *document, int64_t id)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (document);

  self->document = document;
  self->id = id;
  gtk_widget_set_visible (GTK_WIDGET (self),
                          plumb_game_count_roles (recipe->game, PLUMB_ROLE_GOAL) > 0);
  gtk_check_button_set_active (self->start_check,
                               plumb_recipe_has_role (recipe, PLUMB_ROLE_START, id));
  gtk_check_button_set_active (self->goal_check,
                               plumb_recipe_has_role (recipe, PLUMB_ROLE_GOAL, id));
}
