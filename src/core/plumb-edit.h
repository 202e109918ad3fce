/* Changing a level by hand. In a generated level, changes become edits that lie on top of the
 * recipe and travel with their floors; in a baked one, they change its objects. */
#pragma once

#include "plumb-reader.h"

typedef PLUMB_VECTOR (int64_t) PlumbIds;

/* Each of these returns a new recipe for the reader's level, and takes positions as they are
 * in that level. */

/* An object replaces the one with its id, or is added if there is none; a new one takes its id
 * from plumb_edit_free_id (). */
PlumbRecipe *plumb_edit_put (PlumbReader *reader, const PlumbObject *objects, size_t count);
PlumbRecipe *plumb_edit_delete (PlumbReader *reader, const int64_t *ids, size_t count);

/* This id and all above it are unused. */
int64_t plumb_edit_free_id (const PlumbRecipe *recipe);
