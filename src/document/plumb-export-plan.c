#include "plumb-export-plan.h"

#include "plumb-file.h"
#include "plumb-gobject.h"

#include <glib/gi18n.h>

typedef struct
{
  PlumbExportPlan *plan;
  PlumbRecipe *recipe;
} Order;

PlumbExportPlan *
plumb_export_plan_copy (const PlumbExportPlan *plan)
{
  PlumbExportPlan *copy = g_memdup2 (plan, sizeof *plan);

  copy->path = g_strdup (plan->path);
  copy->etag = g_strdup (plan->etag);
  copy->warning = NULL;
  return copy;
}

void
plumb_export_plan_free (PlumbExportPlan *plan)
{
  g_free (plan->path);
  g_free (plan->etag);
  g_free (plan->warning);
  g_free (plan);
}

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->plan, plumb_export_plan_free);
  plumb_recipe_free (order->recipe);
  g_free (order);
}

static gboolean
check_untouched (const PlumbExportPlan *plan, GError **error)
{
  g_autofree char *etag = plan->etag != NULL ? plumb_file_etag (plan->path) : NULL;
  g_autofree char *name = g_filename_display_basename (plan->path);

  if (etag == NULL || g_str_equal (etag, plan->etag))
    return TRUE;
  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
      _ ("“%s” changed on disk after it was exported. Overwriting it loses those changes."), name);
  return FALSE;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  PlumbExportPlan *plan = order->plan;
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&order->recipe));
  const PlumbJob job = plumb_job_for_cancellable (cancellable);
  PlumbExport export = plan->choices;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  GError *error = NULL;

  export.level = level;
  export.path = plan->path;
  export.job = &job;
  export.warnings = warnings;
  if (!check_untouched (plan, &error) || !plumb_export (plan->exporter, &export, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  g_free (plan->etag);
  plan->etag = plumb_file_etag (plan->path);
  plan->warning = warnings->len > 0 ? g_strdup (warnings->pdata[0]) : NULL;
  g_task_return_pointer (task, g_steal_pointer (&order->plan),
                         (GDestroyNotify) plumb_export_plan_free);
}

void
plumb_export_plan_run_async (const PlumbExportPlan *plan,
                             const PlumbRecipe *recipe,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Order order = { plumb_export_plan_copy (plan), plumb_recipe_copy (recipe) };

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), free_order);

  /* Once the file is written, it is too late to call the export cancelled. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, run_in_thread);
}

PlumbExportPlan *
plumb_export_plan_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
