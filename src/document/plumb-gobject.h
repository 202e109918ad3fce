/* Shorthands for GObject and GTask. */
#pragma once

#include "plumb-glib.h"

#include <gio/gio.h>

/* A signal with one argument, or with none for G_TYPE_NONE. */
static inline guint
plumb_signal_new (gpointer klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

/* Calls `handler (receiver, …)` for as long as the receiver lives. */
#define plumb_connect(emitter, signal, handler, receiver) \
  g_signal_connect_object ((emitter), (signal), G_CALLBACK (handler), (receiver), G_CONNECT_SWAPPED)

/* Takes the error; NULL is success. */
static inline void
plumb_task_return_outcome (GTask *task, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static inline bool
plumb_cancellable_is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static inline PlumbJob
plumb_job_for_cancellable (GCancellable *cancellable)
{
  return (PlumbJob){ .cancelled = plumb_cancellable_is_cancelled, .data = cancellable };
}
