/* How much of a level a phone's screen shows, if the playing field fills it from side to side. */
#pragma once

#include "plumb-painter.h"

typedef struct
{
  const char *label;
  /* Upright, in the points that its system lays out by. */
  int width;
  int height;
} PlumbPhone;

/* Ends with an empty entry. */
extern const PlumbPhone plumb_phones[];

/* Along the axis. A phone lies on its side for a game that runs sideways. */
int64_t plumb_phone_get_length (const PlumbPhone *phone, const PlumbRecipe *recipe);

/* Where the middle of the screen is along the axis, while it follows the player. */
int64_t
plumb_phone_follow (const PlumbPhone *phone, const PlumbRecipe *recipe, const PlumbState *state);

/* Frames the screen, and dims the rest. */
void plumb_phone_draw (const PlumbPhone *phone,
                       const PlumbRecipe *recipe,
                       int64_t middle,
                       PlumbPainter *painter);
