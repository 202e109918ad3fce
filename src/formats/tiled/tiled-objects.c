/* From one of a map's objects to one of a level's. */
#include "tiled-import.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define RIGHT_ANGLE PLUMB_MOTION_PX (90)
#define MAX_PREVIEWED 10000
#define OBJECTS_PER_CHECK 1024
#define MEMBER_BYTES 32

/* An object with what its template and its tile say. */
typedef struct
{
  TiledObject object;
  const char *name;
  const char *type;
  const TiledTileset *tileset;
  const TiledTile *tile;
  const GArray *template_properties;
} Resolved;

typedef struct
{
  TiledPoint corner;
  TiledPoint size;
} Box;

static void
inherit (Resolved *resolved, const TiledObject *template)
{
  TiledObject *object = &resolved->object;

  for (size_t i = 0; i < TILED_N_INHERITED; i++)
    if (object->numbers[i] == TILED_NOT_GIVEN)
      object->numbers[i] = template->numbers[i];
  if (object->shape == TILED_RECTANGLE)
    {
      object->shape = template->shape;
      object->least = template->least;
      object->most = template->most;
    }
  resolved->name = *resolved->name != '\0' ? resolved->name : template->name->str;
  resolved->type = *resolved->type != '\0' ? resolved->type : template->type->str;
  resolved->template_properties = template->properties;
}

/* False if its template cannot be read. */
static gboolean
resolve (TiledImport *import, const TiledObject *object, Resolved *resolved)
{
  TiledFile *template
      = object->template->len > 0 ? tiled_find_template (import, object->template->str) : NULL;
  TiledFile *gid_owner
      = template == NULL || object->numbers[TILED_GID] != TILED_NOT_GIVEN ? import->file : template;
  int64_t *numbers = resolved->object.numbers;

  *resolved = (Resolved){ .object = *object, .name = object->name->str, .type = object->type->str };
  if (template != NULL)
    inherit (resolved, &template->object);
  for (size_t i = 0; i < TILED_N_INHERITED; i++)
    numbers[i] = numbers[i] != TILED_NOT_GIVEN ? numbers[i] : 0;

  if (numbers[TILED_GID] != 0)
    {
      resolved->object.shape = PLUMB_TILED_TILE_OBJECT;
      resolved->tileset
          = tiled_find_tileset (import, gid_owner, (guint32) numbers[TILED_GID], &resolved->tile);
    }
  if (*resolved->type == '\0' && resolved->tile != NULL)
    resolved->type = resolved->tile->type;
  return template != NULL || object->template->len == 0;
}

/* One dimension of a tile object. Its tileset's offset grows with it. */
static void
align_tile (int64_t *corner, int64_t *size, int64_t tile_size, int64_t anchor, int64_t offset)
{
  if (*size == 0)
    *size = PLUMB_MOTION_PX (tile_size);

  double shift = tile_size > 0 ? (double) offset * (double) *size / (double) tile_size : 0;

  *corner = -*size * anchor / 2
            + llround (CLAMP (shift, (double) -TILED_MAX_LENGTH, (double) TILED_MAX_LENGTH));
}

/* From the object's origin, before it is rotated. */
static Box
find_own_box (const Resolved *resolved)
{
  static const TiledTileset unknown = { .anchor = { 0, 2 } };
  const TiledObject *object = &resolved->object;
  const TiledTileset *tileset = resolved->tileset != NULL ? resolved->tileset : &unknown;
  Box box = { .size = { object->numbers[TILED_WIDTH], object->numbers[TILED_HEIGHT] } };

  if (object->shape == PLUMB_TILED_POLYGON || object->shape == PLUMB_TILED_POLYLINE)
    return (Box){ object->least,
                  { object->most.x - object->least.x, object->most.y - object->least.y } };
  if (object->shape == PLUMB_TILED_POINT)
    return (Box){ 0 };
  if (object->shape == PLUMB_TILED_TILE_OBJECT)
    {
      TiledPoint size = resolved->tile != NULL && resolved->tile->size.x > 0 ? resolved->tile->size
                                                                             : tileset->tile_size;

      align_tile (&box.corner.x, &box.size.x, size.x, tileset->anchor.x, tileset->offset.x);
      align_tile (&box.corner.y, &box.size.y, size.y, tileset->anchor.y, tileset->offset.y);
    }
  return (Box){ { box.corner.x + MIN (box.size.x, 0), box.corner.y + MIN (box.size.y, 0) },
                { ABS (box.size.x), ABS (box.size.y) } };
}

static Box
find_box (const Resolved *resolved)
{
  int64_t rotation = resolved->object.numbers[TILED_ROTATION];
  Box box = find_own_box (resolved);

  for (int64_t turns = rotation % RIGHT_ANGLE == 0 ? (rotation / RIGHT_ANGLE % 4 + 4) % 4 : 0;
       turns > 0; turns--)
    box = (Box){ { -box.corner.y - box.size.y, box.corner.x }, { box.size.y, box.size.x } };
  box.corner.x += resolved->object.place.x;
  box.corner.y += resolved->object.place.y;
  return box;
}

static int64_t
to_geometry (int64_t length)
{
  return (length + (length < 0 ? -PLUMB_MOTION_PER_GEOMETRY : PLUMB_MOTION_PER_GEOMETRY) / 2)
         / PLUMB_MOTION_PER_GEOMETRY;
}

gboolean
tiled_place_box (const TiledImport *import, TiledPoint corner, TiledPoint size, PlumbObject *object)
{
  TiledPoint offset = tiled_import_get_layer (import)->offset;

  object->x = to_geometry (corner.x + offset.x);
  object->y = to_geometry (corner.y + offset.y);
  object->width = to_geometry (size.x);
  object->height = to_geometry (size.y);

  PlumbObject confined = *object;

  plumb_object_confine (&confined);
  return plumb_object_equal (&confined, object);
}

/* Takes each exact number that Tiled has only rounded. */
static void
restore_box (TiledObject *object, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 5);
  int64_t *numbers[] = { &object->place.x, &object->place.y, &object->numbers[TILED_WIDTH],
                         &object->numbers[TILED_HEIGHT] };
  int64_t exact;

  for (size_t i = 0; i < G_N_ELEMENTS (numbers) && words[i] != NULL; i++)
    if (plumb_fixed_parse (words[i], PLUMB_GEOMETRY_DECIMALS, &exact)
        && plumb_abs (exact) <= plumb_to_geometry (TILED_MAX_LENGTH)
        /* A half may have gone either way. */
        && (*numbers[i] == plumb_to_motion (tiled_round_as_tmx (exact))
            || *numbers[i]
                   == plumb_to_motion (tiled_round_as_tmx (exact - plumb_compare (exact, 0))))
        && tiled_round_as_tmx (exact) != exact)
      *numbers[i] = plumb_to_motion (exact);
}

/* What has no width or no height takes its kind's: a point is the middle, and a line the top. */
static void
fill_out (Box *box, const PlumbObject *usual)
{
  gboolean is_point = to_geometry (box->size.x) == 0 && to_geometry (box->size.y) == 0;

  if (to_geometry (box->size.x) == 0)
    {
      box->size.x = plumb_to_motion (usual->width);
      box->corner.x -= box->size.x / 2;
    }
  if (to_geometry (box->size.y) == 0)
    {
      box->size.y = plumb_to_motion (usual->height);
      box->corner.y -= is_point ? box->size.y / 2 : 0;
    }
}

static void
keep_member (TiledImport *import, const PlumbMember *member, gboolean is_taken)
{
  g_autofree char *renamed = is_taken ? g_strconcat (TILED_KEPT_PREFIX, member->name, NULL) : NULL;

  tiled_properties_put_copy (import->members, is_taken ? renamed : member->name, member->type,
                             member->text);
}

/* In a map that was not made for Plumbline, a name may mean something else. */
static gboolean
take_properties (TiledImport *import, const GArray *properties, PlumbObject *object, GError **error)
{
  PlumbTable props = plumb_kinds_props_of (import->recipe, object);

  for (guint i = 0; i < properties->len; i++)
    {
      const PlumbMember *member = &g_array_index (properties, PlumbMember, i);
      int at = plumb_table_find (&props, member->name);
      gboolean must_fit = import->report->has_settings;
      int64_t value;

      if (at >= 0
          && plumb_value_parse (&props.params[at], member->text, &value, must_fit ? error : NULL))
        object->props[at] = (int32_t) value;
      else if (at >= 0 && must_fit)
        {
          g_prefix_error (error, "%s: ", member->name);
          return FALSE;
        }
      else if (!g_str_equal (member->name, TILED_ID) && !g_str_equal (member->name, TILED_BOX)
               && !g_str_equal (member->name, TILED_MEMBERS))
        keep_member (import, member, at >= 0 || plumb_member_name_is_reserved (member->name));
    }
  return TRUE;
}

static gboolean
take_inherited (TiledImport *import, const GArray *properties, PlumbObject *object, GError **error)
{
  for (guint i = 0; properties != NULL && i < properties->len; i++)
    {
      const PlumbMember *member = &g_array_index (properties, PlumbMember, i);

      import->inherited_bytes += strlen (member->name) + strlen (member->text) + MEMBER_BYTES;
    }
  if (import->inherited_bytes > (gsize) PLUMB_TILED_MAX_INHERITED_MIB << 20)
    return tiled_refuse_excess (error,
                                _ ("a map’s objects may inherit at most %s MiB of properties"),
                                PLUMB_TILED_MAX_INHERITED_MIB);
  return properties == NULL || take_properties (import, properties, object, error);
}

static const char *
find_text (const TiledObject *object, const char *name)
{
  const PlumbMember *member = plumb_members_find (object->properties, name);

  return member != NULL ? member->text : NULL;
}

static gboolean
take_members (TiledImport *import, const Resolved *resolved, PlumbObject *object, GError **error)
{
  size_t kind = plumb_kinds_number_of (import->recipe, object);
  PlumbStringVector *extras = &import->extras;

  g_array_set_size (import->members, 0);
  if (resolved->template_properties != NULL || resolved->tile != NULL)
    import->inherited_bytes += strlen (resolved->name) + strlen (resolved->type);
  if (!take_inherited (import, resolved->tile != NULL ? resolved->tile->properties : NULL, object,
                       error)
      || !take_inherited (import, resolved->template_properties, object, error)
      || !take_properties (import, resolved->object.properties, object, error))
    return FALSE;
  if (*resolved->name != '\0')
    tiled_properties_put_copy (import->members, TILED_KEPT_NAME, PLUMB_VALUE_TEXT, resolved->name);
  if (*resolved->type != '\0'
      && !plumb_name_equal (resolved->type, plumb_kinds_get_name (import->recipe, kind)))
    tiled_properties_put_copy (import->members, TILED_KEPT_TYPE, PLUMB_VALUE_TEXT, resolved->type);
  if (import->members->len == 0)
    return TRUE;

  tiled_members_read (import->extra, import->recipe, kind, import->members,
                      find_text (&resolved->object, TILED_MEMBERS));
  if (extras->len > 0 && g_str_equal (extras->data[extras->len - 1], import->extra->str))
    object->extra = (uint32_t) extras->len;
  else
    object->extra = plumb_members_keep (import->extra, extras);
  return TRUE;
}

static gboolean
claim_id (TiledImport *import, const TiledObject *object, GError **error)
{
  const char *text = find_text (object, TILED_ID);
  TiledClaim claim = { import->objects.len, object->id, 0 };

  if (text == NULL)
    return TRUE;
  if (!plumb_value_parse (&plumb_box_table.params[PLUMB_BOX_ID], text, &claim.id, error))
    {
      g_prefix_error_literal (error, TILED_ID ": ");
      return FALSE;
    }
  *plumb_push (&import->claims) = claim;
  return TRUE;
}

/* PLUMB_TILED_N_REASONS if it has none to be skipped. */
static PlumbTiledReason
place (TiledImport *import, const Resolved *resolved, int kind, PlumbObject *object)
{
  const TiledObject *source = &resolved->object;
  Box box = find_box (resolved);
  gboolean has_area = to_geometry (box.size.x) > 0 && to_geometry (box.size.y) > 0;

  *object = plumb_kinds_make_object (import->recipe, (size_t) MAX (kind, 0));
  if (kind >= 0)
    fill_out (&box, object);

  gboolean fits = tiled_place_box (import, box.corner, box.size, object);

  object->id = source->id;
  if (g_str_equal (resolved->type, TILED_ROUTE_TYPE))
    return PLUMB_TILED_ROUTE;
  if (kind == TILED_LEFT_OUT)
    return PLUMB_TILED_LEFT_OUT;
  if (import->file->map.is_isometric)
    return PLUMB_TILED_ISOMETRIC;
  if (kind == TILED_NO_RULE && (source->shape != TILED_RECTANGLE || !has_area))
    return source->shape;
  if (source->numbers[TILED_ROTATION] % RIGHT_ANGLE != 0 && source->shape != PLUMB_TILED_POINT)
    return PLUMB_TILED_ROTATED;
  return fits ? PLUMB_TILED_N_REASONS : PLUMB_TILED_OUT_OF_RANGE;
}

static void
skip (TiledImport *import, PlumbObject *object, PlumbTiledReason reason)
{
  PlumbIds *ids = &tiled_import_omit (import, reason, 1)->ids;

  *plumb_push (ids) = object->id;
  import->n_skipped++;
  plumb_object_confine (object);
  if (import->report->skipped.len < MAX_PREVIEWED && reason != PLUMB_TILED_ROUTE
      && reason != PLUMB_TILED_OUT_OF_RANGE)
    *plumb_push (&import->report->skipped) = *object;
}

static void
tally_object (TiledLabel *label, gboolean imported)
{
  if (label == NULL)
    return;
  label->tally.n_objects++;
  label->tally.n_imported += imported ? 1 : 0;
}

gboolean
tiled_import_object (TiledImport *import, TiledObject *source, GError **error)
{
  const char *exact_box = find_text (source, TILED_BOX);
  Resolved resolved;
  PlumbObject object;

  if ((import->n_imported + import->n_skipped) % OBJECTS_PER_CHECK == 0
      && !tiled_import_proceed (import, error))
    return FALSE;
  if (exact_box != NULL)
    restore_box (source, exact_box);

  gboolean is_whole = resolve (import, source, &resolved);
  TiledLabel *type = *resolved.type != '\0'
                         ? tiled_find_label (import, PLUMB_TILED_BY_TYPE, resolved.type)
                         : NULL;
  PlumbTiledReason reason = place (import, &resolved, tiled_choose_kind (import, type), &object);
  gboolean imported = is_whole && reason == PLUMB_TILED_N_REASONS;

  import->last_id = MAX (import->last_id, source->id);
  tally_object (tiled_import_get_layer (import)->label, imported);
  tally_object (type, imported);
  if (!imported)
    {
      skip (import, &object, is_whole ? reason : PLUMB_TILED_NO_TEMPLATE);
      return TRUE;
    }
  if (!take_members (import, &resolved, &object, error) || !claim_id (import, source, error))
    return FALSE;
  *plumb_push (&import->objects) = object;
  import->n_imported++;
  return TRUE;
}
