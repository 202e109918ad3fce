#include "tower-tide.h"

#include "tower-tide-private.h"

#include <stdlib.h>

/* The work allowed is the budget, plus this much for each platform passed. Past it, score no
 * longer counts; past twice as much, a turn follows only a few waves; past thrice, none. */
#define DEFAULT_BUDGET 30000000
#define WORK_PER_PLATFORM 100000
#define FEW_WAVES 4

#define LEAST_TRAIL 65536

static int
compare_calls (const void *a, const void *b)
{
  const TideCall *first = a;
  const TideCall *second = b;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (first->keys); i++)
    if (first->keys[i] != second->keys[i])
      return first->keys[i] > second->keys[i] ? -1 : 1;
  return plumb_compare (first->leg, second->leg);
}

static bool
beats_ending (const Tide *tide, const TideEnding *ending, const TideLeg *leg)
{
  if (ending->leg == TIDE_NO_LEG)
    return true;

  const TideLeg *best = &tide->trail.data[ending->leg];

  if (leg->run.score != best->run.score || leg->platform != best->platform)
    return leg->run.score > best->run.score;
  /* A route that is to go on had better keep its distance from the ceiling. */
  if (tide->request->bounded && leg->run.slack != best->run.slack)
    return leg->run.slack > best->run.slack;
  return leg->run.frames < best->run.frames;
}

static void
consider_ending (Tide *tide, TideEnding *ending, const TideLeg *leg, int64_t top)
{
  if (!beats_ending (tide, ending, leg))
    return;
  *ending = (TideEnding){ (uint32_t) tide->trail.len, top };
  *plumb_push (&tide->trail) = *leg;
}

/* Takes a berth's landings, and orders them by what each would have at the end of the period, so
 * that the waves that beat most others come first. */
static void
call_waiting (Tide *tide, TideBerth *berth)
{
  TideLegs spare = tide->called;

  tide->called = berth->waiting;
  berth->waiting = (TideLegs){ spare.data, 0, spare.capacity };
  memset (berth->heads.waiting, 0, sizeof berth->heads.waiting);

  tide->turn.len = 0;
  for (uint32_t i = 0; i < tide->called.len; i++)
    if (!tide->called.data[i].beaten)
      {
        TideRun run = tide->called.data[i].run;

        tide_run_wait (&run, tide->rules, berth->deck.ceiling_speed, TOWER_PERIOD - run.phase);
        *plumb_push (&tide->turn) = (TideCall){
          { tide->thrifty ? 0 : run.score, run.slack, -tide->called.data[i].run.frames }, i
        };
      }
  qsort (tide->turn.data, tide->turn.len, sizeof (TideCall), compare_calls);
}

static void
take_turn (Tide *tide, TideBerth *berth, bool is_finish)
{
  int64_t top = berth->deck.top;

  call_waiting (tide, berth);
  memset (tide->drops, 0, 2 * (size_t) tide->grid.count * sizeof tide->drops[0]);
  memset (tide->leaps, 0, sizeof tide->leaps);
  tide->landings.len = 0;

  /* Without a finish, the fastest route goes as deep as it can. */
  if (tide->rules->pays_for_passing && top > tide->otherwise.top)
    tide->otherwise.leg = TIDE_NO_LEG;

  for (size_t i = 0; i < tide->turn.len && !tide->cancelled; i++)
    {
      const TideLeg *leg = &tide->called.data[tide->turn.data[i].leg];

      berth->best_score = plumb_max (berth->best_score, leg->run.score);
      consider_ending (tide, &tide->otherwise, leg, top);
      tide->thrifty |= tide->work > tide->allowance;
      if (is_finish)
        consider_ending (tide, &tide->finish, leg, top);
      else if (tide->work / (i < FEW_WAVES ? 3 : 2) > tide->allowance)
        tide->truncated = true;
      else
        tide_follow (tide, berth, leg);
      if (i % 64 == 0)
        tide->cancelled = !plumb_job_proceed (tide->job, tide->row);
    }
}

/* Opens a script's platforms from the tide's row to the first one from `end` on. */
static void
turn_page (Tide *tide, PlumbIndex end)
{
  const PlumbIndexVector *script = tide->script;

  while (tide->script_first < script->len && script->data[tide->script_first] < tide->row)
    tide->script_first++;
  tide->script_end = tide->script_first;
  while (tide->script_end < script->len && script->data[tide->script_end++] < end)
    continue;
}

/* Returns the top of the row if anything stood on it, or else INT64_MIN. */
static int64_t
work_row (Tide *tide)
{
  int64_t top = plumb_to_motion (plumb_reader_at (tide->reader, tide->row)->y);
  PlumbIndex end = tower_first_below (tide->reader, top);
  PlumbIndex held = (PlumbIndex) plumb_min (end, tide->row + TIDE_WINDOW);
  bool is_finish = tower_is_finish (tide->reader, tide->request, top);
  bool reached = false;

  if (tide->script != NULL)
    turn_page (tide, end);

  /* A jump or a bounce may land on its own row, which gives that platform another turn. */
  for (bool again = true; again && !tide->cancelled;)
    {
      again = false;
      for (PlumbIndex index = tide->row; index < held; index++)
        {
          TideBerth *berth = tide_berth (tide, index);

          if (berth->waiting.len == 0)
            continue;
          if (!berth->opened)
            tide_open (tide, berth, index);
          take_turn (tide, berth, is_finish);
          again = reached = true;
        }
    }

  if (reached && tide->horizon <= end && tide->finish.leg == TIDE_NO_LEG && tide->script == NULL)
    tide->cause = tide_explain (tide, held);

  for (PlumbIndex index = tide->row; index < held; index++)
    {
      TideBerth *berth = tide_berth (tide, index);

      tide->allowance += WORK_PER_PLATFORM;
      if (!berth->opened)
        continue;
      tide->truncated |= berth->courses[TIDE_DROP].truncated || berth->courses[TIDE_LEAP].truncated;
      if (tide->graph != NULL)
        tide_record (tide, berth);
      berth->opened = false;
      memset (&berth->heads, 0, sizeof berth->heads);
    }
  tide->row = end;
  return reached ? top : INT64_MIN;
}

/* Whether play could have led to a state. From any other, a route is only a guess. */
static bool
is_regular (Tide *tide, const PlumbState *start, PlumbIndex footing)
{
  const TowerRules *rules = tide->rules;
  const int64_t *fields = start->fields;

  if (!tower_is_in_bounds (rules, fields)
      || tower_life_in (rules, start)[TOWER_HEALTH] > rules->life.health)
    return false;
  if (footing == PLUMB_NO_INDEX)
    return fields[TOWER_MOVEMENT] != TOWER_STANDING;
  return fields[TOWER_PLATFORM_Y] == fields[TOWER_Y]
         && fields[TOWER_CEILING_SPEED]
                == plumb_reader_at (tide->reader, footing)->props[TOWER_PROP_CEILING_SPEED];
}

static void
begin_in_the_air (Tide *tide, const PlumbState *start, const TideLeg *root)
{
  TideCourse course = { 0 };
  TideSpots spots;

  tide_course_begin (&course, tide->reader, tide_take_off_in (start), 0);
  tide->row = tide->horizon = course.next;
  if (tide->grid.still_ceiling)
    course.ceiling_speed = 0;
  course.end = tide->row + TIDE_WINDOW;
  *plumb_push (&tide->trail) = *root;
  tide_spots_set (&spots, root->span);
  tide_spots_spread (&spots, &tide->grid, 1);
  for (int i = 0; i < spots.count; i++)
    tide_launch (tide, &course, spots.spans[i], &(TideLeg){ .run = root->run, .before = 0 },
                 &(TideKept){ 0 });
  tide->truncated |= course.truncated;
  free (course.meetings.data);
}

static void
begin_stretch (Tide *tide, const PlumbState *start)
{
  const TowerRules *rules = tide->rules;
  const int64_t *fields = start->fields;
  const int64_t *life = tower_life_in (rules, start);
  TideLeg root = {
    .run = { .score = rules->pays_for_passing ? 0 : fields[TOWER_COINS],
             .slack = plumb_min (fields[TOWER_Y] - fields[TOWER_CEILING], rules->ceiling_lead)
                      - rules->player_height,
             .clock = tide->grid.still_ceiling ? 0 : (int32_t) life[TOWER_CLOCK_LEFT],
             .health = (int16_t) life[TOWER_HEALTH],
             .crumble = (uint8_t) life[TOWER_CRUMBLE],
             .phase = (uint8_t) life[TOWER_PHASE] },
    .platform = tower_footing (tide->reader, start),
    .before = TIDE_NO_LEG,
  };

  tide->trail.len = 0;
  tide->trail_limit = LEAST_TRAIL;
  tide->finish = tide->otherwise = (TideEnding){ TIDE_NO_LEG, INT64_MIN };
  tide->cause.kind = NULL;
  tide->row = tide->horizon = 0;
  tide->script_first = 0;
  tide->script_end = tide->script != NULL && tide->script->len > 0;
  tide->truncated = false;
  if (start->outcome == PLUMB_DEAD)
    return;

  tide->truncated = !is_regular (tide, start, root.platform);
  if (!tide_grid_init (&tide->grid, rules,
                       plumb_clamp (fields[TOWER_X], rules->walls.min, rules->walls.max),
                       &root.span))
    tide->truncated = true;
  else if (root.platform == PLUMB_NO_INDEX)
    begin_in_the_air (tide, start, &root);
  else
    {
      tide->row = tower_first_below (tide->reader, fields[TOWER_Y] - 1);
      if (root.platform - tide->row < TIDE_WINDOW)
        tide_offer (tide, &root);
      else
        tide->truncated = true;
    }
}

static void
search_stretch (Tide *tide, const PlumbState *start)
{
  begin_stretch (tide, start);

  PlumbIndex first = tide->row;
  int64_t goal = INT64_MIN;

  while (tide->row < tide->horizon && !tide->cancelled)
    {
      bool finished = tide->finish.leg != TIDE_NO_LEG;
      int64_t top = work_row (tide);

      goal = finished ? goal : plumb_max (goal, top);
      if (tide->trail.len > tide->trail_limit && !tide->cancelled)
        {
          tide_sweep_trail (tide);
          tide->trail_limit = LEAST_TRAIL + 2 * tide->trail.len;
        }
    }

  if (tide->graph == NULL)
    return;
  tide->graph->partial |= tide->truncated;
  if (tide->request->want_dead_ends && !tide->graph->partial && !tide->cancelled)
    tide_mark_dead_ends (tide, first, goal);
}

/* Starts afresh below each break, for as long as the breaks are certain. */
static void
find_breaks (Tide *tide, PlumbProblems *breaks)
{
  tide->past_break = true;
  while (tide->cause.kind != NULL && !tide->truncated && !tide->cancelled)
    {
      PlumbIndex below = tide->cause.to;
      PlumbState start;
      PlumbProblem off_platform;

      *plumb_push (breaks) = tide->cause;
      while (!plumb_start (tide->reader, below, &start, &off_platform))
        if (plumb_reader_at (tide->reader, ++below) == NULL)
          return;
      search_stretch (tide, &start);
    }
}

static void
conclude (Tide *tide, PlumbSolution *solution, PlumbWitness *witness)
{
  bool complete = tide->finish.leg != TIDE_NO_LEG;
  bool to_finish
      = complete && (tide->request->goal == PLUMB_GOAL_FINISH || tide->rules->pays_for_passing);
  uint32_t last = to_finish ? tide->finish.leg : tide->otherwise.leg;

  solution->verdict = complete ? PLUMB_COMPLETE : tide->truncated ? PLUMB_UNKNOWN : PLUMB_BROKEN;
  solution->optimal = !tide->truncated && !tide->thrifty;
  solution->coins = tide->request->start.fields[TOWER_COINS];
  if (last == TIDE_NO_LEG || tide->cancelled)
    return;

  solution->coins = tide->trail.data[last].run.score;
  solution->optimal &= tide_write_route (tide, last, &witness->route, &solution->route);
  witness->has_finish = complete && !to_finish;
  if (witness->has_finish)
    tide_write_route (tide, tide->finish.leg, &witness->finish, NULL);
}

static bool
survives (Tide *tide, const PlumbInputs *inputs)
{
  return plumb_play_out (tide->reader, &tide->request->start, inputs).outcome != PLUMB_DEAD;
}

/* The fastest route under a ceiling that stands still is cheap to find, and if it stays ahead of
 * the real one, none beats it. */
static bool
outruns_ceiling (Tide *tide, PlumbSolution *solution, PlumbWitness *witness)
{
  tide->grid.still_ceiling = true;
  search_stretch (tide, &tide->request->start);
  if (tide->finish.leg != TIDE_NO_LEG)
    conclude (tide, solution, witness);
  tide->grid.still_ceiling = false;

  if (tide->cancelled || (tide->finish.leg != TIDE_NO_LEG && survives (tide, &witness->route)))
    return true;
  plumb_inputs_clear (&witness->route);
  solution->route.len = 0;
  return false;
}

/* The richest route dawdles wherever that costs nothing. This finds the fastest way over the same
 * platforms, so that the waits that are left are needed. */
static void
hurry (Tide *tide, const PlumbIndexVector *route, PlumbInputs *inputs)
{
  TowerRules by_time = *tide->rules;

  by_time.pays_for_passing = true;
  tide->rules = &by_time;
  tide->script = route;
  tide->graph = NULL;

  for (int still = 1, done = false; still >= 0 && !done; still--)
    {
      PlumbInputs faster = { 0 };

      tide->grid.still_ceiling = still;
      search_stretch (tide, &tide->request->start);

      uint32_t last = tide->otherwise.leg;

      done = !tide->cancelled && last != TIDE_NO_LEG
             && tide->trail.data[last].platform == route->data[route->len - 1]
             && tide_write_route (tide, last, &faster, NULL) && survives (tide, &faster);
      plumb_inputs_clear (done ? inputs : &faster);
      if (done)
        *inputs = faster;
    }
  tide->rules = tide->reader->rules;
}

static void
free_tide (Tide *tide)
{
  for (size_t i = 0; i < TIDE_WINDOW; i++)
    {
      TideBerth *berth = tide->berths[i];

      if (berth == NULL)
        continue;
      for (TideWay way = 0; way < TIDE_N_WAYS; way++)
        free (berth->courses[way].meetings.data);
      free (berth->waiting.data);
      free (berth->marks.data);
      free (berth);
    }
  free (tide->trail.data);
  free (tide->landings.data);
  free (tide->called.data);
  free (tide->turn.data);
  free (tide);
}

void
tower_tide_solve (PlumbReader *reader,
                  const PlumbRequest *request,
                  const PlumbJob *job,
                  PlumbSolution *solution,
                  PlumbWitness *witness)
{
  Tide *tide = plumb_alloc (1, sizeof *tide);

  tide->reader = reader;
  tide->rules = reader->rules;
  tide->request = request;
  tide->job = job;
  tide->allowance = plumb_job_budget (job, DEFAULT_BUDGET);

  if (request->want_graph && !tide->rules->pays_for_passing)
    tide->graph = &solution->graph;

  if (!tide->rules->pays_for_passing || !outruns_ceiling (tide, solution, witness))
    {
      search_stretch (tide, &request->start);
      conclude (tide, solution, witness);
      find_breaks (tide, &solution->breaks);
    }
  if (!tide->rules->pays_for_passing && !request->bounded && solution->optimal
      && solution->route.len > 0 && !tide->cancelled)
    hurry (tide, &solution->route, &witness->route);
  free_tide (tide);
}
