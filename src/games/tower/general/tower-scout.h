/* Looks for routes hop by hop: a way off a platform, a few changes of key in the air, and a
 * landing. Each hop is played through `step`, so what it finds is so; it may miss what is there. */
#pragma once

#include "tower-quest.h"

typedef struct
{
  /* Tight hops, and far less so touchy ones. */
  int64_t flaws;
  int64_t coins;
  /* Where the ceiling will be, less what a clock saves. */
  int64_t lateness;
  int64_t health;
  /* Frames and changes of key. */
  int64_t fuss;
} TowerMerit;

/* A state at the end of a hop, with the hops that led to it. */
typedef struct TowerWay TowerWay;

struct TowerWay
{
  int ref_count;
  /* NULL for the start. */
  TowerWay *before;
  PlumbInputs hop;
  /* The last keys of the hop, and why it is tight, if it is. */
  PlumbInput keys;
  const PlumbProblemKind *tight;
  /* PLUMB_NO_INDEX for a start in the air. */
  PlumbIndex at;
  PlumbState state;
  TowerMerit merit;
};

typedef enum
{
  /* Lands near the middle of each platform. */
  TOWER_EFFORT_CALM,
  /* Also lands where the next way off is soonest. */
  TOWER_EFFORT_KEEN,
  /* Also tries many more ways off. */
  TOWER_EFFORT_DOGGED,
} TowerEffort;

typedef struct
{
  TowerChart chart;
  /* The best way to a finish, which may be NULL, and to anywhere; and the earliest of the deepest.
   */
  TowerWay *finish;
  TowerWay *richest;
  TowerWay *deepest;
} TowerFindings;

typedef struct TowerScout TowerScout;

TowerScout *tower_scout_new (const TowerQuest *quest);
void tower_scout_free (TowerScout *scout);

/* It adds up over all calls. */
const TowerFindings *tower_scout_get_findings (const TowerScout *scout);

/* Goes down from the start. */
void tower_scout_sweep (TowerScout *scout, TowerEffort effort);

/* If the best finish has tight hops, goes down again, and is dogged around them. */
void tower_scout_loosen (TowerScout *scout);

/* Plays inputs that were found otherwise, from one of its ways or from the start (NULL), and goes
 * on from each of their landings. */
void tower_scout_adopt (TowerScout *scout, TowerWay *from, const PlumbInputs *inputs);
