/* What the solver's route says of each point: its slack, and its coins. */
#include "plumb-curve-private.h"
#include "plumb-stretch.h"

static void
lower (int64_t *least, int64_t slack)
{
  if (slack >= 0 && (*least < 0 || slack < *least))
    *least = slack;
}

/* Plays one frame, and gives the slack that the route had as it began, or −1. */
static gboolean
advance (const PlumbRun *run, PlumbReader *reader, PlumbPlayhead *playhead, int64_t *slack)
{
  PlumbState before = playhead->state;

  if (!plumb_playhead_advance (playhead, reader, &run->inputs))
    return FALSE;
  *slack = reader->game->planner->slack (reader, &before, playhead->input);
  return TRUE;
}

int64_t
plumb_run_least_slack (const PlumbRun *run)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbPlayhead playhead = { .state = run->start };
  int64_t least = -1;
  int64_t slack;

  while (advance (run, reader, &playhead, &slack))
    lower (&least, slack);
  return least;
}

static void
follow_route (PlumbCurve *curve, const PlumbRun *run, const PlumbJob *job)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  const PlumbCurvePoint *last = &curve->points[curve->n_points - 1];
  /* Where a point stands for many floors, it hardly matters on which frame the next begins. */
  int64_t look_every = curve->points[0].span > 1 ? 64 : 1;
  PlumbPlayhead playhead = { .state = run->start };
  PlumbCurvePoint *point = NULL;
  int64_t slack;

  for (gboolean more = TRUE; more;)
    {
      if (playhead.state.frame % look_every == 0)
        {
          int64_t floor = reader->game->planner->floor_faced (reader, &playhead.state);

          if (floor >= last->at + last->span || plumb_job_cancelled (job))
            break;
          if (floor >= curve->points[0].at)
            point = &curve->points[plumb_curve_find (curve, floor)];
        }
      more = advance (run, reader, &playhead, &slack);
      if (more && point != NULL)
        {
          lower (&point->slack, slack);
          point->best_coins = playhead.state.fields[reader->game->coins_field];
        }
    }

  /* The route may drop past a floor, or win without facing the last. */
  for (PlumbCurvePoint *later = curve->points + 1; point != NULL && later <= last; later++)
    if (later->best_coins < 0 && (later < point || playhead.state.outcome == PLUMB_WON))
      later->best_coins = later[-1].best_coins;
}

typedef struct
{
  PlumbCurve *curve;
  const PlumbJob *job;
} Campaign;

static void
solve_campaign_level (void *data, size_t index)
{
  const Campaign *campaign = data;
  const PlumbRecipe *recipe = plumb_level_get_recipe (campaign->curve->level);
  PlumbCurvePoint *point = &campaign->curve->points[index];
  g_autoptr (PlumbLevel) level = plumb_level_vary (recipe, recipe->seed, point->at);
  g_autoptr (PlumbSolution) solution
      = plumb_level_solve (level, (PlumbRequest){ 0 }, campaign->job);

  if (solution != NULL && solution->verdict == PLUMB_COMPLETE)
    {
      point->slack = plumb_run_least_slack (solution->run);
      point->best_coins = solution->coins;
    }
}

static PlumbLevel *
cut_to_points (const PlumbCurve *curve)
{
  const PlumbCurvePoint *last = &curve->points[curve->n_points - 1];
  int64_t first = curve->points[0].at;

  if (!plumb_level_is_endless (curve->level))
    return plumb_level_ref (curve->level);

  g_autoptr (PlumbReader) reader = plumb_reader_new (curve->level);

  return plumb_stretch_cut (
      reader, (PlumbRange){ first, MIN (last->at + last->span, first + PLUMB_MAX_STRETCH_FLOORS) });
}

void
plumb_curve_add_route (PlumbCurve *curve, const PlumbJob *job)
{
  if (curve->options.whole_campaign)
    {
      plumb_job_for_each (job, solve_campaign_level, &(Campaign){ curve, job }, curve->n_points);
      return;
    }

  g_autoptr (PlumbLevel) level = cut_to_points (curve);
  g_autoptr (PlumbSolution) solution = plumb_level_solve (level, (PlumbRequest){ 0 }, job);

  if (solution != NULL)
    follow_route (curve, solution->run, job);
}
