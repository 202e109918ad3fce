#include "plumb-heat-map.h"

#include "plumb-values.h"

#include <math.h>

#define MIN_BIN_PIXELS 2.0
#define N_SHADES 64
#define CLUSTER_PIXELS 44.0

/* The cells in view along one side, in bins that are large enough to see. */
typedef struct
{
  int64_t first;
  int64_t end;
  int64_t per_bin;
  int n_bins;
  /* In the picture: where the first bin starts, and the size of each. */
  double start;
  double bin_size;
} Bins;

typedef struct
{
  PlumbPoint sum;
  int count;
} Cluster;

/* Opacity rises with the heat, so that it reads without colour too. */
static PlumbColour
shade (const PlumbPalette *palette, double share)
{
  PlumbColour middle = palette->paints[PLUMB_PAINT_GUIDE];
  PlumbColour colour = share < 0.6 ? plumb_colour_mix (palette->route, middle, share / 0.6)
                                   : plumb_colour_mix (middle, palette->paints[PLUMB_PAINT_PLAYER],
                                                       (share - 0.6) / 0.4);

  return plumb_colour_fade (colour, 0.3 + 0.7 * share);
}

static guint32
premultiply (PlumbColour colour)
{
  guint32 alpha = colour & 0xFF;
  guint32 pixel = alpha;

  for (int shift = 24; shift > 0; shift -= 8)
    pixel = pixel << 8 | (colour >> shift & 0xFF) * alpha / 255;
  return pixel;
}

static Bins
find_bins (const PlumbViewSide *side, int64_t origin, int64_t cell, int64_t n_cells)
{
  double cell_size = (double) cell * side->scale / PLUMB_PX (1);
  double at_edge = (side->origin - (double) origin) / (double) cell;
  Bins bins = { .per_bin = (int64_t) ceil (MIN_BIN_PIXELS / cell_size) };

  bins.first = (int64_t) CLAMP (at_edge - 1, 0, (double) n_cells) / bins.per_bin * bins.per_bin;
  bins.end = (int64_t) CLAMP (at_edge + side->size / cell_size + 2, 0, (double) n_cells);
  bins.n_bins = (int) plumb_ceil_div (bins.end - bins.first, bins.per_bin);
  bins.start = plumb_side_to_picture (side, origin + bins.first * cell);
  bins.bin_size = cell_size * (double) bins.per_bin;
  return bins;
}

/* Each pixel takes the hottest cell of its bin. */
static void
fill_bins (const PlumbHeat *heat, Bins along, Bins across, guint32 *pixels)
{
  for (int64_t row = along.first; row < along.end; row++)
    {
      const atomic_uint *cells = heat->paths + row * heat->n_columns;
      guint32 *line = pixels + (row - along.first) / along.per_bin * across.n_bins;

      for (int64_t column = across.first; column < across.end; column++)
        {
          guint count = atomic_load_explicit (&cells[column], memory_order_relaxed);
          guint32 *bin = count > 0 ? &line[(column - across.first) / across.per_bin] : NULL;

          if (bin != NULL)
            *bin = MAX (*bin, count);
        }
    }
}

void
plumb_heat_map_draw_paths (const PlumbHeat *heat, PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  Bins along = find_bins (&view->along, heat->along_origin, heat->cell, heat->n_rows);
  Bins across = find_bins (&view->across, heat->across_origin, heat->cell, heat->n_columns);

  if (along.n_bins <= 0 || across.n_bins <= 0)
    return;

  cairo_surface_t *image
      = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, across.n_bins, along.n_bins);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  double top = log (MAX (heat->hottest, 2));
  guint32 shades[N_SHADES + 1];

  for (int i = 0; i <= N_SHADES; i++)
    shades[i] = premultiply (shade (painter->palette, (double) i / N_SHADES));
  fill_bins (heat, along, across, pixels);
  for (int i = 0; i < along.n_bins * across.n_bins; i++)
    if (pixels[i] > 0)
      pixels[i] = shades[(int) (N_SHADES * log (pixels[i]) / top)];
  cairo_surface_mark_dirty (image);

  cairo_save (painter->cr);
  if (view->axis == PLUMB_AXIS_RIGHT)
    cairo_transform (painter->cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  cairo_translate (painter->cr, across.start, along.start);
  cairo_scale (painter->cr, across.bin_size, along.bin_size);
  cairo_set_source_surface (painter->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (painter->cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (painter->cr, painter->opacity);
  cairo_restore (painter->cr);
  cairo_surface_destroy (image);
}

static void
draw_cluster (const Cluster *cluster, int most, PlumbPainter *painter)
{
  PlumbPoint centre = { cluster->sum.x / cluster->count, cluster->sum.y / cluster->count };
  PlumbColour colour = painter->palette->problem;
  double share = sqrt ((double) cluster->count / most);

  plumb_painter_set_colour (painter, plumb_colour_fade (colour, 0.12 + 0.2 * share));
  cairo_new_path (painter->cr);
  cairo_arc (painter->cr, centre.x, centre.y, 9 + 19 * share * MIN (most / 10.0, 1), 0, 2 * G_PI);
  cairo_fill (painter->cr);
  if (cluster->count == 1)
    plumb_painter_badge (painter, centre, PLUMB_BADGE_CROSS, colour);
  else
    plumb_painter_text (painter, centre, 0.5, 11, plumb_number (cluster->count, 0).text,
                        painter->palette->field, colour);
}

void
plumb_heat_map_draw_deaths (const PlumbHeat *heat, PlumbPainter *painter)
{
  PlumbPoint size = plumb_view_size (&painter->view);
  PlumbPoint zero = plumb_view_to_picture (&painter->view, 0, 0);
  /* The grid moves with the level, so that panning regroups nothing. */
  PlumbPoint corner = { fmod (zero.x, CLUSTER_PIXELS) - 2 * CLUSTER_PIXELS,
                        fmod (zero.y, CLUSTER_PIXELS) - 2 * CLUSTER_PIXELS };
  int n_columns = (int) (size.x / CLUSTER_PIXELS) + 5;
  int n_rows = (int) (size.y / CLUSTER_PIXELS) + 5;
  g_autofree Cluster *clusters = g_new0 (Cluster, (gsize) n_columns * (gsize) n_rows);
  int most = 1;

  for (size_t i = 0; i < heat->deaths.len; i++)
    {
      PlumbPoint at
          = plumb_view_to_picture (&painter->view, plumb_to_geometry (heat->deaths.data[i].x),
                                   plumb_to_geometry (heat->deaths.data[i].y));
      double column = (at.x - corner.x) / CLUSTER_PIXELS;
      double row = (at.y - corner.y) / CLUSTER_PIXELS;

      if (column < 0 || row < 0 || column >= n_columns || row >= n_rows)
        continue;

      Cluster *cluster = &clusters[(int) row * n_columns + (int) column];

      *cluster = (Cluster){ { cluster->sum.x + at.x, cluster->sum.y + at.y }, cluster->count + 1 };
      most = MAX (most, cluster->count);
    }
  for (int i = 0; i < n_columns * n_rows; i++)
    if (clusters[i].count > 0)
      draw_cluster (&clusters[i], most, painter);
}

void
plumb_heat_map_draw_ramp (PlumbPainter *painter)
{
  PlumbPoint size = plumb_view_size (&painter->view);

  for (int x = 0; x < size.x; x++)
    {
      plumb_painter_set_colour (painter, shade (painter->palette, x / size.x));
      cairo_rectangle (painter->cr, x, 0, 1, size.y);
      cairo_fill (painter->cr);
    }
}
