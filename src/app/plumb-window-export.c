/* The Export menu: choosing what to export, and where. */
#include "plumb-window-private.h"

#include "plumb-clip-dialog.h"
#include "plumb-mapped.h"
#include "plumb-memory.h"
#include "plumb-picture-dialog.h"
#include "plumb-values.h"

/* With no frames selected, a clip reaches this far to each side of the playhead. */
#define CLIP_SECONDS INT64_C (3)
#define MEMORY_GROUP "export"

static void
on_path_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  PlumbWindow *self = PLUMB_WINDOW (window);
  PlumbExportPlan plan = self->exports.next;
  g_autofree char *own_path = g_strdup (path);

  plan.path = own_path;
  self->exports.then = NULL;
  plumb_window_run_export (self, &plan);
}

void
plumb_window_export_with (PlumbWindow *self,
                          const PlumbExporter *exporter,
                          const PlumbExport *choices)
{
  g_autoptr (PlumbMapping) mapping
      = exporter->write == plumb_mapped_write
            ? plumb_mapping_of_recipe (plumb_document_get_recipe (self->document), NULL)
            : NULL;
  g_autofree char *name = plumb_window_suggest_name (
      self, mapping != NULL && plumb_mapping_is_csv (mapping) ? ".csv" : exporter->suffix);

  self->exports.next = (PlumbExportPlan){ .exporter = exporter, .choices = *choices };
  plumb_choose_file (GTK_WINDOW (self), _ ("Export the Level"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                     self->exports.last != NULL ? self->exports.last->path
                                                : plumb_document_get_path (self->document),
                     on_path_chosen, NULL);
}

/* Those that the menu has ticked, and that the format and the game have. */
static PlumbExportParts
get_parts (PlumbWindow *self, const PlumbExporter *exporter)
{
  gboolean has_edges = self->exports.game->models[0]->has_graph;

  return exporter->parts
         & ((plumb_memory_get (MEMORY_GROUP, "export-route", FALSE) ? PLUMB_EXPORT_ROUTE : 0)
            | (plumb_memory_get (MEMORY_GROUP, "export-edges", FALSE) && has_edges
                   ? PLUMB_EXPORT_EDGES
                   : 0));
}

static void
on_floors_given (PlumbWindow *self, const char *answer, gpointer entry)
{
  const PlumbExporter *exporter = g_object_get_data (entry, "exporter");
  PlumbExport choices = { .parts = get_parts (self, exporter), .ranged = TRUE };
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (answer, "export"))
    return;
  if (plumb_floors_parse (gtk_editable_get_text (entry), &choices.floors, &error))
    plumb_window_export_with (self, exporter, &choices);
  else
    plumb_alert (self, _ ("Cannot Export the Level"), error->message);
}

void
plumb_window_choose_export (PlumbWindow *self, const PlumbExporter *exporter)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "export", N_ ("_Export…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  if (!plumb_recipe_is_endless (plumb_document_get_recipe (self->document)))
    {
      plumb_window_export_with (self, exporter,
                                &(PlumbExport){ .parts = get_parts (self, exporter) });
      return;
    }

  const PlumbExtent *shown = &plumb_prover_get_measured (self->prover)->extent;
  g_autofree char *floors
      = g_strdup_printf ("%d..%d", (int) shown->first_floor, (int) shown->n_floors - 1);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "name", "export_floors", "text", floors,
                                   "activates-default", TRUE, NULL);

  plumb_set_accessible_label (entry, _ ("First and last floor"));
  g_object_set_data (G_OBJECT (entry), "exporter", (gpointer) exporter);
  plumb_window_ask (self, _ ("Export Which Floors?"),
                    _ ("An endless level is exported by range. Give the first and the last floor."),
                    answers, on_floors_given, entry);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (self->question), entry);
  gtk_widget_grab_focus (entry);
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const PlumbExporter *exporter
      = plumb_exporter_parse (g_variant_get_string (parameter, NULL), NULL);

  if (exporter != NULL)
    plumb_window_choose_export (plumb_window_settle (window), exporter);
}

static void
activate_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);
  const PlumbScene *scene = plumb_stage_get_scene (plumb_design_page_get_stage (self->design_page));

  if (scene->level != NULL)
    plumb_picture_dialog_present (self, scene);
}

static void
change_part (GSimpleAction *action, GVariant *state, gpointer window)
{
  g_simple_action_set_state (action, state);
  plumb_memory_set (MEMORY_GROUP, g_action_get_name (G_ACTION (action)),
                    g_variant_get_boolean (state));
}

static void
activate_frames (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);

  plumb_replay_page_stop (self->replay_page);
  plumb_window_show_page (self, self->replay_page);

  PlumbInspection *inspection = plumb_replay_page_get_inspection (self->replay_page);
  PlumbRecording *recording = plumb_inspection_get_recording (inspection);
  const PlumbTake *take = plumb_inspection_get_take (inspection);

  if (take == NULL || plumb_recording_is_playing_edit (recording))
    {
      plumb_window_toast (self, take == NULL ? _ ("Choose a run that has inputs first")
                                             : _ ("The last edit is still being played"));
      return;
    }

  PlumbClip clip
      = { plumb_recording_get_run (recording), &take->markers,
          plumb_recording_get_pilot (recording), plumb_inspection_get_target (inspection), FALSE };
  int64_t reach = CLIP_SECONDS * plumb_level_get_frame_rate (clip.run->level);

  if (clip.frames.min == clip.frames.max)
    clip.frames = (PlumbRange){ clip.frames.min - reach, clip.frames.max + reach };
  plumb_clip_dialog_present (self, &clip, plumb_recording_get_title (recording));
}

static void
fill_menu (PlumbWindow *self)
{
  const PlumbGame *game = plumb_document_get_recipe (self->document)->game;
  gboolean has_mapping = plumb_document_get_recipe (self->document)->origin != NULL;

  if (game == self->exports.game && has_mapping == self->exports.has_mapping)
    return;

  self->exports.has_mapping = has_mapping;
  self->exports.game = game;
  g_simple_action_set_enabled (plumb_window_get_action (self, "export-edges"),
                               game->models[0]->has_graph);
  g_menu_remove_all (self->export_menu);
  for (const PlumbExporter *exporter = plumb_exporters; exporter->name != NULL; exporter++)
    {
      g_autofree char *label = g_strdup_printf (_ ("As %s…"), _ (exporter->label));
      g_autofree char *action = g_strconcat ("win.export::", exporter->name, NULL);

      if (plumb_exporter_accepts (exporter, game)
          && (has_mapping || exporter->write != plumb_mapped_write))
        g_menu_append (self->export_menu, label, action);
    }
  g_menu_append (self->export_menu, _ ("As a _Picture…"), "win.export-picture");
}

void
plumb_window_start_exporting (PlumbWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "export", .activate = activate_export, .parameter_type = "s" },
    { .name = "export-picture", .activate = activate_picture },
    { .name = "export-frames", .activate = activate_frames },
    { .name = "export-route", .state = "false", .change_state = change_part },
    { .name = "export-edges", .state = "false", .change_state = change_part },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].change_state == change_part)
      g_simple_action_set_state (
          plumb_window_get_action (self, actions[i].name),
          g_variant_new_boolean (plumb_memory_get (MEMORY_GROUP, actions[i].name, FALSE)));
  plumb_connect (self->document, "changed", fill_menu, self);
  fill_menu (self);
  plumb_window_start_repeating (self);
}
