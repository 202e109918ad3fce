/* A ranking's levels, sorted by any column. It emits "chosen" and "activated". */
#pragma once

#include "plumb-ranking.h"

#include <adwaita.h>

#define PLUMB_TYPE_RANKING_TABLE (plumb_ranking_table_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRankingTable, plumb_ranking_table, PLUMB, RANKING_TABLE, AdwBin)

void plumb_ranking_table_show (PlumbRankingTable *self, PlumbRanking *ranking);

/* NULL if no row is. */
const PlumbRanked *plumb_ranking_table_get_chosen (PlumbRankingTable *self);
