/* A level, or some of its floors, as one picture: the canvas and its ruler, at any length. */
#pragma once

#include "plumb-formats.h"
#include "plumb-picture.h"
#include "plumb-proof.h"

/* PNG and SVG. It ends with an empty entry. */
extern const PlumbExporter plumb_picture_exporters[];

typedef struct PlumbPoster PlumbPoster;

/* Proves the level, if an overlay needs that and `known`, which may be NULL, is not its proof.
 * Without a scale, a level that is too long for a picture is squeezed, as the canvas does. */
PlumbPoster *plumb_poster_new (const PlumbExport *export, PlumbProof *known, GError **error);
void plumb_poster_free (PlumbPoster *poster);

/* NULL if it needed none. */
PlumbProof *plumb_poster_get_proof (PlumbPoster *poster);

/* It lasts as long as the poster. Given a smaller size, it draws only its beginning. */
PlumbPicture plumb_poster_get_picture (PlumbPoster *poster);

/* The overlays that are shown at first. */
guint32 plumb_overlays_get_usual (const PlumbGame *game);

/* Reads names with commas between them, or "all" or "none". */
gboolean
plumb_overlays_parse (const PlumbGame *game, const char *text, guint32 *overlays, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbPoster, plumb_poster_free)
