/* The Replay page's keys. They are caught on the way down, since the canvas has its own for some.
 */
#include "plumb-replay-page-private.h"

typedef enum
{
  /* Even while text is being typed. */
  ANYWHERE,
  OUTSIDE_TEXT,
  /* Lists, buttons and sliders use these keys themselves. */
  IN_A_VIEW,
  /* The canvas pans or zooms with these. */
  IN_A_ROLL,
} Scope;

static const struct
{
  const char *keys;
  const char *action;
  Scope scope;
} bindings[] = {
  { "space", "play(0)", IN_A_VIEW },
  { "<Shift>space", "play(-1)", IN_A_VIEW },
  { "comma", "speed(-1)", OUTSIDE_TEXT },
  { "period", "speed(1)", OUTSIDE_TEXT },
  { "o", "loop", OUTSIDE_TEXT },
  { "Left", "step(-1)", IN_A_VIEW },
  { "Right", "step(1)", IN_A_VIEW },
  { "Up", "step(-1)", IN_A_ROLL },
  { "Down", "step(1)", IN_A_ROLL },
  { "<Shift>Left", "second(-1)", IN_A_VIEW },
  { "<Shift>Right", "second(1)", IN_A_VIEW },
  { "Page_Up", "second(-1)", IN_A_ROLL },
  { "Page_Down", "second(1)", IN_A_ROLL },
  { "<Control>Left", "event(-1)", OUTSIDE_TEXT },
  { "<Control>Right", "event(1)", OUTSIDE_TEXT },
  { "<Alt>Left", "marker(-1)", ANYWHERE },
  { "<Alt>Right", "marker(1)", ANYWHERE },
  { "<Control><Shift>Left", "pan(-1)", IN_A_VIEW },
  { "<Control><Shift>Right", "pan(1)", IN_A_VIEW },
  { "Home", "end(-1)", IN_A_VIEW },
  { "End", "end(1)", IN_A_VIEW },
  { "<Control>g", "ask-frame", ANYWHERE },
  { "<Control>f", "ask-find", ANYWHERE },
  { "F3", "find(1)", ANYWHERE },
  { "<Shift>F3", "find(-1)", ANYWHERE },
  { "w", "last-chance", OUTSIDE_TEXT },
  { "d", "difference", OUTSIDE_TEXT },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "zoom(1)", ANYWHERE },
  { "<Control>minus|<Control>KP_Subtract", "zoom(-1)", ANYWHERE },
  { "<Control>0", "zoom(0)", ANYWHERE },

  { "i", "trail", OUTSIDE_TEXT },
  { "h", "hitboxes", OUTSIDE_TEXT },
  { "v", "velocity", OUTSIDE_TEXT },
  { "k", "onion-skins", OUTSIDE_TEXT },
  { "g", "rescue", OUTSIDE_TEXT },
  { "n", "hint", OUTSIDE_TEXT },

  { "<Shift>Up", "extend(-1)", IN_A_VIEW },
  { "<Shift>Down", "extend(1)", IN_A_VIEW },
  { "bracketleft", "bound(-1)", OUTSIDE_TEXT },
  { "bracketright", "bound(1)", OUTSIDE_TEXT },
  { "<Control>a", "select-all", IN_A_VIEW },
  { "Escape", "select-none", IN_A_VIEW },

  { "1", "toggle(1)", IN_A_VIEW },
  { "2", "toggle(2)", IN_A_VIEW },
  { "3", "toggle(3)", IN_A_VIEW },
  { "4", "toggle(4)", IN_A_VIEW },
  { "5", "toggle(5)", IN_A_VIEW },
  { "6", "toggle(6)", IN_A_VIEW },
  { "BackSpace", "release", IN_A_VIEW },
  { "Insert", "insert", IN_A_VIEW },
  { "<Control>d", "repeat", IN_A_VIEW },
  { "Delete", "delete", IN_A_VIEW },
  { "<Control>x", "cut", IN_A_VIEW },
  { "<Control>c", "copy", IN_A_VIEW },
  { "<Control>v", "paste", IN_A_VIEW },
  { "m", "mark", OUTSIDE_TEXT },
  { "<Shift>m", "unmark", OUTSIDE_TEXT },
  { "t", "take-over", OUTSIDE_TEXT },
  { "<Control>Return", "finish", OUTSIDE_TEXT },
  { "b", "branch", OUTSIDE_TEXT },
  { "<Shift>b", "next-branch", OUTSIDE_TEXT },
};

static Scope
find_scope (PlumbReplayPage *self, GtkWidget *focus)
{
  if (GTK_IS_DRAWING_AREA (focus))
    return PLUMB_IS_CANVAS (focus) ? IN_A_VIEW : IN_A_ROLL;
  if (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)
      || gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)))
    return ANYWHERE;
  return OUTSIDE_TEXT;
}

static gboolean
on_shortcut (GtkWidget *widget, GVariant *arguments, gpointer number)
{
  PlumbReplayPage *self = PLUMB_REPLAY_PAGE (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  size_t index = GPOINTER_TO_SIZE (number);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (focus == NULL
      || (plumb_replay_page_is_live (self) && !g_str_equal (bindings[index].action, "hint"))
      || find_scope (self, focus) < bindings[index].scope)
    return GDK_EVENT_PROPAGATE;

  g_action_parse_detailed_name (bindings[index].action, &name, &target, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), name, target);
  return GDK_EVENT_STOP;
}

void
plumb_replay_page_add_keys (PlumbReplayPage *self)
{
  GtkEventController *controller = plumb_add_controller (self, gtk_shortcut_controller_new ());

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  for (size_t i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (bindings[i].keys),
                          gtk_callback_action_new (on_shortcut, GSIZE_TO_POINTER (i), NULL)));
}
