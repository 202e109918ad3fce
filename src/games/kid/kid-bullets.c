#include "kid-bullets.h"

#define SPEED 16
#define LIFE 40
#define DOT_KID_DROP 6
#define CLOSE 64

/* From the low bits up: the frames left, whether it flies left, then x and y. */
#define LIFE_BITS 6
#define PLACE_BITS 20
#define PLACE_BIAS (1 << (PLACE_BITS - 1))

static int64_t
pack (KidBullet bullet)
{
  int64_t place = (int64_t) (bullet.y + PLACE_BIAS) << PLACE_BITS | (bullet.x + PLACE_BIAS);

  return (place << 1 | (bullet.direction < 0)) << LIFE_BITS | bullet.frames_left;
}

KidBullet
kid_bullet_unpack (int64_t field)
{
  int64_t place = field >> (LIFE_BITS + 1);

  return (KidBullet){ (int) (place % (1 << PLACE_BITS)) - PLACE_BIAS,
                      (int) (place >> PLACE_BITS) - PLACE_BIAS, field >> LIFE_BITS & 1 ? -1 : 1,
                      (int) (field % (1 << LIFE_BITS)) };
}

bool
kid_bullet_meets (KidBullet bullet, const KidItem *item)
{
  return kid_item_is_near (item, (KidBox){ bullet.x, bullet.y, bullet.x + 1, bullet.y + 1 });
}

void
kid_bullets_fire (const KidRoom *room, const KidBody *kid, int64_t *fields)
{
  KidBullet bullet = { kid_round (kid->x), kid_round (kid->y) + (room->dot_kid ? DOT_KID_DROP : 0),
                       kid->facing, 1 };
  size_t free_field = 0;

  /* The edges are the one thing that sees the fraction of x. */
  for (; bullet.frames_left < LIFE; bullet.frames_left++)
    {
      double x = kid->x + SPEED * bullet.direction * bullet.frames_left;

      if (x < 0 || x > room->width)
        break;
    }
  while (free_field < KID_MAX_BULLETS && fields[free_field] != 0)
    free_field++;
  if (free_field < KID_MAX_BULLETS)
    fields[free_field] = pack (bullet);
}

static bool
is_stopped (const KidRoom *room, KidBullet bullet)
{
  for (KidItems items = kid_room_items_near (room, bullet.x, bullet.y); items.first < items.end;
       items.first++)
    if ((*items.first)->touch & (KID_TOUCH_SOLID | KID_TOUCH_PLATFORM | KID_TOUCH_BLOCKER)
        && kid_bullet_meets (bullet, *items.first))
      return true;
  return false;
}

void
kid_bullets_fly (const KidRoom *room, int64_t *fields)
{
  for (size_t i = 0; i < KID_MAX_BULLETS; i++)
    if (fields[i] != 0)
      {
        KidBullet bullet = kid_bullet_unpack (fields[i]);

        bullet.x += SPEED * bullet.direction;
        bullet.frames_left--;
        fields[i] = bullet.frames_left <= 0 || plumb_abs (bullet.x) >= PLACE_BIAS
                            || is_stopped (room, bullet)
                        ? 0
                        : pack (bullet);
      }
}

bool
kid_bullets_are_close (const KidRoom *room, const KidBody *kid, const int64_t *fields)
{
  KidBox box = kid_box (room, kid_round (kid->x), kid_round (kid->y), kid->g);

  for (size_t i = 0; i < KID_MAX_BULLETS; i++)
    if (fields[i] != 0)
      {
        KidBullet bullet = kid_bullet_unpack (fields[i]);
        int64_t across
            = plumb_max (plumb_max (bullet.x - 1 - box.right, box.left - bullet.x - 2), 0);
        int64_t down = plumb_max (plumb_max (bullet.y - 1 - box.bottom, box.top - bullet.y - 2), 0);

        if (across * across + down * down <= (int64_t) CLOSE * CLOSE)
          return true;
      }
  return false;
}
