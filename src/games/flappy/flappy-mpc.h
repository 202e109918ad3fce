/* A model-predictive pilot. On every frame it weighs each frame on which the next flap could
 * come, and flaps only if the best of them is this one. Lengths are in millionths of a pixel,
 * and frames count from the present. */
#pragma once

#include "flappy-rules.h"

#define FLAPPY_MPC_MAX_HORIZON 120
#define FLAPPY_MPC_MAX_PIPES 8

typedef struct
{
  /* The first and the last frame beside it. */
  int64_t enter;
  int64_t leave;
  PlumbRange room;
  /* The frame and the x from which its speed holds. */
  int64_t from_frame;
  int64_t from_x;
  int64_t speed;
} FlappyMpcPipe;

/* What the pilot believes in one state. It knows nothing of gusts. */
typedef struct
{
  const FlappyRules *rules;
  const int64_t *settings;
  const int64_t *fields;
  int64_t gravity;
  int64_t rise;
  int64_t rise_frames;
  /* The frames between the later flaps of a climb. */
  int64_t cadence;
  FlappyMpcPipe pipes[FLAPPY_MPC_MAX_PIPES];
  size_t n_pipes;
} FlappyMpc;

typedef struct
{
  /* The frames before the flap, and the height then. */
  int64_t delay;
  int64_t height;
  /* The least room on the way to the flap, and on the way and after it. */
  int64_t fall_margin;
  int64_t margin;
  int64_t cost;
} FlappyCandidate;

extern const PlumbPilot flappy_mpc_pilot;

/* False if no pipe lies ahead. The state must outlive the model. */
bool flappy_mpc_look (FlappyMpc *mpc, PlumbReader *reader, const PlumbState *state);

/* The predictions, in closed form: x; y with no flap; and y after a candidate's flap, with no
 * more flaps or with one at every cadence. */
int64_t flappy_mpc_x (const FlappyMpc *mpc, int64_t frame);
int64_t flappy_mpc_fall (const FlappyMpc *mpc, int64_t frame);
int64_t flappy_mpc_glide (const FlappyMpc *mpc, const FlappyCandidate *candidate, int64_t frame);
int64_t flappy_mpc_climb (const FlappyMpc *mpc, const FlappyCandidate *candidate, int64_t frame);

/* Lists the candidates in order of delay, and returns their number, which is at least 1. */
size_t flappy_mpc_weigh (const FlappyMpc *mpc,
                         FlappyCandidate candidates[FLAPPY_MPC_MAX_HORIZON + 1],
                         size_t *best);

/* Whether it lies in the safe window. */
bool flappy_mpc_is_safe (const FlappyMpc *mpc, const FlappyCandidate *candidate);

void flappy_mpc_draw (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);
