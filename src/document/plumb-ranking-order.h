/* A folder to rank, or one of its files to read, and then the answer: work for a PlumbLane. */
#pragma once

#include "plumb-mapping.h"
#include "plumb-ranking.h"

typedef struct
{
  /* The question. The base and the mapping may be NULL. */
  char *path;
  PlumbRecipe *base;
  PlumbMapping *mapping;
  const char *pilot;
  int64_t runs;

  /* The answer is one of these three. */
  PlumbRanking *ranking;
  PlumbLoaded *loaded;
  GError *error;
  /* If the folder seems to want a mapping, or another one: a file to make it on, and its text. */
  const PlumbRanked *sample;
  GBytes *sample_text;
} PlumbRankingOrder;

/* Copies the question of another, which may lie on the stack, for a path. */
PlumbRankingOrder *plumb_ranking_order_new (const PlumbRankingOrder *like, const char *path);
void plumb_ranking_order_free (gpointer order);

/* Whether the two would give the same answer for the same files. */
gboolean plumb_ranking_order_asks_the_same (const PlumbRankingOrder *a, const PlumbRankingOrder *b);

/* Each gives a new order, with its answer. */
gpointer plumb_ranking_order_rank (gpointer question, const PlumbJob *job);
gpointer plumb_ranking_order_read (gpointer question, const PlumbJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbRankingOrder, plumb_ranking_order_free)
