#include "cli-progress.h"

#include "plumb-threads.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define CELLS 24
#define INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

struct CliProgress
{
  const char *label;
  int64_t total;
  gboolean on_terminal;
  gint64 started;
  GMutex mutex;
  gint64 drawn;
  gboolean showing;
};

CliProgress *
cli_progress_new (const char *label, int64_t total)
{
  CliProgress *progress = g_new0 (CliProgress, 1);

  progress->label = label;
  progress->total = MAX (total, 1);
  progress->on_terminal = isatty (STDERR_FILENO);
  progress->started = progress->drawn = g_get_monotonic_time ();
  g_mutex_init (&progress->mutex);
  return progress;
}

static void
draw (const CliProgress *progress, double share)
{
  g_autoptr (GString) line = g_string_new (ERASE_LINE);
  gboolean utf8 = g_get_charset (NULL);
  double seconds = (double) (progress->drawn - progress->started) / G_TIME_SPAN_SECOND;

  g_string_append_printf (line, "%s ", progress->label);
  for (int cell = 0; cell < CELLS; cell++)
    g_string_append (line, cell < (int) (share * CELLS) ? (utf8 ? "█" : "#") : (utf8 ? "░" : "."));
  g_string_append_printf (line, " %3d%%  ", (int) (share * 100));
  if (share > 0)
    {
      int left = (int) MIN (seconds * (1 - share) / share + 1, 1e8);

      /* Translators: minutes and seconds. */
      g_string_append_printf (line, _ ("%d:%02d left"), left / 60, left % 60);
    }
  (void) fputs (line->str, stderr);
}

void
cli_progress_set (void *data, int64_t done)
{
  CliProgress *progress = data;

  if (!progress->on_terminal)
    return;

  gint64 now = g_get_monotonic_time ();

  g_mutex_lock (&progress->mutex);
  if (now - progress->drawn >= INTERVAL)
    {
      progress->drawn = now;
      progress->showing = TRUE;
      draw (progress, (double) CLAMP (done, 0, progress->total) / (double) progress->total);
    }
  g_mutex_unlock (&progress->mutex);
}

void
cli_progress_erase (CliProgress *progress)
{
  g_mutex_lock (&progress->mutex);
  if (progress->showing)
    (void) fputs (ERASE_LINE, stderr);
  progress->showing = FALSE;
  g_mutex_unlock (&progress->mutex);
}

void
cli_progress_free (CliProgress *progress)
{
  cli_progress_erase (progress);
  g_mutex_clear (&progress->mutex);
  g_free (progress);
}

PlumbJob
cli_progress_job (CliProgress *progress)
{
  return (PlumbJob){ .progress = cli_progress_set,
                     .for_each = plumb_threads_for_each,
                     .data = progress };
}
