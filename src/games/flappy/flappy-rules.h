/* One frame of flappy. Lengths here are in millionths of a pixel. */
#pragma once

#include "flappy.h"

enum
{
  FLAPPY_X = PLUMB_FIELD_X,
  FLAPPY_Y = PLUMB_FIELD_Y,
  FLAPPY_VY,
  FLAPPY_COINS,
  FLAPPY_WAIT,
  FLAPPY_WIND,
};

enum
{
  FLAPPY_DIED_PIPE,
  FLAPPY_DIED_GROUND,
  FLAPPY_DIED_CEILING,
};

typedef struct
{
  /* The heights of the bird's centre that clear both edges. */
  PlumbRange sky;
  int64_t radius;
  int64_t start_x;
  int64_t gravity;
  /* The vy that a flap sets, which is negative. */
  int64_t flap;
  int64_t flap_interval;
  int64_t gust_strength;
  int64_t gust_chance;
  int64_t gust_length;
  uint64_t gust_stream;
} FlappyRules;

/* The part of a frame that no input changes. */
typedef struct
{
  int64_t x;
  int64_t wind;
  /* The heights that survive the frame; min > max if none does. */
  PlumbRange room;
  int64_t passed;
  /* The first pipe not passed when the frame begins. */
  PlumbIndex pipe;
  bool finished;
} FlappyAdvance;

/* How far inside the range a value lies; negative outside it. */
static inline int64_t
flappy_range_depth (PlumbRange range, int64_t value)
{
  return plumb_min (value - range.min, range.max - value);
}

static inline int64_t
flappy_range_middle (PlumbRange range)
{
  return (range.min + range.max) / 2;
}

/* The heights of the bird's centre that fit a pipe's gap. */
static inline PlumbRange
flappy_pipe_room (const FlappyRules *rules, const PlumbObject *pipe)
{
  return (PlumbRange){ plumb_to_motion (pipe->y) + rules->radius,
                       plumb_to_motion (pipe->y + pipe->height) - rules->radius };
}

/* The bird is beside a pipe strictly between these values of x, and has passed it from max on. */
static inline PlumbRange
flappy_pipe_reach (const FlappyRules *rules, const PlumbObject *pipe)
{
  return (PlumbRange){ plumb_to_motion (pipe->x) - rules->radius,
                       plumb_to_motion (pipe->x + pipe->width) + rules->radius };
}

/* How far down the bird moves in some frames of still air, if it moves `first` on the first. */
static inline int64_t
flappy_travel (int64_t first, int64_t gravity, int64_t frames)
{
  return first * frames + gravity * (frames * (frames - 1) / 2);
}

/* The frames for which a flap lifts the bird. */
static inline int64_t
flappy_rise_frames (int64_t flap, int64_t gravity)
{
  return plumb_ceil_div (-flap, gravity);
}

static inline int64_t
flappy_rise (int64_t flap, int64_t gravity)
{
  return -flappy_travel (flap, gravity, flappy_rise_frames (flap, gravity));
}

/* The first pipe that a bird at x has not passed, or the index after the last. */
PlumbIndex flappy_next_pipe (PlumbReader *reader, int64_t x);

/* How far the air at x carries the bird down in a frame. */
int64_t flappy_wind (const FlappyRules *rules, int64_t x);

FlappyAdvance flappy_advance (PlumbReader *reader, int64_t x);

void flappy_prepare (const PlumbRecipe *recipe, void *rules);
bool flappy_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
bool flappy_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
PlumbEvents flappy_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
