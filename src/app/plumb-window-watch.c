/* What the window says and asks when another program changes its file. */
#include "plumb-window-private.h"

static void
on_reloaded (PlumbWindow *self)
{
  plumb_window_toast (self, _ ("Reloaded from the changed file"));
}

static void
on_unreadable (PlumbWindow *self, const char *cause)
{
  g_autofree char *body = g_strdup_printf (
      _ ("The file changed on disk and cannot be read, so the level stays as it was.\n\n%s"),
      cause);

  if (!plumb_window_is_asking (self))
    plumb_window_tell (self, _ ("Cannot Reload the Level"), body);
}

static void
on_conflict_answered (PlumbWindow *self, const char *answer, gpointer unused)
{
  if (g_str_equal (answer, "reload"))
    plumb_watch_reload (self->watch);
}

static void
on_conflict (PlumbWindow *self)
{
  static const PlumbAnswer answers[] = {
    { "keep", N_ ("_Keep Mine"), ADW_RESPONSE_DEFAULT },
    { "reload", N_ ("_Reload"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_autofree char *title = plumb_document_dup_title (self->document);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” changed on disk. Reloading it replaces your unsaved changes."), title);

  /* Questions do not pile up: saving asks in any case. */
  if (!plumb_window_is_asking (self))
    plumb_window_ask (self, _ ("Reload the Level?"), body, answers, on_conflict_answered, NULL);
}

void
plumb_window_start_watching (PlumbWindow *self)
{
  self->watch = plumb_watch_new (self->document);
  plumb_connect (self->watch, "reloaded", on_reloaded, self);
  plumb_connect (self->watch, "conflict", on_conflict, self);
  plumb_connect (self->watch, "unreadable", on_unreadable, self);
}
