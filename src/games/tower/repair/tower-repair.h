/* The tower's remedies, and the parts of them that floors shares. */
#pragma once

#include "tower/tower-rules.h"

#define TOWER_EASED N_ ("Slow the ceiling over {name} from {0} to {1} px a frame")

extern const PlumbRepairer tower_repairer;

bool tower_site_is_ceiling (const PlumbSite *site);

/* Slows the ceiling over one row of platforms, or over several. */
void tower_suggest_easing (const PlumbSite *site, PlumbRemedies *remedies);

/* Moves, resizes and adds platforms. */
void tower_suggest_building (const PlumbSite *site, PlumbRemedies *remedies);

/* Makes plain one platform of another kind, or all. */
void tower_suggest_taming (const PlumbSite *site, PlumbRemedies *remedies);

int64_t tower_passed_at (const void *rules, const PlumbObject *object);

bool tower_may_pass (const void *data,
                     const PlumbObjectVector *objects,
                     const PlumbState *start,
                     int64_t until);
