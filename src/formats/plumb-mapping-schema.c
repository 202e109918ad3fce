/* The JSON Schema of a mapping. */
#include "plumb-mapping.h"

#include "plumb-schema-parts.h"

#define NAME_OR_NULL "'type': ['string', 'null'], 'minLength': 1"

void
plumb_mapping_define_schema (PlumbJsonWriter *definitions, const char *key)
{
  PlumbSchemaObject mapping = plumb_schema_open_object (
      definitions, key, "How a studio’s plain JSON or CSV stands for a level.",
      "format version fields");
  PlumbJsonWriter *members = &mapping.members;

  plumb_schema_add_header (members, PLUMB_MAPPING_FORMAT, PLUMB_MAPPING_VERSION);
  plumb_schema_add_game (members);
  plumb_schema_add_table (members, &plumb_mapping_table, TRUE);
  plumb_schema_add (members, "list",
                    "In JSON, the path of the list of objects, such as layers[0].objects.",
                    "'type': 'string'");
  plumb_schema_add (
      members, "fields", "From x, y, width, height, kind, id or a property, to a path or a column.",
      "'type': 'object', 'required': ['x', 'y'], 'maxProperties': %d, 'additionalProperties': {" NAME_OR_NULL
      "}",
      PLUMB_MAPPING_MAX_FIELDS);
  plumb_schema_add (
      members, "kinds",
      "From their name to one of the level’s kinds, to “marker”, or to null to leave it out. “" PLUMB_OTHER_KINDS
      "” stands for all other names.",
      "'type': 'object', 'maxProperties': %d, 'additionalProperties': {" NAME_OR_NULL "}",
      PLUMB_MAPPING_MAX_KINDS);
  plumb_json_close (members);

  /* As the reader does, it refuses a member that it does not know. */
  plumb_schema_add (&mapping.schema, "patternProperties", NULL, "'^[$]': {}");
  plumb_json_add_bool (&mapping.schema, "additionalProperties", FALSE);
  plumb_json_close (&mapping.schema);
}
