#include "plumb-members.h"

#include "plumb-json-write.h"

static void
clear_member (gpointer data)
{
  PlumbMember *member = data;

  g_free (member->name);
  g_free (member->text);
}

/* Takes the list. */
static GArray *
to_array (PlumbMembers list)
{
  GArray *members = g_array_sized_new (FALSE, FALSE, sizeof (PlumbMember), (guint) list.len);

  g_array_set_clear_func (members, clear_member);
  g_array_append_vals (members, list.data, (guint) list.len);
  free (list.data);
  return members;
}

GArray *
plumb_members_parse (const char *extra)
{
  return to_array (plumb_members_read (extra));
}

GArray *
plumb_members_list (const PlumbRecipe *recipe, const PlumbObject *object, gboolean with_defaults)
{
  return to_array (plumb_members_of (recipe, object, with_defaults));
}

const PlumbMember *
plumb_members_find (const GArray *members, const char *name)
{
  return plumb_members_get (
      &(PlumbMembers){ (PlumbMember *) (gpointer) members->data, members->len, 0 }, name);
}

char *
plumb_member_check (PlumbValueType type,
                    const PlumbStringVector *choices,
                    const char *text,
                    GError **error)
{
  char *kept = NULL;

  plumb_take_cause (plumb_check_member (type, choices, text, &kept), error);
  return kept;
}

void
plumb_members_set (GString *extra, const char *name, PlumbValueType type, const char *text)
{
  g_autoptr (GString) member = g_string_new (NULL);
  PlumbJsonSpan line;
  gboolean found = plumb_members_locate (extra->str, name, &line);
  gssize start = found ? line.start - extra->str : (gssize) extra->len;

  if (found)
    g_string_erase (extra, start, line.end - line.start);
  if (text == NULL)
    {
      if (found && extra->len > 0)
        g_string_erase (extra, MAX (start - 1, 0), 1);
      return;
    }
  if (!found && extra->len > 0)
    g_string_append_c (member, '\n');

  PlumbJsonWriter writer = plumb_json_bare (member);

  plumb_json_add_member (&writer, name, type, text);
  g_string_insert (extra, start, member->str);
}

uint32_t
plumb_members_keep (const GString *extra, PlumbStringVector *extras)
{
  return plumb_strings_keep (extras, extra->str);
}
