/* A ranking's levels, sorted by any column. It emits "chosen" and "activated". */
#pragma once

#include "plumb-ranking.h"

#include <adwaita.h>

#define PLUMB_TYPE_RANKING_TABLE (plumb_ranking_table_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRankingTable, plumb_ranking_table, PLUMB, RANKING_TABLE, AdwBin)

void plumb_ranking_table_show (PlumbRankingTable *self, PlumbRanking *ranking);

/* Leaves out the complete levels, and says what is wrong with the others. */
void plumb_ranking_table_set_only_problems (PlumbRankingTable *self, gboolean only_problems);

/* It takes the focus too. */
void plumb_ranking_table_choose_first (PlumbRankingTable *self);

/* NULL if no row is. */
const PlumbRanked *plumb_ranking_table_get_chosen (PlumbRankingTable *self);
