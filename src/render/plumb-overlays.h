/* What a proof or a run adds to the picture of a level. Each differs from the others in line
 * style or shape as well as colour. */
#pragma once

#include "plumb-painter.h"
#include "plumb-proof.h"

/* Bit n of `shown` is the game's overlay n. `recede` fades the lines behind a selection's. */
void plumb_overlays_draw (const PlumbProof *proof,
                          guint32 shown,
                          gboolean recede,
                          PlumbPainter *painter);

/* Without `linked`, a problem is only a tick at the level's side. */
void plumb_overlays_draw_problems (const PlumbProof *proof, PlumbPainter *painter, gboolean linked);

/* `onward` may be NULL. */
void plumb_overlays_draw_selection (PlumbReader *reader,
                                    PlumbIndex selected,
                                    const PlumbSolution *onward,
                                    PlumbPainter *painter);

/* A sample of an overlay's style that fills the painter's picture, for a legend. */
void plumb_overlays_draw_sample (const PlumbOverlay *overlay, PlumbPainter *painter);
