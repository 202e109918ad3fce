#include "plumb-profile-card.h"

#include "plumb-profile-actions.h"
#include "plumb-window-private.h"

struct _PlumbProfileCard
{
  GtkBox parent_instance;

  GtkLabel *name_label;
  GtkWidget *calibrate_button;
  GtkWidget *status_box;
  GtkLabel *status;
  GtkWidget *take_button;
  GtkWidget *own_buttons;

  PlumbDocument *document;
  PlumbProfileWatch *watch;
  gboolean had_news;
};

G_DEFINE_FINAL_TYPE (PlumbProfileCard, plumb_profile_card, GTK_TYPE_BOX)

static char *
describe_news (const PlumbProfile *profile, const PlumbRecipe *recipe)
{
  g_autoptr (PlumbRecipe) updated = plumb_recipe_copy (recipe);
  g_autoptr (GError) error = NULL;

  if (!plumb_profile_update (profile, updated, &error))
    return g_strdup_printf (_ ("The profile has changed, but %s."), error->message);

  g_autofree char *changes = plumb_profile_describe_changes (recipe, updated, "\n");

  return *changes != '\0'
             ? g_strdup_printf ("%s\n%s", _ ("The profile has changed:"), changes)
             : g_strdup (_ ("The profile has changed, but in nothing that this level takes."));
}

/* One line, so that the sliders stay still while it changes. */
static char *
describe_own (const PlumbRecipe *recipe)
{
  uint64_t own = plumb_profile_find_own_settings (recipe);
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < recipe->game->settings.count; i++)
    if ((own >> i) & 1)
      plumb_list_append (names, _ (recipe->game->settings.params[i].label));
  if (plumb_profile_has_own_look (recipe))
    plumb_list_append (names, _ ("Kinds and skins"));
  return names->len > 0 ? g_strdup_printf (_ ("Changed here: %s"), names->str) : NULL;
}

static void
announce_news (PlumbProfileCard *self)
{
  AdwToast *toast = plumb_window_toast (PLUMB_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                        _ ("This level’s profile has changed"));

  adw_toast_set_button_label (toast, _ ("_Review"));
  adw_toast_set_action_name (toast, "profile.take");
}

static void
update (PlumbProfileCard *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  const PlumbProfile *profile = plumb_profile_watch_get_profile (self->watch);
  const GError *error = plumb_profile_watch_get_error (self->watch);
  gboolean has_news = profile != NULL && plumb_profile_has_news (profile, recipe);
  g_autofree char *name = recipe->profile.path != NULL
                              ? g_filename_display_basename (recipe->profile.path)
                              : g_strdup (_ ("None"));
  g_autofree char *own = profile != NULL && !has_news ? describe_own (recipe) : NULL;
  g_autofree char *status
      = error != NULL ? g_strdup_printf (
            _ ("The level is whole, but its profile cannot be read. %s"), error->message)
        : has_news ? describe_news (profile, recipe)
                   : g_strdup (own != NULL ? own : _ ("Up to date"));

  if (g_str_has_suffix (name, PLUMB_PROFILE_SUFFIX))
    name[strlen (name) - strlen (PLUMB_PROFILE_SUFFIX)] = '\0';
  plumb_set_text (self->name_label, name);
  plumb_set_text (self->status, status);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), status);
  gtk_label_set_lines (self->status, error != NULL || has_news ? 8 : 1);
  plumb_set_css_class (self->status, "warning", error != NULL || has_news);
  plumb_set_css_class (self->status, "dim-label", error == NULL && !has_news && own == NULL);
  gtk_widget_set_visible (self->status_box, recipe->profile.path != NULL);
  gtk_widget_set_visible (self->take_button, has_news);
  gtk_widget_set_visible (self->own_buttons, error == NULL && !has_news);
  plumb_set_sensitive (self->own_buttons, own != NULL);
  gtk_widget_set_visible (self->calibrate_button, recipe->game->motion != NULL);
  self->had_news &= has_news;
}

static void
on_read (PlumbProfileCard *self)
{
  update (self);
  if (gtk_widget_get_visible (self->take_button) && !self->had_news)
    announce_news (self);
  self->had_news = gtk_widget_get_visible (self->take_button);
}

static void
plumb_profile_card_dispose (GObject *object)
{
  g_clear_object (&PLUMB_PROFILE_CARD (object)->watch);
  G_OBJECT_CLASS (plumb_profile_card_parent_class)->dispose (object);
}

static void
plumb_profile_card_class_init (PlumbProfileCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_profile_card_dispose;
  plumb_set_template (klass, "plumb-profile-card");
  plumb_bind_child (klass, PlumbProfileCard, name_label);
  plumb_bind_child (klass, PlumbProfileCard, calibrate_button);
  plumb_bind_child (klass, PlumbProfileCard, status_box);
  plumb_bind_child (klass, PlumbProfileCard, status);
  plumb_bind_child (klass, PlumbProfileCard, take_button);
  plumb_bind_child (klass, PlumbProfileCard, own_buttons);
}

static void
plumb_profile_card_init (PlumbProfileCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_profile_card_bind (PlumbProfileCard *self, PlumbDocument *document)
{
  self->document = document;
  self->watch = plumb_profile_watch_new (document);
  plumb_profile_actions_add (PLUMB_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->watch);
  plumb_connect (document, "changed", update, self);
  plumb_connect (self->watch, "changed", on_read, self);
  update (self);
}
