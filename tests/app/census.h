/* Checks that windows take their widgets and documents with them. LeakSanitizer cannot, since GLib
 * keeps the address of every object that has a signal handler. */
#pragma once

/* Notes all that is in any window now. */
void census_take (void);

/* Waits for all that was noted to be finalized, and else names it and fails. */
void census_assert_empty (void);
