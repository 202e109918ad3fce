/* What a stage shows. */
#include "plumb-stage-private.h"

#include "plumb-gobject.h"

#define END_MARGIN 80.0

static guint changed_signal;
static guint band_selected_signal;

G_DEFINE_FINAL_TYPE (PlumbStage, plumb_stage, G_TYPE_OBJECT)

static void
plumb_stage_finalize (GObject *object)
{
  PlumbStage *self = PLUMB_STAGE (object);

  plumb_reader_free (self->reader);
  g_object_unref (self->skins);
  plumb_run_unref (self->scene.run);
  g_clear_pointer (&self->scene.proof, plumb_proof_unref);
  G_OBJECT_CLASS (plumb_stage_parent_class)->finalize (object);
}

static void
plumb_stage_class_init (PlumbStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_stage_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  band_selected_signal = plumb_signal_new (klass, "band-selected", G_TYPE_NONE);
}

void
plumb_stage_announce (PlumbStage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
plumb_stage_init (PlumbStage *self)
{
  self->skins = g_object_new (PLUMB_TYPE_SKIN_WATCH, NULL);
  plumb_connect (self->skins, "changed", plumb_stage_announce, self);
  self->awaited_floor = -1;
  self->scene.selected = PLUMB_NO_INDEX;
  self->view.along = self->view.across = (PlumbViewSide){ .scale = 1, .size = 600 };
}

const PlumbScene *
plumb_stage_get_scene (PlumbStage *self)
{
  return &self->scene;
}

const PlumbView *
plumb_stage_get_view (PlumbStage *self)
{
  return &self->view;
}

PlumbReader *
plumb_stage_get_reader (PlumbStage *self)
{
  return self->reader;
}

PlumbSkinWatch *
plumb_stage_get_skins (PlumbStage *self)
{
  return self->skins;
}

guint
plumb_stage_get_serial (PlumbStage *self)
{
  return self->serial;
}

/* Where the view's leading edge must be in another level to stay at the same floor. */
static double
matching_origin (PlumbStage *self, PlumbReader *other, const PlumbExtent *extent)
{
  double origin = self->view.along.origin;
  int64_t floor = plumb_reader_floor_at (self->reader, (int64_t) origin);
  double start = (double) plumb_reader_floor_position (self->reader, floor);
  double length = (double) plumb_reader_floor_position (self->reader, floor + 1) - start;
  double new_start = (double) plumb_reader_floor_position (other, floor);
  double new_length = (double) plumb_reader_floor_position (other, floor + 1) - new_start;

  if (origin > start && length > 0 && floor + 1 < extent->n_floors)
    return new_start + (origin - start) * new_length / length;
  return new_start + (origin - start);
}

void
plumb_stage_set_level (PlumbStage *self,
                       PlumbLevel *level,
                       const PlumbExtent *extent,
                       gboolean keep_place)
{
  if (level == self->scene.level)
    return;

  PlumbReader *reader = plumb_reader_new (level);
  PlumbView *view = &self->view;
  PlumbPoint size = plumb_view_size (view);

  keep_place = keep_place && self->reader != NULL;

  /* The floors of a level without bands are only its objects, which edits move. */
  if (keep_place && plumb_level_get_recipe (level)->bands.len > 0
      && plumb_level_get_recipe (self->scene.level)->bands.len > 0
      && plumb_level_get_whole (level) != plumb_level_get_whole (self->scene.level))
    view->along.origin = matching_origin (self, reader, extent);

  plumb_reader_free (self->reader);
  self->reader = reader;
  self->scene.level = level;
  self->scene.extent = *extent;
  self->scene.selected = PLUMB_NO_INDEX;
  self->serial++;
  plumb_skin_watch_set_studio (self->skins, plumb_level_get_recipe (level)->studio);

  if (!keep_place)
    {
      view->axis = reader->game->axis;
      self->awaited_floor = -1;
      self->fitting = TRUE;
      plumb_stage_resize (self, size);
      plumb_side_place (&view->along, (double) extent->length.min, END_MARGIN);
      plumb_stage_select_band (self,
                               plumb_recipe_band_of_floor (plumb_level_get_recipe (level), 0));
    }
  if (self->awaited_floor >= 0)
    plumb_stage_show_floor (self, self->awaited_floor);
  plumb_stage_settle (self);
}

void
plumb_stage_set_proof (PlumbStage *self, PlumbProof *proof)
{
  if (proof == self->scene.proof)
    return;

  g_clear_pointer (&self->scene.proof, plumb_proof_unref);
  self->scene.proof = proof != NULL ? plumb_proof_ref (proof) : NULL;
  self->serial++;
  plumb_stage_announce (self);
}

void
plumb_stage_set_marks (PlumbStage *self, const PlumbEditMarks *marks)
{
  self->scene.marks = *marks;
  plumb_stage_announce (self);
}

void
plumb_stage_set_overlays (PlumbStage *self, guint32 overlays)
{
  self->scene.overlays = overlays;
  plumb_stage_announce (self);
}

void
plumb_stage_set_phone (PlumbStage *self, const PlumbPhone *phone)
{
  if (phone == self->scene.phone)
    return;

  self->scene.phone = phone;
  plumb_stage_fit_breadth (self);
}

void
plumb_stage_set_selection (PlumbStage *self, PlumbIndex selected, const PlumbSolution *onward)
{
  self->scene.selected = selected;
  self->scene.onward = onward;
  plumb_stage_announce (self);
}

void
plumb_stage_set_run (PlumbStage *self, PlumbRun *run, const PlumbPilot *pilot)
{
  PlumbRun *previous = self->scene.run;

  self->scene.pilot = pilot;
  self->scene.run = run != NULL ? plumb_run_ref (run) : NULL;
  plumb_run_unref (previous);
  plumb_stage_announce (self);
}

void
plumb_stage_set_run_marks (PlumbStage *self, const PlumbRunMarks *marks)
{
  self->scene.run_marks = *marks;
  plumb_stage_announce (self);
}

void
plumb_stage_set_state (PlumbStage *self, const PlumbState *state, gboolean follow)
{
  self->scene.has_state = state != NULL;
  if (state != NULL)
    self->scene.state = *state;
  if (state != NULL && self->reader != NULL)
    self->serial += plumb_reader_extend (
        self->reader, plumb_state_position (self->reader->game, state), &self->scene.extent);
  self->following = follow && state != NULL;
  plumb_stage_settle (self);
}

void
plumb_stage_select_band (PlumbStage *self, size_t band)
{
  if (band == self->band)
    return;

  self->band = band;
  g_signal_emit (self, band_selected_signal, 0);
}

size_t
plumb_stage_get_band (PlumbStage *self)
{
  return self->band;
}
