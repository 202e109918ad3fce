#include "plumb-skin-preview.h"

#include "plumb-slices.h"

#include <math.h>

#define MARGIN 14.0
#define MOST_ZOOM 4.0
#define PICTURE_SHARE 0.4

/* Makes the painter show a box of that size, at the origin, in the middle of an area. */
static void
look_at (PlumbPainter *painter, PlumbPoint size, PlumbPoint centre, double zoom)
{
  painter->view.across.scale = painter->view.along.scale = zoom;
  plumb_side_place (&painter->view.across, size.x / 2, centre.x);
  plumb_side_place (&painter->view.along, size.y / 2, centre.y);
}

static double
zoom_to_fit (PlumbPoint size, PlumbPoint room)
{
  return fmin (MOST_ZOOM,
               PLUMB_PX (1)
                   * fmin ((room.x - 2 * MARGIN) / size.x, (room.y - 2 * MARGIN) / size.y));
}

static void
draw_picture (const PlumbSkin *skin,
              const PlumbImage *image,
              PlumbPoint room,
              PlumbPainter *painter)
{
  PlumbShape box = { .width = PLUMB_PX (image->width), .height = PLUMB_PX (image->height) };
  PlumbPoint size = { (double) box.width, (double) box.height };
  const int64_t *slices = skin->slices;

  look_at (painter, size, (PlumbPoint){ room.x / 2, room.y / 2 }, zoom_to_fit (size, room));
  plumb_slices_draw (painter, &(PlumbSkin){ .scale = PLUMB_SKIN_SCALE_ONE }, image, &box);
  plumb_painter_set_stroke (painter,
                            (PlumbStroke){ painter->palette->selection, 1.5, PLUMB_LINE_DASHED });

  for (int edge = 0; edge < PLUMB_N_EDGES; edge++)
    {
      gboolean is_level = edge == PLUMB_EDGE_TOP || edge == PLUMB_EDGE_BOTTOM;
      int64_t x = edge == PLUMB_EDGE_RIGHT ? box.width - slices[edge] : is_level ? 0 : slices[edge];
      int64_t y = edge == PLUMB_EDGE_BOTTOM ? box.height - slices[edge]
                  : is_level                ? slices[edge]
                                            : 0;
      PlumbPoint from = plumb_view_to_picture (&painter->view, x, y);
      PlumbPoint to = plumb_view_to_picture (&painter->view, is_level ? box.width : x,
                                             is_level ? y : box.height);
      PlumbPoint past = { is_level ? MARGIN / 2 : 0, is_level ? 0 : MARGIN / 2 };

      if (slices[edge] > 0 && slices[edge] < (is_level ? box.height : box.width))
        plumb_painter_line (painter, (PlumbPoint){ from.x - past.x, from.y - past.y },
                            (PlumbPoint){ to.x + past.x, to.y + past.y });
    }
}

void
plumb_skin_preview_draw (const PlumbSkin *skin,
                         const PlumbImage *image,
                         const PlumbObject *box,
                         PlumbPainter *painter)
{
  PlumbPoint whole = plumb_view_size (&painter->view);
  double split = box != NULL ? whole.x * PICTURE_SHARE : whole.x;
  const int64_t *past = skin->overhang;

  draw_picture (skin, image, (PlumbPoint){ split, whole.y }, painter);
  if (box == NULL)
    return;

  /* As it usually is, and twice as wide. */
  PlumbPoint room = { whole.x - split, whole.y / 2 + MARGIN };
  double zoom = zoom_to_fit (
      (PlumbPoint){ (double) (2 * box->width + past[PLUMB_EDGE_LEFT] + past[PLUMB_EDGE_RIGHT]),
                    (double) (box->height + past[PLUMB_EDGE_TOP] + past[PLUMB_EDGE_BOTTOM]) },
      room);

  plumb_painter_fill_strip (painter, painter->palette->wall, split, split, 0, whole.y);
  for (int times = 1; times <= 2; times++)
    {
      PlumbObject shown = { .x = past[PLUMB_EDGE_LEFT],
                            .y = past[PLUMB_EDGE_TOP],
                            .width = times * box->width,
                            .height = box->height };

      look_at (painter,
               (PlumbPoint){ (double) (shown.x + shown.width + past[PLUMB_EDGE_RIGHT]),
                             (double) (shown.y + shown.height + past[PLUMB_EDGE_BOTTOM]) },
               (PlumbPoint){ split + room.x / 2, whole.y * (times == 1 ? 0.26 : 0.74) }, zoom);
      plumb_slices_draw (
          painter, skin, image,
          &(PlumbShape){
              .x = shown.x, .y = shown.y, .width = shown.width, .height = shown.height });
      plumb_painter_outline (painter, &shown,
                             (PlumbStroke){ painter->palette->problem, 1, PLUMB_LINE_DOTTED }, 0);
    }
}
