#include "plumb-unit-choice.h"

#include "plumb-memory.h"

#define ACTION "units"

static void
change_state (GSimpleAction *action, GVariant *state, gpointer unused)
{
  plumb_memory_set ("window", ACTION, g_variant_get_int32 (state));
  g_simple_action_set_state (action, state);
}

void
plumb_unit_choice_install (GActionMap *application)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      ACTION, G_VARIANT_TYPE_INT32,
      g_variant_new_int32 (plumb_memory_get ("window", ACTION, PLUMB_UNITS_NATIVE)));

  g_signal_connect (action, "change-state", G_CALLBACK (change_state), NULL);
  g_action_map_add_action (application, G_ACTION (action));
}

static GAction *
get_action (void)
{
  return g_action_map_lookup_action (G_ACTION_MAP (g_application_get_default ()), ACTION);
}

PlumbUnitSystem
plumb_unit_choice_get (void)
{
  g_autoptr (GVariant) state = g_action_get_state (get_action ());

  return (PlumbUnitSystem) plumb_clamp (g_variant_get_int32 (state), PLUMB_UNITS_NATIVE,
                                        PLUMB_UNITS_STUDIO);
}

void
plumb_unit_choice_follow (GCallback handler, gpointer receiver)
{
  g_signal_connect_object (get_action (), "notify::state", handler, receiver, G_CONNECT_SWAPPED);
}
