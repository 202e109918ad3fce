#include "plumb-cocos.h"

#include "plumb-json-write.h"
#include "plumb-values.h"
#include "runner/runner-rules.h"

#include <glib/gi18n.h>

gboolean
plumb_cocos_accepts (const PlumbGame *game)
{
  return game == &runner_game;
}

static void
add_length (PlumbJsonWriter *writer, const char *key, int64_t length)
{
  g_string_append (plumb_json_item (writer, key),
                   plumb_number (length, PLUMB_GEOMETRY_DECIMALS).text);
}

static void
add_centre (PlumbJsonWriter *writer, const char *key, int64_t low, int64_t size)
{
  int64_t centre = (2 * low + size) * (PLUMB_COCOS_PER_GEOMETRY / 2);

  g_string_append (plumb_json_item (writer, key), plumb_number (centre, PLUMB_COCOS_DECIMALS).text);
}

static void
write_object (PlumbJsonWriter *list, const PlumbObject *object, int64_t origin)
{
  PlumbJsonWriter line = plumb_json_open_line (list, NULL, '{');

  if (runner_is_obstacle (object))
    plumb_json_add_string (&line, "type", runner_game.kinds[object->kind].name);
  add_centre (&line, "x", object->x - origin, object->width);
  add_centre (&line, "y", -object->y, -object->height);
  if (runner_is_obstacle (object))
    {
      add_length (&line, "w", object->width);
      add_length (&line, "h", object->height);
    }
  plumb_json_close (&line);
}

static void
write_list (PlumbJsonWriter *writer,
            PlumbReader *reader,
            gboolean of_coins,
            int64_t origin,
            const PlumbJob *job)
{
  PlumbJsonWriter list = plumb_json_open_block (writer, of_coins ? "coins" : "obstacles", '[');
  const PlumbObject *object;

  for (PlumbIndex index = 0;
       (object = plumb_reader_at (reader, index)) != NULL && !plumb_job_cancelled (job); index++)
    if (of_coins ? object->kind == RUNNER_COIN : runner_is_obstacle (object))
      write_object (&list, object, origin);
  plumb_json_close (&list);
}

/* The loader's own generator numbers and names its levels so. */
static void
write_names (PlumbJsonWriter *writer, const PlumbRecipe *recipe)
{
  gboolean generated = recipe->bands.len > 0;
  int number = (int) recipe->settings[RUNNER_INDEX] + 1;
  g_autofree char *kept_id
      = generated ? NULL : plumb_json_find_unknown_string (recipe->extra, PLUMB_COCOS_ID);
  g_autofree char *id = g_strdup_printf ("proc-%d", number);
  g_autofree char *name = g_strdup_printf ("程序关 %d", number);

  plumb_json_add_string (writer, "id", kept_id != NULL ? kept_id : id);
  plumb_json_add_string (writer, "name", generated ? name : recipe->name);
}

/* Fills an open object. */
static gboolean
write_level (PlumbJsonWriter *writer, PlumbLevel *level, const PlumbJob *job, GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start;
  PlumbProblem problem;

  if (!plumb_start (reader, PLUMB_NO_INDEX, &start, &problem))
    {
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ (problem.kind->message));
      return FALSE;
    }

  int64_t origin = plumb_to_geometry (start.fields[RUNNER_X]);

  write_names (writer, plumb_level_get_recipe (level));
  add_length (writer, "speed", start.fields[RUNNER_SPEED]);
  add_length (writer, "goalX",
              plumb_reader_at (reader, runner_find_kind (reader, RUNNER_GOAL))->x - origin);
  write_list (writer, reader, FALSE, origin, job);
  write_list (writer, reader, TRUE, origin, job);
  return TRUE;
}

gboolean
plumb_cocos_write (GString *out, const PlumbExport *export, GError **error)
{
  PlumbJsonWriter writer = plumb_json_open_document (out);
  gboolean written = write_level (&writer, export->level, export->job, error);

  plumb_json_close_document (&writer);
  return written;
}

gboolean
plumb_cocos_write_campaign (GString *out, const PlumbExport *export, GError **error)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);
  const PlumbJob *job = export->job;

  if (recipe->bands.len == 0)
    {
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                           _ ("the level has no bands, so it is no campaign; export it alone"));
      return FALSE;
    }

  PlumbJsonWriter writer = plumb_json_open_document (out);
  PlumbJsonWriter list = plumb_json_open_block (&writer, "levels", '[');

  for (int64_t index = 0; index < plumb_recipe_count (recipe) && !plumb_job_cancelled (job);
       index++)
    {
      PlumbRecipe *picked = plumb_recipe_copy (recipe);

      picked->settings[RUNNER_INDEX] = index;

      g_autoptr (PlumbLevel) member = plumb_level_new (picked);
      PlumbJsonWriter object = plumb_json_open_block (&list, NULL, '{');

      if (!write_level (&object, member, job, error))
        return FALSE;
      plumb_json_close (&object);
    }
  plumb_json_close (&list);
  plumb_json_close_document (&writer);
  return TRUE;
}
