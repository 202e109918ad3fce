/* Random use of the real window. Each act is printed, so that a failure can be read back. */
#pragma once

#include "driver.h"

#define soak_pick(array) ((array)[g_random_int_range (0, G_N_ELEMENTS (array))])

/* Fills the folder with levels, replays, traces, maps and damaged files, and makes it the only
 * place that the file chooser answers with. */
void soak_files_begin (const char *folder);
void soak_files_end (void);

/* One click, drag, key, menu item or answer, on whichever window is in front. */
void soak_act (PlumbWindow *window);
