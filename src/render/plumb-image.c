#include "plumb-image.h"

#include "plumb-file.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

/* An SVG is drawn once, enlarged as far as both of these allow. */
#define MOST_ENLARGEMENT 8.0
#define MOST_ENLARGED_PIXELS 2e6

/* Past this, images that have not been asked for lately are forgotten. */
#define CACHE_BYTES (256 << 20)
#define IDLE_TIME (10 * G_TIME_SPAN_SECOND)

#define PNG_SIGNATURE "\x89PNG"

/* Tells one version of a file from another. */
typedef struct
{
  gint64 values[5];
} Stamp;

typedef struct
{
  PlumbImage *image;
  Stamp stamp;
  gint64 used;
} Entry;

G_LOCK_DEFINE_STATIC (cache);
static GHashTable *cache;

static void
clear_image (gpointer data)
{
  PlumbImage *image = data;

  for (int i = 0; i < image->n_copies; i++)
    cairo_surface_destroy (image->copies[i]);
  g_free (image->problem);
}

void
plumb_image_unref (PlumbImage *image)
{
  g_atomic_rc_box_release_full (image, clear_image);
}

static char *
describe (const char *path, const char *cause)
{
  g_autofree char *name = plumb_file_display_name (path);

  return g_strdup_printf ("%s: %s", name, cause);
}

static char *
check_file (const char *path, Stamp *stamp)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    {
      *stamp = (Stamp){ { errno } };
      return describe (path, g_strerror ((int) stamp->values[0]));
    }
  *stamp = (Stamp){ { status.st_mode, (gint64) status.st_ino, status.st_size, status.st_ctim.tv_sec,
                      status.st_ctim.tv_nsec } };
  if (!S_ISREG (status.st_mode))
    return describe (path, _ ("it is not a regular file"));
  if (status.st_size <= PLUMB_MAX_IMAGE_MIB << 20)
    return NULL;

  g_autofree char *cause
      = g_strdup_printf (_ ("a picture may take at most %d MiB"), PLUMB_MAX_IMAGE_MIB);

  return describe (path, cause);
}

char *
plumb_image_check_file (const char *path)
{
  return check_file (path, &(Stamp){ 0 });
}

typedef struct
{
  PlumbImage *image;
  gboolean is_vector;
} Decoding;

static gboolean
is_too_large (const PlumbImage *image)
{
  return MAX (image->width, image->height) > PLUMB_MAX_IMAGE_SIDE;
}

static void
on_size_known (GdkPixbufLoader *loader, int width, int height, const Decoding *decoding)
{
  double scale = fmin (MOST_ENLARGEMENT, sqrt (MOST_ENLARGED_PIXELS / width / height));

  scale = fmin (scale, (double) PLUMB_MAX_IMAGE_SIDE / MAX (width, height));
  /* A whole factor keeps the shape exact, and so leaves no see-through edge. */
  scale = fmax (floor (scale), 1);
  decoding->image->width = width;
  decoding->image->height = height;

  /* No size at all makes the PNG loader give up, and the SVG loader draw at the file's. */
  if (is_too_large (decoding->image))
    gdk_pixbuf_loader_set_size (loader, decoding->is_vector, decoding->is_vector);
  else if (decoding->is_vector)
    gdk_pixbuf_loader_set_size (loader, width * (int) scale, height * (int) scale);
}

/* Through gdk-pixbuf, which loads librsvg only when it meets an SVG. Given bytes and no file,
 * librsvg follows no reference out of them. */
static GdkPixbuf *
decode (const char *bytes, gsize length, PlumbImage *image, GError **error)
{
  Decoding decoding = { image, !g_str_has_prefix (bytes, PNG_SIGNATURE) };
  g_autoptr (GdkPixbufLoader) loader
      = gdk_pixbuf_loader_new_with_type (decoding.is_vector ? "svg" : "png", error);

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), &decoding);

  gboolean written = gdk_pixbuf_loader_write (loader, (const guchar *) bytes, length, NULL);
  gboolean closed = gdk_pixbuf_loader_close (loader, NULL);

  if (is_too_large (image))
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
                 _ ("it is %d × %d pixels; a side may have at most %d"), image->width,
                 image->height, PLUMB_MAX_IMAGE_SIDE);
  else if (!written || !closed || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX,
                         _ ("it is not a whole PNG or SVG picture"));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static cairo_surface_t *
to_surface (GdkPixbuf *pixbuf, PlumbImage *image)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *out = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);
  guint64 light = 0;
  guint64 cover = 0;

  for (int y = 0; y < height; y++)
    {
      const guchar *in
          = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * (gsize) gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, in += n_channels)
        {
          guint32 alpha = n_channels == 4 ? in[3] : 255;
          guint32 red = (in[0] * alpha + 127) / 255;
          guint32 green = (in[1] * alpha + 127) / 255;
          guint32 blue = (in[2] * alpha + 127) / 255;

          *out++ = alpha << 24 | red << 16 | green << 8 | blue;
          light += 3 * red + 6 * green + blue;
          cover += alpha;
        }
    }
  image->is_dark = light < 5 * cover;
  image->covers = cover >= 200 * (guint64) width * (guint64) height;
  image->is_opaque = cover == 255 * (guint64) width * (guint64) height;
  cairo_surface_mark_dirty (surface);
  return surface;
}

static cairo_surface_t *
halve (cairo_surface_t *source)
{
  double width = cairo_image_surface_get_width (source);
  double height = cairo_image_surface_get_height (source);
  cairo_surface_t *half = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width / 2),
                                                      (int) ceil (height / 2));
  cairo_t *cr = cairo_create (half);

  cairo_scale (cr, ceil (width / 2) / width, ceil (height / 2) / height);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  return half;
}

/* Takes the problem. */
static PlumbImage *
read_image (const char *path, char *problem)
{
  static gint n_read;
  PlumbImage *image = g_atomic_rc_box_new0 (PlumbImage);
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) bytes = problem == NULL ? plumb_file_read (path, &error) : NULL;
  g_autoptr (GdkPixbuf) pixbuf
      = bytes != NULL ? decode (bytes->str, bytes->len, image, &error) : NULL;

  if (pixbuf == NULL)
    *image = (PlumbImage){ .problem = problem != NULL ? problem
                                      : bytes != NULL ? describe (path, error->message)
                                                      : g_strdup (error->message) };
  else
    {
      image->copies[image->n_copies++] = to_surface (pixbuf, image);
      for (int side = MAX (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
           side > 1 && image->n_copies < PLUMB_MAX_IMAGE_HALVINGS; side /= 2, image->n_copies++)
        image->copies[image->n_copies] = halve (image->copies[image->n_copies - 1]);
    }
  image->serial = (guint) g_atomic_int_add (&n_read, 1) + 1;
  return image;
}

static void
free_entry (gpointer entry)
{
  plumb_image_unref (((Entry *) entry)->image);
  g_free (entry);
}

/* With a stamp, only if the entry has that one. */
static PlumbImage *
look_up (const char *path, const Stamp *stamp)
{
  PlumbImage *image = NULL;

  G_LOCK (cache);

  Entry *entry = cache != NULL ? g_hash_table_lookup (cache, path) : NULL;

  if (entry != NULL && (stamp == NULL || memcmp (stamp, &entry->stamp, sizeof *stamp) == 0))
    {
      entry->used = g_get_monotonic_time ();
      image = g_atomic_rc_box_acquire (entry->image);
    }
  G_UNLOCK (cache);
  return image;
}

static void
add_bytes (gpointer path, gpointer entry, gpointer total)
{
  cairo_surface_t *first = ((Entry *) entry)->image->copies[0];

  if (first != NULL)
    *(gint64 *) total
        += (gint64) cairo_image_surface_get_stride (first) * cairo_image_surface_get_height (first);
}

static gboolean
is_idle (gpointer path, gpointer entry, gpointer unused)
{
  return ((Entry *) entry)->used < g_get_monotonic_time () - IDLE_TIME;
}

PlumbImage *
plumb_image_peek (const char *path)
{
  return look_up (path, NULL);
}

PlumbImage *
plumb_image_load (const char *path)
{
  Entry entry;
  g_autofree char *problem = check_file (path, &entry.stamp);
  gint64 total = 0;

  entry.image = look_up (path, &entry.stamp);
  if (entry.image != NULL)
    return entry.image;

  entry.image = read_image (path, g_steal_pointer (&problem));
  entry.used = g_get_monotonic_time ();

  G_LOCK (cache);
  if (cache == NULL)
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry);
  g_hash_table_foreach (cache, add_bytes, &total);
  if (total > CACHE_BYTES)
    g_hash_table_foreach_remove (cache, is_idle, NULL);
  g_hash_table_insert (cache, g_strdup (path), g_memdup2 (&entry, sizeof entry));
  entry.image = g_atomic_rc_box_acquire (entry.image);
  G_UNLOCK (cache);
  return entry.image;
}

cairo_surface_t *
plumb_image_open (const PlumbImage *image, double detail)
{
  int copy = 0;

  while (copy + 1 < image->n_copies
         && cairo_image_surface_get_width (image->copies[copy + 1]) >= detail * image->width
         && cairo_image_surface_get_height (image->copies[copy + 1]) >= detail * image->height)
    copy++;

  cairo_surface_t *shared = image->copies[copy];

  return cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (shared), CAIRO_FORMAT_ARGB32,
      cairo_image_surface_get_width (shared), cairo_image_surface_get_height (shared),
      cairo_image_surface_get_stride (shared));
}

void
plumb_image_forget_all (void)
{
  G_LOCK (cache);
  g_clear_pointer (&cache, g_hash_table_unref);
  G_UNLOCK (cache);
}
