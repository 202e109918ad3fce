#include "plumb-studio.h"

#include <stdlib.h>

#define REMOVE_AT(vector, index)                                 \
  memmove (&(vector)->data[index], &(vector)->data[(index) + 1], \
           (--(vector)->len - (index)) * sizeof *(vector)->data)

static void
clear_kind (PlumbOwnKind *kind)
{
  free (kind->name);
  free (kind->extra);
}

static void
clear_property (PlumbProperty *property)
{
  free (property->name);
  plumb_strings_clear (&property->kinds);
  plumb_strings_clear (&property->choices);
  free (property->missing);
  free (property->extra);
}

static void
clear_skin (PlumbSkin *skin)
{
  free (skin->subject);
  free (skin->path);
  free (skin->extra);
}

PlumbStudio *
plumb_studio_new (void)
{
  PlumbStudio *studio = plumb_alloc (1, sizeof *studio);

  atomic_init (&studio->ref_count, 1);
  return studio;
}

PlumbStudio *
plumb_studio_copy (const PlumbStudio *studio)
{
  PlumbStudio *copy = plumb_studio_new ();

  plumb_studio_merge (copy, studio, true);
  return copy;
}

PlumbStudio *
plumb_studio_ref (PlumbStudio *studio)
{
  atomic_fetch_add (&studio->ref_count, 1);
  return studio;
}

void
plumb_studio_unref (PlumbStudio *studio)
{
  if (atomic_fetch_sub (&studio->ref_count, 1) > 1)
    return;

  for (size_t i = 0; i < studio->kinds.len; i++)
    clear_kind (&studio->kinds.data[i]);
  for (size_t i = 0; i < studio->properties.len; i++)
    clear_property (&studio->properties.data[i]);
  for (size_t i = 0; i < studio->skins.len; i++)
    clear_skin (&studio->skins.data[i]);
  free (studio->kinds.data);
  free (studio->properties.data);
  free (studio->skins.data);
  free (studio->extra);
  free (studio);
}

static bool
lists_equal (const PlumbStringVector *a, const PlumbStringVector *b)
{
  bool equal = a->len == b->len;

  for (size_t i = 0; equal && i < a->len; i++)
    equal = plumb_text_equal (a->data[i], b->data[i]);
  return equal;
}

static bool
kinds_equal (const PlumbOwnKind *a, const PlumbOwnKind *b)
{
  return plumb_text_equal (a->name, b->name) && a->plays_as == b->plays_as && a->width == b->width
         && a->height == b->height;
}

static bool
properties_equal (const PlumbProperty *a, const PlumbProperty *b)
{
  return plumb_text_equal (a->name, b->name) && a->type == b->type
         && lists_equal (&a->kinds, &b->kinds) && lists_equal (&a->choices, &b->choices)
         && plumb_text_equal (a->missing, b->missing);
}

static bool
skins_equal (const PlumbSkin *a, const PlumbSkin *b)
{
  return plumb_text_equal (a->subject, b->subject) && plumb_text_equal (a->path, b->path)
         && memcmp (a->slices, b->slices, sizeof a->slices) == 0
         && memcmp (a->overhang, b->overhang, sizeof a->overhang) == 0 && a->scale == b->scale;
}

bool
plumb_studio_equal (const PlumbStudio *a, const PlumbStudio *b)
{
  bool equal = a->kinds.len == b->kinds.len && a->properties.len == b->properties.len
               && a->skins.len == b->skins.len;

  for (size_t i = 0; equal && i < a->kinds.len; i++)
    equal = kinds_equal (&a->kinds.data[i], &b->kinds.data[i]);
  for (size_t i = 0; equal && i < a->properties.len; i++)
    equal = properties_equal (&a->properties.data[i], &b->properties.data[i]);
  for (size_t i = 0; equal && i < a->skins.len; i++)
    equal = skins_equal (&a->skins.data[i], &b->skins.data[i]);
  return equal;
}

bool
plumb_studio_is_empty (const PlumbStudio *studio)
{
  return studio->kinds.len + studio->properties.len + studio->skins.len == 0
         && studio->extra == NULL;
}

/* Kinds, properties and skins all start with their name. */
static int
find_named (const void *entries, size_t count, size_t size, const char *name)
{
  for (size_t i = 0; i < count; i++)
    if (plumb_name_equal (*(char *const *) ((const char *) entries + i * size), name))
      return (int) i;
  return -1;
}

int
plumb_studio_find_kind (const PlumbStudio *studio, const char *name)
{
  return find_named (studio->kinds.data, studio->kinds.len, sizeof (PlumbOwnKind), name);
}

int
plumb_studio_find_property (const PlumbStudio *studio, const char *name)
{
  return find_named (studio->properties.data, studio->properties.len, sizeof (PlumbProperty), name);
}

int
plumb_studio_find_skin (const PlumbStudio *studio, const char *subject)
{
  return find_named (studio->skins.data, studio->skins.len, sizeof (PlumbSkin), subject);
}

void
plumb_studio_put_kind (PlumbStudio *studio, const PlumbOwnKind *kind)
{
  int at = plumb_studio_find_kind (studio, kind->name);
  PlumbOwnKind copy = *kind;

  copy.name = plumb_strdup (kind->name);
  copy.extra = plumb_strdup (kind->extra);
  if (at >= 0)
    clear_kind (&studio->kinds.data[at]);
  *(at >= 0 ? &studio->kinds.data[at] : plumb_push (&studio->kinds)) = copy;
}

void
plumb_studio_put_property (PlumbStudio *studio, const PlumbProperty *property)
{
  int at = plumb_studio_find_property (studio, property->name);
  PlumbProperty copy = {
    plumb_strdup (property->name),         property->type,
    plumb_strings_copy (&property->kinds), plumb_strings_copy (&property->choices),
    plumb_strdup (property->missing),      plumb_strdup (property->extra),
  };

  if (at >= 0)
    clear_property (&studio->properties.data[at]);
  *(at >= 0 ? &studio->properties.data[at] : plumb_push (&studio->properties)) = copy;
}

void
plumb_studio_put_skin (PlumbStudio *studio, const PlumbSkin *skin)
{
  int at = plumb_studio_find_skin (studio, skin->subject);
  PlumbSkin copy = *skin;

  copy.subject = plumb_strdup (skin->subject);
  copy.path = plumb_strdup (skin->path);
  copy.extra = plumb_strdup (skin->extra);
  if (at >= 0)
    clear_skin (&studio->skins.data[at]);
  *(at >= 0 ? &studio->skins.data[at] : plumb_push (&studio->skins)) = copy;
}

void
plumb_studio_merge (PlumbStudio *studio, const PlumbStudio *other, bool replace)
{
  for (size_t i = 0; i < other->kinds.len; i++)
    if (plumb_studio_find_kind (studio, other->kinds.data[i].name) >= 0
            ? replace
            : studio->kinds.len < PLUMB_MAX_OWN_KINDS)
      plumb_studio_put_kind (studio, &other->kinds.data[i]);
  for (size_t i = 0; i < other->properties.len; i++)
    if (plumb_studio_find_property (studio, other->properties.data[i].name) >= 0
            ? replace
            : studio->properties.len < PLUMB_MAX_PROPERTIES)
      plumb_studio_put_property (studio, &other->properties.data[i]);
  for (size_t i = 0; i < other->skins.len; i++)
    if (plumb_studio_find_skin (studio, other->skins.data[i].subject) >= 0
            ? replace
            : studio->skins.len < PLUMB_MAX_SKINS)
      plumb_studio_put_skin (studio, &other->skins.data[i]);
  if (studio->extra == NULL)
    studio->extra = plumb_strdup (other->extra);
}

static void
rename_if (char **text, const char *from, const char *to)
{
  if (!plumb_name_equal (*text, from))
    return;
  free (*text);
  *text = plumb_strdup (to);
}

void
plumb_studio_rename_kind (PlumbStudio *studio, size_t index, const char *name)
{
  char *old = studio->kinds.data[index].name;

  studio->kinds.data[index].name = plumb_strdup (name);
  for (size_t i = 0; i < studio->skins.len; i++)
    rename_if (&studio->skins.data[i].subject, old, name);
  for (size_t i = 0; i < studio->properties.len; i++)
    for (size_t k = 0; k < studio->properties.data[i].kinds.len; k++)
      rename_if (&studio->properties.data[i].kinds.data[k], old, name);
  free (old);
}

void
plumb_studio_remove_kind (PlumbStudio *studio, size_t index)
{
  const char *name = studio->kinds.data[index].name;
  int skin = plumb_studio_find_skin (studio, name);

  if (skin >= 0)
    plumb_studio_remove_skin (studio, (size_t) skin);
  for (size_t i = studio->properties.len; i-- > 0;)
    {
      PlumbStringVector *kinds = &studio->properties.data[i].kinds;
      int at = find_named (kinds->data, kinds->len, sizeof (char *), name);

      if (at < 0)
        continue;
      free (kinds->data[at]);
      REMOVE_AT (kinds, (size_t) at);
      if (kinds->len == 0)
        plumb_studio_remove_property (studio, i);
    }
  clear_kind (&studio->kinds.data[index]);
  REMOVE_AT (&studio->kinds, index);
}

void
plumb_studio_remove_property (PlumbStudio *studio, size_t index)
{
  clear_property (&studio->properties.data[index]);
  REMOVE_AT (&studio->properties, index);
}

void
plumb_studio_remove_skin (PlumbStudio *studio, size_t index)
{
  clear_skin (&studio->skins.data[index]);
  REMOVE_AT (&studio->skins, index);
}

const PlumbOwnKind *
plumb_studio_get_kind (const PlumbStudio *studio, const PlumbObject *object)
{
  if (object->own_kind == 0 || object->own_kind > studio->kinds.len)
    return NULL;

  const PlumbOwnKind *kind = &studio->kinds.data[object->own_kind - 1];

  /* A repair may have made it another of the game's kinds. */
  return plumb_max (kind->plays_as, 0) == object->kind ? kind : NULL;
}

bool
plumb_studio_is_marker (const PlumbStudio *studio, const PlumbObject *object)
{
  const PlumbOwnKind *kind = plumb_studio_get_kind (studio, object);

  return kind != NULL && kind->plays_as == PLUMB_MARKER;
}
