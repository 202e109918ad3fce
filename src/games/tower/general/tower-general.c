#include "tower-general.h"

#include "tower-inquiry.h"
#include "tower/tower-problems.h"

#include <stdlib.h>

/* How many platforms above a break are taken into account below it. */
#define PLATFORMS_ABOVE_BREAK 256

static TowerQuest
make_quest (PlumbReader *reader,
            const PlumbRequest *request,
            const PlumbJob *job,
            const PlumbState *start)
{
  const TowerRules *rules = reader->rules;
  int64_t highest = plumb_min (start->fields[TOWER_Y], start->fields[TOWER_PLATFORM_Y]);

  if (rules->physics.climbs)
    highest = plumb_min (highest, start->fields[TOWER_CEILING]);
  return (TowerQuest){ reader,
                       rules,
                       request,
                       job,
                       *start,
                       tower_first_below (reader, highest - 1),
                       rules->margin.is_kept && !request->in_haste };
}

/* `solution` may be NULL. */
static void
write_way (const TowerWay *end,
           const TowerRules *rules,
           PlumbInputs *inputs,
           PlumbSolution *solution)
{
  PLUMB_VECTOR (const TowerWay *) ways = { 0 };

  for (const TowerWay *way = end; way != NULL; way = way->before)
    *plumb_push (&ways) = way;
  while (ways.len > 0)
    {
      const TowerWay *way = ways.data[--ways.len];

      for (size_t i = 0; i < way->hop.holds.len; i++)
        plumb_inputs_append (inputs, way->hop.holds.data[i].keys, way->hop.holds.data[i].frames);
      if (solution != NULL && way->at != PLUMB_NO_INDEX)
        *plumb_push (&solution->route) = way->at;
      if (solution != NULL && solution->margin.is_kept && way->tight != NULL && way->before != NULL
          && way->before->at != PLUMB_NO_INDEX)
        *plumb_push (&solution->tight)
            = (PlumbProblem){ way->tight, way->before->at, way->at, { rules->margin.pixels } };
    }
  free (ways.data);
}

static void
write_route (const TowerQuest *quest,
             const TowerWay *way,
             const TowerWay *finish,
             PlumbSolution *solution,
             PlumbWitness *witness)
{
  const TowerRules *rules = quest->rules;

  if (quest->keeps_margin && way == finish)
    solution->margin = rules->margin;
  solution->coins = way->merit.coins;
  write_way (way, rules, &witness->route, solution);
  witness->has_finish = finish != NULL && finish != way;
  if (witness->has_finish)
    write_way (finish, rules, &witness->finish, NULL);
}

static void
add_node (PlumbGraph *graph, PlumbIndex index, const TowerMark *mark, uint32_t marks)
{
  PlumbNode *node = plumb_graph_extend (graph, index);
  size_t first = graph->targets.len;

  for (size_t i = 0; i < mark->targets.len; i++)
    *plumb_push (&graph->targets) = mark->targets.data[i];
  plumb_indices_sort (&graph->targets, first, graph->targets.len);
  *node = (PlumbNode){ mark->score, (uint32_t) graph->targets.len, marks };
}

/* Adds the nodes that the graph lacks, up to `end`. It claims only what was played or ruled out. */
static void
extend_graph (PlumbGraph *graph, const TowerInquiry *inquiry, PlumbIndex end, bool past_break)
{
  const TowerQuest *quest = inquiry->quest;
  const TowerChart *found = &inquiry->found->chart;
  const TowerChart *bound = &inquiry->bound.chart;
  bool holds = inquiry->bound.holds;
  PlumbVerdict verdict = tower_inquiry_get_verdict (inquiry);
  bool *leads_on = holds && quest->request->want_dead_ends && verdict != PLUMB_UNKNOWN
                       ? tower_chart_find_ways_on (
                           bound, quest, verdict == PLUMB_BROKEN ? found->deepest_top : INT64_MAX)
                       : NULL;

  graph->partial |= !holds || bound->is_open;
  for (PlumbIndex index = graph->nodes.len > 0 ? graph->first + graph->nodes.len : found->first;
       index < end; index++)
    {
      const TowerMark *mark = tower_chart_at (found, index);
      const TowerMark *possible = tower_chart_at (bound, index);
      uint32_t marks = holds && !possible->reached ? PLUMB_MARK_OUT_OF_REACH : 0;

      if (mark->reached)
        marks = PLUMB_MARK_REACHED | (past_break ? PLUMB_MARK_PAST_BREAK : 0)
                | (leads_on != NULL && !leads_on[index - bound->first] ? PLUMB_MARK_DEAD_END : 0);
      graph->partial
          |= mark->reached != possible->reached || mark->targets.len < possible->targets.len;
      add_node (graph, index, mark, marks);
    }
  graph->scores_are_least = true;
  free (leads_on);
}

/* Reports an inquiry's break and its part of the graph. Returns the platform below the break, or
 * PLUMB_NO_INDEX if there is nothing more to look at. */
static PlumbIndex
report (const TowerInquiry *inquiry, PlumbSolution *solution, bool past_break)
{
  const TowerQuest *quest = inquiry->quest;
  PlumbVerdict verdict = tower_inquiry_get_verdict (inquiry);
  const TowerChart *chart
      = verdict == PLUMB_BROKEN ? tower_inquiry_get_limit (inquiry) : &inquiry->found->chart;
  size_t n_marks = inquiry->bound.holds ? inquiry->bound.chart.marks.len : chart->marks.len;
  PlumbIndex next = PLUMB_NO_INDEX;

  if (verdict != PLUMB_COMPLETE && chart->deepest != PLUMB_NO_INDEX)
    {
      PlumbProblem problem = tower_inquiry_explain (inquiry);

      *plumb_push (verdict == PLUMB_BROKEN ? &solution->breaks : &solution->problems) = problem;
      if (verdict == PLUMB_BROKEN && problem.kind != &tower_break_goal
          && problem.kind != &tower_break_no_goal)
        next = problem.to;
    }
  if (quest->request->want_graph)
    extend_graph (&solution->graph, inquiry,
                  next != PLUMB_NO_INDEX ? next : chart->first + (PlumbIndex) n_marks, past_break);
  return next;
}

/* Starts afresh below each break, for as long as the breaks are certain. */
static void
find_breaks (const TowerQuest *first, PlumbIndex next, int64_t *budget, PlumbSolution *solution)
{
  PlumbReader *reader = first->reader;

  while (next != PLUMB_NO_INDEX && plumb_reader_at (reader, next) != NULL
         && !plumb_job_cancelled (first->job))
    {
      PlumbState start;
      PlumbProblem off_platform;

      if (!plumb_start (reader, next, &start, &off_platform))
        {
          next++;
          continue;
        }

      TowerQuest quest = make_quest (reader, first->request, first->job, &start);

      quest.first = (PlumbIndex) plumb_max (quest.first, (int64_t) next - PLATFORMS_ABOVE_BREAK);
      quest.keeps_margin = false;

      TowerInquiry inquiry = tower_inquire (&quest, false, budget);

      next = report (&inquiry, solution, true);
      tower_inquiry_clear (&inquiry);
    }
}

void
tower_general_solve (PlumbReader *reader,
                     const PlumbRequest *request,
                     const PlumbJob *job,
                     PlumbSolution *solution,
                     PlumbWitness *witness)
{
  if (request->start.outcome == PLUMB_DEAD)
    {
      solution->verdict = PLUMB_BROKEN;
      solution->optimal = true;
      solution->coins = request->start.fields[TOWER_COINS];
      return;
    }

  int64_t budget = plumb_min (plumb_job_budget (job, TOWER_INQUIRY_BUDGET), TOWER_INQUIRY_BUDGET);
  TowerQuest quest = make_quest (reader, request, job, &request->start);
  TowerInquiry inquiry = tower_inquire (&quest, true, &budget);
  PlumbIndex next = PLUMB_NO_INDEX;

  solution->verdict = tower_inquiry_get_verdict (&inquiry);
  solution->optimal = tower_inquiry_is_optimal (&inquiry);
  write_route (&quest, tower_inquiry_get_way (&inquiry), inquiry.found->finish, solution, witness);
  if (!request->in_haste && !plumb_job_cancelled (job))
    next = report (&inquiry, solution, false);
  tower_inquiry_clear (&inquiry);

  /* The verdict does not hang on the later breaks, so they get less. */
  budget /= 4;
  find_breaks (&quest, next, &budget, solution);
}

void
tower_general_keep_margin (PlumbReader *reader,
                           const PlumbRequest *request,
                           const PlumbJob *job,
                           PlumbSolution *solution,
                           PlumbWitness *witness)
{
  TowerQuest quest = make_quest (reader, request, job, &request->start);
  TowerScout *scout = tower_scout_new (&quest);
  const TowerFindings *found = tower_scout_get_findings (scout);
  int64_t most = solution->coins;

  tower_scout_sweep (scout, TOWER_EFFORT_CALM);
  if (found->finish == NULL || found->finish->merit.flaws > 0 || found->finish->merit.coins < most)
    tower_scout_sweep (scout, TOWER_EFFORT_KEEN);
  if (found->finish == NULL)
    tower_scout_adopt (scout, NULL, &witness->route);
  tower_scout_loosen (scout);
  if (found->finish != NULL)
    {
      solution->route.len = 0;
      plumb_inputs_clear (&witness->route);
      write_route (&quest, found->finish, found->finish, solution, witness);
      solution->optimal &= solution->coins == most;
    }
  tower_scout_free (scout);
}
