#include "plumb-schema.h"

#include "plumb-games.h"
#include "plumb-mapping.h"
#include "plumb-override.h"
#include "plumb-profile.h"
#include "plumb-schema-parts.h"
#include "plumb-solution-json.h"

#define REF "'$ref': '#/definitions/"
#define TEXT "'type': 'string'"
#define COUNT "'type': 'integer', 'minimum': 0"
#define LIST_OF "'type': 'array', 'items': "

const PlumbChoice plumb_schemas[] = {
  [PLUMB_SCHEMA_LEVEL] = { "level", "Plumbline level" },
  [PLUMB_SCHEMA_REPLAY] = { "replay", "Plumbline replay" },
  [PLUMB_SCHEMA_PROFILE] = { "profile", "Plumbline profile" },
  [PLUMB_SCHEMA_MAPPING] = { "mapping", "Plumbline mapping" },
  { NULL, NULL },
};

static char *
quote_kinds (const PlumbGame *game)
{
  GString *names = g_string_new (NULL);

  for (size_t i = 0; i < game->n_kinds; i++)
    g_string_append_printf (names, "%s'%s'", i > 0 ? ", " : "", game->kinds[i].name);
  return g_string_free (names, FALSE);
}

static void
define_object (PlumbJsonWriter *definitions, const PlumbGame *game)
{
  g_autofree char *key = g_strconcat (game->name, "-object", NULL);
  g_autofree char *kinds = quote_kinds (game);
  PlumbSchemaObject object = plumb_schema_open_object (
      definitions, key, "A box. x and y are its top left corner, and y grows downwards.",
      "id kind x y");

  plumb_schema_add (&object.members, "kind", "One of the game’s kinds, or of the studio’s.",
                    "'anyOf': [{'enum': [%s]}, {" TEXT "}]", kinds);
  plumb_schema_add_table (&object.members, &plumb_box_table, FALSE);
  plumb_json_close (&object.members);

  PlumbJsonWriter cases = plumb_json_open_block (&object.schema, "allOf", '[');

  for (const PlumbKind *kind = game->kinds; kind < game->kinds + game->n_kinds; kind++)
    {
      static const char *const sizes[2][2] = { { NULL, "height" }, { "width", "width height" } };
      PlumbJsonWriter item = plumb_schema_open_case (&cases, "kind", kind->name);
      PlumbSchemaObject own = plumb_schema_open_object (&item, "then", kind->label,
                                                        sizes[kind->width == 0][kind->height == 0]);

      plumb_schema_add_table (&own.members, &kind->props, TRUE);
      plumb_schema_close_object (&own);
      plumb_json_close (&item);
    }
  plumb_json_close (&cases);
  plumb_json_close (&object.schema);
}

static void
add_recipe (PlumbJsonWriter *members, const PlumbGame *game)
{
  PlumbJsonWriter bands = plumb_schema_open_list (
      members, "bands", "Each runs to the next. Without bands, nothing is generated.");
  PlumbSchemaObject band = plumb_schema_open_object (&bands, "items", NULL, NULL);

  plumb_schema_add_param (&band.members, "from", &plumb_band_from_param, FALSE);
  plumb_schema_add_table (&band.members, &game->band_params, TRUE);
  plumb_schema_close_object (&band);
  plumb_json_add_int (&bands, "maxItems", PLUMB_MAX_BANDS);
  plumb_json_close (&bands);
  plumb_schema_add (members, "edits", "Changes to generated floors, which travel with their floor.",
                    LIST_OF "{'required': ['floor'], 'properties': {'floor': {" COUNT
                            "}, 'level': {" COUNT "}, 'fixes': {" LIST_OF "{" TEXT "}}}, "
                            "'anyOf': [{'required': ['deleted'], 'properties': {'deleted': {" COUNT
                            "}}}, {" REF "%s-object'}]}",
                    game->name);
  plumb_schema_add (members, "pins", "Floors that the generator leaves as they are.",
                    LIST_OF
                    "{'required': ['floor', 'length', 'objects'], 'properties': {'floor': {" COUNT
                    "}, 'level': {" COUNT "}, 'length': {'type': 'number'}, "
                    "'objects': {" LIST_OF "{" REF "%s-object'}}}}",
                    game->name);
}

static void
define_game (PlumbJsonWriter *definitions, const PlumbGame *game, gboolean with_objects)
{
  g_autofree char *kinds = quote_kinds (game);
  PlumbSchemaObject level = plumb_schema_open_object (definitions, game->name, game->label, NULL);
  PlumbSchemaObject settings = plumb_schema_open_object (&level.members, "settings", NULL, NULL);

  plumb_schema_add_table (&settings.members, &game->settings, TRUE);
  plumb_schema_close_object (&settings);
  plumb_schema_add (
      &level.members, PLUMB_STUDIO_MEMBER, NULL,
      "'properties': {'kinds': {'items': {'properties': {'plays_as': {'enum': [%s, '%s']}}}}}",
      kinds, PLUMB_MARKER_NAME);
  if (with_objects && game->generate != NULL)
    add_recipe (&level.members, game);
  if (with_objects)
    plumb_schema_add (&level.members, "objects", "In any order.", LIST_OF "{" REF "%s-object'}",
                      game->name);
  plumb_json_close (&level.members);
  if (with_objects)
    {
      plumb_schema_add (&level.schema, "if", NULL, "'not': {'required': ['%s']}",
                        PLUMB_STUDIO_MEMBER);
      plumb_schema_add (
          &level.schema, "then", NULL,
          "'properties': {'objects': {'items': {'properties': {'kind': {'enum': [%s]}}}}}", kinds);
    }
  plumb_json_close (&level.schema);
  if (with_objects)
    define_object (definitions, game);
}

static void
add_edge_list (PlumbJsonWriter *members, const PlumbParam *param, const char *help)
{
  PlumbJsonWriter list = plumb_schema_open_list (members, param->name, help);

  plumb_schema_add_param (&list, "items", param, FALSE);
  plumb_json_add_int (&list, "maxItems", PLUMB_N_EDGES);
  plumb_json_close (&list);
}

static void
add_studio (PlumbJsonWriter *members)
{
  PlumbSchemaObject studio = plumb_schema_open_object (
      members, PLUMB_STUDIO_MEMBER, "A studio’s own kinds, properties and pictures.", NULL);
  PlumbJsonWriter list = plumb_schema_open_list (&studio.members, "kinds", NULL);
  PlumbSchemaObject item = plumb_schema_open_object (&list, "items", NULL, "name");

  plumb_schema_add (&item.members, "name", NULL, TEXT);
  plumb_schema_add_table (&item.members,
                          &(PlumbTable){ &plumb_box_table.params[PLUMB_BOX_WIDTH], 2 }, FALSE);
  plumb_schema_close_object (&item);
  plumb_json_close (&list);

  list = plumb_schema_open_list (&studio.members, "properties",
                                 "An object holds its value as a member of that name.");
  item = plumb_schema_open_object (&list, "items", NULL, "name");
  plumb_schema_add (&item.members, "name", NULL, TEXT);
  plumb_schema_add_param (&item.members, "type", &(PlumbParam){ .choices = plumb_value_types },
                          FALSE);
  plumb_schema_add (&item.members, "kinds", "Those that have it; without this, all do.",
                    LIST_OF "{" TEXT "}");
  plumb_schema_add (&item.members, "choices", NULL, LIST_OF "{" TEXT "}");
  plumb_schema_add (&item.members, "default", NULL, "'type': ['number', 'boolean', 'string']");
  plumb_schema_close_object (&item);
  plumb_json_close (&list);

  list = plumb_schema_open_list (&studio.members, "skins", NULL);
  item = plumb_schema_open_object (&list, "items", NULL, "for picture");
  plumb_schema_add (&item.members, "for",
                    "A kind, “" PLUMB_SKIN_PLAYER "” or “" PLUMB_SKIN_BACKGROUND "”.", TEXT);
  plumb_schema_add (&item.members, "picture", "A PNG or SVG file, relative to this one.", TEXT);
  add_edge_list (&item.members, &plumb_skin_slice_param,
                 "The borders that are not stretched: top, right, bottom, left.");
  add_edge_list (&item.members, &plumb_skin_overhang_param,
                 "How far it reaches past the box: top, right, bottom, left.");
  plumb_schema_add_param (&item.members, plumb_skin_scale_param.name, &plumb_skin_scale_param,
                          TRUE);
  plumb_schema_close_object (&item);
  plumb_json_close (&list);
  plumb_schema_close_object (&studio);
}

static void
add_level_members (PlumbJsonWriter *members)
{
  plumb_schema_add (members, "name", NULL, TEXT);
  plumb_schema_add (members, "seed", "64 bits, as a string, since JavaScript’s numbers hold fewer.",
                    "'type': ['string', 'integer'], 'pattern': '^-?[0-9]{1,20}$'");

  PlumbSchemaObject link = plumb_schema_open_object (
      members, PLUMB_LINK_MEMBER, "The profile that the level follows. It has no effect on play.",
      "file");

  plumb_schema_add (&link.members, "file", "Relative to this one.", TEXT);
  plumb_schema_add (&link.members, "settings", "What it held when it was last applied.",
                    "'type': 'object'");
  plumb_schema_add (&link.members, "look", "A digest of the rest.", COUNT);
  plumb_schema_close_object (&link);

  plumb_schema_add (members, "origin",
                    "The file that it was imported from, so that an export can give it back.",
                    "'type': 'object'");

  PlumbSchemaObject proof = plumb_schema_open_object (
      members, PLUMB_PROOF_MEMBER, "What an export was asked to include. It is not read back.",
      "verdict");

  plumb_schema_add_param (&proof.members, "verdict", &(PlumbParam){ .choices = plumb_verdicts },
                          FALSE);
  plumb_schema_add (&proof.members, "route", "The ids on the best route.", LIST_OF "{" COUNT "}");
  plumb_schema_add (&proof.members, "inputs", NULL, REF "inputs'");
  plumb_schema_add (&proof.members, "edges", "Pairs of ids: from, and to.",
                    LIST_OF "{" LIST_OF "{" COUNT "}, 'minItems': 2, 'maxItems': 2}");
  plumb_schema_close_object (&proof);
}

/* A profile is a level without objects. */
static void
define_level (PlumbJsonWriter *definitions, gboolean is_profile)
{
  PlumbSchemaObject level = plumb_schema_open_object (definitions, is_profile ? "profile" : "level",
                                                      NULL, "format version game");

  if (is_profile)
    plumb_schema_add_header (&level.members, PLUMB_PROFILE_FORMAT, PLUMB_PROFILE_VERSION);
  else
    plumb_schema_add_header (&level.members, PLUMB_LEVEL_FORMAT, PLUMB_LEVEL_VERSION);
  plumb_schema_add_game (&level.members);
  add_studio (&level.members);
  if (!is_profile)
    add_level_members (&level.members);
  plumb_json_close (&level.members);

  PlumbJsonWriter cases = plumb_json_open_block (&level.schema, "allOf", '[');

  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      PlumbJsonWriter item = plumb_schema_open_case (&cases, "game", (*game)->name);

      plumb_schema_add (&item, "then", NULL, REF "%s'", (*game)->name);
      plumb_json_close (&item);
    }
  plumb_json_close (&cases);
  plumb_json_close (&level.schema);
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    define_game (definitions, *game, !is_profile);
  if (!is_profile)
    plumb_schema_add (definitions, "inputs", "Runs: a number of frames, and the keys held.",
                      LIST_OF "{'type': 'array', 'minItems': 2, 'maxItems': 2, 'items': [{" COUNT
                              ", 'maximum': %" G_GINT64_FORMAT "}, {" TEXT
                              ", 'pattern': '^[%s]*$'}]}",
                      PLUMB_MAX_FRAMES, PLUMB_KEY_LETTERS);
}

static void
add_start (PlumbJsonWriter *cases, const PlumbGame *game)
{
  PlumbJsonWriter item = plumb_json_open_block (cases, NULL, '{');

  plumb_schema_add (&item, "if", NULL,
                    "'properties': {'level': {'properties': {'game': {'const': '%s'}}}}",
                    game->name);

  PlumbSchemaObject replay = plumb_schema_open_object (&item, "then", NULL, NULL);
  PlumbSchemaObject start = plumb_schema_open_object (
      &replay.members, "start", "The state at frame 0, for a run that begins in mid-level.", NULL);

  plumb_schema_add_table (&start.members, &game->fields, FALSE);
  plumb_schema_close_object (&start);
  plumb_schema_close_object (&replay);
  plumb_json_close (&item);
}

static void
define_replay (PlumbJsonWriter *definitions)
{
  PlumbSchemaObject replay
      = plumb_schema_open_object (definitions, "replay", NULL, "format version level inputs");
  PlumbJsonWriter *members = &replay.members;

  plumb_schema_add_header (members, PLUMB_REPLAY_FORMAT, PLUMB_REPLAY_VERSION);
  plumb_schema_add (members, "level", NULL, REF "level'");
  plumb_schema_add (members, "inputs", NULL, REF "inputs'");

  PlumbSchemaObject expect = plumb_schema_open_object (
      members, "expect", "The end, as the recording engine saw it.", NULL);

  plumb_schema_add_table (&expect.members, &plumb_expect_table, FALSE);
  plumb_schema_close_object (&expect);

  PlumbSchemaObject hashes = plumb_schema_open_object (
      members, "hashes", "One for each frame, from frame 0.", "algorithm fields values");

  plumb_schema_add (&hashes.members, "algorithm", NULL, "'const': '%s'", PLUMB_HASH_ALGORITHM);
  plumb_schema_add (&hashes.members, "fields", "The state fields that are hashed, in order.",
                    LIST_OF "{" TEXT "}");
  plumb_schema_add (&hashes.members, "values", "Little-endian 32-bit hashes.",
                    TEXT ", 'contentEncoding': 'base64'");
  plumb_schema_close_object (&hashes);
  plumb_schema_add (members, "pilot", "The pilot that played it.", TEXT);
  plumb_schema_add (members, "notes", NULL, TEXT);
  plumb_schema_add (members, "markers", NULL, REF "markers'");
  plumb_schema_add (members, "branch", "The name of these inputs.", TEXT);
  plumb_schema_add (members, "branches", "Other tries from the same start.",
                    LIST_OF "{'required': ['inputs'], 'properties': {'name': {" TEXT
                            "}, 'inputs': {" REF "inputs'}, 'markers': {" REF "markers'}}}");
  plumb_json_close (members);

  PlumbJsonWriter cases = plumb_json_open_block (&replay.schema, "allOf", '[');

  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    add_start (&cases, *game);
  plumb_json_close (&cases);
  plumb_json_close (&replay.schema);
  plumb_schema_add (definitions, "markers", NULL,
                    LIST_OF "{'required': ['frame'], 'properties': {'frame': {" COUNT
                            "}, 'note': {" TEXT "}}}");
}

GString *
plumb_schema_write (PlumbSchema schema)
{
  PlumbJsonWriter document = plumb_json_open_document (g_string_new (NULL));

  plumb_json_add_string (&document, "$schema", "http://json-schema.org/draft-07/schema#");
  plumb_json_add_string (&document, "title", plumb_schemas[schema].label);

  PlumbJsonWriter root = plumb_json_open_line (&document, "allOf", '[');

  plumb_schema_add (&root, NULL, NULL, REF "%s'", plumb_schemas[schema].name);
  plumb_json_close (&root);

  PlumbJsonWriter definitions = plumb_json_open_block (&document, "definitions", '{');

  if (schema == PLUMB_SCHEMA_REPLAY)
    define_replay (&definitions);
  if (schema == PLUMB_SCHEMA_MAPPING)
    plumb_mapping_define_schema (&definitions, plumb_schemas[schema].name);
  else
    define_level (&definitions, schema == PLUMB_SCHEMA_PROFILE);
  plumb_json_close (&definitions);
  return plumb_json_close_document (&document);
}
