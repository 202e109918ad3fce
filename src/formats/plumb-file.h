/* Whole files in and out. The path "-" is standard input or output. */
#pragma once

#include "plumb-glib.h"

#define PLUMB_MAX_FILE_GIB 4

/* A name for messages, in UTF-8. */
char *plumb_file_display_name (const char *path);

GString *plumb_file_read (const char *path, GError **error);

/* Atomic: on failure, the old file is whole. It keeps a link and the file's permissions. */
gboolean plumb_file_write (const char *path, const GString *contents, GError **error);
