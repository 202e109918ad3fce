#include "plumb-reach-card.h"

#include "plumb-reach-diagram.h"
#include "plumb-ui.h"
#include "plumb-unit-choice.h"

struct _PlumbReachCard
{
  GtkBox parent_instance;

  GtkDrawingArea *diagram;
  GtkWidget *studio_button;

  PlumbDocument *document;
  /* With the settings that it is of. */
  PlumbReach *reach;
  int64_t settings[PLUMB_MAX_PARAMS];
  PlumbUnits units;
};

G_DEFINE_FINAL_TYPE (PlumbReachCard, plumb_reach_card, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbReachCard *self = data;
  g_auto (PlumbPainter) painter;

  plumb_painter_init_flat (&painter, area, cr);
  plumb_reach_draw (self->reach, &self->units, &painter);
}

static void
update (PlumbReachCard *self)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (self->document);
  PlumbUnits units = plumb_units_of (recipe, plumb_unit_choice_get ());

  gtk_widget_set_visible (GTK_WIDGET (self->diagram), recipe->game->motion != NULL);
  gtk_widget_set_visible (self->studio_button, plumb_units_size_setting (recipe->game) >= 0);
  plumb_set_sensitive (self->studio_button, units.size > 0);
  if (recipe->game->motion == NULL
      || (self->reach != NULL && units.system == self->units.system
          && memcmp (self->settings, recipe->settings, sizeof self->settings) == 0))
    return;

  plumb_reach_free (self->reach);
  self->reach = plumb_reach_new (recipe);
  self->units = units;
  memcpy (self->settings, recipe->settings, sizeof self->settings);

  g_autofree char *description = plumb_reach_describe (self->reach, &units);

  plumb_set_accessible_label (self->diagram, description);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->diagram), description);
  gtk_widget_queue_draw (GTK_WIDGET (self->diagram));
}

static void
plumb_reach_card_finalize (GObject *object)
{
  plumb_reach_free (PLUMB_REACH_CARD (object)->reach);
  G_OBJECT_CLASS (plumb_reach_card_parent_class)->finalize (object);
}

static void
plumb_reach_card_class_init (PlumbReachCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_reach_card_finalize;
  plumb_set_template (klass, "plumb-reach-card");
  plumb_bind_child (klass, PlumbReachCard, diagram);
  plumb_bind_child (klass, PlumbReachCard, studio_button);
}

static void
plumb_reach_card_init (PlumbReachCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->diagram, draw, self, NULL);
  plumb_follow_theme (self->diagram);
}

void
plumb_reach_card_bind (PlumbReachCard *self, PlumbDocument *document)
{
  self->document = document;
  plumb_connect (document, "changed", update, self);
  plumb_unit_choice_follow (G_CALLBACK (update), self);
  update (self);
}
