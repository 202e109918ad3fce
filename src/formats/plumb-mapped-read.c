#include "plumb-mapped-private.h"

#include "plumb-file.h"
#include "plumb-json-path.h"
#include "plumb-readers.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS 20
#define MAX_NAMES_LISTED 8

typedef struct
{
  Mapped mapped;
  PlumbRecipe *recipe;
  GPtrArray *warnings;
  PlumbObjectVector objects;
  PlumbStringVector extras;
  GString *extra;
} Reading;

static void G_GNUC_PRINTF (2, 3) warn (Reading *reading, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *cause = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  if (reading->warnings->len < MAX_WARNINGS)
    g_ptr_array_add (reading->warnings,
                     g_strdup_printf ("%s: %s", reading->mapped.sheet->source.name, cause));
}

static gboolean
blame (const Mapped *mapped, size_t record, int field, GError **error)
{
  return plumb_sheet_blame (mapped->sheet, record, (size_t) field, error);
}

/* One way: `position` is PLUMB_BOX_X or PLUMB_BOX_Y. */
static gboolean
read_extent (const Mapped *mapped,
             size_t record,
             size_t kind,
             size_t position,
             int64_t *box,
             GError **error)
{
  size_t size = position + PLUMB_BOX_WIDTH - PLUMB_BOX_X;
  MappedScale scale = mapped_scale_of (mapped, &plumb_box_table.params[size]);
  PlumbCell cell = mapped_get (mapped, record, mapped->box[size]);

  box[size] = mapped_usual_size (mapped, size, kind);
  if (box[size] == 0 && mapped->box[size] == MAPPED_NO_FIELD)
    {
      g_set_error (
          error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
          _ ("%s: the mapping gives no %s for the kind “%s”; name its field, or a usual one"),
          mapped->sheet->source.name, scale.param->name,
          plumb_kinds_get_name (mapped->recipe, kind));
      return FALSE;
    }

  double exact = plumb_value_real (scale.param, box[size]);

  if ((cell.type != PLUMB_CELL_MISSING || box[size] == 0)
      && !mapped_read_number (&scale, cell, &box[size], &exact, error))
    return blame (mapped, record, mapped->box[size], error);
  scale = mapped_scale_of_position (mapped, position, exact);
  return mapped_read_number (&scale, mapped_get (mapped, record, mapped->box[position]),
                             &box[position], NULL, error)
         || blame (mapped, record, mapped->box[position], error);
}

static void
read_member (Reading *reading, size_t record, size_t field, const PlumbProperty *property)
{
  const Mapped *mapped = &reading->mapped;
  g_autoptr (GError) misfit = NULL;
  PlumbValueType type;
  g_autofree char *text
      = mapped_read_member (property, mapped_get (mapped, record, (int) field), &type, &misfit);

  plumb_members_set (reading->extra,
                     property != NULL ? property->name : mapped_name_field (mapped, field), type,
                     text);
  if (misfit != NULL && reading->warnings->len < MAX_WARNINGS)
    {
      blame (mapped, record, (int) field, &misfit);
      g_ptr_array_add (reading->warnings, g_strdup (misfit->message));
    }
}

static gboolean
read_properties (Reading *reading, size_t record, size_t kind, PlumbObject *object, GError **error)
{
  const Mapped *mapped = &reading->mapped;
  PlumbTable props = plumb_kinds_describe (mapped->recipe, kind).props;

  g_string_truncate (reading->extra, 0);
  for (size_t field = 0; field < mapped->mapping->fields.len; field++)
    {
      PlumbCell cell = mapped_get (mapped, record, (int) field);
      int prop = plumb_table_find (&props, mapped_name_field (mapped, field));
      const PlumbProperty *property;
      int64_t value;

      if (cell.type == PLUMB_CELL_MISSING)
        continue;
      if (prop >= 0)
        {
          MappedScale scale = mapped_scale_of (mapped, &props.params[prop]);

          if (!mapped_read_number (&scale, cell, &value, NULL, error))
            return blame (mapped, record, (int) field, error);
          object->props[prop] = (int32_t) value;
        }
      else if (cell.type != PLUMB_CELL_NESTED
               && mapped_holds_member (mapped, field, kind, &property))
        read_member (reading, record, field, property);
    }
  object->extra = plumb_members_keep (reading->extra, &reading->extras);
  return TRUE;
}

static gboolean
read_object (Reading *reading, size_t record, size_t kind, int64_t id, GError **error)
{
  PlumbObject object = plumb_kinds_make_object (reading->recipe, kind);
  int64_t box[PLUMB_N_BOX_PARAMS];

  if (!read_extent (&reading->mapped, record, kind, PLUMB_BOX_X, box, error)
      || !read_extent (&reading->mapped, record, kind, PLUMB_BOX_Y, box, error)
      || !read_properties (reading, record, kind, &object, error))
    return FALSE;
  object.id = id;
  object.x = box[PLUMB_BOX_X];
  object.y = box[PLUMB_BOX_Y];
  object.width = box[PLUMB_BOX_WIDTH];
  object.height = box[PLUMB_BOX_HEIGHT];
  *plumb_push (&reading->objects) = object;
  return TRUE;
}

/* Lists the records that become no object, and warns of those that the mapping does not foresee. */
static void
find_skipped (Reading *reading, int *kinds, PlumbIds *skipped)
{
  const Mapped *mapped = &reading->mapped;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_unknown = 0;

  for (size_t i = 0; i < mapped->sheet->records.len; i++)
    {
      PlumbCell cell = mapped_get (mapped, i, mapped->kind);

      kinds[i] = plumb_sheet_is_record (mapped->sheet, i) ? mapped_read_kind (mapped, cell)
                                                          : MAPPED_LEFT_OUT;
      if (kinds[i] < 0)
        *plumb_push (skipped) = (int64_t) i;
      n_unknown += kinds[i] == MAPPED_UNKNOWN;
      if (kinds[i] == MAPPED_UNKNOWN && g_hash_table_add (seen, (char *) cell.text)
          && g_hash_table_size (seen) <= MAX_NAMES_LISTED + 1)
        plumb_list_append (names, g_hash_table_size (seen) <= MAX_NAMES_LISTED ? cell.text : "…");
    }
  if (n_unknown > 0)
    warn (reading,
          ngettext ("skipped %u object whose kind is not mapped: %s",
                    "skipped %u objects whose kinds are not mapped: %s", n_unknown),
          n_unknown, names->str);
}

/* A misspelt path would otherwise only give every object the usual value. */
static void
check_fields (Reading *reading, const PlumbMapping *given)
{
  const Mapped *mapped = &reading->mapped;
  size_t count = mapped->sheet->records.len;

  for (size_t field = 0; count > 0 && field < given->fields.len; field++)
    {
      size_t record = 0;

      while (record < count && mapped_get (mapped, record, (int) field).type == PLUMB_CELL_MISSING)
        record++;
      if (record == count
          && !(plumb_mapping_is_csv (given) && plumb_sheet_has_room (mapped->sheet, field))
          && (plumb_mapping_is_csv (given)
              || plumb_member_name_is_reserved (given->fields.data[field].key)))
        warn (reading, _ ("no object has the field “%s”, which the mapping gives for “%s”"),
              given->fields.data[field].value, given->fields.data[field].key);
    }
}

static gboolean
read_records (Reading *reading, GError **error)
{
  size_t count = reading->mapped.sheet->records.len;
  g_autofree char *line = plumb_mapping_to_line (reading->mapped.mapping);
  g_autofree int *kinds = g_new0 (int, count + 1);
  PlumbOrigin *origin = plumb_origin_new (line, reading->mapped.sheet->source.text);
  gboolean valid = TRUE;

  reading->recipe->origin = origin;
  find_skipped (reading, kinds, &origin->skipped);

  int64_t *ids = mapped_list_ids (&reading->mapped, &origin->skipped, &origin->next_id);

  for (size_t i = 0; valid && i < count; i++)
    valid = kinds[i] < 0 || read_object (reading, i, (size_t) kinds[i], ids[i], error);
  free (ids);
  plumb_recipe_set_placed (
      reading->recipe,
      plumb_object_list_new (reading->recipe->game->axis, reading->objects, reading->extras));
  return valid;
}

/* Declares the kinds that are to be markers, and refuses a mapping to a kind that is not known. */
static gboolean
declare_kinds (const PlumbMapping *mapping, PlumbRecipe *recipe, GError **error)
{
  plumb_recipe_change_studio (recipe, plumb_studio_copy (recipe->studio));
  for (size_t i = 0; i < mapping->kinds.len; i++)
    {
      const PlumbPair *pair = &mapping->kinds.data[i];
      gboolean is_marker = pair->value != NULL && plumb_name_equal (pair->value, PLUMB_MARKER_NAME);
      g_autoptr (GString) names = g_string_new (PLUMB_MARKER_NAME);

      if (pair->value == NULL
          || plumb_kinds_find (recipe, is_marker ? pair->key : pair->value) >= 0)
        continue;
      if (is_marker
          && plumb_take_cause (plumb_check_new_kind (recipe->studio, recipe->game, pair->key),
                               error))
        {
          plumb_studio_put_kind (recipe->studio,
                                 &(PlumbOwnKind){ .name = pair->key, .plays_as = PLUMB_MARKER });
          continue;
        }
      for (size_t kind = 0; kind < plumb_kinds_count (recipe); kind++)
        plumb_list_append (names, plumb_kinds_get_name (recipe, kind));
      if (!is_marker)
        plumb_refuse_name (pair->value, names, error);
      g_prefix_error (error, _ ("the mapping’s kind “%s”: "), pair->key);
      return FALSE;
    }
  return TRUE;
}

gboolean
plumb_mapped_read (const char *name,
                   const char *text,
                   gsize length,
                   const PlumbReadOptions *options,
                   PlumbLoaded *loaded,
                   GError **error)
{
  g_autofree char *decoded = plumb_mapped_decode (name, text, length, error);

  if (decoded == NULL)
    return FALSE;

  const PlumbMapping *given
      = plumb_mapping_suits (options->mapping, decoded) ? options->mapping : NULL;
  g_autoptr (PlumbRecipe) recipe
      = plumb_read_options_make_recipe (options, given != NULL ? given->game : NULL, name);
  g_autoptr (PlumbMapping) plain = mapped_make_plain (recipe->game);
  g_autoptr (GString) extra = g_string_new (NULL);
  Reading reading = { .recipe = recipe, .warnings = loaded->warnings, .extra = extra };

  if (given != NULL && !declare_kinds (given, recipe, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  mapped_init (&reading.mapped, given != NULL ? given : plain, recipe);

  PlumbSheetSource source = mapped_describe (&reading.mapped, name, decoded);
  gboolean valid = (reading.mapped.sheet = plumb_sheet_read (&source, error)) != NULL
                   && read_records (&reading, error);

  if (valid && given != NULL)
    check_fields (&reading, given);
  if (valid && strstr (decoded, "\uFFFD") != NULL && !g_utf8_validate_len (text, length, NULL))
    warn (&reading, _ ("it is not UTF-8, so some of its letters would not come back in an export"));
  mapped_clear (&reading.mapped);
  if (!valid)
    return FALSE;

  PlumbImport import
      = { .n_imported = recipe->placed->objects.len, .n_skipped = recipe->origin->skipped.len };

  loaded->recipe = plumb_recipe_copy (recipe);
  loaded->imported = TRUE;
  import.recipe = g_steal_pointer (&recipe);
  *plumb_push (&loaded->imports) = import;
  return TRUE;
}
