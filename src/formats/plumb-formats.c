#include "plumb-formats.h"

#include "plumb-cocos.h"
#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-jmap.h"
#include "plumb-mapped.h"
#include "plumb-replay-json.h"
#include "plumb-tiled.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static gboolean
is_replay (const PlumbJsonValue *root)
{
  PlumbJsonObject object;
  const char *format;

  plumb_json_get_object (root, &object, NULL);

  PlumbJsonValue value = plumb_json_member (&object, "format");

  return plumb_json_get_string (&value, &format, NULL)
         && plumb_name_equal (format, PLUMB_REPLAY_FORMAT);
}

static PlumbRecipe *
read_level (const PlumbJsonValue *root, GError **error)
{
  PlumbJsonObject object;

  plumb_json_get_object (root, &object, NULL);

  PlumbJsonValue format = plumb_json_member (&object, "format");

  if (format.node != NULL)
    return plumb_level_json_read (root, error);
  plumb_json_fail (&format, error, PLUMB_ERROR_INVALID,
                   _ ("it is missing; expected “%s”, or a mapping for a studio’s own JSON"),
                   PLUMB_LEVEL_FORMAT);
  return NULL;
}

PlumbRecipe *
plumb_read_options_make_recipe (const PlumbReadOptions *options,
                                const PlumbGame *game,
                                const char *name)
{
  const PlumbRecipe *base = options->base;

  if (game == NULL)
    game = options->game != NULL ? options->game : base != NULL ? base->game : plumb_games[0];

  PlumbRecipe *recipe = plumb_recipe_new (game);
  g_autofree char *stem = g_path_get_basename (name);
  char *ending = strrchr (stem, '.');

  if (ending != NULL && ending > stem)
    *ending = '\0';
  plumb_recipe_set_name (recipe, g_strcmp0 (options->path, "-") != 0 ? stem : "");
  if (base != NULL && base->game == game)
    {
      memcpy (recipe->settings, base->settings, sizeof recipe->settings);
      plumb_recipe_set_profile (recipe, &base->profile);
      plumb_recipe_change_studio (recipe, plumb_studio_ref (base->studio));
    }
  return recipe;
}

PlumbLoaded *
plumb_parse (const char *name, const char *text, gsize length, PlumbAccept accept, GError **error)
{
  return plumb_parse_with (name, text, length, &(PlumbReadOptions){ .accept = accept }, error);
}

static PlumbLoaded *
take_first_import (PlumbLoaded *loaded)
{
  loaded->recipe = plumb_recipe_copy (loaded->imports.data[0].recipe);
  loaded->imported = TRUE;
  return loaded;
}

PlumbLoaded *
plumb_parse_with (const char *name,
                  const char *text,
                  gsize length,
                  const PlumbReadOptions *options,
                  GError **error)
{
  PlumbAccept accept = options->accept;
  g_autoptr (PlumbLoaded) loaded = g_new0 (PlumbLoaded, 1);

  loaded->warnings = g_ptr_array_new_with_free_func (g_free);
  if ((accept & PLUMB_ACCEPT_LEVEL) && plumb_tiled_recognise_xml (text, length))
    return plumb_tiled_read_xml (name, text, length, options, loaded, error)
               ? take_first_import (g_steal_pointer (&loaded))
               : NULL;
  if ((accept & PLUMB_ACCEPT_LEVEL) && plumb_jmap_recognise (name, text))
    return plumb_jmap_read (name, text, length, options, loaded, error)
               ? take_first_import (g_steal_pointer (&loaded))
               : NULL;
  if (plumb_mapped_recognise (text, length, options))
    return plumb_mapped_read (name, text, length, options, loaded, error)
               ? g_steal_pointer (&loaded)
               : NULL;

  /* PowerShell saves what it redirects as UTF-16. */
  g_autoptr (GString) decoded
      = plumb_text_is_wide (text) ? g_string_new_len (text, (gssize) length) : NULL;

  if (decoded != NULL && !plumb_text_decode (name, decoded, error))
    return NULL;

  g_autoptr (PlumbJson) json
      = decoded != NULL ? plumb_json_new (name, decoded->str, decoded->len, loaded->warnings, error)
                        : plumb_json_new (name, text, length, loaded->warnings, error);

  if (json == NULL)
    return NULL;
  plumb_json_set_path (json, options->path);

  PlumbJsonValue root = plumb_json_root (json);

  if (accept == PLUMB_ACCEPT_REPLAY || ((accept & PLUMB_ACCEPT_REPLAY) && is_replay (&root)))
    loaded->replay = plumb_replay_json_read (&root, error);
  else if (plumb_tiled_recognise_json (&root))
    return plumb_tiled_read_json (name, &root, options, loaded, error)
               ? take_first_import (g_steal_pointer (&loaded))
               : NULL;
  else if (!plumb_cocos_recognise (&root))
    loaded->recipe = read_level (&root, error);
  else if (plumb_cocos_read (&root, loaded, error))
    take_first_import (loaded);
  return loaded->recipe != NULL || loaded->replay != NULL ? g_steal_pointer (&loaded) : NULL;
}

PlumbLoaded *
plumb_load (const char *path, PlumbAccept accept, GError **error)
{
  return plumb_load_with (&(PlumbReadOptions){ .accept = accept, .path = path }, NULL, error);
}

/* NULL if there is anything to say with a column, which only the whole text can give. */
static PlumbLoaded *
load_unindented (const char *name, const PlumbReadOptions *options)
{
  g_autoptr (GString) text = plumb_file_read_unindented (options->path);
  g_autoptr (PlumbLoaded) loaded
      = text != NULL ? plumb_parse_with (name, text->str, text->len, options, NULL) : NULL;

  return loaded != NULL && (loaded->tiled != NULL || loaded->warnings->len == 0)
             ? g_steal_pointer (&loaded)
             : NULL;
}

PlumbLoaded *
plumb_load_with (const PlumbReadOptions *options, char **etag, GError **error)
{
  g_autofree char *name = plumb_file_display_name (options->path);
  /* An etag and a mapping both need the very bytes. */
  PlumbLoaded *loaded
      = etag == NULL && options->mapping == NULL ? load_unindented (name, options) : NULL;

  if (loaded != NULL)
    return loaded;

  g_autoptr (GString) text = plumb_file_read (options->path, error);

  if (text != NULL && etag != NULL)
    *etag = plumb_text_etag (text);
  return text != NULL ? plumb_parse_with (name, text->str, text->len, options, error) : NULL;
}

void
plumb_loaded_free (PlumbLoaded *loaded)
{
  for (size_t i = 0; i < loaded->imports.len; i++)
    plumb_recipe_free (loaded->imports.data[i].recipe);
  free (loaded->imports.data);
  plumb_recipe_free (loaded->recipe);
  plumb_replay_free (loaded->replay);
  g_ptr_array_unref (loaded->warnings);
  g_clear_pointer (&loaded->tiled, plumb_tiled_report_free);
  g_free (loaded->conflict);
  g_free (loaded);
}

char *
plumb_import_describe (const PlumbImport *import)
{
  return g_strdup_printf (ngettext ("Imported %s object and skipped %s",
                                    "Imported %s objects and skipped %s", import->n_imported),
                          plumb_number ((int64_t) import->n_imported, 0).text,
                          plumb_number ((int64_t) import->n_skipped, 0).text);
}

const PlumbImport *
plumb_loaded_find_import (const PlumbLoaded *loaded, const PlumbRecipe *recipe)
{
  size_t index = loaded->is_campaign ? (size_t) recipe->settings[recipe->game->index_setting] : 0;

  return index < loaded->imports.len ? &loaded->imports.data[index] : NULL;
}

GString *
plumb_recipe_serialise (const PlumbRecipe *recipe)
{
  return plumb_recipe_serialise_for (recipe, NULL);
}

GString *
plumb_recipe_serialise_for (const PlumbRecipe *recipe, const char *path)
{
  PlumbJsonWriter writer = plumb_json_open_document (g_string_new (NULL));
  g_autofree char *folder = plumb_path_get_folder (path);

  writer.folder = folder;
  plumb_level_json_write (&writer, recipe);
  return plumb_json_close_document (&writer);
}

GString *
plumb_replay_serialise (const PlumbReplay *replay)
{
  return plumb_replay_serialise_for (replay, NULL);
}

GString *
plumb_replay_serialise_for (const PlumbReplay *replay, const char *path)
{
  PlumbJsonWriter writer = plumb_json_open_document (g_string_new (NULL));
  g_autofree char *folder = plumb_path_get_folder (path);

  writer.folder = folder;
  plumb_replay_json_write (&writer, replay);
  return plumb_json_close_document (&writer);
}

gboolean
plumb_recipe_save (const PlumbRecipe *recipe, const char *path, GError **error)
{
  g_autoptr (GString) text = plumb_recipe_serialise_for (recipe, path);

  return plumb_file_write (path, text, error);
}

gboolean
plumb_replay_save (const PlumbReplay *replay, const char *path, GError **error)
{
  g_autoptr (GString) text = plumb_replay_serialise_for (replay, path);

  return plumb_file_write (path, text, error);
}
