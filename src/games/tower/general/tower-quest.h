/* What the parts of the general search share: the question, and a chart of where play gets to. */
#pragma once

#include "tower/tower-physics.h"

typedef struct
{
  PlumbReader *reader;
  const TowerRules *rules;
  /* Says what finishes. The start is the quest's own. */
  const PlumbRequest *request;
  const PlumbJob *job;
  PlumbState start;
  /* No platform before this one is looked at. */
  PlumbIndex first;
  /* Off below a break, where no route is reported. */
  bool keeps_margin;
} TowerQuest;

bool tower_quest_ends_on (const TowerQuest *quest, PlumbIndex index);

/* Every move of x is a multiple of this. */
int64_t tower_quest_grain (const TowerQuest *quest);

typedef struct
{
  bool reached;
  /* It may have edges to any deeper platform, which are not listed. */
  bool is_open;
  int64_t score;
  PlumbIndexVector targets;
} TowerMark;

/* Either what some inputs were seen to do, or what none is known not to. */
typedef struct
{
  PlumbIndex first;
  PLUMB_VECTOR (TowerMark) marks;
  /* The platform that the start stands on, or those that it falls on to. */
  PlumbIndexVector entries;
  /* The first of the deepest platforms reached. */
  PlumbIndex deepest;
  int64_t deepest_top;
  bool finishes;
  /* Some mark is, or the start. */
  bool is_open;
} TowerChart;

TowerChart tower_chart_new (const TowerQuest *quest);
void tower_chart_clear (TowerChart *chart);

/* An unreached mark for a platform outside the chart. */
const TowerMark *tower_chart_at (const TowerChart *chart, PlumbIndex index);

/* In these, `from` is PLUMB_NO_INDEX for the start. */
void tower_chart_open (TowerChart *chart, PlumbIndex from);
bool tower_chart_has_edge (const TowerChart *chart, PlumbIndex from, PlumbIndex to);
void tower_chart_add (TowerChart *chart,
                      const TowerQuest *quest,
                      PlumbIndex from,
                      PlumbIndex to,
                      int64_t coins);

/* The most coins that any walk along the edges ends with, at a finish or else anywhere.
 * INT64_MAX if that is too much work to find out. */
int64_t tower_chart_most_coins (const TowerChart *chart, const TowerQuest *quest, bool finishing);

/* For each mark, whether edges lead from it to a finish or to a top of at least `depth`.
 * free () it. */
bool *tower_chart_find_ways_on (const TowerChart *chart, const TowerQuest *quest, int64_t depth);
