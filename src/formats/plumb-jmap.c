/* What reading and writing a .jmap share, and the writing. */
#include "plumb-jmap.h"

#include "plumb-json.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define VERSION "1.3.5"
#define N_ROWS (PLUMB_JMAP_GREATEST - PLUMB_JMAP_LEAST + 1)

const PlumbJmapField plumb_jmap_fields[PLUMB_JMAP_N_FIELDS] = {
  { "inf", "infinitejump", KID_INFINITE_JUMP, PLUMB_JMAP_SWITCH },
  { "dot", "dotkid", KID_DOT_KID, PLUMB_JMAP_SWITCH },
  { "sav", "savetype", KID_SAVE_TYPE, PLUMB_JMAP_SWITCH },
  { "bor", "bordertype", KID_BORDER, PLUMB_JMAP_SWITCH },
  { "px", "playersavex", KID_SAVED_X, PLUMB_JMAP_REAL },
  { "py", "playersavey", KID_SAVED_Y, PLUMB_JMAP_REAL },
  { "ps", "playersavexscale", KID_SAVED_FACING, PLUMB_JMAP_SIGN },
  { "pg", NULL, KID_SAVED_GRAVITY, PLUMB_JMAP_SIGN },
};

PlumbObject
plumb_jmap_entry_to_object (PlumbJmapEntry entry, int64_t id)
{
  gboolean is_known = entry.type >= 1 && entry.type <= KID_UNKNOWN;
  PlumbObject object
      = plumb_kind_make_object (kid_game.kinds, is_known ? (size_t) entry.type - 1 : KID_UNKNOWN);

  object.id = id;
  object.x = PLUMB_PX (entry.x) - kid_game.kinds[object.kind].origin_x;
  object.y = PLUMB_PX (entry.y) - kid_game.kinds[object.kind].origin_y;
  if (!is_known)
    object.props[KID_PROP_TYPE] = entry.type;
  return object;
}

GArray *
plumb_jmap_group_rows (const GArray *entries)
{
  GArray *grouped = g_array_sized_new (FALSE, FALSE, sizeof (PlumbJmapEntry), entries->len);
  gboolean is_done[N_ROWS] = { FALSE };
  const PlumbJmapEntry *list = (const PlumbJmapEntry *) (gconstpointer) entries->data;

  for (guint first = 0; first < entries->len; first++)
    {
      int row = list[first].y - PLUMB_JMAP_LEAST;

      if (row < 0 || row >= N_ROWS || is_done[row])
        continue;
      is_done[row] = TRUE;
      for (guint i = first; i < entries->len; i++)
        if (list[i].y == list[first].y)
          g_array_append_val (grouped, list[i]);
    }
  return grouped;
}

gboolean
plumb_jmap_accepts (const PlumbGame *game)
{
  return game == &kid_game;
}

static gboolean
fits (int64_t coordinate)
{
  return coordinate % PLUMB_PX (1) == 0 && coordinate >= PLUMB_PX (PLUMB_JMAP_LEAST)
         && coordinate <= PLUMB_PX (PLUMB_JMAP_GREATEST);
}

static gboolean
append_entry (GArray *entries, const PlumbObject *object, GError **error)
{
  const PlumbKind *kind = &kid_game.kinds[object->kind];
  int64_t x = object->x + kind->origin_x;
  int64_t y = object->y + kind->origin_y;
  PlumbJmapEntry entry
      = { (int) (x / PLUMB_PX (1)), (int) (y / PLUMB_PX (1)),
          object->kind == KID_UNKNOWN ? object->props[KID_PROP_TYPE] : object->kind + 1 };

  if (object->width != kind->width || object->height != kind->height)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s %s has a size of its own, which a .jmap cannot hold"), _ (kind->label),
                   plumb_number (object->id, 0).text);
      return FALSE;
    }
  if (!fits (x) || !fits (y) || entry.type >= PLUMB_JMAP_BASE)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s %s is at (%s, %s) with the type %d, but a .jmap holds only whole pixels "
                      "from %d to %d and types below %d; move or delete it"),
                   _ (kind->label), plumb_number (object->id, 0).text,
                   plumb_number (x, PLUMB_GEOMETRY_DECIMALS).text,
                   plumb_number (y, PLUMB_GEOMETRY_DECIMALS).text, entry.type, PLUMB_JMAP_LEAST,
                   PLUMB_JMAP_GREATEST, PLUMB_JMAP_BASE);
      return FALSE;
    }
  g_array_append_val (entries, entry);
  return TRUE;
}

static int
compare_ids (const void *a, const void *b)
{
  return plumb_compare (((const PlumbObject *) a)->id, ((const PlumbObject *) b)->id);
}

static GArray *
list_entries (const PlumbRecipe *recipe, GError **error)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (PlumbObject));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (PlumbJmapEntry));

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    if (!plumb_studio_is_marker (recipe->studio, &recipe->placed->objects.data[i]))
      g_array_append_val (objects, recipe->placed->objects.data[i]);
  g_array_sort (objects, compare_ids);
  for (guint i = 0; i < objects->len; i++)
    if (!append_entry (entries, &g_array_index (objects, PlumbObject, i), error))
      return NULL;
  return g_steal_pointer (&entries);
}

/* jtool always starts the kid at its saved position. */
static void
save_start (PlumbLevel *level, int64_t *settings)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblem problem;
  PlumbState start;

  if (settings[KID_START_AT] == KID_START_AT_SAVED
      || !plumb_start (reader, PLUMB_NO_INDEX, &start, &problem))
    return;
  settings[KID_SAVED_X] = start.fields[KID_X];
  settings[KID_SAVED_Y] = start.fields[KID_Y];
  settings[KID_SAVED_FACING] = start.fields[KID_FACING];
  settings[KID_SAVED_GRAVITY] = start.fields[KID_GRAVITY];
}

static void
write_digits (GString *out, guint64 number, int count)
{
  for (int digit = count - 1; digit >= 0; digit--)
    g_string_append_c (out, PLUMB_JMAP_DIGITS[(number >> (5 * digit)) % PLUMB_JMAP_BASE]);
}

static int
whole_value (const PlumbJmapField *field, int64_t value)
{
  if (field->type == PLUMB_JMAP_SIGN)
    return value == KID_PLUS ? 1 : -1;
  return (int) value;
}

static void
write_kept_fields (GString *out, const PlumbRecipe *recipe)
{
  g_autofree char *fields = plumb_json_find_unknown_string (recipe->extra, PLUMB_JMAP_FIELDS);

  if (fields != NULL)
    g_string_append_printf (out, "|%s", g_strdelimit (fields, "\r\n", ' '));
}

static void
write_first_line (GString *out,
                  const PlumbRecipe *recipe,
                  const int64_t *settings,
                  const GArray *entries)
{
  g_autoptr (GArray) rows = plumb_jmap_group_rows (entries);

  g_string_append (out, "jtool|" VERSION);
  for (const PlumbJmapField *field = plumb_jmap_fields;
       field < plumb_jmap_fields + PLUMB_JMAP_N_FIELDS; field++)
    {
      g_string_append_printf (out, "|%s:", field->key);
      if (field->type == PLUMB_JMAP_REAL)
        write_digits (out, (guint64) settings[field->setting], PLUMB_JMAP_REAL_DIGITS);
      else
        g_string_append_printf (out, "%d", whole_value (field, settings[field->setting]));
    }

  g_string_append (out, "|objects:");
  for (guint i = 0; i < rows->len; i++)
    {
      const PlumbJmapEntry *entry = &g_array_index (rows, PlumbJmapEntry, i);

      if (i == 0 || entry->y != entry[-1].y)
        {
          g_string_append_c (out, '-');
          write_digits (out, (guint64) (entry->y - PLUMB_JMAP_LEAST), 2);
        }
      write_digits (out, (guint64) entry->type, 1);
      write_digits (out, (guint64) (entry->x - PLUMB_JMAP_LEAST), 2);
    }
  write_kept_fields (out, recipe);
}

static void
write_long_field (GString *out, const PlumbJmapField *field, int64_t value)
{
  char text[64];
  double real = plumb_bits_to_double (value);

  if (field->type != PLUMB_JMAP_REAL)
    g_snprintf (text, sizeof text, "%d", whole_value (field, value));
  else
    g_ascii_formatd (text, sizeof text,
                     field->setting == KID_SAVED_X && real == (int) real ? "%.0f" : "%.16f", real);
  g_string_append_printf (out, "%s:%s\n", field->long_key, text);
}

gboolean
plumb_jmap_write (GString *out, const PlumbExport *export, GError **error)
{
  PlumbLevel *level = export->level;
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  g_autoptr (GArray) entries = list_entries (recipe, error);
  int64_t settings[PLUMB_MAX_PARAMS];

  if (entries == NULL)
    return FALSE;

  memcpy (settings, recipe->settings, sizeof settings);
  save_start (level, settings);
  write_first_line (out, recipe, settings, entries);
  g_string_append (out, "\n\ndata repeated below for easy parsing by other tools\n"
                        "objects: (x, y, type)\n");
  for (guint i = 0; i < entries->len; i++)
    {
      const PlumbJmapEntry *entry = &g_array_index (entries, PlumbJmapEntry, i);

      g_string_append_printf (out, "%d %d %d ", entry->x, entry->y, entry->type);
    }
  g_string_append (out, "\nversion:" VERSION "\n");
  for (size_t i = 0; i < PLUMB_JMAP_N_FIELDS; i++)
    if (plumb_jmap_fields[i].long_key != NULL)
      write_long_field (out, &plumb_jmap_fields[i], settings[plumb_jmap_fields[i].setting]);
  return TRUE;
}
