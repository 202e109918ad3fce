#include "tower-route.h"

#include "tower/falls/tower-steering.h"

#include <stdlib.h>

#define FINAL_LANDING (-1)
#define MILESTONE_HOPS 64

typedef struct
{
  TowerGrid grid;
  TowerFall fall;
  TowerSteering steering;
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

/* Steers a leap on to the target, and walks off it by `exit`. */
static void
hop (Builder *builder, const TowerLeap *leap, PlumbIndex target, int exit)
{
  TowerLanding landing = { 0 };
  TowerWalk walk = { 0 };
  TowerSteering *steering = &builder->steering;

  tower_steering_fall (steering, &builder->fall, leap, target, &landing);
  if (exit != FINAL_LANDING)
    tower_walk (&builder->grid, &landing.platform, &landing.foothold, exit, &walk);

  int64_t x = exit == FINAL_LANDING ? nearest_to_centre (&landing) : walk.from;

  tower_steering_aim (steering, &builder->grid, x);
  for (size_t i = 0; i < steering->count; i++)
    for (size_t part = 0; part < TOWER_STAGE_HOLDS; part++)
      hold (builder, steering->stages.data[i].holds[part].keys,
            steering->stages.data[i].holds[part].frames);
  if (exit != FINAL_LANDING)
    walk_off (builder, &walk, exit);
}

void
tower_route_inherit (TowerRoute *route,
                     PlumbInputs *inputs,
                     const TowerRoute *earlier,
                     const PlumbInputs *earlier_inputs,
                     PlumbIndex first_change)
{
  const TowerHop *hops = route->hops.data;
  const TowerHop *earlier_hops = earlier->hops.data;
  size_t same = 0;
  int64_t frames = 0;

  while (same < route->hops.len && same < earlier->hops.len && hops[same].platform < first_change
         && hops[same].platform == earlier_hops[same].platform
         && hops[same].exit == earlier_hops[same].exit)
    same++;

  for (size_t i = 0; i < earlier->milestones.len && i < same / MILESTONE_HOPS; i++)
    frames = *plumb_push (&route->milestones) = earlier->milestones.data[i];
  for (const PlumbHold *held = earlier_inputs->holds.data; inputs->frames < frames; held++)
    plumb_inputs_append (inputs, held->keys, plumb_min (held->frames, frames - inputs->frames));
}

bool
tower_route_inputs (PlumbReader *reader,
                    const PlumbState *start,
                    TowerRoute *route,
                    PlumbIndex end,
                    const PlumbJob *job,
                    PlumbInputs *inputs)
{
  TowerLeap leap = tower_leap_onward (reader->rules, start);
  Builder builder = { .grid = tower_grid (reader->rules, leap.x), .inputs = inputs, .fits = true };
  const TowerHops *hops = &route->hops;
  size_t done = route->milestones.len * MILESTONE_HOPS;
  PlumbIndex footing = tower_footing (reader, start);

  builder.fall = (TowerFall){ .reader = reader, .grid = &builder.grid };

  /* The last hop that is done is passed over only for the leap that it ends in. */
  for (size_t i = done > 0 ? done - 1 : 0; i < hops->len && builder.fits; i++)
    {
      PlumbIndex index = hops->data[i].platform;
      int exit = hops->data[i].exit;
      TowerPlatform platform = tower_platform (plumb_reader_at (reader, index));

      if (i >= done && index == footing)
        {
          TowerFoothold foothold = tower_foothold_at (&builder.grid, leap.x);
          TowerWalk walk = { 0 };

          tower_walk (&builder.grid, &platform, &foothold, exit, &walk);
          walk_off (&builder, &walk, exit);
        }
      else if (i >= done)
        hop (&builder, &leap, index, exit);
      if (i >= done && (i + 1) % MILESTONE_HOPS == 0)
        *plumb_push (&route->milestones) = inputs->frames;
      leap = tower_leap_off (reader->rules, &builder.grid, &platform, exit);
      if (i % 1024 == 0 && plumb_job_cancelled (job))
        builder.fits = false;
    }
  if (builder.fits && end != footing)
    hop (&builder, &leap, end, FINAL_LANDING);
  if (!builder.fits)
    {
      plumb_inputs_clear (inputs);
      route->milestones.len = 0;
    }

  tower_steering_clear (&builder.steering);
  tower_fall_clear (&builder.fall);
  return builder.fits;
}

void
tower_route_clear (TowerRoute *route)
{
  free (route->hops.data);
  free (route->milestones.data);
}
