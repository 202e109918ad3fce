#include "plumb-schema-parts.h"

#include "plumb-games.h"

#include "plumb-values.h"

PlumbSchemaObject
plumb_schema_open_object (PlumbJsonWriter *parent,
                          const char *key,
                          const char *help,
                          const char *required)
{
  PlumbSchemaObject object = { .schema = plumb_json_open_block (parent, key, '{') };

  plumb_json_add_optional_string (&object.schema, "description", help);
  plumb_json_add_string (&object.schema, "type", "object");
  if (required != NULL)
    {
      g_auto (GStrv) names = g_strsplit (required, " ", -1);
      PlumbJsonWriter list = plumb_json_open_line (&object.schema, "required", '[');

      for (size_t i = 0; names[i] != NULL; i++)
        plumb_json_add_string (&list, NULL, names[i]);
      plumb_json_close (&list);
    }
  object.members = plumb_json_open_block (&object.schema, "properties", '{');
  return object;
}

void
plumb_schema_close_object (PlumbSchemaObject *object)
{
  plumb_json_close (&object->members);
  plumb_json_close (&object->schema);
}

PlumbJsonWriter
plumb_schema_open_list (PlumbJsonWriter *parent, const char *key, const char *help)
{
  PlumbJsonWriter list = plumb_json_open_block (parent, key, '{');

  plumb_json_add_optional_string (&list, "description", help);
  plumb_json_add_string (&list, "type", "array");
  return list;
}

void
plumb_schema_add (PlumbJsonWriter *parent,
                  const char *key,
                  const char *help,
                  const char *keywords,
                  ...)
{
  PlumbJsonWriter line = plumb_json_open_line (parent, key, '{');
  va_list arguments;

  va_start (arguments, keywords);

  g_autofree char *members = g_strdup_vprintf (keywords, arguments);

  va_end (arguments);
  plumb_json_add_optional_string (&line, "description", help);
  plumb_json_add_unknown (&line, g_strdelimit (members, "'", '"'));
  plumb_json_close (&line);
}

static void
add_choices (PlumbJsonWriter *line, const PlumbChoice *choices)
{
  PlumbJsonWriter list = plumb_json_open_line (line, "enum", '[');

  for (const PlumbChoice *choice = choices; choice->name != NULL; choice++)
    plumb_json_add_string (&list, NULL, choice->name);
  plumb_json_close (&list);
}

static void
add_range (PlumbJsonWriter *line, const PlumbParam *param)
{
  plumb_json_add_string (line, "type",
                         param->decimals > 0 || param->floating ? "number" : "integer");
  plumb_json_add_text (line, "minimum", plumb_number (param->valid.min, param->decimals).text);
  plumb_json_add_text (line, "maximum", plumb_number (param->valid.max, param->decimals).text);
}

void
plumb_schema_add_param (PlumbJsonWriter *parent,
                        const char *key,
                        const PlumbParam *param,
                        gboolean has_default)
{
  PlumbJsonWriter line = plumb_json_open_line (parent, key, '{');
  g_autofree char *title = param->label != NULL && param->unit != NULL
                               ? g_strdup_printf ("%s (%s)", param->label, param->unit)
                               : g_strdup (param->label);

  plumb_json_add_optional_string (&line, "title", title);
  plumb_json_add_optional_string (&line, "description", param->help);
  if (param->choices != NULL)
    add_choices (&line, param->choices);
  else if (param->may_be_endless)
    {
      PlumbJsonWriter either = plumb_json_open_line (&line, "anyOf", '[');
      PlumbJsonWriter number = plumb_json_open_line (&either, NULL, '{');

      add_range (&number, param);
      plumb_json_close (&number);
      plumb_schema_add (&either, NULL, NULL, "'const': '%s'", PLUMB_ENDLESS_NAME);
      plumb_json_close (&either);
    }
  else
    add_range (&line, param);
  if (has_default)
    {
      PlumbParam as_default = *param;

      as_default.name = "default";
      plumb_json_add_param (&line, &as_default, param->missing);
    }
  plumb_json_close (&line);
}

void
plumb_schema_add_table (PlumbJsonWriter *members, const PlumbTable *table, gboolean has_defaults)
{
  for (size_t i = 0; i < table->count; i++)
    plumb_schema_add_param (members, table->params[i].name, &table->params[i], has_defaults);
}

PlumbJsonWriter
plumb_schema_open_case (PlumbJsonWriter *cases, const char *member, const char *name)
{
  PlumbJsonWriter item = plumb_json_open_block (cases, NULL, '{');

  plumb_schema_add (&item, "if", NULL, "'required': ['%s'], 'properties': {'%s': {'const': '%s'}}",
                    member, member, name);
  return item;
}

void
plumb_schema_add_header (PlumbJsonWriter *members, const char *format, int version)
{
  plumb_schema_add (members, "format", NULL, "'const': '%s'", format);
  plumb_schema_add (members, "version", NULL, "'type': 'integer', 'minimum': 1, 'maximum': %d",
                    version);
}

void
plumb_schema_add_game (PlumbJsonWriter *members)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    g_string_append_printf (names, "%s'%s'", i > 0 ? ", " : "", plumb_games[i]->name);
  plumb_schema_add (members, "game", NULL, "'enum': [%s]", names->str);
}
