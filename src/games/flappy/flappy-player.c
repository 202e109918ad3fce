/* A simulated player of flappy picks a line for the next pipe, from which a hop would fit the
 * middle of its gap, and flaps whenever the bird is about to sink below it. */
#include "flappy-rules.h"

/* Nobody taps faster for long. */
#define QUICKEST_TAPS 7
/* It looks again at least this often. */
#define LONGEST_WAIT 40

typedef struct
{
  int64_t line;
  /* The line holds up to this x. */
  int64_t until;
  int64_t speed;
} Aim;

/* With no pipe in view, it keeps to the middle of the sky. */
static Aim
take_aim (PlumbReader *reader, int64_t x, const PlumbSight *sight)
{
  const FlappyRules *rules = reader->rules;
  const PlumbObject *pipe = plumb_reader_at (reader, flappy_next_pipe (reader, x));
  PlumbRange room = rules->sky;
  Aim aim = { .until = INT64_MAX };

  if (pipe != NULL)
    {
      aim.speed = pipe->props[FLAPPY_PROP_SPEED];
      aim.until = x + plumb_to_motion (pipe->x) - sight->limit;
    }
  if (pipe != NULL && plumb_to_motion (pipe->x) <= sight->limit)
    {
      room = plumb_range_meet (room, flappy_pipe_room (rules, pipe));
      aim.until = flappy_pipe_reach (rules, pipe).max;
    }

  int64_t rise = flappy_rise (rules->flap, rules->gravity);
  int64_t spare = plumb_max (room.max - room.min - rise, -rules->flap) / 2;
  /* A fall quickens, so a late flap costs more height than an early one gains. */
  int64_t frames
      = plumb_min (spare / -rules->flap, flappy_rise_frames (rules->flap, rules->gravity) / 2);

  aim.line = room.max - spare - rules->gravity * frames * frames / 2;
  return aim;
}

static void
plan (PlumbReader *reader, const PlumbState *state, const PlumbSight *sight, PlumbMove *move)
{
  const FlappyRules *rules = reader->rules;
  int64_t x = state->fields[FLAPPY_X];
  int64_t y = state->fields[FLAPPY_Y];
  int64_t vy = state->fields[FLAPPY_VY];
  Aim aim = take_aim (reader, x, sight);
  int64_t since_flap = (vy - rules->flap) / rules->gravity + 1;
  int64_t earliest = plumb_max (state->fields[FLAPPY_WAIT], QUICKEST_TAPS - since_flap);
  int64_t wait = 0;

  for (; wait < LONGEST_WAIT && x < aim.until; wait++)
    {
      x += aim.speed;
      vy += rules->gravity;

      int64_t fall = vy + flappy_wind (rules, x);

      if (wait >= earliest && y + plumb_max (fall, 0) / 2 >= aim.line)
        {
          plumb_move_add (move, 0, wait);
          plumb_move_add (move, PLUMB_KEY_JUMP, 1);
          return;
        }
      y += fall;
    }
  plumb_move_add (move, 0, plumb_max (wait, 1));
}

static int64_t
floor_faced (PlumbReader *reader, const PlumbState *state)
{
  const PlumbObject *pipe
      = plumb_reader_at (reader, flappy_next_pipe (reader, state->fields[FLAPPY_X]));

  return plumb_reader_floor_at (reader, pipe != NULL ? pipe->x : INT64_MAX - 1);
}

/* For how many frames a flap could be put off, before the bird fell into something. */
static int64_t
slack (PlumbReader *reader, const PlumbState *state, PlumbInput input)
{
  PlumbState later = *state;
  int64_t frames = 0;

  if (!(input & PLUMB_KEY_JUMP))
    return -1;
  for (; frames < PLUMB_MAX_SLACK && later.outcome == PLUMB_PLAYING; frames++)
    plumb_step (reader, &later, 0);
  return later.outcome == PLUMB_DEAD ? frames - 1 : -1;
}

static const PlumbLever levers[] = {
  { FLAPPY_BAND_GAP, -PLUMB_PX (7), false },
  { FLAPPY_BAND_SPACING, -PLUMB_PX (3), true },
  { FLAPPY_BAND_HEIGHT_CHANGE, PLUMB_PX (6), true },
  { FLAPPY_BAND_PIPE_WIDTH, PLUMB_PX (1), true },
};

const PlumbPlanner flappy_planner = {
  .first_setting = FLAPPY_HUMANS,
  .plan = plan,
  .floor_faced = floor_faced,
  .slack = slack,
  .levers = levers,
  .n_levers = PLUMB_N_ELEMENTS (levers),
};
