/* A calibration in words and as JSON. */
#include "plumb-calibrate-private.h"

#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_MISFITS 100
/* No player takes up more than this part of the playing field. */
#define WIDEST_PLAYER_PARTS 6

static const PlumbChoice partings[] = {
  [PLUMB_PARTS_RUNNING] = { "running", N_ ("sideways, on the ground") },
  [PLUMB_PARTS_STEERING] = { "steering", N_ ("sideways, in the air") },
  [PLUMB_PARTS_RISING] = { "rising", N_ ("on the way up") },
  [PLUMB_PARTS_FALLING] = { "falling", N_ ("on the way down") },
  [PLUMB_PARTS_STANDING] = { "standing", N_ ("at a platform’s end") },
};

static const char *const suspects[] = {
  [PLUMB_PARTS_RUNNING] = N_ ("Its speed may ease towards the top, or turn faster than it starts."),
  [PLUMB_PARTS_STEERING] = N_ ("It may have drag, or another top speed, in the air."),
  [PLUMB_PARTS_RISING] = N_ (
      "Its jump may depend on how long the key is held, or work twice, or be stopped from above."),
  [PLUMB_PARTS_FALLING] = N_ (
      "It may fall under another gravity than it rises, or with drag, or its platforms may lie elsewhere."),
  [PLUMB_PARTS_STANDING] = N_ ("Its platforms may lie elsewhere, or have other ends."),
};

static PlumbNumber
pixels (double length)
{
  return plumb_rounded_number (length, fabs (length) < 0.1 ? 3 : fabs (length) < 10 ? 2 : 1);
}

static PlumbParting
commonest_parting (const PlumbCalibration *calibration)
{
  size_t counts[PLUMB_N_PARTINGS] = { 0 };
  PlumbParting commonest = calibration->misfits.data[0].parting;

  for (size_t i = 0; i < calibration->misfits.len; i++)
    if (++counts[calibration->misfits.data[i].parting] > counts[commonest])
      commonest = calibration->misfits.data[i].parting;
  return commonest;
}

const char *
plumb_calibration_get_heading (const PlumbCalibration *calibration)
{
  return calibration->expressible ? _ ("Calibrated")
                                  : _ ("Plumbline’s rules cannot express this game");
}

char *
plumb_calibration_describe_untold (const PlumbCalibration *calibration, gboolean by_label)
{
  const PlumbParam *params = plumb_level_get_game (calibration->level)->settings.params;
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < calibration->findings.len; i++)
    {
      const PlumbParam *param = &params[calibration->findings.data[i].setting];

      if (calibration->findings.data[i].told == PLUMB_TOLD_NOTHING)
        plumb_list_append (names, by_label ? _ (param->label) : param->name);
    }
  return names->len > 0 ? g_strdup_printf (
             _ ("The traces say nothing of these, which are left alone: %s"), names->str)
                        : NULL;
}

/* The walls are not fitted, so a player that is too wide stands in for walls that are nearer. */
static gboolean
doubts_the_walls (const PlumbCalibration *calibration)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (calibration->level);
  PlumbRange breadth = recipe->game->breadth (recipe);
  size_t setting = calibrate_find_fitted (recipe->game->motion, PLUMB_SHOWS_AT_WALLS)->setting;

  for (size_t i = 0; i < calibration->findings.len; i++)
    if (calibration->findings.data[i].setting == setting)
      return recipe->settings[setting] > calibration->findings.data[i].before
             && recipe->settings[setting] * WIDEST_PLAYER_PARTS > breadth.max - breadth.min;
  return FALSE;
}

char *
plumb_calibration_describe_verdict (const PlumbCalibration *calibration)
{
  GString *text = g_string_new (NULL);
  const PlumbPathPoint *worst = &calibration->points.data[calibration->worst];

  g_string_append_printf (
      text,
      _ ("The error left is %s px (root mean square), from %s px before. Half of the frames are within %s px, and the worst is %s px off."),
      pixels (calibration->error).text, pixels (calibration->error_before).text,
      pixels (calibration->typical_error).text, pixels (worst->error).text);
  if (doubts_the_walls (calibration))
    g_string_append_printf (
        text, " %s",
        _ ("The player stops far from the walls. If your game is narrower than this level, set the level’s width and calibrate again."));
  if (calibration->expressible)
    return g_string_free (text, FALSE);

  PlumbParting parting = commonest_parting (calibration);

  g_string_append_c (text, ' ');
  /* Translators: the last is a phrase such as "on the way up". */
  g_string_append_printf (text, _ ("The paths part in %u of %u stretches, mostly %s."),
                          (guint) calibration->misfits.len, (guint) calibration->n_legs,
                          _ (partings[parting].label));
  g_string_append_printf (text, " %s", _ (suspects[parting]));
  return g_string_free (text, FALSE);
}

static void G_GNUC_PRINTF (2, 3) add_clause (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append (text, "; ");
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

char *
plumb_calibration_describe_log (const PlumbCalibration *calibration)
{
  GString *text = g_string_new (NULL);
  guint delay = (guint) ABS (calibration->input_delay);

  g_string_append_printf (
      text, ngettext ("%u frames in %u life", "%u frames in %u lives", calibration->n_lives),
      (guint) calibration->points.len, (guint) calibration->n_lives);
  if (calibration->scale[X] != 1)
    add_clause (text, _ ("%s px to a unit"), plumb_rounded_number (calibration->scale[X], 4).text);
  if (calibration->scale[Y] < 0)
    add_clause (text, "%s", _ ("y up"));
  if (fabs (calibration->origin[X]) + fabs (calibration->origin[Y]) >= 0.01)
    add_clause (text, _ ("origin at %s, %s"), pixels (calibration->origin[X]).text,
                pixels (calibration->origin[Y]).text);
  if (calibration->input_delay < 0)
    add_clause (text,
                ngettext ("input logged %u frame early", "input logged %u frames early", delay),
                delay);
  if (calibration->input_delay > 0)
    add_clause (text, ngettext ("input logged %u frame late", "input logged %u frames late", delay),
                delay);
  if (calibration->noise >= 0.005)
    add_clause (text, _ ("noise or rounding of %s px"), pixels (calibration->noise).text);
  return g_string_free (text, FALSE);
}

static int64_t
floor_of (const PlumbCalibration *calibration, const PlumbPathPoint *point)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (calibration->level);

  return plumb_reader_floor_at (reader, llround (MIN (point->logged[Y] + 1, 2e7) * PLUMB_PX (1)));
}

char *
plumb_calibration_describe_misfit (const PlumbCalibration *calibration, size_t misfit)
{
  const PlumbMisfit *found = &calibration->misfits.data[misfit];
  const PlumbPathPoint *point = &calibration->points.data[found->point];
  g_autofree char *name = g_path_get_basename (calibration->names[point->log]);

  /* Translators: an error, a phrase such as "on the way up", and a place in a level and a file. */
  return g_strdup_printf (_ ("%s px %s, near floor %s (%s, life %u, frame %d)"),
                          pixels (found->error).text, _ (partings[found->parting].label),
                          plumb_number (floor_of (calibration, point), 0).text, name, point->life,
                          point->frame);
}

static const char *
label_value (const PlumbParam *param, int64_t value)
{
  if (param->choices != NULL)
    return _ (param->choices[value].label);
  return value ? _ ("On") : _ ("Off");
}

char *
plumb_calibration_describe_finding (const PlumbCalibration *calibration,
                                    const PlumbFinding *finding,
                                    PlumbUnitSystem system,
                                    gboolean by_label)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (calibration->level);
  const PlumbParam *param = &recipe->game->settings.params[finding->setting];
  PlumbUnits units = plumb_units_of (recipe, system);
  int64_t value = recipe->settings[finding->setting];
  gboolean is_labelled = by_label && (param->choices != NULL || plumb_param_is_switch (param));
  g_autofree char *now = is_labelled ? g_strdup (label_value (param, value))
                                     : plumb_units_describe (&units, param, value);
  GString *text = g_string_new (now);
  PlumbNumber low = plumb_units_text (&units, param, finding->range.min);
  PlumbNumber high = plumb_units_text (&units, param, finding->range.max);

  if (value != finding->before)
    add_clause (text, _ ("was %s"),
                is_labelled ? label_value (param, finding->before)
                            : plumb_units_text (&units, param, finding->before).text);
  if (finding->told != PLUMB_TOLD_A_RANGE)
    return g_string_free (text, FALSE);
  if (finding->range.max == param->valid.max)
    add_clause (text, _ ("anything from %s fits"), low.text);
  else
    add_clause (text, _ ("%s to %s fit"), low.text, high.text);
  return g_string_free (text, FALSE);
}

static void
write_findings (PlumbJsonWriter *writer, const PlumbCalibration *calibration)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (calibration->level);
  const PlumbParam *params = recipe->game->settings.params;
  const PlumbFinding *first = calibration->findings.data;
  const PlumbFinding *end = first + calibration->findings.len;
  PlumbJsonWriter part = plumb_json_open_line (writer, "settings", '{');

  for (const PlumbFinding *finding = first; finding < end; finding++)
    plumb_json_add_param (&part, &params[finding->setting], recipe->settings[finding->setting]);
  plumb_json_close (&part);

  part = plumb_json_open_line (writer, "untold", '[');
  for (const PlumbFinding *finding = first; finding < end; finding++)
    if (finding->told == PLUMB_TOLD_NOTHING)
      plumb_json_add_string (&part, NULL, params[finding->setting].name);
  plumb_json_close (&part);

  part = plumb_json_open_line (writer, "ranges", '{');
  for (const PlumbFinding *finding = first; finding < end; finding++)
    if (finding->told == PLUMB_TOLD_A_RANGE)
      {
        const PlumbParam *param = &params[finding->setting];
        PlumbJsonWriter range = plumb_json_open_line (&part, param->name, '[');

        plumb_json_add_text (&range, NULL, plumb_value_text (param, finding->range.min).text);
        plumb_json_add_text (&range, NULL,
                             finding->range.max < param->valid.max
                                 ? plumb_value_text (param, finding->range.max).text
                                 : "null");
        plumb_json_close (&range);
      }
  plumb_json_close (&part);
}

static void
write_place (PlumbJsonWriter *object,
             const PlumbCalibration *calibration,
             size_t index,
             double error)
{
  const PlumbPathPoint *point = &calibration->points.data[index];

  plumb_json_add_string (object, "file", calibration->names[point->log]);
  plumb_json_add_int (object, "life", point->life);
  plumb_json_add_int (object, "frame", point->frame);
  plumb_json_add_rounded (object, "x", point->logged[X], 2);
  plumb_json_add_rounded (object, "y", point->logged[Y], 2);
  plumb_json_add_int (object, "floor", floor_of (calibration, point));
  plumb_json_add_rounded (object, "error", error, 4);
}

void
plumb_calibration_write_json (PlumbJsonWriter *writer, const PlumbCalibration *calibration)
{
  write_findings (writer, calibration);
  plumb_json_add_rounded (writer, "error", calibration->error, 4);
  plumb_json_add_rounded (writer, "error_before", calibration->error_before, 4);
  plumb_json_add_rounded (writer, "median_error", calibration->typical_error, 4);
  plumb_json_add_bool (writer, "expressible", calibration->expressible);

  PlumbJsonWriter part = plumb_json_open_line (writer, "worst", '{');

  write_place (&part, calibration, calibration->worst,
               calibration->points.data[calibration->worst].error);
  plumb_json_close (&part);

  part = plumb_json_open_line (writer, "misfits", '[');
  for (size_t i = 0; i < MIN (calibration->misfits.len, MOST_MISFITS); i++)
    {
      const PlumbMisfit *misfit = &calibration->misfits.data[i];
      PlumbJsonWriter object = plumb_json_open_line (&part, NULL, '{');

      write_place (&object, calibration, misfit->point, misfit->error);
      plumb_json_add_string (&object, "while", partings[misfit->parting].name);
      plumb_json_close (&object);
    }
  plumb_json_close (&part);

  part = plumb_json_open_line (writer, "log", '{');
  plumb_json_add_int (&part, "frames", (int64_t) calibration->points.len);
  plumb_json_add_int (&part, "lives", (int64_t) calibration->n_lives);
  plumb_json_add_rounded (&part, "scale", calibration->scale[X], 6);
  plumb_json_add_bool (&part, "y_up", calibration->scale[Y] < 0);
  plumb_json_add_rounded (&part, "origin_x", calibration->origin[X], 3);
  plumb_json_add_rounded (&part, "origin_y", calibration->origin[Y], 3);
  plumb_json_add_int (&part, "input_delay", calibration->input_delay);
  plumb_json_add_rounded (&part, "noise", calibration->noise, 4);
  plumb_json_close (&part);
}
