/* What is wrong with a tower without solving it. */
#include "plumb-ends.h"
#include "tower-problems.h"

#include <stdlib.h>

typedef struct
{
  TowerPlatform platform;
  PlumbIndex index;
  bool has_no_exit;
} RowEntry;

typedef PLUMB_VECTOR (RowEntry) Row;

static int
compare_left (const void *a, const void *b)
{
  const RowEntry *first = a;
  const RowEntry *second = b;
  int order = plumb_compare (first->platform.left, second->platform.left);

  return order != 0 ? order : plumb_compare (first->index, second->index);
}

/* The tops of the rows that every win has to get below. */
static PlumbRange
find_rows_to_pass (PlumbReader *reader)
{
  const TowerRules *rules = reader->rules;
  PlumbIndex start = rules->names_start ? plumb_reader_find (reader, rules->start) : PLUMB_NO_INDEX;
  PlumbRange tops = { INT64_MIN, INT64_MAX };
  PlumbRange goals;

  if (start != PLUMB_NO_INDEX)
    tops.min = plumb_to_motion (plumb_reader_at (reader, start)->y);
  if (plumb_reader_find_goals (reader, &goals))
    tops.max = plumb_to_motion (goals.min) - 1;
  return tops;
}

static void
inspect_goals (PlumbReader *reader, PlumbProblems *problems)
{
  const TowerPhysics *physics = &((const TowerRules *) reader->rules)->physics;

  for (size_t i = 0; i < physics->n_goals && plumb_level_get_stretch (reader->level) == NULL; i++)
    if (plumb_reader_find (reader, physics->goals[i]) == PLUMB_NO_INDEX)
      *plumb_push (problems) = (PlumbProblem){
        &tower_no_such_goal, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { physics->goals[i] }
      };
}

static void
inspect_row (const TowerRules *rules, Row *row, bool must_pass, PlumbProblems *problems)
{
  const RowEntry *rightmost = NULL;

  if (row->len > 1)
    qsort (row->data, row->len, sizeof (RowEntry), compare_left);

  for (size_t i = 0; i < row->len; i++)
    {
      const RowEntry *entry = &row->data[i];

      if (must_pass && entry->has_no_exit)
        *plumb_push (problems) = (PlumbProblem){
          &tower_too_wide,
          entry->index,
          PLUMB_NO_INDEX,
          { rules->physics.wrap > 0 ? rules->physics.wrap : rules->walls.max - rules->walls.min }
        };
      if (!rules->physics.walks_across && rightmost != NULL
          && entry->platform.left <= rightmost->platform.right)
        *plumb_push (problems)
            = (PlumbProblem){ &tower_touching, rightmost->index, entry->index, { 0 } };
      if (rightmost == NULL || entry->platform.right > rightmost->platform.right)
        rightmost = entry;
    }
  row->len = 0;
}

void
tower_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  PlumbRange to_pass = find_rows_to_pass (reader);
  Row row = { 0 };
  const PlumbObject *object;

  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      RowEntry entry
          = { tower_platform (object), index, tower_has_no_exit (reader->rules, object) };

      if (row.len > 0 && row.data[0].platform.top != entry.platform.top)
        inspect_row (reader->rules, &row,
                     row.data[0].platform.top >= to_pass.min
                         && row.data[0].platform.top <= to_pass.max,
                     problems);
      *plumb_push (&row) = entry;
      if (index % 4096 == 0 && plumb_job_cancelled (job))
        break;
    }
  inspect_row (reader->rules, &row, false, problems);
  inspect_goals (reader, problems);
  free (row.data);
}
