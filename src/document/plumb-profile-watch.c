#include "plumb-profile-watch.h"

#include "plumb-gobject.h"
#include "plumb-threads.h"

typedef struct
{
  PlumbProfile *profile;
  GError *error;
} Reading;

struct _PlumbProfileWatch
{
  GObject parent_instance;

  PlumbDocument *document;
  char *path;
  GFileMonitor *monitor;
  PlumbLane *lane;
  Reading *reading;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbProfileWatch, plumb_profile_watch, G_TYPE_OBJECT)

static gpointer
read_profile (gpointer path, const PlumbJob *job)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->profile = plumb_profile_load_regular (path, &reading->error);
  return reading;
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  plumb_profile_unref (reading->profile);
  g_clear_error (&reading->error);
  g_free (reading);
}

static void
on_read (gpointer owner, gpointer reading)
{
  PlumbProfileWatch *self = owner;

  g_clear_pointer (&self->reading, free_reading);
  self->reading = reading;
  g_signal_emit (self, changed_signal, 0);
}

static void
submit (PlumbProfileWatch *self)
{
  plumb_lane_cancel (self->lane);
  if (self->path != NULL)
    plumb_lane_submit (self->lane, g_strdup (self->path));
}

void
plumb_profile_watch_reload (PlumbProfileWatch *self)
{
  submit (self);
  on_read (self, NULL);
}

static void
on_file_changed (PlumbProfileWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    submit (self);
}

static void
follow (PlumbProfileWatch *self)
{
  const char *path = plumb_document_get_recipe (self->document)->profile.path;

  if (g_strcmp0 (path, self->path) == 0)
    return;

  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  g_free (self->path);
  self->path = g_strdup (path);
  g_clear_object (&self->monitor);
  if (file != NULL)
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    plumb_connect (self->monitor, "changed", on_file_changed, self);
  plumb_profile_watch_reload (self);
}

static void
plumb_profile_watch_finalize (GObject *object)
{
  PlumbProfileWatch *self = PLUMB_PROFILE_WATCH (object);

  plumb_lane_free (self->lane);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->reading, free_reading);
  g_object_unref (self->document);
  g_free (self->path);
  G_OBJECT_CLASS (plumb_profile_watch_parent_class)->finalize (object);
}

static void
plumb_profile_watch_class_init (PlumbProfileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_profile_watch_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_profile_watch_init (PlumbProfileWatch *self)
{
  static const PlumbLaneFuncs funcs = { read_profile, g_free, on_read, free_reading };

  self->lane = plumb_lane_new (&funcs, self);
}

PlumbProfileWatch *
plumb_profile_watch_new (PlumbDocument *document)
{
  PlumbProfileWatch *self = g_object_new (PLUMB_TYPE_PROFILE_WATCH, NULL);

  self->document = g_object_ref (document);
  plumb_connect (document, "changed", follow, self);
  follow (self);
  return self;
}

const PlumbProfile *
plumb_profile_watch_get_profile (PlumbProfileWatch *self)
{
  return self->reading != NULL ? self->reading->profile : NULL;
}

const GError *
plumb_profile_watch_get_error (PlumbProfileWatch *self)
{
  return self->reading != NULL ? self->reading->error : NULL;
}
