/* The options --start and --target. */
#include "cli.h"

#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

gboolean
cli_route_read (const CliRoute *route,
                PlumbLevel *level,
                const char *path,
                PlumbRequest *request,
                GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblem problem;
  PlumbPlace start;

  request->has_target = route->target != NULL;
  if (route->target != NULL && !plumb_place_parse (route->target, &request->target, error))
    {
      g_prefix_error_literal (error, "--target: ");
      return FALSE;
    }
  if (route->start == NULL)
    return cli_start (reader, path, PLUMB_NO_INDEX, &request->start, error);
  if (plumb_place_parse (route->start, &start, error)
      && (plumb_start_at (reader, start, &request->start, &problem)
          || plumb_words_refuse_start (reader, &problem, error)))
    return TRUE;
  g_prefix_error_literal (error, "--start: ");
  return FALSE;
}
