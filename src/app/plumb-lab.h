/* What the parts of the Lab page share: the level, the chosen player, and the ways out of the
 * page. It emits "changed" when the player or the game is another. The window answers its other
 * signals: "show-floor", "watch" with a recording, "open" with a path, and "import" with a recipe.
 */
#pragma once

#include "plumb-curve.h"
#include "plumb-prover.h"

#define PLUMB_LAB_MAX_PLAYERS 4
#define PLUMB_NO_FLOOR (-1)

#define PLUMB_TYPE_LAB (plumb_lab_get_type ())
G_DECLARE_FINAL_TYPE (PlumbLab, plumb_lab, PLUMB, LAB, GObject)

/* It borrows both. */
PlumbLab *plumb_lab_new (PlumbDocument *document, PlumbProver *prover);

PlumbDocument *plumb_lab_get_document (PlumbLab *self);
PlumbProver *plumb_lab_get_prover (PlumbLab *self);
const PlumbRecipe *plumb_lab_get_recipe (PlumbLab *self);

/* The game's simulated players; NULL past the last. */
const PlumbPilot *plumb_lab_get_player (PlumbLab *self, size_t index);
size_t plumb_lab_get_chosen (PlumbLab *self);
void plumb_lab_choose (PlumbLab *self, size_t index);

static inline const PlumbPilot *
plumb_lab_get_chosen_player (PlumbLab *self)
{
  return plumb_lab_get_player (self, plumb_lab_get_chosen (self));
}

/* Goes to the Design page: to a floor or, for `whole_campaign`, to a level of a campaign. */
void plumb_lab_show_place (PlumbLab *self, int64_t at, gboolean whole_campaign);

/* Takes the recipe, makes it the open level in one undo step, and goes to the Design page. */
void plumb_lab_show_level (PlumbLab *self, PlumbRecipe *recipe);

/* Goes to the Replay page, with a run that died at one of the curve's points. */
void plumb_lab_watch_death (PlumbLab *self, PlumbCurve *curve, size_t point);
void plumb_lab_open_file (PlumbLab *self, const char *path);

/* Opens a level that has no file of its own, in place of the open one. */
void plumb_lab_import_level (PlumbLab *self, const PlumbRecipe *recipe);
