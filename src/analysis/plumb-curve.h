/* The difficulty curve: at each floor, the chance that a pilot who gets there dies there.
 * A curve is immutable, threads may share it, and it depends on its level and options alone. */
#pragma once

#include "plumb-glib.h"

#define PLUMB_CURVE_FIRST_RUNS 64
#define PLUMB_CURVE_USUAL_RUNS 2048
#define PLUMB_CURVE_MAX_RUNS 10000000
/* Over more floors than this, each point stands for many, of which it samples stretches. */
#define PLUMB_CURVE_MAX_POINTS 2000

/* Curves, tuning and fitting report their progress from 0 to this. */
#define PLUMB_LAB_PROGRESS 1000

typedef struct
{
  /* NULL for the average player. */
  const PlumbPilot *pilot;
  uint64_t pilot_seed;
  /* How many runs reach each point; 0 for PLUMB_CURVE_USUAL_RUNS. */
  int64_t runs;
  /* For a campaign: a point for each of its levels, as its bands count, and not for each floor
   * of the open level. Other levels ignore it. */
  gboolean whole_campaign;
  /* Measures the recipe and not one level, by sharing the runs among the seeds from its own on. */
  gboolean across_seeds;
  /* Also solves the level, for `slack` and `best_coins`. */
  gboolean with_route;
  /* Only `count` points from `first` on, unless `count` is 0. An endless level then has points
   * down to its horizon, or PLUMB_HORIZON_FLOORS of them if `first` is given. */
  int64_t first;
  int64_t count;
} PlumbCurveOptions;

typedef struct
{
  /* Its first floor, or level of a campaign, and how many it stands for. */
  int64_t at;
  int64_t span;
  /* Where that floor starts along the axis, in hundredths of a pixel; 0 in a whole campaign. */
  int64_t position;
  int64_t arrivals;
  int64_t deaths;
  /* For one floor, with its 95% interval. With no arrivals they are 0, 0 and 1. */
  double difficulty;
  double low;
  double high;
  /* The chance of getting from the first point to past this one. */
  double survival;
  /* What a run that gets past it holds by then, on average. */
  double coins;
  /* The best route's least room for error here, in frames, and the coins that it holds once
   * past. Either is −1 if there is none. */
  int64_t slack;
  int64_t best_coins;
} PlumbCurvePoint;

/* A spike or a dip. plumb_words_problem () words its problem. */
typedef struct
{
  size_t point;
  size_t n_points;
  gboolean is_spike;
  PlumbProblem problem;
} PlumbCurveFlag;

typedef struct PlumbTally PlumbTally;

typedef struct
{
  PlumbLevel *level;
  /* With nothing left to a default. An observed curve has no pilot. */
  PlumbCurveOptions options;
  /* None if play cannot start. */
  PlumbCurvePoint *points;
  size_t n_points;
  /* In a whole campaign, a run is one try at one level. */
  double finish_rate;
  PLUMB_VECTOR (PlumbCurveFlag) flags;
  /* What each point was worked out from. */
  PlumbTally *tallies;
} PlumbCurve;

static inline gboolean
plumb_game_has_players (const PlumbGame *game)
{
  return game->planner != NULL;
}

/* The level's game must have players. Both return NULL if cancelled. */
PlumbCurve *
plumb_curve_new (PlumbLevel *level, const PlumbCurveOptions *options, const PlumbJob *job);

/* What plumb_curve_new () gives for more runs, without playing the earlier ones again. Start with
 * PLUMB_CURVE_FIRST_RUNS and double them. */
PlumbCurve *plumb_curve_refine (const PlumbCurve *curve, int64_t runs, const PlumbJob *job);

PlumbCurve *plumb_curve_ref (PlumbCurve *curve);
void plumb_curve_unref (PlumbCurve *curve);

/* The point that stands for a floor or level, or the nearest. There must be one. */
size_t plumb_curve_find (const PlumbCurve *curve, int64_t at);

/* The first, if several are as hard. There must be a point. */
const PlumbCurvePoint *plumb_curve_find_hardest (const PlumbCurve *curve);

/* Deaths over arrivals, at the points from one floor or level to another. */
double plumb_curve_mean (const PlumbCurve *curve, PlumbRange at);

/* Plays again one of the runs that died at a point, which takes milliseconds. NULL if none did,
 * if the curve is observed, or if cancelled. The run has its own level, which in a campaign or
 * across seeds is not the curve's. */
PlumbRun *plumb_curve_replay_death (const PlumbCurve *curve, size_t point, const PlumbJob *job);

/* For sweeps: one level in a few numbers, on the calling thread. */
typedef struct
{
  double finish_rate;
  /* Deaths over arrivals, on all floors. */
  double difficulty;
} PlumbDifficulty;

PlumbDifficulty plumb_level_difficulty (PlumbLevel *level,
                                        const PlumbPilot *pilot,
                                        int64_t runs,
                                        const PlumbJob *job);

/* The least slack anywhere on a solver's run, or −1. It costs about what playing the run does. */
int64_t plumb_run_least_slack (const PlumbRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbCurve, plumb_curve_unref)
