/* An entry for a value that lives elsewhere. On Enter or on losing the focus it emits
 * "entered" with what was typed, and then shows the value again, changed or not. */
#pragma once

#include <gtk/gtk.h>

#define PLUMB_TYPE_ENTRY (plumb_entry_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEntry, plumb_entry, PLUMB, ENTRY, GtkEntry)

void plumb_entry_set_value (PlumbEntry *self, const char *text);

/* Commits what is being typed in the window's focused entry, if it is one of these. */
void plumb_entry_commit_focused (GtkWindow *window);

/* What was typed, with a point for each decimal comma if the locale writes those. Elsewhere a comma
 * may group thousands, so it is left to be refused. */
char *plumb_with_decimal_points (const char *typed);
