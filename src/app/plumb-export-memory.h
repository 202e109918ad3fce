/* The last export of each level file, remembered between starts. */
#pragma once

#include "plumb-export-plan.h"

/* NULL if there is none. */
PlumbExportPlan *plumb_export_recall (const char *level_path, gboolean *on_save);
void plumb_export_remember (const char *level_path, const PlumbExportPlan *plan, gboolean on_save);
