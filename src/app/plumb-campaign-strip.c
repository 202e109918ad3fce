#include "plumb-campaign-strip.h"

#include "plumb-campaign-chart.h"
#include "plumb-threads.h"
#include "plumb-ui.h"
#include "plumb-words.h"

#include <math.h>

#define GRAB_DISTANCE 6.0
#define PAGE_LEVELS 10

struct _PlumbCampaignStrip
{
  GtkBox parent_instance;

  GtkLabel *summary;
  GtkDrawingArea *chart;

  PlumbDocument *document;
  PlumbStage *stage;
  PlumbLane *lane;
  /* Out of date while the lane is busy. */
  PlumbCampaign *campaign;
  int64_t index;
  /* The band whose start is being dragged, or 0 for a drag across the levels. */
  size_t dragged;
  double drag_start;
};

G_DEFINE_FINAL_TYPE (PlumbCampaignStrip, plumb_campaign_strip, GTK_TYPE_BOX)

static const PlumbRecipe *
get_recipe (PlumbCampaignStrip *self)
{
  return plumb_document_get_recipe (self->document);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbCampaignStrip *self = data;
  PlumbView view = { PLUMB_AXIS_RIGHT, .along = { 0, 1, width }, .across = { 0, 1, height } };
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (&painter, area, cr, &view);
  plumb_campaign_chart_draw (get_recipe (self), self->campaign, plumb_lane_is_busy (self->lane),
                             &painter);
}

/* NULL until it is proved. */
static char *
describe_level (PlumbCampaignStrip *self, size_t index)
{
  if (self->campaign == NULL || plumb_lane_is_busy (self->lane) || index >= self->campaign->count)
    return NULL;

  const PlumbCampaignLevel *level = &self->campaign->levels[index];
  g_autofree char *coins = plumb_words_coins (get_recipe (self)->game, level->coins);

  /* Translators: "Level 7: Complete, 12 coins, 2 problems". */
  return g_strdup_printf (
      ngettext ("Level %u: %s, %s, %u problem", "Level %u: %s, %s, %u problems", level->n_problems),
      (guint) index, _ (plumb_verdicts[level->verdict].label), coins, (guint) level->n_problems);
}

static void
show (PlumbCampaignStrip *self)
{
  g_autofree char *open = describe_level (self, (size_t) self->index);
  const PlumbCampaign *campaign = plumb_lane_is_busy (self->lane) ? NULL : self->campaign;
  guint n_complete = 0;
  guint n_troubled = 0;

  for (size_t i = 0; campaign != NULL && i < campaign->count; i++)
    {
      n_complete += campaign->levels[i].verdict == PLUMB_COMPLETE;
      n_troubled += campaign->levels[i].n_problems > 0;
    }

  g_autofree char *summary = campaign != NULL
                                 ? g_strdup_printf (_ ("%u of %u complete, %u with problems"),
                                                    n_complete, (guint) campaign->count, n_troubled)
                                 : g_strdup (_ ("Proving every level…"));

  gtk_label_set_label (self->summary, summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  open != NULL ? open : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static gpointer
prove (gpointer recipe, const PlumbJob *job)
{
  return plumb_campaign_new (recipe, job);
}

static void
on_proved (gpointer owner, gpointer campaign)
{
  PlumbCampaignStrip *self = owner;

  g_clear_pointer (&self->campaign, plumb_campaign_free);
  self->campaign = campaign;
  show (self);
}

static const PlumbLaneFuncs funcs = { prove, (GDestroyNotify) plumb_recipe_free, on_proved,
                                      (GDestroyNotify) plumb_campaign_free };

static void
update (PlumbCampaignStrip *self)
{
  const PlumbRecipe *recipe = get_recipe (self);

  gtk_widget_set_visible (GTK_WIDGET (self), plumb_recipe_is_campaign (recipe));
  plumb_lane_cancel (self->lane);
  if (!plumb_recipe_is_campaign (recipe))
    {
      g_clear_pointer (&self->campaign, plumb_campaign_free);
      return;
    }

  if (self->campaign == NULL || !plumb_campaign_matches (self->campaign, recipe))
    plumb_lane_submit (self->lane, plumb_recipe_copy (recipe));

  /* The sliders follow the level, so that they change what is in view. */
  if (self->index != recipe->settings[recipe->game->index_setting])
    plumb_stage_select_band (self->stage, plumb_recipe_band_of_floor (recipe, 0));
  self->index = recipe->settings[recipe->game->index_setting];
  show (self);
}

/* In levels, with a fraction. */
static double
place_of (PlumbCampaignStrip *self, double x)
{
  return x * (double) plumb_recipe_count (get_recipe (self))
         / gtk_widget_get_width (GTK_WIDGET (self->chart));
}

static size_t
boundary_near (PlumbCampaignStrip *self, double x, double y)
{
  const PlumbRecipe *recipe = get_recipe (self);
  size_t band = plumb_recipe_band_at (recipe, (int64_t) place_of (self, x + GRAB_DISTANCE));

  return y < PLUMB_CAMPAIGN_BAND_HEIGHT
                 && (double) recipe->bands.data[band].from >= place_of (self, x - GRAB_DISTANCE)
             ? band
             : 0;
}

static void
on_motion (PlumbCampaignStrip *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self->chart),
      self->dragged > 0 || boundary_near (self, x, y) > 0 ? "col-resize" : NULL);
}

static void
on_drag_update (PlumbCampaignStrip *self, double dx)
{
  double place = place_of (self, self->drag_start + dx);

  if (self->dragged == 0)
    plumb_document_pick_level (self->document, (int64_t) place);
  else
    plumb_document_move_band (self->document, self->dragged, llround (place));
}

static void
on_drag_begin (PlumbCampaignStrip *self, double x, double y)
{
  self->drag_start = x;
  self->dragged = boundary_near (self, x, y);
  gtk_widget_grab_focus (GTK_WIDGET (self->chart));
  if (self->dragged == 0)
    on_drag_update (self, 0);
}

static void
on_drag_end (PlumbCampaignStrip *self)
{
  self->dragged = 0;
  plumb_document_end_gesture (self->document);
}

static gboolean
on_key (PlumbCampaignStrip *self, guint key, guint code, GdkModifierType modifiers)
{
  static const struct
  {
    guint key;
    int levels;
  } moves[] = {
    { GDK_KEY_Left, -1 },
    { GDK_KEY_Right, 1 },
    { GDK_KEY_Page_Up, -PAGE_LEVELS },
    { GDK_KEY_Page_Down, PAGE_LEVELS },
    { GDK_KEY_Home, -G_MAXINT },
    { GDK_KEY_End, G_MAXINT },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (moves) && !(modifiers & GDK_ALT_MASK); i++)
    if (key == moves[i].key)
      {
        plumb_document_pick_level (self->document, self->index + moves[i].levels);
        plumb_document_end_gesture (self->document);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_query_tooltip (PlumbCampaignStrip *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  size_t index = by_keyboard ? (size_t) self->index : (size_t) place_of (self, MAX (x, 0));
  g_autofree char *text = describe_level (self, index);

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
plumb_campaign_strip_dispose (GObject *object)
{
  PlumbCampaignStrip *self = PLUMB_CAMPAIGN_STRIP (object);

  g_clear_pointer (&self->lane, plumb_lane_free);
  g_clear_pointer (&self->campaign, plumb_campaign_free);
  G_OBJECT_CLASS (plumb_campaign_strip_parent_class)->dispose (object);
}

static void
plumb_campaign_strip_class_init (PlumbCampaignStripClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_campaign_strip_dispose;
  plumb_set_template (klass, "plumb-campaign-strip");
  plumb_bind_child (klass, PlumbCampaignStrip, summary);
  plumb_bind_child (klass, PlumbCampaignStrip, chart);
  plumb_bind_callback (klass, on_query_tooltip);
}

static void
plumb_campaign_strip_init (PlumbCampaignStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lane = plumb_lane_new (&funcs, self);

  GtkGesture *drag = plumb_add_controller (self->chart, gtk_gesture_drag_new ());

  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", on_drag_end, self);
  plumb_connect (plumb_add_controller (self->chart, gtk_event_controller_motion_new ()), "motion",
                 on_motion, self);
  plumb_connect (plumb_add_controller (self->chart, gtk_event_controller_key_new ()), "key-pressed",
                 on_key, self);
  gtk_drawing_area_set_draw_func (self->chart, draw, self, NULL);
  plumb_follow_theme (self->chart);
}

void
plumb_campaign_strip_bind (PlumbCampaignStrip *self, PlumbDocument *document, PlumbStage *stage)
{
  self->document = document;
  self->stage = stage;
  plumb_connect (document, "changed", update, self);
  update (self);
}
