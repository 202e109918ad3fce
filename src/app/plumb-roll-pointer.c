#include "plumb-roll-pointer.h"

#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

/* While a drag is held beyond the view, the view moves on at this interval. */
#define SCROLL_MILLISECONDS 40

typedef struct
{
  GtkWidget *widget;
  PlumbInspection *inspection;
  PlumbRollLocateFunc locate;
  gpointer owner;
  PlumbRollSpot start;
  PlumbPoint pressed;
  PlumbPoint point;
  guint timer;
  GtkWidget *menu;
} Pointer;

static gboolean
is_idle (const Pointer *self)
{
  return plumb_inspection_get_run (self->inspection) == NULL;
}

static PlumbRollSpot
locate_editable (const Pointer *self, PlumbPoint point)
{
  PlumbRollSpot spot
      = is_idle (self) ? (PlumbRollSpot){ .is_outside = TRUE } : self->locate (self->owner, point);

  if (plumb_inspection_get_take (self->inspection) == NULL || spot.frame < 1)
    spot.key = 0;
  return spot;
}

static void
follow (Pointer *self)
{
  if (self->start.is_outside || is_idle (self))
    return;

  int64_t frame = self->locate (self->owner, self->point).frame;

  if (self->start.key != 0)
    plumb_inspection_drag_stroke (self->inspection, frame);
  else if (self->start.scrubs)
    plumb_inspection_seek (self->inspection, frame);
  else
    plumb_inspection_select (self->inspection, self->start.frame, frame);
}

static gboolean
on_timer (gpointer data)
{
  Pointer *self = data;

  if (!gtk_widget_contains (self->widget, self->point.x, self->point.y))
    follow (self);
  return G_SOURCE_CONTINUE;
}

static void
on_begin (GtkGesture *gesture, double x, double y, Pointer *self)
{
  GdkModifierType modifiers
      = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_widget_grab_focus (self->widget);
  self->pressed = self->point = (PlumbPoint){ x, y };
  self->start = locate_editable (self, self->pressed);
  if (self->start.is_outside)
    return;

  if (modifiers & GDK_SHIFT_MASK)
    {
      plumb_inspection_extend_selection (self->inspection, self->start.frame);
      self->start.is_outside = TRUE;
    }
  else if (self->start.key != 0)
    plumb_inspection_begin_stroke (self->inspection, self->start.key, self->start.frame);
  else
    follow (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (SCROLL_MILLISECONDS, on_timer, self);
}

static void
on_update (GtkGesture *gesture, double dx, double dy, Pointer *self)
{
  self->point = (PlumbPoint){ self->pressed.x + dx, self->pressed.y + dy };
  if (gtk_widget_contains (self->widget, self->point.x, self->point.y))
    follow (self);
}

static void
on_end (GtkGesture *gesture, double dx, double dy, Pointer *self)
{
  if (!gtk_widget_contains (self->widget, self->point.x, self->point.y))
    follow (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  plumb_inspection_end_stroke (self->inspection);
}

static void
on_motion (GtkEventController *motion, double x, double y, Pointer *self)
{
  gtk_widget_set_cursor_from_name (
      self->widget, locate_editable (self, (PlumbPoint){ x, y }).key != 0 ? "cell" : NULL);
}

static void
on_menu_click (GtkGesture *gesture, int n_presses, double x, double y, Pointer *self)
{
  PlumbRollSpot spot = locate_editable (self, (PlumbPoint){ x, y });
  PlumbRange target = plumb_inspection_get_target (self->inspection);

  if (spot.is_outside)
    return;

  gtk_widget_grab_focus (self->widget);
  if (spot.frame < target.min || spot.frame > target.max)
    plumb_inspection_select (self->inspection, spot.frame, spot.frame);
  plumb_popover_open_at (self->menu, (PlumbPoint){ x, y });
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  Pointer *self = data;

  plumb_popover_open_at (self->menu, (PlumbPoint){ gtk_widget_get_width (widget) / 2.0, 0 });
  return GDK_EVENT_STOP;
}

static gboolean
on_query_tooltip (GtkWidget *widget,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  Pointer *self)
{
  PlumbRollSpot spot = locate_editable (self, (PlumbPoint){ x, y });
  const PlumbTake *take = plumb_inspection_get_take (self->inspection);
  g_autoptr (GString) text = g_string_new (NULL);
  PlumbFrameRow row;

  if (spot.is_outside || spot.key != 0 || self->timer != 0)
    return FALSE;

  plumb_inspection_read (self->inspection, spot.frame, &row, 1);
  for (unsigned moment = 0; moment < PLUMB_N_MOMENTS; moment++)
    if (row.moments & (1U << moment))
      g_string_append_printf (text, "\n%s", _ (plumb_moments[moment].label));
  for (size_t i = take != NULL ? plumb_markers_seek (&take->markers, spot.frame) : 0;
       take != NULL && i < take->markers.len && take->markers.data[i].frame == spot.frame; i++)
    g_string_append_printf (text, "\n%.200s",
                            take->markers.data[i].note != NULL ? take->markers.data[i].note
                                                               : _ ("Marker"));
  if (text->len == 0)
    return FALSE;

  g_autofree char *time = plumb_words_duration (
      plumb_level_get_frame_rate (plumb_inspection_get_reader (self->inspection)->level),
      spot.frame);
  g_autofree char *heading
      = g_strdup_printf (_ ("Frame %s, at %s"), plumb_number (spot.frame, 0).text, time);
  g_autofree char *valid = g_utf8_make_valid (g_string_prepend (text, heading)->str, -1);

  gtk_tooltip_set_text (tooltip, valid);
  return TRUE;
}

static void
on_destroy (GtkWidget *widget, Pointer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
}

void
plumb_roll_pointer_attach (GtkWidget *widget,
                           PlumbInspection *inspection,
                           PlumbRollLocateFunc locate,
                           gpointer owner)
{
  g_autoptr (GtkBuilder) builder
      = gtk_builder_new_from_resource (PLUMB_RESOURCE_PATH "/plumb-run-menu.ui");
  Pointer *self = g_new (Pointer, 1);
  GtkGesture *drag = plumb_add_controller (widget, gtk_gesture_drag_new ());
  GtkGestureSingle *menu_click = plumb_add_controller (widget, gtk_gesture_click_new ());

  *self = (Pointer){ .widget = widget, .inspection = inspection, .locate = locate, .owner = owner };
  self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START,
                             "menu-model", gtk_builder_get_object (builder, "frames_menu"), NULL);
  gtk_widget_set_parent (self->menu, widget);
  g_object_set_data_full (G_OBJECT (widget), "plumb-roll-pointer", self, g_free);
  gtk_gesture_single_set_button (menu_click, GDK_BUTTON_SECONDARY);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_shortcut_controller_add_shortcut (
      plumb_add_controller (widget, gtk_shortcut_controller_new ()),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (on_menu_key, self, NULL)));
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect (menu_click, "released", G_CALLBACK (on_menu_click), self);
  g_signal_connect (plumb_add_controller (widget, gtk_event_controller_motion_new ()), "motion",
                    G_CALLBACK (on_motion), self);
  g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  g_signal_connect (widget, "destroy", G_CALLBACK (on_destroy), self);
}
