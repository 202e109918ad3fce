#include "plumb-troop.h"

#include "plumb-ends.h"
#include "plumb-random.h"

/* Enough for the ceiling, or whatever else a run carries with it, to be as it usually is. */
#define WARM_UP_FLOORS 12
#define FRAMES_BETWEEN_LOOKS 8
#define FRAMES_BETWEEN_CHECKS 4096

typedef struct
{
  PlumbState state;
  void *memory;
  /* The furthest that it has faced; for a run that was lost, where that happened. */
  int64_t floor;
  gboolean lost;
  int64_t coins_counted;
  /* Kept only while looking for a death. */
  PlumbState start;
  PlumbInputs inputs;
} Runner;

typedef struct
{
  const PlumbTroop *troop;
  const PlumbJob *job;
  PlumbReader *reader;
  /* Only a win gets past the last of these. */
  PlumbRange played;
  Runner runners[PLUMB_TROOP_MOST];
  int n_runners;
  uint64_t n_draws;
  /* NULL unless it is looking for a death. */
  const PlumbRange *wanted;
  PlumbRun *found;
} March;

static uint64_t
draw (March *march)
{
  return plumb_splitmix (march->troop->seed, march->n_draws++);
}

static void
dismiss (March *march, int index)
{
  Runner *runner = &march->runners[index];

  march->troop->pilot->end (runner->memory);
  plumb_inputs_clear (&runner->inputs);
  *runner = march->runners[--march->n_runners];
}

static void
refill (March *march)
{
  for (int living = march->n_runners; living > 0 && march->n_runners < march->troop->size;)
    {
      const Runner *model = &march->runners[plumb_draw_scaled (draw (march), living)];
      Runner *copy = &march->runners[march->n_runners++];

      *copy = *model;
      copy->memory = march->troop->pilot->fork (model->memory, draw (march));
      copy->inputs = plumb_inputs_copy (&model->inputs);
    }
}

static void
set_out (March *march, const PlumbState *start, int64_t coins_counted)
{
  march->runners[march->n_runners++] = (Runner){
    .state = *start,
    .memory = march->troop->pilot->begin (march->reader, start, draw (march), march->job),
    .floor = -1,
    .coins_counted = coins_counted,
    .start = *start,
  };
  refill (march);
}

static void
set_out_from_floor (March *march, int64_t floor)
{
  PlumbReader *reader = march->reader;
  PlumbIndex index = plumb_reader_seek (reader, plumb_reader_floor_position (reader, floor));
  const PlumbObject *object;
  PlumbState start;

  for (; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      if (plumb_reader_floor_at (reader, plumb_object_position (object, reader->game->axis))
          > floor)
        return;
      if (plumb_start (reader, index, &start, &(PlumbProblem){ 0 }))
        {
          set_out (march, &start, start.fields[reader->game->coins_field]);
          return;
        }
    }
}

/* A pilot that gives up is lost too. */
static void
play_past (March *march, Runner *runner, int64_t floor)
{
  PlumbReader *reader = march->reader;
  PlumbState *state = &runner->state;

  while (runner->floor <= floor && !runner->lost)
    {
      for (int i = 0; i < FRAMES_BETWEEN_LOOKS && state->outcome == PLUMB_PLAYING; i++)
        {
          PlumbInput input;

          runner->lost = !march->troop->pilot->act (runner->memory, reader, state, &input);
          if (runner->lost)
            break;
          plumb_step (reader, state, input);
          if (march->wanted != NULL)
            plumb_inputs_append (&runner->inputs, input, 1);
        }
      runner->lost
          |= state->outcome == PLUMB_DEAD || state->frame >= PLUMB_MAX_FRAMES
             || (state->frame % FRAMES_BETWEEN_CHECKS == 0 && plumb_job_cancelled (march->job));
      if (state->outcome == PLUMB_WON)
        runner->floor = INT64_MAX;
      else if (!march->troop->in_one_go)
        runner->floor = MAX (runner->floor, MIN (reader->game->planner->floor_faced (reader, state),
                                                 march->played.max));
    }
}

/* `count` is NULL for a floor that does not count. */
static void
cross (March *march, int64_t floor, PlumbFloorCount *count)
{
  gboolean is_wanted = count != NULL && march->wanted != NULL && floor >= march->wanted->min
                       && floor <= march->wanted->max;
  PlumbFloorCount ignored = { 0 };

  count = count != NULL ? count : &ignored;
  count->arrivals += march->n_runners;
  for (int i = march->n_runners - 1; i >= 0; i--)
    {
      Runner *runner = &march->runners[i];

      play_past (march, runner, floor);
      if (runner->floor > floor)
        {
          int64_t coins = runner->state.fields[march->reader->game->coins_field];

          count->coins += coins - runner->coins_counted;
          runner->coins_counted = coins;
          continue;
        }
      if (is_wanted && march->found == NULL)
        march->found
            = plumb_run_new (march->troop->level, &runner->start, &runner->inputs, march->job);
      count->deaths++;
      dismiss (march, i);
    }
  refill (march);
}

/* With nobody left to fork, it starts afresh: on the floor before, if that can be got past. */
static void
regroup (March *march, int64_t floor)
{
  if (floor > march->played.min)
    {
      set_out_from_floor (march, floor - 1);
      cross (march, floor - 1, NULL);
    }
  if (march->n_runners == 0)
    set_out_from_floor (march, floor);
}

static void
run_march (March *march, PlumbFloorCount *counts)
{
  const PlumbTroop *troop = march->troop;
  g_autoptr (PlumbReader) reader = plumb_reader_new (troop->level);
  PlumbRange played = plumb_reader_find_played_floors (reader);
  int64_t floor = MAX (troop->first - WARM_UP_FLOORS, played.min);
  PlumbState start;

  march->reader = reader;
  march->played = played;
  if (floor == played.min && plumb_start (reader, PLUMB_NO_INDEX, &start, &(PlumbProblem){ 0 }))
    set_out (march, &start, 0);

  for (; floor < troop->first + troop->n_floors && march->found == NULL
         && !plumb_job_cancelled (march->job);
       floor++)
    {
      if (march->n_runners == 0 && !troop->in_one_go)
        regroup (march, floor);
      cross (march, floor, floor >= troop->first ? &counts[floor - troop->first] : NULL);
    }
  while (march->n_runners > 0)
    dismiss (march, 0);
}

void
plumb_troop_march (const PlumbTroop *troop, PlumbFloorCount *counts, const PlumbJob *job)
{
  run_march (&(March){ .troop = troop, .job = job }, counts);
}

PlumbRun *
plumb_troop_find_death (const PlumbTroop *troop, PlumbRange floors, const PlumbJob *job)
{
  g_autofree PlumbFloorCount *counts = g_new0 (PlumbFloorCount, troop->n_floors);
  March march = { .troop = troop, .job = job, .wanted = &floors };

  run_march (&march, counts);
  return march.found;
}
