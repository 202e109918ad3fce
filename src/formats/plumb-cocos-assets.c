/* The prefabs and scripts that go beside a LevelDef. */
#include "plumb-cocos.h"

#include "plumb-file.h"
#include "plumb-json-write.h"
#include "plumb-preset-resources.h"
#include "plumb-values.h"
#include "runner/runner.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SCRIPTS_PATH "/app/plumbline/Plumbline/cocos/"
#define FOLDER_NAME "plumbline"
/* The digests of all that exports have written in the folder. Creator ignores hidden files. */
#define LEDGER_NAME ".exported"

#define MAX_ASSET_MIB 16
#define UI_2D_LAYER (1 << 25)

typedef enum
{
  GROUP_NONE,
  GROUP_SOLID = 2,
  GROUP_HAZARD,
  GROUP_PICK_UP,
} Group;

/* The places in a prefab's list, by which its parts refer to each other. */
enum
{
  PART_NODE = 1,
  PART_TRANSFORM,
  PART_COLLIDER,
  PART_HAZARD,
};

typedef struct
{
  char *folder;
  GString *ledger;
  /* The names of the files that someone has changed. */
  GString *kept;
} Assets;

static Group
group_of (const PlumbRecipe *recipe, const PlumbObject *object)
{
  if (plumb_studio_is_marker (recipe->studio, object))
    return GROUP_NONE;
  if (!runner_is_obstacle (object))
    return GROUP_PICK_UP;
  return object->kind == RUNNER_BLOCK ? GROUP_SOLID : GROUP_HAZARD;
}

static void
add_reference (PlumbJsonWriter *writer, const char *key, int part)
{
  PlumbJsonWriter line = plumb_json_open_line (writer, key, '{');

  plumb_json_add_int (&line, "__id__", part);
  plumb_json_close (&line);
}

static void
add_size (PlumbJsonWriter *writer, const char *key, const PlumbObject *object)
{
  PlumbJsonWriter line = plumb_json_open_line (writer, key, '{');

  plumb_json_add_string (&line, "__type__", "cc.Size");
  plumb_json_add_param (&line, &plumb_box_table.params[PLUMB_BOX_WIDTH], object->width);
  plumb_json_add_param (&line, &plumb_box_table.params[PLUMB_BOX_HEIGHT], object->height);
  plumb_json_close (&line);
}

static PlumbJsonWriter
open_part (PlumbJsonWriter *list, const char *type)
{
  PlumbJsonWriter part = plumb_json_open_block (list, NULL, '{');

  plumb_json_add_string (&part, "__type__", type);
  return part;
}

static PlumbJsonWriter
open_component (PlumbJsonWriter *list, const char *type)
{
  PlumbJsonWriter part = open_part (list, type);

  add_reference (&part, "node", PART_NODE);
  return part;
}

static void
write_node (PlumbJsonWriter *list, const char *name, int last_part)
{
  PlumbJsonWriter part = open_part (list, "cc.Node");

  plumb_json_add_string (&part, "_name", name);
  plumb_json_add_text (&part, "_parent", "null");
  plumb_json_add_text (&part, "_children", "[]");

  PlumbJsonWriter components = plumb_json_open_line (&part, "_components", '[');

  for (int component = PART_TRANSFORM; component <= last_part; component++)
    add_reference (&components, NULL, component);
  plumb_json_close (&components);
  plumb_json_add_text (&part, "_lpos", "{\"__type__\": \"cc.Vec3\", \"x\": 0, \"y\": 0, \"z\": 0}");
  plumb_json_add_int (&part, "_layer", UI_2D_LAYER);
  plumb_json_close (&part);
}

static GString *
make_prefab (const char *name, const PlumbObject *usual, Group group)
{
  PlumbJsonWriter list = plumb_json_open (g_string_new (NULL), '[', 2);
  PlumbJsonWriter part = open_part (&list, "cc.Prefab");

  plumb_json_add_string (&part, "_name", name);
  add_reference (&part, "data", PART_NODE);
  plumb_json_close (&part);
  write_node (&list, name,
              group == GROUP_NONE     ? PART_TRANSFORM
              : group == GROUP_HAZARD ? PART_HAZARD
                                      : PART_COLLIDER);

  part = open_component (&list, "cc.UITransform");
  add_size (&part, "_contentSize", usual);
  plumb_json_add_text (&part, "_anchorPoint",
                       "{\"__type__\": \"cc.Vec2\", \"x\": 0.5, \"y\": 0.5}");
  plumb_json_close (&part);
  if (group != GROUP_NONE)
    {
      part = open_component (&list, "cc.BoxCollider2D");
      add_size (&part, "size", usual);
      plumb_json_add_text (&part, "offset", "{\"__type__\": \"cc.Vec2\", \"x\": 0, \"y\": 0}");
      plumb_json_add_bool (&part, "sensor", group == GROUP_PICK_UP);
      plumb_json_add_int (&part, "group", group);
      plumb_json_close (&part);
    }
  if (group == GROUP_HAZARD)
    {
      part = open_component (&list, "Hazard");
      plumb_json_add_string (&part, "sceneName", "main");
      plumb_json_close (&part);
    }
  return plumb_json_close_document (&list);
}

/* Version control may have changed the line ends, which is no change of anyone's. */
static char *
digest (GString *text)
{
  g_string_replace (text, "\r\n", "\n", 0);
  return plumb_text_etag (text);
}

/* Writes a file unless one is there that no export wrote. */
static gboolean
offer (Assets *assets, const char *name, GString *text, GError **error)
{
  g_autofree char *path = g_build_filename (assets->folder, name, NULL);
  g_autoptr (GString) old = plumb_file_read_regular (path, MAX_ASSET_MIB, NULL);
  g_autofree char *found = old != NULL ? digest (old) : NULL;
  g_autofree char *wanted = digest (text);

  if (strstr (assets->ledger->str, wanted) == NULL)
    g_string_append_printf (assets->ledger, "%s\n", wanted);
  if (g_strcmp0 (found, wanted) == 0)
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_EXISTS)
      || (found != NULL && strstr (assets->ledger->str, found) != NULL))
    return plumb_file_write (path, text, error);
  plumb_list_append (assets->kept, name);
  return TRUE;
}

static gboolean
offer_script (Assets *assets, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (SCRIPTS_PATH, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (plumb_presets_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GString) text = g_string_new (g_bytes_get_data (bytes, NULL));

  return offer (assets, name, text, error);
}

static gboolean
offer_all (Assets *assets, const PlumbRecipe *recipe, const PlumbCocosKinds *kinds, GError **error)
{
  gboolean has_hazard = FALSE;

  for (size_t kind = 0; kind < plumb_kinds_count (recipe); kind++)
    {
      if (!kinds->used[kind])
        continue;

      PlumbObject usual = plumb_kinds_make_object (recipe, kind);
      g_autofree char *name = g_uri_escape_string (plumb_kinds_get_name (recipe, kind), " ", TRUE);

      name[0] = g_ascii_toupper (name[0]);

      g_autofree char *file = g_strconcat (name, ".prefab", NULL);
      g_autoptr (GString) text = make_prefab (name, &usual, group_of (recipe, &usual));

      has_hazard |= group_of (recipe, &usual) == GROUP_HAZARD;
      if (!offer (assets, file, text, error))
        return FALSE;
    }
  return offer_script (assets, "PlumblineLoader.ts", error)
         && (!has_hazard || offer_script (assets, "Hazard.ts", error));
}

gboolean
plumb_cocos_write_assets (const PlumbExport *export, const PlumbCocosKinds *kinds, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (export->path);
  g_autofree char *folder = g_build_filename (parent, FOLDER_NAME, NULL);
  g_autofree char *ledger_path = g_build_filename (folder, LEDGER_NAME, NULL);
  g_autoptr (GString) old = plumb_file_read_regular (ledger_path, MAX_ASSET_MIB, NULL);
  g_autoptr (GString) ledger = g_string_new (old != NULL ? old->str : NULL);
  g_autoptr (GString) kept = g_string_new (NULL);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return plumb_file_fail (folder, _ ("cannot make the folder"), errno, error);
  if (!offer_all (&(Assets){ folder, ledger, kept }, plumb_level_get_recipe (export->level), kinds,
                  error))
    return FALSE;
  if (kept->len > 0 && export->warnings != NULL)
    g_ptr_array_add (
        export->warnings,
        g_strdup_printf (
            _ ("changed files in “%s” were kept: %s; delete one to have it written afresh"),
            FOLDER_NAME, kept->str));
  return (old != NULL && g_string_equal (old, ledger))
         || plumb_file_write (ledger_path, ledger, error);
}
