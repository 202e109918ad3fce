#include "plumb-aim-ends.h"

#include "plumb-entry.h"
#include "plumb-ui.h"
#include "plumb-values.h"

struct _PlumbAimEnds
{
  GtkGrid parent_instance;

  PlumbEntry *start_entry;
  PlumbEntry *target_entry;
  GtkToggleButton *start_button;
  GtkToggleButton *target_button;

  PlumbAim *aim;
  GtkWidget *canvas;
  PlumbStage *stage;
  PlumbEditTool *tool;
  PlumbPlace hover;
};

G_DEFINE_FINAL_TYPE (PlumbAimEnds, plumb_aim_ends, GTK_TYPE_GRID)

static gboolean
is_picking (PlumbAimEnds *self)
{
  return gtk_toggle_button_get_active (self->start_button)
         || gtk_toggle_button_get_active (self->target_button);
}

static void
show_hover (PlumbAimEnds *self, gboolean shown)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;

  marks.aim.start = plumb_aim_get_end (self->aim, PLUMB_AIM_START);
  marks.aim.target = plumb_aim_get_end (self->aim, PLUMB_AIM_TARGET);
  marks.aim.hover = shown ? &self->hover : NULL;
  plumb_stage_set_marks (self->stage, &marks);
}

static void
stop_picking (PlumbAimEnds *self)
{
  gtk_toggle_button_set_active (self->start_button, FALSE);
  gtk_toggle_button_set_active (self->target_button, FALSE);
}

static void
update (PlumbAimEnds *self)
{
  for (PlumbAimEnd end = 0; end < PLUMB_N_AIM_ENDS; end++)
    {
      const PlumbPlace *place = plumb_aim_get_end (self->aim, end);
      g_autofree char *text = place != NULL ? plumb_place_text (*place) : NULL;

      plumb_entry_set_value (end == PLUMB_AIM_START ? self->start_entry : self->target_entry,
                             text != NULL ? text : "");
    }
  stop_picking (self);
  show_hover (self, FALSE);
}

static void
on_entered (PlumbAimEnds *self, const char *text, PlumbEntry *entry)
{
  g_autoptr (GError) error = NULL;
  PlumbPlace place;

  if (*text == '\0' || plumb_place_parse (text, &place, &error))
    plumb_aim_set_end (self->aim, entry == self->start_entry ? PLUMB_AIM_START : PLUMB_AIM_TARGET,
                       *text != '\0' ? &place : NULL);
  else
    plumb_toast (self, error->message);
}

static void
on_toggled (PlumbAimEnds *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    {
      gtk_toggle_button_set_active (
          button == self->start_button ? self->target_button : self->start_button, FALSE);
      plumb_edit_tool_set_kind (self->tool, PLUMB_PICKING);
      gtk_widget_grab_focus (self->canvas);
    }
  else if (!is_picking (self) && plumb_edit_tool_get_kind (self->tool) == PLUMB_PICKING)
    plumb_edit_tool_set_kind (self->tool, PLUMB_NO_KIND);
  show_hover (self, FALSE);
}

static void
on_tool_changed (PlumbAimEnds *self)
{
  if (plumb_edit_tool_get_kind (self->tool) != PLUMB_PICKING)
    stop_picking (self);
}

static void
on_moved (PlumbAimEnds *self)
{
  if (!is_picking (self))
    return;

  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  PlumbOffset at = plumb_cursor_get_place (plumb_edit_tool_get_cursor (self->tool));

  self->hover = reader->game->find_footing (
      reader, (PlumbPlace){ plumb_to_motion (at.x), plumb_to_motion (at.y) });
  show_hover (self, TRUE);
}

static gboolean
on_pressed (PlumbAimEnds *self, guint button)
{
  if (!is_picking (self) || button != GDK_BUTTON_PRIMARY)
    return FALSE;

  on_moved (self);
  plumb_aim_set_end (self->aim,
                     gtk_toggle_button_get_active (self->start_button) ? PLUMB_AIM_START
                                                                       : PLUMB_AIM_TARGET,
                     &self->hover);
  stop_picking (self);
  return TRUE;
}

static void
plumb_aim_ends_class_init (PlumbAimEndsClass *klass)
{
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-aim-ends");
  plumb_bind_child (klass, PlumbAimEnds, start_entry);
  plumb_bind_child (klass, PlumbAimEnds, target_entry);
  plumb_bind_child (klass, PlumbAimEnds, start_button);
  plumb_bind_child (klass, PlumbAimEnds, target_button);
  plumb_bind_callback (klass, on_entered);
  plumb_bind_callback (klass, on_toggled);
}

static void
plumb_aim_ends_init (PlumbAimEnds *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_aim_ends_bind (PlumbAimEnds *self,
                     PlumbAim *aim,
                     PlumbCanvas *canvas,
                     PlumbStage *stage,
                     PlumbEditTool *tool)
{
  self->aim = aim;
  self->canvas = GTK_WIDGET (canvas);
  self->stage = stage;
  self->tool = tool;
  plumb_connect (plumb_edit_tool_get_cursor (tool), "pressed", on_pressed, self);
  plumb_connect (plumb_edit_tool_get_cursor (tool), "moved", on_moved, self);
  plumb_connect (tool, "changed", on_tool_changed, self);
  plumb_connect (aim, "changed", update, self);
}
