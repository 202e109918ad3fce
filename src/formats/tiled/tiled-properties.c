#include "tiled-properties.h"

#include "plumb-json-scanner.h"
#include "plumb-json-write.h"
#include "plumb-json.h"
#include "plumb-values.h"

#define TMX_LIMIT 1000000
#define COLOUR_LENGTH 7
/* A smaller number is written with an exponent. */
#define PLAIN_DECIMALS 4

char *
tiled_text_clean (const char *text)
{
  GString *clean = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);
      gboolean allowed = character >= ' ' ? character != 0xFFFE && character != 0xFFFF
                                          : character == '\n' || character == '\t';

      g_string_append_unichar (clean, allowed ? character : 0xFFFD);
    }
  return g_string_free (clean, FALSE);
}

int64_t
tiled_round_as_tmx (int64_t length)
{
  int64_t unit = 1;

  while (plumb_abs (length) / unit >= TMX_LIMIT)
    unit *= 10;
  return (length + (length < 0 ? -unit : unit) / 2) / unit * unit;
}

/* Tiled's integers have 32 bits, and it saves fifteen digits of a float. */
TiledValue
tiled_value_write (PlumbValueType type, const char *text)
{
  if (type == PLUMB_VALUE_INTEGER
      && g_ascii_string_to_signed (text, 10, G_MININT32, G_MAXINT32, NULL, NULL))
    return (TiledValue){ "int", g_strdup (text) };
  if (type == PLUMB_VALUE_NUMBER && strlen (text) <= DBL_DIG)
    return (TiledValue){ "float", g_strdup (text) };
  if (type == PLUMB_VALUE_FLAG)
    return (TiledValue){ "bool", g_strdup (text) };
  if (type != PLUMB_VALUE_COLOUR)
    return (TiledValue){ "string", tiled_text_clean (text) };

  const char *alpha = text[COLOUR_LENGTH] != '\0' ? text + COLOUR_LENGTH : "ff";
  g_autofree char *colour = g_strdup_printf ("#%s%.6s", alpha, text + 1);

  return (TiledValue){ "color", g_ascii_strdown (colour, -1) };
}

void
tiled_value_clear (TiledValue *value)
{
  g_free (value->text);
}

/* Whether it is written as Plumbline would write it, as most numbers are. */
static gboolean
is_plain_number (const char *text, int decimals)
{
  int64_t value;

  return strlen (text) <= DBL_DIG && plumb_fixed_parse (text, decimals, &value)
         && g_str_equal (plumb_number (value, decimals).text, text);
}

static char *
check_value (PlumbValueType type, const char *text)
{
  if (type <= PLUMB_VALUE_NUMBER
      && is_plain_number (text, type == PLUMB_VALUE_NUMBER ? PLAIN_DECIMALS : 0))
    return g_strdup (text);
  return plumb_member_check (type, NULL, text, NULL);
}

PlumbMember
tiled_value_read (const char *name, const char *type, const char *text)
{
  static const struct
  {
    const char *name;
    PlumbValueType type;
  } types[] = {
    { "int", PLUMB_VALUE_INTEGER },    { "float", PLUMB_VALUE_NUMBER },
    { "bool", PLUMB_VALUE_FLAG },      { "color", PLUMB_VALUE_COLOUR },
    { "object", PLUMB_VALUE_INTEGER },
  };
  PlumbMember member = { .name = g_strdup (name), .type = PLUMB_VALUE_TEXT };

  for (size_t i = 0; i < G_N_ELEMENTS (types) && member.text == NULL; i++)
    if (plumb_name_equal (type, types[i].name)
        && (member.text = check_value (types[i].type, text)) != NULL)
      member.type = types[i].type;

  if (member.text == NULL)
    member.text = g_strdup (text);
  else if (member.type == PLUMB_VALUE_COLOUR && text[COLOUR_LENGTH] != '\0')
    g_snprintf (member.text, COLOUR_LENGTH + 3, "#%s%.2s", text + 3,
                g_ascii_strncasecmp (text + 1, "ff", 2) == 0 ? "" : text + 1);
  return member;
}

GArray *
tiled_properties_new (void)
{
  return plumb_members_parse (NULL);
}

static PlumbMember *
find_exactly (const GArray *properties, const char *name)
{
  for (guint i = 0; i < properties->len; i++)
    if (g_str_equal (g_array_index (properties, PlumbMember, i).name, name))
      return &g_array_index (properties, PlumbMember, i);
  return NULL;
}

static void
remove_member (GArray *properties, const PlumbMember *member)
{
  g_array_remove_index (properties, (guint) (member - &g_array_index (properties, PlumbMember, 0)));
}

void
tiled_properties_put (GArray *properties, PlumbMember member)
{
  PlumbMember *old = find_exactly (properties, member.name);

  if (old != NULL)
    remove_member (properties, old);
  g_array_append_val (properties, member);
}

void
tiled_properties_put_copy (GArray *properties,
                           const char *name,
                           PlumbValueType type,
                           const char *text)
{
  tiled_properties_put (
      properties, (PlumbMember){ .name = g_strdup (name), .type = type, .text = g_strdup (text) });
}

static PlumbMember
send_and_read (const char *name, PlumbValueType type, const char *text)
{
  g_auto (TiledValue) value = tiled_value_write (type, text);
  g_autofree char *clean_name = tiled_text_clean (name);

  return tiled_value_read (clean_name, value.type, value.text);
}

/* Gives it the type that the studio declares, if its text can be of that type. */
static void
declare (PlumbMember *member, const PlumbRecipe *recipe, size_t kind)
{
  int at = plumb_studio_find_property (recipe->studio, member->name);
  const PlumbProperty *property = at >= 0 ? &recipe->studio->properties.data[at] : NULL;
  char *text = property != NULL && plumb_kinds_have_property (recipe, kind, property)
                   ? plumb_member_check (property->type, &property->choices, member->text, NULL)
                   : NULL;

  if (text == NULL)
    return;
  g_free (member->text);
  *member = (PlumbMember){ member->name, property->type, text, property, TRUE };
}

/* Whether it is what a map that was given this value would give back. */
static gboolean
is_unchanged (const PlumbMember *member, PlumbValueType type, const char *text)
{
  PlumbMember sent = send_and_read ("", type, text);
  gboolean same = g_str_equal (sent.text, member->text) || g_str_equal (text, member->text);

  g_free (sent.name);
  g_free (sent.text);
  return same;
}

/* Tiled sorts properties by name, so their order in a map means nothing. */
static int
compare_members (gconstpointer a, gconstpointer b)
{
  const PlumbMember *first = a;
  const PlumbMember *second = b;

  if (first->property == second->property)
    return strcmp (first->name, second->name);
  if (first->property == NULL || second->property == NULL)
    return first->property == NULL ? 1 : -1;
  return first->property < second->property ? -1 : 1;
}

static void
append_member (GString *extra, const char *name, const PlumbMember *value)
{
  PlumbJsonWriter writer = plumb_json_bare (extra);

  if (extra->len > 0)
    g_string_append_c (extra, '\n');
  plumb_json_add_member (&writer, name, value->type, value->text);
}

/* Empty for a text that is no JSON object, or is nested too deeply for a replay to hold. */
static GArray *
parse_original (const char *text)
{
  g_autofree char *nested = g_strconcat ("[[[[", text, "]]]]", NULL);
  gsize offset;
  g_autoptr (PlumbJson) json
      = plumb_json_scan (nested, strlen (nested), TRUE, NULL, &offset) == NULL
            ? plumb_json_new ("", text, strlen (text), NULL, NULL)
            : NULL;

  if (json == NULL)
    return tiled_properties_new ();

  PlumbJsonValue root = plumb_json_root (json);
  PlumbJsonObject object;

  plumb_json_get_object (&root, &object, NULL);

  char *extra = plumb_json_take_unknown (&object, NULL);
  GArray *members = plumb_members_parse (extra);

  free (extra);
  return members;
}

/* Those that are still there come first, in their old order, and leave the list. */
static void
restore_original (GString *extra, GArray *properties, const char *text)
{
  g_autoptr (GArray) originals = parse_original (text);

  for (guint i = 0; i < originals->len; i++)
    {
      const PlumbMember *original = &g_array_index (originals, PlumbMember, i);
      g_autofree char *name = tiled_text_clean (original->name);
      PlumbMember *member = find_exactly (properties, name);

      if (member == NULL
          || (!g_str_equal (name, original->name)
              && find_exactly (properties, original->name) != NULL))
        continue;

      g_autofree char *colour = member->type == PLUMB_VALUE_COLOUR
                                    ? plumb_member_check (member->type, NULL, original->text, NULL)
                                    : NULL;
      PlumbValueType sent_as = colour != NULL ? PLUMB_VALUE_COLOUR : original->type;

      append_member (extra, original->name,
                     is_unchanged (member, sent_as, original->text) ? original : member);
      remove_member (properties, member);
    }
}

void
tiled_members_read (GString *extra,
                    const PlumbRecipe *recipe,
                    size_t kind,
                    GArray *properties,
                    const char *original)
{
  g_string_truncate (extra, 0);
  for (guint i = 0; i < properties->len; i++)
    declare (&g_array_index (properties, PlumbMember, i), recipe, kind);
  if (original != NULL)
    restore_original (extra, properties, original);

  g_array_sort (properties, compare_members);
  for (guint i = 0; i < properties->len; i++)
    {
      const PlumbMember *member = &g_array_index (properties, PlumbMember, i);

      if (member->property == NULL
          || !is_unchanged (member, member->type, member->property->missing))
        append_member (extra, member->name, member);
    }
}

char *
tiled_members_write (const PlumbRecipe *recipe, const PlumbObject *object, const GArray *members)
{
  const char *extra = plumb_recipe_get_extra (recipe, object);

  if (extra == NULL)
    return NULL;

  g_autoptr (GArray) properties = tiled_properties_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < members->len; i++)
    {
      const PlumbMember *member = &g_array_index (members, PlumbMember, i);

      tiled_properties_put (properties, send_and_read (member->name, member->type, member->text));
    }
  tiled_members_read (text, recipe, plumb_kinds_number_of (recipe, object), properties, NULL);
  if (g_str_equal (text->str, extra))
    return NULL;

  PlumbJsonWriter writer = plumb_json_open (g_string_truncate (text, 0), '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_unknown (&writer, extra);
  plumb_json_close (&writer);
  return g_strdup (text->str);
}
