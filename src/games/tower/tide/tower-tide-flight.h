/* Flights in a living level: where they land, and what they leave a run with. */
#pragma once

#include "tower-tide-spots.h"
#include "tower/tower-arc.h"

/* No flight and no stay on a platform is followed for longer. */
#define TIDE_MOST_FRAMES 20000
/* The search holds this many platforms at a time. */
#define TIDE_WINDOW 512

/* All of a run's state but its place. */
typedef struct
{
  /* Coins, or where the fastest route is best, frames below 0. */
  int64_t score;
  /* The room between the head and the ceiling. */
  int64_t slack;
  int64_t frames;
  int32_t clock;
  int16_t health;
  uint8_t crumble;
  uint8_t phase;
} TideRun;

/* A stretch of flight kills a run with no more slack than `need`, and gives others `gain`. */
typedef struct
{
  int64_t need;
  int64_t gain;
} TideToll;

/* A flight passes a platform's height. */
typedef struct
{
  TideDeck deck;
  int64_t frame;
  /* Of the frames before that one, with the ceiling moving and stopped. */
  TideToll tolls[2];
  int64_t last_drop;
  /* Some run has landed alive. */
  bool landed;
  /* For each lattice and side, a landing that later ones may do no better than. */
  TideRun recent[2 * TIDE_LATTICES];
  TideSpan recent_spans[2 * TIDE_LATTICES];
  /* For the survey of moments. */
  int n_moments;
  int last_moment;
} TideMeeting;

typedef struct
{
  uint32_t meeting;
  TideSpan span;
} TideLanding;

typedef PLUMB_VECTOR (TideLanding) TideLandings;

typedef struct
{
  int64_t y;
  int64_t vy;
  int64_t fell_from;
  int64_t ceiling_speed;
} TideTakeOff;

/* The flights that start at one height with one speed. */
typedef struct
{
  TowerArc arc;
  int64_t y;
  int64_t fell_from;
  int64_t ceiling_speed;
  /* Found as flights get to them. */
  PLUMB_VECTOR (TideMeeting) meetings;
  PlumbIndex next;
  PlumbIndex end;
  bool finished;
  /* It left out something that a flight might meet. */
  bool truncated;
} TideCourse;

/* It keeps the course's memory, and meets no platform from `end` on. */
void tide_course_begin (TideCourse *course, PlumbReader *reader, TideTakeOff start, PlumbIndex end);

/* NULL past the last. */
TideMeeting *
tide_course_meeting (TideCourse *course, PlumbReader *reader, const TideGrid *grid, size_t number);

/* Whether a platform is there to land on, for a flight that began with this `crumble`. */
bool tide_meeting_is_solid (const TideMeeting *meeting,
                            const TideCourse *course,
                            const TowerLife *life,
                            int64_t crumble);

/* Appends the landings of a flight that is within `from` on its first frame, having left as `run`.
 * Returns whether they depend on its phase. */
bool tide_course_fly (TideCourse *course,
                      PlumbReader *reader,
                      const TideGrid *grid,
                      TideSpan from,
                      const TideRun *run,
                      TideLandings *landings);

typedef enum
{
  TIDE_ALIVE,
  TIDE_CRUSHED,
  TIDE_SPIKED,
} TideFate;

/* Takes a run through a flight and its landing. */
TideFate tide_run_land (TideRun *run,
                        const TowerRules *rules,
                        const TideCourse *course,
                        const TideMeeting *meeting);

/* Takes a run through frames of standing. It is dead if no slack is left. */
static inline void
tide_run_wait (TideRun *run, const TowerRules *rules, int64_t ceiling_speed, int64_t frames)
{
  int64_t stopped = plumb_min (run->clock, frames);
  int64_t phase = run->phase + frames;

  run->score -= rules->pays_for_passing ? frames : 0;
  run->slack -= (frames - stopped) * ceiling_speed;
  run->frames += frames;
  run->clock -= (int32_t) stopped;
  run->crumble = (uint8_t) tower_crumble_after (&rules->life, run->crumble, frames);
  run->phase = (uint8_t) (phase < TOWER_PERIOD ? phase : phase % TOWER_PERIOD);
}
