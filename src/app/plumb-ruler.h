/* Floor numbers and bands beside the canvas. With a document, a click selects a band, a drag
 * moves a boundary, and a double click splits a band. */
#pragma once

#include "plumb-document.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_RULER (plumb_ruler_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRuler, plumb_ruler, PLUMB, RULER, GtkDrawingArea)

void plumb_ruler_bind (PlumbRuler *self, PlumbStage *stage);
void plumb_ruler_set_document (PlumbRuler *self, PlumbDocument *document);
