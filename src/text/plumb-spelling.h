/* Finding the name that a misspelt one was meant to be. */
#pragma once

#include <stddef.h>

/* The nearest of the names, or NULL if none is near. Letter case and the marks between words do
 * not count, and one slip is allowed in every four letters. */
const char *plumb_nearest_name (const char *name, const char *const *names, size_t n_names);
