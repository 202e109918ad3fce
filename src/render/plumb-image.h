/* The pictures of skins: read once for the whole process, and shared between threads. */
#pragma once

#include "plumb-glib.h"

#include <cairo.h>

#define PLUMB_MAX_IMAGE_MIB 16
#define PLUMB_MAX_IMAGE_SIDE 4096

#define PLUMB_MAX_IMAGE_HALVINGS 13

/* Immutable. */
typedef struct
{
  /* No other image, past or present, has it. */
  guint serial;
  /* If set, why it cannot be shown, in the user's language; the rest is then 0. */
  char *problem;
  /* In the picture's own pixels. */
  int width;
  int height;
  gboolean is_dark;
  /* Little shows through it, and nothing does. */
  gboolean covers;
  gboolean is_opaque;
  /* The first has the most detail, and each is half the one before. Nothing draws on or from
   * them; see plumb_image_open (). */
  cairo_surface_t *copies[PLUMB_MAX_IMAGE_HALVINGS];
  int n_copies;
} PlumbImage;

/* Reads the file, unless it is as it was when last read. It never fails, but see `problem`. */
PlumbImage *plumb_image_load (const char *path);

/* What was last read, or NULL. It never waits for the disk. */
PlumbImage *plumb_image_peek (const char *path);
void plumb_image_unref (PlumbImage *image);

/* Lets go of all that was read. Whoever holds an image keeps it. */
void plumb_image_forget_all (void);

/* The problems that show without reading the file. NULL if there is none. */
char *plumb_image_check_file (const char *path);

/* A surface for one thread, with at least so many pixels for each of the picture's if there are
 * that many. It must go before the image does. */
cairo_surface_t *plumb_image_open (const PlumbImage *image, double detail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbImage, plumb_image_unref)
