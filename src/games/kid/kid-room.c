#include "kid-room.h"

#include <stdlib.h>

#define GRAVITY 0.4
#define BORDER 32
/* Objects further out than this are out of anyone's reach. */
#define FAR (INT64_C (4) * KID_MAX_ROOM)
/* No pixel of the kid, grown by one, lies further from his place. */
#define REACH_X 6
#define REACH_Y 13
#define FINEST_CELL_SHIFT 5
#define MAX_CELLS (1 << 16)
#define ENTRIES_PER_ITEM 16

static const KidTouch touches[KID_N_KINDS] = {
  [KID_BLOCK] = KID_TOUCH_SOLID,
  [KID_MINI_BLOCK] = KID_TOUCH_SOLID,
  [KID_SPIKE_UP] = KID_TOUCH_KILLER,
  [KID_SPIKE_RIGHT] = KID_TOUCH_KILLER,
  [KID_SPIKE_LEFT] = KID_TOUCH_KILLER,
  [KID_SPIKE_DOWN] = KID_TOUCH_KILLER,
  [KID_MINI_SPIKE_UP] = KID_TOUCH_KILLER,
  [KID_MINI_SPIKE_RIGHT] = KID_TOUCH_KILLER,
  [KID_MINI_SPIKE_LEFT] = KID_TOUCH_KILLER,
  [KID_MINI_SPIKE_DOWN] = KID_TOUCH_KILLER,
  [KID_APPLE] = KID_TOUCH_APPLE_0,
  [KID_SAVE] = KID_TOUCH_SAVE,
  [KID_PLATFORM] = KID_TOUCH_PLATFORM,
  [KID_WATER1] = KID_TOUCH_WATER1,
  [KID_WATER2] = KID_TOUCH_WATER2,
  [KID_VINE_LEFT] = KID_TOUCH_VINE_LEFT,
  [KID_VINE_RIGHT] = KID_TOUCH_VINE_RIGHT,
  [KID_KILLER_BLOCK] = KID_TOUCH_KILLER,
  [KID_BULLET_BLOCKER] = KID_TOUCH_BLOCKER,
  [KID_WARP] = KID_TOUCH_WARP,
  [KID_JUMP_REFRESHER] = KID_TOUCH_REFRESHER,
  [KID_WATER3] = KID_TOUCH_WATER3,
  [KID_GRAVITY_UP] = KID_TOUCH_GRAVITY_UP,
  [KID_GRAVITY_DOWN] = KID_TOUCH_GRAVITY_DOWN,
  [KID_SAVE_FLIPPED] = KID_TOUCH_SAVE,
  [KID_MINI_KILLER] = KID_TOUCH_KILLER,
};

static int
to_pixel (int64_t geometry)
{
  return (int) plumb_clamp (plumb_floor_div (geometry + PLUMB_PX (1) / 2, PLUMB_PX (1)), -FAR, FAR);
}

KidBox
kid_object_box (const PlumbObject *object)
{
  int left = to_pixel (object->x);
  int top = to_pixel (object->y);

  return (KidBox){ left, top, (int) plumb_max (to_pixel (object->x + object->width) - 1, left),
                   (int) plumb_max (to_pixel (object->y + object->height) - 1, top) };
}

static void
add_item (KidRoom *room, KidItem item)
{
  *plumb_push (&room->items) = item;
  room->contents |= item.touch;
}

static void
add_object (KidRoom *room, const PlumbObject *object)
{
  KidItem item = { kid_object_box (object), .touch = touches[object->kind], .kind = object->kind };

  if (room->has_mask[object->kind])
    {
      item.mask = &room->masks[object->kind][0];
      item.box.right = item.box.left + KID_MASK_SIDE - 1;
      item.box.bottom = item.box.top + KID_MASK_SIDE - 1;
    }
  if (item.touch == KID_TOUCH_SAVE)
    item.number = room->n_saves++;
  if (item.touch == KID_TOUCH_REFRESHER)
    item.number = room->n_refreshers++;
  if (item.touch != 0)
    add_item (room, item);
  if (object->kind == KID_APPLE)
    add_item (room,
              (KidItem){ item.box, &room->masks[KID_APPLE][1], KID_TOUCH_APPLE_1, KID_APPLE, 0 });
}

static void
add_objects (KidRoom *room, const PlumbObjectVector *objects)
{
  PlumbObject *listed = plumb_alloc (objects->len, sizeof *listed);

  room->masks = plumb_alloc (KID_N_KINDS, sizeof *room->masks);
  for (int kind = 0; kind < KID_N_KINDS; kind++)
    room->has_mask[kind] = kid_mask_make ((KidKind) kind, 0, &room->masks[kind][0]);
  kid_mask_make (KID_APPLE, 1, &room->masks[KID_APPLE][1]);

  for (size_t i = 0; i < objects->len; i++)
    listed[i] = objects->data[i];
  qsort (listed, objects->len, sizeof *listed, plumb_object_compare_ids);
  for (size_t i = 0; i < objects->len; i++)
    add_object (room, &listed[i]);
  free (listed);
}

static void
add_border (KidRoom *room)
{
  int right = room->width + BORDER - 1;
  int bottom = room->height + BORDER - 1;
  const KidBox walls[] = {
    { -BORDER, -BORDER, -1, bottom },
    { room->width, -BORDER, right, bottom },
    { -BORDER, -BORDER, right, -1 },
    { -BORDER, room->height, right, bottom },
  };

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (walls); i++)
    add_item (room, (KidItem){ walls[i], .touch = KID_TOUCH_SOLID, .kind = KID_BLOCK });
}

static int
cell_of (const KidRoom *room, int pixel, int count)
{
  return (int) plumb_min (plumb_max (pixel, 0) >> room->cell_shift, count - 1);
}

static KidBox
cells_of (const KidRoom *room, const KidItem *item)
{
  return (KidBox){ cell_of (room, item->box.left - REACH_X, room->columns),
                   cell_of (room, item->box.top - REACH_Y, room->rows),
                   cell_of (room, item->box.right + REACH_X, room->columns),
                   cell_of (room, item->box.bottom + REACH_Y, room->rows) };
}

/* Cells grow until the grid is small, however large the room and its objects. */
static size_t
choose_cells (KidRoom *room)
{
  for (room->cell_shift = FINEST_CELL_SHIFT;; room->cell_shift++)
    {
      size_t entries = 0;

      room->columns = (room->width >> room->cell_shift) + 1;
      room->rows = (room->height >> room->cell_shift) + 1;
      for (size_t i = 0; i < room->items.len; i++)
        {
          KidBox cells = cells_of (room, &room->items.data[i]);

          entries
              += (size_t) (cells.right - cells.left + 1) * (size_t) (cells.bottom - cells.top + 1);
        }
      if (room->columns * room->rows <= MAX_CELLS
          && entries <= MAX_CELLS + ENTRIES_PER_ITEM * room->items.len)
        return entries;
    }
}

/* Moves the end of each of the items' cells on, and with `store`, lists the items there. */
static void
enter_items (KidRoom *room, bool store)
{
  for (size_t i = 0; i < room->items.len; i++)
    {
      KidBox cells = cells_of (room, &room->items.data[i]);

      for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
          {
            uint32_t place = room->cell_ends[row * room->columns + column + 1]++;

            if (store)
              room->cell_items[place] = &room->items.data[i];
          }
    }
}

static void
build_cells (KidRoom *room)
{
  room->cell_items = plumb_alloc (choose_cells (room), sizeof (KidItem *));

  size_t count = (size_t) room->columns * (size_t) room->rows;
  uint32_t start = 0;

  room->cell_ends = plumb_alloc (count + 1, sizeof *room->cell_ends);
  enter_items (room, false);
  for (size_t cell = 1; cell <= count; cell++)
    {
      uint32_t size = room->cell_ends[cell];

      room->cell_ends[cell] = start;
      start += size;
    }
  enter_items (room, true);
}

void
kid_room_prepare (const PlumbRecipe *recipe, void *rules)
{
  const int64_t *settings = recipe->settings;
  KidRoom *room = rules;

  *room = (KidRoom){
    .width = (int) settings[KID_WIDTH],
    .height = (int) settings[KID_HEIGHT],
    .narrows = settings[KID_NUMBERS] == KID_NUMBERS_FLOAT,
    .infinite_jump = settings[KID_INFINITE_JUMP],
    .dot_kid = settings[KID_DOT_KID],
    .bullets_save = !settings[KID_SAVE_TYPE],
    .bullet_bug = settings[KID_BULLET_BUG],
    .both_apples = settings[KID_APPLE_MASKS] == KID_APPLES_BOTH,
    .recent = plumb_alloc (1, sizeof (KidRecent)),
  };
  room->gravity = kid_store (room, GRAVITY);
  add_objects (room, &recipe->placed->objects);
  if (settings[KID_BORDER])
    add_border (room);
  build_cells (room);
}

void
kid_room_clear (void *rules)
{
  KidRoom *room = rules;

  free (room->recent);
  free (room->masks);
  free (room->items.data);
  free (room->cell_ends);
  free ((void *) room->cell_items);
}

KidItems
kid_room_items_near (const KidRoom *room, int x, int y)
{
  int cell = cell_of (room, y, room->rows) * room->columns + cell_of (room, x, room->columns);

  return (KidItems){ room->cell_items + room->cell_ends[cell],
                     room->cell_items + room->cell_ends[cell + 1] };
}

static inline bool
is_touched (const KidItem *item, KidBox box)
{
  return item->touch & KID_TOUCH_VINE ? kid_item_is_near (item, box) : kid_item_meets (item, box);
}

KidTouch
kid_room_find_touch (const KidRoom *room, int x, int y, int g)
{
  KidItems items = kid_room_items_near (room, x, y);
  KidBox box = kid_box (room, x, y, g);
  KidTouch touch = 0;

  for (; items.first < items.end; items.first++)
    if (is_touched (*items.first, box))
      touch |= (*items.first)->touch;
  return touch;
}

static void
chart_item (const KidRoom *room, const KidItem *item, KidBox box, int g, KidTouch *pixels)
{
  int right = (int) plumb_min (item->box.right + REACH_X, box.right);
  int bottom = (int) plumb_min (item->box.bottom + REACH_Y, box.bottom);

  for (int y = (int) plumb_max (item->box.top - REACH_Y, box.top); y <= bottom; y++)
    for (int x = (int) plumb_max (item->box.left - REACH_X, box.left); x <= right; x++)
      {
        KidTouch *pixel = &pixels[(y - box.top) * (box.right - box.left + 1) + x - box.left];

        if (!(*pixel & item->touch) && is_touched (item, kid_box (room, x, y, g)))
          *pixel |= item->touch;
      }
}

KidChart
kid_room_chart (const KidRoom *room, KidBox box, bool flipped_too)
{
  KidChart chart = { box.left, box.top, (unsigned) (box.right - box.left + 1),
                     (unsigned) (box.bottom - box.top + 1), .pixels = { NULL } };
  size_t area = (size_t) chart.width * chart.height;

  chart.pixels[0] = plumb_alloc (area * (1 + flipped_too), sizeof (KidTouch));
  chart.pixels[1] = chart.pixels[0] + area * flipped_too;
  for (int flipped = 0; flipped <= flipped_too; flipped++)
    for (size_t i = 0; i < room->items.len; i++)
      chart_item (room, &room->items.data[i], box, flipped ? -1 : 1, chart.pixels[flipped]);
  return chart;
}
