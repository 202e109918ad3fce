#include "plumb-kinds-page.h"

#include "plumb-declare.h"
#include "plumb-entry.h"
#include "plumb-level-json.h"
#include "plumb-name-list.h"
#include "plumb-skin-panel.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

/* The list starts with these, and goes on with the level's kinds. */
enum
{
  ROW_BACKGROUND,
  ROW_PLAYER,
  FIRST_KIND_ROW
};

struct _PlumbKindsPage
{
  GtkBox parent_instance;

  PlumbNameList *names;
  GtkWidget *declaration;
  PlumbEntry *name_entry;
  GtkDropDown *plays_as;
  GtkStringList *roles;
  PlumbEntry *width_entry;
  PlumbEntry *height_entry;
  PlumbSkinPanel *skin_panel;

  PlumbDocument *document;
  PlumbObject player;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PlumbKindsPage, plumb_kinds_page, GTK_TYPE_BOX)

static const char *
subject_of (const PlumbRecipe *recipe, int row)
{
  if (row >= FIRST_KIND_ROW)
    return plumb_kinds_get_name (recipe, (size_t) (row - FIRST_KIND_ROW));
  return row == ROW_PLAYER ? PLUMB_SKIN_PLAYER : PLUMB_SKIN_BACKGROUND;
}

/* Its index among the studio's, or less than 0. */
static int
get_own_index (PlumbKindsPage *self)
{
  return plumb_name_list_get_picked (self->names) - FIRST_KIND_ROW
         - (int) plumb_document_get_recipe (self->document)->game->n_kinds;
}

static void
show_declaration (PlumbKindsPage *self,
                  const PlumbRecipe *recipe,
                  const PlumbOwnKind *own,
                  const PlumbObject *usual)
{
  g_autofree char **roles = g_new0 (char *, recipe->game->n_kinds + 2);
  gboolean is_sized = own->plays_as == PLUMB_MARKER || !plumb_game_is_room (recipe->game);

  roles[0] = _ ("marker only");
  for (size_t i = 0; i < recipe->game->n_kinds; i++)
    roles[i + 1] = _ (recipe->game->kinds[i].label);

  self->showing = TRUE;
  plumb_string_list_set (self->roles, roles);
  gtk_drop_down_set_selected (self->plays_as, (guint) (own->plays_as - PLUMB_MARKER));
  plumb_entry_set_value (self->name_entry, own->name);
  plumb_entry_set_value (self->width_entry,
                         plumb_number (usual->width, PLUMB_GEOMETRY_DECIMALS).text);
  plumb_entry_set_value (self->height_entry,
                         plumb_number (usual->height, PLUMB_GEOMETRY_DECIMALS).text);
  plumb_set_sensitive (self->width_entry, is_sized);
  plumb_set_sensitive (self->height_entry, is_sized);
  self->showing = FALSE;
}

static void
show_picked (PlumbKindsPage *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  int row = plumb_name_list_get_picked (self->names);
  int own = get_own_index (self);
  PlumbObject usual = row >= FIRST_KIND_ROW
                          ? plumb_kinds_make_object (recipe, (size_t) (row - FIRST_KIND_ROW))
                          : self->player;

  gtk_widget_set_visible (self->declaration, own >= 0);
  if (own >= 0)
    show_declaration (self, recipe, &recipe->studio->kinds.data[own], &usual);
  plumb_skin_panel_show (self->skin_panel, self->document, subject_of (recipe, row),
                         row != ROW_BACKGROUND ? &usual : NULL);
}

static char *
dup_label (const PlumbRecipe *recipe, int row)
{
  if (row < FIRST_KIND_ROW)
    return g_strdup (row == ROW_PLAYER ? _ ("Player") : _ ("Background"));

  size_t kind = (size_t) (row - FIRST_KIND_ROW);

  if (kind >= recipe->game->n_kinds)
    return g_strdup (subject_of (recipe, row));
  return plumb_words_capitalise (g_strdup (_ (recipe->game->kinds[kind].label)));
}

static void
update (PlumbKindsPage *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (int row = 0; row < FIRST_KIND_ROW + (int) plumb_kinds_count (recipe); row++)
    {
      int skin = plumb_studio_find_skin (recipe->studio, subject_of (recipe, row));

      g_ptr_array_add (texts, dup_label (recipe, row));
      g_ptr_array_add (
          texts, skin >= 0 ? g_filename_display_basename (recipe->studio->skins.data[skin].path)
                           : g_strdup (""));
    }
  plumb_name_list_show (self->names, texts);
  show_picked (self);
}

static void
put_kind (PlumbKindsPage *self, const PlumbOwnKind *kind)
{
  PlumbStudio *studio = plumb_studio_copy (plumb_document_get_recipe (self->document)->studio);

  plumb_studio_put_kind (studio, kind);
  plumb_declare_studio (self->document, studio);
}

static void
on_add (PlumbKindsPage *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;

  for (int number = 1; name == NULL || plumb_kinds_find (recipe, name) >= 0; number++)
    {
      g_free (name);
      name = g_strdup_printf ("kind%d", number);
    }
  if (!plumb_take_cause (plumb_check_new_kind (recipe->studio, recipe->game, name), &error))
    {
      plumb_toast (self, error->message);
      return;
    }

  int row = FIRST_KIND_ROW + (int) plumb_kinds_count (recipe);

  put_kind (self, &(PlumbOwnKind){ name, .plays_as = PLUMB_MARKER });
  plumb_name_list_pick (self->names, row);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
on_remove (PlumbKindsPage *self)
{
  PlumbStudio *studio = plumb_studio_copy (plumb_document_get_recipe (self->document)->studio);

  plumb_studio_remove_kind (studio, (size_t) get_own_index (self));
  plumb_declare_studio (self->document, studio);
}

static void
on_entered (PlumbKindsPage *self, const char *text, PlumbEntry *entry)
{
  int index = get_own_index (self);
  g_autoptr (GError) error = NULL;

  if (index < 0)
    return;

  PlumbOwnKind kind = plumb_document_get_recipe (self->document)->studio->kinds.data[index];
  g_autofree char *number = plumb_with_decimal_points (text);

  if (entry == self->name_entry)
    plumb_declare_kind_name (self->document, (size_t) index, text, &error);
  else if (plumb_value_parse (&plumb_box_table.params[PLUMB_BOX_WIDTH], number,
                              entry == self->width_entry ? &kind.width : &kind.height, &error))
    put_kind (self, &kind);
  if (error != NULL)
    plumb_toast (self, error->message);
}

static void
on_role_picked (PlumbKindsPage *self)
{
  if (self->showing || self->document == NULL || get_own_index (self) < 0)
    return;

  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  PlumbOwnKind kind = recipe->studio->kinds.data[get_own_index (self)];

  kind.plays_as = (int) gtk_drop_down_get_selected (self->plays_as) + PLUMB_MARKER;
  if (plumb_game_is_room (recipe->game))
    kind.width = kind.height = 0;
  put_kind (self, &kind);
}

static void
plumb_kinds_page_finalize (GObject *object)
{
  g_clear_object (&PLUMB_KINDS_PAGE (object)->document);
  G_OBJECT_CLASS (plumb_kinds_page_parent_class)->finalize (object);
}

static void
plumb_kinds_page_class_init (PlumbKindsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_kinds_page_finalize;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  g_type_ensure (PLUMB_TYPE_NAME_LIST);
  g_type_ensure (PLUMB_TYPE_SKIN_PANEL);
  plumb_set_template (klass, "plumb-kinds-page");
  plumb_bind_child (klass, PlumbKindsPage, names);
  plumb_bind_child (klass, PlumbKindsPage, declaration);
  plumb_bind_child (klass, PlumbKindsPage, name_entry);
  plumb_bind_child (klass, PlumbKindsPage, plays_as);
  plumb_bind_child (klass, PlumbKindsPage, roles);
  plumb_bind_child (klass, PlumbKindsPage, width_entry);
  plumb_bind_child (klass, PlumbKindsPage, height_entry);
  plumb_bind_child (klass, PlumbKindsPage, skin_panel);
  plumb_bind_callback (klass, show_picked);
  plumb_bind_callback (klass, on_add);
  plumb_bind_callback (klass, on_remove);
  plumb_bind_callback (klass, on_entered);
  plumb_bind_callback (klass, on_role_picked);
}

static void
plumb_kinds_page_init (PlumbKindsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_name_list_set_labels (self->names, _ ("Kinds"), _ ("_Add a Kind"));
}

void
plumb_kinds_page_bind (PlumbKindsPage *self, PlumbEditor *editor)
{
  g_autoptr (PlumbReader) reader = plumb_editor_read (editor);
  PlumbShape player = reader->game->hitbox (reader, &(PlumbState){ 0 });

  self->player = (PlumbObject){ .width = MAX (player.width, 1), .height = MAX (player.height, 1) };
  self->document = g_object_ref (plumb_editor_get_document (editor));
  plumb_connect (self->document, "changed", update, self);
  update (self);
}
