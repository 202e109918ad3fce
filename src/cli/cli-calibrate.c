#include "cli-progress.h"
#include "cli.h"

#include "plumb-calibration-picture.h"
#include "plumb-curve.h"
#include "plumb-file.h"
#include "plumb-picture.h"

#include <glib/gi18n.h>

#define MISFITS_LISTED 5

static char *output;
static char *picture;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("Write the level with the fitted settings"), N_ ("FILE") },
  { "picture", 0, 0, G_OPTION_ARG_FILENAME, &picture,
    N_ ("Draw the logged path over ours, round the worst place, as PNG or SVG"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
describe_settings (GString *report, const PlumbCalibration *calibration)
{
  const PlumbParam *params = plumb_level_get_game (calibration->level)->settings.params;
  g_autofree char *untold = plumb_calibration_describe_untold (calibration, FALSE);

  for (size_t i = 0; i < calibration->findings.len; i++)
    {
      const PlumbFinding *finding = &calibration->findings.data[i];
      g_autofree char *text
          = plumb_calibration_describe_finding (calibration, finding, PLUMB_UNITS_STUDIO, FALSE);

      if (finding->told != PLUMB_TOLD_NOTHING)
        g_string_append_printf (report, "\n  %-15s %s", params[finding->setting].name, text);
    }
  if (untold != NULL)
    g_string_append_printf (report, "\n%s", untold);
}

static void
describe (GString *report, const PlumbCalibration *calibration)
{
  g_autofree char *verdict = plumb_calibration_describe_verdict (calibration);
  g_autofree char *log = plumb_calibration_describe_log (calibration);

  g_string_append_printf (report, "%s. %s\n", plumb_calibration_get_heading (calibration), verdict);
  g_string_append_printf (report, _ ("Traces: %s"), log);
  describe_settings (report, calibration);
  if (calibration->misfits.len > 0)
    g_string_append_printf (report, "\n%s", _ ("Where the paths part most:"));
  for (size_t i = 0; i < MIN (calibration->misfits.len, MISFITS_LISTED); i++)
    {
      g_autofree char *misfit = plumb_calibration_describe_misfit (calibration, i);

      g_string_append_printf (report, "\n  %s", misfit);
    }
}

static PlumbCalibration *
calibrate (const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) logs
      = level != NULL
            ? plumb_trace_files_load ((const char *const *) call->operands + 1, warnings, error)
            : NULL;

  if (logs == NULL)
    return NULL;
  cli_warn (warnings);

  g_autoptr (CliProgress) progress = cli_progress_new (_ ("Calibrating"), PLUMB_LAB_PROGRESS);
  g_autofree char *name = plumb_file_display_name (call->operands[0]);
  PlumbJob job = cli_progress_job (progress);
  PlumbCalibration *calibration = plumb_calibrate (level, logs, &job, error);

  g_prefix_error (error, "%s: ", name);
  return calibration;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  PlumbPictureFormat format;

  if (call->operands[1] == NULL)
    return cli_refuse (error, _ ("name the traces after the level"));
  if (!cli_check_output (call, output, error)
      || (picture != NULL && !plumb_picture_format_of (picture, &format, error)))
    return CLI_BAD_INPUT;

  g_autoptr (PlumbCalibration) calibration = calibrate (call, error);
  g_autoptr (GString) report = g_string_new (NULL);

  if (calibration == NULL
      || (output != NULL
          && !plumb_recipe_save (plumb_level_get_recipe (calibration->level), output, error))
      || (picture != NULL && !plumb_calibration_save_picture (calibration, picture, error)))
    return CLI_BAD_INPUT;
  if (call->json)
    {
      PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

      plumb_calibration_write_json (&object, calibration);
      plumb_json_close (&object);
    }
  else
    describe (report, calibration);
  cli_report (report, output, error);
  return calibration->expressible ? CLI_SUCCESS : CLI_ANSWER_IS_NO;
}

const CliCommand cli_calibrate = {
  .name = "calibrate",
  .operands = N_ ("LEVEL TRACE..."),
  .summary = N_ ("Fit the physics settings to another engine’s traces"),
  .takes_many = TRUE,
  .options = options,
  .run = run,
};
