#include "tower-route.h"

#include <stdlib.h>

#define FINAL_LANDING (-1)

/* What a fall could reach before it met one platform, and the steering up to that meeting. */
typedef struct
{
  TowerReach reach;
  int64_t frames;
  PlumbHold holds[2];
} Stage;

typedef struct
{
  TowerGrid grid;
  TowerFall fall;
  /* Kept from hop to hop for the memory that they hold. */
  PLUMB_VECTOR (Stage) stages;
  PlumbInputs *inputs;
  bool fits;
} Builder;

static void
hold (Builder *builder, PlumbInput keys, int64_t frames)
{
  builder->fits = builder->fits && plumb_inputs_append (builder->inputs, keys, frames);
}

static void
walk_off (Builder *builder, const TowerWalk *walk, int exit)
{
  bool leftwards = tower_exit_is_left (exit);

  hold (builder, leftwards ? PLUMB_KEY_RIGHT : PLUMB_KEY_LEFT, walk->frames_to_wall);
  hold (builder, leftwards ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT,
        walk->frames - walk->frames_to_wall + 1);
}

static int64_t
nearest_to_centre (const TowerLanding *landing)
{
  int64_t centre = (landing->platform.left + landing->platform.right) / 2;
  int64_t best = landing->platform.right + 1 + (landing->platform.right - landing->platform.left);

  for (int lattice = 0; lattice < TOWER_MAX_LATTICES; lattice++)
    {
      PlumbRange on = landing->foothold.on[lattice];

      if (on.min > on.max)
        continue;
      if (plumb_abs (on.min - centre) < plumb_abs (best - centre))
        best = on.min;
      if (plumb_abs (on.max - centre) < plumb_abs (best - centre))
        best = on.max;
    }
  return best;
}

/* Falls as far as the target, noting each stage. Returns their number. */
static size_t
fall_to (Builder *builder, const TowerLeap *leap, PlumbIndex target, TowerLanding *landing)
{
  TowerFall *fall = &builder->fall;
  size_t count = 0;

  tower_fall_begin (fall, leap, INT64_MAX);
  do
    {
      if (count == builder->stages.len)
        *plumb_push (&builder->stages) = (Stage){ 0 };

      Stage *stage = &builder->stages.data[count++];
      int64_t before = fall->frame;

      tower_reach_copy (&stage->reach, &fall->reach);
      tower_fall_step (fall, landing);
      stage->frames = fall->frame - before;
    }
  while (fall->next <= target);
  return count;
}

/* Steers a leap on to the target, and walks off it by `exit`. */
static void
hop (Builder *builder, const TowerLeap *leap, PlumbIndex target, int exit)
{
  TowerLanding landing = { 0 };
  TowerWalk walk = { 0 };
  size_t n_stages = fall_to (builder, leap, target, &landing);
  Stage *stages = builder->stages.data;

  if (exit != FINAL_LANDING)
    tower_walk (&builder->grid, &landing.platform, &landing.foothold, exit, &walk);

  int64_t x = exit == FINAL_LANDING ? nearest_to_centre (&landing) : walk.from;

  for (size_t i = n_stages; i-- > 0;)
    x = tower_reach_trace_back (&stages[i].reach, &builder->grid, x, stages[i].frames,
                                stages[i].holds);

  for (size_t i = 0; i < n_stages; i++)
    {
      const PlumbHold *holds = stages[i].holds;

      hold (builder, holds[0].keys, holds[0].frames);
      hold (builder, holds[1].keys, holds[1].frames);
      hold (builder, 0, stages[i].frames - holds[0].frames - holds[1].frames);
    }
  if (exit != FINAL_LANDING)
    walk_off (builder, &walk, exit);
}

bool
tower_route_inputs (PlumbReader *reader,
                    const PlumbState *start,
                    const TowerHops *hops,
                    PlumbIndex end,
                    const PlumbJob *job,
                    PlumbInputs *inputs)
{
  TowerLeap leap = tower_leap_onward (reader->rules, start);
  Builder builder = { .grid = tower_grid (reader->rules, leap.x), .inputs = inputs, .fits = true };
  PlumbIndex footing = tower_footing (reader, start);

  builder.fall = (TowerFall){ .reader = reader, .grid = &builder.grid };

  for (size_t i = 0; i < hops->len && builder.fits; i++)
    {
      PlumbIndex index = hops->data[i].platform;
      int exit = hops->data[i].exit;
      TowerPlatform platform = tower_platform (plumb_reader_at (reader, index));

      if (index == footing)
        {
          TowerFoothold foothold = tower_foothold_at (&builder.grid, leap.x);
          TowerWalk walk = { 0 };

          tower_walk (&builder.grid, &platform, &foothold, exit, &walk);
          walk_off (&builder, &walk, exit);
        }
      else
        hop (&builder, &leap, index, exit);
      leap = tower_leap_off (reader->rules, &builder.grid, &platform, exit);
      if (i % 1024 == 0 && plumb_job_cancelled (job))
        builder.fits = false;
    }
  if (builder.fits && end != footing)
    hop (&builder, &leap, end, FINAL_LANDING);

  for (size_t i = 0; i < builder.stages.len; i++)
    tower_reach_clear (&builder.stages.data[i].reach);
  free (builder.stages.data);
  tower_fall_clear (&builder.fall);
  return builder.fits;
}
