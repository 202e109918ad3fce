#include "plumb-heat.h"

#include "plumb-threads.h"

#define MIN_CELL PLUMB_PX (3)
#define MARGIN PLUMB_PX (300)
/* A longer move in one frame is a leap, such as a restart, and crosses nothing on its way. */
#define MAX_STRIDE PLUMB_PX (100)

typedef struct
{
  PlumbHeat *heat;
  const PlumbBatch *batch;
  const PlumbJob *job;
  _Atomic int64_t done;
} Mapping;

typedef struct
{
  int64_t row;
  int64_t column;
} Cell;

gboolean
plumb_heat_includes (const PlumbBatch *batch,
                     const PlumbLevelKey *example,
                     const PlumbBatchEntry *entry)
{
  return entry->error == NULL
         && (batch->level != NULL || plumb_level_key_equal (example, &entry->key));
}

const PlumbBatchEntry *
plumb_heat_pick (const PlumbBatch *batch)
{
  g_autoptr (GHashTable) counts
      = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  const PlumbBatchEntry *picked = NULL;
  guint most = 0;

  for (size_t i = 0; i < batch->entries.len; i++)
    {
      const PlumbBatchEntry *entry = &batch->entries.data[i];

      if (entry->error != NULL)
        continue;

      GBytes *key = g_bytes_new_static (&entry->key, sizeof entry->key);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1;

      g_hash_table_insert (counts, key, GUINT_TO_POINTER (count));
      if (count > most)
        {
          most = count;
          picked = entry;
        }
    }
  return picked;
}

static Cell
find_cell (const PlumbHeat *heat, const PlumbGame *game, const PlumbState *state)
{
  size_t across_field = game->axis == PLUMB_AXIS_DOWN ? PLUMB_FIELD_X : PLUMB_FIELD_Y;
  int64_t across = plumb_to_geometry (plumb_state_place (game, state, across_field));

  return (
      Cell){ plumb_floor_div (plumb_state_position (game, state) - heat->along_origin, heat->cell),
             plumb_floor_div (across - heat->across_origin, heat->cell) };
}

static void
enter (PlumbHeat *heat, Cell cell)
{
  if (cell.row >= 0 && cell.row < heat->n_rows && cell.column >= 0 && cell.column < heat->n_columns)
    atomic_fetch_add_explicit (&heat->paths[cell.row * heat->n_columns + cell.column], 1,
                               memory_order_relaxed);
}

static void
cross (PlumbHeat *heat, Cell from, Cell to)
{
  int64_t steps = MAX (ABS (to.row - from.row), ABS (to.column - from.column));

  if ((steps - 1) * heat->cell > MAX_STRIDE)
    steps = 1;
  for (int64_t i = 1; i < steps; i++)
    enter (heat, (Cell){ from.row + (to.row - from.row) * i / steps,
                         from.column + (to.column - from.column) * i / steps });
  if (steps > 0)
    enter (heat, to);
}

static void
add_path (PlumbHeat *heat, const PlumbReplay *replay)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (heat->level);
  PlumbPlayhead playhead = { 0 };
  PlumbProblem problem;

  /* The file may have changed since the batch read it. */
  if (plumb_level_get_game (replay->level) != reader->game
      || !plumb_replay_start (replay, reader, &playhead.state, &problem))
    return;

  Cell last = find_cell (heat, reader->game, &playhead.state);

  enter (heat, last);
  while (plumb_playhead_advance (&playhead, reader, &replay->inputs))
    {
      Cell cell = find_cell (heat, reader->game, &playhead.state);

      cross (heat, last, cell);
      last = cell;
    }
}

static void
map_entry (void *data, size_t index)
{
  Mapping *mapping = data;
  const PlumbBatchEntry *entry = &mapping->batch->entries.data[index];

  if (!plumb_job_proceed (mapping->job, ++mapping->done)
      || !plumb_heat_includes (mapping->batch, &mapping->heat->key, entry))
    return;

  g_autoptr (PlumbReplay) replay = plumb_batch_load (mapping->batch, entry, NULL);

  if (replay != NULL)
    add_path (mapping->heat, replay);
}

/* The grid stops where the furthest run does, since the level may go on for far longer. */
static void
lay_out (PlumbHeat *heat, const PlumbBatch *batch)
{
  const PlumbGame *game = plumb_level_get_game (heat->level);
  PlumbRange across = game->breadth (plumb_level_get_recipe (heat->level));
  int64_t furthest = MIN (heat->extent.length.max, heat->extent.length.min + 10 * MARGIN);

  for (size_t i = 0; i < batch->entries.len; i++)
    {
      const PlumbBatchEntry *entry = &batch->entries.data[i];

      if (!plumb_heat_includes (batch, &heat->key, entry))
        continue;
      heat->n_runs++;
      furthest = MAX (furthest, plumb_state_position (game, &entry->verification.end));
      if (entry->verification.end.outcome == PLUMB_DEAD)
        *plumb_push (&heat->deaths)
            = (PlumbPlace){ plumb_to_motion (entry->x), plumb_to_motion (entry->y) };
    }

  heat->along_origin = heat->extent.length.min - MARGIN;
  heat->across_origin = across.min;
  for (heat->cell = MIN_CELL;; heat->cell *= 2)
    {
      heat->n_rows = (furthest + MARGIN - heat->along_origin) / heat->cell + 1;
      heat->n_columns = (across.max - across.min) / heat->cell + 1;
      if (heat->n_rows <= PLUMB_HEAT_MAX_CELLS / heat->n_columns)
        break;
    }
  heat->paths = g_new0 (atomic_uint, heat->n_rows * heat->n_columns);
}

PlumbHeat *
plumb_heat_new (const PlumbBatch *batch, const PlumbBatchEntry *example, const PlumbJob *job)
{
  g_autoptr (PlumbReplay) replay = plumb_batch_load (batch, example, NULL);

  if (replay == NULL)
    return NULL;

  g_autoptr (PlumbHeat) heat = g_new0 (PlumbHeat, 1);
  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  PlumbJob quiet = job != NULL ? *job : (PlumbJob){ 0 };

  quiet.progress = NULL;
  heat->level = plumb_level_ref (replay->level);
  heat->key = example->key;
  if (!plumb_reader_measure (reader, &quiet, &heat->extent))
    return NULL;

  lay_out (heat, batch);
  plumb_reader_extend (reader, heat->along_origin + heat->n_rows * heat->cell, &heat->extent);
  plumb_threads_for_each (map_entry, &(Mapping){ heat, batch, job, 0 }, batch->entries.len);
  for (int64_t i = 0; i < heat->n_rows * heat->n_columns; i++)
    heat->hottest = MAX (heat->hottest, heat->paths[i]);
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&heat);
}

void
plumb_heat_free (PlumbHeat *heat)
{
  plumb_level_unref (heat->level);
  g_free (heat->paths);
  free (heat->deaths.data);
  g_free (heat);
}
