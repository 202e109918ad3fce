/* Searches again and again, each time telling more states apart and looking only for a route that
 * beats the last. A search that merges nothing, or the distance alone, proves the minimum. */
#include "kid-solver.h"

#include "kid-problems.h"
#include "kid-search.h"

#include <stdlib.h>

#define BYTES_PER_STATE 12
#define LEAST_BYTES (INT64_C (128) << 20)
/* A search that merges nothing rarely ends. It gets one part in so many of the budget after each
 * new route, and at the end. */
#define EARLY_EXACT_SHARE 300
#define LAST_EXACT_SHARE 30
/* Once this part of the budget is spent, a search that does not better the route is the last. */
#define PATIENT_SHARE 5

/* Searches with this many bins to a pixel of y, or more, only polish the best route: they drop
 * states that lag it by so many frames of distance. */
#define FOLLOWING_GRAIN 5
#define MAX_LAG 8

/* A bin of speed is never wider than a frame's gravity, or a kid at the top of a jump would merge
 * with himself of a frame before. */
static const KidGrain grains[] = {
  { 0.34, 0.34, 2.5 }, { 0.34, 1, 2.5 }, { 1, 1, 2.5 }, { 1, 3, 2.5 },  { 1, 5, 5 },
  { 1, 10, 10 },       { 1, 25, 10 },    { 1, 60, 25 }, { 1, 200, 50 },
};

typedef struct
{
  KidQuest quest;
  const PlumbJob *job;
  PlumbSolution *solution;
  PlumbExplored *explored;
  int64_t budget;
  KidRoute best;
  /* Nothing beats `best`; without one, nothing finishes. */
  bool proven;
} Solver;

static int64_t
count_budget (const PlumbRequest *request, const PlumbJob *job)
{
  return plumb_job_budget (job, request->options != NULL
                                    ? request->options[KID_OPTION_BUDGET] * KID_BUDGET_UNIT
                                    : KID_QUICK_BUDGET);
}

static bool
proceed (void *data, int64_t states)
{
  const Solver *self = data;
  int64_t done = self->solution->work + states;

  /* Without options, progress counts objects, as for any other game. */
  if (self->quest.request->options == NULL)
    done = done * (int64_t) self->quest.room.items.len / self->budget;
  return plumb_job_proceed (self->job, done);
}

/* A state must be near enough to the goal to beat the best route and, if `follows`, must also
 * keep up with that route. */
static uint16_t *
make_limits (const Solver *self, bool follows)
{
  const KidQuest *quest = &self->quest;
  size_t frames = self->best.len;
  uint16_t *limits = plumb_alloc (frames + 1, sizeof *limits);
  KidNode node = quest->start;
  int64_t bullets[KID_MAX_BULLETS];
  int64_t furthest = 0;

  memcpy (bullets, &quest->request->start.fields[KID_BULLETS], sizeof bullets);
  for (size_t frame = 0; frame < frames; frame++)
    {
      limits[frame]
          = (uint16_t) kid_quest_distance (quest, kid_round (node.body.x), kid_round (node.body.y));
      kid_quest_step (quest, &node, self->best.data[frame], bullets);
      kid_bullets_fly (&quest->room, bullets);
    }
  for (size_t frame = frames; frame-- > 0;)
    {
      furthest = plumb_max (furthest, limits[frame]);
      limits[frame] = (uint16_t) plumb_min ((int64_t) (frames - frame),
                                            follows ? plumb_min (furthest + MAX_LAG, KID_NO_WAY)
                                                    : KID_NO_WAY);
    }
  return limits;
}

static KidSearchResult
search (Solver *self, KidGrain grain, int64_t max_states)
{
  const KidQuest *quest = &self->quest;
  uint16_t *limits = self->best.len > 0 ? make_limits (self, grain.y >= FOLLOWING_GRAIN) : NULL;
  KidSearch pass = {
    .grain = grain,
    .limits = limits,
    .max_states = plumb_min (max_states, self->budget - self->solution->work),
    .max_bytes = plumb_max (self->budget * BYTES_PER_STATE, LEAST_BYTES),
    .explored = self->explored,
    .proceed = proceed,
    .data = self,
  };
  KidSearchResult result = kid_search (quest, &pass, self->job);

  free (limits);
  self->solution->work += result.states;
  if (result.route.len > 0)
    {
      free (self->best.data);
      self->best = result.route;
      kid_route_tidy (quest, &self->best);
    }
  self->proven
      = !quest->cropped
        && ((self->best.len > 0 && (int64_t) self->best.len == self->solution->least_frames)
            || (kid_grain_is_exact (grain) && !result.cut_short
                && !(result.met_platform && quest->room.bullet_bug)));
  return result;
}

static void
refine (Solver *self)
{
  PlumbSolution *solution = self->solution;
  int64_t for_merging = self->budget - self->budget / LAST_EXACT_SHARE;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (grains) && !self->proven; i++)
    {
      KidSearchResult result = search (self, grains[i], for_merging - solution->work);

      if (!self->proven && (i == 0 || result.route.len > 0))
        search (self, (KidGrain){ 0 }, self->budget / EARLY_EXACT_SHARE);

      /* A finer search of the same ground has at least twice the states. */
      solution->out_of_budget
          = result.cut_short
            || (result.route.len == 0 && solution->work + 2 * result.states > for_merging);
      if (solution->out_of_budget
          || (self->best.len > 0 && result.route.len == 0
              && solution->work > self->budget / PATIENT_SHARE))
        break;
    }
  if (!self->proven)
    search (self, (KidGrain){ 0 }, self->budget / LAST_EXACT_SHARE);
  solution->merged = !self->proven;
  solution->out_of_budget = solution->out_of_budget && !self->proven;
}

static void
free_explored (void *explored)
{
  plumb_explored_unref (explored);
}

static void
keep_explored (Solver *self)
{
  const PlumbRequest *request = self->quest.request;

  if (request->explored == NULL && !request->want_graph)
    return;

  self->explored
      = request->explored != NULL ? plumb_explored_ref (request->explored) : plumb_explored_new ();
  plumb_explored_set_corner (self->explored, self->quest.room.chart.left,
                             self->quest.room.chart.top);
  self->solution->detail = self->explored;
  self->solution->free_detail = free_explored;
}

static void
report_broken (PlumbSolution *solution, const PlumbProblemKind *kind, const PlumbState *start)
{
  KidBody kid = kid_body_from_state (start);

  solution->verdict = PLUMB_BROKEN;
  solution->optimal = true;
  *plumb_push (&solution->breaks) = (PlumbProblem){
    kind, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { kid_round (kid.x), kid_round (kid.y) }
  };
}

static void
pursue (Solver *self, PlumbWitness *witness)
{
  const KidQuest *quest = &self->quest;
  PlumbSolution *solution = self->solution;
  int distance = kid_quest_distance (quest, kid_round (quest->start.body.x),
                                     kid_round (quest->start.body.y));

  keep_explored (self);
  solution->least_frames = quest->cropped || distance == KID_NO_WAY ? 1 : plumb_max (distance, 1);
  if (distance == KID_NO_WAY)
    self->proven = !quest->cropped;
  else
    refine (self);

  solution->verdict = self->best.len > 0 ? PLUMB_COMPLETE : PLUMB_UNKNOWN;
  solution->optimal = self->proven;
  if (self->proven && self->best.len == 0)
    report_broken (solution, &kid_no_way, &quest->request->start);
  else if (self->proven)
    solution->least_frames = (int64_t) self->best.len;
  for (size_t frame = 0; frame < self->best.len; frame++)
    plumb_inputs_append (&witness->route, self->best.data[frame], 1);
}

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  const KidRoom *room = reader->rules;
  Solver self = { .job = job, .solution = solution, .budget = count_budget (request, job) };

  solution->coins = request->start.fields[KID_COINS];
  if (plumb_request_is_met (request, reader->game, &request->start))
    {
      solution->verdict = PLUMB_COMPLETE;
      solution->optimal = true;
    }
  else if (request->start.outcome == PLUMB_DEAD)
    report_broken (solution, &kid_no_way, &request->start);
  else if (!(room->contents & KID_TOUCH_WARP) && !request->has_target && !request->bounded)
    report_broken (solution, &kid_no_warp, &request->start);
  else
    {
      kid_quest_init (&self.quest, room, request);
      pursue (&self, witness);
      kid_quest_clear (&self.quest);
      free (self.best.data);
    }
}

const PlumbModel kid_search_model
    = { "exact", N_ ("Exact"), .playable = true, .solve = solve, .count_budget = count_budget };

void
kid_draw_explored (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  if (solution->detail != NULL)
    plumb_explored_draw (solution->detail, pen);
}
