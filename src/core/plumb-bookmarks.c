#include "plumb-bookmarks.h"

#include <string.h>

#define MOST_SPACED 256
/* So many are safe from being dropped, which is done for many at a time. */
#define RECENT_USES 96

void
plumb_bookmarks_init (PlumbBookmarks *bookmarks, const PlumbRecipe *recipe)
{
  *bookmarks
      = (PlumbBookmarks){ .spacing = plumb_recipe_is_endless (recipe) ? PLUMB_CHUNK_FLOORS : 0 };
  *plumb_push (&bookmarks->list) = (PlumbBookmark){ .walk = plumb_walk_begin (recipe, 0) };
}

PlumbBookmark *
plumb_bookmarks_find (PlumbBookmarks *bookmarks, PlumbChunkKey by, int64_t key)
{
  size_t low = 0;
  size_t high = bookmarks->list.len;

  while (high - low > 1)
    {
      size_t middle = (low + high) / 2;
      const PlumbBookmark *bookmark = &bookmarks->list.data[middle];
      int64_t starts[] = {
        [PLUMB_BY_INDEX] = bookmark->first,
        [PLUMB_BY_POSITION] = plumb_walk_position (&bookmark->walk),
        [PLUMB_BY_FLOOR] = bookmark->walk.anchor.floor,
      };

      if (starts[by] <= key)
        low = middle;
      else
        high = middle;
    }
  return &bookmarks->list.data[low];
}

static void
thin_out (PlumbBookmarks *bookmarks)
{
  PlumbBookmark *list = bookmarks->list.data;
  size_t kept = 0;

  while (list[bookmarks->list.len - 1].walk.anchor.floor / bookmarks->spacing >= MOST_SPACED)
    bookmarks->spacing *= 2;

  for (size_t i = 0; i < bookmarks->list.len; i++)
    if (list[i].live != NULL || (list[i].walk.anchor.floor & (bookmarks->spacing - 1)) == 0
        || bookmarks->clock - list[i].last_used < RECENT_USES)
      list[kept++] = list[i];
  bookmarks->list.len = kept;
}

PlumbBookmark *
plumb_bookmarks_keep (PlumbBookmarks *bookmarks, const PlumbBookmark *bookmark)
{
  int64_t floor = bookmark->walk.anchor.floor;

  if (bookmarks->spacing > 0 && bookmarks->list.len >= PLUMB_ENDLESS_BOOKMARKS)
    thin_out (bookmarks);

  PlumbBookmark *kept = plumb_bookmarks_find (bookmarks, PLUMB_BY_FLOOR, floor);

  if (kept->walk.anchor.floor != floor)
    {
      size_t at = (size_t) (kept - bookmarks->list.data) + 1;

      plumb_reserve (&bookmarks->list, bookmarks->list.len + 1);
      kept = &bookmarks->list.data[at];
      memmove (kept + 1, kept, (bookmarks->list.len++ - at) * sizeof *kept);
      *kept = *bookmark;
    }
  kept->last_used = ++bookmarks->clock;
  return kept;
}
