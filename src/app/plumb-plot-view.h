/* Shows a plot, with a mark that follows the pointer or the arrow keys and reads out the datum
 * there. A click or Enter emits "picked". One that is drawable emits "drawn" along a drag and for
 * the keys Up and Down, and then "drawing-ended". */
#pragma once

#include "plumb-plot.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PLOT_VIEW (plumb_plot_view_get_type ())
G_DECLARE_FINAL_TYPE (PlumbPlotView, plumb_plot_view, PLUMB, PLOT_VIEW, GtkDrawingArea)

/* "picked" passes a pointer to this. On a grid, it is the middle of a cell. */
typedef struct
{
  size_t series;
  PlumbPoint data;
  PlumbPoint pixel;
} PlumbPlotPick;

/* "drawn" passes a pointer to this, in data. */
typedef struct
{
  PlumbPoint from;
  PlumbPoint to;
} PlumbPlotStroke;

/* Takes the plot, which may be NULL. */
void plumb_plot_view_set_plot (PlumbPlotView *self, PlumbPlot *plot);
const PlumbPlot *plumb_plot_view_get_plot (PlumbPlotView *self);

/* As it was last drawn. */
const PlumbPlotFrame *plumb_plot_view_get_frame (PlumbPlotView *self);

/* What is drawn on it is its last series. */
void plumb_plot_view_make_drawable (PlumbPlotView *self);
