/* Levels in a studio's own JSON or CSV, read and written through a mapping. */
#pragma once

#include "plumb-formats.h"
#include "plumb-mapping.h"

#define PLUMB_MAPPED_EXPORTER "mapped"

/* Whether a text is for plumb_mapped_read (): it suits the options' mapping, or is a CSV whose
 * columns need none. */
gboolean plumb_mapped_recognise (const char *text, gsize length, const PlumbReadOptions *options);

gboolean plumb_mapped_read (const char *name,
                            const char *text,
                            gsize length,
                            const PlumbReadOptions *options,
                            PlumbLoaded *loaded,
                            GError **error);

/* Through the export's mapping, or else the level's. */
gboolean plumb_mapped_write (GString *out, const PlumbExport *export, GError **error);

/* The same if that is for CSV; otherwise with Plumbline's own names for columns. */
gboolean plumb_mapped_write_csv (GString *out, const PlumbExport *export, GError **error);

/* What a level or another of Plumbline's files gives as its `format`, or NULL. */
char *plumb_find_own_format (const char *text, gsize length);

/* Whether a text is JSON, as far as its first character says. */
gboolean plumb_text_starts_as_json (const char *text);

/* A file's bytes as UTF-8, with its byte order mark if it has one. */
char *plumb_mapped_decode (const char *name, const char *text, gsize length, GError **error);
