#include "plumb-overlays.h"

#include "plumb-edges.h"
#include "plumb-path.h"
#include "plumb-values.h"

#define RECEDED_OPACITY 0.35
#define MIN_EDGE_SCALE 0.25
#define MAX_MARKED_OBJECTS 1000
#define SCORE_SIZE 10.0
/* Problems closer than this in the picture share a mark. */
#define PROBLEM_SPACING 1.0

static const PlumbRange whole_run = { 0, PLUMB_MAX_FRAMES };
static const PlumbBadge unplayable_badge = PLUMB_BADGE_CROSS;
static const PlumbBadge unexpected_badge = PLUMB_BADGE_RING;

static PlumbStroke
stroke_of (const PlumbOverlay *overlay, const PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;

  if (overlay->type == PLUMB_OVERLAY_ROUTE)
    return (PlumbStroke){ palette->route, painter->pen.detailed ? 2.5 : 1.5, PLUMB_LINE_SOLID };
  if (overlay->type == PLUMB_OVERLAY_DISAGREEMENT)
    return (PlumbStroke){ palette->warning, 1.5, PLUMB_LINE_DOTTED };
  if (overlay->model == 0)
    return (PlumbStroke){ palette->edge, 1, PLUMB_LINE_SOLID };
  return (PlumbStroke){ palette->other_edge, 1.2, PLUMB_LINE_DASHED };
}

/* A stale proof's level may be far denser than the one in view. */
static PlumbRange
marked_objects (PlumbReader *reader, const PlumbPainter *painter, double margin)
{
  PlumbRange objects = plumb_view_objects (&painter->view, reader, margin);

  return objects.max - objects.min <= MAX_MARKED_OBJECTS ? objects : (PlumbRange){ 0, 0 };
}

static void
veil (const PlumbObject *object, double opacity, PlumbPainter *painter)
{
  plumb_painter_set_colour (painter, plumb_colour_fade (painter->palette->field, opacity));
  plumb_painter_object_box (painter, object, 0);
  cairo_fill (painter->cr);
}

static void
mark_object (PlumbOverlayType type,
             const PlumbObject *object,
             PlumbNode node,
             gboolean is_least,
             PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  PlumbPoint foot = plumb_view_to_picture (&painter->view, object->x + object->width / 2,
                                           object->y + object->height);
  gboolean reached = (node.marks & PLUMB_MARK_REACHED) != 0;

  if (type == PLUMB_OVERLAY_UNREACHABLE && (node.marks & PLUMB_MARK_OUT_OF_REACH))
    {
      veil (object, 0.85, painter);
      plumb_painter_outline (painter, object,
                             (PlumbStroke){ palette->faint_text, 1, PLUMB_LINE_DOTTED }, 0);
    }
  else if (type == PLUMB_OVERLAY_UNREACHABLE && (node.marks & PLUMB_MARK_PAST_BREAK))
    veil (object, 0.5, painter);
  else if (type == PLUMB_OVERLAY_DEAD_ENDS && (node.marks & PLUMB_MARK_DEAD_END))
    {
      plumb_painter_outline (painter, object,
                             (PlumbStroke){ palette->warning, 2, PLUMB_LINE_SOLID }, 1);
      if (painter->pen.detailed)
        plumb_painter_badge (painter,
                             plumb_view_to_picture (&painter->view, object->x + object->width / 2,
                                                    object->y + object->height / 2),
                             PLUMB_BADGE_NO_ENTRY, palette->warning);
    }
  else if (type == PLUMB_OVERLAY_SCORES && reached && painter->pen.detailed)
    {
      g_autofree char *score
          = g_strconcat (is_least ? "≥ " : "", plumb_number (node.score, 0).text, NULL);

      plumb_painter_text (painter, (PlumbPoint){ foot.x, foot.y + SCORE_SIZE }, 0.5, SCORE_SIZE,
                          score, palette->field,
                          node.marks & PLUMB_MARK_PAST_BREAK ? palette->wall : palette->faint_text);
    }
}

static void
draw_lines (const PlumbProof *proof,
            PlumbReader *reader,
            const PlumbOverlay *overlay,
            PlumbPainter *painter)
{
  const PlumbSolution *solution = proof->solutions[overlay->model];
  PlumbStroke stroke = stroke_of (overlay, painter);

  if (overlay->type == PLUMB_OVERLAY_ROUTE)
    plumb_path_draw (solution->run, whole_run, stroke, painter);
  if (overlay->type == PLUMB_OVERLAY_ROUTE || painter->view.along.scale < MIN_EDGE_SCALE)
    return;

  /* Edges also come into view from above it. */
  PlumbRange sources
      = { marked_objects (reader, painter,
                          MAX (painter->view.along.size, 400 * painter->view.along.scale))
              .min,
          marked_objects (reader, painter, 0).max };

  if (sources.max - sources.min > MAX_MARKED_OBJECTS)
    return;
  if (overlay->type == PLUMB_OVERLAY_EDGES)
    {
      plumb_edges_draw (reader, solution, NULL, sources, stroke, NULL, painter);
      return;
    }
  /* An edge that was not found may be playable all the same. */
  if (!proof->solutions[0]->graph.partial)
    plumb_edges_draw (reader, solution, proof->solutions[0], sources, stroke, &unplayable_badge,
                      painter);
  stroke.colour = painter->palette->paints[PLUMB_PAINT_GOAL];
  plumb_edges_draw (reader, proof->solutions[0], solution, sources, stroke, &unexpected_badge,
                    painter);
}

static void
draw_marks (const PlumbSolution *solution,
            PlumbReader *reader,
            PlumbOverlayType type,
            PlumbPainter *painter)
{
  PlumbRange objects = marked_objects (reader, painter, 2 * SCORE_SIZE);

  /* The proof of a stretch says nothing of what lies below it. */
  if (plumb_level_get_stretch (reader->level) != NULL)
    objects.max = MIN (objects.max, plumb_level_get_stretch (reader->level)->n_objects);
  for (PlumbIndex index = (PlumbIndex) objects.min; index < objects.max; index++)
    {
      PlumbNode node = plumb_solution_node (solution, index);

      /* What a search did not reach is not thereby unreachable. */
      node.marks |= plumb_solution_rules_out (solution, index) ? PLUMB_MARK_OUT_OF_REACH : 0;
      mark_object (type, plumb_reader_at (reader, index), node, solution->graph.scores_are_least,
                   painter);
    }
}

static gboolean
is_line (PlumbOverlayType type)
{
  return type == PLUMB_OVERLAY_ROUTE || type == PLUMB_OVERLAY_EDGES
         || type == PLUMB_OVERLAY_DISAGREEMENT;
}

void
plumb_overlays_draw (const PlumbProof *proof, guint32 shown, gboolean recede, PlumbPainter *painter)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);
  double opacity = painter->opacity;

  /* The first in the table ends up on top. */
  for (size_t i = reader->game->n_overlays; proof->solutions[0] != NULL && i-- > 0;)
    {
      const PlumbOverlay *overlay = &reader->game->overlays[i];

      if (!(shown & (1U << i)))
        continue;
      painter->opacity = opacity * (recede && is_line (overlay->type) ? RECEDED_OPACITY : 1);
      if (overlay->draw != NULL)
        overlay->draw (reader, proof->solutions[overlay->model], &painter->pen);
      else if (is_line (overlay->type))
        draw_lines (proof, reader, overlay, painter);
      else
        draw_marks (proof->solutions[overlay->model], reader, overlay->type, painter);
    }
  painter->opacity = opacity;
}

static size_t
first_problem_from (const PlumbProblems *problems, size_t low, PlumbIndex index)
{
  for (size_t high = problems->len; low < high;)
    {
      size_t middle = (low + high) / 2;

      if (problems->data[middle].from < index)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static gboolean
is_tight (const PlumbProblem *problem)
{
  return g_str_equal (problem->kind->code, PLUMB_TIGHT_CODE);
}

static PlumbColour
colour_of (const PlumbProblem *problem, const PlumbPainter *painter)
{
  return is_tight (problem) ? painter->palette->warning : painter->palette->problem;
}

static void
link_problem (PlumbReader *reader, const PlumbProblem *problem, PlumbPainter *painter)
{
  PlumbStroke stroke = { colour_of (problem, painter), 2,
                         is_tight (problem) ? PLUMB_LINE_DOTTED : PLUMB_LINE_SOLID };

  plumb_painter_outline (painter, plumb_reader_at (reader, problem->from), stroke, 2);
  if (problem->to == PLUMB_NO_INDEX)
    return;
  stroke.style = is_tight (problem) ? PLUMB_LINE_DOTTED : PLUMB_LINE_DASHED;
  plumb_painter_outline (painter, plumb_reader_at (reader, problem->to), stroke, 2);
  plumb_edge_draw (reader, problem->from, problem->to, painter);
}

void
plumb_overlays_draw_problems (const PlumbProof *proof, PlumbPainter *painter, gboolean linked)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);
  const PlumbView *view = &painter->view;
  const PlumbProblems *problems = &proof->problems;
  PlumbRange breadth = reader->game->breadth (plumb_level_get_recipe (proof->level));
  PlumbRange objects = plumb_view_objects (view, reader, linked ? view->along.size : 0);
  double left = plumb_side_to_picture (&view->across, breadth.min);
  double right = plumb_side_to_picture (&view->across, breadth.max);

  for (size_t i = first_problem_from (problems, 0, (PlumbIndex) objects.min);
       i < problems->len && problems->data[i].from < objects.max;)
    {
      const PlumbProblem *problem = &problems->data[i++];
      double at = plumb_side_to_picture (
          &view->along,
          plumb_object_position (plumb_reader_at (reader, problem->from), view->axis));

      if (linked && painter->pen.detailed)
        {
          link_problem (reader, problem, painter);
          plumb_painter_badge (
              painter,
              plumb_axis_orient (view->axis, MIN (right + 14, view->across.size - 10), at + 6),
              is_tight (problem) ? PLUMB_BADGE_NARROWS : PLUMB_BADGE_ALERT,
              colour_of (problem, painter));
          continue;
        }
      plumb_painter_fill_strip (painter, colour_of (problem, painter), right - (right - left) / 4,
                                right, at - 1, at + 1);
      i = first_problem_from (problems, i,
                              plumb_reader_seek (reader, (int64_t) plumb_side_to_level (
                                                             &view->along, at + PROBLEM_SPACING)));
    }
}

void
plumb_overlays_draw_selection (PlumbReader *reader,
                               PlumbIndex selected,
                               const PlumbSolution *onward,
                               PlumbPainter *painter)
{
  PlumbColour colour = painter->palette->selection;
  PlumbRange objects = marked_objects (reader, painter, 0);

  if (onward != NULL)
    {
      for (PlumbIndex index = (PlumbIndex) objects.min;
           index < objects.max && onward->model->has_graph; index++)
        if (plumb_solution_rules_out (onward, index)
            || (plumb_solution_node (onward, index).marks & PLUMB_MARK_PAST_BREAK))
          veil (plumb_reader_at (reader, index), 0.65, painter);
      plumb_edges_draw (reader, onward, NULL, (PlumbRange){ selected, selected + 1 },
                        (PlumbStroke){ colour, 1.5, PLUMB_LINE_SOLID }, NULL, painter);
      plumb_path_draw (onward->run, whole_run, (PlumbStroke){ colour, 3, PLUMB_LINE_DASHED },
                       painter);
    }
}

void
plumb_overlays_draw_sample (const PlumbOverlay *overlay, PlumbPainter *painter)
{
  PlumbPoint size = plumb_view_size (&painter->view);
  PlumbPoint centre = { size.x / 2, size.y / 2 };
  PlumbObject object = { .x = PLUMB_PX (2),
                         .y = PLUMB_PX ((int) centre.y - 4),
                         .width = PLUMB_PX ((int) size.x - 4),
                         .height = PLUMB_PX (8) };

  if (overlay->type == PLUMB_OVERLAY_OWN_PAUSES)
    {
      plumb_pen_draw_pause (&painter->pen, PLUMB_PX ((int) centre.x), PLUMB_PX ((int) centre.y));
      return;
    }
  if (overlay->draw != NULL)
    {
      gboolean is_area = overlay->type == PLUMB_OVERLAY_OWN_AREA;

      plumb_pen_draw (
          &painter->pen,
          is_area
              ? (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SAFE_AREA, 0, object.y - PLUMB_PX (2),
                              PLUMB_PX ((int) size.x), PLUMB_PX (12), 0 }
              : (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, 0, PLUMB_PX ((int) centre.y),
                              PLUMB_PX ((int) size.x), 0, PLUMB_LINE_DASHED });
      return;
    }
  if (is_line (overlay->type))
    {
      plumb_painter_set_stroke (painter, stroke_of (overlay, painter));
      (overlay->type == PLUMB_OVERLAY_ROUTE ? plumb_painter_line : plumb_painter_arrow) (
          painter, (PlumbPoint){ 0, centre.y }, (PlumbPoint){ size.x, centre.y });
      if (overlay->type == PLUMB_OVERLAY_DISAGREEMENT)
        plumb_painter_badge (painter, centre, unplayable_badge, painter->palette->warning);
      return;
    }

  if (overlay->type == PLUMB_OVERLAY_SCORES)
    object.y -= PLUMB_PX (4 + (int) SCORE_SIZE);
  else
    plumb_pen_draw (&painter->pen,
                    (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SOLID, object.x, object.y,
                                  object.width, object.height, PLUMB_PX (2) });
  mark_object (overlay->type, &object,
               (PlumbNode){ .score = 12,
                            .marks = overlay->type == PLUMB_OVERLAY_UNREACHABLE
                                         ? PLUMB_MARK_OUT_OF_REACH
                                         : PLUMB_MARK_REACHED | PLUMB_MARK_DEAD_END },
               FALSE, painter);
}
