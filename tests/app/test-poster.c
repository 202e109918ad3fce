#include "support.h"

#include "plumb-games.h"
#include "plumb-poster.h"
#include "plumb-scene.h"

#define RULER 70
#define SIDE_MARGIN 16
#define END_MARGIN 60

static cairo_surface_t *
paint (PlumbPicture picture)
{
  cairo_surface_t *surface
      = cairo_image_surface_create (CAIRO_FORMAT_RGB24, picture.width, picture.height);
  PangoContext *fonts = plumb_picture_new_fonts ();
  cairo_t *cr = cairo_create (surface);

  picture.draw (cr, fonts, picture.width, picture.height, picture.data);
  cairo_destroy (cr);
  g_object_unref (fonts);
  cairo_surface_flush (surface);
  return surface;
}

static cairo_surface_t *
paint_export (const PlumbExport *export)
{
  g_autoptr (PlumbPoster) poster = plumb_poster_new (export, NULL, NULL);

  return paint (plumb_poster_get_picture (poster));
}

static PlumbColour
colour_at (cairo_surface_t *surface, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (surface)
              + (gssize) y * cairo_image_surface_get_stride (surface) + (gssize) x * 4,
          4);
  return pixel << 8 | 0xff;
}

static int
count_colour (cairo_surface_t *surface, PlumbColour colour, int from_y, int to_y)
{
  int count = 0;

  for (int y = from_y; y < to_y; y++)
    for (int x = RULER; x < cairo_image_surface_get_width (surface); x++)
      count += colour_at (surface, x, y) == colour;
  return count;
}

static void
test_every_platform_is_in_its_place (void)
{
  /* More than the canvas draws one by one in a view. */
  g_autoptr (PlumbLevel) level
      = support_preset ("pinned", "count=450 side_chance=100 gap_min=55 gap_max=60");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  cairo_surface_t *surface = paint_export (&(PlumbExport){ .level = level });
  const PlumbPalette *palette = plumb_palette_get (FALSE);
  const PlumbObject *object;
  PlumbIndex index = 0;

  /* The last floor has the colour of a goal. */
  for (; (object = plumb_reader_at (reader, index))->id != 449; index++)
    {
      PlumbColour colour = colour_at (
          surface, RULER + SIDE_MARGIN + (int) ((object->x + object->width / 2) / PLUMB_PX (1)),
          END_MARGIN + (int) (object->y / PLUMB_PX (1)) + 8);

      g_assert_cmphex (colour, ==,
                       palette->paints[plumb_id_is_secondary (object->id) ? PLUMB_PAINT_SOLID_SIDE
                                                                          : PLUMB_PAINT_SOLID]);
    }
  g_assert_cmpuint (index, >, 700);
  cairo_surface_destroy (surface);
}

static void
test_overlays_and_range (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("pinned", "gap_min=60 gap_max=60");
  PlumbExport export = { .level = level, .ranged = TRUE, .floors = { 40, 70 }, .style.dark = TRUE };
  PlumbColour route = plumb_palette_get (TRUE)->route;
  cairo_surface_t *bare = paint_export (&export);

  g_assert_true (plumb_overlays_parse (plumb_level_get_game (level), "Route, scores",
                                       &export.style.overlays, NULL));

  cairo_surface_t *routed = paint_export (&export);
  int height = 30 * 60 + 2 * END_MARGIN;

  g_assert_cmpint (cairo_image_surface_get_height (routed), ==, height);
  g_assert_cmpint (count_colour (bare, route, 0, height), ==, 0);
  for (int y = 0; y < height; y += 60)
    g_assert_cmpint (count_colour (routed, route, y, y + 60), >, 20);
  cairo_surface_destroy (bare);
  cairo_surface_destroy (routed);
}

static void
test_sizes (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("pinned", "gap_min=60 gap_max=60 count=2001");
  g_autoptr (PlumbPoster) fitted = plumb_poster_new (&(PlumbExport){ .level = level }, NULL, NULL);
  g_autoptr (PlumbPoster) doubled = plumb_poster_new (
      &(PlumbExport){ .level = level, .ranged = TRUE, .floors = { 0, 10 }, .style.scale = 2 }, NULL,
      NULL);
  g_autoptr (GError) too_long = NULL;
  g_autoptr (GError) past_end = NULL;

  g_assert_cmpint (plumb_poster_get_picture (fitted).height, >=, PLUMB_PICTURE_MAX_SIDE - 1);
  g_assert_cmpint (plumb_poster_get_picture (fitted).height, <=, PLUMB_PICTURE_MAX_SIDE);
  g_assert_cmpint (plumb_poster_get_picture (doubled).height, ==, 1440);
  g_assert_null (
      plumb_poster_new (&(PlumbExport){ .level = level, .style.scale = 1 }, NULL, &too_long));
  g_assert_error (too_long, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE);
  g_assert_null (plumb_poster_new (
      &(PlumbExport){ .level = level, .ranged = TRUE, .floors = { 2001, 2002 } }, NULL, &past_end));
  g_assert_cmpstr (past_end->message, ==, "the level ends before those floors");
}

static void
test_known_proof (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("pinned", "count=40");
  g_autoptr (PlumbLevel) other = support_preset ("pinned", "count=41");
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);
  g_autoptr (PlumbPoster) same = plumb_poster_new (
      &(PlumbExport){ .level = level, .ranged = TRUE, .floors = { 3, 9 }, .style.overlays = 1 },
      proof, NULL);
  g_autoptr (PlumbPoster) changed
      = plumb_poster_new (&(PlumbExport){ .level = other, .style.overlays = 1 }, proof, NULL);

  g_assert_true (plumb_poster_get_proof (same) == proof);
  g_assert_true (plumb_poster_get_proof (changed)->level == other);
}

static void
count_element (GMarkupParseContext *context,
               const char *name,
               const char **keys,
               const char **values,
               gpointer count,
               GError **error)
{
  ++*(int *) count;
}

static void
test_every_game_as_svg (void)
{
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (*game, NULL, NULL));
      g_autoptr (GString) svg = g_string_new (NULL);
      int n_elements = 0;
      g_autoptr (GMarkupParseContext) parser = g_markup_parse_context_new (
          &(GMarkupParser){ .start_element = count_element }, 0, &n_elements, NULL);
      PlumbExport export
          = { .level = level, .ranged = !plumb_game_is_room (*game), .floors = { 0, 5 } };

      g_assert_true (plumb_exporter_parse_with (plumb_picture_exporters, "svg", NULL)
                         ->write (svg, &export, NULL));
      g_assert_true (g_markup_parse_context_parse (parser, svg->str, (gssize) svg->len, NULL));
      g_assert_cmpint (n_elements, >, 40);
      g_assert_null (strstr (svg->str, "<image"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/poster/every-platform-is-in-its-place", test_every_platform_is_in_its_place);
  g_test_add_func ("/poster/overlays-and-range", test_overlays_and_range);
  g_test_add_func ("/poster/sizes", test_sizes);
  g_test_add_func ("/poster/a-known-proof-is-used-for-its-own-level", test_known_proof);
  g_test_add_func ("/poster/every-game-as-svg", test_every_game_as_svg);
  return g_test_run ();
}
