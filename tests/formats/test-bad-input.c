/* Each kind of bad input gets a message with the file, line, column, member and cause. */
#include "support.h"

#define HEAD "{'format': 'plumbline-level', 'version': 1, 'game': 'tower'"
/* Both put the members that follow on line 2. */
#define LEVEL(members) HEAD ",\n" members "}"
#define REPLAY(members) \
  "{'format': 'plumbline-replay', 'version': 1, 'level': " HEAD "},\n" members "}"
#define PLATFORM "'kind': 'platform', 'x': 0, 'y': 0, 'width': 9"
#define HASHES(members) REPLAY ("'inputs': [], 'hashes': {'algorithm': 'splitmix32',\n" members "}")

#define CUT_SHORT "the file ends too early; it may have been cut short"
#define NOT_A_NAME \
  "expected a member’s name in double quotes; JSON has no comments or single quotes"
#define NOT_A_NUMBER "this is not a JSON number; write it in decimal, with no leading zero"
#define BAD_ESCAPE "this backslash starts no valid escape; write a backslash as \\\\"

typedef struct
{
  const char *name;
  const char *text;
  const char *message;
} Case;

static const Case cases[] = {
  { "syntax/empty", " \n", "f:2:1: the file is empty" },
  { "syntax/not-an-object", "[]",
    "f:1:1: this is not a JSON object; the file must start with “{”" },
  { "syntax/half-of-utf-16", "\xFF\xFE{",
    "f: it starts as UTF-16 text, but is damaged or cut short" },
  { "syntax/columns-count-characters", LEVEL ("'name': '塔塔' 1"),
    "f:2:14: expected a comma or “}”" },
  { "syntax/comment", LEVEL ("/* a */"), "f:2:1: " NOT_A_NAME },
  { "syntax/no-colon", LEVEL ("'a' 1"), "f:2:5: expected a colon after the member’s name" },
  { "syntax/trailing-comma", LEVEL ("'a': [1,]"),
    "f:2:9: the comma before this bracket is followed by nothing" },
  { "syntax/second-document", HEAD "}\n{}",
    "f:2:1: there is more text after the end of the JSON object" },
  { "syntax/hex", LEVEL ("'seed': 0x10"), "f:2:9: " NOT_A_NUMBER },
  { "syntax/octal", LEVEL ("'seed': 010"), "f:2:9: " NOT_A_NUMBER },
  { "syntax/nan", LEVEL ("'a': NaN"),
    "f:2:6: expected a JSON value: a number, a string in double quotes, a list or an object" },
  { "syntax/infinity", LEVEL ("'a': 1e400"), "f:2:6: this number is too large" },
  { "syntax/wrapping-integer", LEVEL ("'seed': 9223372036854775808"),
    "f:2:9: this number is too large; a seed this large goes in quotes" },
  { "syntax/nul-escape", LEVEL ("'name': 'a\\u0000b'"),
    "f:2:11: a string may not hold the NUL character" },
  { "syntax/half-a-surrogate", LEVEL ("'name': '\\ud83d'"), "f:2:10: " BAD_ESCAPE },
  { "syntax/open-string", LEVEL ("'name': 'a\n"),
    "f:2:11: a string holds a line break or control character; is its closing quote missing?" },

  { "twice/same-spelling", LEVEL ("'game': 'tower'"), "f:2:1: this member is given twice" },
  { "twice/escaped", LEVEL ("'settings': {'width': 99,\n'w\\u0069dth': 500}"),
    "f:3:1: this member is given twice" },
  { "twice/escaped-beyond-ascii", LEVEL ("'😀\\n/': [],\n'\\ud83d\\ude00\\u000a\\/': []"),
    "f:3:1: this member is given twice" },

  { "header/no-format", "{}",
    "f:1:1: format: it is missing; expected “plumbline-level”, or a mapping for a studio’s own JSON" },
  { "header/other-format", "{'format': 'map'}",
    "f:1:12: format: expected “plumbline-level”, but found “map”" },
  { "header/newer-level", "{'format': 'plumbline-level',\n'version': 2}",
    "f:2:12: version: version 2 needs a newer Plumbline; this one reads up to version 1" },
  { "header/newer-replay", "{'format': 'plumbline-replay',\n'version': 3}",
    "f:2:12: version: version 3 needs a newer Plumbline; this one reads up to version 1" },

  { "type/string-for-number", LEVEL ("'settings': {'width': '480'}"),
    "f:2:23: settings.width: expected a number, but found a string" },
  { "type/null", LEVEL ("'name': null"), "f:2:9: name: expected a string, but found null" },
  { "type/object-for-list", LEVEL ("'objects': {}"),
    "f:2:12: objects: expected a list, but found an object" },
  { "type/boolean-for-object", LEVEL ("'bands': [true]"),
    "f:2:11: bands[0]: expected an object, but found true or false" },
  { "type/missing-member", LEVEL ("'objects': [{" PLATFORM "}]"),
    "f:2:13: objects[0].id: it is missing; expected a number" },

  { "value/out-of-range", LEVEL ("'settings': {'count': 0}"),
    "f:2:23: settings.count: 0 is out of range; use 1 to 10000000" },
  { "value/rounds-out-of-range", LEVEL ("'settings': {'gravity': 0.0000004}"),
    "f:2:25: settings.gravity: 4e-07 is out of range; use 0.000001 to 1000" },
  { "value/unknown-choice", LEVEL ("'settings': {'draws': 'odd'}"),
    "f:2:23: settings.draws: “odd” is not known; use one of: scaled, remainder" },
  { "value/unknown-kind", LEVEL ("'objects': [{'kind': 'cloud'}]"),
    "f:2:22: objects[0].kind: “cloud” is not known; use one of: platform, moving, fragile, spring, conveyor, spiked, clock, xray" },
  { "value/seed", LEVEL ("'seed': 1.5"),
    "f:2:9: seed: “1.5” is not a seed; use a whole number of up to 64 bits" },
  { "value/minimum-above-maximum", LEVEL ("'bands': [{'gap_min': 76}]"),
    "f:2:11: bands[0]: gap_min is 76, which is above gap_max, 75" },
  { "value/lead-not-above-height", LEVEL ("'settings': {'ceiling_lead': 40}"),
    "f:2:13: settings: ceiling_lead is 40, but must be above player_height, which is 40" },
  { "bands/late-first", LEVEL ("'bands': [{'from': 1}]"),
    "f:2:11: bands[0]: the first band starts from 1, but must start from 0" },
  { "bands/out-of-order", LEVEL ("'bands': [{}, {'from': 0}]"),
    "f:2:15: bands[1]: it starts from 0, but must start after the band before it, which starts from 0" },
  { "ids/duplicate", LEVEL ("'objects': [{'id': 4, " PLATFORM "},\n{'id': 4, " PLATFORM "}]"),
    "f:3:8: objects[1].id: duplicate id 4: objects[0] has it too" },
  { "ids/generated", LEVEL ("'bands': [{}], 'objects': [\n{'id': 999, " PLATFORM "}]"),
    "f:3:8: objects[0].id: duplicate id 999: the generator uses it too; give placed objects ids from 1000000000 up" },

  { "replay/no-level", "{'format': 'plumbline-replay', 'version': 1}",
    "f:1:1: level: it is missing; expected an object" },
  { "replay/not-a-pair", REPLAY ("'inputs': [[1]]"),
    "f:2:12: inputs[0]: expected a number of frames and the keys held, such as [12, \"R\"]" },
  { "replay/negative-frames", REPLAY ("'inputs': [[-1, '']]"),
    "f:2:13: inputs[0][0]: -1 is out of range; use 0 to 500000000" },
  { "replay/unknown-key", REPLAY ("'inputs': [[1, 'X']]"),
    "f:2:16: inputs[0][1]: “X” holds an unknown key; use the letters LRJSPU" },
  { "replay/too-long", REPLAY ("'inputs': [[5e8, ''], [1, '']]"),
    "f:2:23: inputs[1]: a replay may have at most 500000000 frames" },
  { "replay/unknown-field", HASHES ("'fields': ['z']"),
    "f:3:12: hashes.fields[0]: the game has no state field “z”" },
  { "replay/broken-base64", HASHES ("'fields': ['x'], 'values': 'AAAA'"),
    "f:3:28: hashes.values: expected base64 with four bytes for each frame" },
  { "replay/empty-base64", HASHES ("'fields': ['x'], 'values': ''"),
    "f:3:28: hashes.values: expected base64 with four bytes for each frame" },
};

static void
assert_refused (const char *json, gsize length, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (plumb_parse ("f", json, length, PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY, &error));
  g_assert_cmpuint (error->domain, ==, PLUMB_ERROR);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_case (gconstpointer data)
{
  const Case *bad = data;
  g_autofree char *json = support_quote (bad->text);

  assert_refused (json, strlen (json), bad->message);
}

static void
test_raw_bytes (void)
{
  assert_refused ("{'a': 1}", 8, "f:1:2: " NOT_A_NAME);
  assert_refused ("{}\0{}", 5, "f:1:3: this is not UTF-8 text; save the file as UTF-8");
}

static void
test_truncated (void)
{
  g_autofree char *json
      = support_quote (HEAD ", 'a': [true, null, -1.5e+3, {'b': '\\n\\u00e9\\ud83d\\ude00'}]}");

  for (gsize length = 1; json[length] != '\0'; length++)
    {
      g_autofree char *start = g_strndup (json, length);
      g_autofree char *message = g_strdup_printf ("f:1:%u: " CUT_SHORT, (guint) length + 1);

      assert_refused (start, length, message);
    }
}

static void
test_nesting (void)
{
  g_autofree char *brackets = g_strnfill (200000, '[');
  g_autofree char *json = g_strconcat ("{\"a\":", brackets, NULL);

  assert_refused (json, strlen (json), "f:1:105: brackets are nested more than 100 deep");
}

/* Long lists are parsed in batches. */
static void
test_far_down (void)
{
  g_autoptr (GString) text = g_string_new (HEAD ", 'objects': [");

  for (int i = 0; i < 3000; i++)
    g_string_append_printf (text, "\n{'id': %d, " PLATFORM "},", i);
  g_string_append (text, "\n{'coins': -1, 'id': 3000, " PLATFORM "}]}");
  assert_refused (g_strdelimit (text->str, "'", '"'), text->len,
                  "f:3002:11: objects[3000].coins: -1 is out of range; use 0 to 1000000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/refuses/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/refuses/syntax/single-quotes-and-nul", test_raw_bytes);
  g_test_add_func ("/refuses/syntax/a-file-cut-anywhere", test_truncated);
  g_test_add_func ("/refuses/syntax/deep-nesting", test_nesting);
  g_test_add_func ("/refuses/value/far-down-a-long-list", test_far_down);
  return g_test_run ();
}
