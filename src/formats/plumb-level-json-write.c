#include "plumb-level-json.h"

#include "plumb-edits-json.h"
#include "plumb-values.h"

#define ALL_VALUES UINT64_MAX

static void
write_head (PlumbJsonWriter *writer, const PlumbRecipe *recipe, gboolean generated)
{
  const PlumbGame *game = recipe->game;

  plumb_json_add_string (writer, "format", PLUMB_LEVEL_FORMAT);
  plumb_json_add_int (writer, "version", PLUMB_LEVEL_VERSION);
  plumb_json_add_string (writer, "game", game->name);
  plumb_json_add_string (writer, "name", recipe->name);
  if (generated)
    plumb_json_add_string (writer, "seed", plumb_seed_text (recipe).text);

  PlumbJsonWriter settings = plumb_json_open_block (writer, "settings", '{');

  plumb_json_add_table (
      &settings, &game->settings, recipe->settings,
      generated || game->generate == NULL ? ALL_VALUES : ~(UINT64_C (1) << game->count_setting));
  plumb_json_add_unknown (&settings, recipe->settings_extra);
  plumb_json_close (&settings);
}

static void
write_bands (PlumbJsonWriter *writer, const PlumbRecipe *recipe)
{
  PlumbJsonWriter bands = plumb_json_open_block (writer, "bands", '[');

  for (size_t i = 0; i < recipe->bands.len; i++)
    {
      const PlumbBand *band = &recipe->bands.data[i];
      PlumbJsonWriter line = plumb_json_open_line (&bands, NULL, '{');

      plumb_json_add_int (&line, "from", band->from);
      plumb_json_add_table (&line, &recipe->game->band_params, band->values, ALL_VALUES);
      plumb_json_add_unknown (&line, band->extra);
      plumb_json_close (&line);
    }
  plumb_json_close (&bands);
}

static void
write_object (PlumbJsonWriter *list, const PlumbRecipe *recipe, const PlumbObject *object)
{
  PlumbJsonWriter line = plumb_json_open_line (list, NULL, '{');

  plumb_object_json_write (&line, recipe->game, object, &recipe->placed->extras);
  plumb_json_close (&line);
}

void
plumb_level_json_write (PlumbJsonWriter *writer, const PlumbRecipe *recipe)
{
  const PlumbObjectVector *placed = &recipe->placed->objects;

  write_head (writer, recipe, recipe->bands.len > 0);
  if (recipe->bands.len > 0)
    write_bands (writer, recipe);

  PlumbJsonWriter list = plumb_json_open_block (writer, "objects", '[');

  for (size_t i = 0; i < placed->len; i++)
    write_object (&list, recipe, &placed->data[i]);
  plumb_json_close (&list);
  plumb_edits_json_write (writer, recipe);
  plumb_json_add_unknown (writer, recipe->extra);
}

void
plumb_level_json_write_baked (PlumbJsonWriter *writer, PlumbLevel *level, const PlumbJob *job)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbObject *object;

  write_head (writer, recipe, FALSE);

  PlumbJsonWriter list = plumb_json_open_block (writer, "objects", '[');

  for (PlumbIndex index = 0;
       (object = plumb_reader_at (reader, index)) != NULL && plumb_job_proceed (job, index);
       index++)
    write_object (&list, recipe, object);
  plumb_json_close (&list);
  plumb_json_add_unknown (writer, recipe->extra);
}
