/* The runner's rules. Lengths are in millionths of a pixel, and vertical speeds in millionths
 * of a pixel a second. */
#pragma once

#include "runner.h"

enum
{
  RUNNER_X = PLUMB_FIELD_X,
  RUNNER_Y = PLUMB_FIELD_Y,
  RUNNER_VY,
  RUNNER_COINS,
  RUNNER_MOVEMENT,
  RUNNER_SPEED,
  RUNNER_TAKEN,
};

enum
{
  RUNNER_RUNNING,
  RUNNER_AIRBORNE,
};

#define RUNNER_GROUND_Y (RUNNER_GROUND * PLUMB_MOTION_PER_GEOMETRY)
#define RUNNER_TERMINAL_SPEED PLUMB_MOTION_PX (100000)
/* The coins that RUNNER_TAKEN has bits for, so that it survives a JavaScript number. */
#define RUNNER_COINS_ABREAST 52

typedef struct
{
  int64_t jump_speed;
  /* What one frame adds to the speed downwards. */
  int64_t gravity;
  int64_t half_width;
  int64_t height;
  /* How long a jump on level ground lasts. */
  int64_t jump_frames;
} RunnerRules;

typedef struct
{
  int64_t left;
  int64_t top;
  int64_t right;
  int64_t bottom;
} RunnerBox;

static inline RunnerBox
runner_box (const PlumbObject *object)
{
  return (RunnerBox){ plumb_to_motion (object->x), plumb_to_motion (object->y),
                      plumb_to_motion (object->x + object->width),
                      plumb_to_motion (object->y + object->height) };
}

/* How far one frame carries the runner, at a speed in hundredths of a pixel a second. */
static inline int64_t
runner_stride (int64_t speed)
{
  return plumb_to_motion (speed) / RUNNER_FRAME_RATE;
}

void runner_prepare (const PlumbRecipe *recipe, void *rules);

/* How high a jump is after some frames, to within the rounding of each. */
int64_t runner_jump_rise (const RunnerRules *rules, int64_t frames);

/* Whether it is an obstacle that a runner on the ground cannot pass. */
bool runner_bars_ground (const RunnerRules *rules, const PlumbObject *object);

/* Puts the runner on the first clear ground at or after x. */
void runner_stand (PlumbReader *reader, int64_t x, PlumbState *state);

/* One frame, without counting it. Appends to `met`, which may be NULL, the obstacle that kills,
 * or else the coins taken and the goal reached. */
PlumbEvents
runner_advance (PlumbReader *reader, PlumbState *state, PlumbInput input, PlumbIndexVector *met);

bool runner_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
bool runner_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
void runner_list_taken (PlumbReader *reader,
                        const PlumbState *state,
                        PlumbInput input,
                        PlumbIndexVector *taken);
PlumbEvents runner_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
