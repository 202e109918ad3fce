#include "plumb-readers.h"

#include <stdlib.h>

#define _(text) plumb_translate (text)

typedef struct
{
  const PlumbGame *game;
  PlumbStudio *studio;
} Reading;

static char *
check_room (size_t count, int most)
{
  return count < (size_t) most ? NULL : plumb_printf (_ ("there may be at most %d of these"), most);
}

static char *
check_name (const char *name, bool is_taken)
{
  if (*name == '\0')
    return plumb_describe_refusal (name, _ ("a name cannot be empty"));
  return is_taken ? plumb_describe_refusal (name, _ ("that name is taken")) : NULL;
}

static int
find_game_kind (const PlumbGame *game, const char *name)
{
  for (size_t i = 0; i < game->n_kinds; i++)
    if (plumb_name_equal (game->kinds[i].name, name))
      return (int) i;
  return -1;
}

static bool
is_other_subject (const char *name)
{
  return plumb_name_equal (name, PLUMB_SKIN_PLAYER)
         || plumb_name_equal (name, PLUMB_SKIN_BACKGROUND);
}

char *
plumb_check_new_kind (const PlumbStudio *studio, const PlumbGame *game, const char *name)
{
  char *cause = check_name (name, find_game_kind (game, name) >= 0
                                      || plumb_studio_find_kind (studio, name) >= 0
                                      || is_other_subject (name));

  return cause != NULL ? cause : check_room (studio->kinds.len, PLUMB_MAX_OWN_KINDS);
}

char *
plumb_check_new_property (const PlumbStudio *studio, const char *name)
{
  char *cause = check_name (name, plumb_member_name_is_reserved (name)
                                      || plumb_studio_find_property (studio, name) >= 0);

  return cause != NULL ? cause : check_room (studio->properties.len, PLUMB_MAX_PROPERTIES);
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

static bool
read_optional (PlumbJsonObject *object,
               const PlumbParam *param,
               int64_t *result,
               PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (object, param->name);

  return value.node == NULL || plumb_json_get_param (&value, param, result, error);
}

static bool
read_plays_as (PlumbJsonObject *object, const PlumbGame *game, int *plays_as, PlumbFailure **error)
{
  PlumbChoice *names = plumb_alloc (game->n_kinds + 2, sizeof *names);
  int64_t choice = 0;

  names[0].name = PLUMB_MARKER_NAME;
  for (size_t i = 0; i < game->n_kinds; i++)
    names[i + 1].name = game->kinds[i].name;

  bool valid
      = read_optional (object, &(PlumbParam){ "plays_as", .choices = names }, &choice, error);

  free (names);
  *plays_as = (int) choice + PLUMB_MARKER;
  return valid;
}

static PlumbTruth
read_kind (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  PlumbJsonObject object;
  PlumbOwnKind kind = { 0 };
  const char *name;

  if (!plumb_json_get_object (value, &object, error))
    return false;

  PlumbJsonValue member = plumb_json_member (&object, "name");

  if (!plumb_json_get_string (&member, &name, error))
    return false;
  if (!plumb_json_check (&member, plumb_check_new_kind (reading->studio, reading->game, name),
                         error))
    return false;
  if (!read_plays_as (&object, reading->game, &kind.plays_as, error)
      || !read_optional (&object, &plumb_box_table.params[PLUMB_BOX_WIDTH], &kind.width, error)
      || !read_optional (&object, &plumb_box_table.params[PLUMB_BOX_HEIGHT], &kind.height, error))
    return false;
  kind.name = plumb_strdup (name);
  kind.extra = keep_unknown (&object);
  *plumb_push (&reading->studio->kinds) = kind;
  return true;
}

static PlumbTruth
read_listed (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  PlumbStringVector *list = data;
  const char *text;

  if (!plumb_json_check (value, check_room (list->len, PLUMB_MAX_CHOICES), error))
    return false;
  if (!plumb_json_get_string (value, &text, error))
    return false;
  *plumb_push (list) = plumb_strdup (text);
  return true;
}

static void
warn_if_no_kind (const PlumbJsonValue *value, const Reading *reading, const char *name)
{
  if (find_game_kind (reading->game, name) >= 0
      || plumb_studio_find_kind (reading->studio, name) >= 0)
    return;

  char *warning = plumb_printf (_ ("there is no kind “%s”, so this has no effect"), name);

  plumb_json_warn (value, warning);
  free (warning);
}

static bool
read_default (PlumbJsonObject *object, PlumbProperty *property, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (object, "default");
  const char *text = plumb_property_get_blank (property);

  if (value.node != NULL && property->type < PLUMB_VALUE_TEXT)
    text = plumb_json_get_text (&value);
  else if (value.node != NULL && !plumb_json_get_string (&value, &text, error))
    return false;
  return plumb_json_check (
      &value, plumb_check_member (property->type, &property->choices, text, &property->missing),
      error);
}

static PlumbTruth
read_property (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  PlumbJsonObject object;
  const char *text;
  int64_t number;

  if (!plumb_json_get_object (value, &object, error))
    return false;

  PlumbJsonValue name = plumb_json_member (&object, "name");
  PlumbJsonValue type = plumb_json_member (&object, "type");
  PlumbJsonValue kinds = plumb_json_member (&object, "kinds");
  PlumbJsonValue choices = plumb_json_member (&object, "choices");

  if (!plumb_json_get_string (&name, &text, error)
      || !plumb_json_get_param (&type, &(PlumbParam){ .choices = plumb_value_types }, &number,
                                error))
    return false;
  if (!plumb_json_check (&name, plumb_check_new_property (reading->studio, text), error))
    return false;

  PlumbProperty *property = plumb_push (&reading->studio->properties);

  *property = (PlumbProperty){ .name = plumb_strdup (text), .type = (PlumbValueType) number };
  if ((kinds.node != NULL && !plumb_json_foreach (&kinds, read_listed, &property->kinds, error))
      || (choices.node != NULL
          && !plumb_json_foreach (&choices, read_listed, &property->choices, error)))
    return false;
  if (property->type == PLUMB_VALUE_CHOICE && property->choices.len == 0)
    return plumb_json_fail (&choices, error, PLUMB_ERROR_INVALID,
                            _ ("a choice needs a list of what can be chosen"));
  for (size_t i = 0; i < property->kinds.len; i++)
    warn_if_no_kind (&kinds, reading, property->kinds.data[i]);
  if (!read_default (&object, property, error))
    return false;
  property->extra = keep_unknown (&object);
  return true;
}

typedef struct
{
  const PlumbParam *param;
  int64_t *values;
  size_t count;
} Edges;

static PlumbTruth
read_edge (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Edges *edges = data;

  return edges->count++ >= PLUMB_N_EDGES
         || plumb_json_get_param (value, edges->param, &edges->values[value->index], error);
}

static bool
read_edges (PlumbJsonObject *object, Edges edges, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (object, edges.param->name);

  return value.node == NULL
         || (plumb_json_foreach (&value, read_edge, &edges, error)
             && (edges.count == PLUMB_N_EDGES
                 || plumb_json_fail (&value, error, PLUMB_ERROR_INVALID,
                                     _ ("expected four numbers: top, right, bottom and left"))));
}

static PlumbTruth
read_skin (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  Reading *reading = data;
  PlumbSkin skin = { .scale = PLUMB_SKIN_SCALE_ONE };
  PlumbJsonObject object;
  const char *name;

  if (!plumb_json_check (value, check_room (reading->studio->skins.len, PLUMB_MAX_SKINS), error))
    return false;
  if (!plumb_json_get_object (value, &object, error))
    return false;

  PlumbJsonValue subject = plumb_json_member (&object, "for");
  PlumbJsonValue picture = plumb_json_member (&object, "picture");

  if (!plumb_json_get_string (&subject, &name, error)
      || !read_edges (&object, (Edges){ &plumb_skin_slice_param, skin.slices, 0 }, error)
      || !read_edges (&object, (Edges){ &plumb_skin_overhang_param, skin.overhang, 0 }, error)
      || !read_optional (&object, &plumb_skin_scale_param, &skin.scale, error))
    return false;
  if (plumb_studio_find_skin (reading->studio, name) >= 0)
    return plumb_json_fail (&subject, error, PLUMB_ERROR_INVALID, _ ("“%s” has a skin already"),
                            name);
  if (!plumb_json_dup_path (&picture, &skin.path, error))
    return false;
  if (!is_other_subject (name))
    warn_if_no_kind (&subject, reading, name);
  skin.subject = plumb_strdup (name);
  skin.extra = keep_unknown (&object);
  *plumb_push (&reading->studio->skins) = skin;
  return true;
}

static bool
read_list (PlumbJsonObject *object,
           const char *key,
           PlumbJsonFunc func,
           Reading *reading,
           PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (object, key);

  return value.node == NULL || plumb_json_foreach (&value, func, reading, error);
}

PlumbStudio *
plumb_studio_json_read (PlumbJsonObject *parent, const PlumbGame *game, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (parent, PLUMB_STUDIO_MEMBER);
  PlumbStudio *studio = plumb_studio_new ();
  Reading reading = { game, studio };
  PlumbJsonObject object;

  if (value.node == NULL)
    return studio;

  /* Anything else is a file's own member of that name, and stays among the unknown. */
  if (plumb_json_get_type (&value) != PLUMB_JSON_OBJECT)
    {
      parent->n_known--;
      return studio;
    }
  if (!plumb_json_get_object (&value, &object, error)
      || !read_list (&object, "kinds", read_kind, &reading, error)
      || !read_list (&object, "properties", read_property, &reading, error)
      || !read_list (&object, "skins", read_skin, &reading, error))
    {
      plumb_studio_unref (studio);
      return NULL;
    }
  studio->extra = keep_unknown (&object);
  return studio;
}
