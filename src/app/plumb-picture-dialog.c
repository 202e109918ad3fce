#include "plumb-picture-dialog.h"

#include "plumb-poster.h"
#include "plumb-threads.h"
#include "plumb-values.h"
#include "plumb-window-private.h"
#include "plumb-words.h"

#include <math.h>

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
  /* The latest, which most choices leave true. It may be NULL. */
  PlumbProof *proof;
  int64_t last_floor;
  PlumbLane *painter;
};

typedef struct
{
  PlumbExport export;
  PlumbProof *proof;
  /* The preview's longer side, in the screen's pixels. */
  int most_pixels;
} Order;

typedef struct
{
  GdkTexture *texture;
  PlumbPoint size;
  gboolean is_cut;
  PlumbProof *proof;
  GError *error;
} Preview;

G_DEFINE_FINAL_TYPE (PlumbPictureDialog, plumb_picture_dialog, ADW_TYPE_WINDOW)

static void
free_order (gpointer data)
{
  Order *order = data;

  plumb_level_unref (order->export.level);
  g_clear_pointer (&order->proof, plumb_proof_unref);
  g_free (order);
}

static void
free_preview (gpointer data)
{
  Preview *preview = data;

  g_clear_object (&preview->texture);
  g_clear_pointer (&preview->proof, plumb_proof_unref);
  g_clear_error (&preview->error);
  g_free (preview);
}

static GdkTexture *
draw_texture (const PlumbPicture *picture, int most_pixels)
{
  double scale = MIN (1, (double) most_pixels / MAX (picture->width, picture->height));
  int width = (int) ceil (picture->width * scale);
  int height = (int) ceil (picture->height * scale);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  PangoContext *fonts = plumb_picture_new_fonts ();
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  picture->draw (cr, fonts, picture->width, picture->height, picture->data);
  cairo_destroy (cr);
  g_object_unref (fonts);
  cairo_surface_flush (surface);

  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes
      = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * (gsize) height,
                                    (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static gpointer
paint (gpointer input, const PlumbJob *job)
{
  Order *order = input;
  PlumbExport *export = &order->export;
  Preview *preview = g_new0 (Preview, 1);

  export->job = job;

  g_autoptr (PlumbPoster) poster = plumb_poster_new (export, order->proof, &preview->error);

  if (poster == NULL)
    return preview;

  PlumbPicture picture = plumb_poster_get_picture (poster);
  int *length = plumb_level_get_game (export->level)->axis == PLUMB_AXIS_DOWN ? &picture.height
                                                                              : &picture.width;

  preview->size = (PlumbPoint){ picture.width, picture.height };
  *length = MIN (*length, (int) (PREVIEW_LENGTH * MAX (export->style.scale, 1)));
  preview->is_cut = picture.width < preview->size.x || picture.height < preview->size.y;
  preview->texture = draw_texture (&picture, order->most_pixels);
  if (plumb_poster_get_proof (poster) != NULL)
    preview->proof = plumb_proof_ref (plumb_poster_get_proof (poster));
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
            : g_strdup_printf (preview->is_cut
                                   ? _ ("%.0f × %.0f pixels, of which this is the beginning")
                                   : _ ("%.0f × %.0f pixels"),
                               preview->size.x, preview->size.y);

  if (preview->proof != NULL)
    {
      g_clear_pointer (&self->proof, plumb_proof_unref);
      self->proof = g_steal_pointer (&preview->proof);
    }
  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (preview->texture));
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "stale");
  gtk_label_set_text (self->status, text);
  plumb_set_css_class (self->status, "error", preview->error != NULL);
  plumb_set_sensitive (self->export_button, preview->error == NULL);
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
  Order order = { read_choices (self), self->proof != NULL ? plumb_proof_ref (self->proof) : NULL,
                  PREVIEW_LENGTH * gtk_widget_get_scale_factor (GTK_WIDGET (self)) };

  order.export.level = plumb_level_ref (self->level);
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "stale");
  plumb_lane_submit (self->painter, g_memdup2 (&order, sizeof order));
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
  g_clear_pointer (&self->proof, plumb_proof_unref);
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
  static const PlumbLaneFuncs painting = { paint, free_order, on_painted, free_preview };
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
  self->proof = scene->proof != NULL ? plumb_proof_ref (scene->proof) : NULL;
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
