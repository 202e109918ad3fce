/* A scene and the view of it, which a canvas, its ruler and its minimap share. It emits
 * "changed" when either is different, and "band-selected". */
#pragma once

#include "plumb-scene.h"
#include "plumb-skin-watch.h"

#include <glib-object.h>

#define PLUMB_TYPE_STAGE (plumb_stage_get_type ())
G_DECLARE_FINAL_TYPE (PlumbStage, plumb_stage, PLUMB, STAGE, GObject)

/* The scene's level, and the reader, are NULL until a level is set. */
const PlumbScene *plumb_stage_get_scene (PlumbStage *self);
const PlumbView *plumb_stage_get_view (PlumbStage *self);
PlumbReader *plumb_stage_get_reader (PlumbStage *self);
PlumbSkinWatch *plumb_stage_get_skins (PlumbStage *self);

/* Changes whenever the level or its proof does. */
guint plumb_stage_get_serial (PlumbStage *self);

/* With `keep_place`, the floor at the view's leading edge stays there. */
void plumb_stage_set_level (PlumbStage *self,
                            PlumbLevel *level,
                            const PlumbExtent *extent,
                            gboolean keep_place);
void plumb_stage_set_proof (PlumbStage *self, PlumbProof *proof);
void plumb_stage_set_marks (PlumbStage *self, const PlumbEditMarks *marks);
void plumb_stage_set_overlays (PlumbStage *self, guint32 overlays);

/* NULL for none. The view is fitted to it. */
void plumb_stage_set_phone (PlumbStage *self, const PlumbPhone *phone);

/* `onward` is borrowed until the next call. */
void plumb_stage_set_selection (PlumbStage *self, PlumbIndex selected, const PlumbSolution *onward);
void plumb_stage_set_run (PlumbStage *self, PlumbRun *run, const PlumbPilot *pilot);

/* Their runs are borrowed until the next call. */
void plumb_stage_set_run_marks (PlumbStage *self, const PlumbRunMarks *marks);

/* NULL hides the player. With `follow`, the view moves to it. */
void plumb_stage_set_state (PlumbStage *self, const PlumbState *state, gboolean follow);

void plumb_stage_select_band (PlumbStage *self, size_t band);
size_t plumb_stage_get_band (PlumbStage *self);

/* All in picture pixels. */
void plumb_stage_resize (PlumbStage *self, PlumbPoint size);
void plumb_stage_pan (PlumbStage *self, PlumbPoint distance);
void plumb_stage_zoom (PlumbStage *self, double factor, PlumbPoint about);

/* Pans just enough for a point of the picture to lie that far within the view. */
void plumb_stage_reveal (PlumbStage *self, PlumbPoint point, double margin);

void plumb_stage_fit_breadth (PlumbStage *self);
void plumb_stage_fit_all (PlumbStage *self);

/* Puts a position at a share of the way along the view. */
void plumb_stage_show_position (PlumbStage *self, double position, double share);

/* Centres an object, zooming in if it would be too small to see. */
void plumb_stage_show_object (PlumbStage *self, const PlumbObject *object);

/* The same for a floor's first object, whose index it returns; PLUMB_NO_INDEX if it has none. */
PlumbIndex plumb_stage_show_floor (PlumbStage *self, int64_t floor);

/* The floor in the middle of the view, or one outside the stretch that was asked for. */
int64_t plumb_stage_get_floor (PlumbStage *self);
