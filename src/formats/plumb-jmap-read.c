#include "plumb-jmap.h"

#include "plumb-file.h"
#include "plumb-json-write.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_MIB 16
#define FIRST_WORD "jtool"
#define OBJECTS_KEY "objects"
#define PLAIN_LINE 5
/* jtool writes the second copy's saved position less exactly than the first's. */
#define SAME_POSITION 0.01

/* One of the file's two copies of the map. */
typedef struct
{
  GArray *entries;
  int64_t settings[PLUMB_MAX_PARAMS];
  /* Bit n is set if the file gives setting n. */
  guint32 given;
} Copy;

static void
copy_clear (Copy *copy)
{
  g_array_unref (copy->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Copy, copy_clear)

static const char *
skip_blanks (const char *text)
{
  text = plumb_skip_byte_order_mark (text);
  return text + strspn (text, " \t\r\n");
}

gboolean
plumb_jmap_recognise (const char *name, const char *text)
{
  const char *ending = strrchr (name, '.');

  text = skip_blanks (text);
  return g_ascii_strncasecmp (text, FIRST_WORD, strlen (FIRST_WORD)) == 0
         || (*text != '{' && ending != NULL && plumb_name_equal (ending, ".jmap"));
}

G_GNUC_PRINTF (2, 3)
static gboolean
fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (PLUMB_ERROR, PLUMB_ERROR_SYNTAX, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
read_digits (const char *text, int count, guint64 *number)
{
  *number = 0;
  for (int i = 0; i < count; i++)
    {
      const char *digit = strchr (PLUMB_JMAP_DIGITS, g_ascii_tolower (text[i]));

      if (digit == NULL || *digit == '\0' || *number > G_MAXUINT64 / PLUMB_JMAP_BASE)
        return FALSE;
      *number = *number * PLUMB_JMAP_BASE + (guint64) (digit - PLUMB_JMAP_DIGITS);
    }
  return TRUE;
}

static gboolean
read_packed_objects (const char *text, GArray *entries, GError **error)
{
  int y = INT_MIN;

  for (const char *group = text; *group != '\0'; group += 3)
    {
      guint64 type = 0;
      guint64 place;

      if ((*group != '-' && !read_digits (group, 1, &type)) || !read_digits (group + 1, 2, &place))
        return fail (error, _ ("group %d is cut short, or is not in the digits 0-9 and a-v"),
                     (int) (group - text) / 3 + 1);
      if (*group == '-')
        y = (int) place + PLUMB_JMAP_LEAST;
      else if (y == INT_MIN)
        return fail (error, _ ("the first group must start with “-” and give a row"));
      else
        g_array_append_vals (entries,
                             &(PlumbJmapEntry){ (int) place + PLUMB_JMAP_LEAST, y, (int) type }, 1);
    }
  return TRUE;
}

static gboolean
read_packed_real (const PlumbParam *param, const char *text, int64_t *value, GError **error)
{
  size_t length = strlen (text);
  guint64 bits;

  if (length == 0 || length > PLUMB_JMAP_REAL_DIGITS || !read_digits (text, (int) length, &bits))
    return fail (error, _ ("expected 64 bits as %d of the digits 0-9 and a-v"),
                 PLUMB_JMAP_REAL_DIGITS);
  *value = (int64_t) bits;
  return plumb_param_accepts (param, *value)
         || fail (error, _ ("%s is out of range; use %s to %s"),
                  plumb_value_text (param, *value).text,
                  plumb_number (param->valid.min, param->decimals).text,
                  plumb_number (param->valid.max, param->decimals).text);
}

static gboolean
read_value (const PlumbJmapField *field,
            const char *text,
            gboolean packed,
            Copy *copy,
            GError **error)
{
  const PlumbParam *param = &kid_game.settings.params[field->setting];
  int64_t *value = &copy->settings[field->setting];
  int64_t other = field->type == PLUMB_JMAP_SIGN ? -1 : 0;
  int64_t number;

  copy->given |= 1U << field->setting;
  if (field->type == PLUMB_JMAP_REAL)
    return (packed ? read_packed_real : plumb_value_parse) (param, text, value, error);
  if (!plumb_fixed_parse (text, 0, &number) || (number != 1 && number != other))
    return fail (error, _ ("expected 1 or %d"), (int) other);
  *value = field->type == PLUMB_JMAP_SWITCH ? number : number > 0 ? KID_PLUS : KID_MINUS;
  return TRUE;
}

static const PlumbJmapField *
find_field (const char *key, gboolean packed)
{
  for (size_t i = 0; i < PLUMB_JMAP_N_FIELDS; i++)
    {
      const char *name = packed ? plumb_jmap_fields[i].key : plumb_jmap_fields[i].long_key;

      if (name != NULL && plumb_name_equal (name, key))
        return &plumb_jmap_fields[i];
    }
  return NULL;
}

/* Returns the key and the value, both stripped; NULL if there is no colon. */
static GStrv
split_field (const char *text)
{
  if (strchr (text, ':') == NULL)
    return NULL;

  GStrv sides = g_strsplit (text, ":", 2);

  g_strstrip (sides[0]);
  g_strstrip (sides[1]);
  return sides;
}

static gboolean
read_packed_field (const char *text, Copy *copy, GString *unknown, GError **error)
{
  g_auto (GStrv) sides = split_field (text);
  const PlumbJmapField *field = sides != NULL ? find_field (sides[0], TRUE) : NULL;
  gboolean valid = TRUE;

  if (field != NULL)
    valid = read_value (field, sides[1], TRUE, copy, error);
  else if (sides != NULL && plumb_name_equal (sides[0], OBJECTS_KEY))
    valid = read_packed_objects (sides[1], g_array_set_size (copy->entries, 0), error);
  else if (*text != '\0')
    g_string_append_printf (unknown, "%s%s", unknown->len > 0 ? "|" : "", text);
  if (!valid)
    g_prefix_error (error, "%s: ", sides[0]);
  return valid;
}

static gboolean
read_packed (const char *line, Copy *copy, GString *unknown, guint64 *major, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (line, "|", 0);

  if (g_strv_length (fields) < 2 || !plumb_name_equal (g_strstrip (fields[0]), FIRST_WORD))
    return fail (error, _ ("a .jmap starts with “jtool|” and a version"));
  *major = g_ascii_strtoull (fields[1], NULL, 10);
  for (size_t i = 2; fields[i] != NULL; i++)
    if (!read_packed_field (fields[i], copy, unknown, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_plain_objects (const char *line, GArray *entries, GError **error)
{
  const PlumbParam *type = &kid_game.kinds[KID_UNKNOWN].props.params[KID_PROP_TYPE];
  int numbers[3];
  size_t count = 0;

  for (char *end; *line != '\0'; line = end + strspn (end, " \t,;"))
    {
      double number = g_ascii_strtod (line, &end);

      if (end == line || fabs (number) > KID_MAX_ROOM || number != floor (number)
          || (count % 3 == 2 && !plumb_param_accepts (type, (int64_t) number)))
        return fail (error, _ ("number %u is not a whole coordinate or type"), (guint) count + 1);
      numbers[count++ % 3] = (int) number;
      if (count % 3 == 0)
        g_array_append_vals (entries, &(PlumbJmapEntry){ numbers[0], numbers[1], numbers[2] }, 1);
    }
  return count % 3 == 0 || fail (error, _ ("the last object is cut short"));
}

/* The lines after the packed one. False with no error if they hold no copy. */
static gboolean
read_plain (GStrv lines, size_t first, const char *name, Copy *copy, GError **error)
{
  gboolean is_past_heading = FALSE;

  for (size_t i = first; lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);
      g_auto (GStrv) sides = split_field (line);
      const PlumbJmapField *field = sides != NULL ? find_field (sides[0], FALSE) : NULL;

      is_past_heading = is_past_heading
                        || (i + 2 - first == PLAIN_LINE && *line != '\0'
                            && g_ascii_isdigit (line[*line == '-']));
      if (sides != NULL && plumb_name_equal (sides[0], OBJECTS_KEY))
        is_past_heading = TRUE;
      else if (is_past_heading
               && !(sides == NULL
                        ? read_plain_objects (line, copy->entries, error)
                        : field == NULL || read_value (field, sides[1], FALSE, copy, error)))
        {
          g_prefix_error (error, _ ("%s: line %u: the second copy of the map is left out: "), name,
                          (guint) i + 1);
          return FALSE;
        }
    }
  return is_past_heading;
}

static int
compare_entries (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (PlumbJmapEntry));
}

static gboolean
are_same (const GArray *a, const GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (PlumbJmapEntry)) == 0);
}

static gboolean
have_same_objects (const Copy *a, const Copy *b)
{
  g_autoptr (GArray) first = g_array_copy (a->entries);
  g_autoptr (GArray) second = g_array_copy (b->entries);

  g_array_sort (first, compare_entries);
  g_array_sort (second, compare_entries);
  return are_same (first, second);
}

/* The first field that differs, or NULL. */
static const PlumbJmapField *
compare_fields (const Copy *a, const Copy *b)
{
  for (size_t i = 0; i < PLUMB_JMAP_N_FIELDS; i++)
    {
      int setting = plumb_jmap_fields[i].setting;
      const PlumbParam *param = &kid_game.settings.params[setting];

      if (fabs (plumb_value_real (param, a->settings[setting])
                - plumb_value_real (param, b->settings[setting]))
          > SAME_POSITION)
        return &plumb_jmap_fields[i];
    }
  return NULL;
}

/* A kid who stands where his marker would put him follows the marker through edits. */
static gboolean
starts_at_marker (const Copy *copy)
{
  const int64_t *settings = copy->settings;
  const PlumbJmapEntry *marker = NULL;
  guint n_markers = 0;

  for (guint i = 0; i < copy->entries->len; i++)
    if (g_array_index (copy->entries, PlumbJmapEntry, i).type == KID_START + 1 && n_markers++ == 0)
      marker = &g_array_index (copy->entries, PlumbJmapEntry, i);
  if (n_markers > 0 && !(copy->given & (1U << KID_SAVED_X | 1U << KID_SAVED_Y)))
    return TRUE;
  return n_markers == 1 && settings[KID_SAVED_FACING] == KID_PLUS
         && settings[KID_SAVED_GRAVITY] == KID_PLUS
         && settings[KID_SAVED_X] == plumb_double_to_bits (marker->x + KID_START_OFFSET_X)
         && settings[KID_SAVED_Y] == plumb_double_to_bits (marker->y + KID_START_OFFSET_Y);
}

static char *
keep_fields (const GString *unknown)
{
  g_autoptr (GString) member = g_string_new (NULL);
  g_autofree char *text = g_utf8_make_valid (unknown->str, -1);

  plumb_json_write_key (member, PLUMB_JMAP_FIELDS);
  plumb_json_write_string (member, text);
  return plumb_strdup (member->str);
}

static void
add_import (PlumbLoaded *loaded,
            const char *name,
            const char *path,
            const Copy *copy,
            const GString *unknown)
{
  PlumbRecipe *recipe
      = plumb_read_options_make_recipe (&(PlumbReadOptions){ .path = path }, &kid_game, name);
  PlumbObjectVector objects = { 0 };

  memcpy (recipe->settings, copy->settings, sizeof recipe->settings);
  recipe->settings[KID_START_AT]
      = starts_at_marker (copy) ? KID_START_AT_MARKER : KID_START_AT_SAVED;
  recipe->extra = unknown->len > 0 ? keep_fields (unknown) : NULL;
  for (guint i = 0; i < copy->entries->len; i++)
    *plumb_push (&objects)
        = plumb_jmap_entry_to_object (g_array_index (copy->entries, PlumbJmapEntry, i), i);
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (kid_game.axis, objects, (PlumbStringVector){ 0 }));
  *plumb_push (&loaded->imports) = (PlumbImport){ recipe, copy->entries->len, 0 };
}

static void
warn_of_types (PlumbLoaded *loaded, const char *name, const GArray *entries)
{
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += plumb_jmap_entry_to_object (g_array_index (entries, PlumbJmapEntry, i), i).kind
             == KID_UNKNOWN;
  if (count > 0)
    g_ptr_array_add (
        loaded->warnings,
        g_strdup_printf (
            ngettext ("%s: %u object has an unknown type; it is kept, but has no effect",
                      "%s: %u objects have unknown types; they are kept, but have no effect",
                      count),
            name, count));
}

/* Line 1 loses the order between rows, which line 5 keeps. */
static char *
reconcile (const char *name, Copy *packed, const Copy *plain)
{
  g_autoptr (GArray) rows = plumb_jmap_group_rows (plain->entries);
  const PlumbJmapField *field = compare_fields (packed, plain);

  if (!have_same_objects (packed, plain))
    return g_strdup_printf (_ ("%s holds two different maps: %u objects in line 1 and %u in line "
                               "5. Line 1 is used, as in jtool"),
                            name, packed->entries->len, plain->entries->len);
  if (are_same (rows, packed->entries))
    {
      g_array_unref (packed->entries);
      packed->entries = g_array_ref (plain->entries);
    }
  if (field == NULL)
    return NULL;
  return g_strdup_printf (_ ("%s holds two different maps: “%s” in line 1 is not “%s” below it. "
                             "Line 1 is used, as in jtool"),
                          name, field->key, field->long_key);
}

gboolean
plumb_jmap_read (const char *name,
                 const char *text,
                 gsize length,
                 const PlumbReadOptions *options,
                 PlumbLoaded *loaded,
                 GError **error)
{
  if (length > (gsize) MAX_MIB << 20)
    return fail (error, _ ("%s: a .jmap may have at most %d MiB"), name, MAX_MIB);
  if (strlen (text) != length)
    return fail (error, _ ("%s: a .jmap is ASCII text, but byte %u is zero"), name,
                 (guint) strlen (text) + 1);

  g_auto (GStrv) lines = g_regex_split_simple ("\r\n|\r|\n", skip_blanks (text), G_REGEX_RAW, 0);
  g_autoptr (GString) unknown = g_string_new (NULL);
  g_autoptr (GError) bad_copy = NULL;
  g_auto (Copy) packed = { .entries = g_array_new (FALSE, FALSE, sizeof (PlumbJmapEntry)) };
  g_auto (Copy) plain = { .entries = g_array_new (FALSE, FALSE, sizeof (PlumbJmapEntry)) };
  guint64 major = 0;

  plumb_table_fill (&kid_game.settings, packed.settings);
  if (!read_packed (lines[0] != NULL ? lines[0] : "", &packed, unknown, &major, error))
    {
      g_prefix_error (error, _ ("%s: line 1: "), name);
      return FALSE;
    }

  memcpy (plain.settings, packed.settings, sizeof plain.settings);
  plain.given = packed.given;
  if (read_plain (lines, 1, name, &plain, &bad_copy))
    loaded->conflict = reconcile (name, &packed, &plain);
  else if (bad_copy != NULL)
    g_ptr_array_add (loaded->warnings, g_strdup (bad_copy->message));
  if (major > 1)
    g_ptr_array_add (
        loaded->warnings,
        g_strdup_printf (_ ("%s: it comes from a jtool after version 1, and is read as "
                            "version 1.3.5 reads it"),
                         name));
  warn_of_types (loaded, name, packed.entries);
  add_import (loaded, name, options->path, &packed, unknown);
  if (loaded->conflict != NULL)
    add_import (loaded, name, options->path, &plain, unknown);
  return TRUE;
}
