#include "plumb-plot-view.h"

#include "plumb-ui.h"

#include <math.h>

#define READOUT_SIZE 11.0
#define PAGE_STEPS 10
/* A key draws this share of the plot's height. */
#define NUDGE 0.025

struct _PlumbPlotView
{
  GtkDrawingArea parent_instance;

  PlumbPlot *plot;
  PlumbPlotFrame frame;
  /* The plot as drawn, so that moving the mark costs a copy. */
  cairo_surface_t *picture;
  gboolean drawable;
  gboolean marked;
  PlumbPlotPick mark;
  PlumbPoint pen;
  PlumbPoint pointer;
};

static guint picked_signal;
static guint drawn_signal;
static guint drawing_ended_signal;

G_DEFINE_FINAL_TYPE (PlumbPlotView, plumb_plot_view, GTK_TYPE_DRAWING_AREA)

static void
forget_picture (PlumbPlotView *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_mark (PlumbPlotView *self, cairo_t *cr, PlumbPoint size)
{
  const PlumbPlotFrame *frame = &self->frame;
  PlumbPoint at = plumb_plot_frame_to_picture (frame, self->mark.data.x, self->mark.data.y);
  g_autofree char *text = plumb_plot_read_out (self->plot, self->mark.series, self->mark.data);
  double align = CLAMP ((at.x - frame->x.from) / (frame->x.to - frame->x.from), 0, 1);
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (
      &painter, self, cr, &(PlumbView){ PLUMB_AXIS_RIGHT, { 0, 1, size.x }, { 0, 1, size.y } });

  PlumbColour ink = painter.palette->paints[PLUMB_PAINT_TEXT];

  plumb_painter_fill_strip (&painter, plumb_colour_fade (ink, 0.3), frame->y.to, frame->y.from,
                            at.x - 0.5, at.x + 0.5);
  plumb_painter_badge (&painter, at, PLUMB_BADGE_RING, ink);
  plumb_painter_text (&painter, (PlumbPoint){ 8 + align * (size.x - 16), frame->y.to + 4 }, align,
                      READOUT_SIZE, text, painter.palette->field, ink);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbPlotView *self = PLUMB_PLOT_VIEW (area);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->plot == NULL)
    return;
  if (self->picture == NULL)
    {
      self->picture
          = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, height * scale);
      cairo_surface_set_device_scale (self->picture, scale, scale);

      cairo_t *picture = cairo_create (self->picture);

      self->frame
          = plumb_plot_draw (self->plot, picture, gtk_widget_get_pango_context (GTK_WIDGET (self)),
                             plumb_palette_get (plumb_is_dark ()), (PlumbPoint){ width, height });
      cairo_destroy (picture);
    }
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  if (self->marked)
    draw_mark (self, cr, (PlumbPoint){ width, height });
}

static void
set_marked (PlumbPlotView *self, gboolean marked)
{
  g_autofree char *text
      = marked ? plumb_plot_read_out (self->plot, self->mark.series, self->mark.data) : NULL;

  self->marked = marked;
  self->mark.pixel
      = plumb_plot_frame_to_picture (&self->frame, self->mark.data.x, self->mark.data.y);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  marked ? text : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
unmark (PlumbPlotView *self)
{
  set_marked (self, FALSE);
}

/* GTK repeats a resting pointer's motion after each layout, which must not undo the keys' work. */
static void
on_motion (PlumbPlotView *self, double x, double y)
{
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (PlumbPoint){ x, y };
  set_marked (self, self->picture != NULL
                        && plumb_plot_pick (self->plot, &self->frame, (PlumbPoint){ x, y },
                                            &self->mark.series, &self->mark.data));
}

static void
draw_to (PlumbPlotView *self, PlumbPoint to)
{
  PlumbPlotStroke stroke = { self->pen, to };

  self->pen = to;
  g_signal_emit (self, drawn_signal, 0, &stroke);
}

static void
on_drag_begin (PlumbPlotView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pen = plumb_plot_frame_to_data (&self->frame, (PlumbPoint){ x, y });
  if (self->drawable && self->plot != NULL)
    draw_to (self, self->pen);
}

static PlumbPoint
drag_point (GtkGestureDrag *drag, double dx, double dy)
{
  PlumbPoint start = { 0, 0 };

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  return (PlumbPoint){ start.x + dx, start.y + dy };
}

static void
on_drag_update (PlumbPlotView *self, double dx, double dy, GtkGestureDrag *drag)
{
  if (self->drawable && self->plot != NULL)
    draw_to (self, plumb_plot_frame_to_data (&self->frame, drag_point (drag, dx, dy)));
}

static void
on_drag_end (PlumbPlotView *self, double dx, double dy, GtkGestureDrag *drag)
{
  PlumbPoint at = drag_point (drag, dx, dy);

  if (self->plot == NULL)
    return;
  if (self->drawable)
    {
      g_signal_emit (self, drawing_ended_signal, 0);
      return;
    }
  set_marked (self,
              plumb_plot_pick (self->plot, &self->frame, at, &self->mark.series, &self->mark.data));
  if (self->marked)
    g_signal_emit (self, picked_signal, 0, &self->mark);
}

static void
move_mark (PlumbPlotView *self, int across, int up)
{
  PlumbPlotPick *mark = &self->mark;

  if (self->drawable && self->marked && up != 0)
    {
      mark->data.y = fmax (mark->data.y + up * NUDGE * self->frame.y.max, 0);
      self->pen = mark->data;
      draw_to (self, mark->data);
      g_signal_emit (self, drawing_ended_signal, 0);
      up = 0;
    }
  if (self->drawable)
    mark->series = self->plot->series->len - 1;
  set_marked (self, plumb_plot_step (self->plot, self->marked ? across : 0, self->marked ? up : 0,
                                     &mark->series, &mark->data));
}

static gboolean
on_key_pressed (PlumbPlotView *self, guint key, guint code, GdkModifierType modifiers)
{
  static const struct
  {
    guint key;
    int across;
    int up;
  } moves[] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, 1 },
    { GDK_KEY_Down, 0, -1 },
    { GDK_KEY_Page_Up, -PAGE_STEPS, 0 },
    { GDK_KEY_Page_Down, PAGE_STEPS, 0 },
    { GDK_KEY_Home, -G_MAXINT, 0 },
    { GDK_KEY_End, G_MAXINT, 0 },
  };

  if (self->plot == NULL || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
    if (key == moves[i].key)
      {
        move_mark (self, moves[i].across, moves[i].up);
        return GDK_EVENT_STOP;
      }
  if (!self->marked || (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;
  g_signal_emit (self, picked_signal, 0, &self->mark);
  return GDK_EVENT_STOP;
}

static void
plumb_plot_view_finalize (GObject *object)
{
  PlumbPlotView *self = PLUMB_PLOT_VIEW (object);

  g_clear_pointer (&self->plot, plumb_plot_free);
  cairo_surface_destroy (self->picture);
  G_OBJECT_CLASS (plumb_plot_view_parent_class)->finalize (object);
}

static void
plumb_plot_view_class_init (PlumbPlotViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_plot_view_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "plot");
  picked_signal = plumb_signal_new (klass, "picked", G_TYPE_POINTER);
  drawn_signal = plumb_signal_new (klass, "drawn", G_TYPE_POINTER);
  drawing_ended_signal = plumb_signal_new (klass, "drawing-ended", G_TYPE_NONE);
}

static void
plumb_plot_view_init (PlumbPlotView *self)
{
  GtkEventController *motion = plumb_add_controller (self, gtk_event_controller_motion_new ());
  GtkGesture *drag = plumb_add_controller (self, gtk_gesture_drag_new ());

  self->frame = (PlumbPlotFrame){ { 0, 1, 0, 1 }, { 0, 1, 1, 0 }, PLUMB_AXIS_RIGHT };
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "content-width", 160,
                "content-height", 140, NULL);
  plumb_set_accessible_label (self, _ ("Empty plot"));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  plumb_connect (motion, "enter", on_motion, self);
  plumb_connect (motion, "motion", on_motion, self);
  plumb_connect (motion, "leave", unmark, self);
  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", on_drag_end, self);
  plumb_connect (plumb_add_controller (self, gtk_event_controller_key_new ()), "key-pressed",
                 on_key_pressed, self);
  plumb_connect (plumb_add_controller (self, gtk_event_controller_focus_new ()), "leave", unmark,
                 self);
  plumb_connect (adw_style_manager_get_default (), "notify::dark", forget_picture, self);
  g_signal_connect (self, "resize", G_CALLBACK (forget_picture), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_picture), NULL);
}

void
plumb_plot_view_set_plot (PlumbPlotView *self, PlumbPlot *plot)
{
  g_clear_pointer (&self->plot, plumb_plot_free);
  self->plot = plot;
  if (plot != NULL)
    plumb_set_accessible_label (self, plot->title != NULL ? plot->title : plot->x.label);
  set_marked (self, self->marked && plot != NULL
                        && plumb_plot_step (plot, 0, 0, &self->mark.series, &self->mark.data));
  forget_picture (self);
}

const PlumbPlot *
plumb_plot_view_get_plot (PlumbPlotView *self)
{
  return self->plot;
}

const PlumbPlotFrame *
plumb_plot_view_get_frame (PlumbPlotView *self)
{
  return &self->frame;
}

void
plumb_plot_view_make_drawable (PlumbPlotView *self)
{
  self->drawable = TRUE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
}
