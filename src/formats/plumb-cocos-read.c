#include "plumb-cocos.h"

#include "plumb-json-write.h"
#include "runner/runner.h"

#include <glib/gi18n.h>

/* Half of what a level file allows, so that a box about such a centre fits there. */
#define MAX_CENTRE (PLUMB_PX (100000000000) * PLUMB_COCOS_PER_GEOMETRY)

static const PlumbParam centre_param
    = { .decimals = PLUMB_COCOS_DECIMALS, .valid = { -MAX_CENTRE, MAX_CENTRE } };

typedef struct
{
  PlumbObjectVector objects;
  gsize n_skipped;
} Contents;

gboolean
plumb_cocos_recognise (const PlumbJsonValue *root)
{
  PlumbJsonObject object;

  return plumb_json_get_object (root, &object, NULL)
         && plumb_json_member (&object, "format").node == NULL
         && (plumb_json_member (&object, "goalX").node != NULL
             || plumb_json_member (&object, "obstacles").node != NULL
             || plumb_json_member (&object, "levels").node != NULL);
}

static gboolean
read_number (PlumbJsonObject *object,
             const char *key,
             const PlumbParam *param,
             int64_t *number,
             GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, key);

  return plumb_json_get_param (&value, param, number, error);
}

/* A size that is left out stays as it is. */
static gboolean
read_size (PlumbJsonObject *object, const char *key, int64_t *size, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, key);

  return value.node == NULL
         || plumb_json_get_param (&value, &plumb_box_table.params[PLUMB_BOX_WIDTH], size, error);
}

static int64_t
low_edge (int64_t centre, int64_t size)
{
  return plumb_floor_div (centre - (size - 1) * (PLUMB_COCOS_PER_GEOMETRY / 2),
                          PLUMB_COCOS_PER_GEOMETRY);
}

static void
drop_unknown (PlumbJsonObject *object)
{
  free (plumb_json_take_unknown (object, _ ("unknown member; it is left out")));
}

static void
add_object (Contents *contents, PlumbObject object)
{
  object.id = (int64_t) contents->objects.len;
  *plumb_push (&contents->objects) = object;
}

static gboolean
read_box (PlumbJsonObject *members, int kind, Contents *contents, GError **error)
{
  PlumbObject object = runner_object (kind, 0);
  int64_t x;
  int64_t y;

  if (!read_number (members, "x", &centre_param, &x, error)
      || !read_number (members, "y", &centre_param, &y, error)
      || !read_size (members, "w", &object.width, error)
      || !read_size (members, "h", &object.height, error))
    return FALSE;

  object.x = low_edge (x, object.width);
  object.y = low_edge (-y, object.height);
  add_object (contents, object);
  drop_unknown (members);
  return TRUE;
}

static gboolean
read_obstacle (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Contents *contents = data;
  PlumbJsonObject members;
  const char *name;

  if (!plumb_json_get_object (value, &members, error))
    return FALSE;

  PlumbJsonValue type = plumb_json_member (&members, "type");

  if (!plumb_json_get_string (&type, &name, error))
    return FALSE;
  for (int kind = 0; kind <= RUNNER_COIN; kind++)
    if (plumb_name_equal (runner_game.kinds[kind].name, name))
      return read_box (&members, kind, contents, error);

  g_autofree char *warning
      = g_strdup_printf (_ ("“%.40s” is not a block, spike, saw or pit; it is skipped"), name);

  plumb_json_warn (&type, warning);
  contents->n_skipped++;
  return TRUE;
}

static gboolean
read_coin (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbJsonObject members;

  return plumb_json_get_object (value, &members, error)
         && read_box (&members, RUNNER_COIN, data, error);
}

static gboolean
read_list (PlumbJsonObject *level,
           const char *key,
           PlumbJsonFunc func,
           Contents *contents,
           GError **error)
{
  PlumbJsonValue list = plumb_json_member (level, key);

  return list.node == NULL || plumb_json_foreach (&list, func, contents, error);
}

static gboolean
read_names (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue id = plumb_json_member (level, "id");
  PlumbJsonValue name = plumb_json_member (level, "name");
  const char *text = "";

  if (name.node != NULL && !plumb_json_get_string (&name, &text, error))
    return FALSE;
  plumb_recipe_set_name (recipe, text);
  if (id.node == NULL)
    return TRUE;
  if (!plumb_json_get_string (&id, &text, error))
    return FALSE;

  g_autoptr (GString) kept = g_string_new (NULL);

  plumb_json_write_key (kept, PLUMB_COCOS_ID);
  plumb_json_write_node (kept, id.node);
  recipe->extra = plumb_strdup (kept->str);
  return TRUE;
}

static gboolean
read_contents (PlumbJsonObject *level, Contents *contents, GError **error)
{
  const PlumbParam *speed_param = &runner_game.kinds[RUNNER_START].props.params[RUNNER_PROP_SPEED];
  PlumbObject start = runner_object (RUNNER_START, 0);
  int64_t speed;
  int64_t goal;

  if (!read_number (level, "speed", speed_param, &speed, error)
      || !read_number (level, "goalX", &plumb_box_table.params[PLUMB_BOX_X], &goal, error))
    return FALSE;

  start.props[RUNNER_PROP_SPEED] = (int32_t) speed;
  add_object (contents, start);
  if (!read_list (level, "obstacles", read_obstacle, contents, error)
      || !read_list (level, "coins", read_coin, contents, error))
    return FALSE;
  add_object (contents, runner_object (RUNNER_GOAL, goal));
  return TRUE;
}

static gboolean
read_level (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbLoaded *loaded = data;
  const PlumbParam *index_param = &runner_game.settings.params[RUNNER_INDEX];
  PlumbJsonObject level;

  if (!plumb_param_accepts (index_param, (int64_t) value->index))
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a campaign may have at most %d levels"),
                            (int) index_param->valid.max + 1);
  if (!plumb_json_get_object (value, &level, error))
    return FALSE;

  g_autoptr (PlumbRecipe) recipe = plumb_recipe_new (&runner_game);
  Contents contents = { 0 };
  gboolean valid = read_names (&level, recipe, error) && read_contents (&level, &contents, error);

  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (runner_game.axis, contents.objects, (PlumbStringVector){ 0 }));
  if (!valid)
    return FALSE;

  drop_unknown (&level);
  recipe->settings[RUNNER_INDEX] = (int64_t) value->index;
  /* The start and the goal were no objects in the file. */
  *plumb_push (&loaded->imports)
      = (PlumbImport){ g_steal_pointer (&recipe), contents.objects.len - 2, contents.n_skipped };
  return TRUE;
}

gboolean
plumb_cocos_read (const PlumbJsonValue *root, PlumbLoaded *loaded, GError **error)
{
  PlumbJsonObject file;

  if (!plumb_json_get_object (root, &file, error))
    return FALSE;

  PlumbJsonValue levels = plumb_json_member (&file, "levels");

  if (levels.node == NULL)
    return read_level (root, loaded, error);

  loaded->is_campaign = TRUE;
  if (!plumb_json_foreach (&levels, read_level, loaded, error))
    return FALSE;
  drop_unknown (&file);
  return loaded->imports.len > 0
         || plumb_json_fail (&levels, error, PLUMB_ERROR_INVALID,
                             _ ("it is empty; expected at least one level"));
}
