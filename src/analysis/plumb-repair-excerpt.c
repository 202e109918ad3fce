/* Cutting excerpts from a level under repair, and solving them. */
#include "plumb-repair-private.h"

/* Floors kept on either side, so that an excerpt's ends change no run. */
#define MARGIN 3

bool
plumb_mender_init (PlumbMender *self, PlumbLevel *level, const PlumbJob *job)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  PlumbExtent extent;

  *self = (PlumbMender){
    .reader = plumb_reader_new (level),
    .repairer = recipe->game->repairer,
    .job = job != NULL ? *job : (PlumbJob){ 0 },
    .blank = plumb_recipe_new (recipe->game),
    .amendments = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free),
    .free_id = plumb_edit_free_id (recipe),
    .afresh = true,
    .start_id = -1,
  };
  self->job.progress = NULL;
  for (size_t i = 0; i < PLUMB_MAX_PARAMS; i++)
    self->blank->settings[i] = recipe->settings[i];
  if (!plumb_reader_measure (self->reader, job, &extent))
    return false;

  self->n_floors = extent.n_floors;
  /* Only where the kinds decide what a state holds. */
  for (PlumbIndex index = 0; recipe->game->fields_in_use != NULL && index < extent.n_objects;
       index++)
    self->blank->outside_kinds |= 1U << plumb_reader_at (self->reader, index)->kind;
  if (self->repairer != NULL && self->repairer->is_essential != NULL)
    for (PlumbIndex index = 0; index < extent.n_objects; index++)
      if (self->repairer->is_essential (plumb_reader_at (self->reader, index)))
        *plumb_push (&self->essentials) = *plumb_reader_at (self->reader, index);
  return true;
}

void
plumb_mender_clear (PlumbMender *self)
{
  g_clear_pointer (&self->reader, plumb_reader_free);
  g_clear_pointer (&self->blank, plumb_recipe_free);
  g_clear_pointer (&self->amendments, g_hash_table_unref);
  g_clear_pointer (&self->essentials.data, free);
}

void
plumb_mender_amend (PlumbMender *self, const PlumbAmendment *amendment)
{
  PlumbAmendment *kept = g_hash_table_lookup (self->amendments, &amendment->after.id);

  if (kept == NULL)
    {
      kept = g_memdup2 (amendment, sizeof *amendment);
      g_hash_table_insert (self->amendments, &kept->before.id, kept);
    }
  kept->after = amendment->after;
  kept->deleted = amendment->deleted;
  if (amendment->added)
    self->free_id = plumb_max (self->free_id, amendment->after.id + 1);
}

int64_t
plumb_mender_position (const PlumbMender *self)
{
  if (self->afresh && self->start_id < 0)
    return INT64_MIN;
  return plumb_state_position (self->reader->game, &self->state);
}

int64_t
plumb_mender_offset (PlumbMender *self, int64_t position, int64_t floors)
{
  if (position == INT64_MIN || position == INT64_MAX)
    return position;

  int64_t floor = plumb_reader_floor_at (self->reader, position) + floors;

  if (floor <= 0 && floors <= 0)
    return INT64_MIN;
  return floor < self->n_floors ? plumb_reader_floor_position (self->reader, floor) : INT64_MAX;
}

static int
compare_objects (gconstpointer a, gconstpointer b, gpointer game)
{
  return plumb_object_compare (a, b, ((const PlumbGame *) game)->axis);
}

static bool
meets (const PlumbObject *object, PlumbAxis axis, PlumbRange range)
{
  int64_t position = plumb_object_position (object, axis);

  return position <= range.max && position + plumb_object_length (object, axis) >= range.min;
}

PlumbObjectVector
plumb_mender_cut (PlumbMender *self, int64_t until)
{
  PlumbReader *reader = self->reader;
  PlumbAxis axis = reader->game->axis;
  PlumbRange range = { plumb_mender_offset (self, plumb_mender_position (self), -MARGIN),
                       plumb_mender_offset (self, until, MARGIN) };
  PlumbIndex index = range.min > INT64_MIN ? plumb_reader_seek_overlapping (reader, range.min) : 0;
  PlumbObjectVector objects = { 0 };
  const PlumbObject *object;
  GHashTableIter iter;
  gpointer value;

  for (; (object = plumb_reader_at (reader, index)) != NULL
         && plumb_object_position (object, axis) <= range.max;
       index++)
    if (meets (object, axis, range) && !g_hash_table_contains (self->amendments, &object->id))
      *plumb_push (&objects) = *object;
  for (size_t i = 0; i < self->essentials.len; i++)
    if (!meets (&self->essentials.data[i], axis, range))
      *plumb_push (&objects) = self->essentials.data[i];

  g_hash_table_iter_init (&iter, self->amendments);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const PlumbAmendment *amendment = value;

      if (!amendment->deleted && meets (&amendment->after, axis, range))
        *plumb_push (&objects) = amendment->after;
    }
  g_qsort_with_data (objects.data, (int) objects.len, sizeof (PlumbObject), compare_objects,
                     (gpointer) reader->game);
  return objects;
}

PlumbLevel *
plumb_mender_build (const PlumbMender *self, const PlumbObjectVector *objects)
{
  PlumbRecipe *recipe = plumb_recipe_copy (self->blank);
  PlumbObjectVector copy
      = { plumb_alloc (objects->len, sizeof (PlumbObject)), objects->len, objects->len };

  for (size_t i = 0; i < objects->len; i++)
    {
      copy.data[i] = objects->data[i];
      if (self->repairer->simplify != NULL)
        self->repairer->simplify (&copy.data[i]);
    }
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (recipe->game->axis, copy, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

PlumbSolution *
plumb_mender_solve (const PlumbMender *self, PlumbLevel *excerpt, int64_t until, bool is_trial)
{
  PlumbJob job = self->job;
  PlumbRequest request = {
    .start = self->state, .bounded = until < INT64_MAX, .until = until, .in_haste = is_trial
  };

  if (self->afresh)
    {
      g_autoptr (PlumbReader) reader = plumb_reader_new (excerpt);
      PlumbIndex at
          = self->start_id < 0 ? PLUMB_NO_INDEX : plumb_reader_find (reader, self->start_id);
      PlumbProblem no_start;

      if (!plumb_start (reader, at, &request.start, &no_start))
        return NULL;
    }
  if (is_trial && self->repairer->trial_budget > 0)
    job.budget = self->repairer->trial_budget;
  return plumb_solve (excerpt, self->reader->game->models[0], &request, &job);
}
