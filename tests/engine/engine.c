#include "engine.h"

#include <math.h>

EngineTuning
engine_usual_tuning (int hz)
{
  return (EngineTuning){
    .hz = hz,
    .run_speed = 310,
    .acceleration = 2300,
    .friction = 3100,
    .air_control = 0.8F,
    .gravity = 1470,
    .fastest_fall = 640,
    .jump_speed = 430,
    .coyote_seconds = 0.1F,
    .feet_width = 22,
    .body_width = 28,
    .body_height = 40,
    .world_width = 480,
    .deadly_drop = 260,
    .ceiling_lead = 400,
  };
}

static float
move_towards (float value, float target, float most)
{
  return fabsf (target - value) <= most ? target : value + copysignf (most, target - value);
}

static float
clamp (float value, float low, float high)
{
  return fminf (fmaxf (value, low), high);
}

Engine
engine_start (const EngineTuning *tuning, const EngineLedge *ledges, size_t n_ledges)
{
  float margin = tuning->wraps ? 0 : tuning->body_width / 2;

  return (Engine){
    .tuning = *tuning,
    .ledges = ledges,
    .n_ledges = n_ledges,
    .x = clamp ((ledges->left + ledges->right) / 2, margin, tuning->world_width - margin),
    .y = ledges->top,
    .ceiling = ledges->top - tuning->ceiling_lead,
    .ledge = ledges,
    .grounded = true,
  };
}

static bool
is_over (const Engine *engine, const EngineLedge *ledge)
{
  int copies = engine->tuning.wraps ? 1 : 0;

  for (int copy = -copies; copy <= copies; copy++)
    {
      float x = engine->x + (float) copy * engine->tuning.world_width;

      if (x + engine->tuning.feet_width / 2 >= ledge->left
          && x - engine->tuning.feet_width / 2 <= ledge->right)
        return true;
    }
  return false;
}

/* The first ledge under the feet with its top from `high` to `low`. */
static const EngineLedge *
find_ledge (const Engine *engine, float high, float low)
{
  for (size_t i = 0; i < engine->n_ledges && engine->ledges[i].top <= low; i++)
    if (engine->ledges[i].top >= high && is_over (engine, &engine->ledges[i]))
      return &engine->ledges[i];
  return NULL;
}

static void
run (Engine *engine, float stick, float dt)
{
  const EngineTuning *tuning = &engine->tuning;
  float control = engine->grounded ? 1 : tuning->air_control;
  float braking = engine->grounded || !tuning->glides ? tuning->friction : 0;
  float target = stick * tuning->run_speed;
  float before = engine->vx;

  if (tuning->easing > 0)
    engine->vx += (target - engine->vx) * tuning->easing * dt;
  else if (tuning->acceleration == 0)
    before = engine->vx = target * control;
  else
    engine->vx = move_towards (engine->vx, target,
                               (stick != 0 ? tuning->acceleration : braking) * control * dt);
  engine->x += (tuning->moves_first ? before : engine->vx) * dt;

  float margin = tuning->body_width / 2;

  if (tuning->wraps)
    engine->x -= floorf (engine->x / tuning->world_width) * tuning->world_width;
  else if (engine->x < margin || engine->x > tuning->world_width - margin)
    {
      engine->x = clamp (engine->x, margin, tuning->world_width - margin);
      engine->vx = 0;
    }
}

static void
land (Engine *engine, const EngineLedge *ledge)
{
  engine->ledge = ledge;
  engine->y = ledge->top;
  engine->vy = 0;
  engine->grounded = true;
  engine->jumped = false;
  engine->air_time = 0;
}

static void
take_off (Engine *engine, bool jump, float dt)
{
  const EngineTuning *tuning = &engine->tuning;

  if (jump && tuning->jump_speed > 0 && !engine->jumped
      && engine->air_time < tuning->coyote_seconds + dt / 2)
    {
      engine->vy = -tuning->jump_speed;
      engine->grounded = false;
      engine->jumped = true;
    }
  else if (engine->grounded && !is_over (engine, engine->ledge))
    {
      const EngineLedge *next
          = tuning->walks_across ? find_ledge (engine, engine->y, engine->y) : NULL;

      engine->grounded = false;
      if (next != NULL)
        land (engine, next);
    }
  else if (!jump && engine->jump_was_held && engine->vy < 0)
    engine->vy *= 1 - tuning->jump_cut;
  engine->jump_was_held = jump;
}

static void
fall (Engine *engine, float dt)
{
  const EngineTuning *tuning = &engine->tuning;
  float gravity = tuning->gravity + (engine->vy > 0 ? tuning->extra_fall_gravity : 0);
  float before = engine->vy;

  engine->vy = fminf (engine->vy + gravity * dt, tuning->fastest_fall);
  engine->air_time += dt;

  float next_y = engine->y + (tuning->moves_first ? before : engine->vy) * dt;
  const EngineLedge *ledge = find_ledge (engine, nextafterf (engine->y, INFINITY), next_y);

  engine->y = ledge != NULL ? ledge->top : next_y;
  if (engine->y - engine->ledge->top > tuning->deadly_drop)
    engine->status = ENGINE_DEAD;
  else if (ledge != NULL)
    land (engine, ledge);
}

void
engine_tick (Engine *engine, EngineKeys keys)
{
  const EngineTuning *tuning = &engine->tuning;
  float dt = 1 / (float) tuning->hz;

  if (engine->status != ENGINE_PLAYING)
    return;
  run (engine, (float) (keys.right - keys.left), dt);
  take_off (engine, keys.jump, dt);
  if (!engine->grounded)
    fall (engine, dt);

  engine->ceiling
      = fmaxf (engine->ceiling + engine->ledge->chase_speed * dt, engine->y - tuning->ceiling_lead);
  if (engine->ceiling >= engine->y - tuning->body_height)
    engine->status = ENGINE_DEAD;
  else if (engine->grounded && engine->y >= engine->ledges[engine->n_ledges - 1].top)
    engine->status = ENGINE_WON;
}
