#include "plumb-phone.h"

#include <glib/gi18n.h>

/* How far along the screen the player is kept, in percent. */
#define PLAYER_AT_DOWN 40
#define PLAYER_AT_RIGHT 25

#define VEIL_OPACITY 0.72
#define BEZEL 5.0
#define CORNER 16.0

const PlumbPhone plumb_phones[] = {
  { N_ ("Small phone"), 375, 667 }, { N_ ("Android phone"), 360, 800 },
  { N_ ("iPhone"), 390, 844 },      { N_ ("Folding phone, open"), 690, 829 },
  { N_ ("Tablet"), 768, 1024 },     { NULL, 0, 0 },
};

int64_t
plumb_phone_get_length (const PlumbPhone *phone, const PlumbRecipe *recipe)
{
  PlumbRange breadth = recipe->game->breadth (recipe);
  gboolean lies_across = plumb_game_is_room (recipe->game) && recipe->game->axis == PLUMB_AXIS_DOWN;

  return lies_across ? (breadth.max - breadth.min) * phone->width / phone->height
                     : (breadth.max - breadth.min) * phone->height / phone->width;
}

int64_t
plumb_phone_follow (const PlumbPhone *phone, const PlumbRecipe *recipe, const PlumbState *state)
{
  int share = plumb_game_is_room (recipe->game)       ? 50
              : recipe->game->axis == PLUMB_AXIS_DOWN ? PLAYER_AT_DOWN
                                                      : PLAYER_AT_RIGHT;

  return plumb_state_position (recipe->game, state)
         + plumb_phone_get_length (phone, recipe) * (50 - share) / 100;
}

static void
add_frame (PlumbPainter *painter, PlumbPoint low, PlumbPoint high, double margin)
{
  plumb_painter_box (painter, (PlumbPoint){ low.x - margin, low.y - margin },
                     (PlumbPoint){ high.x + margin, high.y + margin }, CORNER + margin);
}

void
plumb_phone_draw (const PlumbPhone *phone,
                  const PlumbRecipe *recipe,
                  int64_t middle,
                  PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  const PlumbPalette *palette = painter->palette;
  PlumbRange breadth = recipe->game->breadth (recipe);
  int64_t length = plumb_phone_get_length (phone, recipe);
  PlumbPoint low
      = plumb_axis_orient (view->axis, plumb_side_to_picture (&view->across, breadth.min),
                           plumb_side_to_picture (&view->along, middle - length / 2));
  PlumbPoint high
      = plumb_axis_orient (view->axis, plumb_side_to_picture (&view->across, breadth.max),
                           plumb_side_to_picture (&view->along, middle + length / 2));
  PlumbPoint size = plumb_view_size (view);
  g_autofree char *label = g_strdup_printf ("%d × %d", phone->width, phone->height);

  cairo_save (painter->cr);
  cairo_set_fill_rule (painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (painter->cr, 0, 0, size.x, size.y);
  add_frame (painter, low, high, 0);
  plumb_painter_set_colour (painter, plumb_colour_fade (palette->outside, VEIL_OPACITY));
  cairo_fill (painter->cr);

  add_frame (painter, low, high, BEZEL);
  add_frame (painter, low, high, 0);
  plumb_painter_set_colour (painter, palette->paints[PLUMB_PAINT_TEXT]);
  cairo_fill (painter->cr);
  cairo_restore (painter->cr);

  plumb_painter_text (painter, (PlumbPoint){ (low.x + high.x) / 2, high.y + BEZEL / 2 }, 0.5, 10,
                      label, palette->field, palette->paints[PLUMB_PAINT_TEXT]);
}
