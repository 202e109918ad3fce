#include "plumb-clip.h"

#include "plumb-animation.h"
#include "plumb-file.h"
#include "plumb-formats.h"
#include "plumb-picture.h"
#include "plumb-trace-write.h"
#include "plumb-values.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define MAX_GIF_SECONDS 120
#define MAX_VIDEO_SECONDS 1800
/* A table is built in memory. The command `trace` streams any number. */
#define MAX_ROWS 3000000

const PlumbChoice plumb_clip_formats[] = {
  [PLUMB_CLIP_REPLAY] = { "json", N_ ("Replay") },
  [PLUMB_CLIP_CSV] = { "csv", N_ ("CSV table") },
  [PLUMB_CLIP_JSON_LINES] = { "jsonl", N_ ("JSON Lines") },
  [PLUMB_CLIP_PNG] = { "png", N_ ("PNG picture") },
  [PLUMB_CLIP_SVG] = { "svg", N_ ("SVG picture") },
  [PLUMB_CLIP_GIF] = { "gif", N_ ("GIF animation") },
  [PLUMB_CLIP_MP4] = { "mp4", N_ ("MP4 video") },
  [PLUMB_CLIP_WEBM] = { "webm", N_ ("WebM video") },
  { NULL, NULL },
};

gboolean
plumb_clip_format_of (const char *path, PlumbClipFormat *format, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  const char *dot = strrchr (name, '.');
  int64_t found;

  if (!plumb_value_parse (&(PlumbParam){ .choices = plumb_clip_formats },
                          dot != NULL ? dot + 1 : "", &found, error))
    {
      g_prefix_error (error, _ ("%s: the ending "), name);
      return FALSE;
    }
  *format = (PlumbClipFormat) found;
  return TRUE;
}

static int64_t
most_frames (PlumbClipFormat format, int64_t frame_rate)
{
  if (format == PLUMB_CLIP_CSV || format == PLUMB_CLIP_JSON_LINES)
    return MAX_ROWS;
  if (format == PLUMB_CLIP_GIF)
    return MAX_GIF_SECONDS * frame_rate;
  return format > PLUMB_CLIP_GIF ? MAX_VIDEO_SECONDS * frame_rate : PLUMB_MAX_FRAMES;
}

gboolean
plumb_clip_check (const PlumbClip *clip, PlumbClipFormat format, GError **error)
{
  int64_t most = most_frames (format, plumb_level_get_frame_rate (clip->run->level));

  if (clip->frames.max - clip->frames.min <= most)
    return format <= PLUMB_CLIP_GIF || plumb_animation_check_video (error);

  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
               _ ("this format holds at most %s frames; choose a shorter range"),
               plumb_number (most, 0).text);
  return FALSE;
}

static void
write_replay (GString *out, const PlumbClip *clip, const char *path)
{
  const PlumbRun *run = clip->run;
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  g_auto (PlumbInputs) inputs = { 0 };
  PlumbRange frames = clip->frames;

  /* A start cannot say that the run is over, so the last frame alone needs the step into it. */
  if (frames.min > 0 && frames.min == run->end.frame && run->end.outcome != PLUMB_PLAYING)
    frames.min--;
  plumb_inputs_append_range (&inputs, &run->inputs, (PlumbRange){ frames.min + 1, frames.max });

  PlumbState start = plumb_run_seek (run, reader, frames.min).state;
  g_autoptr (PlumbReplay) replay = plumb_replay_record (run->level, &start, &inputs, clip->pilot);

  replay->markers = plumb_markers_cut (clip->markers, frames);

  g_autoptr (GString) text = plumb_replay_serialise_for (replay, path);

  g_string_append_len (out, text->str, (gssize) text->len);
}

static void
draw_still (cairo_t *cr, PangoContext *fonts, int width, int height, gpointer film)
{
  plumb_film_draw_still (film, cr, fonts);
}

gboolean
plumb_clip_encode (const PlumbClip *clip,
                   PlumbClipFormat format,
                   GString *out,
                   const PlumbJob *job,
                   GError **error)
{
  PlumbFilm film;

  if (format == PLUMB_CLIP_REPLAY)
    write_replay (out, clip, NULL);
  else if (format < PLUMB_CLIP_PNG)
    plumb_trace_write (out, format == PLUMB_CLIP_CSV ? PLUMB_TRACE_CSV : PLUMB_TRACE_JSON_LINES,
                       clip->run, clip->frames);
  else if (!plumb_film_init (&film, clip, format < PLUMB_CLIP_GIF, job))
    return FALSE;
  else if (format < PLUMB_CLIP_GIF)
    return plumb_picture_encode (&(PlumbPicture){ film.width, film.height, draw_still, &film },
                                 format == PLUMB_CLIP_PNG ? PLUMB_PICTURE_PNG : PLUMB_PICTURE_SVG,
                                 out, error);
  else if (format == PLUMB_CLIP_GIF)
    return plumb_animation_encode_gif (&film, out, job, error);
  else
    return plumb_animation_encode_video (&film, plumb_clip_formats[format].name, out, job, error);
  return TRUE;
}

gboolean
plumb_clip_save (const PlumbClip *clip,
                 PlumbClipFormat format,
                 const char *path,
                 const PlumbJob *job,
                 GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  gboolean encoded = plumb_clip_check (clip, format, error);

  /* A replay names its pictures from where it lies. */
  if (encoded && format == PLUMB_CLIP_REPLAY)
    write_replay (out, clip, path);
  else if (encoded)
    encoded = plumb_clip_encode (clip, format, out, job, error);

  if (!plumb_job_cancelled (job))
    return encoded && plumb_file_write (path, out, error);

  g_clear_error (error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The export was cancelled"));
  return FALSE;
}
