/* Timing what the real window does. */
#pragma once

#include "bench.h"
#include "driver.h"

#define STEPS 61

typedef void (*Gesture) (gpointer data, int step);

/* The median time to handle a gesture, lay out, draw and show it. Waiting for the display's
 * next frame is left out. With a driver, frames count until the proof is on screen. */
double time_gesture (gpointer window, Driver *driver, Gesture gesture, gpointer data);

/* It sorts them. */
double median_of (double *samples, size_t count);
