#include "plumb-readers.h"

#include <stdlib.h>

#define _(text) plumb_translate (text)

static int
read_kind (PlumbJsonObject *object, const PlumbRecipe *recipe, PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (object, "kind");
  const char *name;

  if (!plumb_json_get_string (&value, &name, error))
    return -1;

  int number = plumb_kinds_find (recipe, name);

  if (number >= 0)
    return number;

  PlumbString names = { 0 };

  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    plumb_string_list (&names, plumb_kinds_get_name (recipe, i));
  plumb_json_check (&value, plumb_describe_unknown_name (name, names.data), error);
  free (names.data);
  return -1;
}

bool
plumb_object_json_read (PlumbJsonObject *members,
                        const PlumbRecipe *recipe,
                        PlumbObject *object,
                        PlumbFailure **error)
{
  int number = read_kind (members, recipe, error);

  if (number < 0)
    return false;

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
        return false;
    }
  plumb_table_fill (&kind.props, props);
  if (!plumb_json_get_table (members, &kind.props, props, NULL, error))
    return false;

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
  members->studio = recipe->studio;
  return true;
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

  PlumbMembers members = plumb_members_read (extra);

  for (size_t i = 0; i < members.len; i++)
    {
      const PlumbMember *member = &members.data[i];
      int at = plumb_studio_find_property (recipe->studio, member->name);
      const PlumbProperty *property = at >= 0 ? &recipe->studio->properties.data[at] : NULL;

      if (property == NULL || plumb_member_fits (member, property)
          || !plumb_kinds_have_property (recipe, plumb_kinds_number_of (recipe, object), property))
        continue;

      char *warning
          = plumb_printf (_ ("“%s” is no value for this property of type “%s”; it is kept"),
                          member->text, plumb_value_types[property->type].name);

      plumb_json_warn (&(PlumbJsonValue){ value->json, value, NULL, member->name, 0 }, warning);
      free (warning);
    }
  plumb_members_clear (&members);
}
