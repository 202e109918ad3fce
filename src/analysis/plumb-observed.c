/* The curve of real players, from where their replays ended. */
#include "plumb-fit.h"

#include "plumb-batch.h"
#include "plumb-curve-private.h"
#include "plumb-file.h"

#include <glib/gi18n.h>

/* A replay that does not play as it was recorded says nothing of where its player died. */
static gboolean
is_of_use (const PlumbCurve *curve, const PlumbBatchEntry *entry)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (curve->level);

  if (entry->error != NULL || entry->game != recipe->game || entry->mismatch != NULL)
    return FALSE;
  return !recipe->game->is_campaign || curve->options.whole_campaign
         || entry->index == recipe->settings[recipe->game->index_setting];
}

/* The floors or levels on which it was put to the test. One that it left unfinished is not. */
static PlumbRange
tried (const PlumbCurve *curve, const PlumbBatchEntry *entry)
{
  PlumbOutcome outcome = entry->verification.end.outcome;
  PlumbRange range
      = curve->options.whole_campaign ? (PlumbRange){ entry->index, entry->index } : entry->faced;

  range.max -= outcome == PLUMB_PLAYING;
  return range;
}

static void
count_replay (PlumbObserved *observed, const PlumbBatchEntry *entry)
{
  PlumbCurve *curve = observed->curve;
  PlumbRange range = tried (curve, entry);

  for (size_t i = plumb_curve_find (curve, range.min); i <= plumb_curve_find (curve, range.max);
       i++)
    {
      const PlumbCurvePoint *point = &curve->points[i];
      int64_t last = point->at + point->span - 1;
      int64_t floors = MIN (last, range.max) - MAX (point->at, range.min) + 1;

      if (floors <= 0)
        continue;
      curve->tallies[i].arrivals += floors;
      if (entry->verification.end.outcome != PLUMB_DEAD || range.max > last)
        continue;
      curve->tallies[i].deaths++;
      if (observed->deaths[i] == NULL)
        observed->deaths[i] = g_strdup (entry->path);
    }
}

static PlumbBatch *
play_folder (const char *folder, const PlumbJob *job, GError **error)
{
  g_auto (GStrv) files = plumb_batch_list ((const char *const[]){ folder, NULL }, error);
  PlumbJobPart part;

  if (files == NULL)
    return NULL;
  plumb_job_part (&part, job, 0, PLUMB_LAB_PROGRESS);
  part.total = g_strv_length (files);
  return plumb_batch_play (
      &(PlumbBatchRequest){ .files = (const char *const *) files, .skip_levels = TRUE }, &part.job);
}

PlumbObserved *
plumb_observed_load (PlumbLevel *level,
                     const PlumbCurveOptions *options,
                     const char *folder,
                     const PlumbJob *job,
                     GError **error)
{
  PlumbCurveOptions layout = { .whole_campaign = options->whole_campaign,
                               .first = options->first,
                               .count = options->count };
  g_autoptr (PlumbBatch) batch = play_folder (folder, job, error);
  PlumbCurve *curve = batch != NULL ? plumb_curve_lay_out (level, &layout, job) : NULL;

  if (curve == NULL)
    return NULL;

  g_autoptr (PlumbObserved) observed = g_atomic_rc_box_new0 (PlumbObserved);

  observed->curve = curve;
  observed->deaths = g_new0 (char *, curve->n_points);
  for (size_t i = 0; i < batch->entries.len && curve->n_points > 0; i++)
    if (is_of_use (curve, &batch->entries.data[i]))
      {
        count_replay (observed, &batch->entries.data[i]);
        observed->n_replays++;
        observed->n_other_seeds
            += batch->entries.data[i].seed != plumb_level_get_recipe (level)->seed
               && batch->entries.data[i].is_generated;
      }
  observed->n_skipped = batch->entries.len - observed->n_replays;
  curve->options.runs = (int64_t) observed->n_replays;
  plumb_curve_conclude (curve);
  if (observed->n_replays > 0)
    return g_steal_pointer (&observed);

  g_autofree char *name = plumb_file_display_name (folder);

  g_set_error (
      error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
      _ ("%s: no file there is a sound replay of this level’s game; “plumbline-cli verify” says why"),
      name);
  return NULL;
}

static void
clear (gpointer data)
{
  PlumbObserved *observed = data;

  for (size_t i = 0; i < observed->curve->n_points; i++)
    g_free (observed->deaths[i]);
  g_free (observed->deaths);
  plumb_curve_unref (observed->curve);
}

PlumbObserved *
plumb_observed_ref (PlumbObserved *observed)
{
  return g_atomic_rc_box_acquire (observed);
}

void
plumb_observed_unref (PlumbObserved *observed)
{
  g_atomic_rc_box_release_full (observed, clear);
}
