/* The menus of presets and of recent files, which other windows and processes change too. */
#include "plumb-window-private.h"

#include "plumb-games.h"
#include "plumb-memory.h"
#include "plumb-own-presets.h"

/* Takes a floating target. The label is plain text. */
static void
append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autofree char *literal = plumb_escape_mnemonics (label);
  g_autoptr (GMenuItem) item = g_menu_item_new (literal, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
append_presets (GMenu *menu, const PlumbGame *game, GStrv names)
{
  for (size_t i = 0; names[i] != NULL; i++)
    {
      /* Translators: a game, and the name of one of its presets. */
      g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), _ (game->label),
                                                g_dpgettext2 (NULL, "preset", names[i]));

      append (menu, label, "win.new", g_variant_new ("(ss)", game->name, names[i]));
    }
}

static void
fill_new_menu (GMenu *menu)
{
  g_menu_remove_all (menu);
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autoptr (GMenu) section = g_menu_new ();
      g_auto (GStrv) built_in = plumb_preset_list (plumb_games[i]);
      g_auto (GStrv) own = plumb_own_preset_list (plumb_games[i]);

      append_presets (section, plumb_games[i], built_in);
      append_presets (section, plumb_games[i], own);
      g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
    }
  g_menu_append (menu, _ ("Examples…"), "win.page::start");
}

static void
fill_recent_menu (GMenu *menu)
{
  g_auto (GStrv) paths = plumb_memory_list_recent ();

  g_menu_remove_all (menu);
  for (size_t i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *label = plumb_memory_label_recent (paths[i]);

      append (menu, label, "win.open-recent", g_variant_new_bytestring (paths[i]));
    }
  if (paths[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.open-nothing");
}

void
plumb_window_fill_menus (PlumbWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->new_button))))
    fill_new_menu (self->new_menu);
  if (!gtk_widget_get_visible (GTK_WIDGET (adw_split_button_get_popover (self->open_button))))
    fill_recent_menu (self->recent_menu);
}

void
plumb_window_add_recent (PlumbWindow *self, const char *path)
{
  plumb_memory_add_recent (path);
  plumb_window_fill_menus (self);
}
