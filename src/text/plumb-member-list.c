#include "plumb-member-list.h"

#include "plumb-checks.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define _(text) plumb_translate (text)

/* One line of an `extra`. Its JSON is Plumbline's own, so the layout is known. */
typedef struct
{
  const char *start;
  const char *value;
  const char *end;
} Line;

/* Starts from a line whose `end` is the start of the text. */
static bool
next_line (Line *line)
{
  if (line->end == NULL || *line->end == '\0')
    return false;
  line->start = line->end + (*line->end == '\n');
  line->value = plumb_json_skip_value (line->start, NULL) + strlen (": ");
  line->end = line->value + strcspn (line->value, "\n");
  return true;
}

/* A string's characters, or the text of any other value. */
static char *
dup_token (const char *at)
{
  PlumbString token = { 0 };

  plumb_json_copy_token (&token, at);
  return token.data;
}

bool
plumb_members_locate (const char *extra, const char *name, PlumbJsonSpan *span)
{
  PlumbString key = { 0 };
  Line line = { .end = extra };
  bool found = false;

  while (!found && next_line (&line))
    found = plumb_name_equal (plumb_json_copy_token (&key, line.start), name);
  free (key.data);
  *span = (PlumbJsonSpan){ line.start, line.end };
  return found;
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

PlumbMembers
plumb_members_read (const char *extra)
{
  PlumbMembers members = { 0 };

  for (Line line = { .end = extra }; next_line (&line);)
    *plumb_push (&members) = (PlumbMember){ dup_token (line.start), type_of (&line),
                                            dup_token (line.value), NULL, true };
  return members;
}

static void
clear_member (PlumbMember *member)
{
  free (member->name);
  free (member->text);
}

void
plumb_members_clear (PlumbMembers *members)
{
  for (size_t i = 0; i < members->len; i++)
    clear_member (&members->data[i]);
  free (members->data);
  *members = (PlumbMembers){ 0 };
}

PlumbMember *
plumb_members_get (const PlumbMembers *members, const char *name)
{
  for (size_t i = 0; i < members->len; i++)
    if (plumb_name_equal (members->data[i].name, name))
      return &members->data[i];
  return NULL;
}

bool
plumb_member_fits (const PlumbMember *member, const PlumbProperty *property)
{
  if (member->type == property->type)
    return true;
  if (member->type == PLUMB_VALUE_INTEGER)
    return property->type == PLUMB_VALUE_NUMBER;
  if (member->type != PLUMB_VALUE_TEXT || !plumb_value_type_is_quoted (property->type))
    return false;

  char *kept = NULL;
  char *cause = plumb_check_member (property->type, &property->choices, member->text, &kept);
  bool fits = cause == NULL;

  free (kept);
  free (cause);
  return fits;
}

PlumbMembers
plumb_members_of (const PlumbRecipe *recipe, const PlumbObject *object, bool with_defaults)
{
  PlumbMembers members = plumb_members_read (plumb_recipe_get_extra (recipe, object));
  size_t kind = plumb_kinds_number_of (recipe, object);
  PlumbTable props = plumb_kinds_props_of (recipe, object);
  size_t n_kept = 0;

  /* After a change of kind, one of the game's may have the same name. */
  for (size_t i = 0; i < members.len; i++)
    if (plumb_table_find (&props, members.data[i].name) >= 0)
      clear_member (&members.data[i]);
    else
      members.data[n_kept++] = members.data[i];
  members.len = n_kept;

  for (size_t i = 0; i < recipe->studio->properties.len; i++)
    {
      const PlumbProperty *property = &recipe->studio->properties.data[i];
      PlumbMember *member = plumb_members_get (&members, property->name);

      if ((member == NULL && !with_defaults) || !plumb_kinds_have_property (recipe, kind, property))
        continue;
      if (member == NULL)
        *plumb_push (&members) = (PlumbMember){ plumb_strdup (property->name), property->type,
                                                plumb_strdup (property->missing), property, false };
      else if (plumb_member_fits (member, property))
        {
          member->type = property->type;
          member->property = property;
        }
    }
  return members;
}

static char *
keep_integer (const char *text)
{
  const char *digits = text + (*text == '-' || *text == '+');
  char *end;

  errno = 0;

  int64_t whole = strtoll (text, &end, 10);

  return plumb_is_digit (*digits) && *end == '\0' && errno == 0 && whole != INT64_MIN
             ? plumb_strdup (plumb_number (whole, 0).text)
             : NULL;
}

static char *
keep_number (const char *text)
{
  int64_t whole;

  return plumb_fixed_parse (text, 0, &whole) && isfinite (plumb_real_parse (text))
             ? plumb_strdup (plumb_real_number (plumb_real_parse (text)).text)
             : NULL;
}

static char *
keep_colour (const char *text)
{
  size_t length = strlen (text);

  return *text == '#' && (length == 7 || length == 9)
                 && strspn (text + 1, "0123456789abcdefABCDEF") == length - 1
             ? plumb_strdup (text)
             : NULL;
}

static char *
check_choice (const PlumbStringVector *choices, const char *text, char **kept)
{
  const char *alike = NULL;

  for (size_t i = 0; i < choices->len; i++)
    if (strcmp (choices->data[i], text) == 0
        || (alike == NULL && plumb_name_equal (choices->data[i], text)))
      alike = choices->data[i];
  *kept = plumb_strdup (alike);
  if (alike != NULL)
    return NULL;

  PlumbString names = { 0 };

  for (size_t i = 0; i < choices->len; i++)
    plumb_string_list (&names, choices->data[i]);

  char *cause = plumb_describe_unknown_name (text, names.len > 0 ? names.data : "");

  free (names.data);
  return cause;
}

char *
plumb_check_member (PlumbValueType type,
                    const PlumbStringVector *choices,
                    const char *text,
                    char **kept)
{
  const char *wanted = NULL;

  switch (type)
    {
    case PLUMB_VALUE_CHOICE:
      return check_choice (choices, text, kept);
    case PLUMB_VALUE_INTEGER:
      *kept = keep_integer (text);
      wanted = _ ("write a whole number, such as 12");
      break;
    case PLUMB_VALUE_NUMBER:
      *kept = keep_number (text);
      wanted = _ ("write a number, such as 12 or 0.5");
      break;
    case PLUMB_VALUE_FLAG:
      *kept = plumb_strdup (plumb_name_equal (text, "true")    ? "true"
                            : plumb_name_equal (text, "false") ? "false"
                                                               : NULL);
      wanted = _ ("write true or false");
      break;
    case PLUMB_VALUE_COLOUR:
      *kept = keep_colour (text);
      wanted = _ ("write a colour, such as #ff8800");
      break;
    case PLUMB_VALUE_TEXT:
    case PLUMB_VALUE_JSON:
      *kept = plumb_strdup (text);
      return NULL;
    }
  return *kept != NULL ? NULL : plumb_describe_refusal (text, wanted);
}

bool
plumb_member_name_is_reserved (const char *name)
{
  return plumb_name_equal (name, "kind") || plumb_table_find (&plumb_box_table, name) >= 0;
}
