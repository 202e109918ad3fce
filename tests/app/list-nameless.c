/* A screen reader's view: prints each control on the accessibility bus that has no name. */
#include <atspi/atspi.h>
#include <locale.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtspiAccessible, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtspiStateSet, g_object_unref)

static const AtspiRole control_roles[] = {
  ATSPI_ROLE_CHECK_BOX,     ATSPI_ROLE_CHECK_MENU_ITEM, ATSPI_ROLE_COMBO_BOX,   ATSPI_ROLE_ENTRY,
  ATSPI_ROLE_MENU_ITEM,     ATSPI_ROLE_PAGE_TAB,        ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_SLIDER,
  ATSPI_ROLE_RADIO_BUTTON,  ATSPI_ROLE_RADIO_MENU_ITEM, ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_TEXT,
  ATSPI_ROLE_TOGGLE_BUTTON,
};

static int n_controls;

static gboolean
is_control (AtspiAccessible *node, AtspiStateSet *states)
{
  AtspiRole role = atspi_accessible_get_role (node, NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (control_roles); i++)
    if (role == control_roles[i])
      return TRUE;
  /* Our drawings that take keys. */
  return role == ATSPI_ROLE_IMAGE && atspi_state_set_contains (states, ATSPI_STATE_FOCUSABLE);
}

/* GTK 4.8 calls a nameless widget by its type, and a nameless range by its value. */
static gboolean
is_real_name (const char *name)
{
  return name != NULL
         && !g_regex_match_simple ("^((Gtk|Adw|Plumb)[A-Z]\\w+|[-0-9.,]*)$", name, 0, 0);
}

/* GTK lists the pages that are yet to be shown, and so yet to be filled, with no size. */
static gboolean
has_been_shown (AtspiAccessible *node)
{
  g_autofree AtspiRect *box
      = atspi_component_get_extents (ATSPI_COMPONENT (node), ATSPI_COORD_TYPE_WINDOW, NULL);

  return box != NULL && box->width > 0;
}

static void
visit (AtspiAccessible *node, const char *above)
{
  g_autofree char *name = atspi_accessible_get_name (node, NULL);
  g_autoptr (AtspiStateSet) states = atspi_accessible_get_state_set (node);
  g_autofree char *path = name == NULL || *name == '\0' || g_str_has_prefix (name, "Gtk")
                              ? g_strdup (above)
                              : g_strjoin (" > ", above, name, NULL);

  if (is_control (node, states))
    {
      g_autofree char *role = atspi_accessible_get_role_name (node, NULL);

      n_controls++;

      /* Only libadwaita can name a toast's close button, and 1.2 does not. */
      if (!is_real_name (name) && has_been_shown (node) && strstr (above, "AdwToastWidget") == NULL)
        g_print ("%s “%s” in%s\n", role, name, above);

      /* Its parts, such as the button in a drop-down, are GTK's to name; an expander holds ours. */
      if (!atspi_state_set_contains (states, ATSPI_STATE_EXPANDABLE)
          || atspi_accessible_get_role (node, NULL) != ATSPI_ROLE_PUSH_BUTTON)
        return;
    }
  for (int i = 0, count = atspi_accessible_get_child_count (node, NULL); i < count; i++)
    {
      g_autoptr (AtspiAccessible) child = atspi_accessible_get_child_at_index (node, i, NULL);

      if (child != NULL)
        visit (child, path);
    }
}

int
main (void)
{
  (void) setlocale (LC_ALL, "");
  atspi_init ();
  atspi_set_timeout (60000, 60000);

  g_autoptr (AtspiAccessible) desktop = atspi_get_desktop (0);

  visit (desktop, "");
  if (n_controls == 0)
    g_print ("no controls at all\n");
  return EXIT_SUCCESS;
}
