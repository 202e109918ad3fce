/* The look of the kinds and items, for the tower and for floors. */
#pragma once

#include "tower/tower-living.h"

/* A crawling player could spend any number of frames in view. */
#define TOWER_MOST_DRAWN_FRAMES 20000

static inline void
tower_draw_box (PlumbPen *pen,
                PlumbPaint paint,
                int64_t x,
                int64_t y,
                int64_t width,
                int64_t height,
                int64_t radius)
{
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, paint, x, y, width, height, radius });
}

static inline void
tower_draw_disc (PlumbPen *pen, PlumbPaint paint, int64_t x, int64_t y, int64_t size)
{
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, paint, x, y, size, size, 0 });
}

/* Whether a kind is drawn as a plain platform, with or without an item on it. */
static inline bool
tower_looks_plain (int kind)
{
  return kind == TOWER_PLAIN || kind >= TOWER_CLOCK;
}

/* Draws a platform that does not look plain, and moves its box to where it is now. False if it
 * is gone. */
bool tower_draw_special (const TowerRules *rules, PlumbObject *platform, PlumbPen *pen);

/* Draws the item that a platform holds, if it still holds one. */
void tower_draw_held_item (const TowerRules *rules, const PlumbObject *platform, PlumbPen *pen);

/* An item, in a square from its top left corner. */
void tower_draw_item (int kind, int64_t x, int64_t y, int64_t size, PlumbPen *pen);

/* A moving platform goes by whole steps. It and its rider are drawn between them, this far on. */
int64_t tower_glide (const TowerRules *rules, const PlumbObject *platform, int64_t phase);

/* Hides what lies beyond the view. */
void tower_draw_fog (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);

/* The flag of a named start or goal. */
void tower_draw_roles (const TowerRules *rules, const PlumbObject *platform, PlumbPen *pen);

/* Wide feet, and what is left of the coyote time, under the player's box. */
void
tower_draw_feet (const TowerRules *rules, const PlumbState *state, PlumbShape box, PlumbPen *pen);

/* Health and running items, above the player's box. */
void
tower_draw_status (const TowerRules *rules, const PlumbState *state, PlumbShape box, PlumbPen *pen);
