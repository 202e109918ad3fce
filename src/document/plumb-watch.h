/* Follows a document's file on disk. When another program changes it, an unmodified document
 * takes the new level and "reloaded" is emitted; for a modified one, "conflict" is. If the file
 * is no longer a level, "unreadable" is emitted with the cause. Each version is reported once. */
#pragma once

#include "plumb-document.h"

#define PLUMB_TYPE_WATCH (plumb_watch_get_type ())
G_DECLARE_FINAL_TYPE (PlumbWatch, plumb_watch, PLUMB, WATCH, GObject)

PlumbWatch *plumb_watch_new (PlumbDocument *document);

/* Reads the file and takes its level, even into a modified document. */
void plumb_watch_reload (PlumbWatch *self);
