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
fill_presets (GMenu *section, const PlumbGame *game)
{
  g_auto (GStrv) built_in = plumb_preset_list (game);
  g_auto (GStrv) own = plumb_own_preset_list (game);
  const GStrv lists[] = { built_in, own };
  const char *const *listed = g_object_get_data (G_OBJECT (section), "own");

  if (listed != NULL && g_strv_equal (listed, (const char *const *) own))
    return;

  g_menu_remove_all (section);
  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++)
    for (char **name = lists[i]; *name != NULL; name++)
      {
        /* Translators: a game, and the name of one of its presets. */
        g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), _ (game->label),
                                                  g_dpgettext2 (NULL, "preset", *name));

        append (section, label, "win.new", g_variant_new ("(ss)", game->name, *name));
      }
  g_object_set_data_full (G_OBJECT (section), "own", g_steal_pointer (&own),
                          (GDestroyNotify) g_strfreev);
}

static void
add_sections (GMenu *menu)
{
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
    }
  g_menu_append (menu, _ ("Examples…"), "win.page::start");
}

/* The sections stay, since GTK 4.8 never frees one that it has shown. */
static void
fill_new_menu (GMenu *menu)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    add_sections (menu);
  for (int i = 0; plumb_games[i] != NULL; i++)
    {
      g_autoptr (GMenuModel) section
          = g_menu_model_get_item_link (G_MENU_MODEL (menu), i, G_MENU_LINK_SECTION);

      fill_presets (G_MENU (section), plumb_games[i]);
    }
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
