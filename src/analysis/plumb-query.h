/* Finding frames of a run by a condition on their state fields, number, keys and moments. */
#pragma once

#include "plumb-moments.h"

typedef struct PlumbQuery PlumbQuery;

/* Those that a condition may use, as "a, b, c". */
char *plumb_query_list_names (const PlumbGame *game);

/* It finds the frames on which the condition starts to hold. */
PlumbQuery *plumb_query_parse (const PlumbGame *game, const char *text, GError **error);

/* It finds every frame with a moment. */
PlumbQuery *plumb_query_new_for_moments (void);
void plumb_query_free (PlumbQuery *query);

/* The nearest such frame after `from`, or with a negative direction before it; −1 if there is
 * none, or if cancelled. */
int64_t plumb_query_find (const PlumbQuery *query,
                          const PlumbRun *run,
                          int64_t from,
                          int direction,
                          const PlumbJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbQuery, plumb_query_free)
