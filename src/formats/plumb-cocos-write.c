#include "plumb-cocos.h"

#include "plumb-file.h"
#include "plumb-json-write.h"
#include "plumb-members.h"
#include "plumb-values.h"
#include "runner/runner-rules.h"

#include <glib/gi18n.h>

typedef enum
{
  LIST_NONE,
  LIST_OBSTACLES,
  LIST_COINS,
  LIST_MARKERS,
} List;

typedef struct
{
  const PlumbRecipe *recipe;
  PlumbReader *reader;
  const PlumbJob *job;
  /* The start's x. */
  int64_t origin;
  PlumbCocosKinds *kinds;
} Writing;

gboolean
plumb_cocos_accepts (const PlumbGame *game)
{
  return game == &runner_game;
}

static void
add_length (PlumbJsonWriter *writer, const char *key, int64_t length)
{
  plumb_json_add_text (writer, key, plumb_number (length, PLUMB_GEOMETRY_DECIMALS).text);
}

static void
add_centre (PlumbJsonWriter *writer, const char *key, int64_t low, int64_t size)
{
  int64_t centre = (2 * low + size) * (PLUMB_COCOS_PER_GEOMETRY / 2);

  plumb_json_add_text (writer, key, plumb_number (centre, PLUMB_COCOS_DECIMALS).text);
}

static List
list_of (const PlumbRecipe *recipe, const PlumbObject *object)
{
  if (plumb_studio_is_marker (recipe->studio, object))
    return LIST_MARKERS;
  if (runner_is_obstacle (object))
    return LIST_OBSTACLES;
  return object->kind == RUNNER_COIN ? LIST_COINS : LIST_NONE;
}

static void
add_studio_members (PlumbJsonWriter *line, const PlumbRecipe *recipe, const PlumbObject *object)
{
  PlumbMembers members = plumb_members_of (recipe, object, true);

  if (object->own_kind != 0)
    plumb_json_add_string (line, "kind", plumb_kinds_name_of (recipe, object));
  if (members.len > 0)
    {
      PlumbJsonWriter properties = plumb_json_open_line (line, "properties", '{');

      for (size_t i = 0; i < members.len; i++)
        plumb_json_add_member (&properties, members.data[i].name, members.data[i].type,
                               members.data[i].text);
      plumb_json_close (&properties);
    }
  plumb_members_clear (&members);
}

static void
write_object (PlumbJsonWriter *writer, const Writing *writing, List list, const PlumbObject *object)
{
  PlumbJsonWriter line = plumb_json_open_line (writer, NULL, '{');

  writing->kinds->used[plumb_kinds_number_of (writing->recipe, object)] = true;
  if (list == LIST_OBSTACLES)
    plumb_json_add_string (&line, "type", runner_game.kinds[object->kind].name);
  add_centre (&line, "x", object->x - writing->origin, object->width);
  add_centre (&line, "y", -object->y, -object->height);
  if (list != LIST_COINS)
    {
      add_length (&line, "w", object->width);
      add_length (&line, "h", object->height);
    }
  add_studio_members (&line, writing->recipe, object);
  plumb_json_close (&line);
}

static void
write_list (PlumbJsonWriter *writer, const Writing *writing, const char *key, List list)
{
  PlumbJsonWriter items = plumb_json_open_block (writer, key, '[');
  PlumbListing listing = plumb_listing_begin (writing->reader);
  const PlumbObject *object;

  while ((object = plumb_listing_next (&listing)) != NULL && !plumb_job_cancelled (writing->job))
    if (list_of (writing->recipe, object) == list)
      write_object (&items, writing, list, object);
  plumb_json_close (&items);
}

/* The start and the goal are only numbers in a LevelDef, unless the studio has added to them. */
static void
write_end (PlumbJsonWriter *writer, const Writing *writing, int kind)
{
  const PlumbObject *object
      = plumb_reader_at (writing->reader, plumb_reader_find_kind (writing->reader, kind));
  g_autoptr (GArray) members = plumb_members_list (writing->recipe, object, TRUE);

  if (kind == RUNNER_GOAL)
    writing->kinds->used[plumb_kinds_number_of (writing->recipe, object)] = true;
  if (object->own_kind == 0 && members->len == 0)
    return;

  PlumbJsonWriter line = plumb_json_open_line (writer, runner_game.kinds[kind].name, '{');

  add_studio_members (&line, writing->recipe, object);
  plumb_json_close (&line);
}

/* What the project calls a level of this name, or NULL. */
static char *
find_project_name (const PlumbRecipe *recipe)
{
  g_autoptr (GArray) members = plumb_members_parse (recipe->extra);
  const PlumbMember *names = plumb_members_find (members, PLUMB_COCOS_NAMES);
  g_autoptr (PlumbJson) json
      = names != NULL ? plumb_json_new ("", names->text, strlen (names->text), NULL, NULL) : NULL;
  PlumbJsonObject object;
  char *name = NULL;

  if (json == NULL)
    return NULL;

  PlumbJsonValue root = plumb_json_root (json);

  plumb_json_get_object (&root, &object, NULL);
  plumb_json_dup_optional_string (&object, recipe->name, &name, NULL);
  return name;
}

static void
write_names (PlumbJsonWriter *writer, const PlumbRecipe *recipe)
{
  gboolean generated = recipe->bands.len > 0;
  int number = (int) recipe->settings[RUNNER_INDEX] + 1;
  g_autofree char *kept_id
      = generated ? NULL : plumb_json_find_unknown_string (recipe->extra, PLUMB_COCOS_ID);
  g_autofree char *id = g_strdup_printf ("proc-%d", number);
  g_autofree char *project_name = find_project_name (recipe);
  const char *name = project_name != NULL ? project_name : recipe->name;
  g_autofree char *numbered = g_strdup_printf ("%s %d", *name != '\0' ? name : "Level", number);

  plumb_json_add_string (writer, "id", kept_id != NULL ? kept_id : id);
  plumb_json_add_string (writer, "name", generated ? numbered : name);
}

/* Fills an open object. */
static gboolean
write_level (PlumbJsonWriter *writer,
             PlumbLevel *level,
             const PlumbJob *job,
             PlumbCocosKinds *kinds,
             GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start;
  PlumbProblem problem;

  if (!plumb_start (reader, PLUMB_NO_INDEX, &start, &problem))
    {
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ (problem.kind->message));
      return FALSE;
    }

  Writing writing = { plumb_level_get_recipe (level), reader, job,
                      plumb_to_geometry (start.fields[RUNNER_X]), kinds };

  write_names (writer, writing.recipe);
  add_length (writer, "speed", start.fields[RUNNER_SPEED]);
  add_length (writer, "goalX",
              plumb_reader_at (reader, plumb_reader_find_kind (reader, RUNNER_GOAL))->x
                  - writing.origin);
  write_end (writer, &writing, RUNNER_START);
  write_end (writer, &writing, RUNNER_GOAL);
  write_list (writer, &writing, "obstacles", LIST_OBSTACLES);
  write_list (writer, &writing, "coins", LIST_COINS);
  if (plumb_listing_begin (reader).n_markers > 0)
    write_list (writer, &writing, "markers", LIST_MARKERS);
  return TRUE;
}

static gboolean
write_levels (PlumbJsonWriter *writer,
              const PlumbExport *export,
              PlumbCocosKinds *kinds,
              GError **error)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);

  if (recipe->bands.len == 0)
    {
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                           _ ("the level has no bands, so it is no campaign; export it alone"));
      return FALSE;
    }

  PlumbJsonWriter list = plumb_json_open_block (writer, "levels", '[');

  for (int64_t index = 0; index < plumb_recipe_count (recipe) && !plumb_job_cancelled (export->job);
       index++)
    {
      PlumbRecipe *picked = plumb_recipe_copy (recipe);

      picked->settings[RUNNER_INDEX] = index;

      g_autoptr (PlumbLevel) member = plumb_level_new (picked);
      PlumbJsonWriter object = plumb_json_open_block (&list, NULL, '{');

      if (!write_level (&object, member, export->job, kinds, error))
        return FALSE;
      plumb_json_close (&object);
    }
  plumb_json_close (&list);
  return TRUE;
}

/* Nothing lies beside standard output, a pipe or a device, and no folder is made for a file. */
static gboolean
has_place_for_assets (const char *path)
{
  if (path == NULL || g_str_equal (path, "-"))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_file_test (path, G_FILE_TEST_IS_REGULAR) && !g_str_has_prefix (path, "/dev/");
  return g_file_test (folder, G_FILE_TEST_IS_DIR);
}

static gboolean
write_file (GString *out, const PlumbExport *export, gboolean is_campaign, GError **error)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);
  g_autofree char *folder = plumb_path_get_folder (export->path);
  PlumbJsonWriter writer = plumb_json_open_document (out);
  PlumbCocosKinds kinds = { 0 };

  writer.folder = folder;
  if (!(is_campaign ? write_levels (&writer, export, &kinds, error)
                    : write_level (&writer, export->level, export->job, &kinds, error)))
    return FALSE;
  plumb_studio_json_write (&writer, recipe->game, recipe->studio);
  plumb_json_close_document (&writer);
  return plumb_export_check_not_cancelled (export, error)
         && (!has_place_for_assets (export->path)
             || plumb_cocos_write_assets (export, &kinds, error));
}

gboolean
plumb_cocos_write (GString *out, const PlumbExport *export, GError **error)
{
  return write_file (out, export, FALSE, error);
}

gboolean
plumb_cocos_write_campaign (GString *out, const PlumbExport *export, GError **error)
{
  return write_file (out, export, TRUE, error);
}
