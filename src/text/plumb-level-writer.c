#include "plumb-numbers.h"
#include "plumb-string.h"
#include "plumb-writers.h"

#include <stdlib.h>

#define ALL_VALUES UINT64_MAX

static void
write_head (PlumbJsonWriter *writer, const PlumbRecipe *recipe, bool generated)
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
  plumb_studio_json_write (writer, game, recipe->studio);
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

void
plumb_object_json_write (PlumbJsonWriter *line,
                         const PlumbRecipe *recipe,
                         const PlumbObject *object,
                         const char *extra)
{
  PlumbTable props = plumb_kinds_props_of (recipe, object);
  const int64_t box[PLUMB_N_BOX_PARAMS]
      = { object->id, object->x, object->y, object->width, object->height };

  plumb_json_add_int (line, "id", object->id);
  plumb_json_add_string (line, "kind", plumb_kinds_name_of (recipe, object));
  plumb_json_add_table (line, &plumb_box_table, box, ~(UINT32_C (1) << PLUMB_BOX_ID));
  for (size_t i = 0; i < props.count; i++)
    plumb_json_add_param (line, &props.params[i], object->props[i]);
  /* After a change of kind, one of the game's may have the same name. */
  plumb_json_add_unknown_except (line, extra, props);
}

static void
write_unknown (PlumbJsonWriter *writer, const PlumbRecipe *recipe)
{
  static const PlumbParam studio = { .name = PLUMB_STUDIO_MEMBER };

  plumb_json_add_unknown_except (writer, recipe->extra,
                                 (PlumbTable){ &studio, !plumb_studio_is_empty (recipe->studio) });
}

static void
write_object (PlumbJsonWriter *list, const PlumbRecipe *recipe, const PlumbObject *object)
{
  PlumbJsonWriter line = plumb_json_open_line (list, NULL, '{');

  plumb_object_json_write (&line, recipe, object, plumb_recipe_get_extra (recipe, object));
  plumb_json_close (&line);
}

/* The text goes a line at a time, for version control. */
static void
write_origin (PlumbJsonWriter *level, const PlumbOrigin *origin)
{
  PlumbJsonWriter object = plumb_json_open_block (level, PLUMB_ORIGIN_MEMBER, '{');

  plumb_json_add_text (&object, "mapping", origin->mapping);
  plumb_json_add_int (&object, "next_id", origin->next_id);

  PlumbJsonWriter list = plumb_json_open_line (&object, "skipped", '[');
  PlumbString line = { 0 };

  for (size_t i = 0; i < origin->skipped.len; i++)
    plumb_json_add_int (&list, NULL, origin->skipped.data[i]);
  plumb_json_close (&list);

  list = plumb_json_open_block (&object, "text", '[');
  for (const char *rest = origin->text; *rest != '\0'; rest += line.len)
    {
      size_t length = strcspn (rest, "\n");

      line.len = 0;
      plumb_string_append (&line, rest, length + (rest[length] == '\n'));
      plumb_json_add_string (&list, NULL, line.data);
    }
  free (line.data);
  plumb_json_close (&list);
  plumb_json_close (&object);
}

static void
write_link (PlumbJsonWriter *level, const PlumbRecipe *recipe)
{
  const PlumbProfileLink *link = &recipe->profile;
  PlumbJsonWriter object = plumb_json_open_block (level, PLUMB_LINK_MEMBER, '{');

  plumb_json_add_path (&object, "file", link->path);

  PlumbJsonWriter settings = plumb_json_open_line (&object, "settings", '{');

  plumb_json_add_table (&settings, &recipe->game->settings, link->settings, link->given);
  plumb_json_close (&settings);
  plumb_json_add_int (&object, "look", link->look);
  plumb_json_close (&object);
}

void
plumb_level_json_write (PlumbJsonWriter *writer, const PlumbRecipe *recipe)
{
  const PlumbObjectVector *placed = &recipe->placed->objects;

  write_head (writer, recipe, recipe->bands.len > 0);
  if (recipe->profile.path != NULL)
    write_link (writer, recipe);
  if (recipe->bands.len > 0)
    write_bands (writer, recipe);

  PlumbJsonWriter list = plumb_json_open_block (writer, "objects", '[');

  for (size_t i = 0; i < placed->len; i++)
    write_object (&list, recipe, &placed->data[i]);
  plumb_json_close (&list);
  plumb_edits_json_write (writer, recipe);
  if (recipe->origin != NULL)
    write_origin (writer, recipe->origin);
  write_unknown (writer, recipe);
}

void
plumb_level_json_write_baked (PlumbJsonWriter *writer, PlumbLevel *level, const PlumbJob *job)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  PlumbReader *reader = plumb_reader_new (level);
  const PlumbObject *object;

  write_head (writer, recipe, false);

  PlumbJsonWriter list = plumb_json_open_block (writer, "objects", '[');

  for (PlumbListing listing = plumb_listing_begin (reader);
       plumb_job_proceed (job, listing.next) && (object = plumb_listing_next (&listing)) != NULL;)
    write_object (&list, recipe, object);
  plumb_json_close (&list);
  write_unknown (writer, recipe);
  plumb_reader_free (reader);
}
