#include "plumb-skin-panel.h"

#include "plumb-declare.h"
#include "plumb-entry.h"
#include "plumb-skin-preview.h"
#include "plumb-skin-watch.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-writers.h"

/* The slices, the overhang, and the scale. */
#define N_NUMBERS (2 * PLUMB_N_EDGES + 1)

struct _PlumbSkinPanel
{
  GtkBox parent_instance;

  GtkDrawingArea *preview;
  GtkLabel *status;
  GtkLabel *file_label;
  GtkWidget *clear_button;
  GtkWidget *numbers;
  PlumbEntry *entries[N_NUMBERS];

  PlumbDocument *document;
  PlumbSkinWatch *watch;
  char *subject;
  /* It has no width for the background. */
  PlumbObject box;
};

G_DEFINE_FINAL_TYPE (PlumbSkinPanel, plumb_skin_panel, GTK_TYPE_BOX)

static PlumbStudio *
get_studio (PlumbSkinPanel *self)
{
  return plumb_document_get_recipe (self->document)->studio;
}

static const PlumbSkin *
get_skin (PlumbSkinPanel *self)
{
  int index = plumb_studio_find_skin (get_studio (self), self->subject);

  return index >= 0 ? &get_studio (self)->skins.data[index] : NULL;
}

static int64_t *
number_in (PlumbSkin *skin, size_t index, const PlumbParam **param)
{
  static const PlumbParam *const params[]
      = { &plumb_skin_slice_param, &plumb_skin_overhang_param, &plumb_skin_scale_param };
  int64_t *groups[] = { skin->slices, skin->overhang, &skin->scale };

  *param = params[index / PLUMB_N_EDGES];
  return groups[index / PLUMB_N_EDGES] + index % PLUMB_N_EDGES;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbSkinPanel *self = data;
  const PlumbSkin *skin = self->document != NULL ? get_skin (self) : NULL;
  g_autoptr (PlumbImage) image = skin != NULL ? plumb_image_peek (skin->path) : NULL;
  g_auto (PlumbPainter) painter;

  plumb_painter_init_flat (&painter, area, cr);
  plumb_painter_fill_strip (&painter, painter.palette->outside, 0, width, 0, height);
  if (image != NULL && image->problem == NULL)
    plumb_skin_preview_draw (skin, image, self->box.width > 0 ? &self->box : NULL, &painter);
}

static void
update (PlumbSkinPanel *self)
{
  const PlumbSkin *skin = get_skin (self);
  PlumbSkin shown = skin != NULL ? *skin : (PlumbSkin){ .scale = PLUMB_SKIN_SCALE_ONE };
  g_autoptr (PlumbImage) image = skin != NULL ? plumb_image_peek (skin->path) : NULL;
  g_autofree char *name = skin != NULL ? g_filename_display_basename (skin->path) : NULL;
  const char *problem = image != NULL ? image->problem : NULL;
  g_autofree char *sized = image != NULL && problem == NULL
                               ? g_strdup_printf ("%s, %d × %d", name, image->width, image->height)
                               : g_strdup (name);

  gtk_label_set_label (self->status, skin == NULL ? _ ("With no picture, it keeps its plain shape.")
                                     : problem != NULL ? problem
                                                       : "");
  plumb_set_css_class (self->status, "error", problem != NULL);
  gtk_label_set_label (self->file_label, sized != NULL ? sized : "");
  plumb_set_sensitive (self->clear_button, skin != NULL);
  plumb_set_sensitive (self->numbers, skin != NULL);
  for (size_t i = 0; i < N_NUMBERS; i++)
    {
      const PlumbParam *param;
      int64_t value = *number_in (&shown, i, &param);

      plumb_entry_set_value (self->entries[i], plumb_value_text (param, value).text);
      plumb_set_sensitive (self->entries[i],
                           self->box.width > 0 || param != &plumb_skin_overhang_param);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
put_skin (PlumbSkinPanel *self, const PlumbSkin *skin)
{
  PlumbStudio *studio = plumb_studio_copy (get_studio (self));

  if (get_skin (self) != NULL || studio->skins.len < PLUMB_MAX_SKINS)
    plumb_studio_put_skin (studio, skin);
  plumb_declare_studio (self->document, studio);
}

static void
on_entered (PlumbSkinPanel *self, const char *text, PlumbEntry *entry)
{
  for (size_t i = 0; i < N_NUMBERS && get_skin (self) != NULL; i++)
    {
      PlumbSkin skin = *get_skin (self);
      const PlumbParam *param;
      int64_t *value = number_in (&skin, i, &param);
      g_autofree char *number = plumb_with_decimal_points (text);
      g_autoptr (GError) error = NULL;

      if (self->entries[i] != entry)
        continue;
      if (plumb_value_parse (param, number, value, &error))
        put_skin (self, &skin);
      else
        plumb_toast (self, error->message);
    }
}

static void
on_chosen (GtkWindow *window, const char *path, gconstpointer data)
{
  PlumbSkinPanel *self = (PlumbSkinPanel *) data;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (!g_utf8_validate (path, -1, NULL))
    {
      plumb_toast (self, _ ("A level can only name a picture whose path is UTF-8"));
      return;
    }

  PlumbSkin skin = get_skin (self) != NULL
                       ? *get_skin (self)
                       : (PlumbSkin){ self->subject, .scale = PLUMB_SKIN_SCALE_ONE };

  skin.path = (char *) path;
  put_skin (self, &skin);
}

static void
on_choose (PlumbSkinPanel *self)
{
  const PlumbStudio *studio = get_studio (self);
  const PlumbSkin *near = get_skin (self) != NULL || studio->skins.len == 0
                              ? get_skin (self)
                              : &studio->skins.data[studio->skins.len - 1];

  plumb_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                     _ ("Choose a PNG or SVG Picture"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                     near != NULL ? near->path : plumb_document_get_path (self->document),
                     on_chosen, self);
}

static void
on_clear (PlumbSkinPanel *self)
{
  PlumbStudio *studio = plumb_studio_copy (get_studio (self));

  plumb_studio_remove_skin (studio, (size_t) plumb_studio_find_skin (studio, self->subject));
  plumb_declare_studio (self->document, studio);
}

void
plumb_skin_panel_show (PlumbSkinPanel *self,
                       PlumbDocument *document,
                       const char *subject,
                       const PlumbObject *box)
{
  g_set_object (&self->document, document);
  g_free (self->subject);
  self->subject = g_strdup (subject);
  self->box = box != NULL ? *box : (PlumbObject){ 0 };
  plumb_skin_watch_set_studio (self->watch, get_studio (self));
  update (self);
}

static void
plumb_skin_panel_finalize (GObject *object)
{
  PlumbSkinPanel *self = PLUMB_SKIN_PANEL (object);

  g_object_unref (self->watch);
  g_clear_object (&self->document);
  g_free (self->subject);
  G_OBJECT_CLASS (plumb_skin_panel_parent_class)->finalize (object);
}

static void
plumb_skin_panel_class_init (PlumbSkinPanelClass *klass)
{
  static const char *const ids[N_NUMBERS]
      = { "slice_top",      "slice_right",     "slice_bottom",  "slice_left", "overhang_top",
          "overhang_right", "overhang_bottom", "overhang_left", "scale" };

  G_OBJECT_CLASS (klass)->finalize = plumb_skin_panel_finalize;
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-skin-panel");
  plumb_bind_child (klass, PlumbSkinPanel, preview);
  plumb_bind_child (klass, PlumbSkinPanel, status);
  plumb_bind_child (klass, PlumbSkinPanel, file_label);
  plumb_bind_child (klass, PlumbSkinPanel, clear_button);
  plumb_bind_child (klass, PlumbSkinPanel, numbers);
  plumb_bind_children (klass, PlumbSkinPanel, entries, ids);
  plumb_bind_callback (klass, on_choose);
  plumb_bind_callback (klass, on_clear);
}

static void
plumb_skin_panel_init (PlumbSkinPanel *self)
{
  static const char *const units[] = { N_ ("In the picture’s pixels"), N_ ("In the level’s pixels"),
                                       N_ ("The level’s pixels for each of the picture’s") };

  self->watch = g_object_new (PLUMB_TYPE_SKIN_WATCH, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw, self, NULL);
  plumb_follow_theme (self->preview);
  plumb_connect (self->watch, "changed", update, self);
  for (size_t i = 0; i < N_NUMBERS; i++)
    {
      plumb_connect (self->entries[i], "entered", on_entered, self);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->entries[i]), _ (units[i / PLUMB_N_EDGES]));
    }
}
