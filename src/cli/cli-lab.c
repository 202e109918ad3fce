#include "cli-lab.h"

#include "cli-progress.h"
#include "plumb-file.h"
#include "plumb-picture.h"

#include <glib/gi18n.h>

PlumbLevel *
cli_load_for_players (const CliCall *call,
                      const char *name,
                      const PlumbPilot **pilot,
                      GError **error)
{
  const char *path = call->operands[0];
  g_autoptr (PlumbLevel) level = cli_load_level (path, call, error);

  if (level == NULL)
    return NULL;

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autofree char *file = plumb_file_display_name (path);

  if (!plumb_game_has_players (reader->game))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s: the game “%s” has no simulated players"), file, reader->game->name);
      return NULL;
    }
  *pilot = name != NULL ? cli_find_pilot (reader->game, name, error)
                        : &plumb_human_pilots[PLUMB_AVERAGE];
  if (*pilot == NULL || !cli_start (reader, path, PLUMB_NO_INDEX, &(PlumbState){ 0 }, error))
    return NULL;
  return g_steal_pointer (&level);
}

gboolean
cli_parse_scope (const CliCall *call,
                 const PlumbGame *game,
                 const char *text,
                 gboolean *whole_campaign,
                 GError **error)
{
  static const PlumbChoice scopes[] = { { "level", NULL }, { "campaign", NULL }, { NULL, NULL } };
  int64_t scope = TRUE;

  for (GStrv override = call->overrides; override != NULL && *override != NULL; override++)
    {
      g_auto (GStrv) sides = g_strsplit (*override, "=", 2);

      if (plumb_table_find (&game->settings, g_strstrip (sides[0])) == (int) game->index_setting)
        scope = FALSE;
    }
  if (!cli_parse_option ("--scope", text, &(PlumbParam){ .choices = scopes }, &scope, error))
    return FALSE;
  *whole_campaign = scope != 0;
  return TRUE;
}

gboolean
cli_check_plot (const char *path, GError **error)
{
  PlumbPictureFormat format;

  if (path == NULL || plumb_picture_format_of (path, &format, error))
    return TRUE;
  g_prefix_error_literal (error, "--plot: ");
  return FALSE;
}

PlumbObserved *
cli_observe (PlumbLevel *level,
             const PlumbCurveOptions *options,
             const char *folder,
             GError **error)
{
  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Reading replays"), PLUMB_LAB_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  PlumbObserved *observed = plumb_observed_load (level, options, folder, &job, error);

  cli_progress_erase (progress);
  if (observed != NULL && observed->n_skipped > 0)
    {
      guint count = (guint) observed->n_skipped;
      g_autofree char *message = g_strdup_printf (
          ngettext ("warning: left out %u file that is no sound replay of this level",
                    "warning: left out %u files that are no sound replays of this level", count),
          count);

      cli_complain (message);
    }
  return observed;
}
