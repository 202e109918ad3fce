/* A table of what tuning does to each band: its difficulty and its parameters, before and after. */
#pragma once

#include "plumb-lab.h"
#include "plumb-tune.h"

#include <gtk/gtk.h>

/* Each band's heading is a button that leads to it. */
void plumb_band_changes_fill (GtkGrid *grid, PlumbLab *lab, const PlumbTuning *tuning);
