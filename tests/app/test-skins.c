/* Skins and the phone's screen, checked pixel by pixel. */
#include "plumb-calibration-picture.h"
#include "plumb-games.h"
#include "plumb-image.h"
#include "plumb-picture.h"
#include "plumb-scene.h"
#include "plumb-skins.h"
#include "support.h"

#include <sys/stat.h>

#define SIZE 480
#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff

/* Thirds of red, green and blue. */
#define STRIPES                                                                             \
  "<svg xmlns='http://www.w3.org/2000/svg' width='30' height='10'><path d='M0 0h10v10H0z' " \
  "fill='#f00'/><path d='M10 0h10v10H10z' fill='#0f0'/><path d='M20 0h10v10H20z' fill='#00f'/></svg>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static char *folder;

static char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (text == NULL || g_file_set_contents (path, text, -1, NULL));
  return path;
}

static char *
write_png (const char *name, int width, guint32 colour)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, 1);
  guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);
  char *path = write_file (name, NULL);

  for (int i = 0; i < width; i++)
    pixels[i] = colour;
  cairo_surface_mark_dirty (surface);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  return path;
}

/* One platform, 300 px wide. Without a path, it has no skin. */
static PlumbLevel *
make_level (const PlumbSkin *skin)
{
  PlumbRecipe *recipe = plumb_recipe_new (plumb_games[0]);

  support_place (recipe, 0, "100 100 300 0 1; 0 900 80 0 1");
  if (skin->path != NULL)
    plumb_studio_put_skin (recipe->studio, skin);
  return plumb_level_new (recipe);
}

static cairo_surface_t *
draw (PlumbScene scene, const PlumbView *view)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  PangoContext *fonts = plumb_picture_new_fonts ();
  g_autoptr (PlumbReader) reader = plumb_reader_new (scene.level);
  g_auto (PlumbPainter) painter;

  scene.selected = PLUMB_NO_INDEX;
  plumb_reader_measure (reader, NULL, &scene.extent);
  plumb_painter_init (&painter, cr, fonts, view, plumb_palette_get (false), 1);
  plumb_scene_draw (&scene, &painter);
  cairo_destroy (cr);
  g_object_unref (fonts);
  cairo_surface_flush (surface);
  return surface;
}

static const PlumbView plain_view = { PLUMB_AXIS_DOWN, { 0, 1, SIZE }, { 0, 1, SIZE } };

static guint32
pixel (cairo_surface_t *surface, int x, int y)
{
  return ((guint32 *) (gpointer) cairo_image_surface_get_data (surface))[y * SIZE + x] & 0xffffff;
}

static guint
count (cairo_surface_t *surface, guint32 colour)
{
  guint found = 0;

  for (int i = 0; i < SIZE * SIZE; i++)
    found += pixel (surface, i % SIZE, i / SIZE) == colour;
  return found;
}

static void
test_slices (void)
{
  g_autofree char *path = write_file ("stripes.svg", STRIPES);
  PlumbSkin skin = { (char *) "platform", path, .scale = PLUMB_SKIN_SCALE_ONE };
  g_autoptr (PlumbLevel) stretched = make_level (&skin);
  g_autoptr (cairo_surface_t) first = draw ((PlumbScene){ .level = stretched }, &plain_view);

  g_assert_cmphex (pixel (first, 180, 106), ==, RED);
  g_assert_cmphex (pixel (first, 320, 106), ==, BLUE);

  skin.slices[PLUMB_EDGE_LEFT] = skin.slices[PLUMB_EDGE_RIGHT] = PLUMB_PX (10);
  skin.overhang[PLUMB_EDGE_LEFT] = PLUMB_PX (20);
  skin.scale = INT64_C (2) * PLUMB_SKIN_SCALE_ONE;

  g_autoptr (PlumbLevel) sliced = make_level (&skin);
  g_autoptr (cairo_surface_t) second = draw ((PlumbScene){ .level = sliced }, &plain_view);

  g_assert_cmphex (pixel (second, 79, 106), ==, pixel (second, 10, 106));
  g_assert_cmphex (pixel (second, 80, 106), ==, RED);
  g_assert_cmphex (pixel (second, 97, 106), ==, RED);
  g_assert_cmphex (pixel (second, 130, 106), ==, GREEN);
  g_assert_cmphex (pixel (second, 350, 106), ==, GREEN);
  g_assert_cmphex (pixel (second, 399, 106), ==, BLUE);
  g_assert_cmphex (pixel (second, 400, 106), ==, pixel (second, 10, 106));

  /* So close that only the part in view is made. */
  PlumbView close = { PLUMB_AXIS_DOWN, { PLUMB_PX (100), 40, SIZE }, { PLUMB_PX (390), 40, SIZE } };
  g_autoptr (cairo_surface_t) third = draw ((PlumbScene){ .level = sliced }, &close);

  g_assert_cmpuint (count (third, BLUE), ==, (guint64) 400 * SIZE);
}

static void
test_bad_pictures (void)
{
  g_autofree char *pipe = write_file ("pipe.png", NULL);
  const struct
  {
    char *path;
    const char *cause;
  } cases[] = {
    { write_file ("absent.png", NULL), "absent.png: No such file" },
    { g_strdup (folder), "it is not a regular file" },
    { g_strdup (pipe), "it is not a regular file" },
    { write_file ("empty.svg", ""), "not a whole PNG or SVG" },
    { write_file ("words.png", "hello"), "not a whole PNG or SVG" },
    { write_file ("short.png", "\x89PNG\r\n"), "not a whole PNG or SVG" },
    { write_png ("wide.png", PLUMB_MAX_IMAGE_SIDE + 1, RED), "4097 × 1 pixels" },
    { write_file ("vast.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='90000' height='90000'/>"),
      "90000 × 90000 pixels" },
  };
  g_autoptr (PlumbLevel) bare = make_level (&(PlumbSkin){ 0 });
  g_autoptr (cairo_surface_t) plain = draw ((PlumbScene){ .level = bare }, &plain_view);

  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = cases[i].path;
      g_autoptr (PlumbLevel) level
          = make_level (&(PlumbSkin){ (char *) "platform", path, .scale = PLUMB_SKIN_SCALE_ONE });
      g_autoptr (cairo_surface_t) drawn = draw ((PlumbScene){ .level = level }, &plain_view);
      g_autoptr (GPtrArray) problems
          = plumb_skins_list_problems (plumb_level_get_recipe (level)->studio, TRUE);

      g_assert_cmpmem (cairo_image_surface_get_data (drawn), 4 * SIZE * SIZE,
                       cairo_image_surface_get_data (plain), 4 * SIZE * SIZE);
      g_assert_cmpuint (problems->len, ==, 1);
      g_assert_nonnull (strstr (problems->pdata[0], cases[i].cause));
    }
}

static void
test_every_game (void)
{
  g_autofree char *red = write_png ("red.png", 2, RED);
  g_autofree char *green = write_png ("green.png", 2, GREEN);
  g_autofree char *blue = write_png ("blue.png", 2, BLUE);

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      const PlumbGame *game = plumb_games[i];
      PlumbRecipe *recipe = plumb_preset_load (game, NULL, NULL);

      plumb_studio_put_skin (recipe->studio,
                             &(PlumbSkin){ (char *) PLUMB_SKIN_PLAYER, red, .scale = 1000 });
      plumb_studio_put_skin (recipe->studio,
                             &(PlumbSkin){ (char *) PLUMB_SKIN_BACKGROUND, blue, .scale = 1000 });
      for (size_t kind = 0; kind < game->n_kinds; kind++)
        plumb_studio_put_skin (
            recipe->studio, &(PlumbSkin){ (char *) game->kinds[kind].name, green, .scale = 1000 });

      g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
      PlumbScene scene
          = { .level = level, .state = support_start (level, PLUMB_NO_INDEX), .has_state = TRUE };
      PlumbView view
          = { game->axis, { 0, 0.5, SIZE }, { (double) game->breadth (recipe).min, 0.5, SIZE } };

      plumb_side_place (&view.along, (double) plumb_state_position (game, &scene.state), 40);

      g_autoptr (cairo_surface_t) drawn = draw (scene, &view);

      g_test_message ("%s", game->name);
      g_assert_cmpuint (count (drawn, RED), >, 20);
      g_assert_cmpuint (count (drawn, GREEN), >, 200);
      g_assert_cmpuint (count (drawn, BLUE), >, 10000);
    }
}

static void
test_changed_file (void)
{
  g_autofree char *path = write_png ("changing.png", 2, RED);
  g_autoptr (PlumbImage) first = plumb_image_load (path);
  g_autoptr (PlumbImage) same = plumb_image_load (path);

  g_free (write_png ("changing.png", 300, GREEN));

  g_autoptr (PlumbImage) second = plumb_image_load (path);

  g_assert_true (same == first);
  g_assert_true (first->is_dark && !second->is_dark);
  g_assert_cmpint (second->width, ==, 300);
}

static void
test_phone (void)
{
  g_autofree char *blue = write_png ("sky.png", 2, BLUE);
  g_autoptr (PlumbLevel) level
      = make_level (&(PlumbSkin){ (char *) PLUMB_SKIN_BACKGROUND, blue, .scale = 1000 });
  const PlumbPhone phone = { "", 100, 200 };
  PlumbView view = { PLUMB_AXIS_DOWN, { 0, 0.25, SIZE }, { 0, 0.25, SIZE } };
  g_autoptr (cairo_surface_t) drawn = draw ((PlumbScene){ .level = level, .phone = &phone }, &view);
  guint clear = 0;

  /* 480 px broad makes it 960 long, which is 240 here. */
  for (int y = 0; y < SIZE; y++)
    clear += pixel (drawn, 102, y) == BLUE;
  g_assert_cmpuint (clear, ==, 240);
  g_assert_cmphex (pixel (drawn, 102, 120), ==, BLUE);
}

static void
test_calibration_over_dark_art (void)
{
  g_autofree char *path = write_png ("night.png", 4, 0x000010);
  g_autoptr (PlumbLevel) level = make_level (
      &(PlumbSkin){ (char *) PLUMB_SKIN_BACKGROUND, path, .scale = PLUMB_SKIN_SCALE_ONE });
  PlumbPathPoint points[] = { { .logged = { 300, 200 }, .ours = { 200, 200 } },
                              { .logged = { 300, 400 }, .ours = { 200, 400 } } };
  PlumbCalibration calibration = { .level = level, .points = { points, 2, 2 } };
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  PangoContext *fonts = plumb_picture_new_fonts ();
  g_auto (PlumbPainter) painter;

  plumb_painter_init (&painter, cr, fonts, &plain_view, plumb_palette_get (false), 1);
  plumb_calibration_draw (&calibration, 0, &painter);
  cairo_destroy (cr);
  g_object_unref (fonts);
  cairo_surface_flush (surface);
  g_assert_cmphex (pixel (surface, 250, 300), ==, 0x000010);
  g_assert_cmphex (pixel (surface, 300, 300) & GREEN, >, 0x8000);
  g_assert_true (painter.palette == plumb_palette_get (false));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  folder = support_make_folder ();
  g_test_add_func ("/skins/borders-keep-their-size", test_slices);
  g_test_add_func ("/skins/bad-pictures-fall-back-and-are-listed", test_bad_pictures);
  g_test_add_func ("/skins/every-game-wears-them", test_every_game);
  g_test_add_func ("/skins/a-changed-file-is-read-again", test_changed_file);
  g_test_add_func ("/skins/phone-shows-its-share", test_phone);
  g_test_add_func ("/skins/calibration-paths-show-over-dark-art", test_calibration_over_dark_art);

  int status = g_test_run ();

  support_remove_folder (folder);
  g_free (folder);
  return status;
}
