#include "plumb-picture.h"

#include "plumb-file.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

gboolean
plumb_picture_format_of (const char *path, PlumbPictureFormat *format, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (path, -1);
  g_autofree char *name = plumb_file_display_name (path);

  *format = g_str_has_suffix (folded, ".svg") ? PLUMB_PICTURE_SVG : PLUMB_PICTURE_PNG;
  if (*format == PLUMB_PICTURE_SVG || g_str_has_suffix (folded, ".png"))
    return TRUE;

  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("%s: a picture’s name must end with .png or .svg"), name);
  return FALSE;
}

PangoContext *
plumb_picture_new_fonts (void)
{
  PangoContext *fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans 11");

  pango_context_set_font_description (fonts, font);
  pango_font_description_free (font);
  return fonts;
}

static cairo_status_t
append_bytes (void *out, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (out, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
plumb_picture_encode (const PlumbPicture *picture,
                      PlumbPictureFormat format,
                      GString *out,
                      GError **error)
{
  PangoContext *fonts = plumb_picture_new_fonts ();
  cairo_surface_t *surface
      = format == PLUMB_PICTURE_SVG
            ? cairo_svg_surface_create_for_stream (append_bytes, out, picture->width,
                                                   picture->height)
            : cairo_image_surface_create (CAIRO_FORMAT_RGB24, picture->width, picture->height);

  if (format == PLUMB_PICTURE_SVG)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);

  cairo_t *cr = cairo_create (surface);

  if (cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    picture->draw (cr, fonts, picture->width, picture->height, picture->data);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  g_object_unref (fonts);
  if (format == PLUMB_PICTURE_PNG && status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, out);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
                 _ ("cannot draw a picture of %d × %d pixels: %s"), picture->width, picture->height,
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

gboolean
plumb_picture_save (const PlumbPicture *picture, const char *path, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  PlumbPictureFormat format;

  return plumb_picture_format_of (path, &format, error)
         && plumb_picture_encode (picture, format, bytes, error)
         && plumb_file_write (path, bytes, error);
}
