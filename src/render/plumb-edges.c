#include "plumb-edges.h"

/* More than this is no longer a picture; each source keeps its shortest edges. */
#define MAX_EDGES 900
#define PAST_BREAK_OPACITY 0.55

static void
find_ends (PlumbReader *reader,
           PlumbIndex from,
           PlumbIndex to,
           const PlumbView *view,
           PlumbPoint *start,
           PlumbPoint *end)
{
  PlumbObject source = *plumb_reader_at (reader, from);
  const PlumbObject *target = plumb_reader_at (reader, to);
  gboolean leftwards = 2 * target->x + target->width < 2 * source.x + source.width;
  int64_t x = leftwards ? source.x : source.x + source.width;
  int64_t inset = target->width / 5;

  *start = plumb_view_to_picture (view, x, source.y + source.height / 2);
  *end = plumb_view_to_picture (
      view, plumb_clamp (x, target->x + inset, target->x + target->width - inset), target->y);
}

void
plumb_edge_draw (PlumbReader *reader, PlumbIndex from, PlumbIndex to, PlumbPainter *painter)
{
  PlumbPoint start;
  PlumbPoint end;

  find_ends (reader, from, to, &painter->view, &start, &end);
  plumb_painter_arrow (painter, start, end);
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
          PlumbPoint start;
          PlumbPoint stop;

          if (targets.data[i] < in_view.min)
            continue;
          find_ends (reader, from, targets.data[i], &painter->view, &start, &stop);
          plumb_painter_set_stroke (painter,
                                    plumb_solution_edge_is_timed (solution, from, targets.data[i])
                                        ? timed_stroke (own, painter)
                                        : own);
          plumb_painter_arrow (painter, start, stop);
          if (badge != NULL && painter->pen.detailed)
            plumb_painter_badge (painter,
                                 (PlumbPoint){ (start.x + stop.x) / 2, (start.y + stop.y) / 2 },
                                 *badge, own.colour);
          drawn++;
        }
    }
  free (targets.data);
  free (others.data);
}
