#include "plumb-calibration-view.h"

#include "plumb-calibration-picture.h"
#include "plumb-plot-view.h"
#include "plumb-ui.h"

#include <math.h>

#define CLOSE_ZOOM 4
#define FRAMES_A_SCROLL 8

struct _PlumbCalibrationView
{
  GtkBox parent_instance;

  GtkDrawingArea *paths;
  GtkLabel *caption;
  GtkToggleButton *zoom_button;
  GtkAdjustment *place;
  PlumbPlotView *plot;

  const PlumbCalibration *calibration;
};

G_DEFINE_FINAL_TYPE (PlumbCalibrationView, plumb_calibration_view, GTK_TYPE_BOX)

static size_t
get_point (PlumbCalibrationView *self)
{
  return (size_t) lround (gtk_adjustment_get_value (self->place));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbCalibrationView *self = data;

  if (self->calibration == NULL)
    return;

  PlumbView view
      = plumb_calibration_view (self->calibration, get_point (self),
                                gtk_toggle_button_get_active (self->zoom_button) ? CLOSE_ZOOM : 1,
                                (PlumbPoint){ width, height });
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (&painter, area, cr, &view);
  plumb_calibration_draw (self->calibration, get_point (self), &painter);
}

static void
on_moved (PlumbCalibrationView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->paths));
  if (self->calibration == NULL)
    return;

  const PlumbPathPoint *point = &self->calibration->points.data[get_point (self)];
  g_autofree char *name = g_path_get_basename (self->calibration->names[point->log]);
  g_autofree char *caption
      = g_strdup_printf (_ ("%s, life %u, frame %d: %s px apart"), name, point->life, point->frame,
                         plumb_rounded_number (point->error, 2).text);

  gtk_label_set_text (self->caption, caption);
}

static void
on_picked (PlumbCalibrationView *self, const PlumbPlotPick *pick)
{
  gtk_adjustment_set_value (self->place, pick->data.x);
}

static gboolean
on_scroll (PlumbCalibrationView *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->place,
                            gtk_adjustment_get_value (self->place) + dy * FRAMES_A_SCROLL);
  return GDK_EVENT_STOP;
}

static void
plumb_calibration_view_class_init (PlumbCalibrationViewClass *klass)
{
  g_type_ensure (PLUMB_TYPE_PLOT_VIEW);
  plumb_set_template (klass, "plumb-calibration-view");
  plumb_bind_child (klass, PlumbCalibrationView, paths);
  plumb_bind_child (klass, PlumbCalibrationView, caption);
  plumb_bind_child (klass, PlumbCalibrationView, zoom_button);
  plumb_bind_child (klass, PlumbCalibrationView, place);
  plumb_bind_child (klass, PlumbCalibrationView, plot);
  plumb_bind_callback (klass, on_moved);
  plumb_bind_callback (klass, on_picked);
  plumb_bind_callback (klass, on_scroll);
}

static void
plumb_calibration_view_init (PlumbCalibrationView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->paths, draw, self, NULL);
  plumb_follow_theme (self->paths);
}

void
plumb_calibration_view_show (PlumbCalibrationView *self, const PlumbCalibration *calibration)
{
  self->calibration = NULL;
  plumb_plot_view_set_plot (self->plot,
                            calibration != NULL ? plumb_calibration_plot (calibration) : NULL);
  plumb_set_accessible_label (self->plot, _ ("The error at each frame"));
  if (calibration != NULL)
    gtk_adjustment_configure (self->place, (double) calibration->worst, 0,
                              (double) calibration->points.len - 1, 1, 60, 0);
  self->calibration = calibration;
  on_moved (self);
}

void
plumb_calibration_view_go_to (PlumbCalibrationView *self, size_t point)
{
  gtk_adjustment_set_value (self->place, (double) point);
}
