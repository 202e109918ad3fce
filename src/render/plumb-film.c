#include "plumb-film.h"

#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define CAPTION_HEIGHT 28
#define MARGIN 24.0
#define PATH_MARGIN PLUMB_PX (130)
#define MAX_BREADTH 860.0
#define MIN_BREADTH 420.0
#define MIN_SCALE 0.5
#define MIN_LENGTH 440.0
#define MAX_FILM_LENGTH 720.0
#define MAX_STILL_LENGTH 4000.0
#define MAX_SAMPLES 2000
#define N_OUTLINES 14
#define MAX_NOTE_CHARACTERS 44

static PlumbPoint
locate (const PlumbGame *game, const PlumbState *state)
{
  return plumb_axis_orient (
      game->axis, (double) plumb_to_geometry (plumb_state_place (game, state, PLUMB_FIELD_X)),
      (double) plumb_to_geometry (plumb_state_place (game, state, PLUMB_FIELD_Y)));
}

static void
include (PlumbRange *range, double position)
{
  range->min = MIN (range->min, (int64_t) position - PATH_MARGIN);
  range->max = MAX (range->max, (int64_t) position + PATH_MARGIN);
}

static void
measure_path (PlumbFilm *film, PlumbReader *reader)
{
  PlumbRange frames = film->clip.frames;
  int64_t n_samples = CLAMP (frames.max - frames.min, 1, MAX_SAMPLES);

  film->along.path = film->across.path = (PlumbRange){ INT64_MAX, INT64_MIN };
  for (int64_t i = 0; i <= n_samples; i++)
    {
      PlumbPlayhead playhead = plumb_run_seek (
          film->clip.run, reader, frames.min + (frames.max - frames.min) * i / n_samples);
      PlumbPoint place = locate (reader->game, &playhead.state);

      include (&film->across.path, place.x);
      include (&film->along.path, place.y);
    }
}

static double
pixels_of (PlumbRange range)
{
  return (double) (range.max - range.min) / PLUMB_PX (1);
}

static double
make_even (double size)
{
  return 2 * ceil (size / 2);
}

gboolean
plumb_film_init (PlumbFilm *film, const PlumbClip *clip, gboolean is_still, const PlumbJob *job)
{
  PlumbLevel *level = clip->run->level;
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbJob quiet = job != NULL ? *job : (PlumbJob){ 0 };
  PlumbView *view = &film->view;

  quiet.progress = NULL;
  *film = (PlumbFilm){
    .clip = *clip,
    .scene = { .level = level, .selected = PLUMB_NO_INDEX, .run = clip->run, .pilot = clip->pilot },
    .view.axis = reader->game->axis,
    .across.level = reader->game->breadth (plumb_level_get_recipe (level)),
  };
  if (!plumb_reader_measure (reader, &quiet, &film->scene.extent))
    return FALSE;
  measure_path (film, reader);
  plumb_reader_extend (reader, film->along.path.max, &film->scene.extent);
  film->along.level = film->scene.extent.length;
  include (&film->along.level, (double) (film->along.path.min + PATH_MARGIN));
  include (&film->along.level, (double) (film->along.path.max - PATH_MARGIN));

  double breadth = pixels_of (film->across.level);
  double scale = CLAMP ((MAX_BREADTH - 2 * MARGIN) / breadth, MIN_SCALE, 1);
  double length = pixels_of (film->along.path) * scale;

  /* A level that is one screen is shown whole. */
  if (pixels_of (film->along.level) * scale + 2 * MARGIN <= MAX_FILM_LENGTH)
    length = pixels_of (film->along.level) * scale + 2 * MARGIN;
  if (view->axis == PLUMB_AXIS_RIGHT)
    length = MAX (length, MAX_FILM_LENGTH);
  view->across = (PlumbViewSide){ .scale = scale,
                                  .size = make_even (CLAMP (breadth * scale + 2 * MARGIN,
                                                            MIN_BREADTH, MAX_BREADTH)) };
  view->along = (PlumbViewSide){
    .scale = scale,
    .size = make_even (CLAMP (length, MIN_LENGTH, is_still ? MAX_STILL_LENGTH : MAX_FILM_LENGTH)),
  };
  if (is_still && length > MAX_STILL_LENGTH)
    plumb_side_fit (&view->along, film->along.path, 1);
  film->width = (int) plumb_view_size (view).x;
  film->height = (int) plumb_view_size (view).y + CAPTION_HEIGHT;
  return TRUE;
}

/* The camera holds still if it can see the whole path, and never looks far past the level. */
static void
aim (PlumbViewSide *side, const PlumbFilmSide *limits, double player, double share)
{
  double slack = side->size - pixels_of (limits->level) * side->scale;

  if (pixels_of (limits->path) * side->scale <= side->size)
    plumb_side_place (side, (double) (limits->path.min + limits->path.max) / 2, side->size / 2);
  else
    plumb_side_place (side, player, side->size * share);

  double start = plumb_side_to_picture (side, limits->level.min);

  /* On whole pixels, so that edges do not shimmer as it scrolls. */
  plumb_side_place (
      side, (double) limits->level.min,
      round (slack >= 2 * MARGIN ? slack / 2 : CLAMP (start, slack - MARGIN, MARGIN)));
}

static void
draw_outlines (const PlumbClip *clip, PlumbReader *reader, PlumbPainter *painter)
{
  int64_t step = MAX ((clip->frames.max - clip->frames.min + N_OUTLINES - 1) / N_OUTLINES, 3);

  plumb_painter_set_stroke (painter, (PlumbStroke){ painter->palette->paints[PLUMB_PAINT_PLAYER],
                                                    1.5, PLUMB_LINE_SOLID });
  for (int64_t frame = clip->frames.min; frame < clip->frames.max; frame += step)
    {
      PlumbPlayhead playhead = plumb_run_seek (clip->run, reader, frame);
      PlumbShape box = reader->game->hitbox (reader, &playhead.state);

      if (plumb_painter_box (
              painter, plumb_view_to_picture (&painter->view, box.x, box.y),
              plumb_view_to_picture (&painter->view, box.x + box.width, box.y + box.height), 3))
        cairo_stroke (painter->cr);
    }
}

static char *
shorten_note (const PlumbMarker *marker)
{
  if (marker->note == NULL)
    return g_strdup (plumb_number (marker->frame, 0).text);

  g_autofree char *line = g_strdelimit (g_strdup (marker->note), "\r\n\t", ' ');

  if (g_utf8_strlen (line, -1) <= MAX_NOTE_CHARACTERS)
    return g_steal_pointer (&line);
  *g_utf8_offset_to_pointer (line, MAX_NOTE_CHARACTERS) = '\0';
  return g_strconcat (line, "…", NULL);
}

static void
draw_markers (const PlumbClip *clip, int64_t frame, PlumbReader *reader, PlumbPainter *painter)
{
  const PlumbMarkers *markers = clip->markers;
  const PlumbPalette *palette = painter->palette;
  PlumbRange in_view = plumb_run_frames_within (clip->run, painter->pen.visible);

  for (size_t i = plumb_markers_seek (markers, MAX (clip->frames.min, in_view.min));
       i < markers->len && markers->data[i].frame <= frame; i++)
    {
      PlumbPlayhead playhead = plumb_run_seek (clip->run, reader, markers->data[i].frame);
      PlumbPoint at = plumb_view_locate (&painter->view, reader->game, &playhead.state);
      gboolean on_left = at.x > plumb_view_size (&painter->view).x / 2;
      g_autofree char *note = shorten_note (&markers->data[i]);

      plumb_painter_badge (painter, at, PLUMB_BADGE_RING, palette->selection);
      plumb_painter_text (painter, (PlumbPoint){ at.x + (on_left ? -26 : 26), at.y }, on_left, 12,
                          note, palette->field, palette->selection);
    }
}

static void
draw_caption (const PlumbFilm *film,
              const char *left,
              const PlumbPlayhead *playhead,
              PlumbPainter *painter)
{
  const PlumbPalette *palette = plumb_palette_get (FALSE);
  const PlumbGame *game = plumb_level_get_game (film->scene.level);
  PlumbPoint size = plumb_axis_orient (game->axis, film->width, film->height);
  double y = film->height - CAPTION_HEIGHT / 2.0;
  g_autoptr (GString) keys = g_string_new (NULL);

  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (playhead->input & plumb_level_get_keys (film->scene.level) & (1U << key))
      plumb_list_append (keys, _ (plumb_keys[key].label));

  painter->view.across.size = size.x;
  painter->view.along.size = size.y;
  plumb_painter_set_colour (painter, palette->paints[PLUMB_PAINT_TEXT]);
  cairo_rectangle (painter->cr, 0, film->height - CAPTION_HEIGHT, film->width, CAPTION_HEIGHT);
  cairo_fill (painter->cr);
  plumb_painter_text (painter, (PlumbPoint){ 10, y }, 0, 13, left, palette->field, 0);
  plumb_painter_text (painter, (PlumbPoint){ film->width - 10, y }, 1, 13,
                      playhead->state.outcome == PLUMB_PLAYING
                          ? keys->str
                          : plumb_words_ending (game, &playhead->state),
                      palette->field, 0);
}

static void
draw (const PlumbFilm *film, int64_t frame, gboolean is_still, cairo_t *cr, PangoContext *fonts)
{
  const PlumbClip *clip = &film->clip;
  g_autoptr (PlumbReader) reader = plumb_reader_new (film->scene.level);
  PlumbPlayhead playhead = plumb_run_seek (clip->run, reader, frame);
  PlumbPoint player = locate (reader->game, &playhead.state);
  PlumbScene scene = film->scene;
  PlumbView view = film->view;
  g_auto (PlumbPainter) painter;
  g_autofree char *caption
      = is_still && clip->frames.min < frame
            ? g_strdup_printf (_ ("Frames %s to %s"), plumb_number (clip->frames.min, 0).text,
                               plumb_number (frame, 0).text)
            : g_strdup_printf (_ ("Frame %s"), plumb_number (frame, 0).text);

  aim (&view.across, &film->across, player.x, 0.5);
  aim (&view.along, &film->along, player.y, view.axis == PLUMB_AXIS_DOWN ? 0.55 : 0.3);
  scene.state = playhead.state;
  scene.has_state = TRUE;
  plumb_painter_init (&painter, cr, fonts, &view, plumb_palette_get (clip->dark), 1);
  plumb_scene_draw (&scene, &painter);
  if (is_still)
    draw_outlines (clip, reader, &painter);
  draw_markers (clip, frame, reader, &painter);
  draw_caption (film, caption, &playhead, &painter);
}

void
plumb_film_draw_frame (const PlumbFilm *film, int64_t frame, cairo_t *cr, PangoContext *fonts)
{
  draw (film, frame, FALSE, cr, fonts);
}

void
plumb_film_draw_still (const PlumbFilm *film, cairo_t *cr, PangoContext *fonts)
{
  draw (film, film->clip.frames.max, TRUE, cr, fonts);
}
