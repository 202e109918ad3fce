#include "plumb-watch.h"

#include "plumb-file.h"
#include "plumb-formats.h"
#include "plumb-gobject.h"

#include <glib/gi18n.h>

/* Long enough for a program that writes in place to finish. */
#define QUIET_MILLISECONDS 200

struct _PlumbWatch
{
  GObject parent_instance;

  PlumbDocument *document;
  char *path;
  guint epoch;
  /* Of the path, and of the file that it links to. */
  GFileMonitor *monitors[2];
  guint timer;
  GCancellable *reading;
  char *reported_etag;
  gboolean forced;
};

typedef struct
{
  char *path;
  /* The document's, when the reading began. */
  char *known_etag;
  gboolean forced;

  char *etag;
  PlumbLoaded *loaded;
  GError *error;
} Reading;

static guint reloaded_signal;
static guint conflict_signal;
static guint unreadable_signal;

G_DEFINE_FINAL_TYPE (PlumbWatch, plumb_watch, G_TYPE_OBJECT)

static void schedule (PlumbWatch *self);

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_free (reading->path);
  g_free (reading->known_etag);
  g_free (reading->etag);
  g_clear_pointer (&reading->loaded, plumb_loaded_free);
  g_clear_error (&reading->error);
  g_free (reading);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  g_autofree char *etag = plumb_file_etag (reading->path);

  if (reading->forced || (etag != NULL && g_strcmp0 (etag, reading->known_etag) != 0))
    reading->loaded = plumb_load_with (
        &(PlumbReadOptions){ .accept = PLUMB_ACCEPT_LEVEL, .path = reading->path }, &reading->etag,
        &reading->error);
  g_task_return_boolean (task, TRUE);
}

static void
report (PlumbWatch *self, Reading *reading)
{
  if (reading->loaded == NULL)
    g_signal_emit (self, unreadable_signal, 0, reading->error->message);
  else if (reading->loaded->imported)
    g_signal_emit (self, unreadable_signal, 0, _ ("It now holds another program’s level."));
  else if (plumb_document_is_modified (self->document) && !reading->forced)
    g_signal_emit (self, conflict_signal, 0);
  else
    {
      plumb_document_reload (self->document, g_steal_pointer (&reading->loaded->recipe),
                             reading->etag);
      g_signal_emit (self, reloaded_signal, 0);
    }
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  PlumbWatch *self = data;
  Reading *reading = g_task_get_task_data (G_TASK (result));

  /* What was read may be a save of our own. */
  if (plumb_document_is_saving (self->document)
      || g_strcmp0 (reading->known_etag, plumb_document_get_etag (self->document)) != 0)
    {
      schedule (self);
      return;
    }

  gboolean is_news = reading->etag != NULL && g_strcmp0 (reading->etag, self->reported_etag) != 0;

  self->forced = FALSE;
  g_free (self->reported_etag);
  self->reported_etag = g_strdup (reading->etag);
  if (is_news || reading->forced)
    report (self, reading);
}

static gboolean
begin_reading (gpointer data)
{
  PlumbWatch *self = data;
  Reading *reading = g_new (Reading, 1);

  self->timer = 0;
  self->reading = g_cancellable_new ();
  *reading = (Reading){ .path = g_strdup (self->path),
                        .known_etag = g_strdup (plumb_document_get_etag (self->document)),
                        .forced = self->forced };

  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_read, self);

  g_task_set_task_data (task, reading, free_reading);
  g_task_run_in_thread (task, read_in_thread);
  return G_SOURCE_REMOVE;
}

static void
cancel (PlumbWatch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
schedule (PlumbWatch *self)
{
  cancel (self);
  if (self->path != NULL)
    self->timer = g_timeout_add (QUIET_MILLISECONDS, begin_reading, self);
}

static void
stop (PlumbWatch *self)
{
  cancel (self);
  for (size_t i = 0; i < G_N_ELEMENTS (self->monitors); i++)
    if (self->monitors[i] != NULL)
      {
        g_file_monitor_cancel (self->monitors[i]);
        g_clear_object (&self->monitors[i]);
      }
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->reported_etag, g_free);
  self->forced = FALSE;
}

/* Without a monitor, a change is still caught when saving. */
static GFileMonitor *
monitor_path (PlumbWatch *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor != NULL)
    plumb_connect (monitor, "changed", schedule, self);
  return monitor;
}

static void
follow_document (PlumbWatch *self)
{
  const char *path = plumb_document_get_path (self->document);

  if (g_strcmp0 (path, self->path) == 0 && self->epoch == plumb_document_get_epoch (self->document))
    return;

  stop (self);
  self->path = g_strdup (path);
  self->epoch = plumb_document_get_epoch (self->document);
  if (path == NULL)
    return;

  g_autofree char *target = plumb_file_follow_links (path);

  self->monitors[0] = monitor_path (self, path);
  if (!g_str_equal (target, path))
    self->monitors[1] = monitor_path (self, target);

  /* The file may have changed since it was read. */
  schedule (self);
}

static void
plumb_watch_finalize (GObject *object)
{
  stop (PLUMB_WATCH (object));
  g_object_unref (PLUMB_WATCH (object)->document);
  G_OBJECT_CLASS (plumb_watch_parent_class)->finalize (object);
}

static void
plumb_watch_class_init (PlumbWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_watch_finalize;
  reloaded_signal = plumb_signal_new (klass, "reloaded", G_TYPE_NONE);
  conflict_signal = plumb_signal_new (klass, "conflict", G_TYPE_NONE);
  unreadable_signal = plumb_signal_new (klass, "unreadable", G_TYPE_STRING);
}

static void
plumb_watch_init (PlumbWatch *self)
{
}

PlumbWatch *
plumb_watch_new (PlumbDocument *document)
{
  PlumbWatch *self = g_object_new (PLUMB_TYPE_WATCH, NULL);

  self->document = g_object_ref (document);
  plumb_connect (document, "status-changed", follow_document, self);
  follow_document (self);
  return self;
}

void
plumb_watch_reload (PlumbWatch *self)
{
  self->forced = TRUE;
  schedule (self);
}
