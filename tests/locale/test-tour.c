/* A tour of the window in Chinese: each screen is translated, and fits. */
#include "driver.h"

#include "plumb-calibrate-dialog.h"
#include "plumb-clip-dialog.h"
#include "plumb-games.h"
#include "plumb-map-dialog.h"
#include "plumb-mapping-dialog.h"
#include "plumb-picture-dialog.h"
#include "plumb-preset-dialog.h"
#include "plumb-rule-dialog.h"
#include "plumb-studio-dialog.h"
#include "support.h"

#include <glib/gi18n.h>

/* Text that has a translation, but shows without it, has missed gettext. */
static void
check_translated (const char *text, const char *screen)
{
  if (text != NULL && strlen (text) > 1 && !g_str_equal (_ (text), text))
    g_test_fail_printf ("“%s” on “%s” is in English", text, screen);
}

static void
check_texts (GtkWidget *widget, const char *screen)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  check_translated (gtk_widget_get_tooltip_text (widget), screen);

  /* One word in lower case is a name from a file. */
  if (GTK_IS_LABEL (widget) && !g_ascii_islower (*gtk_label_get_label (GTK_LABEL (widget))))
    check_translated (gtk_label_get_label (GTK_LABEL (widget)), screen);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_texts (child, screen);
}

static void
review (gpointer window, const char *screen, const char *awaited)
{
  g_autofree char *name = g_strconcat ("zh-", screen, NULL);

  g_test_message ("Waiting for “%s” on “%s”", awaited, screen);
  driver_wait_for (driver_shows_text (window, awaited));
  driver_review (window, name);
  check_texts (window, screen);
}

static void
review_dialog (GType type, const char *screen, const char *awaited)
{
  GtkWindow *dialog = driver_wait_for_dialog (type);

  review (dialog, screen, awaited);
  gtk_window_destroy (dialog);
}

static void
activate (Driver *driver, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver->window), action,
                                             target != NULL ? "s" : NULL, target));
  driver_settle (driver);
}

static void
open_source (Driver *driver, const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, name, NULL);

  plumb_window_open (driver->window, path);
  driver_settle (driver);
}

static void
test_design (Driver *driver, gconstpointer unused)
{
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      driver_load (driver, (*game)->name, NULL);
      review (driver->window, (*game)->name, "可通关");
    }
  activate (driver, "win.page", "tools");
  review (driver->window, "tools", "深度");
  activate (driver, "win.page", "start");
  review (driver->window, "start", "从预设开始");
  activate (driver, "win.open-example", "broken.level.json");
  review (driver->window, "broken", "无法通关");
  activate (driver, "win.open-example", "lantern-well/lantern-well.json");
  review (driver->window, "studio", "可通关");
  activate (driver, "win.studio", NULL);
  review_dialog (PLUMB_TYPE_STUDIO_DIALOG, "kinds", "种类和皮肤");
}

static void
test_replays (Driver *driver, gconstpointer unused)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=12");
  g_autoptr (PlumbReplay) replay = support_record (level, "40R 20");
  g_autofree char *path = g_build_filename (driver->folder, "short.json", NULL);

  activate (driver, "win.open-example", "lost.replay.json");
  review (driver->window, "replay", "状态");
  activate (driver, "win.export-frames", NULL);
  review_dialog (PLUMB_TYPE_CLIP_DIALOG, "clip", "导出");
  g_assert_true (plumb_replay_save (replay, path, NULL));
  plumb_window_open_folder (driver->window, driver->folder);
  review (driver->window, "folder", "1 个回放");
}

static void
test_lab (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "count=12", "ceiling_speed=4.2", "ceiling_lead=150", NULL);
  activate (driver, "win.page", "lab");
  review (driver->window, "curve", "次试玩");

  GtkStack *tabs = driver_find (driver->window->lab_page, "tabs");

  gtk_stack_set_visible_child_name (tabs, "sweep");
  driver_type_into (driver_find (tabs, "seeds"), "1..8");
  review (driver->window, "sweep", "8 个关卡");
  gtk_stack_set_visible_child_name (tabs, "tune");
  review (driver->window, "tune", "快速粗调");
  gtk_stack_set_visible_child_name (tabs, "levels");
  review (driver->window, "levels", "证明并排名");
}

static void
test_dialogs (Driver *driver, gconstpointer unused)
{
  GActionGroup *application = G_ACTION_GROUP (g_application_get_default ());

  gtk_widget_activate (driver_find (driver->window, "fill_button"));
  review_dialog (PLUMB_TYPE_RULE_DIALOG, "rule", "每个区段");
  activate (driver, "win.export-picture", NULL);
  review_dialog (PLUMB_TYPE_PICTURE_DIALOG, "picture", "像素");
  activate (driver, "win.save-preset", NULL);
  review_dialog (PLUMB_TYPE_PRESET_DIALOG, "preset", "起始模板");
  activate (driver, "profile.calibrate", NULL);
  review_dialog (PLUMB_TYPE_CALIBRATE_DIALOG, "calibrate", "添加轨迹");
  g_action_group_activate_action (application, "shortcuts", NULL);
  review_dialog (GTK_TYPE_SHORTCUTS_WINDOW, "shortcuts", "再次导出");
  g_action_group_activate_action (application, "about", NULL);

  GtkWindow *about = driver_wait_for_dialog (ADW_TYPE_ABOUT_WINDOW);

  g_assert_nonnull (
      strstr (adw_about_window_get_translator_credits (ADW_ABOUT_WINDOW (about)), "语言模型"));
  gtk_window_destroy (about);
}

static void
test_imports (Driver *driver, gconstpointer unused)
{
  g_autofree char *map = g_build_filename (driver->folder, "map.tmx", NULL);

  g_assert_true (g_file_set_contents (
      map,
      "<map orientation='orthogonal' width='15' height='20' tilewidth='32' tileheight='32'>"
      "<objectgroup name='ground'><object id='1' x='40' y='80' width='90' height='12'/>"
      "<object id='2' x='9' y='9'><point/></object></objectgroup></map>",
      -1, NULL));
  plumb_window_open (driver->window, map);
  review_dialog (PLUMB_TYPE_MAP_DIALOG, "map", "未导入");

  open_source (driver, "../data/examples/lantern-well/levels/1-the-rim.json");
  review (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "question", "通过映射导入吗？");
  driver_answer ("映射其字段");
  review_dialog (PLUMB_TYPE_MAPPING_DIALOG, "mapping", "个对象");
}

int
main (int argc, char **argv)
{
  g_setenv ("LC_ALL", "zh_CN.UTF-8", TRUE);
  g_test_init (&argc, &argv, NULL);
  plumb_i18n_init ();
  driver_init ();
  driver_add_test ("/chinese/every-game-and-the-start-page", test_design);
  driver_add_test ("/chinese/replays-and-folders", test_replays);
  driver_add_test ("/chinese/the-lab", test_lab);
  driver_add_test ("/chinese/dialogs", test_dialogs);
  driver_add_test ("/chinese/imports", test_imports);
  return g_test_run ();
}
