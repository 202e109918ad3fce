#include "plumb-animation.h"

#include "plumb-file.h"
#include "plumb-picture.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

/* Browsers slow down a GIF that is much faster. */
#define GIF_FRAME_RATE 30
#define LAST_FRAME_CENTISECONDS 120
#define N_COLOURS 256
#define N_PALETTE_FRAMES 8
#define PALETTE_STRIDE 3

typedef struct
{
  const PlumbFilm *film;
  cairo_surface_t *surface;
  PangoContext *fonts;
  gsize n_pixels;
} Screen;

typedef struct
{
  GifColorType colours[N_COLOURS];
  /* For each colour of six bits a channel, 1 + the index of the nearest, once it is known. */
  guint16 nearest[1 << 18];
} Palette;

static Screen
open_screen (const PlumbFilm *film)
{
  return (Screen){ film, cairo_image_surface_create (CAIRO_FORMAT_RGB24, film->width, film->height),
                   plumb_picture_new_fonts (), (gsize) film->width * (gsize) film->height };
}

static void
close_screen (Screen *screen)
{
  cairo_surface_destroy (screen->surface);
  g_object_unref (screen->fonts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Screen, close_screen)

static const guint32 *
show_frame (const Screen *screen, int64_t frame)
{
  cairo_t *cr = cairo_create (screen->surface);

  plumb_film_draw_frame (screen->film, frame, cr, screen->fonts);
  cairo_destroy (cr);
  cairo_surface_flush (screen->surface);
  return (const guint32 *) cairo_image_surface_get_data (screen->surface);
}

static guint8
channel_of (guint32 pixel, size_t channel)
{
  return (guint8) (pixel >> (16 - 8 * channel));
}

/* One palette for every frame, so that nothing flickers. giflib groups the colours, but to five
 * bits a channel, so each group then takes the mean of its true ones. */
static void
choose_colours (const Screen *screen, Palette *palette)
{
  PlumbRange frames = screen->film->clip.frames;
  gsize per_frame = screen->n_pixels / PALETTE_STRIDE;
  gsize count = per_frame * N_PALETTE_FRAMES;
  g_autofree guint8 *planes = g_malloc0 (4 * count);
  guint8 *groups = planes + 3 * count;
  guint64 sums[N_COLOURS][4] = { 0 };
  int n_colours = N_COLOURS;

  for (gsize shot = 0; shot < N_PALETTE_FRAMES; shot++)
    {
      const guint32 *pixels = show_frame (
          screen, frames.min + (frames.max - frames.min) * (int64_t) shot / (N_PALETTE_FRAMES - 1));

      for (gsize i = 0; i < per_frame; i++)
        for (size_t channel = 0; channel < 3; channel++)
          planes[channel * count + shot * per_frame + i]
              = channel_of (pixels[i * PALETTE_STRIDE + shot % PALETTE_STRIDE], channel);
    }
  GifQuantizeBuffer ((guint) count, 1, &n_colours, planes, planes + count, planes + 2 * count,
                     groups, palette->colours);

  for (gsize i = 0; i < count; i++)
    for (size_t channel = 0; channel < 4; channel++)
      sums[groups[i]][channel] += channel < 3 ? planes[channel * count + i] : 1;
  for (size_t i = 0; i < N_COLOURS; i++)
    if (sums[i][3] > 0)
      palette->colours[i] = (GifColorType){ (guint8) ((sums[i][0] + sums[i][3] / 2) / sums[i][3]),
                                            (guint8) ((sums[i][1] + sums[i][3] / 2) / sums[i][3]),
                                            (guint8) ((sums[i][2] + sums[i][3] / 2) / sums[i][3]) };
}

static guint8
find_colour (Palette *palette, guint32 pixel)
{
  guint16 *known
      = &palette->nearest[(pixel >> 6 & 0x3F000) | (pixel >> 4 & 0xFC0) | (pixel >> 2 & 0x3F)];

  for (int i = *known == 0 ? 0 : N_COLOURS, least = G_MAXINT; i < N_COLOURS; i++)
    {
      int red = palette->colours[i].Red - channel_of (pixel, 0);
      int green = palette->colours[i].Green - channel_of (pixel, 1);
      int blue = palette->colours[i].Blue - channel_of (pixel, 2);
      int distance = red * red + green * green + blue * blue;

      if (distance < least)
        {
          least = distance;
          *known = (guint16) (i + 1);
        }
    }
  return (guint8) (*known - 1);
}

static int
append_bytes (GifFileType *gif, const GifByteType *bytes, int length)
{
  g_string_append_len (gif->UserData, (const char *) bytes, length);
  return length;
}

static gboolean
begin_gif (GifFileType *gif, const PlumbFilm *film, Palette *palette)
{
  static const guint8 loop_for_ever[] = { 1, 0, 0 };
  ColorMapObject map = { N_COLOURS, 8, false, palette->colours };

  EGifSetGifVersion (gif, true);
  return EGifPutScreenDesc (gif, film->width, film->height, 8, 0, &map)
         && EGifPutExtensionLeader (gif, APPLICATION_EXT_FUNC_CODE)
         && EGifPutExtensionBlock (gif, 11, "NETSCAPE2.0")
         && EGifPutExtensionBlock (gif, 3, loop_for_ever) && EGifPutExtensionTrailer (gif);
}

static gboolean
put_frame (GifFileType *gif, const Screen *screen, Palette *palette, int64_t frame, int delay)
{
  GraphicsControlBlock control = { DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR };
  g_autofree guint8 *indices = g_malloc (screen->n_pixels);
  const guint32 *pixels = show_frame (screen, frame);
  guint8 extension[4];

  for (gsize i = 0; i < screen->n_pixels; i++)
    indices[i]
        = i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : find_colour (palette, pixels[i]);
  EGifGCBToExtension (&control, extension);
  return EGifPutExtension (gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension)
         && EGifPutImageDesc (gif, 0, 0, gif->SWidth, gif->SHeight, false, NULL)
         && EGifPutLine (gif, indices, (int) screen->n_pixels);
}

gboolean
plumb_animation_encode_gif (const PlumbFilm *film,
                            GString *out,
                            const PlumbJob *job,
                            GError **error)
{
  PlumbRange frames = film->clip.frames;
  int rate = plumb_level_get_frame_rate (film->scene.level);
  int64_t step = plumb_ceil_div (rate, GIF_FRAME_RATE);
  g_auto (Screen) screen = open_screen (film);
  g_autofree Palette *palette = g_new0 (Palette, 1);
  int code = 0;
  GifFileType *gif = EGifOpen (out, append_bytes, &code);

  choose_colours (&screen, palette);

  gboolean written = gif != NULL && begin_gif (gif, film, palette);

  for (int64_t frame = frames.min;
       written && frame < frames.max && plumb_job_proceed (job, frame - frames.min); frame += step)
    written = put_frame (gif, &screen, palette, frame,
                         (int) ((frame + step) * 100 / rate - frame * 100 / rate));
  written = written && put_frame (gif, &screen, palette, frames.max, LAST_FRAME_CENTISECONDS);

  if (gif != NULL)
    {
      code = gif->Error;
      EGifCloseFile (gif, NULL);
    }
  if (!written)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("cannot make the GIF: %s"),
                 GifErrorString (code));
  return written;
}

gboolean
plumb_animation_check_video (GError **error)
{
  g_autofree char *program = g_find_program_in_path ("ffmpeg");

  if (program == NULL)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _ ("video needs the program ffmpeg, which is not installed; install it, or save a GIF"));
  return program != NULL;
}

/* It stops early if ffmpeg does, whose status then tells why. The last frame stays for a second. */
static void
feed_frames (const PlumbFilm *film, int rate, GOutputStream *pipe, const PlumbJob *job)
{
  PlumbRange frames = film->clip.frames;
  g_auto (Screen) screen = open_screen (film);

  (void) signal (SIGPIPE, SIG_IGN);
  for (int64_t frame = frames.min;
       frame <= frames.max + rate && plumb_job_proceed (job, frame - frames.min); frame++)
    if (!g_output_stream_write_all (pipe, show_frame (&screen, MIN (frame, frames.max)),
                                    screen.n_pixels * sizeof (guint32), NULL, NULL, NULL))
      break;
  g_output_stream_close (pipe, NULL, NULL);
}

static gboolean
run_ffmpeg (const PlumbFilm *film,
            const char *container,
            const char *video,
            const char *log,
            const PlumbJob *job,
            GError **error)
{
  int rate = plumb_level_get_frame_rate (film->scene.level);
  g_autofree char *options = g_strdup_printf (
      "ffmpeg -loglevel error -f rawvideo -pixel_format %s -video_size %dx%d -framerate %d -i - "
      "-pix_fmt yuv420p -threads 1 -bitexact %s -f %s",
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", film->width, film->height, rate,
      g_str_equal (container, "webm") ? "-deadline realtime -cpu-used 6 -crf 32 -b:v 0"
                                      : "-preset veryfast -movflags +faststart",
      container);
  g_auto (GStrv) words = g_strsplit (options, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  g_strv_builder_addv (builder, (const char **) words);
  g_strv_builder_add (builder, video);
  g_subprocess_launcher_set_stderr_file_path (launcher, log);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GSubprocess) process
      = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, error);

  if (process == NULL)
    return FALSE;
  feed_frames (film, rate, g_subprocess_get_stdin_pipe (process), job);
  if (g_subprocess_wait_check (process, NULL, NULL))
    return TRUE;

  g_autoptr (GString) complaint = plumb_file_read (log, error);

  if (complaint != NULL && plumb_text_decode (log, complaint, error))
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("ffmpeg could not make the video: %s"),
                 g_strstrip (complaint->str));
  return FALSE;
}

gboolean
plumb_animation_encode_video (const PlumbFilm *film,
                              const char *container,
                              GString *out,
                              const PlumbJob *job,
                              GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("plumbline-XXXXXX", error);

  if (folder == NULL)
    return FALSE;

  g_autofree char *video = g_build_filename (folder, "video", NULL);
  g_autofree char *log = g_build_filename (folder, "log", NULL);
  g_autoptr (GString) bytes = run_ffmpeg (film, container, video, log, job, error)
                                  ? plumb_file_read (video, error)
                                  : NULL;

  if (bytes != NULL)
    g_string_append_len (out, bytes->str, (gssize) bytes->len);
  (void) g_remove (video);
  (void) g_remove (log);
  (void) g_rmdir (folder);
  return bytes != NULL;
}
