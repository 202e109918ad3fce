#include "plumb-search.h"

#include "plumb-game.h"
#include "plumb-search-store.h"

#include <stdlib.h>

#define STEPS_BETWEEN_CHECKS 16384

/* Past these the search gives up, as past its budget: they bound its memory and its numbers. */
#define MAX_LAYER (1 << 20)
#define MAX_STEPS (INT64_C (1) << 31)

/* A living state, and the best way to it so far. */
typedef struct
{
  PlumbState state;
  int64_t value;
  PlumbSearchNode node;
  uint32_t turn;
  uint32_t n_turns;
  PlumbInput keys;
} Tip;

typedef PLUMB_VECTOR (Tip) Layer;

typedef struct
{
  PlumbSearchNode from;
  PlumbSearchNode to;
} Edge;

typedef struct
{
  PlumbReader *reader;
  const PlumbSearch *search;
  const PlumbRequest *request;
  const PlumbJob *job;
  size_t axis_field;
  size_t coins_field;

  /* The states after `frame` frames, and those after one more. */
  int64_t frame;
  Layer layer;
  Layer next;
  PlumbSeen seen;
  PlumbTurns turns;
  PlumbSearchNode n_nodes;
  int64_t steps;
  int64_t next_check;

  bool finished;
  Tip finish;
  Tip furthest;
  Tip richest;

  /* Only for `want_viable`. */
  PLUMB_VECTOR (Edge) edges;
  PLUMB_VECTOR (PlumbSearchNode) finishes;
} Searcher;

static bool
is_finish (const Searcher *self, const PlumbState *state)
{
  return state->outcome == PLUMB_WON
         || (self->search->finishes != NULL && self->search->finishes (self->search->data, state))
         || (self->request->bounded
             && plumb_to_geometry (state->fields[self->axis_field]) >= self->request->until);
}

static bool
is_better (const Tip *tip, const Tip *other)
{
  if (tip->value != other->value)
    return tip->value > other->value;
  return tip->state.frame == other->state.frame && tip->n_turns < other->n_turns;
}

static bool
is_ahead (const Tip *tip, const Tip *other, size_t field, size_t then_field)
{
  const int64_t *a = tip->state.fields;
  const int64_t *b = other->state.fields;

  return a[field] != b[field] ? a[field] > b[field] : a[then_field] > b[then_field];
}

/* Merges the tip that lies just past the end of the next layer into it. Returns the tip that
 * stands for it there, or NULL if an earlier frame has bettered it. */
static Tip *
merge (Searcher *self, Tip *tip)
{
  PlumbSeenEntry *entry = plumb_seen_enter (&self->seen, &tip->state);

  if (entry->frame == self->frame + 1)
    {
      Tip *rival = &self->next.data[entry->place];

      if (is_better (tip, rival))
        {
          tip->node = rival->node;
          entry->value = tip->value;
          *rival = *tip;
        }
      return rival;
    }
  if (entry->frame >= 0 && entry->value >= tip->value)
    return NULL;

  entry->frame = self->frame + 1;
  entry->value = tip->value;
  entry->place = (uint32_t) self->next.len++;
  tip->node = self->n_nodes++;
  return tip;
}

/* A finish is merged with nothing, since its key need not tell it from a state in play. */
static PlumbSearchNode
admit (Searcher *self, Tip *tip)
{
  tip->value = self->search->value (self->search->data, &tip->state);
  if (!is_finish (self, &tip->state))
    {
      const Tip *kept = merge (self, tip);

      return kept != NULL ? kept->node : PLUMB_NO_NODE;
    }

  self->next.len++;
  return tip->node = self->n_nodes++;
}

static void
try_input (Searcher *self, const Tip *from, PlumbInput input)
{
  const PlumbSearch *search = self->search;

  plumb_reserve (&self->next, self->next.len + 1);

  Tip *tip = &self->next.data[self->next.len];

  *tip = *from;
  tip->n_turns += input != from->keys;
  tip->keys = input;
  self->steps++;

  PlumbEvents events = plumb_step (self->reader, &tip->state, input);
  PlumbSearchNode to = tip->state.outcome != PLUMB_DEAD ? admit (self, tip) : PLUMB_NO_NODE;

  if (search->want_viable && to != PLUMB_NO_NODE)
    *plumb_push (&self->edges) = (Edge){ from->node, to };
  if (search->visit != NULL)
    search->visit (search->data,
                   &(PlumbSearchMove){ &from->state, &tip->state, input, events, from->node, to });
}

static bool
may_go_on (Searcher *self)
{
  if (self->steps >= plumb_min (self->search->budget, MAX_STEPS) || self->next.len >= MAX_LAYER
      || self->frame >= PLUMB_MAX_FRAMES)
    return false;
  if (self->steps < self->next_check)
    return true;

  int64_t position = plumb_to_geometry (self->furthest.state.fields[self->axis_field]);

  self->next_check = self->steps + STEPS_BETWEEN_CHECKS;
  return plumb_job_proceed (self->job, plumb_reader_seek (self->reader, position));
}

/* Fills the next layer. False if that was cut short. */
static bool
expand (Searcher *self)
{
  const PlumbSearch *search = self->search;

  if (!search->across_frames)
    plumb_seen_forget (&self->seen);

  for (size_t i = 0; i < self->layer.len; i++)
    {
      const Tip *tip = &self->layer.data[i];
      PlumbInput inputs[PLUMB_SEARCH_MAX_INPUTS];

      if (is_finish (self, &tip->state))
        continue;
      if (!may_go_on (self))
        return false;

      size_t n_inputs = search->list_inputs (search->data, &tip->state, inputs);

      for (size_t input = 0; input < n_inputs; input++)
        try_input (self, tip, inputs[input]);
    }
  return true;
}

static void
note_finish (Searcher *self, const Tip *tip)
{
  if (!self->finished || is_better (tip, &self->finish))
    self->finish = *tip;
  self->finished = true;
  if (self->search->want_viable)
    *plumb_push (&self->finishes) = tip->node;
}

static void
sweep_turns (Searcher *self)
{
  for (size_t i = 0; i < self->layer.len; i++)
    *plumb_push (&self->turns.roots) = &self->layer.data[i].turn;
  *plumb_push (&self->turns.roots) = &self->finish.turn;
  *plumb_push (&self->turns.roots) = &self->furthest.turn;
  *plumb_push (&self->turns.roots) = &self->richest.turn;
  plumb_turns_sweep (&self->turns);
}

/* Makes the next layer the current one. Only now do its ways get their turns, so that the
 * ways that lost cost no memory. */
static void
advance (Searcher *self)
{
  Layer spent = self->layer;

  self->layer = self->next;
  self->next = spent;
  self->next.len = 0;

  for (size_t i = 0; i < self->layer.len; i++)
    {
      Tip *tip = &self->layer.data[i];

      if (tip->keys != self->turns.turns.data[tip->turn].keys)
        tip->turn = plumb_turns_add (&self->turns,
                                     (PlumbTurn){ tip->turn, (uint32_t) self->frame, tip->keys });
      if (is_ahead (tip, &self->furthest, self->axis_field, self->coins_field))
        self->furthest = *tip;
      if (is_ahead (tip, &self->richest, self->coins_field, self->axis_field))
        self->richest = *tip;
      if (is_finish (self, &tip->state))
        note_finish (self, tip);
    }

  self->frame++;
  if (plumb_turns_need_sweep (&self->turns))
    sweep_turns (self);
}

/* Edges are in order of frame, so one pass from the last settles every node. */
static bool *
find_viable (const Searcher *self)
{
  bool *viable = plumb_alloc (self->n_nodes + 1, sizeof *viable);

  for (size_t i = 0; i < self->finishes.len; i++)
    viable[self->finishes.data[i]] = true;
  for (size_t i = 0; !self->finished && i < self->layer.len; i++)
    viable[self->layer.data[i].node] = true;
  for (size_t i = self->edges.len; i > 0; i--)
    viable[self->edges.data[i - 1].from] |= viable[self->edges.data[i - 1].to];
  return viable;
}

static PlumbSearchWay
trace (const Searcher *self, const Tip *tip)
{
  int64_t frames = tip->state.frame - self->request->start.frame;

  return (PlumbSearchWay){ tip->state, plumb_turns_unwind (&self->turns, tip->turn, frames) };
}

/* False if it was cut short. */
static bool
run (Searcher *self)
{
  Tip start = { .state = self->request->start };

  self->furthest = self->richest = start;
  if (start.state.outcome == PLUMB_DEAD)
    return true;

  self->frame = -1;
  plumb_reserve (&self->next, 1);
  self->next.data[0] = start;
  admit (self, &self->next.data[0]);

  while (self->next.len > 0)
    {
      advance (self);
      if (self->finished && self->search->aim == PLUMB_SEARCH_FASTEST)
        break;
      if (!expand (self))
        return false;
    }
  return true;
}

PlumbSearchResult
plumb_search (PlumbReader *reader,
              const PlumbSearch *search,
              const PlumbRequest *request,
              const PlumbJob *job)
{
  Searcher self = {
    .reader = reader,
    .search = search,
    .request = request,
    .job = job,
    .axis_field = plumb_game_axis_field (reader->game),
    .coins_field = reader->game->coins_field,
    .seen = plumb_seen_new (search->key_fields, search->cells),
    .turns = plumb_turns_new (),
  };
  PlumbSearchResult result = { .optimal = run (&self) };

  result.verdict = self.finished ? PLUMB_COMPLETE : result.optimal ? PLUMB_BROKEN : PLUMB_UNKNOWN;
  result.steps = self.steps;
  result.furthest = trace (&self, &self.furthest);
  result.richest = trace (&self, &self.richest);
  if (self.finished)
    result.finish = trace (&self, &self.finish);
  if (search->want_viable)
    result.viable = find_viable (&self);

  plumb_seen_clear (&self.seen);
  plumb_turns_clear (&self.turns);
  free (self.layer.data);
  free (self.next.data);
  free (self.edges.data);
  free (self.finishes.data);
  return result;
}

void
plumb_search_result_clear (PlumbSearchResult *result)
{
  plumb_inputs_clear (&result->finish.inputs);
  plumb_inputs_clear (&result->furthest.inputs);
  plumb_inputs_clear (&result->richest.inputs);
  free (result->viable);
}
