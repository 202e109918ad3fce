/* A level's kinds as files and people see them: the game's, numbered as in its table, and then the
 * studio's own. The rules see only `kind`, and never see markers. */
#pragma once

#include "plumb-reader.h"

size_t plumb_kinds_count (const PlumbRecipe *recipe);
const char *plumb_kinds_get_name (const PlumbRecipe *recipe, size_t number);

/* In any letter case; −1 for an unknown name. */
int plumb_kinds_find (const PlumbRecipe *recipe, const char *name);

/* NULL for one of the game's. */
const PlumbOwnKind *plumb_kinds_get_own (const PlumbRecipe *recipe, size_t number);

/* The game's kind that it plays as, with its usual size. A marker's has no name and no
 * properties. */
PlumbKind plumb_kinds_describe (const PlumbRecipe *recipe, size_t number);

/* At the origin, with its usual size and properties. */
PlumbObject plumb_kinds_make_object (const PlumbRecipe *recipe, size_t number);

size_t plumb_kinds_number_of (const PlumbRecipe *recipe, const PlumbObject *object);

static inline const char *
plumb_kinds_name_of (const PlumbRecipe *recipe, const PlumbObject *object)
{
  return plumb_kinds_get_name (recipe, plumb_kinds_number_of (recipe, object));
}

/* The table of its `props`. */
static inline PlumbTable
plumb_kinds_props_of (const PlumbRecipe *recipe, const PlumbObject *object)
{
  return plumb_kinds_describe (recipe, plumb_kinds_number_of (recipe, object)).props;
}

/* Makes an object of one recipe a kind of another, or of the same. It keeps its box, and the
 * game's properties that both kinds have. */
void plumb_kinds_convert (PlumbObject *object,
                          const PlumbRecipe *from,
                          const PlumbRecipe *to,
                          size_t number);

/* A property gives way to one of the game's that has its name. */
bool
plumb_kinds_have_property (const PlumbRecipe *recipe, size_t number, const PlumbProperty *property);

/* Takes the studio, and makes each object what its kind's name now means. Where that name is no
 * longer declared, it becomes the kind that it played as, and a marker is deleted. */
void plumb_recipe_change_studio (PlumbRecipe *recipe, PlumbStudio *studio);

/* All that an export holds, in order: a level's objects and its markers.
 *
 *   PlumbListing listing = plumb_listing_begin (reader);
 *   while ((object = plumb_listing_next (&listing)) != NULL)
 */
typedef struct
{
  PlumbReader *reader;
  /* The index of the next object that is no marker. */
  PlumbIndex next;
  const PlumbObject *markers;
  size_t n_markers;
} PlumbListing;

PlumbListing plumb_listing_begin (PlumbReader *reader);
const PlumbObject *plumb_listing_next (PlumbListing *listing);

/* The markers that may reach into a range along the axis. */
const PlumbObject *
plumb_level_find_markers (const PlumbLevel *level, PlumbRange range, size_t *count);

/* NULL if no marker has the id. */
const PlumbObject *plumb_level_find_marker (const PlumbLevel *level, int64_t id);
