#include "plumb-edges.h"

/* More than this is no longer a picture; each source keeps its shortest edges. */
#define MAX_EDGES 900
#define PAST_BREAK_OPACITY 0.55

/* Returns the middle of the arrow. One that goes round by the seam is drawn in two halves. */
static PlumbPoint
draw_arrow (PlumbReader *reader, PlumbIndex from, PlumbIndex to, PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  PlumbObject source = *plumb_reader_at (reader, from);
  PlumbObject target = *plumb_reader_at (reader, to);
  int64_t apart = 2 * (target.x - source.x) + target.width - source.width;
  int64_t width = plumb_level_wraps (reader->level)
                      ? reader->game->breadth (plumb_level_get_recipe (reader->level)).max
                      : 0;
  int64_t round = apart > width ? -width : apart < -width ? width : 0;
  int64_t x = apart + 2 * round < 0 ? source.x : source.x + source.width;
  int64_t left = target.x + target.width / 5;
  int64_t landing = plumb_clamp (x - round, left, target.x + target.width - target.width / 5);
  PlumbPoint start = plumb_view_to_picture (view, x, source.y + source.height / 2);
  PlumbPoint end = plumb_view_to_picture (view, landing, target.y);

  if (round != 0 && landing + round != x)
    {
      int64_t seam = round > 0 ? width : 0;
      double share = CLAMP ((double) (seam - x) / (double) (landing + round - x), 0, 1);
      double y = start.y + (end.y - start.y) * share;

      plumb_painter_line (painter, start,
                          (PlumbPoint){ plumb_side_to_picture (&view->across, seam), y });
      start = (PlumbPoint){ plumb_side_to_picture (&view->across, width - seam), y };
    }
  else if (round != 0)
    start.x = end.x;
  plumb_painter_arrow (painter, start, end);
  return (PlumbPoint){ (start.x + end.x) / 2, (start.y + end.y) / 2 };
}

void
plumb_edge_draw (PlumbReader *reader, PlumbIndex from, PlumbIndex to, PlumbPainter *painter)
{
  draw_arrow (reader, from, to, painter);
}

static void
remove_shared (PlumbIndexVector *targets, const PlumbIndexVector *others)
{
  size_t kept = 0;
  size_t other = 0;

  for (size_t i = 0; i < targets->len; i++)
    {
      while (other < others->len && others->data[other] < targets->data[i])
        other++;
      if (other == others->len || others->data[other] != targets->data[i])
        targets->data[kept++] = targets->data[i];
    }
  targets->len = kept;
}

static PlumbStroke
timed_stroke (PlumbStroke stroke, const PlumbPainter *painter)
{
  return (PlumbStroke){ painter->palette->paints[PLUMB_PAINT_CLOTH], stroke.width + 0.2,
                        PLUMB_LINE_DOTTED };
}

void
plumb_edges_draw (PlumbReader *reader,
                  const PlumbSolution *solution,
                  const PlumbSolution *except,
                  PlumbRange sources,
                  PlumbStroke stroke,
                  const PlumbBadge *badge,
                  PlumbPainter *painter)
{
  PlumbIndexVector targets = { 0 };
  PlumbIndexVector others = { 0 };
  size_t most = MAX (MAX_EDGES / (size_t) MAX (sources.max - sources.min, 1), 1);
  PlumbRange in_view = plumb_view_objects (&painter->view, reader, 0);
  PlumbIndex end
      = (PlumbIndex) MIN (plumb_view_objects (&painter->view, reader, painter->view.along.size).max,
                          in_view.max + MAX_EDGES);

  for (PlumbIndex from = (PlumbIndex) sources.min; from < sources.max; from++)
    {
      PlumbStroke own = stroke;

      plumb_solution_list_edges (solution, reader, from, end, &targets);
      if (except != NULL)
        {
          plumb_solution_list_edges (except, reader, from, end, &others);
          remove_shared (&targets, &others);
        }
      if (plumb_solution_node (solution, from).marks & PLUMB_MARK_PAST_BREAK)
        own.colour = plumb_colour_fade (own.colour, PAST_BREAK_OPACITY);

      for (size_t i = 0, drawn = 0; i < targets.len && drawn < most; i++)
        {
          if (targets.data[i] < in_view.min)
            continue;
          plumb_painter_set_stroke (painter,
                                    plumb_solution_edge_is_timed (solution, from, targets.data[i])
                                        ? timed_stroke (own, painter)
                                        : own);

          PlumbPoint middle = draw_arrow (reader, from, targets.data[i], painter);

          if (badge != NULL && painter->pen.detailed)
            plumb_painter_badge (painter, middle, *badge, own.colour);
          drawn++;
        }
    }
  free (targets.data);
  free (others.data);
}
