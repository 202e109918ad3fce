#include "runner-rules.h"

#include "runner-problems.h"

/* A runner this far down a pit is lost. */
#define FATAL_DEPTH PLUMB_MOTION_PX (30)

/* What the runner's box is abreast of, between two frames. */
typedef struct
{
  PlumbIndex first;
  PlumbIndex end;
  /* The highest surface that the feet come down on, or INT64_MAX. */
  int64_t footing;
  /* The pit under the runner's centre, and one that it has just left. */
  PlumbIndex pit;
  PlumbIndex pit_behind;
  PlumbIndex goal;
} Surroundings;

void
runner_prepare (const PlumbRecipe *recipe, void *rules)
{
  const int64_t *values = recipe->settings;
  int64_t jump_speed = plumb_to_motion (values[RUNNER_JUMP_SPEED]);
  int64_t gravity = plumb_to_motion (values[RUNNER_GRAVITY]) / RUNNER_FRAME_RATE;

  *(RunnerRules *) rules = (RunnerRules){
    .jump_speed = jump_speed,
    .gravity = gravity,
    .half_width = plumb_to_motion (values[RUNNER_PLAYER_WIDTH]) / 2,
    .height = plumb_to_motion (values[RUNNER_PLAYER_HEIGHT]),
    .jump_frames = plumb_ceil_div (2 * jump_speed, gravity),
  };
}

int64_t
runner_jump_rise (const RunnerRules *rules, int64_t frames)
{
  return frames * (2 * rules->jump_speed - frames * rules->gravity) / 2 / RUNNER_FRAME_RATE;
}

static bool
is_level_with (const RunnerRules *rules, const RunnerBox *box, int64_t feet)
{
  return box->top < feet && box->bottom > feet - rules->height;
}

bool
runner_bars_ground (const RunnerRules *rules, const PlumbObject *object)
{
  RunnerBox box = runner_box (object);

  return object->kind == RUNNER_PIT
         || (runner_is_obstacle (object) && is_level_with (rules, &box, RUNNER_GROUND_Y));
}

/* Looks round a runner whose centre has come from `from_x`, and whose feet go down to `to_y`. */
static inline Surroundings
survey (PlumbReader *reader, const int64_t *fields, int64_t from_x, int64_t to_y)
{
  int64_t half_width = ((const RunnerRules *) reader->rules)->half_width;
  int64_t x = fields[RUNNER_X];
  int64_t y = fields[RUNNER_Y];
  Surroundings near = { .first = PLUMB_NO_INDEX,
                        .footing = INT64_MAX,
                        .pit = PLUMB_NO_INDEX,
                        .pit_behind = PLUMB_NO_INDEX,
                        .goal = PLUMB_NO_INDEX };
  PlumbIndex index
      = plumb_reader_seek_overlapping (reader, plumb_to_geometry (from_x - half_width));

  for (const PlumbObject *object; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      RunnerBox box = runner_box (object);

      if (box.left > x + half_width)
        break;
      if (box.right < from_x - half_width)
        continue;
      if (near.first == PLUMB_NO_INDEX)
        near.first = index;

      if (object->kind == RUNNER_BLOCK && box.left < x + half_width && box.right > x - half_width
          && y <= box.top && box.top <= to_y)
        near.footing = plumb_min (near.footing, box.top);
      else if (object->kind == RUNNER_PIT && box.left <= x && x < box.right)
        near.pit = index;
      else if (object->kind == RUNNER_PIT && box.left <= from_x && from_x < box.right)
        near.pit_behind = index;
      else if (object->kind == RUNNER_GOAL && box.left <= x && near.goal == PLUMB_NO_INDEX)
        near.goal = index;
    }

  near.end = index;

  /* Feet that are down to the ground's level over a pit have missed its far edge. */
  bool above_ground
      = y < RUNNER_GROUND_Y || (y == RUNNER_GROUND_Y && near.pit_behind == PLUMB_NO_INDEX);

  if (near.pit == PLUMB_NO_INDEX && above_ground && RUNNER_GROUND_Y <= to_y)
    near.footing = plumb_min (near.footing, RUNNER_GROUND_Y);
  return near;
}

static void
note (PlumbIndexVector *met, PlumbIndex index)
{
  if (met != NULL && index != PLUMB_NO_INDEX)
    *plumb_push (met) = index;
}

/* The causes of death are numbered as the kinds of obstacle are. */
static bool
collide (PlumbReader *reader, const Surroundings *near, PlumbState *state, PlumbIndexVector *met)
{
  const RunnerRules *rules = reader->rules;
  int64_t x = state->fields[RUNNER_X];
  int64_t y = state->fields[RUNNER_Y];

  for (PlumbIndex index = near->first; index < near->end; index++)
    {
      const PlumbObject *object = plumb_reader_at (reader, index);
      RunnerBox box = runner_box (object);

      if (object->kind < RUNNER_PIT && box.left < x + rules->half_width
          && box.right > x - rules->half_width && is_level_with (rules, &box, y))
        {
          note (met, index);
          state->cause = object->kind;
          return true;
        }
    }

  if (y <= RUNNER_GROUND_Y || (near->pit != PLUMB_NO_INDEX && y < RUNNER_GROUND_Y + FATAL_DEPTH))
    return false;
  note (met, near->pit != PLUMB_NO_INDEX ? near->pit : near->pit_behind);
  state->cause = RUNNER_PIT;
  return true;
}

/* A coin is abreast from when the runner's front reaches its left edge until the runner's back
 * has passed its centre. Coins come abreast in index order, so a coin's bit only moves down. */
static void
take_coins (PlumbReader *reader,
            const Surroundings *near,
            int64_t from_x,
            int64_t *fields,
            PlumbIndexVector *met)
{
  const RunnerRules *rules = reader->rules;
  int64_t x = fields[RUNNER_X];
  int64_t y = fields[RUNNER_Y];
  uint64_t before = (uint64_t) fields[RUNNER_TAKEN];
  uint64_t after = 0;
  int rank = 0;

  for (PlumbIndex index = near->first; index < near->end && rank < RUNNER_COINS_ABREAST; index++)
    {
      const PlumbObject *coin = plumb_reader_at (reader, index);
      RunnerBox box = runner_box (coin);
      int64_t centre_x = (box.left + box.right) / 2;
      int64_t centre_y = (box.top + box.bottom) / 2;

      if (coin->kind != RUNNER_COIN || centre_x < from_x - rules->half_width)
        continue;

      uint64_t taken = before & 1;

      before >>= 1;
      if (centre_x < x - rules->half_width)
        continue;
      if (!taken && centre_x <= x + rules->half_width && centre_y <= y
          && centre_y >= y - rules->height)
        {
          taken = 1;
          fields[RUNNER_COINS]++;
          note (met, index);
        }
      after |= taken << rank++;
    }
  fields[RUNNER_TAKEN] = (int64_t) after;
}

/* The mean of the two speeds follows the parabola exactly, and rounding halves away from zero
 * brings a jump down in the steps that it went up. */
static int64_t
distance_between (int64_t speed, int64_t next_speed)
{
  int64_t sum = speed + next_speed;

  return (sum + (sum < 0 ? -RUNNER_FRAME_RATE : RUNNER_FRAME_RATE)) / RUNNER_FRAME_RATE / 2;
}

PlumbEvents
runner_advance (PlumbReader *reader, PlumbState *state, PlumbInput input, PlumbIndexVector *met)
{
  const RunnerRules *rules = reader->rules;
  int64_t *fields = state->fields;
  bool was_running = fields[RUNNER_MOVEMENT] == RUNNER_RUNNING;
  bool jumps = was_running && (input & PLUMB_KEY_JUMP);
  int64_t vy = jumps ? -rules->jump_speed : fields[RUNNER_VY];
  int64_t next_vy = plumb_min (vy + rules->gravity, RUNNER_TERMINAL_SPEED);
  int64_t to_y = fields[RUNNER_Y] + distance_between (vy, next_vy);
  int64_t from_x = fields[RUNNER_X];
  int64_t coins = fields[RUNNER_COINS];

  fields[RUNNER_X] += runner_stride (fields[RUNNER_SPEED]);

  Surroundings near = survey (reader, fields, from_x, to_y);
  bool runs = near.footing != INT64_MAX;
  PlumbEvents events = runs == was_running ? 0 : runs ? PLUMB_EVENT_LANDING : PLUMB_EVENT_TAKE_OFF;

  fields[RUNNER_Y] = runs ? near.footing : to_y;
  fields[RUNNER_VY] = runs ? 0 : next_vy;
  fields[RUNNER_MOVEMENT] = runs ? RUNNER_RUNNING : RUNNER_AIRBORNE;
  if (collide (reader, &near, state, met))
    {
      state->outcome = PLUMB_DEAD;
      return events;
    }

  take_coins (reader, &near, from_x, fields, met);
  if (near.goal != PLUMB_NO_INDEX)
    state->outcome = PLUMB_WON;
  note (met, near.goal);
  return events | (fields[RUNNER_COINS] > coins ? PLUMB_EVENT_COIN : 0);
}

PlumbEvents
runner_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  return runner_advance (reader, state, input, NULL);
}

void
runner_list_taken (PlumbReader *reader,
                   const PlumbState *state,
                   PlumbInput input,
                   PlumbIndexVector *taken)
{
  PlumbState next = *state;
  size_t kept = taken->len;

  runner_advance (reader, &next, input, taken);
  for (size_t i = kept; i < taken->len; i++)
    if (plumb_reader_at (reader, taken->data[i])->kind == RUNNER_COIN)
      taken->data[kept++] = taken->data[i];
  taken->len = kept;
}

void
runner_stand (PlumbReader *reader, int64_t x, PlumbState *state)
{
  const RunnerRules *rules = reader->rules;
  PlumbIndex index
      = plumb_reader_seek_overlapping (reader, plumb_to_geometry (x - rules->half_width));

  for (const PlumbObject *object; (object = plumb_reader_at (reader, index)) != NULL
                                  && plumb_to_motion (object->x) < x + rules->half_width;
       index++)
    if (runner_bars_ground (rules, object))
      x = plumb_max (x, runner_box (object).right + rules->half_width);

  state->fields[RUNNER_X] = x;
  state->fields[RUNNER_Y] = RUNNER_GROUND_Y;
  state->fields[RUNNER_VY] = state->fields[RUNNER_TAKEN] = 0;
  state->fields[RUNNER_MOVEMENT] = RUNNER_RUNNING;
}

static PlumbOutcome
outcome_at (PlumbReader *reader, int64_t x)
{
  const PlumbObject *goal = plumb_reader_at (reader, plumb_reader_find_kind (reader, RUNNER_GOAL));

  return x >= plumb_to_motion (goal->x) ? PLUMB_WON : PLUMB_PLAYING;
}

bool
runner_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem)
{
  const RunnerRules *rules = reader->rules;
  PlumbIndex first = plumb_reader_find_kind (reader, RUNNER_START);
  int64_t *fields = state->fields;

  if (first == PLUMB_NO_INDEX || plumb_reader_find_kind (reader, RUNNER_GOAL) == PLUMB_NO_INDEX)
    {
      *problem = (PlumbProblem){
        first == PLUMB_NO_INDEX ? &runner_no_start : &runner_no_goal,
        PLUMB_NO_INDEX,
        PLUMB_NO_INDEX,
        { 0 },
      };
      return false;
    }

  const PlumbObject *start = plumb_reader_at (reader, first);

  fields[RUNNER_X] = plumb_to_motion (start->x);
  fields[RUNNER_Y] = RUNNER_GROUND_Y;
  fields[RUNNER_SPEED] = start->props[RUNNER_PROP_SPEED];

  /* Any other object is met with a jump's length to run up in. */
  if (at != PLUMB_NO_INDEX && at > first)
    {
      int64_t run_up
          = rules->jump_frames * runner_stride (fields[RUNNER_SPEED]) + rules->half_width;
      int64_t x = plumb_to_motion (plumb_reader_at (reader, at)->x) - run_up;

      runner_stand (reader, plumb_max (x, fields[RUNNER_X]), state);
    }
  state->outcome = outcome_at (reader, fields[RUNNER_X]);
  return true;
}

bool
runner_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem)
{
  const PlumbState wanted = *state;
  int64_t *fields = state->fields;

  if (!plumb_start (reader, PLUMB_NO_INDEX, state, problem))
    return false;

  plumb_state_copy_fields (state, &wanted, given);

  if (!((given >> RUNNER_MOVEMENT) & 1)
      && (fields[RUNNER_VY] != 0
          || survey (reader, fields, fields[RUNNER_X], fields[RUNNER_Y]).footing == INT64_MAX))
    fields[RUNNER_MOVEMENT] = RUNNER_AIRBORNE;
  state->outcome = outcome_at (reader, fields[RUNNER_X]);
  return true;
}
