#include "plumb-batch.h"

#include "plumb-file.h"
#include "plumb-formats.h"
#include "plumb-override.h"
#include "plumb-threads.h"
#include "plumb-words.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

typedef struct
{
  PlumbBatch *batch;
  PlumbAccept accept;
  const PlumbJob *job;
  _Atomic int64_t done;
} Playing;

gboolean
plumb_batch_list_folder (const char *folder,
                         const char *const *endings,
                         GPtrArray *files,
                         GError **error)
{
  if (g_access (folder, R_OK | X_OK) != 0)
    return plumb_file_fail (folder, _ ("cannot read it"), errno, error);

  g_auto (GStrv) names = plumb_folder_list (folder);

  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      const char *dot = strrchr (names[i], '.');
      g_autofree char *ending = g_ascii_strdown (dot != NULL ? dot : "", -1);

      if (names[i][0] == '.')
        continue;
      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        {
          /* A link could lead back to a folder above. */
          if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK)
              && !plumb_batch_list_folder (path, endings, files, error))
            return FALSE;
        }
      else if (g_strv_contains (endings, ending))
        g_ptr_array_add (files, g_steal_pointer (&path));
    }
  return TRUE;
}

GStrv
plumb_batch_list (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (; *paths != NULL; paths++)
    {
      guint before = files->len;

      if (!g_file_test (*paths, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (files, g_strdup (*paths));
      else if (!plumb_batch_list_folder (*paths, (const char *const[]){ ".json", NULL }, files,
                                         error))
        return NULL;

      if (files->len == before)
        {
          g_autofree char *name = plumb_file_display_name (*paths);

          g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                       _ ("%s: the folder holds no .json files"), name);
          return NULL;
        }
    }
  return (GStrv) g_ptr_array_free (g_steal_pointer (&files), FALSE);
}

PlumbLevelKey
plumb_level_key (const PlumbLevel *level)
{
  PlumbRecipe nameless = *plumb_level_get_recipe (level);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  PlumbLevelKey key;
  gsize size = sizeof key.bytes;
  g_autoptr (PlumbStudio) bare = plumb_studio_copy (nameless.studio);

  /* Where the pictures lie differs from one machine to the next. */
  while (bare->skins.len > 0)
    plumb_studio_remove_skin (bare, 0);
  nameless.studio = bare;
  nameless.name = (char *) "";
  nameless.profile.path = NULL;

  g_autoptr (GString) text = plumb_recipe_serialise (&nameless);

  g_checksum_update (checksum, (const guchar *) text->str, (gssize) text->len);
  g_checksum_get_digest (checksum, key.bytes, &size);
  return key;
}

gboolean
plumb_level_key_equal (const PlumbLevelKey *a, const PlumbLevelKey *b)
{
  return memcmp (a->bytes, b->bytes, sizeof a->bytes) == 0;
}

/* An error gives the cause, not the file. */
static gboolean
move_to_level (const PlumbBatch *batch, PlumbReplay *replay, GError **error)
{
  const PlumbRecipe *own = plumb_level_get_recipe (replay->level);
  PlumbLevel *level;

  if (batch->level != NULL && plumb_level_get_game (batch->level) != own->game)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("it is a replay of the game %s, but the level is of %s"), own->game->name,
                   plumb_level_get_game (batch->level)->name);
      return FALSE;
    }
  if (batch->level != NULL)
    level = plumb_level_ref (batch->level);
  else if (batch->overrides == NULL && batch->profile == NULL)
    return TRUE;
  else
    {
      g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (own);

      if (!plumb_profile_apply (batch->profile, recipe, error)
          || !plumb_overrides_apply (recipe, (const char *const *) batch->overrides, error))
        return FALSE;
      level = plumb_level_new (g_steal_pointer (&recipe));
    }
  plumb_level_unref (replay->level);
  replay->level = level;
  return TRUE;
}

static void
name_file (const PlumbBatchEntry *entry, GError **error)
{
  g_autofree char *name = plumb_file_display_name (entry->path);

  g_prefix_error (error, "%s: ", name);
}

PlumbReplay *
plumb_batch_load (const PlumbBatch *batch, const PlumbBatchEntry *entry, GError **error)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (entry->path, PLUMB_ACCEPT_REPLAY, error);

  if (loaded == NULL)
    return NULL;
  if (move_to_level (batch, loaded->replay, error))
    return g_steal_pointer (&loaded->replay);
  name_file (entry, error);
  return NULL;
}

static PlumbOutcome
play_on_own_level (const PlumbReplay *replay)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  PlumbProblem problem;
  PlumbState start;

  return plumb_replay_start (replay, reader, &start, &problem)
             ? plumb_replay_verify (replay, reader, &start).end.outcome
             : PLUMB_PLAYING;
}

static void
locate_end (PlumbBatchEntry *entry, PlumbReader *reader)
{
  const PlumbState *end = &entry->verification.end;
  int64_t position = plumb_state_position (reader->game, end);
  PlumbIndex next = plumb_reader_seek (reader, position + 1);

  entry->frame_rate = plumb_level_get_frame_rate (reader->level);
  entry->x = plumb_to_geometry (plumb_state_place (reader->game, end, PLUMB_FIELD_X));
  entry->y = plumb_to_geometry (plumb_state_place (reader->game, end, PLUMB_FIELD_Y));
  entry->floor = plumb_reader_floor_at (reader, position);
  while (next > 1 && plumb_id_is_secondary (plumb_reader_at (reader, next - 1)->id))
    next--;
  if (next > 0)
    entry->place = plumb_words_object (reader, next - 1, PLUMB_WORDS_TRANSLATED);
}

static void
describe_level (PlumbBatchEntry *entry, const PlumbLevel *level)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);

  entry->key = plumb_level_key (level);
  entry->is_generated = recipe->bands.len > 0;
  entry->seed = recipe->seed;
  entry->index = recipe->game->is_campaign ? recipe->settings[recipe->game->index_setting] : 0;
}

static gboolean
play_entry (const PlumbBatch *batch, PlumbBatchEntry *entry, PlumbReplay *replay)
{
  gboolean is_moved = batch->level != NULL || batch->overrides != NULL || batch->profile != NULL;
  gboolean is_claimed = (replay->expect_given & (1U << PLUMB_EXPECT_OUTCOME)) != 0;
  PlumbProblem problem;
  PlumbState start;

  entry->game = plumb_level_get_game (replay->level);
  describe_level (entry, replay->level);
  if (is_claimed)
    entry->recorded = (PlumbOutcome) replay->expect[PLUMB_EXPECT_OUTCOME];
  else if (is_moved)
    entry->recorded = play_on_own_level (replay);
  if (!move_to_level (batch, replay, &entry->error))
    return FALSE;

  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);

  if (!plumb_replay_start (replay, reader, &start, &problem))
    return plumb_words_refuse_start (reader, &problem, &entry->error);

  entry->verification = plumb_replay_verify (replay, reader, &start);
  entry->mismatch = plumb_words_mismatch (replay, &entry->verification);
  if (!is_claimed && !is_moved)
    entry->recorded = entry->verification.end.outcome;
  locate_end (entry, reader);
  if (entry->game->planner != NULL)
    entry->faced = (PlumbRange){
      replay->start_given != 0 ? entry->game->planner->floor_faced (reader, &start) : 0,
      entry->game->planner->floor_faced (reader, &entry->verification.end)
    };
  return TRUE;
}

static void
play_file (void *data, size_t index)
{
  Playing *playing = data;
  PlumbBatchEntry *entry = &playing->batch->entries.data[index];

  if (plumb_job_cancelled (playing->job))
    return;

  g_autoptr (PlumbLoaded) loaded = plumb_load (entry->path, playing->accept, &entry->error);

  if (loaded != NULL && loaded->replay == NULL)
    g_clear_pointer (&entry->path, g_free);
  else if (loaded != NULL)
    {
      g_ptr_array_unref (entry->warnings);
      entry->warnings = g_ptr_array_ref (loaded->warnings);
      if (!play_entry (playing->batch, entry, loaded->replay))
        name_file (entry, &entry->error);
    }
  plumb_job_proceed (playing->job, ++playing->done);
}

static void
clear_entry (PlumbBatchEntry *entry)
{
  g_free (entry->path);
  g_ptr_array_unref (entry->warnings);
  g_clear_error (&entry->error);
  g_free (entry->mismatch);
  g_free (entry->place);
}

PlumbBatch *
plumb_batch_play (const PlumbBatchRequest *request, const PlumbJob *job)
{
  g_autoptr (PlumbBatch) batch = g_atomic_rc_box_new0 (PlumbBatch);
  Playing playing
      = { batch, PLUMB_ACCEPT_REPLAY | (request->skip_levels ? PLUMB_ACCEPT_LEVEL : 0), job, 0 };
  size_t kept = 0;

  batch->level = request->level != NULL ? plumb_level_ref (request->level) : NULL;
  batch->profile = request->profile != NULL ? plumb_profile_ref (request->profile) : NULL;
  batch->overrides = g_strdupv ((GStrv) request->overrides);
  for (const char *const *file = request->files; *file != NULL; file++)
    *plumb_push (&batch->entries)
        = (PlumbBatchEntry){ .path = g_strdup (*file),
                             .warnings = g_ptr_array_new_with_free_func (g_free) };
  plumb_threads_for_each (play_file, &playing, batch->entries.len);

  for (size_t i = 0; i < batch->entries.len; i++)
    if (batch->entries.data[i].path != NULL)
      batch->entries.data[kept++] = batch->entries.data[i];
    else
      clear_entry (&batch->entries.data[i]);
  batch->entries.len = kept;
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&batch);
}

PlumbBatch *
plumb_batch_ref (PlumbBatch *batch)
{
  return g_atomic_rc_box_acquire (batch);
}

static void
clear_batch (gpointer data)
{
  PlumbBatch *batch = data;

  for (size_t i = 0; i < batch->entries.len; i++)
    clear_entry (&batch->entries.data[i]);
  free (batch->entries.data);
  g_strfreev (batch->overrides);
  plumb_profile_unref (batch->profile);
  plumb_level_unref (batch->level);
}

void
plumb_batch_unref (PlumbBatch *batch)
{
  if (batch != NULL)
    g_atomic_rc_box_release_full (batch, clear_batch);
}

PlumbBatchTally
plumb_batch_tally (const PlumbBatch *batch)
{
  PlumbBatchTally tally = { 0 };

  for (size_t i = 0; i < batch->entries.len; i++)
    {
      const PlumbBatchEntry *entry = &batch->entries.data[i];
      gboolean had_won = entry->error == NULL && entry->recorded == PLUMB_WON;
      gboolean has_won = entry->verification.end.outcome == PLUMB_WON;

      tally.unplayable += entry->error != NULL;
      tally.failed += entry->mismatch != NULL;
      tally.won += has_won;
      tally.recorded_wins += had_won;
      tally.still_win += had_won && has_won;
    }
  return tally;
}

int64_t
plumb_batch_failing_frame (const PlumbBatch *batch, const PlumbBatchEntry *entry)
{
  const PlumbVerification *verification = &entry->verification;
  gboolean has_won = verification->end.outcome == PLUMB_WON;

  if (verification->first_bad_frame >= 0 && (batch->level == NULL || has_won))
    return MIN (verification->first_bad_frame, verification->end.frame);
  return has_won && entry->mismatch == NULL ? -1 : verification->end.frame;
}
