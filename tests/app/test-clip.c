/* Clips and heat maps, which need no display. */
#include "pinned.h"
#include "plumb-clip.h"
#include "plumb-heat-map.h"
#include "plumb-picture.h"

#include <gif_lib.h>
#include <glib/gstdio.h>

static GString *
encode (const PlumbClip *clip, PlumbClipFormat format)
{
  GString *bytes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (plumb_clip_encode (clip, format, bytes, NULL, &error));
  g_assert_no_error (error);
  return bytes;
}

static PlumbReplay *
cut_replay (const PlumbClip *clip)
{
  g_autoptr (GString) text = encode (clip, PLUMB_CLIP_REPLAY);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("clip", text->str, text->len, PLUMB_ACCEPT_REPLAY, &error);

  g_assert_no_error (error);
  return g_steal_pointer (&loaded->replay);
}

static void
test_replay_plays_the_same (gconstpointer game)
{
  g_autoptr (PlumbRun) run = pinned_run (game);
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int trial = 0; trial < 60; trial++)
    {
      int64_t first = g_rand_int_range (random, 0, (int) run->end.frame);
      int64_t last = plumb_min (first + g_rand_int_range (random, 0, 200), run->end.frame);
      g_autoptr (PlumbRun) cut = pinned_play (
          cut_replay (&(PlumbClip){ run, &(PlumbMarkers){ 0 }, NULL, { first, last }, FALSE }));
      PlumbState expected = plumb_run_seek (run, reader, last).state;

      expected.frame -= first;
      support_assert_same_state (&cut->end, &expected);
    }
}

static void
test_replay_keeps_its_markers (void)
{
  g_autoptr (PlumbRun) run = pinned_run ("tower");
  PlumbMarker all[] = { { 9, "before", NULL }, { 12, "here", NULL }, { 21, "after", NULL } };
  PlumbClip clip = { run, &(PlumbMarkers){ all, 3, 3 }, NULL, { 10, 20 }, FALSE };
  g_autoptr (PlumbReplay) replay = cut_replay (&clip);

  g_assert_cmpuint (replay->markers.len, ==, 1);
  g_assert_cmpint (replay->markers.data[0].frame, ==, 2);
  g_assert_cmpstr (replay->markers.data[0].note, ==, "here");

  clip.frames = (PlumbRange){ run->end.frame, run->end.frame };

  g_autoptr (PlumbRun) ending = pinned_play (cut_replay (&clip));

  g_assert_cmpint (ending->end.outcome, ==, PLUMB_WON);
}

static void
test_pictures (gconstpointer game)
{
  g_autoptr (PlumbRun) run = pinned_run (game);
  PlumbMarker marker = { 30, "<b>&", NULL };
  PlumbClip clip = { run, &(PlumbMarkers){ 0 }, NULL, { 20, 40 }, FALSE };
  PlumbClip marked = { run, &(PlumbMarkers){ &marker, 1, 1 }, NULL, { 20, 40 }, FALSE };
  g_autoptr (GString) png = encode (&clip, PLUMB_CLIP_PNG);
  g_autoptr (GString) marked_png = encode (&marked, PLUMB_CLIP_PNG);
  g_autoptr (GString) svg = encode (&marked, PLUMB_CLIP_SVG);

  g_assert_true (g_str_has_prefix (png->str, "\x89PNG"));
  g_assert_false (g_string_equal (png, marked_png));
  g_assert_true (g_str_has_suffix (svg->str, "</svg>\n"));
}

static guint32
pixel_of (const GifFileType *gif, int image, int index)
{
  GifColorType colour = gif->SColorMap->Colors[gif->SavedImages[image].RasterBits[index]];

  return (guint32) (colour.Red << 16 | colour.Green << 8 | colour.Blue);
}

static void
test_gif (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "a.gif", NULL);
  g_autoptr (PlumbRun) run = pinned_run ("tower");
  PlumbClip clip = { run, &(PlumbMarkers){ 0 }, NULL, { 30, 36 }, FALSE };
  int centiseconds = 0;

  g_assert_false (plumb_clip_save (&clip, PLUMB_CLIP_GIF, path, &support_cancelled_job, NULL));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (plumb_clip_save (&clip, PLUMB_CLIP_GIF, path, NULL, NULL));

  GifFileType *gif = DGifOpenFileName (path, NULL);
  gsize size = (gsize) gif->SWidth * (gsize) gif->SHeight;

  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  g_assert_cmpint (gif->ImageCount, ==, 4);
  for (int i = 0; i < 3; i++)
    {
      GraphicsControlBlock control;

      DGifSavedExtensionToGCB (gif, i, &control);
      centiseconds += control.DelayTime;
    }
  g_assert_cmpint (centiseconds, ==, 10);
  g_assert_cmphex (pixel_of (gif, 3, 0), ==, plumb_palette_get (FALSE)->outside >> 8);
  g_assert_cmpint (memcmp (gif->SavedImages[0].RasterBits, gif->SavedImages[3].RasterBits, size),
                   !=, 0);
  DGifCloseFile (gif, NULL);
  support_remove_folder (folder);
}

static void
install_ffmpeg (const char *folder, const char *body)
{
  g_autofree char *path = g_build_filename (folder, "ffmpeg", NULL);
  g_autofree char *script = g_strconcat ("#!/bin/sh\nPATH=/usr/bin:/bin\n", body, "\n", NULL);

  g_assert_true (g_file_set_contents (path, script, -1, NULL));
  g_assert_no_errno (g_chmod (path, 0700));
}

/* A script stands in for ffmpeg, and makes a video that is the number of bytes that it was fed. */
static void
test_video (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "a.mp4", NULL);
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autoptr (PlumbRun) run = pinned_run ("tower");
  g_autoptr (GError) missing = NULL;
  g_autoptr (GError) failure = NULL;
  PlumbClip clip = { run, &(PlumbMarkers){ 0 }, NULL, { 30, 32 }, FALSE };
  PlumbFilm film;

  g_setenv ("PATH", folder, TRUE);
  g_assert_false (plumb_clip_save (&clip, PLUMB_CLIP_MP4, path, NULL, &missing));
  g_assert_error (missing, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  install_ffmpeg (folder, "echo No encoder >&2; exit 1");
  g_assert_false (plumb_clip_save (&clip, PLUMB_CLIP_MP4, path, NULL, &failure));
  g_assert_cmpstr (failure->message, ==, "ffmpeg could not make the video: No encoder");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  install_ffmpeg (folder, "for last; do :; done; wc -c > \"$last\"");
  g_assert_true (plumb_clip_save (&clip, PLUMB_CLIP_MP4, path, NULL, NULL));
  g_assert_true (plumb_film_init (&film, &clip, FALSE, NULL));

  g_autofree char *fed = g_strdup_printf ("%d\n", film.width * film.height * 4 * (3 + 60));

  support_assert_file (path, fed);
  g_setenv ("PATH", search_path, TRUE);
  support_remove_folder (folder);
}

static void
test_heat_map (gconstpointer game)
{
  g_autofree char *path = pinned_path (game);
  g_autoptr (PlumbBatch) batch = plumb_batch_play (
      &(PlumbBatchRequest){ .files = (const char *const[]){ path, NULL } }, NULL);
  g_autoptr (PlumbHeat) heat = plumb_heat_new (batch, plumb_heat_pick (batch), NULL);
  g_autoptr (PlumbRun) run = pinned_run (game);
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PangoContext *fonts = plumb_picture_new_fonts ();
  PlumbState state = plumb_run_seek (run, reader, 100).state;
  PlumbView view
      = { reader->game->axis, { .scale = 1, .size = 1200 }, { .scale = 1, .size = 1200 } };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1200, 1200);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);
  g_auto (PlumbPainter) painter;

  view.along.origin = view.across.origin = -PLUMB_PX (400);
  plumb_painter_init (&painter, cr, fonts, &view, plumb_palette_get (FALSE), 1);
  plumb_heat_map_draw_paths (heat, &painter);
  cairo_surface_flush (surface);

  PlumbPoint at = plumb_view_locate (&view, reader->game, &state);

  g_assert_cmphex (pixels[(int) at.y * 1200 + (int) at.x], >, 0x10000000);
  g_assert_cmphex (pixels[200 * 1200 + 200], ==, 0);
  g_object_unref (fonts);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pinned_add_for_games ("/clip/replay-plays-the-same", test_replay_plays_the_same);
  pinned_add_for_games ("/clip/pictures-show-markers", test_pictures);
  g_test_add_func ("/clip/replay-keeps-its-markers-and-ending", test_replay_keeps_its_markers);
  g_test_add_func ("/clip/gif-keeps-time-and-colour", test_gif);
  g_test_add_func ("/clip/video-goes-through-ffmpeg", test_video);
  pinned_add_for_games ("/heat-map/lies-on-the-path", test_heat_map);
  return g_test_run ();
}
