/* The exact solver of floors: the fastest route, from as few sweeps as will prove it. */
#include "floors-sweep.h"
#include "floors.h"

#include "tower/tide/tower-tide.h"

/* Returns whether no route to the best arrival's row is faster. */
static bool
find_route (FloorsSweep *sweep)
{
  const PlumbState *start = &sweep->request->start;

  /* The fastest route with no ceiling is cheap to find, and if it stays ahead, none beats it. */
  floors_sweep_run (sweep, start, FLOORS_BY_TIME);
  if (sweep->finished && sweep->best.slack > 0)
    return !sweep->truncated;

  floors_sweep_run (sweep, start, FLOORS_BY_TIME | FLOORS_BY_SLACK);
  if (sweep->finished || !sweep->truncated)
    return !sweep->truncated;

  /* Leaving time out may still settle the verdict. */
  floors_sweep_run (sweep, start, FLOORS_BY_SLACK);
  return false;
}

/* Starts afresh below each break, for as long as the breaks are certain. */
static void
find_breaks (FloorsSweep *sweep, PlumbProblems *breaks)
{
  PlumbReader *reader = sweep->reader;

  while (sweep->reached && !sweep->finished && !sweep->truncated && !sweep->cancelled)
    {
      PlumbIndex below = tower_first_below (reader, sweep->best_top);
      PlumbState start;
      PlumbProblem off_platform;

      *plumb_push (breaks) = floors_sweep_explain (sweep, below);
      while (!plumb_start (reader, below, &start, &off_platform))
        {
          below = tower_first_below (reader, start.fields[TOWER_Y]);
          if (plumb_reader_at (reader, below) == NULL)
            return;
        }
      floors_sweep_run (sweep, &start, FLOORS_BY_SLACK);
    }
}

static void
solve_plain (PlumbReader *reader,
             const PlumbRequest *request,
             const PlumbJob *job,
             PlumbSolution *solution,
             PlumbWitness *witness)
{
  FloorsSweep sweep = { .reader = reader, .request = request, .job = job };

  solution->optimal = find_route (&sweep);
  solution->verdict = sweep.finished    ? PLUMB_COMPLETE
                      : sweep.truncated ? PLUMB_UNKNOWN
                                        : PLUMB_BROKEN;
  if (sweep.reached && !sweep.cancelled)
    floors_sweep_write_route (&sweep, &witness->route, &solution->route);
  find_breaks (&sweep, &solution->breaks);
  floors_sweep_clear (&sweep);
}

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  if (((const TowerRules *) reader->rules)->life.kinds != 0)
    tower_tide_solve (reader, request, job, solution, witness);
  else
    solve_plain (reader, request, job, solution, witness);

  /* Neither lists edges. */
  solution->graph.partial = true;
  solution->coins = plumb_play_out (reader, &request->start, &witness->route).fields[TOWER_COINS];
}

const PlumbModel floors_exact_model
    = { .name = "exact", .label = N_ ("Exact"), .playable = true, .solve = solve };
