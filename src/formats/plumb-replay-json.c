#include "plumb-replay-json.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

#define BASE64_ALPHABET G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/"

static gboolean
read_keys (const PlumbJsonValue *value, PlumbInput *keys, GError **error)
{
  const char *text;

  if (!plumb_json_get_string (value, &text, error))
    return FALSE;

  for (const char *letter = text; *letter != '\0'; letter++)
    {
      const char *letters = PLUMB_KEY_LETTERS;
      const char *known = strchr (letters, g_ascii_toupper (*letter));

      if (known == NULL)
        return plumb_json_fail (value, error, PLUMB_ERROR_INVALID,
                                _ ("“%s” holds an unknown key; use the letters %s"), text, letters);
      *keys |= 1U << (known - letters);
    }
  return TRUE;
}

static gboolean
read_hold (const PlumbJsonValue *value, gpointer data, GError **error)
{
  static const PlumbParam frames_param = { .valid = { 0, PLUMB_MAX_FRAMES } };
  JsonArray *pair = JSON_NODE_HOLDS_ARRAY (value->node) ? json_node_get_array (value->node) : NULL;

  if (pair == NULL || json_array_get_length (pair) != 2)
    return plumb_json_fail (
        value, error, PLUMB_ERROR_INVALID,
        _ ("expected a number of frames and the keys held, such as [12, \"R\"]"));

  PlumbJsonValue frames_value = { value->json, value, json_array_get_element (pair, 0), NULL, 0 };
  PlumbJsonValue keys_value = { value->json, value, json_array_get_element (pair, 1), NULL, 1 };
  PlumbInput keys = 0;
  int64_t frames;

  if (!plumb_json_get_param (&frames_value, &frames_param, &frames, error)
      || !read_keys (&keys_value, &keys, error))
    return FALSE;
  if (!plumb_inputs_append (data, keys, frames))
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a replay may have at most %s frames"),
                            plumb_number (PLUMB_MAX_FRAMES, 0).text);
  return TRUE;
}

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

  if (value.node == NULL)
    return TRUE;
  if (!plumb_json_get_object (&value, &object, error)
      || !plumb_json_get_table (&object, table, values, given, error))
    return FALSE;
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
  const char *text;
  gsize size;

  if (!plumb_json_get_string (value, &text, error))
    return FALSE;

  size_t length = strspn (text, BASE64_ALPHABET);
  size_t padding = strspn (text + length, "=");
  g_autofree guint32 *bytes = (guint32 *) g_base64_decode (text, &size);

  if (text[length + padding] != '\0' || (length + padding) % 4 != 0 || size % sizeof *bytes != 0
      || size == 0)
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID,
                            _ ("expected base64 with four bytes for each frame"));

  plumb_reserve (&hashes->values, size / sizeof *bytes);
  for (gsize i = 0; i < size / sizeof *bytes; i++)
    *plumb_push (&hashes->values) = GUINT32_FROM_LE (bytes[i]);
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

static gboolean
read_pilot (PlumbJsonObject *parent, PlumbReplay *replay, GError **error)
{
  PlumbJsonValue value = plumb_json_member (parent, "pilot");
  const char *name = NULL;
  gboolean valid = value.node == NULL || plumb_json_get_string (&value, &name, error);

  replay->pilot = plumb_strdup (name);
  return valid;
}

PlumbReplay *
plumb_replay_json_read (const PlumbJsonValue *value, GError **error)
{
  PlumbJsonObject object;

  if (!plumb_json_get_object (value, &object, error)
      || !plumb_header_read (&object, PLUMB_REPLAY_FORMAT, PLUMB_REPLAY_VERSION, error))
    return NULL;

  PlumbJsonValue level = plumb_json_member (&object, "level");
  PlumbJsonValue inputs = plumb_json_member (&object, "inputs");
  PlumbRecipe *recipe = plumb_level_json_read (&level, error);

  if (recipe == NULL)
    return NULL;

  g_autoptr (PlumbReplay) replay = plumb_alloc (1, sizeof *replay);

  replay->level = plumb_level_new (recipe);
  if (!plumb_json_foreach (&inputs, read_hold, &replay->inputs, error)
      || !read_optional_table (&object, "start", &recipe->game->fields, replay->start,
                               &replay->start_given, &replay->start_extra, error)
      || !read_optional_table (&object, "expect", &plumb_expect_table, replay->expect,
                               &replay->expect_given, &replay->expect_extra, error)
      || !read_hashes (&object, replay, error) || !read_pilot (&object, replay, error))
    return NULL;
  replay->extra = plumb_json_take_unknown (&object, NULL);
  return g_steal_pointer (&replay);
}

static void
write_optional_table (PlumbJsonWriter *writer,
                      const char *key,
                      const PlumbTable *table,
                      const int64_t *values,
                      uint32_t given,
                      const char *extra)
{
  if (given == 0 && extra == NULL)
    return;

  PlumbJsonWriter line = plumb_json_open_line (writer, key, '{');

  plumb_json_add_table (&line, table, values, given);
  plumb_json_add_unknown (&line, extra);
  plumb_json_close (&line);
}

static void
write_inputs (PlumbJsonWriter *writer, const PlumbInputs *inputs)
{
  PlumbJsonWriter list = plumb_json_open_block (writer, "inputs", '[');

  for (size_t i = 0; i < inputs->holds.len; i++)
    {
      PlumbJsonWriter pair = plumb_json_open_line (&list, NULL, '[');
      char keys[PLUMB_N_KEYS + 1];

      plumb_input_format (keys, inputs->holds.data[i].keys);
      plumb_json_add_int (&pair, NULL, inputs->holds.data[i].frames);
      plumb_json_add_string (&pair, NULL, keys);
      plumb_json_close (&pair);
    }
  plumb_json_close (&list);
}

static void
write_hashes (PlumbJsonWriter *writer, const PlumbTable *fields, const PlumbHashes *hashes)
{
  PlumbJsonWriter object = plumb_json_open_block (writer, "hashes", '{');

  plumb_json_add_string (&object, "algorithm", PLUMB_HASH_ALGORITHM);

  PlumbJsonWriter names = plumb_json_open_line (&object, "fields", '[');

  for (size_t i = 0; i < hashes->n_fields; i++)
    plumb_json_add_string (&names, NULL, fields->params[hashes->fields[i]].name);
  plumb_json_close (&names);

  g_autofree guint32 *bytes = g_new (guint32, hashes->values.len);

  for (size_t i = 0; i < hashes->values.len; i++)
    bytes[i] = GUINT32_TO_LE (hashes->values.data[i]);

  g_autofree char *encoded
      = g_base64_encode ((const guchar *) bytes, hashes->values.len * sizeof *bytes);

  plumb_json_add_string (&object, "values", encoded);
  plumb_json_add_unknown (&object, hashes->extra);
  plumb_json_close (&object);
}

void
plumb_replay_json_write (PlumbJsonWriter *writer, const PlumbReplay *replay)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (replay->level);

  plumb_json_add_string (writer, "format", PLUMB_REPLAY_FORMAT);
  plumb_json_add_int (writer, "version", PLUMB_REPLAY_VERSION);

  PlumbJsonWriter level = plumb_json_open_block (writer, "level", '{');

  plumb_level_json_write (&level, recipe);
  plumb_json_close (&level);

  if (replay->pilot != NULL)
    plumb_json_add_string (writer, "pilot", replay->pilot);
  write_optional_table (writer, "start", &recipe->game->fields, replay->start, replay->start_given,
                        replay->start_extra);
  write_optional_table (writer, "expect", &plumb_expect_table, replay->expect, replay->expect_given,
                        replay->expect_extra);
  write_inputs (writer, &replay->inputs);
  if (replay->hashes.n_fields > 0)
    write_hashes (writer, &recipe->game->fields, &replay->hashes);
  plumb_json_add_unknown (writer, replay->extra);
}
