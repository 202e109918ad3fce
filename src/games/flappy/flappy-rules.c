#include "flappy-rules.h"

#include "flappy-problems.h"
#include "plumb-random.h"

/* A gust is a whole number of these parts of the full strength. */
#define GUST_GRADES 100

void
flappy_prepare (const PlumbRecipe *recipe, void *rules)
{
  const int64_t *values = recipe->settings;
  int64_t radius = plumb_to_motion (values[FLAPPY_RADIUS]);

  *(FlappyRules *) rules = (FlappyRules){
    .sky = { radius, plumb_to_motion (values[FLAPPY_HEIGHT]) - radius },
    .radius = radius,
    .start_x = plumb_to_motion (values[FLAPPY_START_X]),
    .gravity = values[FLAPPY_GRAVITY],
    .flap = -values[FLAPPY_FLAP_SPEED],
    .flap_interval = values[FLAPPY_FLAP_INTERVAL],
    .gust_strength = values[FLAPPY_GUST_STRENGTH],
    .gust_chance = values[FLAPPY_GUST_CHANCE],
    .gust_length = plumb_to_motion (values[FLAPPY_GUST_LENGTH]),
    .gust_stream = (uint64_t) values[FLAPPY_GUST_SEED],
  };
}

PlumbIndex
flappy_next_pipe (PlumbReader *reader, int64_t x)
{
  const FlappyRules *rules = reader->rules;
  PlumbIndex index = plumb_reader_seek_overlapping (reader, plumb_to_geometry (x - rules->radius));
  const PlumbObject *pipe;

  while ((pipe = plumb_reader_at (reader, index)) != NULL
         && flappy_pipe_reach (rules, pipe).max <= x)
    index++;
  return index;
}

int64_t
flappy_wind (const FlappyRules *rules, int64_t x)
{
  if (rules->gust_strength == 0)
    return 0;

  uint64_t draw = 2 * (uint64_t) plumb_floor_div (x, rules->gust_length);

  if (plumb_draw_scaled (plumb_splitmix (rules->gust_stream, draw), 100) >= rules->gust_chance)
    return 0;

  int64_t grade
      = plumb_draw_scaled (plumb_splitmix (rules->gust_stream, draw + 1), 2 * GUST_GRADES + 1);

  return rules->gust_strength * (grade - GUST_GRADES) / GUST_GRADES;
}

FlappyAdvance
flappy_advance (PlumbReader *reader, int64_t x)
{
  const FlappyRules *rules = reader->rules;
  PlumbIndex index = flappy_next_pipe (reader, x);
  const PlumbObject *pipe = plumb_reader_at (reader, index);
  FlappyAdvance advance = { .x = x, .room = rules->sky, .pipe = index, .finished = true };

  if (pipe != NULL)
    advance.x += pipe->props[FLAPPY_PROP_SPEED];
  advance.wind = flappy_wind (rules, advance.x);

  for (; pipe != NULL; pipe = plumb_reader_at (reader, ++index))
    {
      PlumbRange reach = flappy_pipe_reach (rules, pipe);

      if (reach.max <= x)
        continue;
      if (reach.max <= advance.x)
        advance.passed++;
      else
        advance.finished = false;
      if (reach.min >= advance.x)
        break;
      /* A pipe crossed within one frame counts too, so that no speed tunnels through it. */
      if (reach.max > advance.x || reach.min >= x)
        advance.room = plumb_range_meet (advance.room, flappy_pipe_room (rules, pipe));
    }
  return advance;
}

static void
settle_outcome (PlumbReader *reader, PlumbState *state)
{
  PlumbIndex next = flappy_next_pipe (reader, state->fields[FLAPPY_X]);

  state->outcome = plumb_reader_at (reader, next) == NULL ? PLUMB_WON : PLUMB_PLAYING;
}

bool
flappy_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem)
{
  const FlappyRules *rules = reader->rules;
  const PlumbObject *pipe = plumb_reader_at (reader, at == PLUMB_NO_INDEX ? 0 : at);
  int64_t *fields = state->fields;

  if (pipe == NULL)
    {
      *problem = (PlumbProblem){ &flappy_no_pipes, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { 0 } };
      return false;
    }

  fields[FLAPPY_X] = rules->start_x;
  fields[FLAPPY_Y] = flappy_range_middle (rules->sky);
  if (at != PLUMB_NO_INDEX)
    {
      fields[FLAPPY_X] = flappy_pipe_reach (rules, pipe).max;
      fields[FLAPPY_Y] = plumb_clamp (flappy_range_middle (flappy_pipe_room (rules, pipe)),
                                      rules->sky.min, rules->sky.max);
      fields[FLAPPY_COINS] = 1;
    }
  settle_outcome (reader, state);
  return true;
}

bool
flappy_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem)
{
  const PlumbState wanted = *state;

  if (!plumb_start (reader, PLUMB_NO_INDEX, state, problem))
    return false;

  plumb_state_copy_fields (state, &wanted, given);
  settle_outcome (reader, state);
  return true;
}

PlumbEvents
flappy_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  const FlappyRules *rules = reader->rules;
  int64_t *fields = state->fields;
  FlappyAdvance advance = flappy_advance (reader, fields[FLAPPY_X]);
  bool flaps = (input & PLUMB_KEY_JUMP) && fields[FLAPPY_WAIT] == 0;
  PlumbEvents events = flaps ? PLUMB_EVENT_TAKE_OFF : 0;

  fields[FLAPPY_VY] = flaps ? rules->flap : fields[FLAPPY_VY] + rules->gravity;
  fields[FLAPPY_WAIT] = flaps ? rules->flap_interval - 1 : plumb_max (fields[FLAPPY_WAIT] - 1, 0);
  fields[FLAPPY_WIND] = advance.wind;
  fields[FLAPPY_X] = advance.x;
  fields[FLAPPY_Y] += fields[FLAPPY_VY] + advance.wind;

  if (!plumb_range_holds (advance.room, fields[FLAPPY_Y]))
    {
      state->outcome = PLUMB_DEAD;
      state->cause = fields[FLAPPY_Y] > rules->sky.max   ? FLAPPY_DIED_GROUND
                     : fields[FLAPPY_Y] < rules->sky.min ? FLAPPY_DIED_CEILING
                                                         : FLAPPY_DIED_PIPE;
      return events;
    }

  fields[FLAPPY_COINS] += advance.passed;
  if (advance.finished)
    state->outcome = PLUMB_WON;
  return events | (advance.passed > 0 ? PLUMB_EVENT_COIN : 0);
}
