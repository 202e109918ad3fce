/* One of the Lab page's tabs, as the page and its exports see it. */
#pragma once

#include "plumb-lab.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_LAB_TAB (plumb_lab_tab_get_type ())
G_DECLARE_INTERFACE (PlumbLabTab, plumb_lab_tab, PLUMB, LAB_TAB, GtkWidget)

struct _PlumbLabTabInterface
{
  GTypeInterface parent_iface;

  /* It works on a recipe's bands, so a level without any gives it nothing to do. */
  gboolean needs_bands;
  /* It needs no simulated players in the open level. */
  gboolean takes_any_game;
  void (*bind) (PlumbLabTab *self, PlumbLab *lab);
  /* Appends new PlumbPlot, or none while it has nothing to show. */
  void (*list_plots) (PlumbLabTab *self, GPtrArray *plots);
  /* Appends nothing while it has nothing to show. */
  void (*append_csv) (PlumbLabTab *self, GString *csv);
};

#define PLUMB_TYPE_CURVE_TAB (plumb_curve_tab_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCurveTab, plumb_curve_tab, PLUMB, CURVE_TAB, GtkBox)

#define PLUMB_TYPE_SWEEP_TAB (plumb_sweep_tab_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSweepTab, plumb_sweep_tab, PLUMB, SWEEP_TAB, GtkBox)

#define PLUMB_TYPE_TUNE_TAB (plumb_tune_tab_get_type ())
G_DECLARE_FINAL_TYPE (PlumbTuneTab, plumb_tune_tab, PLUMB, TUNE_TAB, GtkBox)

#define PLUMB_TYPE_LEVELS_TAB (plumb_levels_tab_get_type ())
G_DECLARE_FINAL_TYPE (PlumbLevelsTab, plumb_levels_tab, PLUMB, LEVELS_TAB, GtkBox)

void plumb_levels_tab_open (PlumbLevelsTab *self, const char *folder);
void plumb_levels_tab_choose_folder (PlumbLevelsTab *self);
