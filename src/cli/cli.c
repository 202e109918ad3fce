#include "cli.h"

#include "plumb-file.h"
#include "plumb-override.h"
#include "plumb-stretch.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>
#include <locale.h>

void
cli_stop_translating (void)
{
  (void) setlocale (LC_MESSAGES, "C");
}

void
cli_complain (const char *message)
{
  (void) fprintf (stderr, "plumbline-cli: %s\n", message);
}

CliStatus
cli_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, message);
  return CLI_BAD_INPUT;
}

CliStatus
cli_refuse_no_output (GError **error)
{
  return cli_refuse (error, _ ("name the file to write with -o FILE"));
}

gboolean
cli_parse_option (const char *option,
                  const char *text,
                  const PlumbParam *param,
                  int64_t *value,
                  GError **error)
{
  if (text == NULL || plumb_value_parse (param, text, value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

const PlumbParam cli_jobs = { .valid = { 1, 1024 } };
const PlumbParam cli_pilot_seed = { .valid = { 0, INT64_C (1) << 62 } };

const PlumbPilot *
cli_find_pilot (const PlumbGame *game, const char *name, GError **error)
{
  const PlumbPilot *pilot = plumb_pilot_find (game, name);
  g_autoptr (GString) names = g_string_new (NULL);

  if (pilot != NULL)
    return pilot;
  for (size_t i = 0; i < game->n_pilots; i++)
    plumb_list_append (names, game->pilots[i]->name);
  plumb_refuse_name (name, names, error);
  g_prefix_error_literal (error, "--pilot: ");
  return NULL;
}

static gboolean
name_file (const char *path, GError **error)
{
  g_autofree char *name = plumb_file_display_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
cli_parse_frames (const char *text, PlumbRange *frames, GError **error)
{
  static const PlumbParam frame = { .valid = { 0, PLUMB_MAX_FRAMES } };
  g_auto (GStrv) ends = g_strsplit (text != NULL && *text != '\0' ? text : "..", "..", 2);
  const char *last = ends[1] != NULL ? ends[1] : ends[0];

  *frames = frame.valid;
  if (!cli_parse_option ("--frames", *ends[0] != '\0' ? ends[0] : NULL, &frame, &frames->min, error)
      || !cli_parse_option ("--frames", *last != '\0' ? last : NULL, &frame, &frames->max, error))
    return FALSE;
  if (frames->min <= frames->max)
    return TRUE;
  cli_refuse (error, _ ("--frames: the first frame comes after the last"));
  return FALSE;
}

gboolean
cli_cut_floors (PlumbLevel **level, const char *text, GError **error)
{
  PlumbRange floors;

  if (text == NULL)
    return TRUE;

  g_autoptr (PlumbLevel) whole = g_steal_pointer (level);

  if (plumb_floors_parse (text, &floors, error))
    *level = plumb_level_take_floors (whole, floors, plumb_stretch_cut, error);
  g_prefix_error_literal (error, "--floors: ");
  return *level != NULL;
}

void
cli_note_horizon (const PlumbRecipe *recipe)
{
  g_autofree char *horizon = plumb_words_horizon (recipe);

  if (horizon != NULL)
    (void) fprintf (stderr, "%s\n", horizon);
}

CliStatus
cli_refuse_frames (int64_t last, GError **error)
{
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("--frames: the replay ends at frame %s"),
               plumb_number (last, 0).text);
  return CLI_BAD_INPUT;
}

void
cli_warn (const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *message
          = g_strdup_printf (_ ("warning: %s"), (const char *) warnings->pdata[i]);

      cli_complain (message);
    }
}

PlumbLoaded *
cli_load (const char *path, PlumbAccept accept, const CliCall *call, GError **error)
{
  PlumbReadOptions options = call->reading;

  options.accept = accept;
  options.path = path;

  PlumbLoaded *loaded = plumb_load_with (&options, NULL, error);

  if (loaded != NULL)
    cli_warn (loaded->warnings);
  if (loaded != NULL && loaded->conflict != NULL)
    {
      g_autofree char *message = g_strdup_printf (
          _ ("warning: %s, unless you run “import --other-copy”"), loaded->conflict);

      cli_complain (message);
    }
  return loaded;
}

/* A level plays as its file says, so a profile that is missing is no matter. */
static void
warn_if_outdated (const PlumbRecipe *recipe, const char *path)
{
  g_autoptr (PlumbProfile) profile = plumb_profile_load_regular (recipe->profile.path, NULL);

  if (profile == NULL || !plumb_profile_has_news (profile, recipe))
    return;

  g_autofree char *name = plumb_file_display_name (path);
  g_autofree char *message = g_strdup_printf (
      _ ("warning: %s: its profile has changed; run “plumbline-cli update” on it to take the changes"),
      name);

  cli_complain (message);
}

PlumbLevel *
cli_pick_level (const PlumbLoaded *loaded, const char *path, const CliCall *call, GError **error)
{
  if (call->profile == NULL && loaded->recipe->profile.path != NULL)
    warn_if_outdated (loaded->recipe, path);

  PlumbLevel *level = plumb_loaded_pick_level (loaded, call->profile,
                                               (const char *const *) call->overrides, error);

  if (level == NULL)
    name_file (path, error);
  return level;
}

PlumbLevel *
cli_load_level (const char *path, const CliCall *call, GError **error)
{
  g_autoptr (PlumbLoaded) loaded = cli_load (path, PLUMB_ACCEPT_LEVEL, call, error);

  return loaded != NULL ? cli_pick_level (loaded, path, call, error) : NULL;
}

gboolean
cli_override_replay (PlumbReplay *replay, const char *path, const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) recorded = replay->level;

  replay->level = plumb_overrides_make_level (plumb_level_get_recipe (recorded), call->profile,
                                              (const char *const *) call->overrides, error);
  return replay->level != NULL || name_file (path, error);
}

PlumbReplay *
cli_load_replay (const char *path, const CliCall *call, GError **error)
{
  g_autoptr (PlumbLoaded) loaded = cli_load (path, PLUMB_ACCEPT_REPLAY, call, error);

  return loaded != NULL && cli_override_replay (loaded->replay, path, call, error)
             ? g_steal_pointer (&loaded->replay)
             : NULL;
}

PlumbRun *
cli_play_replay (PlumbReplay *replay, const char *path, GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  PlumbState start;

  return cli_start_replay (reader, path, replay, &start, error)
             ? plumb_run_new (replay->level, &start, &replay->inputs, NULL)
             : NULL;
}

gboolean
cli_start (PlumbReader *reader, const char *path, PlumbIndex at, PlumbState *state, GError **error)
{
  PlumbProblem problem;

  return plumb_start (reader, at, state, &problem)
         || plumb_words_refuse_start (reader, &problem, error) || name_file (path, error);
}

gboolean
cli_start_replay (PlumbReader *reader,
                  const char *path,
                  const PlumbReplay *replay,
                  PlumbState *state,
                  GError **error)
{
  PlumbProblem problem;

  return plumb_replay_start (replay, reader, state, &problem)
         || plumb_words_refuse_start (reader, &problem, error) || name_file (path, error);
}

gboolean
cli_check_output (const CliCall *call, const char *output, GError **error)
{
  if (!call->json || g_strcmp0 (output, "-") != 0)
    return TRUE;
  cli_refuse (error, _ ("--json and the file “-” cannot both go to standard output"));
  return FALSE;
}

gboolean
cli_save_recording (PlumbLevel *level,
                    const PlumbState *start,
                    const PlumbInputs *inputs,
                    const PlumbPilot *pilot,
                    const char *path,
                    GError **error)
{
  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, start, inputs, pilot);

  return plumb_replay_save (replay, path, error);
}

gboolean
cli_report (GString *report, const char *output, GError **error)
{
  g_string_append_c (report, '\n');
  if (g_strcmp0 (output, "-") != 0)
    return plumb_file_write ("-", report, error);
  (void) fputs (report->str, stderr);
  return TRUE;
}

CliStatus
cli_report_written (const CliCall *call, const char *output, GError **error)
{
  if (!call->json || g_str_equal (output, "-"))
    return CLI_SUCCESS;

  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *name = plumb_file_display_name (output);
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_string (&object, "file", name);
  plumb_json_close (&object);
  cli_report (report, NULL, error);
  return CLI_SUCCESS;
}

void
cli_add_ending (PlumbJsonWriter *writer, const PlumbGame *game, const PlumbState *end)
{
  plumb_json_add_string (writer, "outcome", plumb_outcomes[end->outcome].name);
  plumb_json_add_int (writer, "frames", end->frame);
  plumb_json_add_int (writer, "coins", end->fields[game->coins_field]);
  if (end->outcome == PLUMB_DEAD)
    plumb_json_add_string (writer, "cause", game->causes[end->cause].name);
}
