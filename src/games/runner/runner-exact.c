/* The runner's solver. x follows from the frame, so a frame's states differ only in height,
 * speed and the coins just taken, and the general search holds some dozens of them. */
#include "plumb-search.h"
#include "runner-jumps.h"
#include "runner-problems.h"

#include <stdlib.h>

/* About four hours of play. */
#define DEFAULT_BUDGET 40000000

typedef struct
{
  PlumbIndex coin;
  PlumbSearchNode node;
} Taking;

typedef struct
{
  RunnerTakeOff from;
  PlumbSearchNode node;
} Leap;

typedef struct
{
  PlumbReader *reader;
  const PlumbJob *job;
  PlumbSolution *solution;
  int64_t stride;
  int64_t budget;
  /* The level's first start and first goal. */
  PlumbIndex start;
  PlumbIndex goal;
  PlumbIndexVector met;

  /* The stretch in hand, which runs from the start or a break to the finish or the next one. */
  PlumbRequest request;
  PLUMB_VECTOR (Taking) takings;
  PLUMB_VECTOR (Leap) leaps;
  /* The least y on each frame after the first. */
  PLUMB_VECTOR (int64_t) highest;
} Solver;

static size_t
list_inputs (void *data, const PlumbState *state, PlumbInput inputs[PLUMB_SEARCH_MAX_INPUTS])
{
  inputs[0] = 0;
  inputs[1] = PLUMB_KEY_JUMP;
  return state->fields[RUNNER_MOVEMENT] == RUNNER_RUNNING ? 2 : 1;
}

static int64_t
count_coins (void *data, const PlumbState *state)
{
  return state->fields[RUNNER_COINS];
}

/* Plays one frame again, to learn what it met. */
static void
find_met (Solver *self, PlumbState *state, PlumbInput input)
{
  self->met.len = 0;
  runner_advance (self->reader, state, input, &self->met);
}

static void
visit (void *data, const PlumbSearchMove *move)
{
  Solver *self = data;
  const PlumbState *before = move->before;
  size_t frame = (size_t) (before->frame - self->request.start.frame);

  if (move->to == PLUMB_NO_NODE)
    return;
  if (self->request.want_graph && move->input == PLUMB_KEY_JUMP)
    *plumb_push (&self->leaps)
        = (Leap){ { before->fields[RUNNER_X], before->fields[RUNNER_Y] }, move->to };
  if (!self->request.want_problems)
    return;

  if (frame == self->highest.len)
    *plumb_push (&self->highest) = INT64_MAX;
  self->highest.data[frame] = plumb_min (self->highest.data[frame], move->after->fields[RUNNER_Y]);

  if (move->events & PLUMB_EVENT_COIN)
    {
      PlumbState again = *before;

      find_met (self, &again, move->input);
      for (size_t i = 0; i < self->met.len; i++)
        *plumb_push (&self->takings) = (Taking){ self->met.data[i], move->to };
    }
}

/* The least y of the feet on the frames whose box spans x, or INT64_MAX. */
static int64_t
highest_beside (const Solver *self, int64_t x)
{
  int64_t half_width = ((const RunnerRules *) self->reader->rules)->half_width;
  int64_t ahead = x - self->request.start.fields[RUNNER_X];
  int64_t last
      = plumb_min (plumb_floor_div (ahead + half_width, self->stride), (int64_t) self->highest.len);
  int64_t highest = INT64_MAX;

  for (int64_t frame = plumb_max (plumb_ceil_div (ahead - half_width, self->stride), 1);
       frame <= last; frame++)
    highest = plumb_min (highest, self->highest.data[frame - 1]);
  return highest;
}

static int
compare_takings (const void *a, const void *b)
{
  return plumb_compare (((const Taking *) a)->coin, ((const Taking *) b)->coin);
}

/* Where the centres of the coins lie that the stretch gave every chance of being taken. */
static PlumbRange
judged_positions (const Solver *self, const PlumbSearchResult *result)
{
  int64_t half_width = ((const RunnerRules *) self->reader->rules)->half_width;
  int64_t from = self->request.start.fields[RUNNER_X];
  bool is_first = from <= plumb_to_motion (plumb_reader_at (self->reader, self->start)->x);
  bool is_last = result->finish.state.outcome == PLUMB_WON;

  return (PlumbRange){ is_first ? INT64_MIN : from + half_width,
                       is_last ? INT64_MAX : result->furthest.state.fields[RUNNER_X] - half_width };
}

/* Where a stretch ends in a break, every run dies, so any that takes a coin counts. */
static void
judge_coins (Solver *self, const PlumbSearchResult *result)
{
  PlumbRange judged = judged_positions (self, result);
  const Taking *takings = self->takings.data;
  size_t next = 0;
  const PlumbObject *object;

  if (self->takings.len > 1)
    qsort (self->takings.data, self->takings.len, sizeof (Taking), compare_takings);

  for (PlumbIndex index
       = plumb_reader_seek_overlapping (self->reader, plumb_to_geometry (judged.min));
       (object = plumb_reader_at (self->reader, index)) != NULL
       && plumb_to_motion (object->x) <= judged.max;
       index++)
    {
      RunnerBox box = runner_box (object);
      int64_t x = (box.left + box.right) / 2;
      bool taken = false;
      bool safely = false;

      for (; next < self->takings.len && takings[next].coin <= index; next++)
        if (takings[next].coin == index)
          {
            taken = true;
            safely |= result->verdict == PLUMB_BROKEN || result->viable[takings[next].node];
          }
      if (object->kind == RUNNER_COIN && !safely && x >= judged.min && x <= judged.max)
        *plumb_push (&self->solution->problems)
            = runner_explain_coin (self->reader, index, highest_beside (self, x), taken);
    }
}

static void
find_windows (Solver *self, const PlumbSearchResult *result)
{
  RunnerTakeOffs take_offs = { 0 };

  for (size_t i = 0; i < self->leaps.len; i++)
    if (result->viable[self->leaps.data[i].node])
      *plumb_push (&take_offs) = self->leaps.data[i].from;
  runner_jumps_add (self->solution->detail, self->reader, &take_offs);
  free (take_offs.data);
}

static PlumbSearchResult
search_stretch (Solver *self)
{
  const PlumbRequest *request = &self->request;
  bool wants_more = request->want_graph || request->want_problems;
  PlumbSearch search = {
    .aim = PLUMB_SEARCH_BEST,
    .key_fields = 1U << RUNNER_Y | 1U << RUNNER_VY | 1U << RUNNER_MOVEMENT | 1U << RUNNER_TAKEN,
    .want_viable = wants_more,
    .budget = self->budget,
    .list_inputs = list_inputs,
    .value = count_coins,
    .visit = wants_more ? visit : NULL,
    .data = self,
  };

  self->takings.len = self->leaps.len = self->highest.len = 0;

  PlumbSearchResult result = plumb_search (self->reader, &search, request, self->job);

  self->budget -= result.steps;
  self->solution->graph.partial |= !result.optimal;
  if (result.optimal && request->want_problems)
    judge_coins (self, &result);
  if (result.optimal && request->want_graph)
    find_windows (self, &result);
  return result;
}

/* The last obstacle or start before an index, or else the level's start. */
static PlumbIndex
landmark_before (Solver *self, PlumbIndex index)
{
  while (index-- > 0)
    if (index == self->start || runner_is_obstacle (plumb_reader_at (self->reader, index)))
      return index;
  return self->start;
}

/* Lists the break that ends a stretch, and starts the next beyond it. False if there is none. */
static bool
pass_break (Solver *self, PlumbState last)
{
  PlumbReader *reader = self->reader;

  /* A run that was given as dead, or as under the ground, has no obstacle to blame. */
  self->met.len = 0;
  if (last.outcome == PLUMB_PLAYING)
    find_met (self, &last, 0);
  if (self->met.len == 0)
    return false;

  PlumbIndex obstacle = self->met.data[0];
  int64_t beyond = runner_box (plumb_reader_at (reader, obstacle)).right
                   + ((const RunnerRules *) reader->rules)->half_width;
  PlumbState *start = &self->request.start;

  *plumb_push (&self->solution->breaks)
      = runner_explain_break (reader, self->stride, landmark_before (self, obstacle), obstacle);
  if (self->request.want_graph)
    runner_jumps_add_break (self->solution->detail, reader, obstacle);

  runner_stand (reader, plumb_max (beyond, last.fields[RUNNER_X]), start);
  return start->fields[RUNNER_X] < plumb_to_motion (plumb_reader_at (reader, self->goal)->x);
}

/* The landmark that a way sets out from, then what it takes and passes, in order of x. */
static void
list_route (Solver *self, const PlumbSearchWay *way)
{
  PlumbReader *reader = self->reader;
  PlumbIndexVector *route = &self->solution->route;
  PlumbState state = self->request.start;
  PlumbIndex first = plumb_reader_seek (reader, plumb_to_geometry (state.fields[RUNNER_X]) + 1);
  PlumbIndex end = plumb_reader_seek (reader, plumb_to_geometry (way->state.fields[RUNNER_X]) + 1);
  PlumbInputCursor cursor = { 0 };
  PlumbInput input;

  *plumb_push (route) = state.outcome == PLUMB_WON ? self->goal : landmark_before (self, first);
  for (PlumbIndex index = first; index < end; index++)
    if (runner_is_obstacle (plumb_reader_at (reader, index)))
      *plumb_push (route) = index;
  while (plumb_inputs_next (&way->inputs, &cursor, &input))
    runner_advance (reader, &state, input, route);

  /* The goal, if it was met, stays last. */
  plumb_indices_sort (route, 1, route->len - (state.outcome == PLUMB_WON));
}

static void
adopt (Solver *self, const PlumbSearchResult *result, PlumbWitness *witness)
{
  bool complete = result->verdict == PLUMB_COMPLETE;
  bool strays
      = self->request.goal == PLUMB_GOAL_ANYWHERE
        && count_coins (self, &result->richest.state) > count_coins (self, &result->finish.state);
  const PlumbSearchWay *way = complete && !strays ? &result->finish : &result->richest;

  self->solution->verdict = result->verdict;
  self->solution->optimal = result->optimal;
  self->solution->coins = count_coins (self, &way->state);
  list_route (self, way);
  witness->route = plumb_inputs_copy (&way->inputs);
  witness->has_finish = complete && strays;
  if (witness->has_finish)
    witness->finish = plumb_inputs_copy (&result->finish.inputs);
}

static int
compare_breaks (const void *a, const void *b)
{
  return plumb_compare (((const PlumbProblem *) a)->to, ((const PlumbProblem *) b)->to);
}

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  Solver self = {
    .reader = reader,
    .job = job,
    .solution = solution,
    .stride = runner_stride (request->start.fields[RUNNER_SPEED]),
    .budget = plumb_job_budget (job, DEFAULT_BUDGET),
    .start = plumb_reader_find_kind (reader, RUNNER_START),
    .goal = plumb_reader_find_kind (reader, RUNNER_GOAL),
    .request = *request,
  };

  if (request->want_graph)
    {
      RunnerJumps *jumps = plumb_alloc (1, sizeof *jumps);

      jumps->speed = request->start.fields[RUNNER_SPEED];
      solution->detail = jumps;
      solution->free_detail = runner_jumps_free;
    }

  for (bool is_first = true, goes_on = true; goes_on; is_first = false)
    {
      PlumbSearchResult result = search_stretch (&self);

      if (is_first)
        adopt (&self, &result, witness);
      goes_on = result.verdict == PLUMB_BROKEN && pass_break (&self, result.furthest.state);
      plumb_search_result_clear (&result);
    }

  /* A long obstacle overhead may end a later stretch than those that begin after it. */
  if (solution->breaks.len > 1)
    qsort (solution->breaks.data, solution->breaks.len, sizeof (PlumbProblem), compare_breaks);
  if (request->want_graph)
    runner_jumps_finish (solution->detail);
  free (self.met.data);
  free (self.takings.data);
  free (self.leaps.data);
  free (self.highest.data);
}

const PlumbModel runner_exact_model
    = { .name = "exact", .label = N_ ("Exact"), .playable = true, .solve = solve };
