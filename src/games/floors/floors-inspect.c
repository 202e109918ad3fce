/* What is wrong with a level of floors without solving it: the tower's checks, and shafts. */
#include "floors.h"

#include "tower/tower-problems.h"

#include <stdlib.h>
#include <string.h>

static const PlumbProblemKind shaft_problem = {
  "shaft", N_ ("Shaft of aligned gaps"),
  N_ ("the gaps of {0} floors line up from {from} to {to}, so the player can drop straight through at x = {1}"),
  PLUMB_MOTION_DECIMALS
};

/* Where the feet can drop straight through the floors from `from` to `to`. */
typedef struct
{
  PlumbRange x;
  PlumbIndex from;
  PlumbIndex to;
  int64_t n_floors;
} Shaft;

typedef PLUMB_VECTOR (Shaft) Shafts;
typedef PLUMB_VECTOR (PlumbRange) Ranges;

typedef struct
{
  PlumbIndex first;
  PlumbIndex end;
  Ranges solids;
  /* Ascending, ends included. */
  Ranges gaps;
  /* It is more solid than open. A ledge blocks a shaft, but is not counted in one. */
  bool is_floor;
} Row;

static int
compare_ranges (const void *a, const void *b)
{
  return plumb_compare (((const PlumbRange *) a)->min, ((const PlumbRange *) b)->min);
}

static int
compare_problems (const void *a, const void *b)
{
  const PlumbProblem *first = a;
  const PlumbProblem *second = b;

  if (first->from != second->from)
    return plumb_compare (first->from, second->from);
  if (first->to != second->to)
    return plumb_compare (first->to, second->to);
  if (first->kind != second->kind)
    return strcmp (first->kind->code, second->kind->code);
  return plumb_compare (first->numbers[1], second->numbers[1]);
}

/* False past the last row. */
static bool
read_next_row (PlumbReader *reader, Row *row)
{
  PlumbRange walls = ((const TowerRules *) reader->rules)->walls;
  const PlumbObject *object = plumb_reader_at (reader, row->end);

  if (object == NULL)
    return false;

  row->first = row->end;
  row->solids.len = row->gaps.len = 0;
  for (int64_t y = object->y; object != NULL && object->y == y;
       object = plumb_reader_at (reader, ++row->end))
    *plumb_push (&row->solids)
        = (PlumbRange){ tower_platform (object).left, tower_platform (object).right };
  *plumb_push (&row->solids) = (PlumbRange){ walls.max + 1, walls.max + 1 };
  qsort (row->solids.data, row->solids.len, sizeof (PlumbRange), compare_ranges);

  int64_t open = 0;
  int64_t x = walls.min;

  for (size_t i = 0; i < row->solids.len; i++)
    {
      PlumbRange solid = row->solids.data[i];

      if (x < solid.min && x <= walls.max)
        {
          *plumb_push (&row->gaps) = (PlumbRange){ x, solid.min - 1 };
          open += solid.min - x;
        }
      x = plumb_max (x, solid.max + 1);
    }
  row->is_floor = 2 * open < walls.max - walls.min;
  return true;
}

static void
report (const Shaft *shaft, PlumbProblems *problems)
{
  int64_t middle = plumb_to_motion (plumb_to_geometry ((shaft->x.min + shaft->x.max + 1) / 2));

  if (shaft->n_floors > 1)
    *plumb_push (problems) = (PlumbProblem){
      &shaft_problem, shaft->from, shaft->to, { PLUMB_MOTION_PX (shaft->n_floors), middle }
    };
}

/* Carries the shafts on through a row. A gap that continues none begins its own. */
static void
pass_row (const Row *row, const Shafts *above, Shafts *below, PlumbProblems *problems)
{
  size_t next = 0;
  size_t continued = SIZE_MAX;

  below->len = 0;
  for (size_t i = 0; i <= row->gaps.len; i++)
    {
      PlumbRange gap = i < row->gaps.len ? row->gaps.data[i] : (PlumbRange){ INT64_MAX, INT64_MAX };
      size_t before = below->len;

      for (; next < above->len && above->data[next].x.min <= gap.max; next++)
        {
          Shaft shaft = above->data[next];

          if (shaft.x.max >= gap.min)
            {
              shaft.x = plumb_range_meet (shaft.x, gap);
              shaft.to = row->is_floor ? row->first : shaft.to;
              shaft.n_floors += row->is_floor;
              *plumb_push (below) = shaft;
              continued = next;
            }
          if (above->data[next].x.max > gap.max)
            break;
          if (continued != next)
            report (&shaft, problems);
        }
      if (i < row->gaps.len && row->is_floor && below->len == before)
        *plumb_push (below) = (Shaft){ gap, row->first, row->first, 1 };
    }
}

void
floors_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  size_t first = problems->len;
  Row row = { 0 };
  Shafts shafts[2] = { 0 };
  size_t n_rows = 0;

  tower_inspect (reader, job, problems);
  for (; read_next_row (reader, &row) && (n_rows % 1024 > 0 || !plumb_job_cancelled (job));
       n_rows++)
    pass_row (&row, &shafts[n_rows % 2], &shafts[1 - n_rows % 2], problems);
  for (size_t i = 0; i < shafts[n_rows % 2].len; i++)
    report (&shafts[n_rows % 2].data[i], problems);

  if (problems->len > first)
    qsort (problems->data + first, problems->len - first, sizeof (PlumbProblem), compare_problems);
  free (row.solids.data);
  free (row.gaps.data);
  free (shafts[0].data);
  free (shafts[1].data);
}
