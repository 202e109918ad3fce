#include "plumb-ruler.h"

#include "plumb-ruler-marks.h"
#include "plumb-ui.h"

#define GRAB_DISTANCE 9.0

struct _PlumbRuler
{
  GtkDrawingArea parent_instance;

  PlumbStage *stage;
  PlumbDocument *document;
  /* The band whose start is being dragged; the first band's cannot be. */
  size_t dragged;
  double drag_start;
};

G_DEFINE_FINAL_TYPE (PlumbRuler, plumb_ruler, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbRuler *self = PLUMB_RULER (area);
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  PlumbView view = *plumb_stage_get_view (self->stage);
  g_auto (PlumbPainter) painter;

  view.across
      = (PlumbViewSide){ .scale = 1, .size = plumb_axis_orient (view.axis, width, height).x };
  plumb_painter_init_for_widget (&painter, self, cr, &view);
  plumb_ruler_marks_draw (scene, reader,
                          self->document != NULL ? plumb_stage_get_band (self->stage) : SIZE_MAX,
                          &painter);
}

static double
along (PlumbRuler *self, double x, double y)
{
  return plumb_axis_orient (plumb_stage_get_view (self->stage)->axis, x, y).y;
}

static gboolean
is_editable (PlumbRuler *self)
{
  return self->document != NULL && plumb_stage_get_reader (self->stage) != NULL
         && plumb_document_get_recipe (self->document)->bands.len > 0
         && !plumb_document_get_recipe (self->document)->game->is_campaign;
}

static size_t
boundary_near (PlumbRuler *self, double at)
{
  double distance = plumb_stage_get_view (self->stage)->axis == PLUMB_AXIS_DOWN
                        ? GRAB_DISTANCE
                        : PLUMB_RULER_LABEL_LENGTH / 2;

  return is_editable (self)
             ? plumb_ruler_marks_find_band (plumb_stage_get_scene (self->stage),
                                            plumb_stage_get_reader (self->stage),
                                            plumb_stage_get_view (self->stage), at, distance)
             : 0;
}

static int64_t
floor_under (PlumbRuler *self, double at, gboolean nearest)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  int64_t position = (int64_t) plumb_side_to_level (&plumb_stage_get_view (self->stage)->along, at);
  int64_t floor = plumb_reader_floor_at (reader, position);
  int64_t start = plumb_reader_floor_position (reader, floor);
  int64_t next = plumb_reader_floor_position (reader, floor + 1);

  return floor + (nearest && next > start && next - position < position - start);
}

static void
on_motion (PlumbRuler *self, double x, double y)
{
  gboolean down = plumb_stage_get_view (self->stage)->axis == PLUMB_AXIS_DOWN;
  gboolean movable = self->dragged > 0 || boundary_near (self, along (self, x, y)) > 0;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), !movable ? NULL
                                                      : down   ? "row-resize"
                                                               : "col-resize");
}

static void
on_drag_begin (PlumbRuler *self, double x, double y)
{
  if (!is_editable (self))
    return;

  self->drag_start = along (self, x, y);
  self->dragged = boundary_near (self, self->drag_start);
  plumb_stage_select_band (
      self->stage, self->dragged > 0
                       ? self->dragged
                       : plumb_recipe_band_at (plumb_document_get_recipe (self->document),
                                               floor_under (self, self->drag_start, FALSE)));
}

static void
on_drag_update (PlumbRuler *self, double dx, double dy)
{
  if (self->dragged > 0)
    plumb_document_move_band (self->document, self->dragged,
                              floor_under (self, self->drag_start + along (self, dx, dy), TRUE));
}

static void
on_drag_end (PlumbRuler *self)
{
  if (self->dragged > 0)
    plumb_document_end_gesture (self->document);
  self->dragged = 0;
}

static void
on_pressed (PlumbRuler *self, int n_presses, double x, double y)
{
  if (n_presses == 2 && is_editable (self))
    plumb_stage_select_band (
        self->stage,
        plumb_document_split_band (self->document, floor_under (self, along (self, x, y), TRUE)));
}

static gboolean
on_query_tooltip (PlumbRuler *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (
      tooltip, _ ("Drag a band’s name to move its start, or double-click to split a band"));
  return is_editable (self);
}

static void
plumb_ruler_class_init (PlumbRulerClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
plumb_ruler_init (PlumbRuler *self)
{
  GtkGesture *click = plumb_add_controller (self, gtk_gesture_click_new ());
  GtkGesture *drag = plumb_add_controller (self, gtk_gesture_drag_new ());

  plumb_connect (click, "pressed", on_pressed, self);
  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", on_drag_end, self);
  plumb_connect (plumb_add_controller (self, gtk_event_controller_motion_new ()), "motion",
                 on_motion, self);
  plumb_follow_theme (self);
}

void
plumb_ruler_bind (PlumbRuler *self, PlumbStage *stage)
{
  self->stage = stage;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  plumb_connect (stage, "changed", gtk_widget_queue_draw, self);
  plumb_connect (stage, "band-selected", gtk_widget_queue_draw, self);
}

void
plumb_ruler_set_document (PlumbRuler *self, PlumbDocument *document)
{
  self->document = document;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}
