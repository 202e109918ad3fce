#include "plumb-declare.h"

#include "plumb-level-json.h"
#include "plumb-members.h"

void
plumb_declare_studio (PlumbDocument *document, PlumbStudio *studio)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (document));

  plumb_recipe_change_studio (recipe, studio);
  plumb_document_commit (document, recipe);
}

/* A recipe whose studio may be changed, as long as its kinds keep their places. */
static PlumbRecipe *
copy_with_studio (const PlumbRecipe *source)
{
  PlumbRecipe *recipe = plumb_recipe_copy (source);

  plumb_studio_unref (recipe->studio);
  recipe->studio = plumb_studio_copy (source->studio);
  return recipe;
}

gboolean
plumb_declare_kind_name (PlumbDocument *document, size_t index, const char *name, GError **error)
{
  const PlumbRecipe *source = plumb_document_get_recipe (document);
  g_autoptr (PlumbStudio) others = plumb_studio_copy (source->studio);

  plumb_studio_remove_kind (others, index);
  if (!plumb_take_cause (plumb_check_new_kind (others, source->game, name), error))
    return FALSE;

  PlumbRecipe *recipe = copy_with_studio (source);
  int stray = plumb_studio_find_skin (recipe->studio, name);

  /* A skin that a file gave to no kind would be there twice. */
  if (stray >= 0 && plumb_studio_find_kind (recipe->studio, name) < 0)
    plumb_studio_remove_skin (recipe->studio, (size_t) stray);
  plumb_studio_rename_kind (recipe->studio, index, name);
  plumb_document_commit (document, recipe);
  return TRUE;
}

typedef struct
{
  const PlumbRecipe *recipe;
  const PlumbProperty *old;
  const PlumbProperty *new;
} Change;

static void
follow_property (void *data, PlumbObject *object, PlumbStringVector *extras)
{
  const Change *change = data;

  if (object->extra == 0
      || !plumb_kinds_have_property (change->recipe, plumb_kinds_number_of (change->recipe, object),
                                     change->old))
    return;

  g_autoptr (GString) extra = g_string_new (plumb_strings_get (extras, object->extra));
  g_autoptr (GArray) members = plumb_members_parse (extra->str);
  const PlumbMember *member = plumb_members_find (members, change->old->name);
  const PlumbProperty *new = change->new;

  if (member == NULL)
    return;

  g_autofree char *kept
      = new != NULL ? plumb_member_check (new->type, &new->choices, member->text, NULL) : NULL;

  if (kept == NULL || !plumb_name_equal (new->name, member->name))
    plumb_members_set (extra, member->name, member->type, NULL);
  if (kept != NULL)
    plumb_members_set (extra, new->name, new->type, kept);
  object->extra = plumb_members_keep (extra, extras);
}

gboolean
plumb_declare_property (PlumbDocument *document,
                        size_t index,
                        const PlumbProperty *property,
                        GError **error)
{
  const PlumbRecipe *source = plumb_document_get_recipe (document);
  const PlumbProperty *old = &source->studio->properties.data[index];
  g_autoptr (PlumbRecipe) recipe = copy_with_studio (source);
  PlumbStudio *studio = recipe->studio;

  plumb_studio_remove_property (studio, index);
  if (property != NULL)
    {
      if (!plumb_take_cause (plumb_check_new_property (studio, property->name), error))
        return FALSE;

      PlumbProperty put = *property;
      g_autofree char *missing = plumb_member_check (put.type, &put.choices, put.missing, NULL);

      put.missing = missing != NULL ? missing : (char *) plumb_property_get_blank (&put);
      plumb_studio_put_property (studio, &put);

      /* Back from the end to its place. */
      PlumbProperty *place = &studio->properties.data[index];

      put = studio->properties.data[studio->properties.len - 1];
      memmove (place + 1, place, (studio->properties.len - 1 - index) * sizeof put);
      *place = put;
    }
  if (property == NULL || !g_str_equal (property->name, old->name) || property->type != old->type
      || property->choices.data != old->choices.data)
    plumb_recipe_change_objects (recipe, follow_property, &(Change){ source, old, property });
  plumb_document_commit (document, g_steal_pointer (&recipe));
  return TRUE;
}
