#include "plumb-summary.h"

#include <math.h>

#define ROW_PIXELS 8.0
#define COLUMNS 24
#define SAMPLES_PER_ROW 200

/* Shades a row by the share of its first objects that cover each column. */
static void
sample_row (PlumbReader *reader,
            PlumbRange positions,
            PlumbRange breadth,
            guchar *cells,
            ptrdiff_t cell_stride)
{
  PlumbAxis axis = reader->game->axis;
  PlumbAxis across = axis == PLUMB_AXIS_DOWN ? PLUMB_AXIS_RIGHT : PLUMB_AXIS_DOWN;
  PlumbIndex first = plumb_reader_seek (reader, positions.min);
  int64_t size = MAX (breadth.max - breadth.min, 1);
  int covered[COLUMNS] = { 0 };
  int count = 0;

  for (; count < SAMPLES_PER_ROW; count++)
    {
      const PlumbObject *object = plumb_reader_at (reader, first + (PlumbIndex) count);

      if (object == NULL || plumb_object_position (object, axis) >= positions.max)
        break;

      int64_t start = plumb_object_position (object, across) - breadth.min;
      int64_t last
          = MIN ((start + plumb_object_length (object, across)) * COLUMNS / size, COLUMNS - 1);

      for (int64_t column = MAX (start * COLUMNS / size, 0); column <= last; column++)
        covered[column]++;
    }

  for (int column = 0; count > 0 && column < COLUMNS; column++)
    cells[column * cell_stride] = (guchar) (255 * fmin (1.8 * covered[column] / count, 0.9));
}

void
plumb_summary_draw (PlumbReader *reader, PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  PlumbRange breadth = reader->game->breadth (plumb_level_get_recipe (reader->level));
  gboolean down = view->axis == PLUMB_AXIS_DOWN;
  int n_rows = (int) (view->along.size / ROW_PIXELS) + 2;
  cairo_surface_t *map = cairo_image_surface_create (CAIRO_FORMAT_A8, down ? COLUMNS : n_rows,
                                                     down ? n_rows : COLUMNS);
  ptrdiff_t stride = cairo_image_surface_get_stride (map);

  /* Rows are tied to the level, so that they do not shimmer as it scrolls. */
  double row_length = ROW_PIXELS * PLUMB_PX (1) / view->along.scale;
  double first = floor (view->along.origin / row_length) * row_length;

  for (int row = 0; row < n_rows; row++)
    sample_row (reader,
                (PlumbRange){ (int64_t) (first + row * row_length),
                              (int64_t) (first + (row + 1) * row_length) },
                breadth, cairo_image_surface_get_data (map) + row * (down ? stride : 1),
                down ? 1 : stride);
  cairo_surface_mark_dirty (map);

  double left = plumb_side_to_picture (&view->across, breadth.min);
  PlumbPoint corner
      = plumb_axis_orient (view->axis, left, plumb_side_to_picture (&view->along, (int64_t) first));
  PlumbPoint cell = plumb_axis_orient (
      view->axis, MAX (plumb_side_to_picture (&view->across, breadth.max) - left, 1) / COLUMNS,
      ROW_PIXELS);
  cairo_pattern_t *mask = cairo_pattern_create_for_surface (map);

  cairo_save (painter->cr);
  cairo_translate (painter->cr, corner.x, corner.y);
  cairo_scale (painter->cr, cell.x, cell.y);
  cairo_pattern_set_filter (mask, CAIRO_FILTER_NEAREST);
  plumb_painter_set_colour (painter, painter->palette->paints[PLUMB_PAINT_SOLID]);
  cairo_mask (painter->cr, mask);
  cairo_restore (painter->cr);
  cairo_pattern_destroy (mask);
  cairo_surface_destroy (map);
}
