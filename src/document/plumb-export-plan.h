/* An export that can be repeated, and running it on a worker thread. */
#pragma once

#include "plumb-formats.h"

#include <gio/gio.h>

typedef struct
{
  const PlumbExporter *exporter;
  char *path;
  /* Its level, path, solution and job are not set. */
  PlumbExport choices;
  /* If set, the file is replaced only while it is as this plan last wrote it, or gone. Otherwise
   * the error is G_IO_ERROR_WRONG_ETAG. */
  char *etag;
  /* After a run, what it did not write, or NULL. Copies leave it out. */
  char *warning;
} PlumbExportPlan;

PlumbExportPlan *plumb_export_plan_copy (const PlumbExportPlan *plan);
void plumb_export_plan_free (PlumbExportPlan *plan);

void plumb_export_plan_run_async (const PlumbExportPlan *plan,
                                  const PlumbRecipe *recipe,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);

/* The plan again, with the etag of what it wrote. */
PlumbExportPlan *plumb_export_plan_run_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbExportPlan, plumb_export_plan_free)
