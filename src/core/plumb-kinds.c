#include "plumb-kinds.h"

#include "plumb-game.h"

size_t
plumb_kinds_count (const PlumbRecipe *recipe)
{
  return recipe->game->n_kinds + recipe->studio->kinds.len;
}

const PlumbOwnKind *
plumb_kinds_get_own (const PlumbRecipe *recipe, size_t number)
{
  size_t first = recipe->game->n_kinds;

  return number >= first ? &recipe->studio->kinds.data[number - first] : NULL;
}

const char *
plumb_kinds_get_name (const PlumbRecipe *recipe, size_t number)
{
  const PlumbOwnKind *own = plumb_kinds_get_own (recipe, number);

  return own != NULL ? own->name : recipe->game->kinds[number].name;
}

int
plumb_kinds_find (const PlumbRecipe *recipe, const char *name)
{
  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    if (plumb_name_equal (plumb_kinds_get_name (recipe, i), name))
      return (int) i;
  return -1;
}

PlumbKind
plumb_kinds_describe (const PlumbRecipe *recipe, size_t number)
{
  const PlumbOwnKind *own = plumb_kinds_get_own (recipe, number);

  if (own == NULL)
    return recipe->game->kinds[number];

  PlumbKind kind = own->plays_as != PLUMB_MARKER
                       ? recipe->game->kinds[own->plays_as]
                       : (PlumbKind){ .width = PLUMB_MARKER_SIZE, .height = PLUMB_MARKER_SIZE };

  kind.width = own->width > 0 ? own->width : kind.width;
  kind.height = own->height > 0 ? own->height : kind.height;
  return kind;
}

PlumbObject
plumb_kinds_make_object (const PlumbRecipe *recipe, size_t number)
{
  const PlumbOwnKind *own = plumb_kinds_get_own (recipe, number);
  PlumbKind kind = plumb_kinds_describe (recipe, number);
  PlumbObject object = plumb_kind_make_object (&kind, 0);

  object.kind = (uint8_t) (own != NULL ? (size_t) plumb_max (own->plays_as, 0) : number);
  object.own_kind = (uint8_t) (own != NULL ? number - recipe->game->n_kinds + 1 : 0);
  return object;
}

size_t
plumb_kinds_number_of (const PlumbRecipe *recipe, const PlumbObject *object)
{
  return plumb_studio_get_kind (recipe->studio, object) != NULL
             ? recipe->game->n_kinds + object->own_kind - 1
             : object->kind;
}

void
plumb_kinds_convert (PlumbObject *object,
                     const PlumbRecipe *from,
                     const PlumbRecipe *to,
                     size_t number)
{
  PlumbTable had = plumb_kinds_props_of (from, object);
  PlumbTable has = plumb_kinds_describe (to, number).props;
  PlumbObject usual = plumb_kinds_make_object (to, number);

  for (size_t i = 0; i < has.count; i++)
    {
      int same = plumb_table_find (&had, has.params[i].name);

      if (same >= 0 && plumb_param_accepts (&has.params[i], object->props[same]))
        usual.props[i] = object->props[same];
    }
  memcpy (object->props, usual.props, sizeof usual.props);
  object->kind = usual.kind;
  object->own_kind = usual.own_kind;
}

bool
plumb_kinds_have_property (const PlumbRecipe *recipe, size_t number, const PlumbProperty *property)
{
  PlumbTable props = plumb_kinds_describe (recipe, number).props;
  bool listed = property->kinds.len == 0;

  for (size_t i = 0; !listed && i < property->kinds.len; i++)
    listed = plumb_name_equal (property->kinds.data[i], plumb_kinds_get_name (recipe, number));
  return listed && plumb_table_find (&props, property->name) < 0;
}

/* False for a marker whose kind has gone. */
static bool
follow_name (PlumbObject *object, const PlumbRecipe *from, const PlumbRecipe *to)
{
  const PlumbOwnKind *own = plumb_studio_get_kind (from->studio, object);
  int number = own != NULL ? plumb_kinds_find (to, own->name) : -1;

  if (number >= 0)
    plumb_kinds_convert (object, from, to, (size_t) number);
  else
    object->own_kind = 0;
  return number >= 0 || own == NULL || own->plays_as != PLUMB_MARKER;
}

static PlumbEditList *
follow_edits (const PlumbRecipe *from, const PlumbRecipe *to)
{
  PlumbEditList *list = plumb_edit_list_copy (from->edits, 0, 0);
  size_t kept = 0;

  for (size_t i = 0; i < list->edits.len; i++)
    {
      PlumbEdit edit = list->edits.data[i];
      size_t n_props = plumb_kinds_props_of (from, &edit.object).count;

      if (!follow_name (&edit.object, from, to))
        edit = (PlumbEdit){ edit.anchor, { .id = edit.object.id }, 0, true };
      else if (edit.object.kind != list->edits.data[i].object.kind
               || plumb_kinds_props_of (to, &edit.object).count != n_props)
        edit.fixes = plumb_fixes_all (plumb_kinds_props_of (to, &edit.object).count);
      if (!edit.deleted || edit.object.id < PLUMB_ID_PLACED)
        list->edits.data[kept++] = edit;
    }
  list->edits.len = kept;
  return list;
}

void
plumb_recipe_change_studio (PlumbRecipe *recipe, PlumbStudio *studio)
{
  PlumbRecipe before = *recipe;
  PlumbObjectVector objects = { 0 };

  recipe->studio = studio;
  if (before.studio->kinds.len > 0)
    {
      for (size_t i = 0; i < before.placed->objects.len; i++)
        {
          PlumbObject object = before.placed->objects.data[i];

          if (follow_name (&object, &before, recipe))
            *plumb_push (&objects) = object;
        }
      plumb_recipe_set_edits (recipe, follow_edits (&before, recipe));
      plumb_recipe_set_placed (recipe,
                               plumb_object_list_new (recipe->game->axis, objects,
                                                      plumb_strings_copy (&before.placed->extras)));
    }
  plumb_studio_unref (before.studio);
}

static size_t
count_before (const PlumbObjectVector *objects, PlumbAxis axis, int64_t position)
{
  size_t low = 0;

  for (size_t high = objects->len; low < high;)
    if (plumb_object_position (&objects->data[(low + high) / 2], axis) < position)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

static const PlumbObject *
markers_starting (const PlumbLevel *level, int64_t start, int64_t end, size_t *count)
{
  const PlumbObjectVector *markers = &plumb_level_get_markers (level)->objects;
  PlumbAxis axis = plumb_level_get_game (level)->axis;
  size_t first = count_before (markers, axis, start);
  size_t past = count_before (markers, axis, end);

  *count = past > first ? past - first : 0;
  return *count > 0 ? markers->data + first : NULL;
}

const PlumbObject *
plumb_level_find_markers (const PlumbLevel *level, PlumbRange range, size_t *count)
{
  return markers_starting (level, range.min - plumb_level_get_markers (level)->longest, range.max,
                           count);
}

const PlumbObject *
plumb_level_find_marker (const PlumbLevel *level, int64_t id)
{
  const PlumbObjectVector *markers = &plumb_level_get_markers (level)->objects;

  for (size_t i = 0; i < markers->len; i++)
    if (markers->data[i].id == id)
      return &markers->data[i];
  return NULL;
}

PlumbListing
plumb_listing_begin (PlumbReader *reader)
{
  const PlumbStretch *stretch = plumb_level_get_stretch (reader->level);
  PlumbRange span = stretch != NULL ? stretch->span : (PlumbRange){ INT64_MIN, INT64_MAX };
  PlumbListing listing = { .reader = reader };

  listing.markers = markers_starting (reader->level, span.min, span.max, &listing.n_markers);
  return listing;
}

const PlumbObject *
plumb_listing_next (PlumbListing *listing)
{
  const PlumbObject *object = plumb_reader_at (listing->reader, listing->next);

  if (listing->n_markers > 0
      && (object == NULL
          || plumb_object_compare (listing->markers, object, listing->reader->game->axis) < 0))
    {
      listing->n_markers--;
      return listing->markers++;
    }
  listing->next += object != NULL;
  return object;
}
