#include "plumb-studio-json.h"

#include "plumb-members.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define MAX_LISTED 1000

typedef struct
{
  const PlumbGame *game;
  PlumbStudio *studio;
} Reading;

static gboolean
refuse (GError **error, const char *cause, const char *name)
{
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("“%s” will not do; %s"), name, cause);
  return FALSE;
}

static gboolean
check_room (size_t count, int most, GError **error)
{
  if (count < (size_t) most)
    return TRUE;
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE, _ ("there may be at most %d of these"),
               most);
  return FALSE;
}

static int
find_game_kind (const PlumbGame *game, const char *name)
{
  for (size_t i = 0; i < game->n_kinds; i++)
    if (plumb_name_equal (game->kinds[i].name, name))
      return (int) i;
  return -1;
}

static gboolean
is_other_subject (const char *name)
{
  return plumb_name_equal (name, PLUMB_SKIN_PLAYER)
         || plumb_name_equal (name, PLUMB_SKIN_BACKGROUND);
}

gboolean
plumb_studio_check_new_kind (const PlumbStudio *studio,
                             const PlumbGame *game,
                             const char *name,
                             GError **error)
{
  if (*name == '\0')
    return refuse (error, _ ("a name cannot be empty"), name);
  if (find_game_kind (game, name) >= 0 || plumb_studio_find_kind (studio, name) >= 0
      || is_other_subject (name))
    return refuse (error, _ ("that name is taken"), name);
  return check_room (studio->kinds.len, PLUMB_MAX_OWN_KINDS, error);
}

gboolean
plumb_studio_check_new_property (const PlumbStudio *studio, const char *name, GError **error)
{
  if (*name == '\0')
    return refuse (error, _ ("a name cannot be empty"), name);
  if (plumb_member_name_is_reserved (name) || plumb_studio_find_property (studio, name) >= 0)
    return refuse (error, _ ("that name is taken"), name);
  return check_room (studio->properties.len, PLUMB_MAX_PROPERTIES, error);
}

const char *
plumb_property_get_blank (const PlumbProperty *property)
{
  static const char *const blanks[] = {
    [PLUMB_VALUE_INTEGER] = "0", [PLUMB_VALUE_NUMBER] = "0",       [PLUMB_VALUE_FLAG] = "false",
    [PLUMB_VALUE_TEXT] = "",     [PLUMB_VALUE_COLOUR] = "#ffffff",
  };

  return property->type == PLUMB_VALUE_CHOICE ? property->choices.data[0] : blanks[property->type];
}

static char *
keep_unknown (PlumbJsonObject *object)
{
  return plumb_json_take_unknown (object, _ ("unknown member; it is kept, but has no effect"));
}

static gboolean
read_optional (PlumbJsonObject *object, const PlumbParam *param, int64_t *result, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, param->name);

  return value.node == NULL || plumb_json_get_param (&value, param, result, error);
}

static gboolean
read_plays_as (PlumbJsonObject *object, const PlumbGame *game, int *plays_as, GError **error)
{
  g_autofree PlumbChoice *names = g_new0 (PlumbChoice, game->n_kinds + 2);
  int64_t choice = 0;

  names[0].name = PLUMB_MARKER_NAME;
  for (size_t i = 0; i < game->n_kinds; i++)
    names[i + 1].name = game->kinds[i].name;

  gboolean valid
      = read_optional (object, &(PlumbParam){ "plays_as", .choices = names }, &choice, error);

  *plays_as = (int) choice + PLUMB_MARKER;
  return valid;
}

static gboolean
read_kind (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  PlumbJsonObject object;
  PlumbOwnKind kind = { 0 };
  const char *name;

  if (!plumb_json_get_object (value, &object, error))
    return FALSE;

  PlumbJsonValue member = plumb_json_member (&object, "name");

  if (!plumb_json_get_string (&member, &name, error))
    return FALSE;
  if (!plumb_studio_check_new_kind (reading->studio, reading->game, name, error))
    return plumb_json_blame (&member, error);
  if (!read_plays_as (&object, reading->game, &kind.plays_as, error)
      || !read_optional (&object, &plumb_box_table.params[PLUMB_BOX_WIDTH], &kind.width, error)
      || !read_optional (&object, &plumb_box_table.params[PLUMB_BOX_HEIGHT], &kind.height, error))
    return FALSE;
  kind.name = plumb_strdup (name);
  kind.extra = keep_unknown (&object);
  *plumb_push (&reading->studio->kinds) = kind;
  return TRUE;
}

static gboolean
read_listed (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbStringVector *list = data;
  const char *text;

  if (!check_room (list->len, MAX_LISTED, error))
    return plumb_json_blame (value, error);
  if (!plumb_json_get_string (value, &text, error))
    return FALSE;
  *plumb_push (list) = plumb_strdup (text);
  return TRUE;
}

static void
warn_if_no_kind (const PlumbJsonValue *value, const Reading *reading, const char *name)
{
  g_autofree char *warning
      = g_strdup_printf (_ ("there is no kind “%s”, so this has no effect"), name);

  if (find_game_kind (reading->game, name) < 0
      && plumb_studio_find_kind (reading->studio, name) < 0)
    plumb_json_warn (value, warning);
}

static gboolean
read_default (PlumbJsonObject *object, PlumbProperty *property, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, "default");
  g_autoptr (GString) scalar = g_string_new (NULL);
  const char *text = plumb_property_get_blank (property);

  if (value.node != NULL && property->type < PLUMB_VALUE_TEXT)
    {
      plumb_json_write_node (scalar, value.node);
      text = scalar->str;
    }
  else if (value.node != NULL && !plumb_json_get_string (&value, &text, error))
    return FALSE;

  g_autofree char *kept = plumb_member_check (property->type, &property->choices, text, error);

  property->missing = plumb_strdup (kept);
  return kept != NULL || plumb_json_blame (&value, error);
}

static gboolean
read_property (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  PlumbJsonObject object;
  const char *text;
  int64_t number;

  if (!plumb_json_get_object (value, &object, error))
    return FALSE;

  PlumbJsonValue name = plumb_json_member (&object, "name");
  PlumbJsonValue type = plumb_json_member (&object, "type");
  PlumbJsonValue kinds = plumb_json_member (&object, "kinds");
  PlumbJsonValue choices = plumb_json_member (&object, "choices");

  if (!plumb_json_get_string (&name, &text, error)
      || !plumb_json_get_param (&type, &(PlumbParam){ .choices = plumb_value_types }, &number,
                                error))
    return FALSE;
  if (!plumb_studio_check_new_property (reading->studio, text, error))
    return plumb_json_blame (&name, error);

  PlumbProperty *property = plumb_push (&reading->studio->properties);

  *property = (PlumbProperty){ .name = plumb_strdup (text), .type = (PlumbValueType) number };
  if ((kinds.node != NULL && !plumb_json_foreach (&kinds, read_listed, &property->kinds, error))
      || (choices.node != NULL
          && !plumb_json_foreach (&choices, read_listed, &property->choices, error)))
    return FALSE;
  if (property->type == PLUMB_VALUE_CHOICE && property->choices.len == 0)
    return plumb_json_fail (&choices, error, PLUMB_ERROR_INVALID,
                            _ ("a choice needs a list of what can be chosen"));
  for (size_t i = 0; i < property->kinds.len; i++)
    warn_if_no_kind (&kinds, reading, property->kinds.data[i]);
  if (!read_default (&object, property, error))
    return FALSE;
  property->extra = keep_unknown (&object);
  return TRUE;
}

typedef struct
{
  const PlumbParam *param;
  int64_t *values;
  size_t count;
} Edges;

static gboolean
read_edge (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Edges *edges = data;

  return edges->count++ >= PLUMB_N_EDGES
         || plumb_json_get_param (value, edges->param, &edges->values[value->index], error);
}

static gboolean
read_edges (PlumbJsonObject *object, Edges edges, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, edges.param->name);

  return value.node == NULL
         || (plumb_json_foreach (&value, read_edge, &edges, error)
             && (edges.count == PLUMB_N_EDGES
                 || plumb_json_fail (&value, error, PLUMB_ERROR_INVALID,
                                     _ ("expected four numbers: top, right, bottom and left"))));
}

static gboolean
read_skin (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Reading *reading = data;
  PlumbSkin skin = { .scale = PLUMB_SKIN_SCALE_ONE };
  PlumbJsonObject object;
  const char *name;

  if (!check_room (reading->studio->skins.len, PLUMB_MAX_SKINS, error))
    return plumb_json_blame (value, error);
  if (!plumb_json_get_object (value, &object, error))
    return FALSE;

  PlumbJsonValue subject = plumb_json_member (&object, "for");
  PlumbJsonValue picture = plumb_json_member (&object, "picture");
  g_autofree char *path = NULL;

  if (!plumb_json_get_string (&subject, &name, error)
      || !plumb_json_dup_path (&picture, &path, error)
      || !read_edges (&object, (Edges){ &plumb_skin_slice_param, skin.slices, 0 }, error)
      || !read_edges (&object, (Edges){ &plumb_skin_overhang_param, skin.overhang, 0 }, error)
      || !read_optional (&object, &plumb_skin_scale_param, &skin.scale, error))
    return FALSE;
  if (plumb_studio_find_skin (reading->studio, name) >= 0)
    return plumb_json_fail (&subject, error, PLUMB_ERROR_INVALID, _ ("“%s” has a skin already"),
                            name);
  if (!is_other_subject (name))
    warn_if_no_kind (&subject, reading, name);
  skin.subject = plumb_strdup (name);
  skin.path = plumb_strdup (path);
  skin.extra = keep_unknown (&object);
  *plumb_push (&reading->studio->skins) = skin;
  return TRUE;
}

static gboolean
read_list (PlumbJsonObject *object,
           const char *key,
           PlumbJsonFunc func,
           Reading *reading,
           GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, key);

  return value.node == NULL || plumb_json_foreach (&value, func, reading, error);
}

PlumbStudio *
plumb_studio_json_read (PlumbJsonObject *parent, const PlumbGame *game, GError **error)
{
  PlumbJsonValue value = plumb_json_member (parent, PLUMB_STUDIO_MEMBER);
  g_autoptr (PlumbStudio) studio = plumb_studio_new ();
  Reading reading = { game, studio };
  PlumbJsonObject object;

  if (value.node == NULL)
    return g_steal_pointer (&studio);

  /* Anything else is a file's own member of that name, and stays among the unknown. */
  if (plumb_json_get_type (&value) != PLUMB_JSON_OBJECT)
    {
      parent->n_known--;
      return g_steal_pointer (&studio);
    }
  if (!plumb_json_get_object (&value, &object, error)
      || !read_list (&object, "kinds", read_kind, &reading, error)
      || !read_list (&object, "properties", read_property, &reading, error)
      || !read_list (&object, "skins", read_skin, &reading, error))
    return NULL;
  studio->extra = keep_unknown (&object);
  return g_steal_pointer (&studio);
}
