/* The commands `profile` and `update`. */
#include "cli-progress.h"
#include "cli.h"

#include "plumb-curve.h"
#include "plumb-file.h"
#include "plumb-followers.h"

#include <glib/gi18n.h>

static char *output;
static gboolean checks;

static const GOptionEntry profile_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, or - for standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry update_options[] = {
  { "check", 0, 0, G_OPTION_ARG_NONE, &checks,
    N_ ("Change nothing, and answer no if a level is out of date"), NULL },
  G_OPTION_ENTRY_NULL,
};

static CliStatus
run_profile (const CliCall *call, GError **error)
{
  if (output == NULL)
    return cli_refuse_no_output (error);

  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level == NULL)
    return CLI_BAD_INPUT;

  g_autoptr (PlumbProfile) profile
      = plumb_profile_of_level (plumb_level_get_recipe (level), output);

  return plumb_profile_save (profile, output, error) ? cli_report_written (call, output, error)
                                                     : CLI_BAD_INPUT;
}

static void
write_json (GString *report, const PlumbFollowers *followers)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);
  PlumbJsonWriter list = plumb_json_open_line (&object, "levels", '[');

  for (size_t i = 0; i < followers->levels.len; i++)
    {
      const PlumbFollower *level = &followers->levels.data[i];
      g_autofree char *name = plumb_file_display_name (level->path);
      PlumbJsonWriter item = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_string (&item, "file", name);
      plumb_json_add_optional_string (&item, "changes", level->changes);
      plumb_json_add_optional_string (&item, "error",
                                      level->error != NULL ? level->error->message : NULL);
      plumb_json_close (&item);
    }
  plumb_json_close (&list);
  plumb_json_add_int (&object, "up_to_date", followers->n_current);
  plumb_json_add_int (&object, "without_profile", followers->n_free);
  plumb_json_close (&object);
}

static void
describe (GString *report, const PlumbFollowers *followers)
{
  guint n_changed = (guint) followers->levels.len - followers->n_failed;

  for (size_t i = 0; i < followers->levels.len; i++)
    {
      const PlumbFollower *level = &followers->levels.data[i];
      g_autofree char *name = plumb_file_display_name (level->path);

      if (level->changes != NULL)
        g_string_append_printf (report, "%s: %s\n", name,
                                *level->changes != '\0' ? level->changes : _ ("no value changes"));
    }
  if (checks)
    g_string_append_printf (report, _ ("%u out of date, %u up to date, %u without a profile"),
                            n_changed, followers->n_current, followers->n_free);
  else
    g_string_append_printf (report, _ ("%u updated, %u up to date, %u without a profile"),
                            n_changed, followers->n_current, followers->n_free);
}

static CliStatus
run_update (const CliCall *call, GError **error)
{
  PlumbUpdateRequest request = { .paths = (const char *const *) call->operands,
                                 .profile = call->profile,
                                 .overrides = (const char *const *) call->overrides,
                                 .writes = !checks };

  if (g_strv_contains (request.paths, "-"))
    return cli_refuse (error, _ ("levels are updated in place, so name files or folders"));

  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Updating"), PLUMB_LAB_PROGRESS);
  PlumbJob job = cli_progress_job (progress);
  g_autoptr (PlumbFollowers) followers = plumb_followers_update (&request, &job, error);
  g_autoptr (GString) report = g_string_new (NULL);

  cli_progress_erase (progress);
  if (followers == NULL)
    return CLI_BAD_INPUT;
  for (size_t i = 0; i < followers->levels.len; i++)
    if (followers->levels.data[i].error != NULL)
      cli_complain (followers->levels.data[i].error->message);
  (call->json ? write_json : describe) (report, followers);
  if (!cli_report (report, NULL, error) || followers->n_failed > 0)
    return CLI_BAD_INPUT;
  return checks && followers->levels.len > 0 ? CLI_ANSWER_IS_NO : CLI_SUCCESS;
}

const CliCommand cli_profile = {
  .name = "profile",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Write a level’s physics and look as a profile"),
  .options = profile_options,
  .run = run_profile,
};

const CliCommand cli_update = {
  .name = "update",
  .operands = N_ ("LEVEL..."),
  .summary = N_ ("Bring levels, or folders of them, up to date with their profiles"),
  .takes_many = TRUE,
  .options = update_options,
  .run = run_update,
};
