/* A flood from the goal, over a kid who can move at his top speeds in any direction at any time.
 * No real input beats him, so his frames are a lower bound, and where he is cut off, all are. */
#include "kid-quest.h"

#include <stdlib.h>

/* The most that the rounded y changes in a move, against gravity and with it. */
#define RISE 9
#define FALL 10
#define WORD_BITS 64

typedef PLUMB_VECTOR (uint32_t) Pixels;

typedef struct
{
  const KidQuest *quest;
  const KidChart *chart;
  int width;
  int height;
  /* How far a move can take him sideways, and up. */
  int run;
  int rise;
  uint16_t *distances;
  /* A bit for each pixel that has no distance yet. */
  uint64_t *open;
  size_t words_per_row;
  Pixels next;
} Flood;

static KidTouch
touch_either_way (const Flood *self, size_t pixel)
{
  return self->chart->pixels[0][pixel] | self->chart->pixels[1][pixel];
}

/* Whether a move can end on a pixel without killing him, before platforms and arrows act. */
static bool
is_passable (const Flood *self, size_t pixel)
{
  for (int flipped = 0; flipped <= 1; flipped++)
    {
      KidTouch touch = self->chart->pixels[flipped][pixel];
      bool on_apple = self->quest->room.both_apples ? touch & KID_TOUCH_APPLE
                                                    : (touch & KID_TOUCH_APPLE) == KID_TOUCH_APPLE;

      if (!(touch & (KID_TOUCH_SOLID | KID_TOUCH_KILLER)) && !on_apple)
        return true;
    }
  return false;
}

static bool
is_inside (const Flood *self, int column, int row)
{
  int x = self->chart->left + column;
  int y = self->chart->top + row;

  return x >= 0 && x <= self->quest->room.width && y >= 0 && y <= self->quest->room.height;
}

static void
reach (Flood *self, int column, int row, int distance)
{
  uint64_t *word = &self->open[(size_t) row * self->words_per_row + (size_t) column / WORD_BITS];
  uint64_t bit = UINT64_C (1) << column % WORD_BITS;
  uint32_t pixel = (uint32_t) (row * self->width + column);

  if (!(*word & bit))
    return;

  *word &= ~bit;
  self->distances[pixel] = (uint16_t) distance;
  *plumb_push (&self->next) = pixel;
}

/* Reaches the pixels of a box that have any of `needed`, or with none, all of them. */
static void
reach_box (Flood *self, KidBox box, KidTouch needed, int distance)
{
  int left = (int) plumb_max (box.left, 0);
  int right = (int) plumb_min (box.right, self->width - 1);
  size_t first = (size_t) left / WORD_BITS;
  size_t last = (size_t) right / WORD_BITS;
  uint64_t head = UINT64_MAX << left % WORD_BITS;
  uint64_t tail = UINT64_MAX >> (WORD_BITS - 1 - right % WORD_BITS);

  if (first == last)
    head = tail = head & tail;
  for (int row = (int) plumb_max (box.top, 0); row <= box.bottom && row < self->height; row++)
    {
      const uint64_t *open = &self->open[(size_t) row * self->words_per_row];

      for (int column = left; column <= right && (open[first] & head || open[last] & tail);
           column++)
        if (needed == 0
            || touch_either_way (self, (size_t) row * (size_t) self->width + (size_t) column)
                   & needed)
          reach (self, column, row, distance);
    }
}

/* Platforms and arrows shift him within a frame, and one shift can lead to another. */
static void
follow_shifts (Flood *self, int distance)
{
  const KidRoom *room = &self->quest->room;
  bool flips = self->chart->pixels[0] != self->chart->pixels[1];

  for (size_t i = 0; room->contents & (KID_TOUCH_PLATFORM | KID_TOUCH_ARROW) && i < self->next.len;
       i++)
    {
      int column = (int) self->next.data[i] % self->width;
      int row = (int) self->next.data[i] / self->width;
      int x = self->chart->left + column;
      int y = self->chart->top + row;

      if (room->contents & KID_TOUCH_ARROW)
        reach_box (self, (KidBox){ column, row - KID_FLIP_SHIFT, column, row + KID_FLIP_SHIFT },
                   KID_TOUCH_ARROW, distance);
      for (KidItems items = kid_room_items_near (room, x, y); items.first < items.end;
           items.first++)
        {
          const KidItem *item = *items.first;

          if (item->touch == KID_TOUCH_PLATFORM && y == item->box.top - KID_FOOT)
            reach_box (self, (KidBox){ column, row, column, row + KID_FOOT + FALL / 2 },
                       KID_TOUCH_PLATFORM, distance);
          if (item->touch == KID_TOUCH_PLATFORM && y == item->box.bottom + KID_FOOT && flips)
            reach_box (self, (KidBox){ column, row - KID_FOOT - FALL / 2, column, row },
                       KID_TOUCH_PLATFORM, distance);
        }
    }
}

static void
reach_goals (Flood *self)
{
  const PlumbRequest *request = self->quest->request;
  int64_t target_row = kid_round ((double) request->target.y / PLUMB_MOTION_PX (1));

  for (int row = 0; row < self->height; row++)
    for (int column = 0; column < self->width; column++)
      {
        int64_t x = self->chart->left + column;
        int64_t y = self->chart->top + row;

        /* A pixel stands for every place that rounds to it. */
        if (touch_either_way (self, (size_t) row * (size_t) self->width + (size_t) column)
                & KID_TOUCH_WARP
            || (request->bounded && PLUMB_PX (y + 1) > request->until)
            || (request->has_target && y == target_row
                && plumb_abs (PLUMB_MOTION_PX (x) - request->target.x) <= PLUMB_MOTION_PX (3) / 2))
          reach (self, column, row, 0);
      }
}

static void
step_back (Flood *self, uint32_t pixel, int distance)
{
  int column = (int) pixel % self->width;
  int row = (int) pixel / self->width;
  KidBox box = { column - self->run, row - FALL, column + self->run, row + self->rise };
  int leap = self->run + KID_VINE_JUMP_SPEED - KID_RUN_SPEED;

  if (!is_passable (self, pixel)
      || (!is_inside (self, column, row)
          && !(touch_either_way (self, pixel)
               & (KID_TOUCH_WARP | KID_TOUCH_PLATFORM | KID_TOUCH_ARROW))))
    return;

  reach_box (self, box, 0, distance);
  if (self->quest->room.contents & KID_TOUCH_VINE)
    reach_box (self, (KidBox){ column - leap, box.top, column + leap, box.bottom }, KID_TOUCH_VINE,
               distance);
}

uint16_t *
kid_measure_distances (const KidQuest *quest)
{
  const KidChart *chart = &quest->room.chart;
  double x = quest->start.body.x;
  size_t area = (size_t) chart->width * chart->height;
  Flood self = {
    quest,
    chart,
    (int) chart->width,
    (int) chart->height,
    /* Close to a half, x may round up on one frame and down on the next. */
    .run = KID_RUN_SPEED + (kid_round (x - 0.01) != kid_round (x + 0.01)),
    .rise = chart->pixels[0] != chart->pixels[1] ? FALL : RISE,
    .distances = plumb_alloc (area, sizeof (uint16_t)),
    .words_per_row = chart->width / WORD_BITS + 1,
  };
  Pixels front = { 0 };

  self.open = plumb_alloc (self.words_per_row * chart->height, sizeof *self.open);
  memset (self.open, UINT8_MAX, self.words_per_row * chart->height * sizeof *self.open);
  memset (self.distances, UINT8_MAX, area * sizeof *self.distances);

  reach_goals (&self);
  for (int distance = 0; self.next.len > 0; distance += distance + 2 < KID_NO_WAY)
    {
      follow_shifts (&self, distance);

      Pixels spare = { front.data, 0, front.capacity };

      front = self.next;
      self.next = spare;
      for (size_t i = 0; i < front.len; i++)
        step_back (&self, front.data[i], distance + 1);
    }
  free (front.data);
  free (self.next.data);
  free (self.open);
  return self.distances;
}
