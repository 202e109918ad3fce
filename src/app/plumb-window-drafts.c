/* Drafting the window's work, and offering what a crash left behind. */
#include "plumb-window-private.h"

#include "plumb-memory.h"

#define DRAFTS_NAME "drafts"

static void
on_draft_failed (PlumbWindow *self, const char *cause)
{
  g_autofree char *body
      = g_strdup_printf (_ ("Unsaved work would be lost in a crash, so save often.\n\n%s"), cause);

  plumb_alert (self, _ ("Cannot Keep a Draft"), body);
}

static PlumbRun *
dup_live_run (PlumbLivePlay *live)
{
  return plumb_live_play_is_unrecorded (live) ? plumb_live_play_dup_run (live) : NULL;
}

void
plumb_window_start_drafting (PlumbWindow *self)
{
  g_autofree char *root = plumb_memory_path (DRAFTS_NAME);
  PlumbLivePlay *live = plumb_replay_page_get_live_play (self->replay_page);

  self->drafter
      = plumb_drafter_new (self->document, plumb_replay_page_get_recordings (self->replay_page),
                           root, PLUMB_DRAFT_MILLISECONDS);
  plumb_connect (self->drafter, "failed", on_draft_failed, self);
  plumb_connect (self->drafter, "dup-live-run", dup_live_run, live);
  plumb_connect (live, "changed", plumb_drafter_schedule, self->drafter);
}

/* Takes the orphan. */
static void
restore (PlumbWindow *self, gpointer data)
{
  g_autoptr (PlumbOrphan) orphan = data;
  PlumbDraftLevel *level = &orphan->level;

  for (guint i = 0; i < orphan->recordings->len; i++)
    plumb_window_show_replay (self, orphan->recordings->pdata[i]);
  if (level->recipe != NULL)
    {
      plumb_document_restore (self->document, g_steal_pointer (&level->recipe), level->path,
                              level->etag);
      plumb_window_show_page (self, self->design_page);
    }
  plumb_drafter_supersede (self->drafter, g_steal_pointer (&orphan->draft));
}

static char *
describe (const PlumbOrphan *orphan)
{
  const PlumbDraftLevel *level = &orphan->level;
  guint n_runs = orphan->recordings->len;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (orphan->time);
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%x %R") : g_strdup ("?");
  GString *text = g_string_new (NULL);

  /* Translators: %s is a date and a time. */
  g_string_append_printf (text, _ ("Plumbline stopped before this work from %s was saved:"), when);
  g_string_append_c (text, '\n');
  if (level->recipe != NULL)
    {
      g_autofree char *title = plumb_level_title (level->recipe, level->path);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Changes to “%s”"), title);
    }
  if (n_runs > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u run that you played", "%u runs that you played", n_runs),
                            n_runs);
  return g_string_free (text, FALSE);
}

static void offer_next (PlumbWindow *self);

static void
on_offer_answered (PlumbWindow *self, const char *answer, gpointer unused)
{
  g_autoptr (PlumbOrphan) orphan = g_ptr_array_steal_index (self->orphans, 0);

  if (g_str_equal (answer, "discard"))
    plumb_draft_remove (orphan->draft);
  else if (g_str_equal (answer, "restore"))
    {
      gboolean is_free = plumb_window_is_blank (self) && self->transfer == NULL
                         && plumb_window_count_unsaved_runs (self) == 0;

      if (is_free)
        restore (self, g_steal_pointer (&orphan));
      else
        plumb_window_order (gtk_window_get_application (GTK_WINDOW (self)), restore,
                            g_steal_pointer (&orphan));
    }
  offer_next (self);
}

static void
offer_next (PlumbWindow *self)
{
  static const PlumbAnswer answers[] = {
    { "later", N_ ("_Later"), ADW_RESPONSE_DEFAULT },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "restore", N_ ("_Restore"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  if (self->orphans->len == 0)
    return;

  g_autofree char *body = describe (self->orphans->pdata[0]);

  plumb_window_ask (self, _ ("Restore Unsaved Work?"), body, answers, on_offer_answered, NULL);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer n_damaged, GCancellable *cancellable)
{
  g_autofree char *root = plumb_memory_path (DRAFTS_NAME);

  g_task_return_pointer (task, plumb_orphans_find (root, n_damaged),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PlumbWindow) self = data;
  g_autoptr (GPtrArray) orphans = g_task_propagate_pointer (G_TASK (result), NULL);
  const guint *n_damaged = g_task_get_task_data (G_TASK (result));

  if (self->drafter == NULL)
    return;

  if (*n_damaged > 0)
    plumb_window_toast (
        self,
        ngettext ("%u damaged draft was set aside", "%u damaged drafts were set aside", *n_damaged),
        *n_damaged);
  self->orphans = g_steal_pointer (&orphans);
  offer_next (self);
}

void
plumb_window_offer_drafts (PlumbWindow *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_found, g_object_ref (self));

  g_clear_pointer (&self->orphans, g_ptr_array_unref);
  g_task_set_task_data (task, g_new0 (guint, 1), g_free);
  g_task_run_in_thread (task, find_in_thread);
}
