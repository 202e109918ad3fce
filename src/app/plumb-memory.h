/* What is remembered between starts, in a key file that every process reads afresh. */
#pragma once

#include <glib.h>

/* In Plumbline's part of the user's state folder. */
char *plumb_memory_path (const char *name);

/* Nothing here is work, so a file that cannot be read or written is passed over in silence. */
GKeyFile *plumb_memory_load (void);
void plumb_memory_store (GKeyFile *keys);

int plumb_memory_get (const char *group, const char *key, int otherwise);
void plumb_memory_set (const char *group, const char *key, int value);

/* The paths of the recent files and folders that still exist, newest first. */
GStrv plumb_memory_list_recent (void);
char *plumb_memory_label_recent (const char *path);
void plumb_memory_add_recent (const char *path);
