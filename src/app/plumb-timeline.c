#include "plumb-timeline.h"

#include "plumb-roll-pointer.h"
#include "plumb-ui.h"

#include <math.h>

#define MAX_PIXELS_PER_FRAME 24.0
/* Further out, one pixel is too many frames to paint by hand. */
#define MIN_PAINTED_PIXELS 2.0
#define ZOOM_STEP 1.6
#define WHEEL_PIXELS 60.0
#define END_MARGIN 24.0
#define FIRST_PLOTTED "vy"

struct _PlumbTimeline
{
  GtkBox parent_instance;

  GtkDrawingArea *roll;
  GMenu *plots_menu;

  PlumbInspection *inspection;
  GSimpleActionGroup *actions;
  const PlumbGame *game;
  uint32_t fields;
  PlumbTimelineChart chart;
  /* The zoom follows the run's length until the user picks one. */
  gboolean fitting;
  int64_t frame;
  double pointer;
  double pinched;
  /* All but the playhead and the selection. */
  cairo_surface_t *picture;
};

G_DEFINE_FINAL_TYPE (PlumbTimeline, plumb_timeline, GTK_TYPE_BOX)

static void
invalidate (PlumbTimeline *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self->roll));
}

static double
get_room (PlumbTimeline *self)
{
  return fmax (self->chart.size.x - PLUMB_TIMELINE_GUTTER - END_MARGIN, 1);
}

/* Zooms, and puts a frame at a distance from the gutter, as far as the run allows. */
static void
set_view (PlumbTimeline *self, double pixels_per_frame, double frame, double distance)
{
  PlumbTimelineChart *chart = &self->chart;
  PlumbRange frames = plumb_inspection_get_frames (self->inspection);
  double least
      = fmin (get_room (self) / (double) (frames.max - frames.min + 1), MAX_PIXELS_PER_FRAME);

  chart->pixels_per_frame = CLAMP (pixels_per_frame, least, MAX_PIXELS_PER_FRAME);
  self->fitting = chart->pixels_per_frame == least;

  double last = (double) frames.max + 1 - get_room (self) / chart->pixels_per_frame;

  chart->first
      = fmax (fmin (frame - distance / chart->pixels_per_frame, last), (double) frames.min);
  invalidate (self);
}

static void
settle (PlumbTimeline *self)
{
  set_view (self, self->fitting ? 0 : self->chart.pixels_per_frame, self->chart.first, 0);
}

static void
zoom_about (PlumbTimeline *self, double factor, double x)
{
  set_view (self, self->chart.pixels_per_frame * factor,
            plumb_timeline_chart_frame_at (&self->chart, x), x - PLUMB_TIMELINE_GUTTER);
}

static void
zoom (PlumbTimeline *self, double factor)
{
  set_view (self, self->chart.pixels_per_frame * factor, (double) self->frame + 0.5,
            get_room (self) / 2);
}

static void
add_flag (PlumbTimelineChart *chart, int64_t frame, const char *label, PlumbColour colour)
{
  if (frame >= 0)
    chart->flags[chart->n_flags++] = (PlumbTimelineFlag){ frame, label, colour };
}

static void
on_changed (PlumbTimeline *self)
{
  PlumbTimelineChart *chart = &self->chart;
  const PlumbPalette *palette = plumb_palette_get (plumb_is_dark ());
  const PlumbComparison *comparison = plumb_inspection_get_comparison (self->inspection);
  const PlumbRescue *rescue = plumb_inspection_get_rescue (self->inspection);
  PlumbRecording *other = plumb_inspection_get_other (self->inspection);

  chart->run = plumb_inspection_get_run (self->inspection);
  chart->digest = plumb_inspection_get_digest (self->inspection);
  chart->take = plumb_inspection_get_take (self->inspection);
  chart->ghost = other != NULL ? plumb_recording_get_run (other) : NULL;
  chart->ghost_digest = comparison != NULL ? comparison->other_digest : NULL;
  chart->n_flags = 0;
  settle (self);
  if (chart->run == NULL)
    return;

  add_flag (chart, rescue != NULL ? rescue->frame : -1, _ ("Last chance"),
            palette->paints[PLUMB_PAINT_GOAL]);
  add_flag (chart, comparison != NULL ? comparison->diff.frame : -1, _ ("First difference"),
            palette->paints[PLUMB_PAINT_GUIDE]);

  int64_t bad_frame
      = plumb_recording_get_bad_frame (plumb_inspection_get_recording (self->inspection));

  /* Beside the run as it was recorded, the two are one. */
  if (comparison == NULL || comparison->diff.frame != bad_frame)
    add_flag (chart, bad_frame, _ ("Not as recorded"), palette->problem);
  gtk_drawing_area_set_content_height (self->roll, plumb_timeline_chart_least_height (chart));
}

/* The view turns a page when the playhead leaves it, since scrolling along would blur it. */
static void
on_moved (PlumbTimeline *self)
{
  int64_t frame = plumb_inspection_get_frame (self->inspection);
  double x = plumb_timeline_chart_locate (&self->chart, (double) frame + 0.5);

  if (frame != self->frame && (x < PLUMB_TIMELINE_GUTTER || x > self->chart.size.x))
    set_view (self, self->chart.pixels_per_frame, (double) frame,
              get_room (self) * (frame > self->frame ? 0.15 : 0.85));
  self->frame = frame;
  gtk_widget_queue_draw (GTK_WIDGET (self->roll));
}

static void
on_plot_toggled (PlumbTimeline *self, GVariant *state, GSimpleAction *action)
{
  int field = plumb_table_find (&self->game->fields,
                                g_action_get_name (G_ACTION (action)) + strlen ("plot-"));

  g_simple_action_set_state (action, state);
  self->chart.plotted ^= 1U << field;
  on_changed (self);
}

static void
list_plots (PlumbTimeline *self)
{
  g_menu_remove_all (self->plots_menu);
  for (size_t field = 0; field < self->game->fields.count; field++)
    {
      if (!(self->fields & (1U << field)) || self->game->fields.params[field].packed)
        continue;

      const PlumbParam *param = &self->game->fields.params[field];
      g_autofree char *name = g_strconcat ("plot-", param->name, NULL);
      g_autofree char *detailed = g_strconcat ("timeline.", name, NULL);
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          name, NULL, g_variant_new_boolean ((self->chart.plotted & (1U << field)) != 0));

      plumb_connect (action, "change-state", on_plot_toggled, self);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
      g_menu_append (self->plots_menu, _ (param->label), detailed);
    }
}

static void
on_replaced (PlumbTimeline *self)
{
  PlumbReader *reader = plumb_inspection_get_reader (self->inspection);

  self->fitting = TRUE;
  if (reader == NULL
      || (reader->game == self->game && plumb_level_get_fields (reader->level) == self->fields))
    return;

  self->game = reader->game;
  self->fields = plumb_level_get_fields (reader->level);
  self->chart.plotted
      = 1U << MAX (plumb_table_find (&self->game->fields, FIRST_PLOTTED), PLUMB_FIELD_Y);
  list_plots (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbTimeline *self = data;
  g_auto (PlumbPainter) painter;

  plumb_painter_init_flat (&painter, area, cr);
  if (self->chart.run == NULL)
    return;

  if (self->picture == NULL)
    {
      int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
      g_auto (PlumbPainter) keeper;

      self->picture
          = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, height * scale);
      cairo_surface_set_device_scale (self->picture, scale, scale);
      plumb_painter_init_flat (&keeper, area, cairo_create (self->picture));
      plumb_timeline_chart_draw (&self->chart, &keeper);
      cairo_destroy (keeper.cr);
    }
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  plumb_timeline_chart_draw_cursor (&self->chart, self->frame,
                                    plumb_inspection_get_selection (self->inspection), &painter);
}

static void
on_resize (PlumbTimeline *self, int width, int height)
{
  self->chart.size = (PlumbPoint){ width, height };
  settle (self);
}

static PlumbRollSpot
locate (gpointer owner, PlumbPoint point)
{
  const PlumbTimelineChart *chart = &PLUMB_TIMELINE (owner)->chart;
  PlumbTimelineLane lane = plumb_timeline_chart_lane_at (chart, point.y);
  gboolean paints = lane.type == PLUMB_LANE_KEY && chart->pixels_per_frame >= MIN_PAINTED_PIXELS;

  return (PlumbRollSpot){ point.x < PLUMB_TIMELINE_GUTTER,
                          (int64_t) floor (plumb_timeline_chart_frame_at (chart, point.x)),
                          paints && point.x >= PLUMB_TIMELINE_GUTTER ? 1U << lane.index : 0,
                          lane.type == PLUMB_LANE_RULER };
}

static void
on_motion (PlumbTimeline *self, double x)
{
  self->pointer = fmax (x, PLUMB_TIMELINE_GUTTER);
}

static gboolean
on_scroll (PlumbTimeline *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double pixels = (dx + dy) * plumb_scroll_pixels (controller, WHEEL_PIXELS);

  if (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
      & GDK_CONTROL_MASK)
    zoom_about (self, pow (ZOOM_STEP, -pixels / WHEEL_PIXELS), self->pointer);
  else
    set_view (self, self->chart.pixels_per_frame, self->chart.first, -pixels);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (PlumbTimeline *self)
{
  self->pinched = 1;
}

static void
on_pinch (PlumbTimeline *self, double scale)
{
  zoom_about (self, scale / self->pinched, self->pointer);
  self->pinched = scale;
}

static void
activate_zoom (GSimpleAction *action, GVariant *factor, gpointer self)
{
  zoom (self, g_variant_get_double (factor));
}

void
plumb_timeline_bind (PlumbTimeline *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  gtk_drawing_area_set_draw_func (self->roll, draw, self, NULL);
  plumb_roll_pointer_attach (GTK_WIDGET (self->roll), inspection, locate, self);
  plumb_connect (inspection, "replaced", on_replaced, self);
  plumb_connect (inspection, "changed", on_changed, self);
  plumb_connect (inspection, "moved", on_moved, self);
  plumb_connect (adw_style_manager_get_default (), "notify::dark", on_changed, self);
  plumb_connect (self->roll, "notify::scale-factor", invalidate, self);
}

void
plumb_timeline_pan (PlumbTimeline *self, double share)
{
  set_view (self, self->chart.pixels_per_frame, self->chart.first, -share * get_room (self));
}

const PlumbTimelineChart *
plumb_timeline_get_chart (PlumbTimeline *self)
{
  return &self->chart;
}

static void
plumb_timeline_finalize (GObject *object)
{
  PlumbTimeline *self = PLUMB_TIMELINE (object);

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (plumb_timeline_parent_class)->finalize (object);
}

static void
plumb_timeline_class_init (PlumbTimelineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_timeline_finalize;
  plumb_set_template (klass, "plumb-timeline");
  plumb_bind_child (klass, PlumbTimeline, roll);
  plumb_bind_child (klass, PlumbTimeline, plots_menu);
  plumb_bind_callback (klass, on_resize);
  plumb_bind_callback (klass, on_motion);
  plumb_bind_callback (klass, on_scroll);
  plumb_bind_callback (klass, on_pinch_begin);
  plumb_bind_callback (klass, on_pinch);
}

static void
plumb_timeline_init (PlumbTimeline *self)
{
  static const GActionEntry actions[]
      = { { .name = "zoom", .activate = activate_zoom, .parameter_type = "d" } };

  self->chart.pixels_per_frame = 1;
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "timeline", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}
