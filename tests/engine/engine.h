/* A falling game as a studio would write it: single-precision floats, constants per second, and a
 * time step. It includes nothing of Plumbline's. Lengths are pixels, and y grows downwards. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct
{
  float left;
  float right;
  float top;
  /* Of the ceiling, once the player has landed here. */
  float chase_speed;
} EngineLedge;

typedef struct
{
  int hz;
  float run_speed;
  /* With 0, the player starts and stops at once. */
  float acceleration;
  float friction;
  /* The share of both that acts in the air, from 0 to 1. */
  float air_control;
  /* Friction does not act in the air. */
  bool glides;
  float gravity;
  float fastest_fall;
  float jump_speed;
  float coyote_seconds;
  float feet_width;
  float body_width;
  float body_height;
  float world_width;
  float deadly_drop;
  float ceiling_lead;
  bool wraps;
  bool walks_across;
  /* Explicit Euler: it moves by the velocity that the last frame left. */
  bool moves_first;

  /* Habits of real games that Plumbline has no setting for. Each is off at 0. */
  float extra_fall_gravity;
  /* A jump loses this share of its speed when the key is let go. */
  float jump_cut;
  /* The speed eases towards its target at this rate a second, in place of the acceleration. */
  float easing;
} EngineTuning;

typedef struct
{
  bool left;
  bool right;
  bool jump;
} EngineKeys;

typedef enum
{
  ENGINE_PLAYING,
  ENGINE_WON,
  ENGINE_DEAD,
} EngineStatus;

typedef struct
{
  EngineTuning tuning;
  /* From the top down. Play starts on the first, and the lowest win. */
  const EngineLedge *ledges;
  size_t n_ledges;

  EngineStatus status;
  /* The point between the feet. */
  float x;
  float y;
  float vx;
  float vy;
  float ceiling;
  /* The one last stood on. */
  const EngineLedge *ledge;
  bool grounded;
  bool jumped;
  bool jump_was_held;
  float air_time;
} Engine;

/* A game with acceleration, wide feet and a jump. It plays alike at every rate. */
EngineTuning engine_usual_tuning (int hz);

Engine engine_start (const EngineTuning *tuning, const EngineLedge *ledges, size_t n_ledges);
void engine_tick (Engine *engine, EngineKeys keys);
