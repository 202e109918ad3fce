#include "plumb-leeway.h"

#include "plumb-game.h"

#include <stdlib.h>

#define EVENTS (PLUMB_KEY_PRESS | PLUMB_KEY_RELEASE)

/* The keys that change as one input. */
static const PlumbInput lanes[]
    = { PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT, PLUMB_KEY_JUMP, PLUMB_KEY_SHOOT, EVENTS };

typedef struct
{
  const PlumbRun *run;
  const PlumbRequest *request;
  const PlumbJob *job;
  /* By frame: the input that leads to it. Frame 0 has none. */
  PlumbInput *keys;
  int64_t n_keys;
  PlumbLeeways leeways;
} Route;

static PlumbInput
lane_of (const PlumbLeeway *input)
{
  size_t lane = 0;

  while (!(lanes[lane] & (input->down | input->up)))
    lane++;
  return lanes[lane];
}

/* The keys of a frame once an input has moved to the frame `to`. */
static PlumbInput
keys_after_move (const Route *route, const PlumbLeeway *input, int64_t to, int64_t frame)
{
  PlumbInput lane = lane_of (input);
  PlumbInput keys = route->keys[frame];

  if (frame < plumb_min (input->frame, to) || frame > plumb_max (input->frame, to))
    return keys;
  if (lane == EVENTS)
    return (keys & ~lane) | (frame == to ? input->down : 0);
  return (keys & ~lane) | (route->keys[input->frame - (frame < to)] & lane);
}

/* Whether the lane's next change in either direction is in the way. */
static bool
is_blocked (const Route *route, const PlumbLeeway *input, int64_t to)
{
  PlumbInput lane = lane_of (input);

  if (to < 1 || to >= route->n_keys)
    return true;
  return (lane == EVENTS ? route->keys[to] : route->keys[to] ^ route->keys[to - 1]) & lane;
}

static bool
finishes_after_move (const Route *route, PlumbReader *reader, const PlumbLeeway *input, int64_t to)
{
  PlumbState state = plumb_run_seek (route->run, reader, plumb_min (input->frame, to) - 1).state;

  while (state.outcome == PLUMB_PLAYING && state.frame + 1 < route->n_keys)
    {
      plumb_step (reader, &state, keys_after_move (route, input, to, state.frame + 1));
      if (plumb_request_is_met (route->request, reader->game, &state))
        return true;
    }
  return false;
}

static int
measure_side (const Route *route, PlumbReader *reader, const PlumbLeeway *input, int side)
{
  int frames = 0;

  for (int64_t to = input->frame + side; frames < PLUMB_MAX_LEEWAY && !is_blocked (route, input, to)
                                         && finishes_after_move (route, reader, input, to);
       to += side)
    frames++;
  return frames;
}

static void
measure_input (void *data, size_t index)
{
  Route *route = data;

  if (plumb_job_cancelled (route->job))
    return;

  PlumbReader *reader = plumb_reader_new (route->run->level);
  PlumbLeeway *input = &route->leeways.data[index];

  input->early = measure_side (route, reader, input, -1);
  input->late = measure_side (route, reader, input, 1);
  plumb_reader_free (reader);
}

PlumbLeeways
plumb_leeway_measure (const PlumbRun *run, const PlumbRequest *request, const PlumbJob *job)
{
  Route route = { run, request, job, .n_keys = run->end.frame + 1 + PLUMB_MAX_LEEWAY };
  PlumbInputCursor cursor = { 0 };

  route.keys = plumb_alloc ((size_t) route.n_keys, sizeof *route.keys);
  for (int64_t frame = 1; frame < route.n_keys; frame++)
    {
      PlumbInput held = route.keys[frame - 1] & ~(PlumbInput) EVENTS;
      PlumbInput *keys = &route.keys[frame];

      if (frame > run->end.frame || !plumb_inputs_next (&run->inputs, &cursor, keys))
        *keys = held;
      for (size_t lane = 0; lane < PLUMB_N_ELEMENTS (lanes); lane++)
        if ((*keys ^ held) & lanes[lane])
          *plumb_push (&route.leeways) = (PlumbLeeway){ .frame = frame,
                                                        .down = *keys & ~held & lanes[lane],
                                                        .up = held & ~*keys & lanes[lane] };
    }

  plumb_job_for_each (job, measure_input, &route, route.leeways.len);
  free (route.keys);
  return route.leeways;
}
