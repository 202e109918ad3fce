#include "cli-skins.h"

#include "cli.h"
#include "plumb-image.h"
#include "plumb-skins.h"

#include <glib/gi18n.h>

void
cli_skins_warn (const PlumbLevel *level)
{
  g_autoptr (GPtrArray) problems
      = plumb_skins_list_problems (plumb_level_get_recipe (level)->studio, TRUE);

  cli_warn (problems);
}

void
cli_skins_add_json (PlumbJsonWriter *list, const PlumbLevel *level)
{
  const PlumbStudio *studio = plumb_level_get_recipe (level)->studio;

  for (size_t i = 0; i < studio->skins.len; i++)
    {
      const PlumbSkin *skin = &studio->skins.data[i];
      g_autofree char *cause = plumb_image_check_file (skin->path);

      if (cause == NULL)
        continue;

      /* The cause and the whole path would differ by locale and machine. */
      g_autofree char *name = g_path_get_basename (skin->path);
      g_autofree char *reason
          = g_strdup_printf ("“%s” is drawn plain: %s cannot be read", skin->subject, name);
      PlumbJsonWriter entry = plumb_json_open_line (list, NULL, '{');

      plumb_json_add_text (&entry, "from", "null");
      plumb_json_add_text (&entry, "to", "null");
      plumb_json_add_string (&entry, "code", "missing-picture");
      plumb_json_add_string (&entry, "reason", reason);
      plumb_json_close (&entry);
    }
}

void
cli_skins_add_text (GString *report, const PlumbLevel *level)
{
  g_autoptr (GPtrArray) problems
      = plumb_skins_list_problems (plumb_level_get_recipe (level)->studio, FALSE);

  if (problems->len > 0)
    g_string_append_printf (report, "\n%s", _ ("Problems with pictures:"));
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (report, "\n  %s", (const char *) problems->pdata[i]);
}
