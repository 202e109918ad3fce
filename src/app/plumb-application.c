#include "plumb-application.h"

#include "plumb-threads.h"
#include "plumb-ui-resources.h"
#include "plumb-ui.h"
#include "plumb-unit-choice.h"
#include "plumb-widget-leaks.h"
#include "plumb-window.h"

#include <stdio.h>

struct _PlumbApplication
{
  AdwApplication parent_instance;
};

static const struct
{
  const char *action;
  const char *keys[3];
} shortcuts[] = {
  { "win.new-default", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.open-folder", { "<Control><Shift>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export::json", { "<Control>e" } },
  { "win.export-again", { "F7" } },
  { "win.save-replay", { "<Control><Shift>e" } },
  { "win.export-frames", { "<Control><Alt>e" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.play", { "F5" } },
  { "win.play-from-selection", { "<Shift>F5" } },
  { "win.watch", { "F6" } },
  { "win.page::design", { "<Alt>1" } },
  { "win.page::replay", { "<Alt>2" } },
  { "win.page::lab", { "<Alt>3" } },
  { "win.page::folder", { "<Alt>4" } },
  { "win.page::tools", { "<Alt>5" } },
  { "window.close", { "<Control>w" } },
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.shortcuts", { "<Control>question" } },
  { "win.page::start", { "<Alt>Home" } },
  { "app.quit", { "<Control>q" } },
};

G_DEFINE_FINAL_TYPE (PlumbApplication, plumb_application, ADW_TYPE_APPLICATION)

static void
activate_new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  plumb_window_order (application, NULL, NULL);
}

/* Each window asks about its own work, and the last to close ends the process. */
static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GtkBuilder) builder
      = gtk_builder_new_from_resource (PLUMB_RESOURCE_PATH "/plumb-shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, gtk_application_get_active_window (application));
  plumb_present_soon (window);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
      gtk_application_get_active_window (application), "application-name", _ ("Plumbline"),
      "application-icon", PLUMB_APP_ID, "version", PLUMB_VERSION, "developer-name",
      _ ("The Plumbline authors"), "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("A level editor and replay inspector that proves its levels. Its simulated players are models, not people."),
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "new-window", .activate = activate_new_window },
    { .name = "shortcuts", .activate = activate_shortcuts },
    { .name = "about", .activate = activate_about },
    { .name = "quit", .activate = activate_quit },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  plumb_unit_choice_install (G_ACTION_MAP (application));
  G_APPLICATION_CLASS (plumb_application_parent_class)->startup (application);
  plumb_widget_leaks_prevent ();
  plumb_threads_give_way ();
  gtk_window_set_default_icon_name (PLUMB_APP_ID);
  for (size_t i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
}

static void
activate (GApplication *application)
{
  PlumbWindow *window = plumb_window_new (GTK_APPLICATION (application));

  g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string ("start"));
  gtk_window_present (GTK_WINDOW (window));
  plumb_window_offer_drafts (window);
}

static void
open_files (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      PlumbWindow *window = plumb_window_new (GTK_APPLICATION (application));

      gtk_window_present (GTK_WINDOW (window));
      plumb_window_open_file (window, files[i]);
      if (i == n_files - 1)
        plumb_window_offer_drafts (window);
    }
}

static int
handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  puts ("plumbline " PLUMB_VERSION);
  return EXIT_SUCCESS;
}

static void
plumb_application_class_init (PlumbApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  /* Naming the resources keeps the linker from dropping them. */
  plumb_ui_register_resource ();
  application_class->startup = startup;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->handle_local_options = handle_local_options;
}

static void
plumb_application_init (PlumbApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE...]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version"), NULL);
}

PlumbApplication *
plumb_application_new (void)
{
  g_set_application_name (_ ("Plumbline"));
  return g_object_new (PLUMB_TYPE_APPLICATION, "application-id", PLUMB_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
