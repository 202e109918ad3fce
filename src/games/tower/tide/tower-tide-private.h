/* The search goes down row by row, as nothing lands above the last platform. Each landing starts
 * a wave: all the places where that run may stand, frame after frame. A wave ends where another
 * has been in the same phase with no less score, slack, health and clock. */
#pragma once

#include "tower-tide-flight.h"

#define TIDE_NO_LEG UINT32_MAX

typedef enum
{
  TIDE_DROP,
  /* A jump, or off a spring, the bounce. */
  TIDE_LEAP,
  TIDE_N_WAYS
} TideWay;

/* A run that has just landed, and how it came from the landing before. */
typedef struct
{
  TideRun run;
  TideSpan span;
  PlumbIndex platform;
  uint32_t before;
  int32_t stood;
  /* While it is waiting, 1 + the next of its phase, or 0. */
  uint32_t next;
  uint8_t way;
  bool beaten;
} TideLeg;

typedef PLUMB_VECTOR (TideLeg) TideLegs;

/* A landing's place in its platform's turn: the greater key goes first. */
typedef struct
{
  int64_t keys[3];
  uint32_t leg;
} TideCall;

/* Some run has been here. */
typedef struct
{
  TideRun run;
  TideSpan span;
  uint32_t next;
} TideMark;

/* The landings of a flight, kept for the next run that leaves from the same places. */
typedef struct
{
  TideSpan from;
  uint32_t first;
  uint32_t end;
  bool made;
} TideKept;

/* Lists by phase: each holds 1 + its first entry, or 0. */
typedef struct
{
  uint32_t waiting[TOWER_PERIOD];
  uint32_t standing[TOWER_PERIOD];
  uint32_t leaving[TIDE_N_WAYS][TOWER_PERIOD];
} TideHeads;

/* A platform that the search has not passed yet. */
typedef struct
{
  TideLegs waiting;
  TideHeads heads;
  /* The rest is for its row's turn. */
  bool opened;
  TideDeck deck;
  TideCourse courses[TIDE_N_WAYS];
  PLUMB_VECTOR (TideMark) marks;
  int64_t best_score;
  unsigned lattices;
  bool met_spikes;
} TideBerth;

typedef struct
{
  /* TIDE_NO_LEG if there is none. */
  uint32_t leg;
  int64_t top;
} TideEnding;

typedef struct
{
  PlumbReader *reader;
  const TowerRules *rules;
  const PlumbRequest *request;
  const PlumbJob *job;
  /* NULL if not wanted. */
  PlumbGraph *graph;
  TideGrid grid;

  /* A ring over the platforms from `row` to `horizon`. */
  TideBerth *berths[TIDE_WINDOW];
  PlumbIndex row;
  PlumbIndex horizon;
  TideLegs trail;
  size_t trail_limit;

  /* Of the berth at work, by side and lattice. The last is for drops that meet nothing moving. */
  TideKept drops[2 * TIDE_LATTICES][TOWER_PERIOD + 1];
  /* By lattice, the last leap that met nothing moving. */
  TideKept leaps[TIDE_LATTICES];
  TideLandings landings;
  TideLegs called;
  PLUMB_VECTOR (TideCall) turn;

  /* If set, runs land only on a route's platforms, in turn. These are the ones open to this row. */
  const PlumbIndexVector *script;
  size_t script_first;
  size_t script_end;

  /* These four describe the stretch at work. */
  TideEnding finish;
  TideEnding otherwise;
  PlumbProblem cause;
  bool truncated;

  bool past_break;
  /* Set by any flight that meets something moving, or whose landing is more than a delay. */
  bool stirred;
  int64_t work;
  int64_t allowance;
  /* The budget has run out, so score no longer keeps a run alive. */
  bool thrifty;
  bool cancelled;
} Tide;

TideBerth *tide_berth (Tide *tide, PlumbIndex index);

/* Readies a berth for its waves. */
void tide_open (Tide *tide, TideBerth *berth, PlumbIndex index);

/* Makes a landing wait for its platform's turn, unless another beats it. */
void tide_offer (Tide *tide, const TideLeg *leg);

/* Follows a landing until it is beaten. */
void tide_follow (Tide *tide, TideBerth *berth, const TideLeg *landed);

/* Offers the landings of a flight; `leg` says how it left. Returns whether spikes killed any.
 * It uses and renews what is `kept` of an earlier one on the course. */
bool
tide_launch (Tide *tide, TideCourse *course, TideSpan from, const TideLeg *leg, TideKept *kept);

/* The flights of a start in mid-air. */
TideTakeOff tide_take_off_in (const PlumbState *state);

/* The flights that leave a deck in one way. */
TideTakeOff tide_take_off_from (const TowerRules *rules, const TideDeck *deck, TideWay way);

/* Adds a berth's node and edges to the graph. */
void tide_record (Tide *tide, TideBerth *berth);

/* Says why nothing gets below the berths from the tide's row up to `end`. */
PlumbProblem tide_explain (Tide *tide, PlumbIndex end);

/* Marks the platforms from `first` on from which no edge leads to one with a top of `goal`. */
void tide_mark_dead_ends (Tide *tide, PlumbIndex first, int64_t goal);

/* `route` may be NULL. False if the inputs would be longer than a run may be. */
bool tide_write_route (Tide *tide, uint32_t last, PlumbInputs *inputs, PlumbIndexVector *route);

/* Drops the legs that nothing leads back to. */
void tide_sweep_trail (Tide *tide);
