#include "plumb-proof.h"

#include "plumb-stretch.h"

#include <string.h>

typedef struct
{
  PlumbProof *proof;
  /* NULL unless its level has the same rules. */
  const PlumbProof *earlier;
  PlumbRequest request;
  const PlumbJob *job;
  /* Only the first model reports progress, so that the figure never jumps back. */
  PlumbJob quiet_job;
  size_t n_models;
} Work;

static bool
same_rules (const PlumbLevel *a, const PlumbLevel *b)
{
  const PlumbRecipe *first = plumb_level_get_recipe (a);
  const PlumbRecipe *second = plumb_level_get_recipe (b);

  return first->game == second->game && plumb_level_get_stretch (a) == NULL
         && plumb_level_get_stretch (b) == NULL
         && memcmp (first->settings, second->settings, sizeof first->settings) == 0;
}

static bool
play_alike (const PlumbObject *a, const PlumbObject *b)
{
  return a != NULL && b != NULL && a->id == b->id && a->kind == b->kind && a->x == b->x
         && a->y == b->y && a->width == b->width && a->height == b->height
         && memcmp (a->props, b->props, sizeof a->props) == 0;
}

/* If cancelled, it says that everything differs. */
static PlumbChangedRange
find_change (PlumbLevel *before, PlumbLevel *after, const PlumbJob *job)
{
  g_autoptr (PlumbReader) old_reader = plumb_reader_new (before);
  g_autoptr (PlumbReader) new_reader = plumb_reader_new (after);
  PlumbChangedRange change = { .first = PLUMB_NO_INDEX };
  PlumbIndex old_index = 0;
  PlumbIndex new_index = 0;

  for (size_t turn = 0; turn % 4096 != 0 || !plumb_job_cancelled (job); turn++)
    {
      const PlumbObject *was = plumb_reader_at (old_reader, old_index);
      const PlumbObject *is = plumb_reader_at (new_reader, new_index);
      int order = was != NULL && is != NULL ? plumb_object_compare (was, is, new_reader->game->axis)
                                            : (was == NULL) - (is == NULL);
      bool differs = !play_alike (was, is);

      if (differs && change.first == PLUMB_NO_INDEX)
        change.first = new_index;
      if (was == NULL && is == NULL)
        return (PlumbChangedRange){ change.first, MAX (change.first, change.end),
                                    (int64_t) new_index - old_index };

      old_index += order <= 0;
      new_index += order >= 0;
      if (differs)
        change.end = new_index;
    }
  return (PlumbChangedRange){ .end = PLUMB_NO_INDEX };
}

static PlumbSolution *
solve_model (const Work *work, size_t number)
{
  PlumbLevel *level = work->proof->level;
  const PlumbModel *model = plumb_level_get_game (level)->models[number];
  const PlumbJob *job = number == 0 ? work->job : &work->quiet_job;
  PlumbRequest request = work->request;

  if (model->resumes && work->earlier != NULL)
    {
      request.earlier = work->earlier->solutions[number];
      request.change = find_change (work->earlier->level, level, job);
    }
  return plumb_solve (level, model, &request, job);
}

static void
run_part (void *data, size_t part)
{
  Work *work = data;
  PlumbLevel *level = work->proof->level;

  if (part < work->n_models)
    {
      work->proof->solutions[part] = solve_model (work, part);
      return;
    }

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  plumb_inspect (reader, &work->quiet_job, &work->proof->problems);
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer unused)
{
  return plumb_compare (((const PlumbProblem *) a)->from, ((const PlumbProblem *) b)->from);
}

void
plumb_problems_append (PlumbProblems *problems, const PlumbProblems *more)
{
  for (size_t i = 0; i < more->len; i++)
    *plumb_push (problems) = more->data[i];
}

static void
gather (PlumbProof *proof)
{
  const PlumbSolution *solution = proof->solutions[0];
  const PlumbStretch *stretch = plumb_level_get_stretch (proof->level);

  plumb_problems_append (&proof->problems, &solution->breaks);
  plumb_problems_append (&proof->problems, &solution->problems);
  plumb_problems_append (&proof->problems, &solution->tight);
  g_qsort_with_data (proof->problems.data, (int) proof->problems.len, sizeof (PlumbProblem),
                     compare_places, NULL);

  for (size_t i = 0; i < solution->graph.nodes.len && (stretch == NULL || i < stretch->n_objects);
       i++)
    proof->n_reached
        += (solution->graph.nodes.data[i].marks & (PLUMB_MARK_REACHED | PLUMB_MARK_PAST_BREAK))
           == PLUMB_MARK_REACHED;
}

static PlumbProof *
prove (const PlumbProof *earlier, PlumbLevel *level, bool with_graph, const PlumbJob *job)
{
  g_autoptr (PlumbProof) proof = g_atomic_rc_box_new0 (PlumbProof);

  proof->level = plumb_level_cut_to_horizon (level);

  g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);
  Work work = { .proof = proof,
                .request
                = { .want_graph = with_graph, .want_problems = true, .want_dead_ends = with_graph },
                .job = job };
  PlumbProblem no_start;

  if (earlier != NULL && same_rules (earlier->level, proof->level))
    work.earlier = earlier;
  if (job != NULL)
    work.quiet_job = *job;
  work.quiet_job.progress = NULL;

  if (plumb_start (reader, PLUMB_NO_INDEX, &work.request.start, &no_start))
    work.n_models = reader->game->n_models;
  else
    *plumb_push (&proof->problems) = no_start;

  plumb_job_for_each (job, run_part, &work, work.n_models + 1);
  if (plumb_job_cancelled (job))
    return NULL;
  if (work.n_models > 0)
    gather (proof);
  return g_steal_pointer (&proof);
}

PlumbProof *
plumb_proof_new (PlumbLevel *level, const PlumbJob *job)
{
  return prove (NULL, level, true, job);
}

PlumbProof *
plumb_proof_new_without_graph (PlumbLevel *level, const PlumbJob *job)
{
  return prove (NULL, level, false, job);
}

PlumbProof *
plumb_proof_update (const PlumbProof *earlier, PlumbLevel *level, const PlumbJob *job)
{
  return prove (earlier, level, true, job);
}

PlumbProof *
plumb_proof_ref (PlumbProof *proof)
{
  return g_atomic_rc_box_acquire (proof);
}

static void
clear_proof (gpointer data)
{
  PlumbProof *proof = data;

  for (size_t i = 0; i < PLUMB_MAX_MODELS; i++)
    plumb_solution_free (proof->solutions[i]);
  free (proof->problems.data);
  plumb_level_unref (proof->level);
}

void
plumb_proof_unref (PlumbProof *proof)
{
  g_atomic_rc_box_release_full (proof, clear_proof);
}

PlumbSolution *
plumb_level_solve (PlumbLevel *level, PlumbRequest request, const PlumbJob *job)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  if (!plumb_start (reader, PLUMB_NO_INDEX, &request.start, &(PlumbProblem){ 0 }))
    return NULL;
  return plumb_solve (level, reader->game->models[0], &request, job);
}
