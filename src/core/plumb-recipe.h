/* What a level file holds: all that is needed to make the level, and no generated geometry. */
#pragma once

#include "plumb-edit-list.h"
#include "plumb-object-list.h"
#include "plumb-origin.h"
#include "plumb-studio.h"

#define PLUMB_MAX_BANDS 10000
#define PLUMB_MAX_FLOORS 10000000

/* An endless level's horizon lies this far into its last band, but no deeper than the second. */
#define PLUMB_HORIZON_FLOORS 200
#define PLUMB_MAX_HORIZON 100000

typedef struct PlumbGame PlumbGame;

/* Every `extra` holds a file's members that Plumbline does not know, as that format's text. */
typedef struct
{
  int64_t from;
  int64_t values[PLUMB_MAX_PARAMS];
  char *extra;
} PlumbBand;

/* The profile that a level follows, and what that held when it was last applied, by which the
 * level's own changes are told from the profile's. It has no effect on play. */
typedef struct
{
  /* NULL for none. */
  char *path;
  /* Bit n is set if it held setting n. */
  uint64_t given;
  int64_t settings[PLUMB_MAX_PARAMS];
  /* A digest of all else that it held. */
  uint32_t look;
} PlumbProfileLink;

typedef struct
{
  const PlumbGame *game;
  char *name;
  uint64_t seed;
  /* It was given as a negative number, and is written back as one. */
  bool seed_negative;
  int64_t settings[PLUMB_MAX_PARAMS];
  /* With none, nothing is generated. */
  PLUMB_VECTOR (PlumbBand) bands;
  /* Objects placed by hand, on top of the generated ones. Copies of a recipe share it. */
  PlumbObjectList *placed;
  /* Shared likewise, and empty without bands. */
  PlumbEditList *edits;
  /* Shared likewise. Its markers are among `placed` and `edits`; see plumb-kinds.h. */
  PlumbStudio *studio;
  /* Shared likewise, and NULL unless the level was imported through a mapping. */
  PlumbOrigin *origin;
  /* For an excerpt, which plays by the rules of its whole level: bit n is set if that has kind n.
   */
  uint32_t outside_kinds;
  char *extra;
  char *settings_extra;
  PlumbProfileLink profile;
} PlumbRecipe;

typedef enum
{
  PLUMB_FAULT_NONE,
  PLUMB_FAULT_SETTING,
  PLUMB_FAULT_BAND_VALUE,
  PLUMB_FAULT_BAND_ORDER,
  PLUMB_FAULT_RESERVED_ID,
  PLUMB_FAULT_NO_GENERATOR,
} PlumbFaultCode;

typedef struct
{
  PlumbFaultCode code;
  size_t band;
  size_t param;
  int64_t id;
} PlumbFault;

PlumbRecipe *plumb_recipe_new (const PlumbGame *game);
PlumbRecipe *plumb_recipe_copy (const PlumbRecipe *recipe);
void plumb_recipe_free (PlumbRecipe *recipe);

/* Compares what an editor can change. */
bool plumb_recipe_equal (const PlumbRecipe *a, const PlumbRecipe *b);

/* Only a recipe with no fault may become a level. */
PlumbFault plumb_recipe_check (const PlumbRecipe *recipe);

/* Whether its generator may give an object this id. */
bool plumb_recipe_reserves_id (const PlumbRecipe *recipe, int64_t id);

/* NULL is no profile. */
void plumb_recipe_set_profile (PlumbRecipe *recipe, const PlumbProfileLink *link);

void plumb_recipe_set_name (PlumbRecipe *recipe, const char *name);

/* Both take the list. */
void plumb_recipe_set_edits (PlumbRecipe *recipe, PlumbEditList *edits);
void plumb_recipe_set_placed (PlumbRecipe *recipe, PlumbObjectList *placed);

/* Calls back for every placed, edited and pinned object, with the list that holds its extra. It may
 * change anything but their boxes and ids. */
typedef void (*PlumbChangeFunc) (void *data, PlumbObject *object, PlumbStringVector *extras);
void plumb_recipe_change_objects (PlumbRecipe *recipe, PlumbChangeFunc change, void *data);

/* The other members of one of its placed objects, or of any object of its level; or NULL. */
const char *plumb_recipe_get_extra (const PlumbRecipe *recipe, const PlumbObject *object);

bool plumb_recipe_is_endless (const PlumbRecipe *recipe);

/* How many floors its bands run over, or in a campaign, how many levels. The band functions
 * below count in the same unit. For an endless level it is the horizon: the floors that stand
 * for the whole, wherever no others are asked for. */
int64_t plumb_recipe_count (const PlumbRecipe *recipe);

/* A floor of the level that the recipe picks. */
PlumbAnchor plumb_recipe_anchor (const PlumbRecipe *recipe, int64_t floor);

/* It generates no more floors than this. */
int64_t plumb_recipe_most_floors (const PlumbRecipe *recipe);

/* There must be a band. The second takes a real floor, even in a campaign. */
size_t plumb_recipe_band_at (const PlumbRecipe *recipe, int64_t floor);
size_t plumb_recipe_band_of_floor (const PlumbRecipe *recipe, int64_t floor);

/* Its first and last floor; min > max for a band that starts past the level's end. */
PlumbRange plumb_recipe_band_floors (const PlumbRecipe *recipe, size_t band);

/* Appends a band with every parameter at its value if missing. */
PlumbBand *plumb_recipe_append_band (PlumbRecipe *recipe, int64_t from);

/* Starts a copy of the band that holds `from` there, unless one starts there already, and
 * returns its index. */
size_t plumb_recipe_split_band (PlumbRecipe *recipe, int64_t from);

/* Its floors go to the band before it, or for the first, to the one after. */
void plumb_recipe_remove_band (PlumbRecipe *recipe, size_t band);

/* Moves the start of any band but the first, keeping it between its neighbours. */
void plumb_recipe_move_band (PlumbRecipe *recipe, size_t band, int64_t from);
