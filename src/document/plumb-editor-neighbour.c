/* Stepping through a level's objects and markers as one list: along the axis, with the objects at
 * a position before its markers. */
#include "plumb-editor-private.h"

typedef struct
{
  PlumbReader *reader;
  const PlumbObjectVector *markers;
  int direction;
  /* The next of each in that direction. Either may be past its list's end. */
  int64_t object;
  int64_t marker;
} Walk;

static int64_t
position_of (const Walk *walk, const PlumbObject *object)
{
  return plumb_object_position (object, walk->reader->game->axis);
}

static int64_t
count_markers_before (const Walk *walk, int64_t position)
{
  size_t count = 0;

  while (count < walk->markers->len && position_of (walk, &walk->markers->data[count]) < position)
    count++;
  return (int64_t) count;
}

/* Moves on to a gap in the list, given by how many of each lie before it, unless it is past that.
 */
static void
pass (Walk *walk, int64_t objects, int64_t markers)
{
  gboolean onward = walk->direction > 0;

  walk->object = onward ? MAX (walk->object, objects) : MIN (walk->object, objects - 1);
  walk->marker = onward ? MAX (walk->marker, markers) : MIN (walk->marker, markers - 1);
}

/* False if none of them is in the level. */
static gboolean
pass_all (Walk *walk, const PlumbIds *ids)
{
  PlumbIndex *indices = plumb_reader_find_all (walk->reader, ids);
  int64_t onward = walk->direction > 0;
  PlumbIndex furthest = PLUMB_NO_INDEX;

  for (size_t i = 0; i < ids->len; i++)
    if (indices[i] != PLUMB_NO_INDEX
        && (furthest == PLUMB_NO_INDEX || (indices[i] > furthest) == onward))
      furthest = indices[i];
  free (indices);

  gboolean found = furthest != PLUMB_NO_INDEX;

  if (found)
    pass (
        walk, furthest + onward,
        count_markers_before (walk, position_of (walk, plumb_reader_at (walk->reader, furthest))));
  for (size_t i = 0; i < walk->markers->len; i++)
    if (plumb_ids_find (ids, walk->markers->data[i].id) < ids->len)
      {
        pass (walk,
              plumb_reader_seek (walk->reader, position_of (walk, &walk->markers->data[i]) + 1),
              (int64_t) i + onward);
        found = TRUE;
      }
  return found;
}

static Walk
begin (PlumbReader *reader, int direction)
{
  int64_t start = direction > 0 ? 0 : INT64_MAX;

  return (Walk){ reader, &plumb_level_get_markers (reader->level)->objects, direction, start,
                 start };
}

static const PlumbObject *
peek (const Walk *walk)
{
  const PlumbObject *object
      = walk->object >= 0 ? plumb_reader_at (walk->reader, (PlumbIndex) walk->object) : NULL;
  const PlumbObject *marker = walk->marker >= 0 && (size_t) walk->marker < walk->markers->len
                                  ? &walk->markers->data[walk->marker]
                                  : NULL;

  if (object == NULL || marker == NULL)
    return object != NULL ? object : marker;
  return (position_of (walk, marker) < position_of (walk, object)) == (walk->direction > 0)
             ? marker
             : object;
}

static const PlumbObject *
peek_from (PlumbReader *reader, int direction, int64_t position)
{
  Walk walk = begin (reader, direction);

  pass (&walk, plumb_reader_seek (reader, position), count_markers_before (&walk, position));
  return peek (&walk);
}

gboolean
plumb_editor_find_neighbour (PlumbEditor *self,
                             PlumbReader *reader,
                             int direction,
                             int64_t position,
                             PlumbObject *found)
{
  Walk walk = begin (reader, direction);
  const PlumbObject *next;

  if (pass_all (&walk, &self->selection))
    next = peek (&walk);
  else if ((next = peek_from (reader, 1, position)) == NULL)
    next = peek_from (reader, -1, position);
  if (next != NULL)
    *found = *next;
  return next != NULL;
}
