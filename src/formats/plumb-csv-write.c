#include "plumb-csv.h"

#include <csv.h>

#define GUARD '\''

/* As libcsv reads it: a quote ends a quoted cell only before a separator or the row's end. */
const char *
plumb_csv_skip_cell (const char *cell, char separator)
{
  cell += strspn (cell, " ");
  if (*cell != '"')
    return cell + strcspn (cell, (const char[]){ separator, '\0' });

  for (cell++; *cell != '\0'; cell++)
    if (*cell == '"')
      {
        const char *after = cell + 1 + strspn (cell + 1, " ");

        if (*after == separator || *after == '\0')
          return after;
        cell += cell[1] == '"';
      }
  return cell;
}

static gboolean
needs_guard (const char *text)
{
  while (*text == GUARD)
    text++;
  return *text != '\0' && strchr ("=+-@\t\r", *text) != NULL;
}

void
plumb_csv_append_text (GString *out, const char *text)
{
  g_autofree char *guarded = g_strconcat (needs_guard (text) ? "'" : "", text, NULL);
  gsize length = strlen (guarded);
  gsize start = out->len;

  if (strpbrk (guarded, PLUMB_CSV_SEPARATORS "\"\r\n") == NULL && *guarded != '#')
    {
      g_string_append (out, guarded);
      return;
    }
  g_string_set_size (out, start + csv_write (NULL, 0, guarded, length));
  csv_write (out->str + start, out->len - start, guarded, length);
}

const char *
plumb_csv_unguard_text (const char *text)
{
  return text + (*text == GUARD && needs_guard (text));
}
