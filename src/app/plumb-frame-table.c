#include "plumb-frame-table.h"

#include "plumb-frame-sheet.h"
#include "plumb-roll-pointer.h"
#include "plumb-ui.h"

#include <math.h>

#define WHEEL_PIXELS (3 * PLUMB_SHEET_ROW_HEIGHT)
/* The playhead keeps this many rows from either edge when it moves by itself. */
#define CONTEXT_ROWS 3
/* Empty rows after the last input, to paint into. */
#define SPARE_ROWS 10

struct _PlumbFrameTable
{
  GtkGrid parent_instance;

  GtkDrawingArea *sheet;
  GtkAdjustment *down;
  GtkAdjustment *across;

  PlumbInspection *inspection;
  PlumbSheetColumns columns;
  /* Those in view. */
  PlumbFrameRow *rows;
  size_t n_rows;
  int64_t frame;
  gboolean is_pressed;
};

G_DEFINE_FINAL_TYPE (PlumbFrameTable, plumb_frame_table, GTK_TYPE_GRID)

int64_t
plumb_frame_table_get_first (PlumbFrameTable *self)
{
  return (int64_t) round (gtk_adjustment_get_value (self->down));
}

static int64_t
count_whole_rows (PlumbFrameTable *self)
{
  return MAX ((gtk_widget_get_height (GTK_WIDGET (self->sheet)) - PLUMB_SHEET_HEADER_HEIGHT)
                  / PLUMB_SHEET_ROW_HEIGHT,
              1);
}

static void
redraw (PlumbFrameTable *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
}

static PlumbSheetRows
get_rows (PlumbFrameTable *self)
{
  static const PlumbMarkers no_markers;
  const PlumbTake *take = plumb_inspection_get_take (self->inspection);

  return (PlumbSheetRows){ .rows = self->rows,
                           .first = plumb_frame_table_get_first (self),
                           .count = self->n_rows,
                           .last_frame = plumb_inspection_get_frames (self->inspection).max,
                           .last_played = plumb_inspection_get_run (self->inspection)->end.frame,
                           .playhead = self->frame,
                           .selection = plumb_inspection_get_selection (self->inspection),
                           .markers = take != NULL ? &take->markers : &no_markers };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbFrameTable *self = data;
  g_auto (PlumbPainter) painter;

  plumb_painter_init_flat (&painter, area, cr);
  if (plumb_inspection_get_run (self->inspection) == NULL)
    return;

  PlumbSheetRows rows = get_rows (self);

  self->columns.shift = gtk_adjustment_get_value (self->across);
  plumb_sheet_draw (&self->columns, &rows, &painter);
}

static void
read_rows (PlumbFrameTable *self)
{
  redraw (self);
  if (plumb_inspection_get_run (self->inspection) == NULL)
    return;

  self->n_rows = (size_t) count_whole_rows (self) + 1;
  self->rows = g_renew (PlumbFrameRow, self->rows, self->n_rows);
  plumb_inspection_read (self->inspection, plumb_frame_table_get_first (self), self->rows,
                         self->n_rows);

  PlumbSheetRows rows = get_rows (self);

  plumb_sheet_fit (&self->columns, &rows);

  double room = fmax (gtk_widget_get_width (GTK_WIDGET (self->sheet))
                          - plumb_sheet_measure_fixed (&self->columns),
                      1);

  gtk_adjustment_configure (self->across, gtk_adjustment_get_value (self->across), 0,
                            fmax (plumb_sheet_measure_fields (&self->columns), room), WHEEL_PIXELS,
                            room, room);
}

static void
show_playhead (PlumbFrameTable *self, int64_t context)
{
  int64_t rows = count_whole_rows (self);
  int64_t first = plumb_frame_table_get_first (self);

  context = MIN (context, (rows - 1) / 2);

  /* After a leap, the frames on both sides matter. */
  if (context > 0 && (self->frame < first - rows || self->frame > first + 2 * rows))
    first = self->frame - rows / 2;
  gtk_adjustment_set_value (
      self->down, (double) CLAMP (first, self->frame + context - rows + 1, self->frame - context));
}

static void
on_changed (PlumbFrameTable *self)
{
  PlumbRange frames = plumb_inspection_get_frames (self->inspection);
  double rows = (double) count_whole_rows (self);
  int spare = plumb_inspection_get_take (self->inspection) != NULL ? SPARE_ROWS : 0;

  gtk_adjustment_configure (self->down, gtk_adjustment_get_value (self->down), (double) frames.min,
                            fmax ((double) (frames.max + 1 + spare), (double) frames.min + rows), 1,
                            rows, rows);
  read_rows (self);
}

static void
on_resize (PlumbFrameTable *self)
{
  on_changed (self);
  show_playhead (self, CONTEXT_ROWS);
}

static void
on_moved (PlumbFrameTable *self)
{
  int64_t before = self->frame;

  self->frame = plumb_inspection_get_frame (self->inspection);
  if (self->frame != before)
    show_playhead (self, self->is_pressed ? 0 : CONTEXT_ROWS);
  redraw (self);
}

static void
on_replaced (PlumbFrameTable *self)
{
  const PlumbRun *run = plumb_inspection_get_run (self->inspection);

  self->frame = -1;
  if (run != NULL)
    self->columns = (PlumbSheetColumns){ .game = plumb_level_get_game (run->level),
                                         .keys = plumb_level_get_keys (run->level),
                                         .fields = plumb_run_is_logged (run)
                                                       ? run->log.fields
                                                       : plumb_level_get_fields (run->level) };
}

static PlumbRollSpot
locate (gpointer owner, PlumbPoint point)
{
  PlumbFrameTable *self = owner;
  gboolean is_header = point.y < PLUMB_SHEET_HEADER_HEIGHT;
  int64_t row = (int64_t) floor ((point.y - PLUMB_SHEET_HEADER_HEIGHT) / PLUMB_SHEET_ROW_HEIGHT);

  return (PlumbRollSpot){ is_header, plumb_frame_table_get_first (self) + row,
                          is_header ? 0 : plumb_sheet_key_at (&self->columns, point.x), FALSE };
}

/* The rows must not move from under the pointer. */
static void
on_pressed (PlumbFrameTable *self)
{
  self->is_pressed = TRUE;
}

static void
on_released (PlumbFrameTable *self)
{
  self->is_pressed = FALSE;
}

static gboolean
on_scroll (PlumbFrameTable *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double pixels = plumb_scroll_pixels (controller, WHEEL_PIXELS);
  gboolean sideways
      = (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
         & GDK_SHIFT_MASK)
        != 0;

  gtk_adjustment_set_value (self->across, gtk_adjustment_get_value (self->across)
                                              + (sideways ? dy : dx) * pixels);
  gtk_adjustment_set_value (self->down,
                            gtk_adjustment_get_value (self->down)
                                + (sideways ? dx : dy) * pixels / PLUMB_SHEET_ROW_HEIGHT);
  return GDK_EVENT_STOP;
}

void
plumb_frame_table_bind (PlumbFrameTable *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  gtk_drawing_area_set_draw_func (self->sheet, draw, self, NULL);
  plumb_roll_pointer_attach (GTK_WIDGET (self->sheet), inspection, locate, self);
  plumb_connect (inspection, "replaced", on_replaced, self);
  plumb_connect (inspection, "changed", on_changed, self);
  plumb_connect (inspection, "moved", on_moved, self);
  plumb_connect (self->down, "value-changed", read_rows, self);
  plumb_connect (self->across, "value-changed", redraw, self);
}

void
plumb_frame_table_pan (PlumbFrameTable *self, double share)
{
  gtk_adjustment_set_value (self->across,
                            gtk_adjustment_get_value (self->across)
                                + share * gtk_adjustment_get_page_size (self->across));
}

static void
plumb_frame_table_finalize (GObject *object)
{
  g_free (PLUMB_FRAME_TABLE (object)->rows);
  G_OBJECT_CLASS (plumb_frame_table_parent_class)->finalize (object);
}

static void
plumb_frame_table_class_init (PlumbFrameTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_frame_table_finalize;
  plumb_set_template (klass, "plumb-frame-table");
  plumb_bind_child (klass, PlumbFrameTable, sheet);
  plumb_bind_child (klass, PlumbFrameTable, down);
  plumb_bind_child (klass, PlumbFrameTable, across);
  plumb_bind_callback (klass, on_resize);
  plumb_bind_callback (klass, on_pressed);
  plumb_bind_callback (klass, on_released);
  plumb_bind_callback (klass, on_scroll);
}

static void
plumb_frame_table_init (PlumbFrameTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_follow_theme (self->sheet);
}
