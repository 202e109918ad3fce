#include "plumb-branching.h"

#define MOMENTS 24
#define MOVES_PER_SECOND 5
#define FLOORS_AHEAD 2

static double
count_edges (const PlumbGraph *graph)
{
  size_t forks = 0;

  for (size_t i = 0; i < graph->nodes.len; i++)
    forks += graph->nodes.data[i].edges_end > (i > 0 ? graph->nodes.data[i - 1].edges_end : 0);
  return (double) graph->targets.len / (double) MAX (forks, 1);
}

static gboolean
can_go_on (PlumbReader *reader, const PlumbState *state, const PlumbJob *job)
{
  const PlumbGame *game = reader->game;

  if (state->outcome != PLUMB_PLAYING)
    return state->outcome == PLUMB_WON;

  int64_t place = plumb_state_position (game, state);
  int64_t floor = plumb_reader_floor_at (reader, place);
  PlumbRequest request = { .start = *state,
                           .until = plumb_reader_floor_position (reader, floor + FLOORS_AHEAD),
                           .in_haste = true };

  request.bounded = request.until > place;

  g_autoptr (PlumbSolution) solution = plumb_solve (reader->level, game->models[0], &request, job);

  return solution != NULL && solution->verdict == PLUMB_COMPLETE;
}

static size_t
count_moves (PlumbReader *reader, const PlumbState *from, const PlumbJob *job)
{
  static const PlumbInput moves[] = { 0, PLUMB_KEY_LEFT, PLUMB_KEY_RIGHT, PLUMB_KEY_JUMP };
  PlumbState ends[G_N_ELEMENTS (moves)];
  size_t count = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gboolean is_new = TRUE;

      ends[i] = *from;
      for (int frame = 0;
           frame < MAX (plumb_level_get_frame_rate (reader->level) / MOVES_PER_SECOND, 1); frame++)
        plumb_step (reader, &ends[i], moves[i]);
      for (size_t other = 0; other < i; other++)
        is_new &= ends[other].fields[PLUMB_FIELD_X] != ends[i].fields[PLUMB_FIELD_X]
                  || ends[other].fields[PLUMB_FIELD_Y] != ends[i].fields[PLUMB_FIELD_Y];
      count += is_new && can_go_on (reader, &ends[i], job);
    }

  /* The route itself is a way on, though it may change keys within the move. */
  return MAX (count, 1);
}

double
plumb_branching (PlumbReader *reader, const PlumbSolution *solution, const PlumbJob *job)
{
  size_t count = 0;

  if (solution->model->has_graph)
    return count_edges (&solution->graph);
  for (int64_t moment = 0; moment < MOMENTS; moment++)
    {
      PlumbPlayhead playhead
          = plumb_run_seek (solution->run, reader, solution->run->end.frame * moment / MOMENTS);

      count += count_moves (reader, &playhead.state, job);
    }
  return (double) count / MOMENTS;
}
