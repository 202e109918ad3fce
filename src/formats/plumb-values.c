#include "plumb-values.h"

#include <glib/gi18n.h>

void
plumb_list_append (GString *list, const char *name)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
}

void
plumb_list_append_table (GString *list, const PlumbTable *table)
{
  for (size_t i = 0; i < table->count; i++)
    plumb_list_append (list, table->params[i].name);
}

gboolean
plumb_refuse_name (const char *name, const GString *list, GError **error)
{
  return plumb_take_cause (plumb_describe_unknown_name (name, list->str), error);
}

const PlumbGame *
plumb_game_parse (const char *name, GError **error)
{
  const PlumbGame *game = NULL;

  plumb_take_cause (plumb_check_game (name, &game), error);
  return game;
}

gboolean
plumb_value_parse (const PlumbParam *param, const char *text, int64_t *value, GError **error)
{
  return plumb_take_cause (plumb_check_value (param, text, value), error);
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
  else
    return TRUE;
  return FALSE;
}

gboolean
plumb_seed_parse (PlumbRecipe *recipe, const char *text, GError **error)
{
  return plumb_take_cause (plumb_check_seed (text, recipe), error);
}
