#include "plumb-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_FILE_BYTES ((guint64) PLUMB_MAX_FILE_GIB << 30)
#define LARGE_FILE_BYTES (1 << 20)
/* If more than this is left of a large file's beginning, the memory saved is not worth reading it
 * again for a message's column. */
#define MOST_KEPT_BYTES ((gsize) LARGE_FILE_BYTES / 4 * 3)
#define MAX_LINKS 40

char *
plumb_file_display_name (const char *path)
{
  return strcmp (path, "-") == 0 ? g_strdup ("<stdin>") : g_filename_display_name (path);
}

gboolean
plumb_file_fail (const char *path, const char *what, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s: %s", name, what,
               g_strerror (number));
  return FALSE;
}

/* g_file_get_contents () has no limit and cannot read standard input. */
static gboolean
read_stream (FILE *stream, const char *path, GString *contents, GError **error)
{
  char block[16384];
  GStatBuf status = { 0 };
  gboolean fits
      = fstat (fileno (stream), &status) != 0 || (guint64) status.st_size <= MAX_FILE_BYTES;

  for (size_t count; fits && (count = fread (block, 1, sizeof block, stream)) > 0;)
    fits = g_string_append_len (contents, block, (gssize) count)->len <= MAX_FILE_BYTES;

  if (ferror (stream))
    return plumb_file_fail (path, _ ("cannot read it"), errno, error);
  if (!fits)
    {
      g_autofree char *name = plumb_file_display_name (path);

      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
                   _ ("%s: it is larger than the limit of %d GiB"), name, PLUMB_MAX_FILE_GIB);
    }
  return fits;
}

GString *
plumb_file_read (const char *path, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  FILE *stream = strcmp (path, "-") == 0 ? stdin : g_fopen (path, "rb");

  if (stream == NULL)
    {
      plumb_file_fail (path, _ ("cannot read it"), errno, error);
      return NULL;
    }

  gboolean read = read_stream (stream, path, contents, error);

  if (stream != stdin)
    (void) fclose (stream);
  return read ? g_steal_pointer (&contents) : NULL;
}

/* Returns the new length. `indenting` says that a line has had nothing but spaces so far. */
static size_t
unindent (char *block, size_t length, gboolean *indenting)
{
  const char *end = block + length;
  char *kept = block;

  for (const char *at = block; at < end;)
    {
      while (*indenting && at < end && *at == ' ')
        at++;

      const char *line_break = memchr (at, '\n', (size_t) (end - at));
      size_t count = (size_t) ((line_break != NULL ? line_break + 1 : end) - at);

      *indenting = line_break != NULL || (*indenting && count == 0);
      memmove (kept, at, count);
      kept += count;
      at += count;
    }
  return (size_t) (kept - block);
}

GString *
plumb_file_read_unindented (const char *path)
{
  GStatBuf status;
  FILE *stream = strcmp (path, "-") != 0 && g_stat (path, &status) == 0 && S_ISREG (status.st_mode)
                         && status.st_size >= LARGE_FILE_BYTES
                         && (guint64) status.st_size <= MAX_FILE_BYTES
                     ? g_fopen (path, "rb")
                     : NULL;

  if (stream == NULL)
    return NULL;

  GString *contents = g_string_new (NULL);
  gboolean indenting = FALSE;
  gboolean wanted = TRUE;
  gsize n_read = 0;
  char block[16384];

  for (size_t count; wanted && (count = fread (block, 1, sizeof block, stream)) > 0;)
    {
      g_string_append_len (contents, block, (gssize) unindent (block, count, &indenting));
      n_read += count;
      wanted = *plumb_skip_byte_order_mark (contents->str) == '{' && contents->len <= MAX_FILE_BYTES
               && (n_read != LARGE_FILE_BYTES || contents->len <= MOST_KEPT_BYTES);
    }
  wanted = wanted && !ferror (stream);
  (void) fclose (stream);
  if (!wanted)
    g_string_free (g_steal_pointer (&contents), TRUE);
  return contents;
}

GString *
plumb_file_read_regular (const char *path, int most_mib, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    plumb_file_fail (path, _ ("cannot read it"), errno, error);
  else if (!S_ISREG (status.st_mode))
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("%s: it is not a regular file"), name);
  else if (status.st_size > (goffset) most_mib << 20)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
                 _ ("%s: it is larger than the limit of %d MiB"), name, most_mib);
  else
    /* The kernel's own files claim to be empty, and some of them never end. */
    return status.st_size > 0 ? plumb_file_read (path, error) : g_string_new (NULL);
  return NULL;
}

gboolean
plumb_text_is_wide (const char *text)
{
  return g_str_has_prefix (text, "\xFF\xFE") || g_str_has_prefix (text, "\xFE\xFF");
}

gboolean
plumb_text_decode (const char *name, GString *text, GError **error)
{
  g_autofree char *decoded
      = plumb_text_is_wide (text->str)
            ? g_convert (text->str, (gssize) text->len, "UTF-8", "UTF-16", NULL, NULL, NULL)
            : g_utf8_make_valid (text->str, (gssize) text->len);

  if (decoded == NULL)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX,
                   _ ("%s: it starts as UTF-16 text, but is damaged or cut short"), name);
      return FALSE;
    }
  g_string_assign (text,
                   g_utf8_get_char (decoded) == 0xFEFF ? g_utf8_next_char (decoded) : decoded);
  return TRUE;
}

static gboolean
write_stream (const char *path, const GString *contents, GError **error)
{
  FILE *stream = strcmp (path, "-") == 0 ? stdout : g_fopen (path, "wb");
  gboolean written = stream != NULL
                     && fwrite (contents->str, 1, contents->len, stream) == contents->len
                     && fflush (stream) == 0;
  int number = errno;

  if (stream != NULL && stream != stdout)
    (void) fclose (stream);
  return written || plumb_file_fail (path, _ ("cannot write it"), number, error);
}

char *
plumb_file_follow_links (const char *path)
{
  char *target = g_strdup (path);
  char *link;

  for (int i = 0; i < MAX_LINKS && (link = g_file_read_link (target, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (target);

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
      g_free (link);
    }
  return target;
}

gboolean
plumb_file_write (const char *path, const GString *contents, GError **error)
{
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;

  if (!exists && errno == ELOOP)
    return plumb_file_fail (path, _ ("cannot write it"), ELOOP, error);

  /* A limit on file size would otherwise end the process in mid-write. */
  (void) signal (SIGXFSZ, SIG_IGN);

  /* A device or a pipe must not be replaced by a file. */
  if (strcmp (path, "-") == 0 || (exists && !S_ISREG (status.st_mode)))
    return write_stream (path, contents, error);
  if (exists && g_access (path, W_OK) != 0)
    return plumb_file_fail (path, _ ("cannot write it"), errno, error);

  g_autofree char *target = plumb_file_follow_links (path);

  if (!g_file_set_contents_full (target, contents->str, (gssize) contents->len,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (status.st_mode & 0777) : 0666, error))
    {
      g_autofree char *name = g_filename_display_name (path);

      g_prefix_error (error, "%s: %s: ", name, _ ("cannot write it"));
      return FALSE;
    }

  /* The umask has trimmed the permissions that the old file had. */
  if (exists)
    g_chmod (path, status.st_mode & 0777);
  return TRUE;
}

char *
plumb_text_etag (const GString *text)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) text->str, text->len);
}

char *
plumb_file_etag (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;

  g_autoptr (GString) text = plumb_file_read (path, NULL);

  return text != NULL ? plumb_text_etag (text) : g_strdup ("unreadable");
}

gboolean
plumb_folder_make (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0700) == 0
         || plumb_file_fail (path, _ ("cannot make the folder"), errno, error);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
plumb_folder_list (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    g_strv_builder_add (builder, name);

  GStrv names = g_strv_builder_end (builder);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

char *
plumb_path_get_folder (const char *path)
{
  if (path == NULL)
    return NULL;

  g_autofree char *given = g_path_get_dirname (path);
  g_autofree char *folder = g_canonicalize_filename (given, NULL);

  return g_build_filename (folder, "/", NULL);
}

char *
plumb_path_resolve (const char *path, const char *referrer)
{
  g_autofree char *folder = plumb_path_get_folder (referrer);

  return g_canonicalize_filename (path, folder);
}
