/* Drawing the example with and without its skins, in CPU time. */
#include "bench.h"
#include "plumb-picture.h"
#include "plumb-scene.h"
#include "plumb-skins.h"
#include "support.h"

#include <time.h>

#define WIDTH 1280
#define HEIGHT 720
#define FRAMES 100

static double
milliseconds_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

/* Each frame scrolls a little, and zooms by `step`. */
static void
time_frames (const char *label, const PlumbRecipe *recipe, double zoom, double step)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PangoContext *fonts = plumb_picture_new_fonts ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  PlumbScene scene = { .level = level, .selected = PLUMB_NO_INDEX };
  clock_t start = clock ();

  plumb_reader_measure (reader, NULL, &scene.extent);
  for (int frame = 0; frame < FRAMES; frame++)
    {
      double scale = zoom + step * frame;
      PlumbView view = { PLUMB_AXIS_DOWN,
                         { (double) PLUMB_PX (3) * frame, scale, HEIGHT },
                         { 0, scale, WIDTH } };
      g_auto (PlumbPainter) painter;

      plumb_painter_init (&painter, cr, fonts, &view, plumb_palette_get (false), 1);
      plumb_scene_draw (&scene, &painter);
    }
  bench_row (label, "%.1f ms a frame", milliseconds_since (start) / FRAMES);
  cairo_destroy (cr);
  g_object_unref (fonts);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *path = support_data_path ("../../data/examples/lantern-well/lantern-well.json");
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbRecipe) deep = support_preset_recipe ("default", "count=2000");
  clock_t start = clock ();

  bench_heading ("Skins, at 1280 by 720");
  g_ptr_array_unref (plumb_skins_list_problems (loaded->recipe->studio, TRUE));
  bench_row ("Reading the example's pictures", "%.0f ms", milliseconds_since (start));
  time_frames ("Scrolling the example", loaded->recipe, 1.25, 0);
  time_frames ("Zooming it, so that no size repeats", loaded->recipe, 1, 0.01);
  time_frames ("Scrolling it at 8 times", loaded->recipe, 8, 0);

  time_frames ("Some 150 floors in view, plain", deep, 0.06, 0);
  plumb_recipe_change_studio (deep, plumb_studio_ref (loaded->recipe->studio));
  time_frames ("The same with skins", deep, 0.06, 0);
  return 0;
}
