/* Changing a level by hand. In a generated level, changes become edits that lie on top of the
 * recipe and travel with their floors; in a baked one, they change its objects.
 *
 * Each function returns a new recipe for the reader's level, and takes positions as they are
 * in that level. */
#pragma once

#include "plumb-kinds.h"

/* Those with the sorted ids that exist, markers too, in order of id; free () its data. */
PlumbObjectVector plumb_edit_find_objects (PlumbReader *reader, const PlumbIds *ids);

/* An object replaces the one with its id, or is added if there is none; a new one takes its id
 * from plumb_edit_free_id (). */
PlumbRecipe *plumb_edit_put (PlumbReader *reader, const PlumbObject *objects, size_t count);

/* The same for objects whose other members are these texts, any of which may be NULL. */
PlumbRecipe *plumb_edit_put_with_extras (PlumbReader *reader,
                                         const PlumbObject *objects,
                                         const char *const *extras,
                                         size_t count);
PlumbRecipe *plumb_edit_delete (PlumbReader *reader, const int64_t *ids, size_t count);

/* Drops the edits of these ids, whether they changed, added or deleted an object. */
PlumbRecipe *plumb_edit_revert (PlumbReader *reader, const int64_t *ids, size_t count);

/* Lists every object, and drops the seed, the bands, and edits that have no floor. */
PlumbRecipe *plumb_edit_bake (PlumbReader *reader);

/* This id and all above it are unused. */
int64_t plumb_edit_free_id (const PlumbRecipe *recipe);

/* For a generated level. The ranges include both ends, and stop short of its last floor. A
 * reroll pins what another seed makes of those floors; it tries several, starting from `seed`,
 * for the one that best meets the floors around it. */
PlumbRecipe *plumb_edit_pin (PlumbReader *reader, PlumbRange floors);
PlumbRecipe *plumb_edit_reroll (PlumbReader *reader, PlumbRange floors, uint64_t seed);
PlumbRecipe *plumb_edit_unpin (PlumbReader *reader, PlumbRange floors);
