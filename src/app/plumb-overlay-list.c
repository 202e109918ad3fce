#include "plumb-overlay-list.h"

#include "plumb-memory.h"
#include "plumb-overlays.h"
#include "plumb-ui.h"

struct _PlumbOverlayList
{
  GtkBox parent_instance;

  PlumbStage *stage;
  const PlumbGame *game;
};

G_DEFINE_FINAL_TYPE (PlumbOverlayList, plumb_overlay_list, GTK_TYPE_BOX)

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer overlay)
{

  g_auto (PlumbPainter) painter;

  plumb_painter_init_flat (&painter, area, cr);
  plumb_overlays_draw_sample (overlay, &painter);
}

static void
apply (PlumbOverlayList *self)
{
  guint32 shown = 0;
  guint32 bit = 1;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self)); row != NULL;
       row = gtk_widget_get_next_sibling (row), bit <<= 1)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_widget_get_first_child (row))))
      shown |= bit;
  plumb_stage_set_overlays (self->stage, shown);
}

static char *
memory_group (PlumbOverlayList *self)
{
  return g_strconcat ("overlays ", self->game->name, NULL);
}

static void
on_toggled (PlumbOverlayList *self, GtkCheckButton *check)
{
  g_autofree char *group = memory_group (self);

  plumb_memory_set (group, gtk_widget_get_name (GTK_WIDGET (check)),
                    gtk_check_button_get_active (check));
  apply (self);
}

static void
add_row (PlumbOverlayList *self, const PlumbOverlay *overlay)
{
  g_autofree char *group = memory_group (self);
  gboolean shown = plumb_memory_get (group, overlay->name, overlay->shown_at_first) != 0;
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "tooltip-text", _ (overlay->help), NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", overlay->name, "label",
                                   _ (overlay->label), "active", shown, "hexpand", TRUE, NULL);
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 34, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, (gpointer) overlay, NULL);
  plumb_follow_theme (sample);
  plumb_connect (check, "toggled", on_toggled, self);
  gtk_box_append (GTK_BOX (row), check);
  gtk_box_append (GTK_BOX (row), sample);
  gtk_box_append (GTK_BOX (self), row);
}

static void
on_stage_changed (PlumbOverlayList *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);

  if (reader == NULL || reader->game == self->game)
    return;

  self->game = reader->game;
  plumb_remove_children (self);
  for (size_t i = 0; i < self->game->n_overlays; i++)
    add_row (self, &self->game->overlays[i]);
  apply (self);
}

static void
plumb_overlay_list_class_init (PlumbOverlayListClass *klass)
{
}

static void
plumb_overlay_list_init (PlumbOverlayList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
plumb_overlay_list_bind (PlumbOverlayList *self, PlumbStage *stage)
{
  self->stage = stage;
  plumb_connect (stage, "changed", on_stage_changed, self);
  on_stage_changed (self);
}
