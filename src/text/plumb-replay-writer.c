#include "plumb-writers.h"

#include <stdlib.h>

void
plumb_inputs_json_write (PlumbJsonWriter *writer, const PlumbInputs *inputs)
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
write_markers (PlumbJsonWriter *writer, const PlumbMarkers *markers)
{
  if (markers->len == 0)
    return;

  PlumbJsonWriter list = plumb_json_open_block (writer, "markers", '[');

  for (size_t i = 0; i < markers->len; i++)
    {
      PlumbJsonWriter line = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_int (&line, "frame", markers->data[i].frame);
      plumb_json_add_optional_string (&line, "note", markers->data[i].note);
      plumb_json_add_unknown (&line, markers->data[i].extra);
      plumb_json_close (&line);
    }
  plumb_json_close (&list);
}

static void
write_branches (PlumbJsonWriter *writer, const PlumbTakes *branches)
{
  if (branches->len == 0)
    return;

  PlumbJsonWriter list = plumb_json_open_block (writer, "branches", '[');

  for (size_t i = 0; i < branches->len; i++)
    {
      PlumbJsonWriter object = plumb_json_open_block (&list, NULL, '{');

      plumb_json_add_optional_string (&object, "name", branches->data[i].name);
      write_markers (&object, &branches->data[i].markers);
      plumb_inputs_json_write (&object, &branches->data[i].inputs);
      plumb_json_add_unknown (&object, branches->data[i].extra);
      plumb_json_close (&object);
    }
  plumb_json_close (&list);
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

/* Base64 of the values in little-endian order. */
static char *
encode_hashes (const PlumbHashes *hashes)
{
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  size_t size = 4 * hashes->values.len;
  char *text = plumb_alloc (size / 3 + 2, 4);
  char *at = text;

  for (size_t first = 0; first < size; first += 3)
    {
      uint32_t group = 0;

      for (size_t i = first; i < first + 3; i++)
        group = group << 8 | (i < size ? (hashes->values.data[i / 4] >> (i % 4 * 8)) & 0xff : 0);
      for (size_t i = 0; i < 4; i++)
        *at++ = (char) (first + i <= size ? digits[(group >> (18 - 6 * i)) & 63] : '=');
    }
  return text;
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

  char *encoded = encode_hashes (hashes);

  plumb_json_add_string (&object, "values", encoded);
  free (encoded);
  plumb_json_add_unknown (&object, hashes->extra);
  plumb_json_close (&object);
}

void
plumb_replay_json_write (PlumbJsonWriter *writer, const PlumbReplay *replay)
{
  PlumbRecipe recipe = *plumb_level_get_recipe (replay->level);

  /* A replay's level never changes, so it follows no profile. */
  recipe.profile.path = NULL;
  plumb_json_add_string (writer, "format", PLUMB_REPLAY_FORMAT);
  plumb_json_add_int (writer, "version", PLUMB_REPLAY_VERSION);

  PlumbJsonWriter level = plumb_json_open_block (writer, "level", '{');

  plumb_level_json_write (&level, &recipe);
  plumb_json_close (&level);

  plumb_json_add_optional_string (writer, "pilot", replay->pilot);
  plumb_json_add_optional_string (writer, "notes", replay->notes);
  plumb_json_add_optional_string (writer, "branch", replay->branch);
  write_optional_table (writer, "start", &recipe.game->fields, replay->start, replay->start_given,
                        replay->start_extra);
  write_optional_table (writer, "expect", &plumb_expect_table, replay->expect, replay->expect_given,
                        replay->expect_extra);
  write_markers (writer, &replay->markers);
  plumb_inputs_json_write (writer, &replay->inputs);
  write_branches (writer, &replay->branches);
  if (replay->hashes.n_fields > 0)
    write_hashes (writer, &recipe.game->fields, &replay->hashes);
  plumb_json_add_unknown (writer, replay->extra);
}
