#include "plumb-cocos.h"

#include "plumb-level-json.h"
#include "runner/runner.h"

#include <glib/gi18n.h>

/* Half of what a level file allows, so that a box about such a centre fits there. */
#define MAX_CENTRE (PLUMB_PX (100000000000) * PLUMB_COCOS_PER_GEOMETRY)

static const PlumbParam centre_param
    = { .decimals = PLUMB_COCOS_DECIMALS, .valid = { -MAX_CENTRE, MAX_CENTRE } };

typedef struct
{
  const PlumbRecipe *recipe;
  PlumbObjectVector objects;
  PlumbStringVector extras;
  gsize n_skipped;
} Contents;

typedef struct
{
  PlumbLoaded *loaded;
  PlumbStudio *studio;
} Reading;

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

/* The object becomes the studio's kind that it names, which must play as it does. */
static gboolean
read_own_kind (PlumbJsonObject *members,
               const PlumbRecipe *recipe,
               int plays_as,
               PlumbObject *object,
               GError **error)
{
  PlumbJsonValue value = plumb_json_member (members, "kind");
  const char *name;

  if (value.node == NULL && plays_as != PLUMB_MARKER)
    return TRUE;
  if (!plumb_json_get_string (&value, &name, error))
    return FALSE;

  int number = plumb_kinds_find (recipe, name);
  const PlumbOwnKind *own = number >= 0 ? plumb_kinds_get_own (recipe, (size_t) number) : NULL;

  if (own != NULL && own->plays_as == plays_as)
    *object = plumb_kinds_make_object (recipe, (size_t) number);
  else if (plays_as == PLUMB_MARKER)
    return plumb_json_fail (&value, error, PLUMB_ERROR_INVALID,
                            _ ("“studio” declares no marker “%s”"), name);
  else
    plumb_json_warn (&value, _ ("“studio” declares no such kind for this object; it is left out"));
  return TRUE;
}

static gboolean
read_properties (PlumbJsonObject *members, Contents *contents, PlumbObject *object, GError **error)
{
  PlumbJsonValue value = plumb_json_member (members, "properties");
  PlumbJsonObject properties;

  if (value.node == NULL)
    return TRUE;
  if (!plumb_json_get_object (&value, &properties, error))
    return FALSE;

  /* Asking for these keeps them from being written twice. */
  plumb_json_member (&properties, "kind");
  for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
    plumb_json_member (&properties, plumb_box_table.params[i].name);
  object->extra = plumb_object_json_keep_unknown (&properties, &contents->extras);
  return TRUE;
}

static gboolean
read_box (PlumbJsonObject *members, int kind, Contents *contents, GError **error)
{
  PlumbObject object = runner_object (MAX (kind, 0), 0);
  int64_t x;
  int64_t y;

  if (!read_own_kind (members, contents->recipe, kind, &object, error)
      || !read_properties (members, contents, &object, error)
      || !read_number (members, "x", &centre_param, &x, error)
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
read_marker (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbJsonObject members;

  return plumb_json_get_object (value, &members, error)
         && read_box (&members, PLUMB_MARKER, data, error);
}

/* Adds the start or the goal, with whatever the studio has given it. */
static gboolean
read_end (PlumbJsonObject *level, Contents *contents, PlumbObject object, GError **error)
{
  PlumbJsonValue value = plumb_json_member (level, runner_game.kinds[object.kind].name);
  PlumbObject own = object;
  PlumbJsonObject members;

  if (plumb_json_get_type (&value) == PLUMB_JSON_OBJECT)
    {
      if (!plumb_json_get_object (&value, &members, error)
          || !read_own_kind (&members, contents->recipe, object.kind, &own, error)
          || !read_properties (&members, contents, &object, error))
        return FALSE;
      drop_unknown (&members);
    }
  else if (value.node != NULL)
    plumb_json_warn (&value, _ ("unknown member; it is left out"));
  object.own_kind = own.own_kind;
  add_object (contents, object);
  return TRUE;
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
  return read_end (level, contents, start, error)
         && read_list (level, "obstacles", read_obstacle, contents, error)
         && read_list (level, "coins", read_coin, contents, error)
         && read_list (level, "markers", read_marker, contents, error)
         && read_end (level, contents, runner_object (RUNNER_GOAL, goal), error);
}

static gboolean
read_level (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  const PlumbParam *index_param = &runner_game.settings.params[RUNNER_INDEX];
  PlumbJsonObject level;

  if (!plumb_param_accepts (index_param, (int64_t) value->index))
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a campaign may have at most %d levels"),
                            (int) index_param->valid.max + 1);
  if (!plumb_json_get_object (value, &level, error))
    return FALSE;

  g_autoptr (PlumbRecipe) recipe = plumb_recipe_new (&runner_game);
  Contents contents = { .recipe = recipe };

  plumb_recipe_change_studio (recipe, plumb_studio_ref (reading->studio));

  gboolean valid = read_names (&level, recipe, error) && read_contents (&level, &contents, error);

  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (runner_game.axis, contents.objects, contents.extras));
  if (!valid)
    return FALSE;

  if (!reading->loaded->is_campaign)
    plumb_json_member (&level, PLUMB_STUDIO_MEMBER);
  drop_unknown (&level);
  recipe->settings[RUNNER_INDEX] = (int64_t) value->index;
  /* The start and the goal were no objects in the file. */
  *plumb_push (&reading->loaded->imports)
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
  g_autoptr (PlumbStudio) studio = plumb_studio_json_read (&file, &runner_game, error);
  Reading reading = { loaded, studio };

  if (studio == NULL)
    return FALSE;
  if (levels.node == NULL)
    return read_level (root, &reading, error);

  loaded->is_campaign = TRUE;
  if (!plumb_json_foreach (&levels, read_level, &reading, error))
    return FALSE;
  drop_unknown (&file);
  return loaded->imports.len > 0
         || plumb_json_fail (&levels, error, PLUMB_ERROR_INVALID,
                             _ ("it is empty; expected at least one level"));
}
