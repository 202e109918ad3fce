#include "plumb-document.h"

#include "plumb-file.h"
#include "plumb-formats.h"
#include "plumb-gobject.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

struct _PlumbDocument
{
  GObject parent_instance;

  PlumbRecipe *recipe;
  /* As it was opened or last saved; NULL after restoring a draft. */
  PlumbRecipe *saved;
  GPtrArray *undo;
  GPtrArray *redo;
  /* The recipe before the gesture in hand, if there is one. */
  PlumbRecipe *before_gesture;
  char *path;
  char *etag;
  guint n_saves;
  guint epoch;
};

typedef struct
{
  PlumbRecipe *recipe;
  char *path;
  guint epoch;
  /* With `checked`, what the file must be if it is there. Afterwards, what was written. */
  char *etag;
  gboolean checked;
} Save;

enum
{
  CHANGED,
  STATUS_CHANGED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (PlumbDocument, plumb_document, G_TYPE_OBJECT)

static void
plumb_document_finalize (GObject *object)
{
  PlumbDocument *self = PLUMB_DOCUMENT (object);

  plumb_recipe_free (self->recipe);
  plumb_recipe_free (self->saved);
  plumb_recipe_free (self->before_gesture);
  g_ptr_array_unref (self->undo);
  g_ptr_array_unref (self->redo);
  g_free (self->path);
  g_free (self->etag);
  G_OBJECT_CLASS (plumb_document_parent_class)->finalize (object);
}

static void
plumb_document_class_init (PlumbDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_document_finalize;
  signals[CHANGED] = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  signals[STATUS_CHANGED] = plumb_signal_new (klass, "status-changed", G_TYPE_NONE);
  signals[REFUSED] = plumb_signal_new (klass, "refused", G_TYPE_STRING);
}

static void
plumb_document_init (PlumbDocument *self)
{
  self->undo = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_recipe_free);
  self->redo = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_recipe_free);
}

static void
announce (PlumbDocument *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static void
set_saved (PlumbDocument *self, const PlumbRecipe *recipe, const char *path, const char *etag)
{
  char *old_path = self->path;
  char *old_etag = self->etag;

  plumb_recipe_free (self->saved);
  self->saved = recipe != NULL ? plumb_recipe_copy (recipe) : NULL;
  self->path = g_strdup (path);
  self->etag = g_strdup (etag);
  g_free (old_path);
  g_free (old_etag);
}

PlumbDocument *
plumb_document_new (PlumbRecipe *recipe)
{
  PlumbDocument *self = g_object_new (PLUMB_TYPE_DOCUMENT, NULL);

  plumb_document_reset (self, recipe, NULL);
  return self;
}

static void
start_over (PlumbDocument *self, PlumbRecipe *recipe)
{
  g_clear_pointer (&self->before_gesture, plumb_recipe_free);
  g_ptr_array_set_size (self->undo, 0);
  g_ptr_array_set_size (self->redo, 0);
  plumb_recipe_free (self->recipe);
  self->recipe = recipe;
  self->epoch++;
}

void
plumb_document_reset (PlumbDocument *self, PlumbRecipe *recipe, const char *path)
{
  plumb_document_open (self, recipe, path, NULL);
}

void
plumb_document_open (PlumbDocument *self, PlumbRecipe *recipe, const char *path, const char *etag)
{
  start_over (self, recipe);
  set_saved (self, recipe, path, etag);
  announce (self);
}

void
plumb_document_restore (PlumbDocument *self,
                        PlumbRecipe *recipe,
                        const char *path,
                        const char *etag)
{
  start_over (self, recipe);
  set_saved (self, NULL, path, etag);
  announce (self);
}

void
plumb_document_reload (PlumbDocument *self, PlumbRecipe *recipe, const char *etag)
{
  if (recipe->game != self->recipe->game)
    {
      plumb_document_open (self, recipe, self->path, etag);
      return;
    }

  plumb_document_end_gesture (self);
  g_ptr_array_add (self->undo, self->recipe);
  g_ptr_array_set_size (self->redo, 0);
  self->recipe = recipe;
  set_saved (self, recipe, self->path, etag);
  announce (self);
}

const char *
plumb_document_get_etag (PlumbDocument *self)
{
  return self->etag;
}

const PlumbRecipe *
plumb_document_get_recipe (PlumbDocument *self)
{
  return self->recipe;
}

const char *
plumb_document_get_path (PlumbDocument *self)
{
  return self->path;
}

guint
plumb_document_get_epoch (PlumbDocument *self)
{
  return self->epoch;
}

char *
plumb_level_title (const PlumbRecipe *recipe, const char *path)
{
  if (path != NULL)
    return g_filename_display_basename (path);
  return g_strdup (*recipe->name != '\0' ? recipe->name : _ ("Untitled"));
}

char *
plumb_document_dup_title (PlumbDocument *self)
{
  return plumb_level_title (self->recipe, self->path);
}

gboolean
plumb_document_is_modified (PlumbDocument *self)
{
  return self->saved == NULL || !plumb_recipe_equal (self->recipe, self->saved);
}

void
plumb_document_edit (PlumbDocument *self, PlumbRecipe *recipe)
{
  g_autoptr (PlumbRecipe) unused = recipe;
  PlumbFault fault = plumb_recipe_check (recipe);

  if (fault.code != PLUMB_FAULT_NONE)
    {
      g_autofree char *cause = plumb_fault_describe (recipe, fault);

      g_signal_emit (self, signals[REFUSED], 0, cause);
      return;
    }
  if (plumb_recipe_equal (recipe, self->recipe))
    return;

  unused = self->recipe;
  self->recipe = recipe;
  if (self->before_gesture == NULL)
    self->before_gesture = g_steal_pointer (&unused);
  announce (self);
}

const PlumbRecipe *
plumb_document_get_gesture_start (PlumbDocument *self)
{
  return self->before_gesture != NULL ? self->before_gesture : self->recipe;
}

void
plumb_document_end_gesture (PlumbDocument *self)
{
  g_autoptr (PlumbRecipe) before = g_steal_pointer (&self->before_gesture);

  if (before == NULL)
    return;

  /* A drag that ends where it began is no step, and costs no redo. */
  if (!plumb_recipe_equal (before, self->recipe))
    {
      g_ptr_array_add (self->undo, g_steal_pointer (&before));
      g_ptr_array_set_size (self->redo, 0);
    }
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

void
plumb_document_commit (PlumbDocument *self, PlumbRecipe *recipe)
{
  plumb_document_end_gesture (self);
  plumb_document_edit (self, recipe);
  plumb_document_end_gesture (self);
}

void
plumb_document_move_band (PlumbDocument *self, size_t band, int64_t from)
{
  PlumbRecipe *recipe = plumb_recipe_copy (self->recipe);

  if (band > 0 && band < recipe->bands.len)
    plumb_recipe_move_band (recipe, band, from);
  plumb_document_edit (self, recipe);
}

void
plumb_document_pick_level (PlumbDocument *self, int64_t index)
{
  PlumbRecipe *recipe = plumb_recipe_copy (self->recipe);

  recipe->settings[recipe->game->index_setting]
      = plumb_clamp (index, 0, plumb_recipe_count (recipe) - 1);
  plumb_document_edit (self, recipe);
}

/* Takes the recipe. */
static size_t
commit_split (PlumbDocument *self, PlumbRecipe *recipe, int64_t from)
{
  if (recipe->bands.len < PLUMB_MAX_BANDS)
    plumb_recipe_split_band (recipe, from);
  plumb_document_commit (self, recipe);
  return plumb_recipe_band_at (self->recipe, from);
}

size_t
plumb_document_add_band (PlumbDocument *self)
{
  PlumbRecipe *recipe = plumb_recipe_copy (self->recipe);
  int64_t count = plumb_recipe_count (recipe);
  PlumbRange last = plumb_recipe_band_floors (recipe, plumb_recipe_band_at (recipe, count - 1));

  if (plumb_recipe_is_endless (recipe))
    return commit_split (
        self, recipe,
        MIN (recipe->bands.data[recipe->bands.len - 1].from + PLUMB_HORIZON_FLOORS / 4,
             PLUMB_MAX_FLOORS - 1));

  int64_t most = recipe->game->settings.params[recipe->game->count_setting].valid.max;

  recipe->settings[recipe->game->count_setting] = MIN (count + last.max - last.min + 1, most);
  return commit_split (self, recipe, MIN (count, most - 1));
}

size_t
plumb_document_split_band (PlumbDocument *self, int64_t from)
{
  return commit_split (self, plumb_recipe_copy (self->recipe), from);
}

gboolean
plumb_document_can_undo (PlumbDocument *self)
{
  return self->undo->len > 0 || self->before_gesture != NULL;
}

gboolean
plumb_document_can_redo (PlumbDocument *self)
{
  return self->redo->len > 0 && self->before_gesture == NULL;
}

static void
swap_with (PlumbDocument *self, GPtrArray *from, GPtrArray *to)
{
  plumb_document_end_gesture (self);
  if (from->len == 0)
    return;

  g_ptr_array_add (to, self->recipe);
  self->recipe = g_ptr_array_steal_index (from, from->len - 1);
  announce (self);
}

void
plumb_document_undo (PlumbDocument *self)
{
  swap_with (self, self->undo, self->redo);
}

void
plumb_document_redo (PlumbDocument *self)
{
  swap_with (self, self->redo, self->undo);
}

static void
free_save (gpointer data)
{
  Save *save = data;

  plumb_recipe_free (save->recipe);
  g_free (save->path);
  g_free (save->etag);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  g_autoptr (GString) text = plumb_recipe_serialise_for (save->recipe, save->path);
  g_autofree char *expected = g_steal_pointer (&save->etag);

  save->etag = plumb_text_etag (text);

  g_autofree char *found = save->checked ? plumb_file_etag (save->path) : NULL;
  GError *error = NULL;

  if (found != NULL && g_strcmp0 (found, expected) != 0)
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _ ("The file changed on disk"));
  else
    plumb_file_write (save->path, text, &error);
  plumb_task_return_outcome (task, error);
}

static void
begin_save (PlumbDocument *self,
            const char *path,
            gboolean checked,
            GAsyncReadyCallback callback,
            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  Save *save = g_new (Save, 1);

  *save = (Save){ plumb_recipe_copy (self->recipe), g_strdup (path), self->epoch,
                  g_strdup (self->etag), checked };
  self->n_saves++;
  g_task_set_task_data (task, save, free_save);
  g_task_run_in_thread (task, save_in_thread);
}

void
plumb_document_save_async (PlumbDocument *self,
                           const char *path,
                           GAsyncReadyCallback callback,
                           gpointer data)
{
  begin_save (self, path, g_strcmp0 (path, self->path) == 0, callback, data);
}

void
plumb_document_overwrite_async (PlumbDocument *self, GAsyncReadyCallback callback, gpointer data)
{
  begin_save (self, self->path, FALSE, callback, data);
}

gboolean
plumb_document_is_saving (PlumbDocument *self)
{
  return self->n_saves > 0;
}

gboolean
plumb_document_save_finish (PlumbDocument *self, GAsyncResult *result, GError **error)
{
  const Save *save = g_task_get_task_data (G_TASK (result));

  self->n_saves--;
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  if (save->epoch == self->epoch)
    set_saved (self, save->recipe, save->path, save->etag);
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
  return TRUE;
}
