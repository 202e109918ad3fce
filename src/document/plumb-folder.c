#include "plumb-folder.h"

#include "plumb-curve.h"
#include "plumb-file.h"
#include "plumb-formats.h"
#include "plumb-gobject.h"
#include "plumb-writers.h"

#include <glib/gi18n.h>

/* So much of a folder is looked at, to tell one of levels from one of replays. */
#define SAMPLED_FILES 16
#define SAMPLED_MIB 1

struct _PlumbFolder
{
  GObject parent_instance;

  PlumbLane *player;
  PlumbLane *mapper;
  PlumbLane *loader;
  PlumbBatch *batch;
  PlumbHeat *heat;
  GError *error;
  gboolean batch_current;
  gboolean heat_current;
  /* Of the heat map that is current or on its way. */
  PlumbLevelKey mapped;
};

/* What a worker is given, and what it gives back. Each uses some of the members. */
typedef struct
{
  char *path;
  PlumbLevel *level;
  PlumbBatch *batch;
  const PlumbBatchEntry *entry;
  PlumbHeat *heat;
  PlumbRecording *recording;
  PlumbRecording *original;
  GError *error;
} Parcel;

/* Turns a count of files into a share of the whole. */
typedef struct
{
  const PlumbJob *outer;
  int64_t total;
} Share;

static guint changed_signal;
static guint played_signal;
static guint loaded_signal;

G_DEFINE_FINAL_TYPE (PlumbFolder, plumb_folder, G_TYPE_OBJECT)

static Parcel *
new_parcel (Parcel contents)
{
  return g_memdup2 (&contents, sizeof contents);
}

static void
free_parcel (gpointer data)
{
  Parcel *parcel = data;

  g_free (parcel->path);
  plumb_level_unref (parcel->level);
  plumb_batch_unref (parcel->batch);
  g_clear_pointer (&parcel->heat, plumb_heat_free);
  g_clear_object (&parcel->recording);
  g_clear_object (&parcel->original);
  g_clear_error (&parcel->error);
  g_free (parcel);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Parcel, free_parcel)

static bool
share_cancelled (void *share)
{
  return plumb_job_cancelled (((Share *) share)->outer);
}

static void
share_progress (void *data, int64_t done)
{
  const Share *share = data;

  plumb_job_proceed (share->outer, done * PLUMB_LAB_PROGRESS / share->total);
}

static PlumbJob
share_job (Share *share)
{
  return (PlumbJob){ .cancelled = share_cancelled, .progress = share_progress, .data = share };
}

typedef struct
{
  char *path;
  char *key;
} Name;

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Name *) a)->key, ((const Name *) b)->key);
}

/* As a file manager would: run9 comes before run10. */
static void
sort_for_people (GStrv paths)
{
  guint count = g_strv_length (paths);
  g_autofree Name *names = g_new (Name, count);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *shown = g_filename_display_name (paths[i]);

      names[i] = (Name){ paths[i], g_utf8_collate_key_for_filename (shown, -1) };
    }
  qsort (names, count, sizeof *names, compare_names);
  for (guint i = 0; i < count; i++)
    {
      paths[i] = names[i].path;
      g_free (names[i].key);
    }
}

static gpointer
play (gpointer input, const PlumbJob *job)
{
  const Parcel *given = input;
  Parcel *result = new_parcel ((Parcel){ 0 });
  g_auto (GStrv) files
      = plumb_batch_list ((const char *const[]){ given->path, NULL }, &result->error);

  if (files == NULL)
    return result;

  sort_for_people (files);

  Share share = { job, g_strv_length (files) };
  PlumbJob counted = share_job (&share);

  result->batch = plumb_batch_play (&(PlumbBatchRequest){ .files = (const char *const *) files,
                                                          .level = given->level,
                                                          .skip_levels = TRUE },
                                    &counted);
  return result;
}

static gpointer
map (gpointer input, const PlumbJob *job)
{
  const Parcel *given = input;
  Share share = { job, (int64_t) given->batch->entries.len };
  PlumbJob counted = share_job (&share);

  return new_parcel ((Parcel){ .heat = plumb_heat_new (given->batch, given->entry, &counted) });
}

static PlumbRecording *
load_original (const PlumbBatchEntry *entry, const char *name, const PlumbJob *job)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (entry->path, PLUMB_ACCEPT_REPLAY, NULL);
  /* Translators: %s is a replay's file name. */
  g_autofree char *title = g_strdup_printf (_ ("%s, on its own level"), name);

  return loaded != NULL && plumb_level_get_game (loaded->replay->level) == entry->game
             ? plumb_recording_new_from_replay (title, g_steal_pointer (&loaded->replay), job, NULL)
             : NULL;
}

static gpointer
load (gpointer input, const PlumbJob *job)
{
  const Parcel *given = input;
  Parcel *result = new_parcel ((Parcel){ 0 });
  PlumbReplay *replay = plumb_batch_load (given->batch, given->entry, &result->error);
  g_autofree char *title = g_filename_display_basename (given->entry->path);

  if (replay != NULL)
    result->recording = plumb_recording_new_from_replay (title, replay, job, &result->error);

  /* On another level it is no longer what its file holds, and must not be saved over that. */
  if (result->recording != NULL && given->batch->level == NULL)
    plumb_recording_set_path (result->recording, given->entry->path);
  else if (result->recording != NULL
           && given->entry->game == plumb_level_get_game (given->batch->level))
    result->original = load_original (given->entry, title, job);
  return result;
}

static void
submit_entry (PlumbFolder *self, PlumbLane *lane, const PlumbBatchEntry *entry)
{
  plumb_lane_submit (
      lane, new_parcel ((Parcel){ .batch = plumb_batch_ref (self->batch), .entry = entry }));
}

static void
start_mapping (PlumbFolder *self, const PlumbBatchEntry *entry)
{
  self->mapped = entry->key;
  self->heat_current = FALSE;
  submit_entry (self, self->mapper, entry);
}

static void
take_error (PlumbFolder *self, Parcel *result)
{
  g_clear_error (&self->error);
  self->error = g_steal_pointer (&result->error);
}

static void
on_played (gpointer owner, gpointer data)
{
  PlumbFolder *self = owner;
  g_autoptr (Parcel) result = data;

  take_error (self, result);
  plumb_batch_unref (self->batch);
  self->batch = g_steal_pointer (&result->batch);
  self->batch_current = TRUE;

  const PlumbBatchEntry *commonest = self->batch != NULL ? plumb_heat_pick (self->batch) : NULL;

  if (commonest != NULL)
    start_mapping (self, commonest);
  else
    g_clear_pointer (&self->heat, plumb_heat_free);
  g_signal_emit (self, played_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_mapped (gpointer owner, gpointer data)
{
  PlumbFolder *self = owner;
  g_autoptr (Parcel) result = data;

  g_clear_pointer (&self->heat, plumb_heat_free);
  self->heat = g_steal_pointer (&result->heat);
  self->heat_current = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_loaded (gpointer owner, gpointer data)
{
  PlumbFolder *self = owner;
  g_autoptr (Parcel) result = data;

  take_error (self, result);
  g_signal_emit (self, loaded_signal, 0, result->recording, result->original);
  g_signal_emit (self, changed_signal, 0);
}

static void
plumb_folder_finalize (GObject *object)
{
  PlumbFolder *self = PLUMB_FOLDER (object);

  plumb_lane_free (self->player);
  plumb_lane_free (self->mapper);
  plumb_lane_free (self->loader);
  plumb_batch_unref (self->batch);
  g_clear_pointer (&self->heat, plumb_heat_free);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (plumb_folder_parent_class)->finalize (object);
}

static void
plumb_folder_class_init (PlumbFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_folder_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  played_signal = plumb_signal_new (klass, "played", G_TYPE_NONE);
  loaded_signal
      = g_signal_new ("loaded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 2, PLUMB_TYPE_RECORDING, PLUMB_TYPE_RECORDING);
}

static void
plumb_folder_init (PlumbFolder *self)
{
  static const PlumbLaneFuncs playing = { play, free_parcel, on_played, free_parcel };
  static const PlumbLaneFuncs mapping = { map, free_parcel, on_mapped, free_parcel };
  static const PlumbLaneFuncs loading = { load, free_parcel, on_loaded, free_parcel };

  self->player = plumb_lane_new (&playing, self);
  self->mapper = plumb_lane_new (&mapping, self);
  self->loader = plumb_lane_new (&loading, self);
}

void
plumb_folder_play (PlumbFolder *self, const char *path, PlumbLevel *level)
{
  plumb_lane_cancel (self->mapper);
  plumb_lane_cancel (self->loader);
  plumb_lane_submit (self->player, new_parcel ((Parcel){
                                       .path = g_strdup (path),
                                       .level = level != NULL ? plumb_level_ref (level) : NULL }));
  self->batch_current = self->heat_current = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
plumb_folder_cancel (PlumbFolder *self)
{
  plumb_lane_cancel (self->player);
  plumb_lane_cancel (self->mapper);
  g_signal_emit (self, changed_signal, 0);
}

void
plumb_folder_choose (PlumbFolder *self, const PlumbBatchEntry *entry)
{
  plumb_lane_cancel (self->loader);
  if (entry == NULL || entry->error != NULL || !self->batch_current)
    return;

  submit_entry (self, self->loader, entry);
  if (!plumb_heat_includes (self->batch, &self->mapped, entry))
    start_mapping (self, entry);
  g_signal_emit (self, changed_signal, 0);
}

PlumbBatch *
plumb_folder_get_batch (PlumbFolder *self)
{
  return self->batch;
}

const PlumbHeat *
plumb_folder_get_heat (PlumbFolder *self)
{
  return self->heat;
}

const GError *
plumb_folder_get_error (PlumbFolder *self)
{
  return self->error;
}

gboolean
plumb_folder_is_batch_current (PlumbFolder *self)
{
  return self->batch_current;
}

gboolean
plumb_folder_is_heat_current (PlumbFolder *self)
{
  return self->heat_current;
}

gboolean
plumb_folder_is_busy (PlumbFolder *self)
{
  return plumb_lane_is_busy (self->player) || plumb_lane_is_busy (self->mapper);
}

PlumbLane *
plumb_folder_get_lane (PlumbFolder *self)
{
  return self->batch_current ? self->mapper : self->player;
}

/* Whatever is too large to look at may be a replay, and a folder may hold some. */
gboolean
plumb_folder_holds_only_levels (const char *path)
{
  g_auto (GStrv) names = plumb_folder_list (path);
  guint count = g_strv_length (names);

  for (guint i = 0; i < count; i += count / SAMPLED_FILES + 1)
    {
      g_autofree char *file = g_build_filename (path, names[i], NULL);
      g_autoptr (GString) text = plumb_file_read_regular (file, SAMPLED_MIB, NULL);

      if (text == NULL || plumb_text_is_wide (text->str)
          || strstr (text->str, PLUMB_REPLAY_FORMAT) != NULL)
        return FALSE;
    }
  return count > 0;
}
