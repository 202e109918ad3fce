#include "plumb-scene.h"

#include "plumb-overlays.h"
#include "plumb-skins.h"
#include "plumb-summary.h"

#include <math.h>

/* Past these, ornament and then single objects give way. */
#define MIN_DETAIL_SCALE 0.5
#define MAX_DETAILED_OBJECTS 300
#define MAX_DRAWN_OBJECTS 700
/* A room is looked at whole, so it is allowed this many times more. */
#define ROOM_ALLOWANCE 8

#define MIN_BACKGROUND_SHARE 0.5

#define SEAM_PITCH 16.0
#define STALE_OPACITY 0.3
#define ORNAMENT_MARGIN PLUMB_PX (20)

int64_t
plumb_scene_band_position (const PlumbScene *scene, PlumbReader *reader, size_t band)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (scene->level);

  if (recipe->game->is_campaign)
    return band <= plumb_recipe_band_of_floor (recipe, 0) ? scene->extent.length.min
                                                          : scene->extent.length.max;
  if (band == 0)
    return scene->extent.length.min;
  if (band >= recipe->bands.len || recipe->bands.data[band].from >= scene->extent.n_floors)
    return scene->extent.length.max;
  return plumb_reader_floor_position (reader, recipe->bands.data[band].from);
}

void
plumb_scene_foreach_band (const PlumbScene *scene,
                          PlumbReader *reader,
                          const PlumbView *view,
                          PlumbBandFunc func,
                          gpointer data)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (scene->level);
  double end
      = MIN (view->along.size, plumb_side_to_picture (&view->along, scene->extent.length.max));

  for (double at = MAX (0, plumb_side_to_picture (&view->along, scene->extent.length.min));
       recipe->bands.len > 0 && at < end;)
    {
      size_t band = plumb_recipe_band_of_floor (
          recipe,
          plumb_reader_floor_at (reader, (int64_t) plumb_side_to_level (&view->along, at + 0.5)));
      double to = MAX (
          plumb_side_to_picture (&view->along, plumb_scene_band_position (scene, reader, band + 1)),
          at + 1);

      func (band,
            plumb_side_to_picture (&view->along, plumb_scene_band_position (scene, reader, band)),
            to, data);
      at = to;
    }
}

typedef struct
{
  PlumbPainter *painter;
  double left;
  double right;
  double tint;
} Field;

static void
tint_band (size_t band, double from, double to, gpointer data)
{
  Field *field = data;
  const PlumbPalette *palette = field->painter->palette;

  plumb_painter_fill_strip (
      field->painter,
      plumb_colour_mix (palette->field, plumb_palette_band (palette, band), field->tint),
      field->left, field->right, band == 0 ? 0 : from, to);
}

/* Walls that wrap are dashed. */
static void
draw_seams (const Field *field)
{
  const PlumbViewSide *along = &field->painter->view.along;
  double first = fmod (plumb_side_to_picture (along, 0), SEAM_PITCH);

  for (int dash = -1; first + dash * SEAM_PITCH < along->size; dash++)
    plumb_painter_fill_strip (field->painter, field->painter->palette->faint_text, field->left - 2,
                              field->right + 2, first + dash * SEAM_PITCH,
                              first + (dash + 0.5) * SEAM_PITCH);
}

static void
draw_field (const PlumbScene *scene, PlumbReader *reader, PlumbPainter *painter, double tint)
{
  const PlumbView *view = &painter->view;
  const PlumbPalette *palette = painter->palette;
  PlumbRange breadth = reader->game->breadth (plumb_level_get_recipe (scene->level));
  Field field = { painter, plumb_side_to_picture (&view->across, breadth.min),
                  plumb_side_to_picture (&view->across, breadth.max), tint };

  plumb_painter_set_colour (painter, palette->outside);
  cairo_paint (painter->cr);
  if (plumb_game_is_room (reader->game))
    {
      plumb_painter_fill_strip (painter, palette->field, field.left, field.right,
                                plumb_side_to_picture (&view->along, scene->extent.length.min),
                                plumb_side_to_picture (&view->along, scene->extent.length.max));
      return;
    }
  if (plumb_level_wraps (scene->level))
    draw_seams (&field);
  else
    plumb_painter_fill_strip (painter, palette->wall, field.left - 2, field.right + 2, 0,
                              view->along.size);
  plumb_painter_fill_strip (painter, palette->field, field.left, field.right, 0, view->along.size);
  plumb_scene_foreach_band (scene, reader, view, tint_band, &field);
}

static PlumbRange
objects_in_view (PlumbReader *reader, const PlumbView *view)
{
  const PlumbStudio *studio = plumb_level_get_recipe (reader->level)->studio;
  int64_t margin = ORNAMENT_MARGIN;

  for (size_t i = 0; i < studio->skins.len; i++)
    for (size_t edge = 0; edge < PLUMB_N_EDGES; edge++)
      margin = MAX (margin, studio->skins.data[i].overhang[edge]);
  return plumb_view_objects (view, reader, (double) margin * view->along.scale / PLUMB_PX (1));
}

static gboolean
contains (const PlumbIndexVector *indices, PlumbIndex index)
{
  for (size_t i = 0; i < indices->len; i++)
    if (indices->data[i] == index)
      return TRUE;
  return FALSE;
}

/* Returns whether they were few enough to be drawn one by one. */
static gboolean
draw_objects (PlumbReader *reader,
              const PlumbIndexVector *taken,
              PlumbPainter *painter,
              int64_t most)
{
  PlumbRange objects = objects_in_view (reader, &painter->view);

  if (objects.max - objects.min > most)
    {
      plumb_summary_draw (reader, painter);
      return FALSE;
    }
  if (reader->game->draw_backdrop != NULL)
    reader->game->draw_backdrop (reader, &painter->pen);
  for (int64_t index = objects.min; index < objects.max; index++)
    if (!contains (taken, (PlumbIndex) index))
      plumb_skins_draw_object (reader, plumb_reader_at (reader, (PlumbIndex) index), painter);
  return TRUE;
}

static void
set_proof_opacity (const PlumbScene *scene, PlumbPainter *painter)
{
  painter->opacity = scene->proof->level == scene->level ? 1 : STALE_OPACITY;
}

static void
draw_phone (const PlumbScene *scene, PlumbPainter *painter)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (scene->level);
  const PlumbViewSide *along = &painter->view.along;

  plumb_phone_draw (scene->phone, recipe,
                    scene->has_state && scene->marks.selection == NULL
                        ? plumb_phone_follow (scene->phone, recipe, &scene->state)
                        : (int64_t) plumb_side_to_level (along, along->size / 2),
                    painter);
}

void
plumb_scene_draw (const PlumbScene *scene, PlumbPainter *painter)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (scene->level);
  PlumbRange objects = objects_in_view (reader, &painter->view);
  int64_t allowance = plumb_game_is_room (reader->game) ? ROOM_ALLOWANCE : 1;

  /* A drag is about the whole route, not about what lies beyond the object. */
  gboolean is_probing
      = scene->selected != PLUMB_NO_INDEX && !scene->marks.dragging && scene->marks.cross == NULL;

  painter->pen.detailed = painter->view.along.scale >= MIN_DETAIL_SCALE
                          && objects.max - objects.min <= MAX_DETAILED_OBJECTS * allowance;
  painter->pen.state = scene->has_state ? &scene->state : NULL;
  painter->pen.in_play = scene->has_state && (scene->run != NULL || scene->state.frame > 0);
  draw_field (scene, reader, painter, 0.06);

  const PlumbPalette *theme = painter->palette;

  /* Squeezed, a picture would be mush. */
  if (painter->view.along.scale >= painter->view.across.scale * MIN_BACKGROUND_SHARE)
    painter->palette = plumb_skins_draw_background (plumb_level_get_recipe (scene->level), painter);
  plumb_edit_marks_draw_under (&scene->marks, reader, painter);

  PlumbIndexVector taken = { 0 };

  if (scene->run != NULL && painter->pen.detailed)
    {
      PlumbRange frames = plumb_run_frames_within (scene->run, painter->pen.visible);

      plumb_run_list_taken (scene->run, reader,
                            (PlumbRange){ frames.min, MIN (frames.max, scene->state.frame) },
                            &taken);
    }

  if (scene->has_state)
    plumb_reader_follow (reader, &scene->state);

  plumb_skins_draw_markers (reader, painter);

  gboolean separate = draw_objects (reader, &taken, painter, MAX_DRAWN_OBJECTS * allowance);

  free (taken.data);
  if (scene->proof != NULL)
    {
      set_proof_opacity (scene, painter);
      if (separate)
        plumb_overlays_draw (scene->proof, scene->overlays, is_probing, painter);
      plumb_overlays_draw_problems (scene->proof, painter, separate);
      painter->opacity = 1;
    }
  if (is_probing && separate)
    plumb_overlays_draw_selection (reader, scene->selected, scene->onward, painter);
  if (scene->run != NULL && separate)
    plumb_run_marks_draw_under (&scene->run_marks, scene->run, reader, &scene->state, painter);
  if (scene->has_state && separate)
    plumb_run_marks_draw_hint (&scene->run_marks, painter);
  if (scene->has_state)
    plumb_reader_follow (reader, &scene->state);
  if (scene->has_state && scene->state.outcome == PLUMB_PLAYING && scene->pilot != NULL
      && scene->pilot->draw != NULL)
    scene->pilot->draw (reader, &scene->state, &painter->pen);
  if (scene->has_state)
    plumb_skins_draw_state (reader, &scene->state, painter);
  if (scene->has_state && separate)
    plumb_run_marks_draw_over (&scene->run_marks, scene->run, reader, &scene->state, painter);
  plumb_edit_marks_draw_over (&scene->marks, reader, scene->selected, scene->proof, painter);
  painter->palette = theme;
  if (scene->phone != NULL)
    draw_phone (scene, painter);
}

void
plumb_scene_draw_overview (const PlumbScene *scene, PlumbPainter *painter)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (scene->level);

  painter->pen.detailed = false;
  draw_field (scene, reader, painter, 0.2);
  draw_objects (reader, &(PlumbIndexVector){ 0 }, painter, (int64_t) painter->view.along.size / 2);
  if (scene->proof != NULL)
    {
      set_proof_opacity (scene, painter);
      plumb_overlays_draw_problems (scene->proof, painter, FALSE);
      painter->opacity = 1;
    }
}

guint32
plumb_scene_route_overlays (const PlumbGame *game)
{
  guint32 overlays = 0;

  for (size_t i = 0; i < game->n_overlays; i++)
    if (game->overlays[i].type == PLUMB_OVERLAY_ROUTE && game->overlays[i].model == 0)
      overlays |= 1U << i;
  return overlays;
}
