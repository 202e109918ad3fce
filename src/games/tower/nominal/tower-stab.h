/* Two segment trees over the platforms' distinct centres, which keep the nominal model at
 * O(n log n) on towers where scanning its window would be quadratic. */
#pragma once

#include "plumb-object.h"

typedef struct TowerStab TowerStab;

typedef PlumbIds TowerCentres;

/* Adds a centre to a list that is to be given to tower_stab_new (). */
void tower_centres_add (TowerCentres *centres, size_t *n_sorted, int64_t centre);

/* Takes the centres. */
TowerStab *tower_stab_new (TowerCentres centres);
void tower_stab_free (TowerStab *stab);

/* Sources come in order of index, and expire in that order. */
void tower_stab_add_source (TowerStab *stab, PlumbRange span, PlumbIndex index, int64_t score);

/* The richest source from `oldest` on whose span holds a centre, or PLUMB_NO_INDEX. */
PlumbIndex
tower_stab_best_source (TowerStab *stab, int64_t centre, PlumbIndex oldest, int64_t *score);

/* Targets come in order of index too. */
void tower_stab_add_target (TowerStab *stab, int64_t centre, PlumbIndex index);

/* One past the last target whose centre is in a span, or 0. */
PlumbIndex tower_stab_targets_end (const TowerStab *stab, PlumbRange span);
