#include "plumb-members.h"

#include "plumb-json-write.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

/* One line of an `extra`. Its JSON is Plumbline's own, so the layout is known. */
typedef struct
{
  const char *start;
  const char *value;
  const char *end;
} Line;

/* Starts from a line whose `end` is the start of the text. */
static gboolean
next_line (Line *line)
{
  if (line->end == NULL || *line->end == '\0')
    return FALSE;
  line->start = line->end + (*line->end == '\n');
  line->value = plumb_json_skip_colon (plumb_json_skip_value (line->start, NULL));
  line->end = line->value + strcspn (line->value, "\n");
  return TRUE;
}

static char *
dup_string (const char *quote)
{
  GString *text = g_string_new (NULL);

  plumb_json_copy_token (text, quote);
  return g_string_free (text, FALSE);
}

static gboolean
find_line (Line *line, const char *name)
{
  while (next_line (line))
    {
      /* Most names differ at once. */
      if (g_ascii_isalnum (*name) && g_ascii_tolower (line->start[1]) != g_ascii_tolower (*name))
        continue;

      g_autofree char *found = dup_string (line->start);

      if (plumb_name_equal (found, name))
        return TRUE;
    }
  return FALSE;
}

static PlumbValueType
type_of (const Line *line)
{
  if (*line->value == '"')
    return PLUMB_VALUE_TEXT;
  if (*line->value == 't' || *line->value == 'f')
    return PLUMB_VALUE_FLAG;
  if (strchr ("[{n", *line->value) != NULL)
    return PLUMB_VALUE_JSON;
  return line->value + strspn (line->value, "-0123456789") == line->end ? PLUMB_VALUE_INTEGER
                                                                        : PLUMB_VALUE_NUMBER;
}

static void
clear_member (gpointer data)
{
  PlumbMember *member = data;

  g_free (member->name);
  g_free (member->text);
}

GArray *
plumb_members_parse (const char *extra)
{
  GArray *members = g_array_new (FALSE, FALSE, sizeof (PlumbMember));

  g_array_set_clear_func (members, clear_member);
  for (Line line = { .end = extra }; next_line (&line);)
    {
      PlumbMember member = { dup_string (line.start), type_of (&line), .given = TRUE };

      member.text = member.type == PLUMB_VALUE_TEXT
                        ? dup_string (line.value)
                        : g_strndup (line.value, (gsize) (line.end - line.value));
      g_array_append_val (members, member);
    }
  return members;
}

gboolean
plumb_member_fits (const PlumbMember *member, const PlumbProperty *property)
{
  if (member->type == property->type)
    return TRUE;
  if (member->type == PLUMB_VALUE_INTEGER)
    return property->type == PLUMB_VALUE_NUMBER;
  if (member->type != PLUMB_VALUE_TEXT || !plumb_value_type_is_quoted (property->type))
    return FALSE;

  g_autofree char *kept
      = plumb_member_check (property->type, &property->choices, member->text, NULL);

  return kept != NULL;
}

GArray *
plumb_members_list (const PlumbRecipe *recipe, const PlumbObject *object, gboolean with_defaults)
{
  GArray *members = plumb_members_parse (plumb_recipe_get_extra (recipe, object));
  size_t kind = plumb_kinds_number_of (recipe, object);
  PlumbTable props = plumb_kinds_props_of (recipe, object);

  /* After a change of kind, one of the game's may have the same name. */
  for (guint i = members->len; i-- > 0;)
    if (plumb_table_find (&props, g_array_index (members, PlumbMember, i).name) >= 0)
      g_array_remove_index (members, i);

  for (size_t i = 0; i < recipe->studio->properties.len; i++)
    {
      const PlumbProperty *property = &recipe->studio->properties.data[i];
      PlumbMember *member = (PlumbMember *) plumb_members_find (members, property->name);

      if ((member == NULL && !with_defaults) || !plumb_kinds_have_property (recipe, kind, property))
        continue;
      if (member == NULL)
        g_array_append_vals (members,
                             &(PlumbMember){ g_strdup (property->name), property->type,
                                             g_strdup (property->missing), property, FALSE },
                             1);
      else if (plumb_member_fits (member, property))
        {
          member->type = property->type;
          member->property = property;
        }
    }
  return members;
}

const PlumbMember *
plumb_members_find (const GArray *members, const char *name)
{
  for (guint i = 0; i < members->len; i++)
    if (plumb_name_equal (g_array_index (members, PlumbMember, i).name, name))
      return &g_array_index (members, PlumbMember, i);
  return NULL;
}

static char *
check_number (const char *text)
{
  char *end;
  double number = g_ascii_strtod (text, &end);

  return end != text && *end == '\0' && isfinite (number) && strpbrk (text, "xX") == NULL
             ? g_strdup (plumb_real_number (number).text)
             : NULL;
}

static char *
check_colour (const char *text)
{
  size_t length = strlen (text);

  return *text == '#' && (length == 7 || length == 9)
                 && strspn (text + 1, "0123456789abcdefABCDEF") == length - 1
             ? g_strdup (text)
             : NULL;
}

static char *
check_choice (const PlumbStringVector *choices, const char *text, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const char *alike = NULL;

  for (size_t i = 0; i < choices->len; i++)
    {
      if (g_str_equal (choices->data[i], text)
          || (alike == NULL && plumb_name_equal (choices->data[i], text)))
        alike = choices->data[i];
      plumb_list_append (names, choices->data[i]);
    }
  if (alike == NULL)
    plumb_refuse_name (text, names, error);
  return g_strdup (alike);
}

char *
plumb_member_check (PlumbValueType type,
                    const PlumbStringVector *choices,
                    const char *text,
                    GError **error)
{
  static const char *const wanted[] = {
    [PLUMB_VALUE_INTEGER] = N_ ("write a whole number, such as 12"),
    [PLUMB_VALUE_NUMBER] = N_ ("write a number, such as 12 or 0.5"),
    [PLUMB_VALUE_FLAG] = N_ ("write true or false"),
    [PLUMB_VALUE_COLOUR] = N_ ("write a colour, such as #ff8800"),
  };
  char *kept = NULL;
  gint64 whole;

  if (type == PLUMB_VALUE_TEXT || type == PLUMB_VALUE_JSON)
    return g_strdup (text);
  if (type == PLUMB_VALUE_CHOICE)
    return check_choice (choices, text, error);

  if (type == PLUMB_VALUE_NUMBER)
    kept = check_number (text);
  else if (type == PLUMB_VALUE_COLOUR)
    kept = check_colour (text);
  else if (type == PLUMB_VALUE_FLAG)
    kept = plumb_name_equal (text, "true") || plumb_name_equal (text, "false")
               ? g_ascii_strdown (text, -1)
               : NULL;
  else if (g_ascii_string_to_signed (text, 10, -G_MAXINT64, G_MAXINT64, &whole, NULL))
    kept = g_strdup (plumb_number (whole, 0).text);

  if (kept == NULL)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("“%s” will not do; %s"), text,
                 _ (wanted[type]));
  return kept;
}

void
plumb_members_set (GString *extra, const char *name, PlumbValueType type, const char *text)
{
  g_autoptr (GString) member = g_string_new (NULL);
  Line line = { .end = extra->str };
  gboolean found = find_line (&line, name);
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

gboolean
plumb_member_name_is_reserved (const char *name)
{
  return plumb_name_equal (name, "kind") || plumb_table_find (&plumb_box_table, name) >= 0;
}
