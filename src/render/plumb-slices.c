#include "plumb-slices.h"

#include <math.h>

#define CACHE_PIXELS (8 << 20)

/* Of a larger one, only the part in view is made, and it is not kept. */
#define MOST_KEPT_PIXELS (2 << 20)
#define MOST_KEPT_SIDE 8192

/* A vector picture is looked at closely. */
#define VECTOR_DENSITY 3.0

/* A repeated picture that would be shorter than this is stretched to it. */
#define SHORTEST_REPEAT 24.0

/* Where one dimension is cut: in the picture's pixels, and in the device's. */
typedef struct
{
  double from[4];
  double to[4];
} Cuts;

/* Compared as bytes. */
typedef struct
{
  Cuts x;
  Cuts y;
  gint64 serial;
  gint64 flips;
} Plan;

typedef struct
{
  GHashTable *surfaces;
  gint64 n_pixels;
} Cache;

static void
free_cache (gpointer cache)
{
  g_hash_table_unref (((Cache *) cache)->surfaces);
  g_free (cache);
}

static GPrivate thread_cache = G_PRIVATE_INIT (free_cache);

void
plumb_slices_forget (void)
{
  g_private_replace (&thread_cache, NULL);
}

static Cache *
get_cache (void)
{
  Cache *cache = g_private_get (&thread_cache);

  if (cache == NULL)
    {
      cache = g_new0 (Cache, 1);
      cache->surfaces
          = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) cairo_surface_destroy);
      g_private_set (&thread_cache, cache);
    }
  return cache;
}

/* `zoom` is the device's pixels for each of the picture's, in the borders. They shrink where
 * there is no room for them. */
static Cuts
cut (double size, int64_t first_slice, int64_t last_slice, double length, double zoom)
{
  double first = (double) first_slice / PLUMB_PX (1);
  double last = (double) last_slice / PLUMB_PX (1);
  double kept = first + last > 0 ? fmin (1, fmax (size - 1, 0) / (first + last)) : 1;

  first *= kept;
  last *= kept;
  if ((first + last) * zoom > length)
    zoom = length / (first + last);
  return (Cuts){ { 0, first, size - last, size },
                 { 0, round (first * zoom),
                   fmax (length - round (last * zoom), round (first * zoom)), length } };
}

static double
zoom_of (const Cuts *cuts, int slice)
{
  return (cuts->to[slice + 1] - cuts->to[slice]) / (cuts->from[slice + 1] - cuts->from[slice]);
}

static void
paint_slice (cairo_t *cr,
             const PlumbImage *image,
             const Plan *plan,
             int column,
             int row,
             PlumbPoint corner,
             PlumbPoint size)
{
  PlumbPoint low
      = { fmax (plan->x.to[column] - corner.x, 0), fmax (plan->y.to[row] - corner.y, 0) };
  PlumbPoint high = { fmin (plan->x.to[column + 1] - corner.x, size.x),
                      fmin (plan->y.to[row + 1] - corner.y, size.y) };

  if (high.x <= low.x || high.y <= low.y)
    return;

  PlumbPoint zoom = { zoom_of (&plan->x, column), zoom_of (&plan->y, row) };
  /* A slice that is stretched one way still needs its finest copy only for the other. */
  cairo_surface_t *source
      = plumb_image_open (image, fmin (fmax (zoom.x, zoom.y), 2 * fmin (zoom.x, zoom.y)));
  cairo_matrix_t matrix;

  cairo_matrix_init_scale (&matrix, (double) cairo_image_surface_get_width (source) / image->width,
                           (double) cairo_image_surface_get_height (source) / image->height);
  cairo_matrix_translate (&matrix, plan->x.from[column], plan->y.from[row]);
  cairo_matrix_scale (&matrix, 1 / zoom.x, 1 / zoom.y);
  cairo_matrix_translate (&matrix, corner.x - plan->x.to[column], corner.y - plan->y.to[row]);

  cairo_save (cr);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_matrix (cairo_get_source (cr), &matrix);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, low.x, low.y, high.x - low.x, high.y - low.y);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (source);
}

/* The part of the whole that has this corner and size. */
static cairo_surface_t *
compose (const PlumbImage *image, const Plan *plan, PlumbPoint corner, PlumbPoint size)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      image->is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, (int) size.x, (int) size.y);
  cairo_t *cr = cairo_create (surface);

  if (plan->flips & PLUMB_FLIP_X)
    {
      cairo_transform (cr, &(cairo_matrix_t){ -1, 0, 0, 1, size.x, 0 });
      corner.x = plan->x.to[3] - corner.x - size.x;
    }
  if (plan->flips & PLUMB_FLIP_Y)
    {
      cairo_transform (cr, &(cairo_matrix_t){ 1, 0, 0, -1, 0, size.y });
      corner.y = plan->y.to[3] - corner.y - size.y;
    }
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  for (int slice = 0; slice < 9; slice++)
    paint_slice (cr, image, plan, slice % 3, slice / 3, corner, size);
  cairo_destroy (cr);
  return surface;
}

static cairo_surface_t *
compose_whole (const PlumbImage *image, const Plan *plan)
{
  Cache *cache = get_cache ();
  g_autoptr (GBytes) key = g_bytes_new (plan, sizeof *plan);
  cairo_surface_t *surface = g_hash_table_lookup (cache->surfaces, key);
  PlumbPoint size = { plan->x.to[3], plan->y.to[3] };

  if (surface != NULL)
    return cairo_surface_reference (surface);

  if (cache->n_pixels > CACHE_PIXELS)
    {
      g_hash_table_remove_all (cache->surfaces);
      cache->n_pixels = 0;
    }
  surface = compose (image, plan, (PlumbPoint){ 0, 0 }, size);
  cache->n_pixels += (gint64) (size.x * size.y) + (gint64) sizeof *plan;
  g_hash_table_insert (cache->surfaces, g_steal_pointer (&key), surface);
  return cairo_surface_reference (surface);
}

static double
get_density (const PlumbPainter *painter)
{
  return cairo_surface_get_type (cairo_get_target (painter->cr)) == CAIRO_SURFACE_TYPE_SVG
             ? VECTOR_DENSITY
             : painter->device_scale;
}

/* The corner and the size are whole device pixels. */
static void
draw_sized (PlumbPainter *painter,
            const PlumbSkin *skin,
            const PlumbImage *image,
            PlumbPoint corner,
            PlumbPoint size,
            int64_t flips)
{
  const PlumbView *view = &painter->view;
  double density = get_density (painter);
  double unit = density * (double) skin->scale / PLUMB_SKIN_SCALE_ONE;
  PlumbPoint zoom = plumb_axis_orient (view->axis, view->across.scale, view->along.scale);
  PlumbPoint room = plumb_view_size (view);
  PlumbPoint low = { fmax (-corner.x, 0), fmax (-corner.y, 0) };
  PlumbPoint high = { fmin (ceil (room.x * density) - corner.x, size.x),
                      fmin (ceil (room.y * density) - corner.y, size.y) };

  if (high.x <= low.x || high.y <= low.y)
    return;

  const int64_t *slices = skin->slices;
  Plan plan = {
    cut (image->width, slices[PLUMB_EDGE_LEFT], slices[PLUMB_EDGE_RIGHT], size.x, zoom.x * unit),
    cut (image->height, slices[PLUMB_EDGE_TOP], slices[PLUMB_EDGE_BOTTOM], size.y, zoom.y * unit),
    image->serial,
    flips,
  };
  gboolean is_kept = size.x * size.y <= MOST_KEPT_PIXELS && fmax (size.x, size.y) <= MOST_KEPT_SIDE;
  cairo_surface_t *surface
      = is_kept ? compose_whole (image, &plan)
                : compose (image, &plan, low, (PlumbPoint){ high.x - low.x, high.y - low.y });

  cairo_save (painter->cr);
  cairo_scale (painter->cr, 1 / density, 1 / density);
  cairo_set_source_surface (painter->cr, surface, corner.x + (is_kept ? 0 : low.x),
                            corner.y + (is_kept ? 0 : low.y));
  cairo_paint_with_alpha (painter->cr, painter->opacity);
  cairo_restore (painter->cr);
  cairo_surface_destroy (surface);
}

void
plumb_slices_draw (PlumbPainter *painter,
                   const PlumbSkin *skin,
                   const PlumbImage *image,
                   const PlumbShape *box)
{
  const PlumbView *view = &painter->view;
  const int64_t *past = skin->overhang;
  double density = get_density (painter);
  PlumbPoint zoom = plumb_axis_orient (view->axis, view->across.scale, view->along.scale);
  PlumbPoint corner = plumb_view_to_picture (
      view, box->x - past[box->size & PLUMB_FLIP_X ? PLUMB_EDGE_RIGHT : PLUMB_EDGE_LEFT],
      box->y - past[box->size & PLUMB_FLIP_Y ? PLUMB_EDGE_BOTTOM : PLUMB_EDGE_TOP]);
  double width = (double) (box->width + past[PLUMB_EDGE_LEFT] + past[PLUMB_EDGE_RIGHT]);
  double height = (double) (box->height + past[PLUMB_EDGE_TOP] + past[PLUMB_EDGE_BOTTOM]);

  /* The size does not follow from two rounded corners, so it stays the same while scrolling. */
  draw_sized (painter, skin, image,
              (PlumbPoint){ round (corner.x * density), round (corner.y * density) },
              (PlumbPoint){ fmax (round (width * zoom.x * density / PLUMB_PX (1)), 1),
                            fmax (round (height * zoom.y * density / PLUMB_PX (1)), 1) },
              box->size);
}

void
plumb_slices_repeat (PlumbPainter *painter,
                     const PlumbSkin *skin,
                     const PlumbImage *image,
                     PlumbRange breadth)
{
  const PlumbView *view = &painter->view;
  double density = get_density (painter);
  PlumbPoint own = plumb_axis_orient (view->axis, image->width, image->height);
  double start = round (plumb_side_to_picture (&view->across, breadth.min) * density);
  double across = fmax (
      round ((double) (breadth.max - breadth.min) * view->across.scale * density / PLUMB_PX (1)),
      1);
  gboolean is_sliced = (skin->slices[0] | skin->slices[1] | skin->slices[2] | skin->slices[3]) != 0;
  double length = is_sliced ? own.y * (double) skin->scale / PLUMB_SKIN_SCALE_ONE
                                  * view->across.scale * density
                            : own.y * across / own.x;
  double pitch = fmax (length, SHORTEST_REPEAT * density);
  double first = fmod (plumb_side_to_picture (&view->along, 0) * density, pitch) - pitch;

  /* Each is a little long, and the next covers its end, so that there are no seams. */
  for (int i = 0; first + i * pitch < view->along.size * density; i++)
    draw_sized (painter, skin, image,
                plumb_axis_orient (view->axis, start, round (first + i * pitch)),
                plumb_axis_orient (view->axis, across, ceil (pitch)), 0);
}
