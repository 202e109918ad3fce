/* Opening Tiled maps in the window. */
#include "driver.h"

#include "plumb-kinds.h"
#include "plumb-map-dialog.h"

static void
open_map (Driver *driver, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, "cave.tmx", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  plumb_window_open (driver->window, path);
}

static void
test_rules (Driver *driver, gconstpointer unused)
{
  open_map (
      driver,
      "<map width='30' height='2' tilewidth='16' tileheight='16'>"
      "<layer name='Sky &lt;b&gt;' width='2' height='1' offsety='900'><data encoding='csv'>1,1</data></layer>"
      "<objectgroup name='Ground'><object id='1' x='200' width='80' height='12'/>"
      "<object id='2' x='290' y='60' width='80' height='12'/>"
      "<object id='3' type='Bat' x='9' y='9' width='20' height='20'><ellipse/></object></objectgroup></map>");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_MAP_DIALOG);

  driver_wait_for (driver_shows_text (dialog, "Broken"));
  g_assert_true (driver_shows_text (dialog, "Imported 2 objects and skipped 1"));
  g_assert_true (driver_shows_text (dialog, "Layer “Ground”, ellipses: 1 (id 3)"));
  g_assert_true (driver_shows_text (driver_find (dialog, "Sky <b>"), "Sky <b>"));
  driver_review (dialog, "tiled-import");

  adw_combo_row_set_selected (driver_find (dialog, "Sky <b>"), 1);
  driver_wait_for (driver_shows_text (dialog, "Complete"));
  g_assert_true (driver_shows_text (dialog, "0 of 2 tiles"));
  adw_combo_row_set_selected (driver_find (dialog, "Bat"), 2);
  driver_wait_for (driver_shows_text (dialog, "Imported 3 objects and skipped 0"));

  driver_click (driver_find (dialog, "import_button"));
  driver_wait_for (g_str_equal (driver_recipe (driver)->name, "cave"));
  g_assert_cmpuint (driver_recipe (driver)->placed->objects.len, ==, 3);
  g_assert_cmpstr (plumb_kinds_name_of (driver_recipe (driver),
                                        &driver_recipe (driver)->placed->objects.data[1]),
                   ==, "Bat");
  g_assert_null (plumb_document_get_path (driver->window->document));
}

static void
test_own_map (Driver *driver, gconstpointer unused)
{
  open_map (
      driver,
      "<map><properties><property name='plumbline_game' value='flappy'/></properties>"
      "<objectgroup><object id='1' x='500' y='200' width='60' height='200'/></objectgroup></map>");
  driver_wait_for (g_str_equal (driver_recipe (driver)->game->name, "flappy"));
  g_assert_null (plumb_document_get_path (driver->window->document));
}

static void
test_damaged_map (Driver *driver, gconstpointer unused)
{
  open_map (driver, "<map>\n<group></map>");
  g_assert_true (driver_shows_text (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                                    "cave.tmx:2:10: this is not valid XML"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/window/tiled/rules-change-the-preview-and-the-level", test_rules);
  driver_add_test ("/window/tiled/an-exported-map-opens-at-once", test_own_map);
  driver_add_test ("/window/tiled/a-damaged-map-names-its-line", test_damaged_map);
  return g_test_run ();
}
