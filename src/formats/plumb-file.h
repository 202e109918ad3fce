/* Whole files in and out. The path "-" is standard input or output. */
#pragma once

#include "plumb-glib.h"

#define PLUMB_MAX_FILE_GIB 4

/* A name for messages, in UTF-8. */
char *plumb_file_display_name (const char *path);

GString *plumb_file_read (const char *path, GError **error);

/* A large JSON file without its lines' indentation, if that is much of it. NULL for any other
 * file, or one that cannot be read. */
GString *plumb_file_read_unindented (const char *path);

/* For a file that another refers to: it never waits on a pipe, and opens no device. */
GString *plumb_file_read_regular (const char *path, int most_mib, GError **error);

#define PLUMB_BYTE_ORDER_MARK "\xEF\xBB\xBF"

static inline const char *
plumb_skip_byte_order_mark (const char *text)
{
  return text + (strncmp (text, PLUMB_BYTE_ORDER_MARK, 3) == 0 ? 3 : 0);
}

/* Whether it starts with UTF-16's byte order mark. */
gboolean plumb_text_is_wide (const char *text);

/* Turns a table's or a log's bytes into UTF-8 with no byte order mark. `name` is for messages. */
gboolean plumb_text_decode (const char *name, GString *text, GError **error);

/* Atomic: on failure, the old file is whole. It keeps a link and the file's permissions. */
gboolean plumb_file_write (const char *path, const GString *contents, GError **error);

/* Sets an error such as "PATH: WHAT: No space left on device", and returns FALSE. */
gboolean plumb_file_fail (const char *path, const char *what, int number, GError **error);

/* Unlike realpath (), it also follows a link to a file that is not there yet. */
char *plumb_file_follow_links (const char *path);

/* A file's absolute folder, as a PlumbJsonWriter takes it; NULL for NULL. */
char *plumb_path_get_folder (const char *path);

/* The absolute path of one that a file refers to. With NULL or "-" for that file, it counts from
 * the working folder. */
char *plumb_path_resolve (const char *path, const char *referrer);

/* An etag tells one version of a file from another. It is a digest, since a change can keep a
 * file's time and size. The second gives NULL where there is no regular file. */
char *plumb_text_etag (const GString *text);
char *plumb_file_etag (const char *path);

/* With its parents, for the user alone. */
gboolean plumb_folder_make (const char *path, GError **error);

/* Sorted, and empty if the folder cannot be read. */
GStrv plumb_folder_list (const char *path);
