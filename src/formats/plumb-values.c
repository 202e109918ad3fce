#include "plumb-values.h"

#include "plumb-games.h"
#include "plumb-stretch.h"

#include "plumb-spelling.h"

#include <glib/gi18n.h>
#include <math.h>

PlumbNumber
plumb_number (int64_t value, int decimals)
{
  PlumbNumber number;

  plumb_fixed_format (number.text, value, decimals);
  return number;
}

PlumbNumber
plumb_rounded_number (double value, int decimals)
{
  return plumb_number (llround (value * (double) plumb_fixed_scale (decimals)), decimals);
}

PlumbNumber
plumb_percent (double share)
{
  return plumb_rounded_number (100 * share, share < 0.01 ? 3 : share < 0.1 ? 2 : 1);
}

PlumbNumber
plumb_real_number (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  PlumbNumber number;

  /* JSON readers take "-0" for the integer, and lose its sign. */
  if (value == 0 && signbit (value))
    return (PlumbNumber){ "-0.0" };
  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (number.text, sizeof number.text, formats[i], value), NULL)
        == value)
      break;
  return number;
}

PlumbNumber
plumb_value_text (const PlumbParam *param, int64_t value)
{
  PlumbNumber name;

  if (param->floating)
    return plumb_real_number (plumb_bits_to_double (value));
  if (plumb_value_is_endless (param, value))
    return (PlumbNumber){ PLUMB_ENDLESS_NAME };
  if (param->choices == NULL)
    return plumb_number (value, param->decimals);

  g_strlcpy (name.text, param->choices[value].name, sizeof name.text);
  return name;
}

void
plumb_list_append (GString *list, const char *name)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
}

gboolean
plumb_refuse_name (const char *name, const GString *list, GError **error)
{
  g_auto (GStrv) names = g_strsplit (list->str, ", ", -1);
  const char *nearest
      = plumb_nearest_name (name, (const char *const *) names, g_strv_length (names));

  if (nearest != NULL)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("“%s” is not known; did you mean “%s”?"), name, nearest);
  else
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("“%s” is not known; use one of: %s"),
                 name, list->str);
  return FALSE;
}

const PlumbGame *
plumb_game_parse (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      if (plumb_name_equal (plumb_games[i]->name, name))
        return plumb_games[i];
      plumb_list_append (names, plumb_games[i]->name);
    }
  plumb_refuse_name (name, names, error);
  return NULL;
}

static char *
describe_range (const PlumbParam *param, const char *text)
{
  return g_strdup_printf (_ ("%.40s is out of range; use %s to %s"), text,
                          plumb_number (param->valid.min, param->decimals).text,
                          plumb_number (param->valid.max, param->decimals).text);
}

static gboolean
parse_choice (const PlumbChoice *choices, const char *text, int64_t *value, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int64_t i = 0; choices[i].name != NULL; i++)
    {
      if (plumb_name_equal (choices[i].name, text))
        {
          *value = i;
          return TRUE;
        }
      plumb_list_append (names, choices[i].name);
    }
  return plumb_refuse_name (text, names, error);
}

gboolean
plumb_value_parse (const PlumbParam *param, const char *text, int64_t *value, GError **error)
{
  int64_t parsed;

  if (param->choices != NULL)
    return parse_choice (param->choices, text, value, error);
  if (param->may_be_endless && plumb_name_equal (text, PLUMB_ENDLESS_NAME))
    {
      *value = PLUMB_ENDLESS;
      return TRUE;
    }
  if (!plumb_fixed_parse (text, param->decimals, &parsed))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   param->may_be_endless
                       ? _ ("“%s” is not a number; write one such as 12, or “endless”")
                       : _ ("“%s” is not a number; write one such as 12 or 0.5"),
                   text);
      return FALSE;
    }
  if (param->floating)
    parsed = plumb_double_to_bits (g_ascii_strtod (text, NULL));
  if (!plumb_param_accepts (param, parsed))
    {
      g_autofree char *cause = describe_range (param, text);

      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, cause);
      return FALSE;
    }
  *value = parsed;
  return TRUE;
}

gboolean
plumb_input_parse (const char *text, PlumbInput *keys, GError **error)
{
  static const char letters[] = PLUMB_KEY_LETTERS;

  for (const char *letter = text; *letter != '\0'; letter++)
    {
      const char *known = strchr (letters, g_ascii_toupper (*letter));

      if (known == NULL)
        {
          g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                       _ ("“%s” holds an unknown key; use the letters %s"), text, letters);
          return FALSE;
        }
      *keys |= 1U << (known - letters);
    }
  return TRUE;
}

gboolean
plumb_place_parse (const char *text, PlumbPlace *place, GError **error)
{
  static const PlumbParam coordinate
      = { .valid = { PLUMB_MOTION_PX (-100000), PLUMB_MOTION_PX (100000) },
          .decimals = PLUMB_MOTION_DECIMALS };
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);

  if (g_strv_length (parts) == 2)
    return plumb_value_parse (&coordinate, g_strstrip (parts[0]), &place->x, error)
           && plumb_value_parse (&coordinate, g_strstrip (parts[1]), &place->y, error);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("“%s” is not a place; write one such as 401,407.4"), text);
  return FALSE;
}

char *
plumb_place_text (PlumbPlace place)
{
  return g_strdup_printf ("%s, %s", plumb_number (place.x, PLUMB_MOTION_DECIMALS).text,
                          plumb_number (place.y, PLUMB_MOTION_DECIMALS).text);
}

gboolean
plumb_floors_parse (const char *text, PlumbRange *floors, GError **error)
{
  static const PlumbParam floor = { .valid = { 0, PLUMB_ENDLESS - 1 } };
  g_auto (GStrv) ends = g_strsplit (text, "..", 3);

  if (g_strv_length (ends) != 2)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("“%s” is not a range of floors; write one such as 0..999"), text);
  else if (!plumb_value_parse (&floor, g_strstrip (ends[0]), &floors->min, error)
           || !plumb_value_parse (&floor, g_strstrip (ends[1]), &floors->max, error))
    return FALSE;
  else if (floors->min > floors->max)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("the first floor comes after the last"));
  else if (floors->max - floors->min >= PLUMB_MAX_STRETCH_FLOORS)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("take at most %d floors at a time"),
                 PLUMB_MAX_STRETCH_FLOORS);
  else
    return TRUE;
  return FALSE;
}

gboolean
plumb_seed_parse (PlumbRecipe *recipe, const char *text, GError **error)
{
  gint64 negative = 0;
  guint64 seed = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &seed, NULL)
      && !g_ascii_string_to_signed (text, 10, G_MININT64, 0, &negative, NULL))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("“%s” is not a seed; use a whole number of up to 64 bits"), text);
      return FALSE;
    }
  recipe->seed_negative = negative < 0;
  recipe->seed = negative < 0 ? (guint64) negative : seed;
  return TRUE;
}

PlumbNumber
plumb_seed_text (const PlumbRecipe *recipe)
{
  PlumbNumber number;

  if (recipe->seed_negative)
    return plumb_number ((int64_t) recipe->seed, 0);
  g_snprintf (number.text, sizeof number.text, "%" G_GUINT64_FORMAT, recipe->seed);
  return number;
}

static char *
describe_value (const PlumbTable *table, const int64_t *values, size_t index)
{
  const PlumbParam *param = &table->params[index];
  PlumbNumber value = param->floating ? plumb_value_text (param, values[index])
                                      : plumb_number (values[index], param->decimals);

  if (!plumb_param_accepts (param, values[index]))
    return describe_range (param, value.text);

  PlumbNumber lower
      = plumb_number (values[plumb_table_find (table, param->not_below)], param->decimals);

  if (param->strictly_above)
    return g_strdup_printf (_ ("%s is %s, but must be above %s, which is %s"), param->name,
                            value.text, param->not_below, lower.text);
  return g_strdup_printf (_ ("%s is %s, which is above %s, %s"), param->not_below, lower.text,
                          param->name, value.text);
}

char *
plumb_fault_describe (const PlumbRecipe *recipe, PlumbFault fault)
{
  const PlumbBand *bands = recipe->bands.data;

  switch (fault.code)
    {
    case PLUMB_FAULT_SETTING:
      return describe_value (&recipe->game->settings, recipe->settings, fault.param);
    case PLUMB_FAULT_BAND_VALUE:
      return describe_value (&recipe->game->band_params, bands[fault.band].values, fault.param);
    case PLUMB_FAULT_BAND_ORDER:
      if (fault.band == 0)
        return g_strdup_printf (_ ("the first band starts from %s, but must start from 0"),
                                plumb_number (bands[0].from, 0).text);
      return g_strdup_printf (
          _ ("it starts from %s, but must start after the band before it, which starts from %s"),
          plumb_number (bands[fault.band].from, 0).text,
          plumb_number (bands[fault.band - 1].from, 0).text);
    case PLUMB_FAULT_RESERVED_ID:
      return g_strdup_printf (
          _ ("duplicate id %s: the generator uses it too; give placed objects ids from %s up"),
          plumb_number (fault.id, 0).text, plumb_number (PLUMB_ID_PLACED, 0).text);
    case PLUMB_FAULT_NO_GENERATOR:
      return g_strdup (_ ("this game has no generator, so its levels have no bands"));
    case PLUMB_FAULT_NONE:
      break;
    }
  g_return_val_if_reached (NULL);
}
