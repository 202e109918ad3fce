#include "plumb-phone-button.h"

#include "plumb-memory.h"
#include "plumb-ui.h"

struct _PlumbPhoneButton
{
  AdwBin parent_instance;

  PlumbStage *stage;
  /* Its state is 1 + an index into plumb_phones, or 0. */
  GSimpleAction *action;
};

G_DEFINE_FINAL_TYPE (PlumbPhoneButton, plumb_phone_button, ADW_TYPE_BIN)

static void
show_phone (PlumbPhoneButton *self, int number)
{
  const PlumbPhone *phone = NULL;

  for (int i = 0; plumb_phones[i].label != NULL; i++)
    if (i + 1 == number)
      phone = &plumb_phones[i];
  g_simple_action_set_state (self->action, g_variant_new_int32 (phone != NULL ? number : 0));
  plumb_stage_set_phone (self->stage, phone);
}

static void
on_picked (PlumbPhoneButton *self, GVariant *number)
{
  plumb_memory_set ("view", "phone", g_variant_get_int32 (number));
  show_phone (self, g_variant_get_int32 (number));
}

static void
recall (PlumbPhoneButton *self)
{
  show_phone (self, plumb_memory_get ("view", "phone", 0));
}

static GMenu *
build_menu (void)
{
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("No Phone"), "phone.pick(0)");
  for (int i = 0; plumb_phones[i].label != NULL; i++)
    {
      const PlumbPhone *phone = &plumb_phones[i];
      g_autofree char *label
          = g_strdup_printf ("%s (%d × %d)", _ (phone->label), phone->width, phone->height);
      g_autofree char *action = g_strdup_printf ("phone.pick(%d)", i + 1);

      g_menu_append (menu, label, action);
    }
  return menu;
}

static void
plumb_phone_button_class_init (PlumbPhoneButtonClass *klass)
{
}

static void
plumb_phone_button_init (PlumbPhoneButton *self)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action
      = g_simple_action_new_stateful ("pick", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  g_autoptr (GMenu) menu = build_menu ();

  self->action = action;
  plumb_connect (action, "change-state", on_picked, self);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "phone", G_ACTION_GROUP (group));

  GtkWidget *button
      = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "phone-symbolic", "menu-model", menu,
                      "direction", GTK_ARROW_UP, "focus-on-click", FALSE, "tooltip-text",
                      _ ("Show what a phone’s screen holds"), NULL);

  plumb_set_accessible_label (button, _ ("Phone’s Screen"));
  adw_bin_set_child (ADW_BIN (self), button);
}

void
plumb_phone_button_bind (PlumbPhoneButton *self, PlumbStage *stage)
{
  self->stage = stage;
  plumb_connect (self, "map", recall, self);
}
