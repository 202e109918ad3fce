#include "plumb-explored.h"

#include <stdatomic.h>
#include <stdlib.h>

#define CELLS (PLUMB_EXPLORED_SIDE / PLUMB_EXPLORED_CELL)

struct PlumbExplored
{
  atomic_int ref_count;
  atomic_int x;
  atomic_int y;
  atomic_bool cells[CELLS][CELLS];
};

PlumbExplored *
plumb_explored_new (void)
{
  return plumb_explored_ref (plumb_alloc (1, sizeof (PlumbExplored)));
}

PlumbExplored *
plumb_explored_ref (PlumbExplored *explored)
{
  atomic_fetch_add (&explored->ref_count, 1);
  return explored;
}

void
plumb_explored_unref (PlumbExplored *explored)
{
  if (explored != NULL && atomic_fetch_sub (&explored->ref_count, 1) == 1)
    free (explored);
}

void
plumb_explored_set_corner (PlumbExplored *explored, int x, int y)
{
  atomic_store (&explored->x, x);
  atomic_store (&explored->y, y);
}

static bool
is_marked (const PlumbExplored *explored, int row, int column)
{
  return atomic_load_explicit (&explored->cells[row][column], memory_order_relaxed);
}

void
plumb_explored_mark (PlumbExplored *explored, int x, int y)
{
  int row = y / PLUMB_EXPLORED_CELL;
  int column = x / PLUMB_EXPLORED_CELL;

  /* Writing again would take the line from the other cores' caches. */
  if (!is_marked (explored, row, column))
    atomic_store_explicit (&explored->cells[row][column], true, memory_order_relaxed);
}

void
plumb_explored_draw (const PlumbExplored *explored, PlumbPen *pen)
{
  const int64_t cell = PLUMB_PX (PLUMB_EXPLORED_CELL);
  int64_t left = PLUMB_PX (atomic_load (&explored->x));
  int64_t top = PLUMB_PX (atomic_load (&explored->y));

  for (int row = 0; row < CELLS; row++)
    for (int column = 0; column < CELLS; column++)
      {
        int first = column;

        while (column < CELLS && is_marked (explored, row, column))
          column++;
        if (column > first)
          plumb_pen_draw (pen,
                          (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SAFE_AREA, left + first * cell,
                                        top + row * cell, (column - first) * cell, cell, 0 });
      }
}
