#include "kid-physics.h"

static bool
touches_item (const KidRoom *room, const KidBody *kid, const KidItem *item)
{
  return kid_item_meets (item, kid_box (room, kid_round (kid->x), kid_round (kid->y), kid->g));
}

static KidItems
items_near (const KidRoom *room, const KidBody *kid)
{
  return kid_room_items_near (room, kid_round (kid->x), kid_round (kid->y));
}

static bool
is_caught_by (const KidRoom *room, const KidBody *kid, const KidItem *item)
{
  double midway = kid->y - kid->v / 2;

  return item->touch == KID_TOUCH_PLATFORM && touches_item (room, kid, item)
         && (kid->g > 0 ? midway <= item->box.top : midway >= item->box.bottom);
}

/* One platform can lift the kid into the reach of a later one. */
static void
meet_platforms (const KidRoom *room, KidBody *kid)
{
  const KidItem *next = room->items.data;

  for (KidItems items = items_near (room, kid); items.first < items.end;)
    {
      const KidItem *item = *items.first++;

      if (item < next || !is_caught_by (room, kid, item))
        continue;

      kid->y = kid->g > 0 ? item->box.top - KID_FOOT : item->box.bottom + KID_FOOT;
      kid->v = 0;
      kid->air_jump = true;
      kid->on_platform = true;
      next = item + 1;
      items = items_near (room, kid);
    }
}

static void
meet_refreshers (const KidRoom *room, KidBody *kid, KidRests rests)
{
  for (KidItems items = items_near (room, kid); items.first < items.end; items.first++)
    {
      const KidItem *item = *items.first;

      if (item->touch == KID_TOUCH_REFRESHER && touches_item (room, kid, item)
          && kid_rests_frames_left (rests, item->number) == 0)
        {
          kid->air_jump = true;
          kid_rests_add (rests, item->number, KID_REFRESHER_REST);
        }
    }
}

static void
flip (const KidRoom *room, KidBody *kid)
{
  kid->g = (int16_t) -kid->g;
  kid->v = 0;
  kid->y = kid_store (room, kid->y + KID_FLIP_SHIFT * kid->g);
  kid->air_jump = true;
}

static bool
touches (const KidRoom *room, const KidBody *kid, KidTouch what)
{
  return room->contents & what && kid_touch (room, kid->x, kid->y, kid->g) & what;
}

bool
kid_meet_objects (const KidRoom *room, KidBody *kid, KidRests refreshers)
{
  if (touches (room, kid, KID_TOUCH_PLATFORM))
    meet_platforms (room, kid);
  if (touches (room, kid, KID_TOUCH_WARP))
    return true;
  if (touches (room, kid, KID_TOUCH_REFRESHER))
    meet_refreshers (room, kid, refreshers);
  if (kid->g > 0 && touches (room, kid, KID_TOUCH_GRAVITY_UP))
    flip (room, kid);
  if (kid->g < 0 && touches (room, kid, KID_TOUCH_GRAVITY_DOWN))
    flip (room, kid);
  return false;
}
