/* A modder's day, as docs/guide-modder.md tells it. */
#include "edit-driver.h"

#include "support.h"

/* This Tiled runs no script from its command line, but it loads extensions. So the edits are made,
 * through its own objects, by a format whose reader opens the map of the same name. */
#define TILED_EDITS                                                                        \
  "tiled.registerMapFormat('edits', {name: 'Edits', extension: 'edits', read(path) {"      \
  "  const map = tiled.mapFormat('tmx').read(path.replace(/edits$/, 'tmx'));"              \
  "  const layer = map.layerAt(0), last = layer.objectAt(layer.objectCount - 1);"          \
  "  const added = new MapObject();"                                                       \
  "  last.width = 120;"                                                                    \
  "  added.x = last.x + 110; added.y = last.y + 90; added.width = 100; added.height = 12;" \
  "  added.setProperty('coins', 7);"                                                       \
  "  layer.addObject(added);"                                                              \
  "  return map;"                                                                          \
  "}});"

static const PlumbObjectVector *
objects (Driver *driver)
{
  return &driver_recipe (driver)->placed->objects;
}

static void
wait_for_verdict (Driver *driver, const char *verdict)
{
  driver_settle (driver);
  driver_wait_for (driver_shows_text (driver_find (driver->window, "verdict_card"), verdict));
}

static void
build (Driver *driver)
{
  static const char *const hops[] = {
    "",
    "shift+Down shift+Down shift+Right shift+Right",
    "shift+Down shift+Down shift+Left shift+Left",
    "shift+Down shift+Down shift+Down shift+Down shift+Left shift+Left",
  };

  driver_click (driver->window->new_button);
  choose_item (driver, "Tower (empty)");
  driver_wait_for (driver_recipe (driver)->bands.len == 0);
  driver_settle (driver);
  driver_point_at (driver->window, (PlumbPoint){ 2, 200 });
  driver_review (driver->window, "modder-1-empty");

  driver_send ("key ctrl+l k");
  driver_wait_for (canvas_says (driver, "Place: platform"));
  for (size_t i = 0; i < G_N_ELEMENTS (hops); i++)
    {
      driver_send ("key %s Return", hops[i]);
      driver_wait_for (objects (driver)->len == i + 1);
      driver_settle (driver);
    }
  wait_for_verdict (driver, "Broken");
  driver_review (driver->window, "modder-2-broken");
  driver_send ("key Escape Escape");
  driver_wait_for (canvas_says (driver, "Level. Nothing is selected."));
}

static void
repair (Driver *driver)
{
  driver_tab_to (driver_find (driver->window, "repair"));
  driver_send ("key Return");
  driver_wait_for (driver_shows_text (driver->window, "Proved: the level is then complete."));
  driver_wait_for (gtk_widget_is_focus (driver_find (driver->window, "apply_button")));
  driver_review (driver->window, "modder-3-repair");
  driver_send ("key Return");
  wait_for_verdict (driver, "Complete");
  g_assert_true (gtk_widget_is_focus (driver_find (driver->window, "canvas")));
}

static char *
save (Driver *driver, const char *name)
{
  driver_send ("key ctrl+s");

  char *path = driver_choose_file (driver, name);

  driver_wait_for (g_strcmp0 (plumb_document_get_path (driver->window->document), path) == 0);
  return path;
}

static char *
export_map (Driver *driver)
{
  driver_send ("key alt+e");
  choose_item (driver, "As Tiled TMX…");

  char *path = driver_choose_file (driver, "cave.tmx");

  driver_wait_for (driver_shows_text (driver->window, "Level exported"));
  return path;
}

static void
edit_in_tiled (Driver *driver, const char *map)
{
  g_autofree char *extensions
      = g_build_filename (g_get_user_config_dir (), "tiled", "extensions", NULL);
  g_autofree char *script = g_build_filename (extensions, "edits.js", NULL);
  g_autofree char *edits = g_build_filename (driver->folder, "cave.edits", NULL);
  const char *argv[]
      = { "env", "QT_QPA_PLATFORM=offscreen", "tiled", "--export-map", "tmx", edits, map, NULL };
  g_autofree char *complaints = NULL;
  int status;

  g_assert_cmpint (g_mkdir_with_parents (extensions, 0700), ==, 0);
  g_assert_true (g_file_set_contents (script, TILED_EDITS, -1, NULL));
  g_assert_true (g_file_set_contents (edits, "", -1, NULL));
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               &complaints, &status, NULL));
  if (status != 0)
    g_error ("Tiled failed: %s", complaints);
}

static void
bring_back (Driver *driver)
{
  PlumbObject last = objects (driver)->data[3];

  driver_send ("key ctrl+o");
  g_free (driver_choose_file (driver, "cave.tmx"));
  driver_wait_for (objects (driver)->len == 5);
  wait_for_verdict (driver, "Complete");
  g_assert_cmpint (object_with (driver, last.id).y, ==, last.y);
  g_assert_cmpint (object_with (driver, last.id).width, ==, PLUMB_PX (120));
  g_assert_cmpint (objects (driver)->data[4].props[0], ==, 7);
  driver_wait_for (!driver_shows_text (driver->window, "Level exported"));
  driver_review (driver->window, "modder-4-back");
}

static void
test_day (Driver *driver, gconstpointer unused)
{
  build (driver);
  repair (driver);
  g_free (save (driver, "cave.level.json"));

  g_autofree char *map = export_map (driver);

  edit_in_tiled (driver, map);
  bring_back (driver);

  g_autofree char *path = save (driver, "deeper.level.json");
  g_autoptr (PlumbLoaded) saved = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_true (plumb_recipe_equal (saved->recipe, driver_recipe (driver)));
  driver_send ("key F6");
  driver_wait_for (plumb_window_shows_page (driver->window, driver->window->replay_page));
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->state.outcome == PLUMB_WON);
  driver_wait_for (!driver_shows_text (driver->window, "Level saved"));
  driver_review (driver->window, "modder-5-proved");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/day/modder", test_day);
  return g_test_run ();
}
