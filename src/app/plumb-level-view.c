#include "plumb-level-view.h"

#include "plumb-minimap.h"
#include "plumb-phone-button.h"
#include "plumb-ui.h"

struct _PlumbLevelView
{
  GtkBox parent_instance;

  PlumbStage *stage;
  PlumbRuler *ruler;
  GtkOverlay *overlay;
  PlumbCanvas *canvas;
  PlumbMinimap *minimap;
  GtkWidget *zoom_buttons;
  PlumbPhoneButton *phone_button;
};

G_DEFINE_FINAL_TYPE (PlumbLevelView, plumb_level_view, GTK_TYPE_BOX)

static void
on_zoom_in (PlumbLevelView *self)
{
  plumb_canvas_zoom (self->canvas, 1);
}

static void
on_zoom_out (PlumbLevelView *self)
{
  plumb_canvas_zoom (self->canvas, -1);
}

static void
on_fit_breadth (PlumbLevelView *self)
{
  plumb_stage_fit_breadth (self->stage);
}

static void
on_fit_all (PlumbLevelView *self)
{
  plumb_stage_fit_all (self->stage);
}

/* For a game that runs sideways, the ruler and the minimap lie along the bottom. */
static void
orient (PlumbLevelView *self)
{
  gboolean down = plumb_stage_get_view (self->stage)->axis == PLUMB_AXIS_DOWN;
  GtkOrientation across = down ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  gboolean has_floors = reader == NULL || !plumb_game_is_room (reader->game);

  gtk_widget_set_visible (GTK_WIDGET (self->ruler), has_floors);
  gtk_widget_set_visible (GTK_WIDGET (self->minimap), has_floors);
  plumb_set_css_class (self->zoom_buttons, "over-room", !has_floors);
  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == across)
    return;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), across);
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->ruler),
                               down ? NULL : GTK_WIDGET (self->overlay));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->zoom_buttons),
                                  down ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
plumb_level_view_finalize (GObject *object)
{
  g_object_unref (PLUMB_LEVEL_VIEW (object)->stage);
  G_OBJECT_CLASS (plumb_level_view_parent_class)->finalize (object);
}

static void
plumb_level_view_class_init (PlumbLevelViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_level_view_finalize;
  g_type_ensure (PLUMB_TYPE_CANVAS);
  g_type_ensure (PLUMB_TYPE_MINIMAP);
  g_type_ensure (PLUMB_TYPE_PHONE_BUTTON);
  g_type_ensure (PLUMB_TYPE_RULER);
  plumb_set_template (klass, "plumb-level-view");
  plumb_bind_child (klass, PlumbLevelView, ruler);
  plumb_bind_child (klass, PlumbLevelView, overlay);
  plumb_bind_child (klass, PlumbLevelView, canvas);
  plumb_bind_child (klass, PlumbLevelView, minimap);
  plumb_bind_child (klass, PlumbLevelView, zoom_buttons);
  plumb_bind_child (klass, PlumbLevelView, phone_button);
  plumb_bind_callback (klass, on_zoom_in);
  plumb_bind_callback (klass, on_zoom_out);
  plumb_bind_callback (klass, on_fit_breadth);
  plumb_bind_callback (klass, on_fit_all);
}

static void
plumb_level_view_init (PlumbLevelView *self)
{
  self->stage = g_object_new (PLUMB_TYPE_STAGE, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_connect (self->stage, "changed", orient, self);
  plumb_canvas_bind (self->canvas, self->stage);
  plumb_phone_button_bind (self->phone_button, self->stage);
  plumb_ruler_bind (self->ruler, self->stage);
  plumb_minimap_bind (self->minimap, self->stage);
  plumb_canvas_take_scrolling (self->canvas, GTK_WIDGET (self->ruler));
  plumb_canvas_take_scrolling (self->canvas, GTK_WIDGET (self->minimap));
}

PlumbStage *
plumb_level_view_get_stage (PlumbLevelView *self)
{
  return self->stage;
}

PlumbCanvas *
plumb_level_view_get_canvas (PlumbLevelView *self)
{
  return self->canvas;
}

PlumbRuler *
plumb_level_view_get_ruler (PlumbLevelView *self)
{
  return self->ruler;
}

void
plumb_level_view_add_overlay (PlumbLevelView *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay (self->overlay, widget);
}

void
plumb_level_view_add_margin (PlumbLevelView *self, GtkWidget *widget)
{
  gtk_box_insert_child_after (GTK_BOX (self), widget,
                              gtk_widget_get_prev_sibling (GTK_WIDGET (self->minimap)));
  plumb_canvas_take_scrolling (self->canvas, widget);
}
