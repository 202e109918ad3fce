#include "plumb-poster.h"

#include "plumb-ruler-marks.h"
#include "plumb-stretch.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

/* The canvas limits what it draws in one view, so a picture is drawn a view at a time. */
#define VIEW_LENGTH 900
#define RULER_BREADTH_DOWN 70
#define RULER_BREADTH_RIGHT 30
#define SIDE_MARGIN 16
#define END_MARGIN 60
#define MIN_BREADTH 240.0
#define MAX_FITTED_BREADTH 3000.0
#define MAX_PIXELS 200e6

struct PlumbPoster
{
  PlumbScene scene;
  PlumbView view;
  double ruler_breadth;
  /* Above 1, lines and text grow with the level. */
  double magnification;
  const PlumbPalette *palette;
  const PlumbJob *job;
};

guint32
plumb_overlays_get_usual (const PlumbGame *game)
{
  guint32 overlays = 0;

  for (size_t i = 0; i < game->n_overlays; i++)
    overlays |= (guint32) game->overlays[i].shown_at_first << i;
  return overlays;
}

static gboolean
add_overlay (const PlumbGame *game, const char *name, guint32 *overlays, GError **error)
{
  g_autoptr (GString) names = g_string_new ("none, all");
  guint32 named = 0;

  for (size_t i = 0; i < game->n_overlays; i++)
    {
      if (plumb_name_equal (name, "all") || plumb_name_equal (name, game->overlays[i].name))
        named |= 1U << i;
      plumb_list_append (names, game->overlays[i].name);
    }
  *overlays |= named;
  return named != 0 || plumb_name_equal (name, "none") || plumb_refuse_name (name, names, error);
}

gboolean
plumb_overlays_parse (const PlumbGame *game, const char *text, guint32 *overlays, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);

  *overlays = 0;
  for (size_t i = 0; names[i] != NULL; i++)
    if (!add_overlay (game, g_strstrip (names[i]), overlays, error))
      return FALSE;
  return TRUE;
}

static PlumbRange
span_floors (PlumbReader *reader, const PlumbExtent *extent, PlumbRange floors)
{
  PlumbRange span = extent->length;

  if (floors.min > 0)
    span.min = plumb_reader_floor_position (reader, floors.min);
  if (floors.max + 1 < extent->n_floors || plumb_level_get_stretch (reader->level) != NULL)
    span.max = plumb_reader_floor_position (reader,
                                            floors.max + (reader->game->axis == PLUMB_AXIS_RIGHT));
  return span;
}

static PlumbViewSide
lay_side (PlumbRange range, double scale, double margin)
{
  PlumbViewSide side = {
    .scale = scale,
    .size = ceil ((double) (range.max - range.min) * scale / PLUMB_PX (1) + 2 * margin),
  };

  plumb_side_place (&side, (double) range.min, margin);
  return side;
}

static void
lay_out (PlumbPoster *self, PlumbRange span, double wanted_scale)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (self->scene.level);
  const PlumbGame *game = recipe->game;
  gboolean is_room = plumb_game_is_room (game);
  PlumbRange breadth = game->breadth (recipe);
  double across = (double) MAX (breadth.max - breadth.min, 1) / PLUMB_PX (1);
  double along = (double) MAX (span.max - span.min, 1) / PLUMB_PX (1);
  double zoom = wanted_scale > 0 ? MIN (wanted_scale, 1)
                                 : MIN (MIN (1, MAX_FITTED_BREADTH / across),
                                        (PLUMB_PICTURE_MAX_SIDE - 2 * END_MARGIN - 1) / along);
  double across_zoom = wanted_scale > 0 ? zoom : MAX (zoom, MIN (1, MIN_BREADTH / across));

  self->magnification = MAX (wanted_scale, 1);
  self->ruler_breadth = is_room                         ? 0
                        : game->axis == PLUMB_AXIS_DOWN ? RULER_BREADTH_DOWN
                                                        : RULER_BREADTH_RIGHT;
  self->view = (PlumbView){
    .axis = game->axis,
    .along = lay_side (span, zoom, is_room ? 0 : END_MARGIN),
    .across = lay_side (breadth, across_zoom, is_room ? 0 : SIDE_MARGIN),
  };
}

static PlumbPoint
get_size (const PlumbPoster *self)
{
  return plumb_axis_orient (
      self->view.axis, ceil ((self->view.across.size + self->ruler_breadth) * self->magnification),
      ceil (self->view.along.size * self->magnification));
}

static gboolean
check_size (const PlumbPoster *self, GError **error)
{
  PlumbPoint size = get_size (self);

  if (MAX (size.x, size.y) <= PLUMB_PICTURE_MAX_SIDE && size.x * size.y <= MAX_PIXELS)
    return TRUE;
  g_set_error (
      error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
      _ ("the picture would be %.0f × %.0f pixels, past the limits of %d a side and %.0f million in all; take fewer floors or a smaller scale"),
      size.x, size.y, PLUMB_PICTURE_MAX_SIDE, MAX_PIXELS / 1e6);
  return FALSE;
}

/* A level that ends is proved whole, so that a range shows the route that the canvas does. */
static PlumbLevel *
take_level (const PlumbExport *export, const PlumbProof *known, GError **error)
{
  const PlumbStretch *stretch = known != NULL ? plumb_level_get_stretch (known->level) : NULL;

  if (!export->ranged || !plumb_level_is_endless (export->level))
    return plumb_level_cut_to_horizon (export->level);
  if (stretch != NULL && stretch->whole == export->level
      && stretch->floors.min == export->floors.min && stretch->floors.max == export->floors.max)
    return plumb_level_ref (known->level);
  return plumb_level_take_floors (export->level, export->floors, plumb_stretch_cut, error);
}

PlumbPoster *
plumb_poster_new (const PlumbExport *export, PlumbProof *known, GError **error)
{
  g_autoptr (PlumbPoster) self = g_new0 (PlumbPoster, 1);
  PlumbScene *scene = &self->scene;
  PlumbProblem no_start;

  scene->level = take_level (export, known, error);
  if (scene->level == NULL)
    return NULL;

  g_autoptr (PlumbReader) reader = plumb_reader_new (scene->level);

  if (!plumb_reader_measure (reader, export->job, &scene->extent))
    {
      plumb_export_check_not_cancelled (export, error);
      return NULL;
    }
  if (export->ranged && export->floors.min >= scene->extent.n_floors)
    {
      plumb_refuse_floors (error);
      return NULL;
    }

  lay_out (self,
           export->ranged ? span_floors (reader, &scene->extent, export->floors)
                          : scene->extent.length,
           export->style.scale);
  if (!check_size (self, error))
    return NULL;

  scene->selected = PLUMB_NO_INDEX;
  scene->overlays = export->style.overlays;
  scene->has_state = plumb_start (reader, PLUMB_NO_INDEX, &scene->state, &no_start);
  if (scene->overlays != 0)
    scene->proof = known != NULL && known->level == scene->level
                       ? plumb_proof_ref (known)
                       : plumb_proof_new (scene->level, export->job);
  self->palette = plumb_palette_get (export->style.dark);
  self->job = export->job;
  return plumb_export_check_not_cancelled (export, error) ? g_steal_pointer (&self) : NULL;
}

void
plumb_poster_free (PlumbPoster *self)
{
  g_clear_pointer (&self->scene.proof, plumb_proof_unref);
  g_clear_pointer (&self->scene.level, plumb_level_unref);
  g_free (self);
}

PlumbProof *
plumb_poster_get_proof (PlumbPoster *self)
{
  return self->scene.proof;
}

/* Moves the origin to a corner of a view, and keeps all drawing within that. */
static void
enter (cairo_t *cr, const PlumbView *view, double across, double along)
{
  PlumbPoint corner = plumb_axis_orient (view->axis, across, along);
  PlumbPoint size = plumb_view_size (view);

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_clip (cr);
}

static void
draw_view (const PlumbPoster *self, cairo_t *cr, PangoContext *fonts, double from)
{
  PlumbView view = self->view;
  g_auto (PlumbPainter) painter;

  /* Views overlap, so that no seam shows where a drawing is enlarged. */
  view.along.size = VIEW_LENGTH + 2;
  view.along.origin = plumb_side_to_level (&self->view.along, from);
  enter (cr, &view, view.axis == PLUMB_AXIS_DOWN ? self->ruler_breadth : 0, from);
  plumb_painter_init (&painter, cr, fonts, &view, self->palette, self->magnification);
  plumb_scene_draw (&self->scene, &painter);
  cairo_restore (cr);
}

static void
draw_ruler (const PlumbPoster *self, cairo_t *cr, PangoContext *fonts)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (self->scene.level);
  PlumbView view = self->view;
  g_auto (PlumbPainter) painter;

  view.across = (PlumbViewSide){ .scale = 1, .size = self->ruler_breadth };
  enter (cr, &view, view.axis == PLUMB_AXIS_DOWN ? 0 : self->view.across.size, 0);
  plumb_painter_init (&painter, cr, fonts, &view, self->palette, self->magnification);
  plumb_ruler_marks_draw (&self->scene, reader, SIZE_MAX, &painter);
  cairo_restore (cr);
}

static void
draw (cairo_t *cr, PangoContext *fonts, int width, int height, gpointer data)
{
  const PlumbPoster *self = data;
  double length = plumb_axis_orient (self->view.axis, width, height).y / self->magnification;

  cairo_scale (cr, self->magnification, self->magnification);
  for (int from = 0; from < length && !plumb_job_cancelled (self->job); from += VIEW_LENGTH)
    draw_view (self, cr, fonts, from);
  if (self->ruler_breadth > 0)
    draw_ruler (self, cr, fonts);
}

PlumbPicture
plumb_poster_get_picture (PlumbPoster *self)
{
  PlumbPoint size = get_size (self);

  return (PlumbPicture){ (int) size.x, (int) size.y, draw, self };
}

static gboolean
encode (GString *out, const PlumbExport *export, PlumbPictureFormat format, GError **error)
{
  g_autoptr (PlumbPoster) poster = plumb_poster_new (export, NULL, error);

  if (poster == NULL)
    return FALSE;

  PlumbPicture picture = plumb_poster_get_picture (poster);

  return plumb_picture_encode (&picture, format, out, error);
}

static gboolean
write_png (GString *out, const PlumbExport *export, GError **error)
{
  return encode (out, export, PLUMB_PICTURE_PNG, error);
}

static gboolean
write_svg (GString *out, const PlumbExport *export, GError **error)
{
  return encode (out, export, PLUMB_PICTURE_SVG, error);
}

const PlumbExporter plumb_picture_exporters[] = {
  { "png", N_ ("PNG"), ".png", write_png, NULL, PLUMB_EXPORT_PICTURE },
  { "svg", N_ ("SVG"), ".svg", write_svg, NULL, PLUMB_EXPORT_PICTURE },
  { 0 },
};
