#include "plumb-export-memory.h"

#include "plumb-memory.h"
#include "plumb-poster.h"

#define GROUP_PREFIX "export "
#define MAX_LEVELS 200

static char *
name_group (const char *level_path)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, level_path, -1);

  return g_strconcat (GROUP_PREFIX, digest, NULL);
}

PlumbExportPlan *
plumb_export_recall (const char *level_path, gboolean *on_save)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();
  g_autofree char *group = name_group (level_path);
  g_autofree char *format = g_key_file_get_string (keys, group, "format", NULL);
  g_autofree char *uri = g_key_file_get_string (keys, group, "file", NULL);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *etag = g_key_file_get_string (keys, group, "etag", NULL);
  PlumbExportPlan plan = {
    .exporter = format != NULL ? plumb_exporter_parse_with (plumb_picture_exporters, format, NULL) : NULL,
    .path = path,
    .etag = etag,
    .choices = {
      .parts = (PlumbExportParts) g_key_file_get_integer (keys, group, "parts", NULL),
      .ranged = g_key_file_get_boolean (keys, group, "ranged", NULL),
      .floors = { g_key_file_get_int64 (keys, group, "first", NULL), g_key_file_get_int64 (keys, group, "last", NULL) },
      .style = { (guint32) g_key_file_get_uint64 (keys, group, "overlays", NULL), g_key_file_get_double (keys, group, "scale", NULL), g_key_file_get_boolean (keys, group, "dark", NULL) },
    },
  };
  gboolean known = plan.exporter != NULL && path != NULL && etag != NULL;

  *on_save = known && g_key_file_get_boolean (keys, group, "on-save", NULL);
  return known ? plumb_export_plan_copy (&plan) : NULL;
}

/* Groups stand in the order in which they were last written. */
static void
forget_oldest (GKeyFile *keys)
{
  gsize count;
  g_auto (GStrv) groups = g_key_file_get_groups (keys, &count);
  guint kept = 0;

  while (count-- > 0)
    if (g_str_has_prefix (groups[count], GROUP_PREFIX) && ++kept > MAX_LEVELS)
      g_key_file_remove_group (keys, groups[count], NULL);
}

void
plumb_export_remember (const char *level_path, const PlumbExportPlan *plan, gboolean on_save)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();
  g_autofree char *group = name_group (level_path);
  g_autofree char *uri = g_filename_to_uri (plan->path, NULL, NULL);
  const PlumbExport *choices = &plan->choices;

  g_key_file_remove_group (keys, group, NULL);
  if (uri != NULL && plan->etag != NULL)
    {
      g_key_file_set_string (keys, group, "format", plan->exporter->name);
      g_key_file_set_string (keys, group, "file", uri);
      g_key_file_set_string (keys, group, "etag", plan->etag);
      g_key_file_set_integer (keys, group, "parts", (int) choices->parts);
      g_key_file_set_boolean (keys, group, "ranged", choices->ranged);
      g_key_file_set_int64 (keys, group, "first", choices->floors.min);
      g_key_file_set_int64 (keys, group, "last", choices->floors.max);
      g_key_file_set_uint64 (keys, group, "overlays", choices->style.overlays);
      g_key_file_set_double (keys, group, "scale", choices->style.scale);
      g_key_file_set_boolean (keys, group, "dark", choices->style.dark);
      g_key_file_set_boolean (keys, group, "on-save", on_save);
    }
  forget_oldest (keys);
  plumb_memory_store (keys);
}
