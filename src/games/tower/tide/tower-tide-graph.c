/* What a search of a living level says of platforms: edges, dead ends and breaks. */
#include "tower-tide-private.h"
#include "tower/tower-problems.h"

/* A conveyor carries on every second frame, so moments are pairs of frames. */
#define N_MOMENTS (TOWER_PERIOD / 2)

/* Counts a moment for each platform that a flight may land on, whatever the ceiling does. */
static void
survey_phase (Tide *tide, TideBerth *berth, TideWay way, int64_t phase)
{
  const TideDeck *deck = &berth->deck;
  TideCourse *course = &berth->courses[way];
  TideRun run = { .phase = (uint8_t) phase };
  TideSpots anywhere;
  TideSpots spots;

  tide_spots_clear (&anywhere);
  for (int32_t lattice = 0; lattice < tide->grid.count; lattice++)
    if (berth->lattices & (1U << lattice))
      tide_spots_add (&anywhere, (TideSpan){ lattice, 0, tide->grid.lasts[lattice] });
  tide_spots_split (&anywhere, deck, phase, &spots);
  tide_spots_stride (&spots, &tide->grid, deck, (phase + 1) % TOWER_PERIOD);
  if (way == TIDE_DROP && deck->kind != TOWER_FRAGILE)
    tide_spots_split (&spots, deck, (phase + 1) % TOWER_PERIOD, &anywhere);

  tide->landings.len = 0;
  for (int i = 0; i < spots.count; i++)
    tide_course_fly (course, tide->reader, &tide->grid, spots.spans[i], &run, &tide->landings);
  for (size_t i = 0; i < tide->landings.len; i++)
    {
      TideMeeting *meeting = &course->meetings.data[tide->landings.data[i].meeting];

      meeting->n_moments += meeting->last_moment != phase / 2;
      meeting->last_moment = (int) phase / 2;
    }
}

static void
survey (Tide *tide, TideBerth *berth, TideWay way)
{
  TideCourse *course = &berth->courses[way];

  for (size_t i = 0; i < course->meetings.len; i++)
    {
      course->meetings.data[i].n_moments = 0;
      course->meetings.data[i].last_moment = -1;
    }
  for (int64_t phase = 0; phase < TOWER_PERIOD; phase++)
    survey_phase (tide, berth, way, phase);
}

void
tide_record (Tide *tide, TideBerth *berth)
{
  PlumbGraph *graph = tide->graph;
  TideWay way = berth->deck.kind == TOWER_SPRING ? TIDE_LEAP : TIDE_DROP;
  const TideCourse *course = &berth->courses[way];
  PlumbNode *node = plumb_graph_extend (graph, berth->deck.index);
  bool moves = berth->deck.kind == TOWER_MOVING;

  for (size_t i = 0; i < course->meetings.len; i++)
    moves |= course->meetings.data[i].deck.kind == TOWER_MOVING;
  if (moves && course->meetings.len > 0)
    survey (tide, berth, way);

  for (size_t i = 0; i < course->meetings.len; i++)
    {
      const TideMeeting *meeting = &course->meetings.data[i];

      if (!meeting->landed || meeting->deck.index == berth->deck.index)
        continue;
      *plumb_push (&graph->targets) = meeting->deck.index;
      *plumb_push (&graph->timed) = moves && meeting->n_moments < N_MOMENTS;
    }
  *node = (PlumbNode){ berth->best_score, (uint32_t) graph->targets.len,
                       PLUMB_MARK_REACHED | (tide->past_break ? PLUMB_MARK_PAST_BREAK : 0) };
}

static bool
leads_on (const PlumbGraph *graph, size_t node)
{
  for (uint32_t edge = node > 0 ? graph->nodes.data[node - 1].edges_end : 0;
       edge < graph->nodes.data[node].edges_end; edge++)
    if (!(graph->nodes.data[graph->targets.data[edge] - graph->first].marks & PLUMB_MARK_DEAD_END))
      return true;
  return false;
}

void
tide_mark_dead_ends (Tide *tide, PlumbIndex first, int64_t goal)
{
  PlumbGraph *graph = tide->graph;
  size_t start = (size_t) plumb_max ((int64_t) first - graph->first, 0);

  if (goal == INT64_MIN)
    return;

  size_t end
      = (size_t) plumb_max ((int64_t) tower_first_below (tide->reader, goal - 1) - graph->first, 0);

  for (size_t i = start; i < end; i++)
    if (graph->nodes.data[i].marks & PLUMB_MARK_REACHED)
      graph->nodes.data[i].marks |= PLUMB_MARK_DEAD_END;

  /* A bounce may lead back along its row, so one pass is not always enough. */
  for (bool again = true; again;)
    {
      again = false;
      for (size_t i = end; i-- > start;)
        if ((graph->nodes.data[i].marks & PLUMB_MARK_DEAD_END) && leads_on (graph, i))
          {
            graph->nodes.data[i].marks &= ~(uint32_t) PLUMB_MARK_DEAD_END;
            again = true;
          }
    }
}

/* The first platform below that a flight lands on if nothing kills, or NULL. */
static const TideDeck *
find_way_down (Tide *tide, TideBerth *berth)
{
  bool is_spring = berth->deck.kind == TOWER_SPRING;

  for (TideWay way = is_spring ? TIDE_LEAP : TIDE_DROP;
       way <= (is_spring || tide->rules->jump_speed > 0 ? TIDE_LEAP : TIDE_DROP); way++)
    {
      const TideCourse *course = &berth->courses[way];

      survey (tide, berth, way);
      for (size_t i = 0; i < course->meetings.len; i++)
        if (course->meetings.data[i].n_moments > 0
            && course->meetings.data[i].deck.top > berth->deck.top)
          return &course->meetings.data[i].deck;
    }
  return NULL;
}

PlumbProblem
tide_explain (Tide *tide, PlumbIndex end)
{
  PlumbProblem problem = { 0 };

  for (PlumbIndex index = tide->row; index < end; index++)
    {
      TideBerth *berth = tide_berth (tide, index);

      if (!berth->opened)
        continue;

      PlumbIndex to = tower_first_below (tide->reader, berth->deck.top);
      const TideDeck *target = find_way_down (tide, berth);

      if (berth->met_spikes)
        return (PlumbProblem){ &tower_break_spikes, index, to, { tide->rules->life.spike_damage } };
      if (target != NULL)
        problem
            = (PlumbProblem){ &tower_break_ceiling,
                              index,
                              to,
                              { plumb_max (berth->deck.ceiling_speed, target->ceiling_speed) } };
      else if (problem.kind == NULL && !tower_find_barrier (tide->reader, index, to, &problem))
        problem = (PlumbProblem){ &tower_break_never_near, index, to, { 0 } };
    }
  return problem;
}
