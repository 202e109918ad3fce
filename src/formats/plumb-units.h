/* Values as a studio writes them: per second, and in its own unit of length. A parameter's `unit`
 * says what it measures, so every game's lengths, speeds, accelerations and times convert. */
#pragma once

#include "plumb-values.h"

typedef enum
{
  /* As files hold them. */
  PLUMB_UNITS_NATIVE,
  PLUMB_UNITS_PER_SECOND,
  /* Per second too. In a level that has no unit of its own, lengths stay in pixels. */
  PLUMB_UNITS_STUDIO,
} PlumbUnitSystem;

typedef struct
{
  /* Frames a second. */
  double rate;
  /* Pixels to the studio's unit, or 0. */
  double size;
  /* What a number without a unit is in, and what values are shown in. */
  PlumbUnitSystem system;
} PlumbUnits;

PlumbUnits plumb_units_of (const PlumbRecipe *recipe, PlumbUnitSystem system);

/* The settings that the others are measured by, or −1 in a game that lacks them. */
int plumb_units_rate_setting (const PlumbGame *game);
int plumb_units_size_setting (const PlumbGame *game);

/* The rate that a game's sliders and values if missing are meant for. */
int plumb_units_usual_rate (const PlumbGame *game);

/* As plumb_value_parse (), but a number may have a unit: 300px/s, 9.81 u/s2, 100ms. */
gboolean plumb_units_parse (const PlumbUnits *units,
                            const PlumbParam *param,
                            const char *text,
                            int64_t *value,
                            GError **error);

/* The shortest number that reads back as the value. */
PlumbNumber plumb_units_text (const PlumbUnits *units, const PlumbParam *param, int64_t value);

/* What that number is in, translated; it may be empty. */
const char *plumb_units_label (const PlumbUnits *units, const PlumbParam *param);

/* The number and its unit. */
char *plumb_units_describe (const PlumbUnits *units, const PlumbParam *param, int64_t value);

/* How many of what is shown go to one of the parameter's own unit. */
double plumb_units_factor (const PlumbUnits *units, const PlumbParam *param);

/* The value that means the same per second at another rate, or the nearest that is valid. */
int64_t plumb_units_retime (const PlumbParam *param, int64_t value, double from, double to);

/* Sets one setting as a designer means it. With another tick rate, every value that counts frames
 * is converted, in bands and objects too, so that the game keeps its pace. */
void plumb_units_set_setting (PlumbRecipe *recipe, size_t setting, int64_t value);
