/* Levels that go out, are saved again by the real Tiled, and come back. */
#include "tiled-support.h"

#include "plumb-file.h"
#include "plumb-games.h"
#include "tower/tower.h"

#define LEVEL "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', "

static const char *const formats[] = { "tmj", "tmx" };
static char *folder;

static char *export(const PlumbExport *what, const char *format)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_strconcat ("out.", format, NULL);
  char *path = g_build_filename (folder, name, NULL);
  PlumbExport to_file = *what;

  to_file.path = path;
  plumb_export (plumb_exporter_parse (format, NULL), &to_file, &error);
  g_assert_no_error (error);
  return path;
}

static char *
save_in_tiled (const char *path, const char *format)
{
  g_autofree char *name = g_strconcat ("saved.", format, NULL);
  char *saved = g_build_filename (folder, name, NULL);
  const char *argv[] = { "tiled", "--export-map", g_str_equal (format, "tmj") ? "json" : format,
                         path,    saved,          NULL };
  g_autofree char *complaints = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &complaints,
                &status, &error);
  g_assert_no_error (error);
  if (status != 0)
    g_error ("Tiled refused %s: %s", path, complaints);
  return saved;
}

static PlumbLoaded *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  PlumbLoaded *loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  if (loaded->warnings->len > 0)
    g_error ("%s", (const char *) loaded->warnings->pdata[0]);
  return loaded;
}

static GString *
bake (const PlumbExport *what)
{
  g_autofree char *path = export(
      &(PlumbExport){ .level = what->level, .ranged = what->ranged, .floors = what->floors },
      "json");

  return plumb_file_read (path, NULL);
}

static gboolean
lacks_tiled (void)
{
  g_autofree char *program = g_find_program_in_path ("tiled");

  if (program == NULL)
    g_test_skip ("Tiled is not installed");
  return program == NULL;
}

/* Either format may be saved as the other. */
static void
assert_survives (const PlumbExport *what)
{
  g_autoptr (GString) before = bake (what);

  for (size_t i = 0; i < 4 && !lacks_tiled (); i++)
    {
      g_autofree char *path = export(what, formats[i / 2]);
      g_autofree char *saved = save_in_tiled (path, formats[i % 2]);
      g_autoptr (PlumbLoaded) loaded = load (saved);
      g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (loaded->recipe));
      g_autoptr (GString) after = bake (&(PlumbExport){ .level = level });

      g_assert_cmpstr (after->str, ==, before->str);
      g_assert_true (plumb_tiled_report_is_plain (loaded->tiled));
      tiled_assert_omissions (loaded, what->parts != 0 ? "route route 1; " : "");
    }
}

static void
test_game (gconstpointer data)
{
  const PlumbGame *game = data;
  gboolean is_living = game->descent != NULL;
  g_autoptr (PlumbLevel) level = NULL;
  PlumbRecipe *recipe = support_load_preset (game, is_living ? "arcade" : "default");

  if (is_living)
    support_set (recipe, "count=40");
  level = plumb_level_new (recipe);

  /* The kid's solver is slow. */
  assert_survives (&(PlumbExport){ .level = level,
                                   .parts = plumb_game_is_room (game) ? 0 : PLUMB_EXPORT_ROUTE });
}

static PlumbLevel *
read_level (const char *text)
{
  g_autoptr (PlumbLoaded) loaded = tiled_read (text, NULL);

  return plumb_level_new (g_steal_pointer (&loaded->recipe));
}

static void
test_deep (void)
{
  g_autoptr (PlumbLevel) far_apart = read_level (
      LEVEL
      "'objects': [{'id': 0, 'kind': 'platform', 'x': 0.01, 'y': -9999.99, 'width': 80},"
      "{'id': 9007199254740991, 'kind': 'spring', 'x': 123456.78, 'y': 12345.67, 'width': 9999999.99},"
      "{'id': 2147483648, 'kind': 'platform', 'x': -12345.65, 'y': 57123456.78, 'width': 10000.05},"
      "{'id': 3, 'kind': 'platform', 'x': 0, 'y': 199999987654.32, 'width': 80}]}");
  g_autoptr (PlumbLevel) endless = support_preset ("endless", "");

  assert_survives (&(PlumbExport){ .level = far_apart });
  assert_survives (&(PlumbExport){ .level = endless, .ranged = TRUE, .floors = { 20000, 20020 } });
}

static void
test_studio (void)
{
  g_autoptr (PlumbLevel) level = read_level (
      LEVEL
      "'name': ' <塔> & \\'co\\'\\n😀', 'theirs': {'a': [null]}, 'settings': {'odd': 1, 'gravity': 0.123456, 'goal': 2},"
      "'studio': {'kinds': [{'name': 'Ice & <snow>', 'plays_as': 'fragile'}, {'name': 'sign', 'plays_as': 'marker'}],"
      "'properties': [{'name': 'slip', 'type': 'number', 'default': 0.5}, {'name': 'hp', 'type': 'integer'},"
      "{'name': 'lit', 'type': 'flag'}, {'name': 'tint', 'type': 'colour'}, {'name': 'says', 'type': 'text'},"
      "{'name': 'mood', 'type': 'choice', 'choices': ['calm', 'cross']}]},"
      "'objects': [{'id': 1, 'kind': 'Ice & <snow>', 'x': 0, 'y': 0, 'width': 80, 'slip': 0.30000000000000004, 'hp': 4294967301, 'tint': '#10203040'},"
      "{'id': 2, 'kind': 'platform', 'x': 0, 'y': 50, 'width': 80, 'tint': '#AABBCCFF', 'lit': false, 'slip': 0.5, 'mood': 'cross', 'hp': 'no'},"
      "{'id': 3, 'kind': 'sign', 'x': 0, 'y': 20, 'says': ' a\\tb\\n\\u0001\\r', 'z': [1, {}], 'Z': null, 'big': 1e+21, 'tiled_name': 'Bo'},"
      "{'id': 4, 'kind': 'sign', 'x': 9, 'y': 20}]}");

  assert_survives (&(PlumbExport){ .level = level });
}

static void
replace (GString *text, const char *old, const char *new)
{
  g_autofree char *quoted_old = support_quote (old);
  g_autofree char *quoted_new = support_quote (new);

  g_assert_cmpuint (g_string_replace (text, quoted_old, quoted_new, 1), ==, 1);
}

static void
test_edits (void)
{
  g_autoptr (PlumbLevel) level = read_level (
      LEVEL
      "'objects': [{'id': 0, 'kind': 'platform', 'x': 10, 'y': 0, 'width': 80, 'z': 1, 'a': [2], 'm': 3},"
      "{'id': 1, 'kind': 'platform', 'x': 20, 'y': 60, 'width': 80},"
      "{'id': 2, 'kind': 'platform', 'x': 30, 'y': 120, 'width': 80},"
      "{'id': 3, 'kind': 'spring', 'x': 12345.67, 'y': 57000123.45, 'width': 12345.67}]}");
  g_autofree char *path = export(&(PlumbExport){ .level = level }, "tmx");
  g_autoptr (GString) map = plumb_file_read (path, NULL);

  replace (map, "name='gravity' type='float' value='0.4'",
           "name='gravity' type='float' value='0.25'");
  replace (map, "name='z' type='int' value='1'", "name='z' type='int' value='5'");
  replace (map, "<property name='m' type='int' value='3'/>", "<property name='b' value='new'/>");
  replace (map, "id='1' type='platform' x='20' y='60' width='80'",
           "id='1' type='spiked' x='20' y='61.5' width='99'");
  replace (map, "y='123.45' width='12345.67'", "y='123.46' width='70'");
  /* A copy of the first, one that is drawn anew, and the third deleted. */
  replace (map, "<object id='2'",
           "<object id='5' type='platform' x='200' y='0' width='80' height='12'><properties>"
           "<property name='plumbline_id' type='int' value='0'/></properties></object>"
           "<object id='6' x='5' y='90' width='40' height='10'/><object id='2'");

  const char *third = strstr (map->str, "<object id=\"2\"");

  g_string_erase (map, third - map->str,
                  strstr (third, "</object>") + strlen ("</object>") - third);
  g_assert_true (plumb_file_write (path, map, NULL));

  for (size_t i = 0; i < G_N_ELEMENTS (formats) && !lacks_tiled (); i++)
    {
      g_autofree char *saved = save_in_tiled (path, formats[i]);
      g_autoptr (PlumbLoaded) loaded = load (saved);

      tiled_assert_objects (
          loaded,
          "0 platform 10 0 80 12 'z': 5 'a': [2] 'b': 'new'; 5 platform 200 0 80 12; "
          "1 spiked 20 61.5 99 12; 6 platform 5 90 40 10; 3 spring 12345.67 57000123.46 70 12; ");
      g_assert_cmpint (loaded->recipe->settings[TOWER_GRAVITY], ==, 250000);
    }
}

static void
test_route (void)
{
  g_autoptr (PlumbLevel) level
      = support_tower ("gravity=2 move_speed=10", "100 0 20 0 0; 140 10 80 0 0");
  g_autofree char *path
      = export(&(PlumbExport){ .level = level, .parts = PLUMB_EXPORT_ROUTE }, "tmx");
  g_autoptr (GString) map = plumb_file_read (path, NULL);

  g_assert_cmpstr (
      g_strdelimit (strstr (map->str, "type=\"plumbline_route"), "\"", '\''), ==,
      "type='plumbline_route' x='110' y='0' width='0' height='0'>\n"
      "   <polyline points='0,0 10,0 20,2 40,10'/>\n  </object>\n </objectgroup>\n</map>\n");
}

int
main (int argc, char **argv)
{
  static const char *const homes[]
      = { "HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR" };

  g_test_init (&argc, &argv, NULL);
  folder = support_make_folder ();
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS (homes); i++)
    g_setenv (homes[i], folder, TRUE);

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/tiled/trip/game/", plumb_games[i]->name, NULL);

      g_test_add_data_func (path, plumb_games[i], test_game);
    }
  g_test_add_func ("/tiled/trip/deep-floors-keep-every-digit", test_deep);
  g_test_add_func ("/tiled/trip/a-studios-kinds-and-members-survive", test_studio);
  g_test_add_func ("/tiled/trip/edits-come-back", test_edits);
  g_test_add_func ("/tiled/export/the-route-is-a-polyline", test_route);

  int status = g_test_run ();

  support_remove_folder (folder);
  g_free (folder);
  return status;
}
