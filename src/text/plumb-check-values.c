#include "plumb-checks.h"

#include "plumb-games.h"
#include "plumb-spelling.h"

#include <errno.h>
#include <stdlib.h>

#define _(text) plumb_translate (text)

const PlumbParam plumb_band_from_param = { .name = "from", .valid = { 0, PLUMB_MAX_FLOORS - 1 } };

char *
plumb_describe_unknown_name (const char *name, const char *list)
{
  PLUMB_VECTOR (const char *) names = { 0 };
  char *split = plumb_strdup (list);

  for (char *at = split; at != NULL;)
    {
      *plumb_push (&names) = at;
      if ((at = strstr (at, ", ")) != NULL)
        {
          *at = '\0';
          at += 2;
        }
    }

  const char *nearest = plumb_nearest_name (name, names.data, names.len);
  char *cause = nearest != NULL
                    ? plumb_printf (_ ("“%s” is not known; did you mean “%s”?"), name, nearest)
                    : plumb_printf (_ ("“%s” is not known; use one of: %s"), name, list);

  free (names.data);
  free (split);
  return cause;
}

char *
plumb_describe_refusal (const char *text, const char *reason)
{
  return plumb_printf (_ ("“%s” will not do; %s"), text, reason);
}

static char *
refuse_name (const char *name, PlumbString *names)
{
  char *cause = plumb_describe_unknown_name (name, names->data);

  free (names->data);
  return cause;
}

char *
plumb_check_game (const char *name, const PlumbGame **game)
{
  PlumbString names = { 0 };

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    if (plumb_name_equal (plumb_games[i]->name, name))
      {
        *game = plumb_games[i];
        return NULL;
      }
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    plumb_string_list (&names, plumb_games[i]->name);
  return refuse_name (name, &names);
}

static char *
describe_range (const PlumbParam *param, const char *text)
{
  return plumb_printf (_ ("%.40s is out of range; use %s to %s"), text,
                       plumb_number (param->valid.min, param->decimals).text,
                       plumb_number (param->valid.max, param->decimals).text);
}

static char *
check_choice (const PlumbChoice *choices, const char *text, int64_t *value)
{
  PlumbString names = { 0 };

  for (int64_t i = 0; choices[i].name != NULL; i++)
    if (plumb_name_equal (choices[i].name, text))
      {
        *value = i;
        return NULL;
      }
  for (size_t i = 0; choices[i].name != NULL; i++)
    plumb_string_list (&names, choices[i].name);
  return refuse_name (text, &names);
}

char *
plumb_check_value (const PlumbParam *param, const char *text, int64_t *value)
{
  int64_t parsed;

  if (param->choices != NULL)
    return check_choice (param->choices, text, value);
  if (param->may_be_endless && plumb_name_equal (text, PLUMB_ENDLESS_NAME))
    {
      *value = PLUMB_ENDLESS;
      return NULL;
    }
  if (!plumb_fixed_parse (text, param->decimals, &parsed))
    return plumb_printf (param->may_be_endless
                             ? _ ("“%s” is not a number; write one such as 12, or “endless”")
                             : _ ("“%s” is not a number; write one such as 12 or 0.5"),
                         text);
  if (param->floating)
    parsed = plumb_double_to_bits (plumb_real_parse (text));
  if (!plumb_param_accepts (param, parsed))
    return describe_range (param, text);
  *value = parsed;
  return NULL;
}

char *
plumb_check_seed (const char *text, PlumbRecipe *recipe)
{
  bool negative = *text == '-';
  const char *digits = text + (negative || *text == '+');
  size_t length = strspn (digits, "0123456789");

  errno = 0;

  uint64_t magnitude = strtoull (digits, NULL, 10);

  if (length == 0 || digits[length] != '\0' || errno != 0
      || (negative && magnitude > (uint64_t) INT64_MAX + 1))
    return plumb_printf (_ ("“%s” is not a seed; use a whole number of up to 64 bits"), text);
  recipe->seed_negative = negative && magnitude > 0;
  recipe->seed = negative ? 0 - magnitude : magnitude;
  return NULL;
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
    return plumb_printf (_ ("%s is %s, but must be above %s, which is %s"), param->name, value.text,
                         param->not_below, lower.text);
  return plumb_printf (_ ("%s is %s, which is above %s, %s"), param->not_below, lower.text,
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
        return plumb_printf (_ ("the first band starts from %s, but must start from 0"),
                             plumb_number (bands[0].from, 0).text);
      return plumb_printf (
          _ ("it starts from %s, but must start after the band before it, which starts from %s"),
          plumb_number (bands[fault.band].from, 0).text,
          plumb_number (bands[fault.band - 1].from, 0).text);
    case PLUMB_FAULT_RESERVED_ID:
      return plumb_printf (
          _ ("duplicate id %s: the generator uses it too; give placed objects ids from %s up"),
          plumb_number (fault.id, 0).text, plumb_number (PLUMB_ID_PLACED, 0).text);
    case PLUMB_FAULT_NO_GENERATOR:
      return plumb_strdup (_ ("this game has no generator, so its levels have no bands"));
    case PLUMB_FAULT_NONE:
      break;
    }
  return NULL;
}
