/* Pictures, checked pixel by pixel on an image surface. */
#include "plumb-formats.h"
#include "plumb-games.h"
#include "plumb-override.h"
#include "plumb-scene.h"
#include "runner/runner.h"

#define SIZE 480

typedef struct
{
  PlumbScene scene;
  PlumbView view;
  PlumbReader *reader;
} Picture;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static void
set_up (Picture *picture, gconstpointer overrides)
{
  PlumbRecipe *recipe = plumb_preset_load (plumb_games[0], NULL, NULL);

  g_assert_true (plumb_overrides_apply (recipe, overrides, NULL));
  picture->scene = (PlumbScene){ .level = plumb_level_new (recipe), .selected = PLUMB_NO_INDEX };
  picture->reader = plumb_reader_new (picture->scene.level);
  picture->view
      = (PlumbView){ PLUMB_AXIS_DOWN, { (double) -PLUMB_PX (40), 1, SIZE }, { 0, 1, SIZE } };
  plumb_reader_measure (picture->reader, NULL, &picture->scene.extent);
}

static void
tear_down (Picture *picture, gconstpointer overrides)
{
  g_clear_pointer (&picture->scene.proof, plumb_proof_unref);
  plumb_reader_free (picture->reader);
  plumb_level_unref (picture->scene.level);
}

static cairo_surface_t *
draw (const Picture *picture, int scale)
{
  cairo_surface_t *surface
      = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE * scale, SIZE * scale);
  PangoContext *fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_auto (PlumbPainter) painter;

  cairo_surface_set_device_scale (surface, scale, scale);

  cairo_t *cr = cairo_create (surface);

  plumb_painter_init (&painter, cr, fonts, &picture->view, plumb_palette_get (FALSE), scale);
  plumb_scene_draw (&picture->scene, &painter);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  g_object_unref (fonts);
  cairo_surface_flush (surface);
  return surface;
}

static PlumbColour
pixel (cairo_surface_t *surface, int x, int y)
{
  const guint32 *row
      = (const guint32 *) (cairo_image_surface_get_data (surface)
                           + (ptrdiff_t) y * cairo_image_surface_get_stride (surface));

  return row[x] << 8 | 0xff;
}

static int
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  int count = 0;

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      count += pixel (a, x, y) != pixel (b, x, y);
  return count;
}

static void
test_sharp_far_down (Picture *picture, gconstpointer overrides)
{
  PlumbObject platform
      = *plumb_reader_at (picture->reader, plumb_reader_find (picture->reader, 999990));
  PlumbColour solid = plumb_palette_get (FALSE)->paints[PLUMB_PAINT_SOLID];

  /* Its underside falls at 212.6, which rounds to device row 425 at double scale. */
  plumb_side_place (&picture->view.along, (double) platform.y, 200.6);

  g_autoptr (cairo_surface_t) surface = draw (picture, 2);
  int middle = (int) ((platform.x + platform.width / 2) / 50);

  g_assert_cmphex (pixel (surface, middle, 424), ==, solid);
  g_assert_cmphex (pixel (surface, middle, 425), ==, pixel (surface, 2, 425));
  g_assert_cmphex (pixel (surface, (int) (platform.x / 50), 414), ==, solid);
  g_assert_cmphex (pixel (surface, (int) (platform.x / 50) - 1, 414), !=, solid);
}

static void
test_each_overlay_shows (Picture *picture, gconstpointer overrides)
{
  const PlumbGame *game = picture->reader->game;

  picture->scene.proof = plumb_proof_new (picture->scene.level, NULL);
  for (size_t i = 0; i < game->n_overlays; i++)
    {
      int differences = 0;

      /* A route waits only where something moves. */
      if ((game->overlays[i].type == PLUMB_OVERLAY_OWN_PAUSES)
          != (game->period (picture->reader->rules) > 0))
        continue;

      for (int64_t top = 0; differences == 0 && top < picture->scene.extent.length.max;
           top += PLUMB_PX (SIZE))
        {
          picture->view.along.origin = (double) top;
          picture->scene.overlays = 0;

          g_autoptr (cairo_surface_t) plain = draw (picture, 1);

          picture->scene.overlays = 1U << i;

          g_autoptr (cairo_surface_t) overlaid = draw (picture, 1);

          differences = count_differences (plain, overlaid);
        }
      if (differences < 20)
        g_test_fail_printf ("%s never shows", game->overlays[i].name);
    }
}

static int
count_route_pixels (const Picture *picture)
{
  g_autoptr (cairo_surface_t) surface = draw (picture, 1);
  const PlumbRun *run = picture->scene.proof->solutions[0]->run;
  int count = 0;

  for (int64_t frame = 0; frame < 100; frame++)
    {
      PlumbState state = plumb_run_seek (run, picture->reader, frame).state;
      PlumbPoint point
          = plumb_view_to_picture (&picture->view, plumb_to_geometry (state.fields[PLUMB_FIELD_X]),
                                   plumb_to_geometry (state.fields[PLUMB_FIELD_Y]));

      count += pixel (surface, (int) point.x, (int) point.y) == plumb_palette_get (FALSE)->route;
    }
  return count;
}

static void
test_route_and_staleness (Picture *picture, gconstpointer overrides)
{
  g_autoptr (PlumbLevel) earlier
      = plumb_level_new (plumb_recipe_copy (plumb_level_get_recipe (picture->scene.level)));

  picture->scene.overlays = 1;
  picture->scene.proof = plumb_proof_new (picture->scene.level, NULL);
  g_assert_cmpint (count_route_pixels (picture), >, 60);

  plumb_proof_unref (picture->scene.proof);
  picture->scene.proof = plumb_proof_new (earlier, NULL);
  g_assert_cmpint (count_route_pixels (picture), ==, 0);
}

static gboolean
shows_coin (Picture *picture, const PlumbObject *coin, int64_t frame)
{
  picture->scene.state = plumb_run_seek (picture->scene.run, picture->reader, frame).state;

  g_autoptr (cairo_surface_t) surface = draw (picture, 1);
  PlumbPoint low = plumb_view_to_picture (&picture->view, coin->x, coin->y);
  gboolean shown = FALSE;

  for (int across = 0; across < coin->width / PLUMB_PX (1); across++)
    shown |= pixel (surface, (int) low.x + across, (int) low.y + 8)
             == plumb_palette_get (FALSE)->paints[PLUMB_PAINT_COIN];
  return shown;
}

static void
test_taken_coins (void)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (&runner_game, NULL, NULL));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);
  PlumbRun *run = proof->solutions[0]->run;
  PlumbIndexVector taken = { 0 };
  int64_t frame = 0;

  plumb_run_list_taken (run, reader, (PlumbRange){ 0, run->end.frame }, &taken);
  g_assert_cmpuint (taken.len, ==, proof->solutions[0]->coins);
  while (plumb_run_seek (run, reader, frame).state.fields[runner_game.coins_field] == 0)
    frame++;

  PlumbObject coin = *plumb_reader_at (reader, taken.data[0]);
  Picture picture = {
    { .level = level, .selected = PLUMB_NO_INDEX, .run = run },
    { PLUMB_AXIS_RIGHT,
      { (double) (coin.x - PLUMB_PX (100)), 1, SIZE },
      { (double) (coin.y - PLUMB_PX (100)), 1, SIZE } },
    reader,
  };

  free (taken.data);
  g_assert_true (shows_coin (&picture, &coin, frame - 1));
  g_assert_false (shows_coin (&picture, &coin, frame));
  g_assert_false (shows_coin (&picture, &coin, run->end.frame));
}

int
main (int argc, char **argv)
{
  static const char *const deep[] = { "count=1000000", NULL };
  static const char *const harsh[] = { "max_fall=130", "side_distance_max=110", NULL };
  static const char *const moving[]
      = { "count=20", "moving_share=50", "travel=150", "ceiling_speed=0", NULL };

  g_test_init (&argc, &argv, NULL);
  g_test_add ("/render/sharp-at-double-scale-a-million-floors-down", Picture, deep, set_up,
              test_sharp_far_down, tear_down);
  g_test_add ("/render/each-overlay-shows", Picture, harsh, set_up, test_each_overlay_shows,
              tear_down);
  g_test_add ("/render/waits-show-where-something-moves", Picture, moving, set_up,
              test_each_overlay_shows, tear_down);
  g_test_add ("/render/the-route-passes-through-its-frames-and-dims-when-stale", Picture, NULL,
              set_up, test_route_and_staleness, tear_down);
  g_test_add_func ("/render/a-coin-goes-on-the-frame-that-takes-it", test_taken_coins);
  return g_test_run ();
}
