#include "plumb-replay-json.h"

#include "plumb-take-json.h"

#include <glib/gi18n.h>

#define BASE64_ALPHABET G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/"

static gboolean
read_optional_table (PlumbJsonObject *replay,
                     const char *key,
                     const PlumbTable *table,
                     int64_t *values,
                     uint32_t *given,
                     char **extra,
                     GError **error)
{
  PlumbJsonValue value = plumb_json_member (replay, key);
  PlumbJsonObject object;
  uint64_t found = 0;

  if (value.node == NULL)
    return TRUE;
  if (!plumb_json_get_object (&value, &object, error)
      || !plumb_json_get_table (&object, table, values, &found, error))
    return FALSE;
  *given = (uint32_t) found;
  *extra = plumb_json_take_unknown (&object, _ ("unknown member; it is kept, but has no effect"));
  return TRUE;
}

static gboolean
read_hashed_field (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbReplay *replay = data;
  const PlumbTable *fields = &plumb_level_get_game (replay->level)->fields;
  const char *name;

  if (!plumb_json_get_string (value, &name, error))
    return FALSE;

  int field = plumb_table_find (fields, name);

  if (field < 0)
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID,
                            _ ("the game has no state field “%s”"), name);
  if (replay->hashes.n_fields == fields->count)
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID,
                            _ ("more fields are listed than the game has"));
  replay->hashes.fields[replay->hashes.n_fields++] = (size_t) field;
  return TRUE;
}

static gboolean
read_hash_values (const PlumbJsonValue *value, PlumbHashes *hashes, GError **error)
{
  const char *text = plumb_json_get_source (value);
  char ending = '"';

  if (text == NULL || *text++ != ending || text[strcspn (text, "\"\\")] != ending)
    {
      ending = '\0';
      if (!plumb_json_get_string (value, &text, error))
        return FALSE;
    }

  size_t digits = strspn (text, BASE64_ALPHABET);
  size_t length = digits + strspn (text + digits, "=");
  int state = 0;
  guint saved = 0;

  plumb_reserve (&hashes->values, length / 4 * 3 / sizeof (guint32) + 2);

  gsize size = g_base64_decode_step (text, length, (guchar *) hashes->values.data, &state, &saved);

  if (text[length] != ending || length % 4 != 0 || size % sizeof (guint32) != 0 || size == 0)
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID,
                            _ ("expected base64 with four bytes for each frame"));

  hashes->values.len = size / sizeof (guint32);
  for (size_t i = 0; i < hashes->values.len; i++)
    hashes->values.data[i] = GUINT32_FROM_LE (hashes->values.data[i]);
  return TRUE;
}

static gboolean
read_hashes (PlumbJsonObject *parent, PlumbReplay *replay, GError **error)
{
  static const PlumbChoice algorithms[] = { { PLUMB_HASH_ALGORITHM, NULL }, { NULL, NULL } };
  static const PlumbParam algorithm_param = { .choices = algorithms };
  PlumbJsonValue value = plumb_json_member (parent, "hashes");
  PlumbJsonObject object;
  int64_t choice;

  if (value.node == NULL)
    return TRUE;
  if (!plumb_json_get_object (&value, &object, error))
    return FALSE;

  PlumbJsonValue algorithm = plumb_json_member (&object, "algorithm");
  PlumbJsonValue fields = plumb_json_member (&object, "fields");
  PlumbJsonValue values = plumb_json_member (&object, "values");

  if (!plumb_json_get_param (&algorithm, &algorithm_param, &choice, error)
      || !plumb_json_foreach (&fields, read_hashed_field, replay, error))
    return FALSE;
  if (replay->hashes.n_fields == 0)
    return plumb_json_fail (&fields, error, PLUMB_ERROR_INVALID, _ ("list at least one field"));
  replay->hashes.extra = plumb_json_take_unknown (&object, NULL);
  return read_hash_values (&values, &replay->hashes, error);
}

PlumbReplay *
plumb_replay_json_read (const PlumbJsonValue *value, GError **error)
{
  PlumbJsonObject object;

  if (!plumb_json_get_object (value, &object, error)
      || !plumb_header_read (&object, PLUMB_REPLAY_FORMAT, PLUMB_REPLAY_VERSION, error))
    return NULL;

  PlumbJsonValue level = plumb_json_member (&object, "level");
  PlumbRecipe *recipe = plumb_level_json_read (&level, error);

  if (recipe == NULL)
    return NULL;

  g_autoptr (PlumbReplay) replay = plumb_alloc (1, sizeof *replay);

  replay->level = plumb_level_new (recipe);
  if (!plumb_inputs_json_read (&object, &replay->inputs, error)
      || !read_optional_table (&object, "start", &recipe->game->fields, replay->start,
                               &replay->start_given, &replay->start_extra, error)
      || !read_optional_table (&object, "expect", &plumb_expect_table, replay->expect,
                               &replay->expect_given, &replay->expect_extra, error)
      || !read_hashes (&object, replay, error)
      || !plumb_json_dup_optional_string (&object, "pilot", &replay->pilot, error)
      || !plumb_json_dup_optional_string (&object, "notes", &replay->notes, error)
      || !plumb_json_dup_optional_string (&object, "branch", &replay->branch, error)
      || !plumb_markers_json_read (&object, &replay->markers, error)
      || !plumb_branches_json_read (&object, &replay->branches, error))
    return NULL;
  replay->extra = plumb_json_take_unknown (&object, NULL);
  return g_steal_pointer (&replay);
}
