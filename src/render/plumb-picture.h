/* Pictures for files, drawn by the code that draws the window. */
#pragma once

#include "plumb-glib.h"

#include <pango/pangocairo.h>

/* The longest side of a PNG that cairo can hold. */
#define PLUMB_PICTURE_MAX_SIDE 32767

typedef enum
{
  PLUMB_PICTURE_PNG,
  PLUMB_PICTURE_SVG,
} PlumbPictureFormat;

typedef struct
{
  int width;
  int height;
  void (*draw) (cairo_t *cr, PangoContext *fonts, int width, int height, gpointer data);
  gpointer data;
} PlumbPicture;

/* By the path's ending, in any letter case. */
gboolean plumb_picture_format_of (const char *path, PlumbPictureFormat *format, GError **error);

/* Fonts as pictures use them, for one thread. */
PangoContext *plumb_picture_new_fonts (void);

/* Appends the file's bytes. */
gboolean plumb_picture_encode (const PlumbPicture *picture,
                               PlumbPictureFormat format,
                               GString *out,
                               GError **error);

/* Atomic. The path's ending gives the format. */
gboolean plumb_picture_save (const PlumbPicture *picture, const char *path, GError **error);
