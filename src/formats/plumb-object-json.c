#include "plumb-object-json.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

static int
read_kind (PlumbJsonObject *object, const PlumbRecipe *recipe, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, "kind");
  const char *name;

  if (!plumb_json_get_string (&value, &name, error))
    return -1;

  int number = plumb_kinds_find (recipe, name);

  if (number >= 0)
    return number;

  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    plumb_list_append (names, plumb_kinds_get_name (recipe, i));
  plumb_refuse_name (name, names, error);
  plumb_json_blame (&value, error);
  return -1;
}

gboolean
plumb_object_json_read (PlumbJsonObject *members,
                        const PlumbRecipe *recipe,
                        PlumbObject *object,
                        GError **error)
{
  int number = read_kind (members, recipe, error);

  if (number < 0)
    return FALSE;

  PlumbKind kind = plumb_kinds_describe (recipe, (size_t) number);
  PlumbObject usual = plumb_kinds_make_object (recipe, (size_t) number);
  int64_t box[PLUMB_N_BOX_PARAMS]
      = { [PLUMB_BOX_WIDTH] = kind.width, [PLUMB_BOX_HEIGHT] = kind.height };
  int64_t props[PLUMB_MAX_PROPS] = { 0 };

  for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
    {
      PlumbJsonValue member = plumb_json_member (members, plumb_box_table.params[i].name);

      if ((member.node != NULL || box[i] == 0)
          && !plumb_json_get_param (&member, &plumb_box_table.params[i], &box[i], error))
        return FALSE;
    }
  plumb_table_fill (&kind.props, props);
  if (!plumb_json_get_table (members, &kind.props, props, NULL, error))
    return FALSE;

  *object = (PlumbObject){
    .id = box[PLUMB_BOX_ID],
    .x = box[PLUMB_BOX_X],
    .y = box[PLUMB_BOX_Y],
    .width = box[PLUMB_BOX_WIDTH],
    .height = box[PLUMB_BOX_HEIGHT],
    .kind = usual.kind,
    .own_kind = usual.own_kind,
  };
  for (size_t i = 0; i < kind.props.count; i++)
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

void
plumb_object_json_check_members (const PlumbJsonValue *value,
                                 const PlumbRecipe *recipe,
                                 const PlumbObject *object,
                                 const char *extra)
{
  if (extra == NULL || recipe->studio->properties.len == 0)
    return;

  g_autoptr (GArray) members = plumb_members_parse (extra);

  for (guint i = 0; i < members->len; i++)
    {
      const PlumbMember *member = &g_array_index (members, PlumbMember, i);
      int at = plumb_studio_find_property (recipe->studio, member->name);
      const PlumbProperty *property = at >= 0 ? &recipe->studio->properties.data[at] : NULL;

      if (property == NULL || plumb_member_fits (member, property)
          || !plumb_kinds_have_property (recipe, plumb_kinds_number_of (recipe, object), property))
        continue;

      g_autofree char *warning
          = g_strdup_printf (_ ("“%s” is no value for this property of type “%s”; it is kept"),
                             member->text, plumb_value_types[property->type].name);

      plumb_json_warn (&(PlumbJsonValue){ value->json, value, NULL, member->name, 0 }, warning);
    }
}
