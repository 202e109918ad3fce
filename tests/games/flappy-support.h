/* Short ways to build flappy levels. */
#pragma once

#include "flappy/flappy-rules.h"
#include "support.h"

PlumbRecipe *flappy_preset_recipe (const char *name, int64_t seed, const char *overrides);
PlumbLevel *flappy_preset (const char *name, int64_t seed, const char *overrides);

/* Pipes are written as "x y width height speed; ...", and numbered from 0. */
PlumbLevel *flappy_level (const char *overrides, const char *pipes);

/* The level after a trip through a baked file. */
PlumbLevel *flappy_bake (PlumbLevel *level);

PlumbSolution *flappy_solve (PlumbLevel *level);

/* A pen that keeps what it is given. */
typedef struct
{
  PlumbPen pen;
  GArray *shapes;
} FlappySketch;

FlappySketch flappy_sketch (int64_t from_px, int64_t to_px);
void flappy_sketch_clear (FlappySketch *sketch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlappySketch, flappy_sketch_clear)
