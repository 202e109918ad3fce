/* What the Lab's tests share. */
#pragma once

#include "driver.h"
#include "plumb-gauge.h"
#include "plumb-plot-view.h"

/* Opens a tab of the Lab page by keyboard and pointer, and returns it. */
gpointer lab_open_tab (Driver *driver, int number);

/* Waits until it shows at least so many series. */
PlumbPlotView *lab_find_plot (Driver *driver, const char *name, guint n_series);

/* A tower of 12 floors, hard enough that players die on it. */
void lab_load_short_tower (Driver *driver);

void lab_click_datum (PlumbPlotView *view, double x, double y);

/* Saves their replays in the driver's folder, and returns how many of them die. */
int64_t lab_record_clumsy_players (Driver *driver, guint count);

/* Clicks the mapped label that has just this text, waiting for it. */
void lab_click_text (gpointer root, const char *text);

/* Waits until the gauge has played all its runs. */
const PlumbCurve *lab_wait_for_curve (PlumbGauge *gauge);

/* Of the plot's first series. */
PlumbDatum lab_find_highest (PlumbPlotView *view);
