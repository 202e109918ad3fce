/* Numbers and table values as text, the same in every locale. */
#pragma once

#include "plumb-recipe.h"

/* A number by value, so that several fit in one printf: plumb_number (v, 2).text */
typedef struct
{
  char text[PLUMB_FIXED_TEXT_SIZE];
} PlumbNumber;

PlumbNumber plumb_number (int64_t value, int decimals);

/* With at most that many decimals. */
PlumbNumber plumb_rounded_number (double value, int decimals);

/* A share in percent, without the sign, to about three digits. */
PlumbNumber plumb_percent (double share);

/* The shortest text that reads back as the same double, in any locale. */
PlumbNumber plumb_real_number (double value);

/* A choice by its name, or a number. */
PlumbNumber plumb_value_text (const PlumbParam *param, int64_t value);

PlumbNumber plumb_seed_text (const PlumbRecipe *recipe);

/* The nearest double to the decimal number that the text starts with. */
double plumb_real_parse (const char *text);
