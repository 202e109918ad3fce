#include "plumb-thumbnail.h"

#include "plumb-scene.h"
#include "plumb-stretch.h"
#include "plumb-threads.h"
#include "plumb-ui.h"

#define LEAST_LENGTH PLUMB_PX (600)
#define LATE_SHARE 0.8

struct _PlumbThumbnail
{
  GtkButton parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *caption;

  PlumbLane *lane;
  PlumbRecipe *recipe;
  PlumbScene *scene;
};

G_DEFINE_FINAL_TYPE (PlumbThumbnail, plumb_thumbnail, GTK_TYPE_BUTTON)

static void
free_scene (gpointer data)
{
  PlumbScene *scene = data;

  g_clear_pointer (&scene->proof, plumb_proof_unref);
  plumb_level_unref (scene->level);
  g_free (scene);
}

static gpointer
prove (gpointer recipe, const PlumbJob *job)
{
  g_autoptr (PlumbLevel) whole = plumb_level_new (plumb_recipe_copy (recipe));
  PlumbScene scene = { .level = plumb_level_cut_to_horizon (whole), .selected = PLUMB_NO_INDEX };
  g_autoptr (PlumbReader) reader = plumb_reader_new (scene.level);

  scene.overlays = plumb_scene_route_overlays (reader->game);
  plumb_reader_measure (reader, job, &scene.extent);
  scene.proof = plumb_proof_new (scene.level, job);
  return g_memdup2 (&scene, sizeof scene);
}

static void
on_proved (gpointer owner, gpointer scene)
{
  PlumbThumbnail *self = owner;

  self->scene = scene;
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static double
place_to_show (const PlumbScene *scene)
{
  const PlumbSolution *solution = scene->proof->solutions[0];
  PlumbRange length = scene->extent.length;

  if (plumb_game_is_room (plumb_level_get_game (scene->level)))
    return (double) (length.min + length.max) / 2;
  if (solution == NULL || solution->breaks.len == 0
      || solution->breaks.data[0].from == PLUMB_NO_INDEX)
    return (double) length.min + (double) (length.max - length.min) * LATE_SHARE;

  g_autoptr (PlumbReader) reader = plumb_reader_new (scene->level);

  return (double) plumb_object_position (plumb_reader_at (reader, solution->breaks.data[0].from),
                                         reader->game->axis);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PlumbScene *scene = ((PlumbThumbnail *) data)->scene;

  if (scene == NULL)
    return;

  const PlumbRecipe *recipe = plumb_level_get_recipe (scene->level);
  PlumbRange breadth = recipe->game->breadth (recipe);
  PlumbPoint size = plumb_axis_orient (recipe->game->axis, width, height);
  PlumbView view = { .axis = recipe->game->axis, .across.size = size.x, .along.size = size.y };
  g_auto (PlumbPainter) painter;

  plumb_side_fit (&view.across, breadth, 0);
  plumb_side_fit (&view.along, (PlumbRange){ 0, LEAST_LENGTH }, 0);
  view.along.scale = view.across.scale = MIN (view.along.scale, view.across.scale);
  plumb_side_place (&view.across, (double) (breadth.min + breadth.max) / 2, size.x / 2);
  plumb_side_place (&view.along, place_to_show (scene), size.y / 2);
  plumb_painter_init_for_widget (&painter, area, cr, &view);
  plumb_scene_draw (scene, &painter);
}

static void
plumb_thumbnail_finalize (GObject *object)
{
  PlumbThumbnail *self = PLUMB_THUMBNAIL (object);

  plumb_lane_free (self->lane);
  plumb_recipe_free (self->recipe);
  g_clear_pointer (&self->scene, free_scene);
  G_OBJECT_CLASS (plumb_thumbnail_parent_class)->finalize (object);
}

static void
plumb_thumbnail_class_init (PlumbThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_thumbnail_finalize;
  plumb_set_template (klass, "plumb-thumbnail");
  plumb_bind_child (klass, PlumbThumbnail, picture);
  plumb_bind_child (klass, PlumbThumbnail, caption);
}

static void
plumb_thumbnail_init (PlumbThumbnail *self)
{
  static const PlumbLaneFuncs funcs
      = { prove, (GDestroyNotify) plumb_recipe_free, on_proved, free_scene };

  self->lane = plumb_lane_new (&funcs, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
  plumb_follow_theme (self->picture);
}

void
plumb_thumbnail_show (PlumbThumbnail *self, PlumbRecipe *recipe, const char *caption)
{
  g_autoptr (PlumbRecipe) old = self->recipe;

  self->recipe = recipe;
  gtk_label_set_text (self->caption, caption);
  plumb_set_accessible_label (self, caption);
  plumb_set_sensitive (self, recipe != NULL);
  if (old != NULL && recipe != NULL && plumb_recipe_equal (old, recipe))
    return;

  g_clear_pointer (&self->scene, free_scene);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  plumb_lane_cancel (self->lane);
  if (recipe != NULL)
    plumb_lane_submit (self->lane, plumb_recipe_copy (recipe));
}

const PlumbRecipe *
plumb_thumbnail_get_recipe (PlumbThumbnail *self)
{
  return self->recipe;
}
