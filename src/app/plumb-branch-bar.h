/* Switches between a replay's branches, and names them. */
#pragma once

#include "plumb-inspection-edits.h"

#include <adwaita.h>

#define PLUMB_TYPE_BRANCH_BAR (plumb_branch_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlumbBranchBar, plumb_branch_bar, PLUMB, BRANCH_BAR, GtkBox)

void plumb_branch_bar_bind (PlumbBranchBar *self, PlumbInspection *inspection);
