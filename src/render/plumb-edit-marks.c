#include "plumb-edit-marks.h"

#include "plumb-edges.h"
#include "plumb-path.h"
#include "plumb-skins.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define CORNER_SIZE 6.0
#define CROSS_ARM 11.0
#define MAX_MARKED_OBJECTS 1000
#define MIN_GRID_PIXELS 6.0
#define HANDLE_OFFSET 5.0
#define HANDLE_RADIUS 3.5
#define STAMP_OPACITY 0.6
#define PIN_WIDTH 5.0
#define SOURCES_SEARCHED 400

PlumbPoint
plumb_edit_marks_handle (const PlumbView *view, const PlumbObject *object, int handle)
{
  PlumbPoint low = plumb_view_to_picture (view, object->x, object->y);
  PlumbPoint high
      = plumb_view_to_picture (view, object->x + object->width, object->y + object->height);

  if (handle < 2)
    return (PlumbPoint){ handle == 0 ? low.x - HANDLE_OFFSET : high.x + HANDLE_OFFSET,
                         (low.y + high.y) / 2 };
  return (PlumbPoint){ (low.x + high.x) / 2,
                       handle == 2 ? low.y - HANDLE_OFFSET : high.y + HANDLE_OFFSET };
}

static PlumbRange
few_objects (PlumbReader *reader, const PlumbPainter *painter)
{
  PlumbRange objects = plumb_view_objects (&painter->view, reader, 0);

  return objects.max - objects.min <= MAX_MARKED_OBJECTS ? objects : (PlumbRange){ 0, 0 };
}

static void
draw_grid (int64_t step, PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  PlumbColour colour = plumb_colour_mix (painter->palette->field, painter->palette->wall, 0.35);

  while ((double) step * view->along.scale < MIN_GRID_PIXELS * PLUMB_PX (1))
    step *= 2;

  for (int is_along = 0; is_along < 2; is_along++)
    {
      const PlumbViewSide *side = is_along ? &view->along : &view->across;

      for (int64_t line = plumb_ceil_div ((int64_t) side->origin, step) * step;
           plumb_side_to_picture (side, line) < side->size; line += step)
        {
          double at = plumb_side_to_picture (side, line);

          if (is_along)
            plumb_painter_fill_strip (painter, colour, 0, view->across.size, at, at);
          else
            plumb_painter_fill_strip (painter, colour, at, at, 0, view->along.size);
        }
    }
}

/* A bar at the level's side, beside every pinned floor in view. */
static void
draw_pins (PlumbReader *reader, PlumbPainter *painter)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  const PlumbEditList *list = recipe->edits;
  const PlumbView *view = &painter->view;
  double side = MAX (plumb_side_to_picture (&view->across, reader->game->breadth (recipe).min), 0);

  for (double at = 0; list->pins.len > 0 && at < view->along.size;)
    {
      PlumbAnchor anchor = plumb_recipe_anchor (
          recipe,
          plumb_reader_floor_at (reader, (int64_t) plumb_side_to_level (&view->along, at + 0.5)));
      size_t pin = plumb_edit_list_find_pin (list, anchor);
      double from = plumb_side_to_picture (&view->along,
                                           plumb_reader_floor_position (reader, anchor.floor));
      double to = plumb_side_to_picture (&view->along,
                                         plumb_reader_floor_position (reader, anchor.floor + 1));

      if (pin < list->pins.len && plumb_anchor_compare (list->pins.data[pin].anchor, anchor) == 0)
        plumb_painter_fill_strip (painter, painter->palette->warning, side, side + PIN_WIDTH, from,
                                  MAX (to, from + 2));
      at = MAX (to, at + 2);
    }
}

static void
draw_ghost (const PlumbProof *snapshot, PlumbPainter *painter)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (snapshot->level);
  PlumbRange objects = few_objects (reader, painter);
  PlumbColour colour = plumb_colour_fade (painter->palette->paints[PLUMB_PAINT_GUIDE], 0.7);

  for (int64_t index = objects.min; index < objects.max; index++)
    plumb_painter_outline (painter, plumb_reader_at (reader, (PlumbIndex) index),
                           (PlumbStroke){ colour, 1, PLUMB_LINE_DASHED }, 0);
  if (snapshot->solutions[0] != NULL && objects.max > objects.min)
    plumb_path_draw (snapshot->solutions[0]->run, (PlumbRange){ 0, PLUMB_MAX_FRAMES },
                     (PlumbStroke){ colour, 2, PLUMB_LINE_DOTTED }, painter);
}

void
plumb_edit_marks_draw_under (const PlumbEditMarks *marks,
                             PlumbReader *reader,
                             PlumbPainter *painter)
{
  if (marks->grid > 0 && painter->pen.detailed)
    draw_grid (marks->grid, painter);
  if (marks->selection != NULL)
    draw_pins (reader, painter);
  if (marks->snapshot != NULL && plumb_level_get_game (marks->snapshot->level) == reader->game)
    draw_ghost (marks->snapshot, painter);
}

static void
draw_sources (PlumbReader *reader,
              const PlumbSolution *solution,
              PlumbIndex selected,
              PlumbPainter *painter)
{
  PlumbStroke stroke = { painter->palette->paints[PLUMB_PAINT_GOAL], 2.5, PLUMB_LINE_SOLID };
  PlumbIndexVector targets = { 0 };

  for (PlumbIndex from = selected > SOURCES_SEARCHED ? selected - SOURCES_SEARCHED : 0;
       from < selected; from++)
    {
      plumb_solution_list_edges (solution, reader, from, selected + 1, &targets);
      if (targets.len == 0 || targets.data[targets.len - 1] != selected)
        continue;
      plumb_painter_outline (painter, plumb_reader_at (reader, from), stroke, 2);
      plumb_edge_draw (reader, from, selected, painter);
    }
  free (targets.data);
}

static void
draw_square (PlumbPoint centre, PlumbColour colour, PlumbPainter *painter)
{
  plumb_painter_box (painter, (PlumbPoint){ centre.x - HANDLE_RADIUS, centre.y - HANDLE_RADIUS },
                     (PlumbPoint){ centre.x + HANDLE_RADIUS, centre.y + HANDLE_RADIUS }, 0);
  plumb_painter_set_colour (painter, painter->palette->field);
  cairo_fill_preserve (painter->cr);
  plumb_painter_set_stroke (painter, (PlumbStroke){ colour, 1.5, PLUMB_LINE_SOLID });
  cairo_stroke (painter->cr);
}

/* With the place that the game's own tools would give it. */
static void
draw_stamp (const PlumbObject *ghost, PlumbReader *reader, PlumbPainter *painter)
{
  const PlumbKind *kind = &reader->game->kinds[ghost->kind];
  g_autofree char *place = plumb_place_text ((PlumbPlace){
      plumb_to_motion (ghost->x + kind->origin_x), plumb_to_motion (ghost->y + kind->origin_y) });
  PlumbPoint top = plumb_view_to_picture (&painter->view, ghost->x + ghost->width / 2, ghost->y);

  painter->opacity = STAMP_OPACITY;
  plumb_skins_draw_object (reader, ghost, painter);
  painter->opacity = 1;
  plumb_painter_outline (painter, ghost,
                         (PlumbStroke){ painter->palette->selection, 1, PLUMB_LINE_SOLID }, 0);
  plumb_painter_text (painter, (PlumbPoint){ top.x, MAX (top.y - 12, 10) }, 0.5, 11, place,
                      painter->palette->field, painter->palette->selection);
}

/* It has a rim, to show against anything. */
static void
draw_cross (const PlumbEditMarks *marks, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  const PlumbStroke strokes[]
      = { { palette->field, 5, PLUMB_LINE_SOLID }, { palette->selection, 2, PLUMB_LINE_SOLID } };
  PlumbPoint at = plumb_view_to_picture (&painter->view, plumb_to_geometry (marks->cross->x),
                                         plumb_to_geometry (marks->cross->y));
  g_autofree char *place = plumb_place_text (*marks->cross);

  for (size_t i = 0; i < G_N_ELEMENTS (strokes); i++)
    {
      plumb_painter_set_stroke (painter, strokes[i]);
      plumb_painter_line (painter, (PlumbPoint){ at.x - CROSS_ARM, at.y },
                          (PlumbPoint){ at.x + CROSS_ARM, at.y });
      plumb_painter_line (painter, (PlumbPoint){ at.x, at.y - CROSS_ARM },
                          (PlumbPoint){ at.x, at.y + CROSS_ARM });
    }
  if (marks->ghost == NULL)
    plumb_painter_text (painter, (PlumbPoint){ at.x, at.y + 2.2 * CROSS_ARM }, 0.5, 11, place,
                        palette->field, palette->selection);
}

static void
draw_invitation (PlumbPainter *painter)
{
  const char *lines[] = { _ ("Pick a kind above, and click to place it."),
                          _ ("Or press K, the arrow keys and Enter.") };
  PlumbPoint size = plumb_view_size (&painter->view);

  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++)
    plumb_painter_text (painter, (PlumbPoint){ size.x / 2, size.y * 0.7 + 24 * (double) i }, 0.5,
                        14, lines[i], painter->palette->faint_text, painter->palette->field);
}

const PlumbObject *
plumb_edit_marks_find_single (const PlumbEditMarks *marks, PlumbReader *reader, PlumbIndex selected)
{
  if (selected != PLUMB_NO_INDEX)
    return plumb_game_is_room (reader->game) ? NULL : plumb_reader_at (reader, selected);
  return marks->selection != NULL && marks->selection->len == 1
             ? plumb_level_find_marker (reader->level, marks->selection->data[0])
             : NULL;
}

/* They tell a selection from a problem's outline without colour. */
static void
draw_corners (const PlumbObject *object, PlumbPainter *painter)
{
  plumb_painter_set_colour (painter, painter->palette->selection);
  for (int corner = 0; corner < 4; corner++)
    {
      int right = corner % 2;
      int bottom = corner / 2;
      PlumbPoint at = plumb_view_to_picture (&painter->view, object->x + right * object->width,
                                             object->y + bottom * object->height);
      PlumbPoint low = { at.x - (right ? 0 : CORNER_SIZE), at.y - (bottom ? 0 : CORNER_SIZE) };

      plumb_painter_box (painter, low, (PlumbPoint){ low.x + CORNER_SIZE, low.y + CORNER_SIZE }, 0);
      cairo_fill (painter->cr);
    }
}

static void
mark_object (const PlumbEditMarks *marks, const PlumbObject *object, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  gboolean is_selected = plumb_ids_find (marks->selection, object->id) < marks->selection->len;

  if (is_selected && painter->pen.detailed && marks->selection->len > 1)
    draw_corners (object, painter);
  if (is_selected)
    plumb_painter_outline (painter, object,
                           (PlumbStroke){ palette->selection, 2, PLUMB_LINE_SOLID },
                           painter->pen.detailed ? 3 : 1);
  if (object->edited && painter->pen.detailed)
    plumb_painter_badge (painter, plumb_view_to_picture (&painter->view, object->x, object->y),
                         PLUMB_BADGE_PENCIL, palette->warning);
}

void
plumb_edit_marks_draw_over (const PlumbEditMarks *marks,
                            PlumbReader *reader,
                            PlumbIndex selected,
                            const PlumbProof *proof,
                            PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  PlumbRange objects
      = marks->selection != NULL ? few_objects (reader, painter) : (PlumbRange){ 0, 0 };
  size_t n_markers;
  const PlumbObject *markers
      = plumb_level_find_markers (reader->level, painter->pen.visible, &n_markers);

  for (int64_t index = objects.min; index < objects.max; index++)
    mark_object (marks, plumb_reader_at (reader, (PlumbIndex) index), painter);
  for (size_t i = 0; marks->selection != NULL && n_markers <= MAX_MARKED_OBJECTS && i < n_markers;
       i++)
    mark_object (marks, &markers[i], painter);

  if (selected != PLUMB_NO_INDEX && marks->dragging && proof != NULL
      && proof->level == reader->level && proof->solutions[0] != NULL)
    draw_sources (reader, proof->solutions[0], selected, painter);

  const PlumbObject *single = plumb_edit_marks_find_single (marks, reader, selected);

  for (int handle = 0;
       single != NULL && painter->pen.detailed && !marks->dragging && handle < PLUMB_N_HANDLES;
       handle++)
    draw_square (plumb_edit_marks_handle (&painter->view, single, handle), palette->selection,
                 painter);

  for (size_t i = 0; marks->preview != NULL && i < marks->preview->len; i++)
    {
      plumb_painter_set_colour (painter, palette->paints[PLUMB_PAINT_SAFE_AREA]);
      plumb_painter_object_box (painter, &marks->preview->data[i], 0);
      cairo_fill (painter->cr);
      plumb_painter_outline (
          painter, &marks->preview->data[i],
          (PlumbStroke){ palette->paints[PLUMB_PAINT_GOAL], 2.5, PLUMB_LINE_SOLID }, 0);
    }
  plumb_aim_marks_draw (&marks->aim, reader, painter);
  for (size_t i = 0; marks->left_out != NULL && i < marks->left_out->len; i++)
    plumb_painter_outline (painter, &marks->left_out->data[i],
                           (PlumbStroke){ palette->warning, 1, PLUMB_LINE_DASHED }, 1);
  if (marks->ghost != NULL)
    draw_stamp (marks->ghost, reader, painter);
  if (marks->selection != NULL && n_markers == 0 && plumb_reader_at (reader, 0) == NULL)
    draw_invitation (painter);
  if (marks->cross != NULL)
    draw_cross (marks, painter);
  if (marks->band != NULL)
    plumb_painter_outline (painter, marks->band,
                           (PlumbStroke){ palette->selection, 1, PLUMB_LINE_DASHED }, 0);
}
