#define _DEFAULT_SOURCE

#include "bench-process.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define BAD_INPUT 2

const char *cli;

Cost
time_cli (int runs, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);
  g_autofree char *program = g_shell_quote (cli != NULL ? cli : g_getenv ("PLUMBLINE_CLI"));
  g_autofree char *command = g_strjoin (" ", program, words, NULL);
  g_auto (GStrv) argv = NULL;
  Cost cost = { G_MAXDOUBLE, 0 };

  va_end (arguments);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));

  for (int run = 0; run < runs; run++)
    {
      gint64 start = g_get_monotonic_time ();
      struct rusage usage;
      GPid child;
      int status;

      g_assert_true (g_spawn_async (NULL, argv, NULL,
                                    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                                    NULL, &child, NULL));
      g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
      if (!WIFEXITED (status) || WEXITSTATUS (status) == BAD_INPUT)
        g_error ("%s failed", words);
      cost = (Cost){ MIN (cost.milliseconds, bench_milliseconds_since (start)),
                     (double) usage.ru_maxrss / 1024 };
    }
  return cost;
}

void
report (const char *label, Cost cost)
{
  bench_row (label, "%9.1f ms %6.0f MB", cost.milliseconds, cost.megabytes);
}
