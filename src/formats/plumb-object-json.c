#include "plumb-object-json.h"

#include "plumb-values.h"

static const PlumbKind *
read_kind (PlumbJsonObject *object, const PlumbGame *game, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, "kind");
  const char *name;

  if (!plumb_json_get_string (&value, &name, error))
    return NULL;
  for (size_t i = 0; i < game->n_kinds; i++)
    if (plumb_name_equal (game->kinds[i].name, name))
      return &game->kinds[i];

  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < game->n_kinds; i++)
    plumb_list_append (names, game->kinds[i].name);
  plumb_refuse_name (name, names, error);
  plumb_json_blame (&value, error);
  return NULL;
}

gboolean
plumb_object_json_read (PlumbJsonObject *members,
                        const PlumbGame *game,
                        PlumbObject *object,
                        GError **error)
{
  const PlumbKind *kind = read_kind (members, game, error);

  if (kind == NULL)
    return FALSE;

  int64_t box[PLUMB_N_BOX_PARAMS]
      = { [PLUMB_BOX_WIDTH] = kind->width, [PLUMB_BOX_HEIGHT] = kind->height };
  int64_t props[PLUMB_MAX_PROPS] = { 0 };

  for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
    {
      PlumbJsonValue member = plumb_json_member (members, plumb_box_table.params[i].name);

      if ((member.node != NULL || box[i] == 0)
          && !plumb_json_get_param (&member, &plumb_box_table.params[i], &box[i], error))
        return FALSE;
    }
  plumb_table_fill (&kind->props, props);
  if (!plumb_json_get_table (members, &kind->props, props, NULL, error))
    return FALSE;

  *object = (PlumbObject){
    .id = box[PLUMB_BOX_ID],
    .x = box[PLUMB_BOX_X],
    .y = box[PLUMB_BOX_Y],
    .width = box[PLUMB_BOX_WIDTH],
    .height = box[PLUMB_BOX_HEIGHT],
    .kind = (uint16_t) (kind - game->kinds),
  };
  for (size_t i = 0; i < kind->props.count; i++)
    object->props[i] = (int32_t) props[i];
  return TRUE;
}

uint32_t
plumb_object_json_keep_unknown (PlumbJsonObject *members, PlumbStringVector *extras)
{
  char *extra = plumb_json_take_unknown (members, NULL);

  if (extra == NULL)
    return 0;
  *plumb_push (extras) = extra;
  return (uint32_t) extras->len;
}
