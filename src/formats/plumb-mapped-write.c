/* A cell is written only if it would no longer be read as what the level holds, so a file that
 * was imported changes only where the level was edited. */
#include "plumb-mapped-private.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_DECIMALS 6
#define MOST_DECIMALS 17
#define NUMBER_SIZE 64

typedef struct
{
  Mapped mapped;
  /* The fields from this one on were not read when the level was imported. */
  size_t n_imported_fields;
  gboolean is_fresh;
  /* For each field, the first cell that the file has, whose type a new one takes. */
  PlumbCell models[PLUMB_MAPPING_MAX_FIELDS];
  /* The names of the values that found no place. */
  PlumbPairs lost;

  size_t record;
  GString *text;
} Writing;

static PlumbCell
get_cell (const Writing *writing, int field)
{
  return mapped_get (&writing->mapped, writing->record, field);
}

/* A new record is given even the values that would be assumed, where the others have them. */
static gboolean
wants_anyway (const Writing *writing, int field)
{
  return field != MAPPED_NO_FIELD && writing->record >= writing->mapped.sheet->records.len
         && (writing->is_fresh || writing->models[field].type != PLUMB_CELL_MISSING);
}

static gboolean
is_number (const char *text)
{
  const char *digits = text + (*text == '-');
  int64_t unused;

  return g_ascii_isdigit (*digits) && (*digits != '0' || !g_ascii_isdigit (digits[1]))
         && g_ascii_isdigit (text[strlen (text) - 1]) && plumb_fixed_parse (text, 0, &unused);
}

/* Writes a value in the manner of the cell that it replaces: 5, 5.0, "5" or true. */
static void
put (Writing *writing, int field, const char *name, PlumbCell cell)
{
  if (field == MAPPED_NO_FIELD)
    {
      plumb_pairs_set (&writing->lost, name, NULL);
      return;
    }

  PlumbCell old = get_cell (writing, field);
  PlumbCell model = old.type != PLUMB_CELL_MISSING ? old : writing->models[field];
  gboolean is_csv = plumb_mapping_is_csv (writing->mapped.mapping);
  gboolean was_flag
      = plumb_name_equal (model.text, "true") || plumb_name_equal (model.text, "false");
  gboolean was_bit = g_str_equal (model.text, "1") || g_str_equal (model.text, "0");
  const char *mark = strchr (model.text, '.');
  g_autofree char *real = g_strconcat (cell.text, ".0", NULL);

  if (cell.type == PLUMB_CELL_NUMBER && was_flag && strchr ("01", *cell.text) && !cell.text[1])
    cell = (PlumbCell){ PLUMB_CELL_FLAG, *cell.text == '1' ? "true" : "false" };
  else if (cell.type == PLUMB_CELL_FLAG && was_bit)
    cell = (PlumbCell){ PLUMB_CELL_NUMBER, *cell.text == 't' ? "1" : "0" };
  else if (cell.type == PLUMB_CELL_TEXT && model.type == PLUMB_CELL_NUMBER && is_number (cell.text))
    cell.type = PLUMB_CELL_NUMBER;
  else if (cell.type == PLUMB_CELL_NUMBER && mark != NULL && strpbrk (cell.text, ".e") == NULL
           && (!is_csv || strspn (mark + 1, "0") == strlen (mark + 1)))
    cell.text = real;
  if (model.type == PLUMB_CELL_TEXT && !is_csv)
    cell.type = PLUMB_CELL_TEXT;
  if (!plumb_sheet_put (writing->mapped.sheet, writing->text, (size_t) field, cell))
    plumb_pairs_set (&writing->lost, name, NULL);
}

static void
trim_zeros (char *number)
{
  char *end = number + strlen (number);

  while (end[-1] == '0')
    end--;
  *(end - (end[-1] == '.')) = '\0';
  if (g_str_equal (number, "-0"))
    g_strlcpy (number, "0", 2);
}

/* Returns what the record is now read as, before rounding. */
static double
put_number (Writing *writing, int field, const MappedScale *scale, int64_t value, int64_t usual)
{
  const PlumbParam *param = scale->param;
  PlumbCell cell = get_cell (writing, field);
  double exact = plumb_value_real (param, usual);
  int64_t read = usual;
  char text[NUMBER_SIZE];

  if (cell.type == PLUMB_CELL_MISSING
          ? value == usual && !wants_anyway (writing, field)
          : mapped_read_number (scale, cell, &read, &exact, NULL) && read == value)
    return exact;

  cell = (PlumbCell){ param->choices != NULL ? PLUMB_CELL_TEXT : PLUMB_CELL_NUMBER,
                      param->choices != NULL ? param->choices[value].name : text };
  for (int decimals = USUAL_DECIMALS; param->choices == NULL && decimals <= MOST_DECIMALS;
       decimals++)
    {
      char format[8];

      g_snprintf (format, sizeof format, "%%.%df", decimals);
      g_ascii_formatd (text, sizeof text, format,
                       (plumb_value_real (param, value) - scale->offset) / scale->factor);
      trim_zeros (text);
      if (mapped_read_number (scale, cell, &read, &exact, NULL) && read == value)
        break;
    }
  put (writing, field, param->name, cell);
  return field != MAPPED_NO_FIELD ? exact : plumb_value_real (param, usual);
}

static void
put_extent (Writing *writing, size_t kind, size_t position, int64_t start, int64_t length)
{
  const Mapped *mapped = &writing->mapped;
  size_t size = position + PLUMB_BOX_WIDTH - PLUMB_BOX_X;
  MappedScale scale = mapped_scale_of (mapped, &plumb_box_table.params[size]);
  double exact = put_number (writing, mapped->box[size], &scale, length,
                             mapped_usual_size (mapped, size, kind));

  scale = mapped_scale_of_position (mapped, position, exact);
  put_number (writing, mapped->box[position], &scale, start, INT64_MIN);
}

static void
put_kind (Writing *writing, size_t kind)
{
  const Mapped *mapped = &writing->mapped;
  const PlumbPairs *kinds = &mapped->mapping->kinds;
  PlumbCell cell = { PLUMB_CELL_TEXT, plumb_kinds_get_name (mapped->recipe, kind) };

  if (mapped_read_kind (mapped, get_cell (writing, mapped->kind)) == (int) kind
      && !wants_anyway (writing, mapped->kind))
    return;
  for (size_t i = kinds->len; i-- > 0;)
    if (!g_str_equal (kinds->data[i].key, PLUMB_OTHER_KINDS)
        && mapped_read_kind (mapped, (PlumbCell){ PLUMB_CELL_TEXT, kinds->data[i].key })
               == (int) kind)
      cell.text = kinds->data[i].key;
  put (writing, mapped_read_kind (mapped, cell) == (int) kind ? mapped->kind : MAPPED_NO_FIELD,
       PLUMB_KIND_FIELD, cell);
}

static gboolean
reads_as (PlumbCell cell, const PlumbProperty *property, const PlumbMember *member)
{
  PlumbValueType type;
  g_autofree char *text = mapped_read_member (property, cell, &type, NULL);

  return g_str_equal (text, member->text)
         || (type == PLUMB_VALUE_NUMBER && member->type <= PLUMB_VALUE_NUMBER
             && g_ascii_strtod (text, NULL) == g_ascii_strtod (member->text, NULL));
}

static void
put_member (Writing *writing, size_t kind, const PlumbMember *member)
{
  int field = plumb_pairs_find (&writing->mapped.mapping->fields, member->name);
  PlumbCell old = get_cell (writing, field);
  const PlumbProperty *property = member->property;
  gboolean is_usual = property != NULL && g_str_equal (member->text, property->missing);

  if (field == MAPPED_NO_FIELD
          ? property == NULL || is_usual
          : !mapped_holds_member (&writing->mapped, (size_t) field, kind, &property))
    return;
  if (old.type == PLUMB_CELL_MISSING
          ? (is_usual || *member->text == '\0') && !wants_anyway (writing, field)
          : reads_as (old, property, member)
                || (!member->given
                    && (old.type == PLUMB_CELL_NESTED
                        || (size_t) field >= writing->n_imported_fields)))
    return;
  put (writing, member->type != PLUMB_VALUE_JSON ? field : MAPPED_NO_FIELD, member->name,
       (PlumbCell){ member->type <= PLUMB_VALUE_NUMBER ? PLUMB_CELL_NUMBER
                    : member->type == PLUMB_VALUE_FLAG ? PLUMB_CELL_FLAG
                                                       : PLUMB_CELL_TEXT,
                    member->text });
}

static char *
write_record (Writing *writing, size_t record, const PlumbObject *object)
{
  const Mapped *mapped = &writing->mapped;
  size_t kind = plumb_kinds_number_of (mapped->recipe, object);
  PlumbTable props = plumb_kinds_props_of (mapped->recipe, object);
  g_autoptr (GArray) members = plumb_members_list (mapped->recipe, object, TRUE);

  writing->record = record;
  writing->text = plumb_sheet_dup_record (mapped->sheet, record);
  if (wants_anyway (writing, mapped->box[PLUMB_BOX_ID]))
    put (writing, mapped->box[PLUMB_BOX_ID], "id",
         (PlumbCell){ PLUMB_CELL_NUMBER, plumb_number (object->id, 0).text });
  put_kind (writing, kind);
  put_extent (writing, kind, PLUMB_BOX_X, object->x, object->width);
  put_extent (writing, kind, PLUMB_BOX_Y, object->y, object->height);
  for (size_t i = 0; i < props.count; i++)
    {
      MappedScale scale = mapped_scale_of (mapped, &props.params[i]);

      put_number (writing, plumb_pairs_find (&mapped->mapping->fields, props.params[i].name),
                  &scale, object->props[i], props.params[i].missing);
    }
  for (guint i = 0; i < members->len; i++)
    put_member (writing, kind, &g_array_index (members, PlumbMember, i));
  return g_string_free (g_steal_pointer (&writing->text), FALSE);
}

static void
find_models (Writing *writing)
{
  const Mapped *mapped = &writing->mapped;

  for (int field = 0; field < (int) mapped->mapping->fields.len; field++)
    {
      writing->models[field] = mapped_get (mapped, 0, field);
      for (size_t record = 1;
           record < mapped->sheet->records.len && writing->models[field].type == PLUMB_CELL_MISSING;
           record++)
        writing->models[field] = mapped_get (mapped, record, field);
    }
}

static void
write_records (Writing *writing, const PlumbExport *export, const PlumbIds *skipped, GString *out)
{
  const PlumbSheet *sheet = writing->mapped.sheet;
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (PlumbReader) reader = plumb_reader_new (export->level);
  const PlumbObject *object;
  int64_t next_id;
  int64_t *ids = mapped_list_ids (&writing->mapped, skipped, &next_id);

  g_ptr_array_set_size (records, (int) sheet->records.len);
  for (size_t i = 0; i < sheet->records.len; i++)
    if (plumb_ids_find (skipped, (int64_t) i) < skipped->len)
      records->pdata[i] = g_string_free (plumb_sheet_dup_record (sheet, i), FALSE);
    else
      g_hash_table_add (by_id, &ids[i]);

  find_models (writing);
  for (PlumbListing listing = plumb_listing_begin (reader);
       plumb_job_proceed (export->job, listing.next)
       && (object = plumb_listing_next (&listing)) != NULL;)
    {
      const int64_t *id = g_hash_table_lookup (by_id, &object->id);

      if (id != NULL)
        records->pdata[id - ids] = write_record (writing, (size_t) (id - ids), object);
      else
        g_ptr_array_add (records, write_record (writing, records->len, object));
    }
  plumb_sheet_write (sheet, records, out);
  free (ids);
}

static void
warn_of_losses (Writing *writing, const PlumbExport *export)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < writing->lost.len; i++)
    plumb_list_append (names, writing->lost.data[i].key);
  if (export->warnings != NULL && names->len > 0)
    g_ptr_array_add (export->warnings,
                     g_strdup_printf (_ ("the mapping has no place for some objects’ %s, so the "
                                         "file will not be read as the same level"),
                                      names->str));
  if (export->warnings != NULL && writing->is_fresh && writing->mapped.recipe->origin != NULL)
    g_ptr_array_add (export->warnings,
                     g_strdup (_ ("the level came through another mapping, so what only its first "
                                  "file holds is left out")));
  plumb_pairs_clear (&writing->lost);
}

/* Whether the level's own file can be written back: the two read it alike. */
static gboolean
reads_alike (const PlumbMapping *own, const Mapped *mapped)
{
  g_auto (Mapped) other = { 0 };

  mapped_init (&other, own, mapped->recipe);

  g_autofree char *first = plumb_mapping_to_line (other.mapping);
  g_autofree char *second = plumb_mapping_to_line (mapped->mapping);

  return g_str_equal (first, second);
}

static gboolean
write_through (GString *out, const PlumbExport *export, const PlumbMapping *mapping, GError **error)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);
  g_autoptr (PlumbMapping) own = plumb_mapping_of_recipe (recipe, NULL);
  Writing writing = { 0 };

  if (mapping->game != recipe->game)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("the mapping is for “%s”, but the level is for “%s”"), mapping->game->name,
                   recipe->game->name);
      return FALSE;
    }
  mapped_init (&writing.mapped, mapping, recipe);
  writing.is_fresh = own == NULL || !reads_alike (own, &writing.mapped);
  writing.n_imported_fields = own != NULL ? own->fields.len : 0;

  PlumbSheetSource source = mapped_describe (&writing.mapped, _ ("the level’s origin"), NULL);

  for (size_t i = 0; writing.is_fresh && i < source.n_fields; i++)
    source.fields[i].is_required
        = plumb_member_name_is_reserved (mapped_name_field (&writing.mapped, i));

  g_autofree char *blank = writing.is_fresh ? plumb_sheet_make_blank (&source) : NULL;

  source.text = writing.is_fresh ? blank : recipe->origin->text;
  writing.mapped.sheet = plumb_sheet_read (&source, error);

  gboolean valid = writing.mapped.sheet != NULL;

  if (valid)
    {
      write_records (&writing, export,
                     writing.is_fresh ? &(PlumbIds){ 0 } : &recipe->origin->skipped, out);
      warn_of_losses (&writing, export);
    }
  mapped_clear (&writing.mapped);
  return valid;
}

gboolean
plumb_mapped_write (GString *out, const PlumbExport *export, GError **error)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);

  if (export->mapping != NULL)
    return write_through (out, export, export->mapping, error);
  if (recipe->origin == NULL)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("the level came through no mapping; name one with --mapping FILE"));

  g_autoptr (PlumbMapping) own = plumb_mapping_of_recipe (recipe, error);

  return own != NULL && write_through (out, export, own, error);
}

gboolean
plumb_mapped_write_csv (GString *out, const PlumbExport *export, GError **error)
{
  g_autoptr (PlumbMapping) own
      = plumb_mapping_of_recipe (plumb_level_get_recipe (export->level), NULL);
  g_autoptr (PlumbMapping) plain = mapped_make_plain (plumb_level_get_game (export->level));
  const PlumbMapping *mapping = export->mapping != NULL ? export->mapping : own;

  return write_through (out, export,
                        mapping != NULL && plumb_mapping_is_csv (mapping) ? mapping : plain, error);
}
