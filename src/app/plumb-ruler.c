#include "plumb-ruler.h"

#include "plumb-ui.h"
#include "plumb-values.h"

#include <math.h>

#define STRIP_WIDTH 5.0
#define TEXT_SIZE 11.0
#define LABEL_SPACING 30.0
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

typedef struct
{
  PlumbRuler *self;
  PlumbPainter *painter;
} Drawing;

typedef struct
{
  double at;
  double distance;
  size_t band;
} Grab;

G_DEFINE_FINAL_TYPE (PlumbRuler, plumb_ruler, GTK_TYPE_DRAWING_AREA)

static void
draw_band (size_t band, double from, double to, gpointer data)
{
  Drawing *drawing = data;
  PlumbPainter *painter = drawing->painter;
  PlumbColour colour = plumb_palette_band (painter->palette, band);
  gboolean selected
      = drawing->self->document != NULL && band == plumb_stage_get_band (drawing->self->stage);

  if (selected)
    plumb_painter_fill_strip (painter, plumb_colour_mix (painter->palette->field, colour, 0.22), 0,
                              painter->view.across.size, from, to);
  plumb_painter_fill_strip (painter, colour, 0, STRIP_WIDTH, from, to);
}

/* The name of a band sits on its boundary, and is the handle that moves it. */
static void
draw_band_handle (size_t band, double from, double to, gpointer data)
{
  PlumbPainter *painter = ((Drawing *) data)->painter;
  PlumbColour colour = plumb_palette_band (painter->palette, band);
  g_autofree char *name = g_strdup_printf (_ ("Band %u"), (guint) band);

  plumb_painter_fill_strip (painter, colour, 0, painter->view.across.size, from - 1, from + 1);
  if (to - from >= LABEL_SPACING * 0.6)
    plumb_painter_text (painter, plumb_axis_orient (painter->view.axis, STRIP_WIDTH + 3, from), 0,
                        TEXT_SIZE - 1, name, 0x16161aff,
                        plumb_colour_mix (colour, 0xffffffff, 0.35));
}

/* The least of 1, 2, 5, 10, 20… that is at least `floors`. */
static int64_t
round_step (double floors)
{
  int64_t step = 1;

  for (int i = 0; (double) step < floors; i++)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  return step;
}

static void
draw_floors (PlumbRuler *self, PlumbPainter *painter)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  const PlumbView *view = &painter->view;
  int64_t first = plumb_reader_floor_at (reader, painter->pen.visible.min);
  int64_t last = MIN (plumb_reader_floor_at (reader, painter->pen.visible.max),
                      plumb_stage_get_scene (self->stage)->extent.n_floors - 1);
  double span = plumb_side_to_picture (&view->along, plumb_reader_floor_position (reader, last))
                - plumb_side_to_picture (&view->along, plumb_reader_floor_position (reader, first));
  int64_t step = round_step ((double) (last - first) * LABEL_SPACING / fmax (span, 1));
  double labelled = -G_MAXDOUBLE;

  for (int64_t floor = first / step * step; floor <= last; floor += step)
    {
      double at = plumb_side_to_picture (&view->along, plumb_reader_floor_position (reader, floor));
      gboolean under_handle = FALSE;

      for (size_t band = recipe->bands.len > 0 ? plumb_recipe_band_at (recipe, floor) : 0,
                  end = MIN (band + 2, recipe->bands.len);
           band < end; band++)
        under_handle
            |= recipe->bands.data[band].from < plumb_recipe_count (recipe)
               && fabs (plumb_side_to_picture (
                            &view->along, plumb_scene_band_position (
                                              plumb_stage_get_scene (self->stage), reader, band))
                        - at)
                      < TEXT_SIZE + 2;

      plumb_painter_fill_strip (painter, painter->palette->wall, view->across.size - 5,
                                view->across.size, at, at + 1);
      if (under_handle || at - labelled < TEXT_SIZE + 2)
        continue;
      labelled = at;
      plumb_painter_text (painter, plumb_axis_orient (view->axis, view->across.size - 8, at), 1,
                          TEXT_SIZE, plumb_number (floor, 0).text, painter->palette->faint_text, 0);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbRuler *self = PLUMB_RULER (area);
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  PlumbView view = *plumb_stage_get_view (self->stage);
  g_auto (PlumbPainter) painter;
  Drawing drawing = { self, &painter };

  view.across
      = (PlumbViewSide){ .scale = 1, .size = plumb_axis_orient (view.axis, width, height).x };
  plumb_painter_init_for_widget (&painter, self, cr, &view);
  plumb_painter_set_colour (&painter, painter.palette->field);
  cairo_paint (cr);
  if (reader == NULL)
    return;

  plumb_scene_foreach_band (scene, reader, &view, draw_band, &drawing);
  draw_floors (self, &painter);
  plumb_scene_foreach_band (scene, reader, &view, draw_band_handle, &drawing);
}

static void
consider_boundary (size_t band, double from, double to, gpointer data)
{
  Grab *grab = data;

  if (band > 0 && fabs (from - grab->at) < grab->distance)
    *grab = (Grab){ grab->at, fabs (from - grab->at), band };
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
         && plumb_document_get_recipe (self->document)->bands.len > 0;
}

static size_t
boundary_near (PlumbRuler *self, double at)
{
  Grab grab = { at, GRAB_DISTANCE, 0 };

  if (is_editable (self))
    plumb_scene_foreach_band (plumb_stage_get_scene (self->stage),
                              plumb_stage_get_reader (self->stage),
                              plumb_stage_get_view (self->stage), consider_boundary, &grab);
  return grab.band;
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
  if (self->dragged == 0 || self->dragged >= plumb_document_get_recipe (self->document)->bands.len)
    return;

  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document));

  plumb_recipe_move_band (recipe, self->dragged,
                          floor_under (self, self->drag_start + along (self, dx, dy), TRUE));
  plumb_document_edit (self->document, recipe);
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
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self),
      _ ("Drag a band’s name to move its start, or double-click to split a band"));
}
