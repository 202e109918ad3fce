#include "plumb-units.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIZE_SETTING "unit_size"
#define MOST_DECIMALS 12
/* A double holds whole numbers up to here. */
#define LARGEST_COUNT 9e15

typedef enum
{
  PIXELS,
  STUDIO_UNITS,
} Length;

typedef enum
{
  FRAMES,
  SECONDS,
  MILLISECONDS,
} Time;

typedef enum
{
  UNMEASURED,
  DISTANCE,
  SPEED,
  ACCELERATION,
  DURATION,
} Quantity;

typedef struct
{
  Quantity quantity;
  Length length;
  Time time;
} Unit;

static const char *const pixel_words[] = { "px", "pixel", "pixels", NULL };
static const char *const studio_words[] = { "u", "unit", "units", "m", NULL };
static const char *const time_words[][6] = {
  [FRAMES] = { "f", "frame", "frames", "tick", "ticks" },
  [SECONDS] = { "s", "sec", "second", "seconds" },
  [MILLISECONDS] = { "ms" },
};

static gboolean
read_length (const char *word, Length *length)
{
  *length = g_strv_contains (studio_words, word) ? STUDIO_UNITS : PIXELS;
  return *length == STUDIO_UNITS || g_strv_contains (pixel_words, word);
}

static gboolean
read_time (const char *word, Time *time)
{
  for (*time = FRAMES; *time <= MILLISECONDS; (*time)++)
    if (g_strv_contains (time_words[*time], word))
      return TRUE;
  return FALSE;
}

/* Takes the mark of a square off a word. */
static gboolean
strip_square (char *word)
{
  static const char *const marks[] = { "^2", "²", "2" };

  for (size_t i = 0; i < G_N_ELEMENTS (marks); i++)
    if (g_str_has_suffix (word, marks[i]))
      {
        word[strlen (word) - strlen (marks[i])] = '\0';
        return TRUE;
      }
  return FALSE;
}

static Unit
read_unit (const char *text)
{
  g_autofree char *folded = g_ascii_strdown (text != NULL ? text : "", -1);
  g_auto (GStrv) words = g_strsplit (folded, "/", 4);
  guint n_words = g_strv_length (words);
  Unit unit = { .quantity = UNMEASURED };

  for (guint i = 0; i < n_words; i++)
    g_strstrip (words[i]);
  if (n_words == 1 && read_time (words[0], &unit.time))
    return (Unit){ DURATION, PIXELS, unit.time };
  if (n_words == 0 || n_words > 3 || !read_length (words[0], &unit.length))
    return (Unit){ .quantity = UNMEASURED };
  if (n_words == 1)
    return (Unit){ DISTANCE, unit.length, FRAMES };

  gboolean squared = n_words == 3 ? g_str_equal (words[1], words[2]) : strip_square (words[1]);

  if (read_time (words[1], &unit.time) && (squared || n_words == 2))
    unit.quantity = squared ? ACCELERATION : SPEED;
  return unit;
}

static Unit
own_unit (const PlumbParam *param)
{
  return read_unit (param->choices == NULL ? param->unit : NULL);
}

/* One of a unit, in pixels and frames. */
static double
worth (const PlumbUnits *units, Unit unit)
{
  double length = unit.length == STUDIO_UNITS ? units->size : 1;
  double frames = unit.time == FRAMES ? 1 : units->rate / (unit.time == SECONDS ? 1 : 1000);

  switch (unit.quantity)
    {
    case DISTANCE:
      return length;
    case SPEED:
      return length / frames;
    case ACCELERATION:
      return length / (frames * frames);
    case DURATION:
      return frames;
    case UNMEASURED:
      break;
    }
  return 1;
}

static Unit
shown_unit (const PlumbUnits *units, const PlumbParam *param)
{
  Unit unit = own_unit (param);

  if (units->system == PLUMB_UNITS_NATIVE || unit.quantity == UNMEASURED)
    return unit;
  if (unit.time == FRAMES)
    unit.time = unit.quantity == DURATION ? MILLISECONDS : SECONDS;
  if (units->system == PLUMB_UNITS_STUDIO && units->size > 0
      && g_strcmp0 (param->name, SIZE_SETTING) != 0)
    unit.length = STUDIO_UNITS;
  return unit;
}

int
plumb_units_rate_setting (const PlumbGame *game)
{
  return game->fixed_rate > 0 ? -1 : (int) game->rate_setting;
}

int
plumb_units_usual_rate (const PlumbGame *game)
{
  return game->fixed_rate > 0 ? game->fixed_rate
                              : (int) game->settings.params[game->rate_setting].missing;
}

int
plumb_units_size_setting (const PlumbGame *game)
{
  return plumb_table_find (&game->settings, SIZE_SETTING);
}

PlumbUnits
plumb_units_of (const PlumbRecipe *recipe, PlumbUnitSystem system)
{
  int size = plumb_units_size_setting (recipe->game);

  return (PlumbUnits){
    plumb_recipe_get_frame_rate (recipe),
    size >= 0 ? plumb_value_real (&recipe->game->settings.params[size], recipe->settings[size]) : 0,
    system
  };
}

double
plumb_units_factor (const PlumbUnits *units, const PlumbParam *param)
{
  return worth (units, own_unit (param)) / worth (units, shown_unit (units, param));
}

const char *
plumb_units_label (const PlumbUnits *units, const PlumbParam *param)
{
  static const char *const labels[][2] = {
    [DISTANCE] = { N_ ("px"), N_ ("u") },
    [SPEED] = { N_ ("px/s"), N_ ("u/s") },
    [ACCELERATION] = { N_ ("px/s²"), N_ ("u/s²") },
  };
  Unit unit = shown_unit (units, param);

  if (param->unit == NULL)
    return "";
  if (units->system == PLUMB_UNITS_NATIVE || unit.quantity == UNMEASURED)
    return _ (param->unit);
  if (unit.quantity == DURATION)
    return unit.time == SECONDS ? _ ("s") : _ ("ms");
  return _ (labels[unit.quantity][unit.length]);
}

/* A number in a parameter's own unit, as a value that need not be valid. */
static int64_t
to_value (const PlumbParam *param, double real)
{
  double count = real * (double) plumb_fixed_scale (param->decimals);

  return param->floating ? plumb_double_to_bits (real)
                         : llround (CLAMP (count, -LARGEST_COUNT, LARGEST_COUNT));
}

/* The number with the fewest decimals that stands for a value, where `factor` of them are one. */
static double
shortest (const PlumbParam *param, int64_t value, double factor)
{
  double exact = plumb_value_real (param, value) * factor;

  for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++)
    {
      double scale = (double) plumb_fixed_scale (decimals);
      double rounded = round (exact * scale) / scale;

      if (to_value (param, rounded / factor) == value)
        return rounded;
    }
  return exact;
}

PlumbNumber
plumb_units_text (const PlumbUnits *units, const PlumbParam *param, int64_t value)
{
  double factor = plumb_units_factor (units, param);

  return factor == 1 ? plumb_value_text (param, value)
                     : plumb_real_number (shortest (param, value, factor));
}

char *
plumb_units_describe (const PlumbUnits *units, const PlumbParam *param, int64_t value)
{
  return g_strchomp (g_strdup_printf ("%s %s", plumb_units_text (units, param, value).text,
                                      plumb_units_label (units, param)));
}

static gboolean
check_unit (const PlumbUnits *units, Quantity wanted, Unit unit, const char *text, GError **error)
{
  static const char *const causes[] = {
    [DISTANCE] = N_ ("a length; write one such as 32, 32px or 0.5u"),
    [SPEED] = N_ ("a speed; write one such as 5px/frame, 300px/s or 3u/s"),
    [ACCELERATION] = N_ ("an acceleration; write one such as 0.4px/frame2, 1440px/s2 or 9.81u/s2"),
    [DURATION] = N_ ("a time; write one such as 6frames, 0.1s or 100ms"),
  };

  if (unit.quantity != wanted)
    /* Translators: the second is a phrase such as "a speed; write one such as 300px/s". */
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("“%s” is not %s"), text,
                 _ (causes[wanted]));
  else if (unit.length == STUDIO_UNITS && units->size == 0)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("“%s” is in a studio’s own units, but the level has none; first set %s to the "
                    "pixels in one"),
                 text, SIZE_SETTING);
  else
    return TRUE;
  return FALSE;
}

gboolean
plumb_units_parse (const PlumbUnits *units,
                   const PlumbParam *param,
                   const char *text,
                   int64_t *value,
                   GError **error)
{
  Unit own = own_unit (param);
  g_autofree char *digits = g_strndup (text, strspn (text, "+-.0123456789eE"));
  const char *suffix = text + strlen (digits) + strspn (text + strlen (digits), " ");
  int64_t parsed;

  if (own.quantity == UNMEASURED || !plumb_fixed_parse (digits, 0, &parsed)
      || (*suffix != '\0' && !g_ascii_isalpha (*suffix)))
    return plumb_value_parse (param, text, value, error);

  Unit unit = *suffix != '\0' ? read_unit (suffix) : shown_unit (units, param);

  if (!check_unit (units, own.quantity, unit, text, error))
    return FALSE;

  double factor = worth (units, own) / worth (units, unit);

  if (factor == 1)
    return plumb_value_parse (param, digits, value, error);
  parsed = to_value (param, g_ascii_strtod (digits, NULL) / factor);
  if (plumb_param_accepts (param, parsed))
    {
      *value = parsed;
      return TRUE;
    }
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("%.40s is out of range; use %s to %s %s"), text,
               plumb_number (param->valid.min, param->decimals).text,
               plumb_number (param->valid.max, param->decimals).text, _ (param->unit));
  return FALSE;
}

int64_t
plumb_units_retime (const PlumbParam *param, int64_t value, double from, double to)
{
  if (from == to || value == 0)
    return value;

  double before = plumb_units_factor (&(PlumbUnits){ from, 0, PLUMB_UNITS_PER_SECOND }, param);
  double after = plumb_units_factor (&(PlumbUnits){ to, 0, PLUMB_UNITS_PER_SECOND }, param);

  if (before == after)
    return value;

  /* Going by the number that is shown keeps rounding from adding up over many changes. */
  int64_t retimed = to_value (param, shortest (param, value, before) / after);

  /* Zero often switches a rule off. */
  return plumb_clamp (retimed != 0 ? retimed : plumb_compare (value, 0), param->valid.min,
                      param->valid.max);
}
