#include "plumb-start-page.h"

#include "plumb-example.h"
#include "plumb-formats.h"
#include "plumb-games.h"
#include "plumb-memory.h"
#include "plumb-thumbnail.h"
#include "plumb-ui.h"

#define MAX_RECENT 5

struct _PlumbStartPage
{
  AdwBin parent_instance;

  GtkWidget *open_button;
  GtkWidget *recent_box;
  GtkListBox *recent_list;
  GtkListBox *example_list;
  GtkGrid *presets;
};

G_DEFINE_FINAL_TYPE (PlumbStartPage, plumb_start_page, ADW_TYPE_BIN)

/* Takes a floating target. The texts are plain. */
static void
add_row (GtkListBox *list,
         const char *title,
         const char *subtitle,
         const char *action,
         GVariant *target)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);

  gtk_list_box_append (list, g_object_new (ADW_TYPE_ACTION_ROW, "name", title, "title",
                                           title_markup, "subtitle", subtitle_markup, "title-lines",
                                           1, "subtitle-lines", 1, "activatable", TRUE,
                                           "action-name", action, "action-target", target, NULL));
}

static void
fill_recent (PlumbStartPage *self)
{
  g_auto (GStrv) paths = plumb_memory_list_recent ();

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->recent_list, 0)) != NULL;)
    gtk_list_box_remove (self->recent_list, GTK_WIDGET (row));
  for (size_t i = 0; paths[i] != NULL && i < MAX_RECENT; i++)
    {
      g_autofree char *label = plumb_memory_label_recent (paths[i]);

      add_row (self->recent_list, label, "", "win.open-recent",
               g_variant_new_bytestring (paths[i]));
    }
  gtk_widget_set_visible (self->recent_box, paths[0] != NULL);
}

static void
add_game (PlumbStartPage *self, const PlumbGame *game, int row)
{
  g_auto (GStrv) presets = plumb_preset_list (game);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (game->label), "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_grid_attach (self->presets, label, 0, row, 1, 1);
  for (int i = 0; presets[i] != NULL; i++)
    {
      PlumbRecipe *recipe = plumb_preset_load (game, presets[i], NULL);
      g_autofree char *name = g_strdup_printf ("%s-%s", game->name, presets[i]);
      const char *title = g_dpgettext2 (NULL, "preset", presets[i]);
      g_autofree char *description = g_strdup_printf (_ ("%s (%s)"), _ (game->label), title);
      PlumbThumbnail *thumbnail = g_object_new (PLUMB_TYPE_THUMBNAIL, "name", name, "hexpand", TRUE,
                                                "vexpand", TRUE, "tooltip-text", description, NULL);

      plumb_thumbnail_show (thumbnail, recipe, title);
      plumb_set_accessible_label (thumbnail, description);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (thumbnail), "(ss)", game->name, presets[i]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (thumbnail), "win.new");
      gtk_grid_attach (self->presets, GTK_WIDGET (thumbnail), i + 1, row, 1, 1);
    }
}

/* A window that opens a file never pays for the thumbnails. */
static void
on_map (PlumbStartPage *self)
{
  fill_recent (self);
  if (gtk_grid_get_child_at (self->presets, 0, 0) != NULL)
    return;

  for (int i = 0; plumb_games[i] != NULL; i++)
    add_game (self, plumb_games[i], i);
  for (const PlumbExample *example = plumb_examples; example->file != NULL; example++)
    add_row (self->example_list, _ (example->label), _ (example->help), "win.open-example",
             g_variant_new_string (example->file));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PLUMB_START_PAGE (widget)->open_button);
}

static void
plumb_start_page_class_init (PlumbStartPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  plumb_set_template (klass, "plumb-start-page");
  plumb_bind_child (klass, PlumbStartPage, open_button);
  plumb_bind_child (klass, PlumbStartPage, recent_box);
  plumb_bind_child (klass, PlumbStartPage, recent_list);
  plumb_bind_child (klass, PlumbStartPage, example_list);
  plumb_bind_child (klass, PlumbStartPage, presets);
}

static void
plumb_start_page_init (PlumbStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
}
