#include "plumb-lab-page.h"

#include "plumb-ui.h"
#include "plumb-words.h"

struct _PlumbLabPage
{
  GtkBox parent_instance;

  GtkWidget *switcher;
  GtkDropDown *player;
  GtkWidget *models_button;
  GtkLabel *horizon;
  GtkWidget *export_button;
  GtkStack *guard;
  GtkStack *tabs;

  PlumbLab *lab;
  gboolean updating;
};

G_DEFINE_INTERFACE (PlumbLabTab, plumb_lab_tab, GTK_TYPE_WIDGET)
G_DEFINE_FINAL_TYPE (PlumbLabPage, plumb_lab_page, GTK_TYPE_BOX)

static void
plumb_lab_tab_default_init (PlumbLabTabInterface *iface)
{
}

static void
update_guard (PlumbLabPage *self)
{
  GtkWidget *tab = gtk_stack_get_visible_child (self->tabs);

  if (self->lab == NULL || tab == NULL)
    return;

  const PlumbRecipe *recipe = plumb_lab_get_recipe (self->lab);
  gboolean has_players
      = plumb_game_has_players (recipe->game) || PLUMB_LAB_TAB_GET_IFACE (tab)->takes_any_game;
  gboolean lacks_bands = PLUMB_LAB_TAB_GET_IFACE (tab)->needs_bands && recipe->bands.len == 0;
  g_autofree char *horizon = plumb_words_horizon (recipe);

  gtk_label_set_label (self->horizon, horizon);
  gtk_widget_set_visible (GTK_WIDGET (self->player), plumb_game_has_players (recipe->game));
  gtk_widget_set_visible (self->models_button, plumb_game_has_players (recipe->game));
  plumb_set_sensitive (self->export_button, has_players && !lacks_bands);
  gtk_stack_set_visible_child_name (self->guard, !has_players  ? "no-players"
                                                 : lacks_bands ? "no-bands"
                                                               : "tabs");
}

static void
show_players (PlumbLabPage *self)
{
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (self->player));
  char *wanted[PLUMB_LAB_MAX_PLAYERS + 1] = { NULL };

  if (self->updating)
    return;
  for (size_t i = 0; plumb_lab_get_player (self->lab, i) != NULL; i++)
    wanted[i] = _ (plumb_lab_get_player (self->lab, i)->label);
  self->updating = TRUE;
  plumb_string_list_set (labels, wanted);
  gtk_drop_down_set_selected (self->player, (guint) plumb_lab_get_chosen (self->lab));
  self->updating = FALSE;
}

static void
on_player_chosen (PlumbLabPage *self)
{
  if (self->updating || self->lab == NULL)
    return;
  self->updating = TRUE;
  plumb_lab_choose (self->lab, gtk_drop_down_get_selected (self->player));
  self->updating = FALSE;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  PlumbLabPage *self = PLUMB_LAB_PAGE (widget);

  for (GtkWidget *button = gtk_widget_get_first_child (self->switcher); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return gtk_widget_grab_focus (button);
  return FALSE;
}

static void
plumb_lab_page_dispose (GObject *object)
{
  /* The tabs borrow it, so they go first. */
  PlumbLab *lab = g_steal_pointer (&PLUMB_LAB_PAGE (object)->lab);

  G_OBJECT_CLASS (plumb_lab_page_parent_class)->dispose (object);
  g_clear_object (&lab);
}

static void
plumb_lab_page_class_init (PlumbLabPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_lab_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  g_type_ensure (PLUMB_TYPE_CURVE_TAB);
  g_type_ensure (PLUMB_TYPE_LEVELS_TAB);
  g_type_ensure (PLUMB_TYPE_SWEEP_TAB);
  g_type_ensure (PLUMB_TYPE_TUNE_TAB);
  plumb_set_template (klass, "plumb-lab-page");

  plumb_bind_child (klass, PlumbLabPage, switcher);
  plumb_bind_child (klass, PlumbLabPage, player);
  plumb_bind_child (klass, PlumbLabPage, models_button);
  plumb_bind_child (klass, PlumbLabPage, export_button);
  plumb_bind_child (klass, PlumbLabPage, horizon);
  plumb_bind_child (klass, PlumbLabPage, guard);
  plumb_bind_child (klass, PlumbLabPage, tabs);
  plumb_bind_callback (klass, update_guard);
  plumb_bind_callback (klass, on_player_chosen);
}

static void
plumb_lab_page_init (PlumbLabPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlumbLab *
plumb_lab_page_bind (PlumbLabPage *self, PlumbDocument *document, PlumbProver *prover)
{
  self->lab = plumb_lab_new (document, prover);
  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs)); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    PLUMB_LAB_TAB_GET_IFACE (tab)->bind (PLUMB_LAB_TAB (tab), self->lab);
  plumb_connect (self->lab, "changed", show_players, self);
  plumb_connect (document, "changed", update_guard, self);
  show_players (self);
  update_guard (self);
  return self->lab;
}

PlumbLabTab *
plumb_lab_page_get_tab (PlumbLabPage *self, const char **name)
{
  *name = gtk_stack_get_visible_child_name (self->tabs);
  return PLUMB_LAB_TAB (gtk_stack_get_visible_child (self->tabs));
}

PlumbLabTab *
plumb_lab_page_show_tab (PlumbLabPage *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->tabs, name);
  return PLUMB_LAB_TAB (gtk_stack_get_visible_child (self->tabs));
}
