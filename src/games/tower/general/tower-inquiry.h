/* Closes in on one quest from both sides: the scout shows what can be done, and the bound what
 * cannot, each with more effort while they disagree. */
#pragma once

#include "tower-bound.h"
#include "tower-scout.h"

typedef struct
{
  const TowerQuest *quest;
  TowerScout *scout;
  const TowerFindings *found;
  /* The tightest that holds, if any does, and how it was made. */
  TowerBound bound;
  TowerBoundPlan plan;
  /* Every input was tried, and none gets deeper than the scout or finishes. */
  bool is_exhausted;
  /* For the dear searches, shared by all the quests of a proof. */
  int64_t *budget;
} TowerInquiry;

#define TOWER_INQUIRY_BUDGET 6000000

/* If it `wants_route`, it also looks for coins and for the margin. */
TowerInquiry tower_inquire (const TowerQuest *quest, bool wants_route, int64_t *budget);
void tower_inquiry_clear (TowerInquiry *self);

PlumbVerdict tower_inquiry_get_verdict (const TowerInquiry *self);

/* The way that the request asks for, and whether none has more coins. */
const TowerWay *tower_inquiry_get_way (const TowerInquiry *self);
bool tower_inquiry_is_optimal (const TowerInquiry *self);

/* For a broken one: a chart on which no platform that can be reached is deeper than the deepest. */
const TowerChart *tower_inquiry_get_limit (const TowerInquiry *self);

/* For one that is not complete: where play stops, and if it is broken, why. */
PlumbProblem tower_inquiry_explain (const TowerInquiry *self);
