/* Endings, scores and mismatches put into words. All return plain text, never markup. */
#pragma once

#include "plumb-glib.h"
#include "plumb-problem-words.h"

/* Such as "The ceiling caught up". */
const char *plumb_words_ending (const PlumbGame *game, const PlumbState *state);

/* Such as "The ceiling caught up at frame 310 (5.1 s), with 12 coins". */
void plumb_words_append_ending (GString *report,
                                const PlumbGame *game,
                                int frame_rate,
                                const PlumbState *end);

/* Such as "41.3 s" or "1:02:03". */
char *plumb_words_duration (int frame_rate, int64_t frames);

/* Such as "212 coins", or points in a game that scores those. */
char *plumb_words_coins (const PlumbGame *game, int64_t coins);

/* For a run that died: whether the level or whoever played it is at fault. Otherwise NULL. */
const char *
plumb_words_blame (PlumbReader *reader, const PlumbSolution *solution, const PlumbState *end);

/* Such as "212 coins in 41.3 s"; a model that cannot be played has no time. */
char *plumb_words_score (const PlumbGame *game, const PlumbSolution *solution);

/* Such as "2 px, 1 frame". */
char *plumb_words_margin (const PlumbMargin *margin);

/* What a replay's hashes and expectations say against it, or NULL if they all hold. */
char *plumb_words_mismatch (const PlumbReplay *replay, const PlumbVerification *verification);

/* Takes a phrase, and returns it with a capital. */
char *plumb_words_capitalise (char *phrase);

/* Sets an error that says why play cannot start. Always returns FALSE. */
gboolean
plumb_words_refuse_start (PlumbReader *reader, const PlumbProblem *problem, GError **error);

/* Says which floors a result concerns. NULL for a whole level that has an end. */
char *plumb_words_horizon (const PlumbRecipe *recipe);
char *plumb_words_stretch (const PlumbLevel *level);
