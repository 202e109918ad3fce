/* One document, on its pages. */
#pragma once

#include <adwaita.h>

#define PLUMB_TYPE_WINDOW (plumb_window_get_type ())
G_DECLARE_FINAL_TYPE (PlumbWindow, plumb_window, PLUMB, WINDOW, AdwApplicationWindow)

/* It starts on the first game's default preset. */
PlumbWindow *plumb_window_new (GtkApplication *application);

typedef void (*PlumbWindowMadeFunc) (PlumbWindow *window, gpointer data);

/* Makes and shows one without holding up the others. `made` is NULL, or is called once it shows. */
void plumb_window_order (GtkApplication *application, PlumbWindowMadeFunc made, gpointer data);

/* A level or a replay. If it cannot be read, the window says why and keeps what it has. */
void plumb_window_open (PlumbWindow *self, const char *path);
void plumb_window_open_file (PlumbWindow *self, GFile *file);

/* Asks about each draft that a crash left behind. */
void plumb_window_offer_drafts (PlumbWindow *self);
