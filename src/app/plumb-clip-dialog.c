#include "plumb-clip-dialog.h"

#include "plumb-lane-bar.h"
#include "plumb-picture.h"
#include "plumb-values.h"
#include "plumb-window-private.h"
#include "plumb-words.h"

struct _PlumbClipDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkWidget *controls;
  GtkPicture *preview;
  GtkSpinButton *first_spin;
  GtkSpinButton *last_spin;
  GtkDropDown *format_picker;
  GtkLabel *status;
  PlumbLaneBar *progress;

  PlumbClip clip;
  PlumbMarkers markers;
  char *name;
  PlumbLane *painter;
  PlumbLane *writer;
};

/* A clip that a worker owns. */
typedef struct
{
  PlumbClip clip;
  PlumbMarkers markers;
  PlumbClipFormat format;
  char *path;
} Order;

G_DEFINE_FINAL_TYPE (PlumbClipDialog, plumb_clip_dialog, ADW_TYPE_WINDOW)

static Order *
new_order (PlumbClipDialog *self, PlumbClipFormat format, const char *path)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ self->clip, plumb_markers_copy (&self->markers), format, g_strdup (path) };
  order->clip.markers = &order->markers;
  plumb_run_ref (order->clip.run);
  return order;
}

static void
free_order (gpointer data)
{
  Order *order = data;

  plumb_run_unref (order->clip.run);
  plumb_markers_clear (&order->markers);
  g_free (order->path);
  g_free (order);
}

static gpointer
paint (gpointer input, const PlumbJob *job)
{
  g_autoptr (GString) png = g_string_new (NULL);

  if (!plumb_clip_encode (&((Order *) input)->clip, PLUMB_CLIP_PNG, png, job, NULL))
    return NULL;

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&png));

  return gdk_texture_new_from_bytes (bytes, NULL);
}

static void
on_painted (gpointer owner, gpointer result)
{
  PlumbClipDialog *self = owner;
  g_autoptr (GdkTexture) texture = result;

  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (texture));
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "stale");
}

static PlumbClipFormat
chosen_format (PlumbClipDialog *self)
{
  return (PlumbClipFormat) gtk_drop_down_get_selected (self->format_picker);
}

static void
show_status (PlumbClipDialog *self, const GError *error)
{
  int64_t length = self->clip.frames.max - self->clip.frames.min;
  g_autofree char *duration
      = plumb_words_duration (plumb_level_get_frame_rate (self->clip.run->level), length);
  g_autofree char *text = error != NULL
                              ? plumb_words_capitalise (g_strdup (error->message))
                              : g_strdup_printf (ngettext ("%s frame, %s", "%s frames, %s",
                                                           (unsigned long) length + 1),
                                                 plumb_number (length + 1, 0).text, duration);

  gtk_label_set_label (self->status, text);
  plumb_set_css_class (self->status, "error", error != NULL);
}

static void
check (PlumbClipDialog *self)
{
  g_autoptr (GError) error = NULL;

  plumb_set_sensitive (self->export_button,
                       plumb_clip_check (&self->clip, chosen_format (self), &error));
  show_status (self, error);
}

static void
on_range_changed (PlumbClipDialog *self, GtkSpinButton *moved)
{
  plumb_spins_keep_order (self->first_spin, self->last_spin, moved);
  self->clip.frames = (PlumbRange){ gtk_spin_button_get_value_as_int (self->first_spin),
                                    gtk_spin_button_get_value_as_int (self->last_spin) };
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "stale");
  plumb_lane_submit (self->painter, new_order (self, PLUMB_CLIP_PNG, NULL));
  check (self);
}

static gpointer
write_file (gpointer input, const PlumbJob *job)
{
  const Order *order = input;
  GError *error = NULL;

  plumb_clip_save (&order->clip, order->format, order->path, job, &error);
  return error;
}

static void
follow_writer (PlumbClipDialog *self)
{
  gboolean busy = plumb_lane_is_busy (self->writer);

  plumb_set_sensitive (self->controls, !busy);
  plumb_set_sensitive (self->export_button, !busy);
  plumb_lane_bar_set_total (self->progress, self->clip.frames.max - self->clip.frames.min + 1);
  plumb_lane_bar_follow (self->progress, self->writer);
}

static PlumbWindow *
get_parent (PlumbClipDialog *self)
{
  return PLUMB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void
on_written (gpointer owner, gpointer result)
{
  PlumbClipDialog *self = owner;
  g_autoptr (GError) error = result;

  follow_writer (self);
  show_status (self, error);
  if (error != NULL)
    return;
  plumb_window_toast (get_parent (self), _ ("Frames exported"));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_path_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  PlumbClipDialog *self = PLUMB_CLIP_DIALOG (window);
  PlumbClipFormat format = chosen_format (self);

  if (plumb_window_refuse_own_file (get_parent (self), path))
    return;

  /* An ending that names another format wins, so that no file is misnamed. */
  plumb_clip_format_of (path, &format, NULL);
  plumb_lane_submit (self->writer, new_order (self, format, path));
  follow_writer (self);
}

static void
on_export (PlumbClipDialog *self)
{
  gtk_spin_button_update (self->first_spin);
  gtk_spin_button_update (self->last_spin);

  g_autofree char *name = g_strdup_printf (
      "%s-%s-%s.%s", self->name, plumb_number (self->clip.frames.min, 0).text,
      plumb_number (self->clip.frames.max, 0).text, plumb_clip_formats[chosen_format (self)].name);

  plumb_choose_file (GTK_WINDOW (self), _ ("Export Frames"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                     plumb_document_get_path (get_parent (self)->document), on_path_chosen, NULL);
}

static void
plumb_clip_dialog_dispose (GObject *object)
{
  PlumbClipDialog *self = PLUMB_CLIP_DIALOG (object);

  G_OBJECT_CLASS (plumb_clip_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->painter, plumb_lane_free);
  g_clear_pointer (&self->writer, plumb_lane_free);
}

static void
plumb_clip_dialog_finalize (GObject *object)
{
  PlumbClipDialog *self = PLUMB_CLIP_DIALOG (object);

  plumb_run_unref (self->clip.run);
  plumb_markers_clear (&self->markers);
  g_free (self->name);
  G_OBJECT_CLASS (plumb_clip_dialog_parent_class)->finalize (object);
}

static void
plumb_clip_dialog_class_init (PlumbClipDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_clip_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_clip_dialog_finalize;
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-clip-dialog");
  plumb_bind_child (klass, PlumbClipDialog, export_button);
  plumb_bind_child (klass, PlumbClipDialog, controls);
  plumb_bind_child (klass, PlumbClipDialog, preview);
  plumb_bind_child (klass, PlumbClipDialog, first_spin);
  plumb_bind_child (klass, PlumbClipDialog, last_spin);
  plumb_bind_child (klass, PlumbClipDialog, format_picker);
  plumb_bind_child (klass, PlumbClipDialog, status);
  plumb_bind_child (klass, PlumbClipDialog, progress);
  plumb_bind_callback (klass, on_export);
  plumb_bind_callback (klass, follow_writer);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
plumb_clip_dialog_init (PlumbClipDialog *self)
{
  static const PlumbLaneFuncs painting = { paint, free_order, on_painted, g_object_unref };
  static const PlumbLaneFuncs writing
      = { write_file, free_order, on_written, (GDestroyNotify) g_error_free };
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PlumbChoice *format = plumb_clip_formats; format->name != NULL; format++)
    gtk_string_list_append (labels, _ (format->label));
  gtk_drop_down_set_model (self->format_picker, G_LIST_MODEL (labels));
  self->painter = plumb_lane_new (&painting, self);
  self->writer = plumb_lane_new (&writing, self);
}

void
plumb_clip_dialog_present (PlumbWindow *parent, const PlumbClip *clip, const char *name)
{
  PlumbClipDialog *self = g_object_new (PLUMB_TYPE_CLIP_DIALOG, "transient-for", parent, NULL);
  GtkSpinButton *spins[] = { self->first_spin, self->last_spin };
  int64_t ends[] = { clip->frames.min, clip->frames.max };
  gsize stem = strlen (name) - (g_str_has_suffix (name, ".json") ? strlen (".json") : 0);

  self->markers = plumb_markers_copy (clip->markers);
  self->clip = (PlumbClip){ plumb_run_ref (clip->run), &self->markers, clip->pilot, clip->frames,
                            plumb_is_dark () };
  self->name = g_strdelimit (g_strndup (name, stem), G_DIR_SEPARATOR_S, '-');
  for (size_t i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      gtk_spin_button_set_range (spins[i], 0, (double) clip->run->end.frame);
      gtk_spin_button_set_value (spins[i], (double) ends[i]);
      plumb_connect (spins[i], "value-changed", on_range_changed, self);
    }
  plumb_connect (self->format_picker, "notify::selected", check, self);
  on_range_changed (self, self->first_spin);
  gtk_window_present (GTK_WINDOW (self));
}
