#include "flappy-mpc.h"

/* Pipes further off are taken to be this far, and margins to be no worse than this, so that no
 * prediction overflows. */
#define FURTHEST_FRAME 100000
#define WORST_MARGIN PLUMB_MOTION_PX (-100000)

/* Room further than this beyond the safe margin earns nothing, or the bird would fuss in open air.
 */
#define SPARE_MARGIN PLUMB_MOTION_PX (16)

/* A shortfall at a later pipe counts for this many times less than one at the next, so that a
 * sure hit now is never traded for a predicted one. */
#define FAR_DOUBT 8

/* The weights are in hundredths. */
#define WEIGHT_SCALE 100

bool
flappy_mpc_look (FlappyMpc *mpc, PlumbReader *reader, const PlumbState *state)
{
  const FlappyRules *rules = reader->rules;
  const int64_t *settings = plumb_level_get_recipe (reader->level)->settings;
  int64_t x = state->fields[FLAPPY_X];
  int64_t frame = 0;
  const PlumbObject *pipe;

  mpc->rules = rules;
  mpc->settings = settings;
  mpc->fields = state->fields;
  mpc->gravity = rules->gravity * (100 + settings[FLAPPY_MPC_GRAVITY_ERROR]) / 100;
  mpc->rise_frames = flappy_rise_frames (rules->flap, mpc->gravity);
  mpc->rise = flappy_rise (rules->flap, mpc->gravity);
  mpc->cadence = plumb_max (settings[FLAPPY_MPC_CADENCE], rules->flap_interval);
  mpc->n_pipes = 0;

  for (PlumbIndex index = flappy_next_pipe (reader, x);
       (int64_t) mpc->n_pipes < settings[FLAPPY_MPC_PIPES] && frame < FURTHEST_FRAME
       && (pipe = plumb_reader_at (reader, index)) != NULL;
       index++)
    {
      PlumbRange reach = flappy_pipe_reach (rules, pipe);

      if (reach.max <= state->fields[FLAPPY_X])
        continue;

      FlappyMpcPipe seen = { .room = plumb_range_meet (flappy_pipe_room (rules, pipe), rules->sky),
                             .from_frame = frame,
                             .from_x = x,
                             .speed = pipe->props[FLAPPY_PROP_SPEED] };
      int64_t to_enter
          = plumb_min (plumb_floor_div (reach.min - x, seen.speed) + 1, FURTHEST_FRAME);
      int64_t to_pass = plumb_min (plumb_ceil_div (reach.max - x, seen.speed), FURTHEST_FRAME);

      seen.enter = plumb_max (frame + to_enter, 0);
      seen.leave = plumb_max (frame + to_pass - 1, seen.enter);
      mpc->pipes[mpc->n_pipes++] = seen;
      frame += plumb_max (to_pass, 0);
      x += plumb_max (to_pass, 0) * seen.speed;
    }
  return mpc->n_pipes > 0;
}

/* The first pipe that is not left behind by a frame, or the last that the pilot sees. */
static const FlappyMpcPipe *
pipe_ahead (const FlappyMpc *mpc, int64_t frame)
{
  size_t i = 0;

  while (i + 1 < mpc->n_pipes && mpc->pipes[i].leave < frame)
    i++;
  return &mpc->pipes[i];
}

int64_t
flappy_mpc_x (const FlappyMpc *mpc, int64_t frame)
{
  const FlappyMpcPipe *pipe = pipe_ahead (mpc, frame - 1);

  return pipe->from_x + (frame - pipe->from_frame) * pipe->speed;
}

int64_t
flappy_mpc_fall (const FlappyMpc *mpc, int64_t frame)
{
  return mpc->fields[FLAPPY_Y]
         + flappy_travel (mpc->fields[FLAPPY_VY] + mpc->gravity, mpc->gravity, frame);
}

int64_t
flappy_mpc_glide (const FlappyMpc *mpc, const FlappyCandidate *candidate, int64_t frame)
{
  return candidate->height
         + flappy_travel (mpc->rules->flap, mpc->gravity, frame - candidate->delay);
}

int64_t
flappy_mpc_climb (const FlappyMpc *mpc, const FlappyCandidate *candidate, int64_t frame)
{
  int64_t hops = (int32_t) (frame - candidate->delay) / (int32_t) mpc->cadence;

  return flappy_mpc_glide (mpc, candidate, frame - hops * mpc->cadence)
         + hops * flappy_travel (mpc->rules->flap, mpc->gravity, mpc->cadence);
}

/* The candidate at the horizon stands for every later flap as well, so it is never too early. */
static bool
is_open_ended (const FlappyMpc *mpc, const FlappyCandidate *candidate)
{
  return candidate->delay == mpc->settings[FLAPPY_MPC_HORIZON];
}

/* More flaps only lift the bird, so the glide must stay under every upper lip, and the climb
 * over every lower one. Both are convex between flaps, so a few frames stand for all. */
static int64_t
margin_after_flap (const FlappyMpc *mpc, const FlappyCandidate *candidate)
{
  int64_t safe = plumb_to_motion (mpc->settings[FLAPPY_MPC_CLEARANCE]);
  bool open_ended = is_open_ended (mpc, candidate);
  int64_t apex = candidate->delay + mpc->rise_frames;
  int64_t second_flap = candidate->delay + mpc->cadence;
  int64_t margin
      = plumb_min (candidate->height - (open_ended ? 0 : mpc->rise) - mpc->rules->sky.min,
                   mpc->rules->sky.max - flappy_mpc_glide (mpc, candidate, second_flap));

  for (size_t i = 0; i < mpc->n_pipes; i++)
    {
      const FlappyMpcPipe *pipe = &mpc->pipes[i];
      int64_t enter = plumb_max (pipe->enter, candidate->delay + 1);

      if (enter > pipe->leave)
        continue;

      int64_t highest
          = open_ended ? flappy_mpc_fall (mpc, enter)
                       : flappy_mpc_glide (mpc, candidate, plumb_clamp (apex, enter, pipe->leave));
      int64_t lowest = flappy_mpc_climb (mpc, candidate, enter);

      /* A slow cadence lets the bird sink again before each flap. */
      if (mpc->cadence > mpc->rise_frames)
        {
          int64_t flap = candidate->delay
                         + plumb_ceil_div (enter - candidate->delay, mpc->cadence) * mpc->cadence;

          lowest = plumb_max (lowest,
                              flappy_mpc_climb (mpc, candidate, plumb_min (flap, pipe->leave)));
        }

      int64_t room = plumb_min (highest - pipe->room.min, pipe->room.max - lowest);

      margin = plumb_min (margin, i == 0 || room >= safe ? room : safe + (room - safe) / FAR_DOUBT);
    }
  return margin;
}

static void
score (const FlappyMpc *mpc, FlappyCandidate *candidate)
{
  const int64_t *settings = mpc->settings;
  int64_t centre = flappy_range_middle (pipe_ahead (mpc, candidate->delay + 1)->room);
  int64_t below = candidate->height - mpc->rise / 2 - centre;
  int64_t off_centre
      = plumb_clamp (is_open_ended (mpc, candidate) ? below : plumb_abs (below), 0, -WORST_MARGIN);

  candidate->margin
      = plumb_clamp (plumb_min (candidate->fall_margin, margin_after_flap (mpc, candidate)),
                     WORST_MARGIN, plumb_to_motion (settings[FLAPPY_MPC_CLEARANCE]) + SPARE_MARGIN);
  candidate->cost = (settings[FLAPPY_MPC_CENTRE_WEIGHT] * off_centre
                     - settings[FLAPPY_MPC_MARGIN_WEIGHT] * candidate->margin
                     + settings[FLAPPY_MPC_DELAY_WEIGHT] * PLUMB_MOTION_PX (candidate->delay))
                    / WEIGHT_SCALE;
}

/* Puts the flap off by a frame. False if the bird has then sunk too low. */
static bool
postpone (const FlappyMpc *mpc, FlappyCandidate *candidate)
{
  PlumbRange room = mpc->rules->sky;
  int64_t frame = ++candidate->delay;

  for (size_t i = 0; i < mpc->n_pipes; i++)
    if (frame >= mpc->pipes[i].enter && frame <= mpc->pipes[i].leave)
      room = plumb_range_meet (room, mpc->pipes[i].room);
  candidate->height = flappy_mpc_fall (mpc, frame);
  candidate->fall_margin
      = plumb_min (candidate->fall_margin, flappy_range_depth (room, candidate->height));
  return candidate->height <= room.max;
}

static FlappyCandidate
first_candidate (const FlappyMpc *mpc)
{
  FlappyCandidate candidate = { .height = mpc->fields[FLAPPY_Y], .fall_margin = INT64_MAX };

  while (candidate.delay < mpc->fields[FLAPPY_WAIT])
    postpone (mpc, &candidate);
  score (mpc, &candidate);
  return candidate;
}

/* False past the horizon, or once it is too late to flap. A bird that is too high falls on. */
static bool
next_candidate (const FlappyMpc *mpc, FlappyCandidate *candidate)
{
  if (candidate->delay >= mpc->settings[FLAPPY_MPC_HORIZON] || !postpone (mpc, candidate))
    return false;
  score (mpc, candidate);
  return true;
}

static int64_t
shortfall (const FlappyMpc *mpc, const FlappyCandidate *candidate)
{
  return plumb_max (plumb_to_motion (mpc->settings[FLAPPY_MPC_CLEARANCE]) - candidate->margin, 0);
}

bool
flappy_mpc_is_safe (const FlappyMpc *mpc, const FlappyCandidate *candidate)
{
  return shortfall (mpc, candidate) == 0;
}

/* Cost decides within the safe window; outside it, the one that comes nearest to being safe. */
static bool
is_better (const FlappyMpc *mpc, const FlappyCandidate *a, const FlappyCandidate *b)
{
  int order = plumb_compare (shortfall (mpc, a), shortfall (mpc, b));

  return order != 0 ? order < 0 : a->cost < b->cost;
}

size_t
flappy_mpc_weigh (const FlappyMpc *mpc,
                  FlappyCandidate candidates[FLAPPY_MPC_MAX_HORIZON + 1],
                  size_t *best)
{
  FlappyCandidate candidate = first_candidate (mpc);
  size_t count = 0;

  *best = 0;
  do
    {
      candidates[count] = candidate;
      if (is_better (mpc, &candidate, &candidates[*best]))
        *best = count;
      count++;
    }
  while (next_candidate (mpc, &candidate));
  return count;
}

/* The same choice as flappy_mpc_weigh () makes, but one better candidate settles it. */
static bool
should_flap (const FlappyMpc *mpc)
{
  const FlappyCandidate now = first_candidate (mpc);

  for (FlappyCandidate later = now; next_candidate (mpc, &later);)
    if (is_better (mpc, &later, &now))
      return false;
  return true;
}

static void *
begin (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  return NULL;
}

static bool
act (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input)
{
  FlappyMpc mpc;
  bool flaps = state->fields[FLAPPY_WAIT] == 0 && flappy_mpc_look (&mpc, reader, state)
               && should_flap (&mpc);

  *input = flaps ? PLUMB_KEY_JUMP : 0;
  return true;
}

static void
end (void *memory)
{
}

const PlumbPilot flappy_mpc_pilot
    = { "mpc",           N_ ("Model-predictive"),       begin, act, end,
        flappy_mpc_draw, N_ ("Model-predictive pilot"), NULL };
