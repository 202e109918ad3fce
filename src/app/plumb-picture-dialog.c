#include "plumb-picture-dialog.h"

#include "plumb-poster.h"
#include "plumb-threads.h"
#include "plumb-values.h"
#include "plumb-window-private.h"
#include "plumb-words.h"

/* The preview shows this much of the picture's length, at a scale of 1. */
#define PREVIEW_LENGTH 900

/* In the order of the dialog's list. */
static const double scales[] = { 0, 0.25, 0.5, 1, 2, 4 };

struct _PlumbPictureDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkWidget *floors_box;
  GtkSpinButton *first_spin;
  GtkSpinButton *last_spin;
  GtkDropDown *scale_picker;
  GtkDropDown *format_picker;
  GtkCheckButton *dark_check;
  GtkBox *overlay_box;
  GtkPicture *preview;
  GtkLabel *status;

  PlumbLevel *level;
  int64_t last_floor;
  PlumbLane *painter;
};

typedef struct
{
  GdkTexture *texture;
  PlumbPoint size;
  GError *error;
} Preview;

G_DEFINE_FINAL_TYPE (PlumbPictureDialog, plumb_picture_dialog, ADW_TYPE_WINDOW)

static void
free_export (gpointer data)
{
  plumb_level_unref (((PlumbExport *) data)->level);
  g_free (data);
}

static void
free_preview (gpointer data)
{
  Preview *preview = data;

  g_clear_object (&preview->texture);
  g_clear_error (&preview->error);
  g_free (preview);
}

static gpointer
paint (gpointer input, const PlumbJob *job)
{
  PlumbExport *export = input;
  Preview *preview = g_new0 (Preview, 1);

  export->job = job;

  g_autoptr (PlumbPoster) poster = plumb_poster_new (export, &preview->error);
  g_autoptr (GString) png = g_string_new (NULL);

  if (poster == NULL)
    return preview;

  PlumbPicture picture = plumb_poster_get_picture (poster);
  int *length = plumb_level_get_game (export->level)->axis == PLUMB_AXIS_DOWN ? &picture.height
                                                                              : &picture.width;

  preview->size = (PlumbPoint){ picture.width, picture.height };
  *length = MIN (*length, (int) (PREVIEW_LENGTH * MAX (export->style.scale, 1)));
  if (plumb_picture_encode (&picture, PLUMB_PICTURE_PNG, png, &preview->error))
    {
      g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&png));

      preview->texture = gdk_texture_new_from_bytes (bytes, &preview->error);
    }
  return preview;
}

static void
on_painted (gpointer owner, gpointer result)
{
  PlumbPictureDialog *self = owner;
  Preview *preview = result;
  g_autofree char *text
      = preview->error != NULL
            ? plumb_words_capitalise (g_strdup (preview->error->message))
            : g_strdup_printf (gdk_texture_get_width (preview->texture) < preview->size.x
                                       || gdk_texture_get_height (preview->texture)
                                              < preview->size.y
                                   ? _ ("%.0f × %.0f pixels, of which this is the beginning")
                                   : _ ("%.0f × %.0f pixels"),
                               preview->size.x, preview->size.y);

  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (preview->texture));
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "stale");
  gtk_label_set_text (self->status, text);
  plumb_set_css_class (self->status, "error", preview->error != NULL);
  gtk_widget_set_sensitive (self->export_button, preview->error == NULL);
  free_preview (preview);
}

static PlumbExport
read_choices (PlumbPictureDialog *self)
{
  PlumbExport choices = {
    .floors = { gtk_spin_button_get_value_as_int (self->first_spin),
                gtk_spin_button_get_value_as_int (self->last_spin) },
    .style = { .scale = scales[gtk_drop_down_get_selected (self->scale_picker)],
               .dark = gtk_check_button_get_active (self->dark_check) },
  };
  guint32 bit = 1;

  /* Left whole, it stays whole when the export is repeated on a longer level. */
  choices.ranged = plumb_level_is_endless (self->level) || choices.floors.min > 0
                   || choices.floors.max < self->last_floor;
  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->overlay_box));
       check != NULL; check = gtk_widget_get_next_sibling (check), bit <<= 1)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      choices.style.overlays |= bit;
  return choices;
}

static void
repaint (PlumbPictureDialog *self)
{
  PlumbExport export = read_choices (self);

  export.level = plumb_level_ref (self->level);
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "stale");
  plumb_lane_submit (self->painter, g_memdup2 (&export, sizeof export));
}

static void
on_range_changed (PlumbPictureDialog *self, GtkSpinButton *moved)
{
  plumb_spins_keep_order (self->first_spin, self->last_spin, moved);
  repaint (self);
}

static void
on_export (PlumbPictureDialog *self)
{
  gtk_spin_button_update (self->first_spin);
  gtk_spin_button_update (self->last_spin);

  PlumbWindow *parent = PLUMB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const PlumbExporter *exporter
      = &plumb_picture_exporters[gtk_drop_down_get_selected (self->format_picker)];
  PlumbExport choices = read_choices (self);

  gtk_window_destroy (GTK_WINDOW (self));
  plumb_window_export_with (parent, exporter, &choices);
}

static void
plumb_picture_dialog_dispose (GObject *object)
{
  PlumbPictureDialog *self = PLUMB_PICTURE_DIALOG (object);

  g_clear_pointer (&self->painter, plumb_lane_free);
  g_clear_pointer (&self->level, plumb_level_unref);
  G_OBJECT_CLASS (plumb_picture_dialog_parent_class)->dispose (object);
}

static void
plumb_picture_dialog_class_init (PlumbPictureDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_picture_dialog_dispose;
  plumb_set_template (klass, "plumb-picture-dialog");
  plumb_bind_child (klass, PlumbPictureDialog, export_button);
  plumb_bind_child (klass, PlumbPictureDialog, floors_box);
  plumb_bind_child (klass, PlumbPictureDialog, first_spin);
  plumb_bind_child (klass, PlumbPictureDialog, last_spin);
  plumb_bind_child (klass, PlumbPictureDialog, scale_picker);
  plumb_bind_child (klass, PlumbPictureDialog, format_picker);
  plumb_bind_child (klass, PlumbPictureDialog, dark_check);
  plumb_bind_child (klass, PlumbPictureDialog, overlay_box);
  plumb_bind_child (klass, PlumbPictureDialog, preview);
  plumb_bind_child (klass, PlumbPictureDialog, status);
  plumb_bind_callback (klass, on_export);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
plumb_picture_dialog_init (PlumbPictureDialog *self)
{
  static const PlumbLaneFuncs painting = { paint, free_export, on_painted, free_preview };
  g_autoptr (GtkStringList) formats = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PlumbExporter *exporter = plumb_picture_exporters; exporter->name != NULL; exporter++)
    gtk_string_list_append (formats, _ (exporter->label));
  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    gtk_string_list_take (labels, scales[i] > 0
                                      ? g_strdup_printf (_ ("%s%%"), plumb_percent (scales[i]).text)
                                      : g_strdup (_ ("Automatic")));
  gtk_drop_down_set_model (self->format_picker, G_LIST_MODEL (formats));
  gtk_drop_down_set_model (self->scale_picker, G_LIST_MODEL (labels));
  self->painter = plumb_lane_new (&painting, self);
}

void
plumb_picture_dialog_present (PlumbWindow *parent, const PlumbScene *scene)
{
  PlumbPictureDialog *self
      = g_object_new (PLUMB_TYPE_PICTURE_DIALOG, "transient-for", parent, NULL);
  const PlumbGame *game = plumb_level_get_game (scene->level);
  GtkSpinButton *spins[] = { self->first_spin, self->last_spin };
  int64_t ends[] = { scene->extent.first_floor, MAX (scene->extent.n_floors - 1, 0) };

  self->level = plumb_level_ref (plumb_level_get_whole (scene->level));
  self->last_floor = ends[1];
  gtk_widget_set_visible (self->floors_box, !plumb_game_is_room (game));
  for (size_t i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      gtk_spin_button_set_range (
          spins[i], 0,
          (double) (plumb_level_is_endless (self->level) ? PLUMB_ENDLESS - 1 : ends[1]));
      gtk_spin_button_set_value (spins[i], (double) ends[i]);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (spins); i++)
    plumb_connect (spins[i], "value-changed", on_range_changed, self);
  for (size_t i = 0; i < game->n_overlays; i++)
    {
      GtkWidget *check
          = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", game->overlays[i].name, "label",
                          _ (game->overlays[i].label), "tooltip-text", _ (game->overlays[i].help),
                          "active", (scene->overlays >> i) & 1, NULL);

      plumb_connect (check, "toggled", repaint, self);
      gtk_box_append (self->overlay_box, check);
    }
  gtk_check_button_set_active (self->dark_check, plumb_is_dark ());
  plumb_connect (self->dark_check, "toggled", repaint, self);
  plumb_connect (self->scale_picker, "notify::selected", repaint, self);
  repaint (self);
  gtk_window_present (GTK_WINDOW (self));
}
