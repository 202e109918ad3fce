#include "plumb-query.h"

#include "plumb-condition.h"
#include "plumb-values.h"

#define STRETCH_FRAMES 2048
#define MAX_NAMES (PLUMB_MAX_FIELDS + 1 + PLUMB_N_MOMENTS + PLUMB_N_KEYS)

struct PlumbQuery
{
  /* The game's fields, the frame, the moments, and the game's keys. */
  PlumbParam names[MAX_NAMES];
  PlumbTable table;
  PlumbCondition *condition;
  gboolean needs_near_misses;
};

PlumbQuery *
plumb_query_new_for_moments (void)
{
  PlumbQuery *self = g_new0 (PlumbQuery, 1);

  self->needs_near_misses = TRUE;
  return self;
}

static PlumbQuery *
new_for_game (const PlumbGame *game)
{
  PlumbQuery *self = g_new0 (PlumbQuery, 1);
  size_t count = game->fields.count;

  memcpy (self->names, game->fields.params, count * sizeof *self->names);
  self->names[count++].name = "frame";
  for (size_t moment = 0; moment < PLUMB_N_MOMENTS; moment++)
    self->names[count++].name = plumb_moments[moment].name;
  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (game->keys & (1U << key))
      self->names[count++].name = plumb_keys[key].name;
  self->table = (PlumbTable){ self->names, count };
  return self;
}

char *
plumb_query_list_names (const PlumbGame *game)
{
  g_autoptr (PlumbQuery) self = new_for_game (game);
  GString *names = g_string_new (NULL);

  for (size_t i = 0; i < self->table.count; i++)
    plumb_list_append (names, self->names[i].name);
  return g_string_free (names, FALSE);
}

PlumbQuery *
plumb_query_parse (const PlumbGame *game, const char *text, GError **error)
{
  g_autoptr (PlumbQuery) self = new_for_game (game);

  self->condition = plumb_condition_parse (&self->table, text, error);
  if (self->condition == NULL)
    return NULL;
  self->needs_near_misses
      = plumb_condition_uses (self->condition, game->fields.count + 1 + PLUMB_MOMENT_NEAR_MISS);
  return g_steal_pointer (&self);
}

void
plumb_query_free (PlumbQuery *query)
{
  if (query != NULL)
    plumb_condition_free (query->condition);
  g_free (query);
}

static gboolean
holds (const PlumbQuery *self, const PlumbScanner *scanner)
{
  const PlumbGame *game = scanner->reader->game;
  size_t count = game->fields.count;
  int64_t values[MAX_NAMES];

  if (self->condition == NULL)
    return scanner->moments != 0;

  memcpy (values, scanner->playhead.state.fields, count * sizeof *values);
  values[count++] = scanner->playhead.state.frame;
  for (unsigned moment = 0; moment < PLUMB_N_MOMENTS; moment++)
    values[count++] = (scanner->moments >> moment) & 1;
  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (game->keys & (1U << key))
      values[count++] = (scanner->playhead.input >> key) & 1;
  return plumb_condition_holds (self->condition, values);
}

/* The first match among some frames, or with a negative direction the last. */
static int64_t
find_within (const PlumbQuery *self,
             const PlumbRun *run,
             PlumbReader *reader,
             PlumbRange frames,
             int direction)
{
  PlumbScanner scanner = plumb_scanner_at (run, reader, frames.min - 1, self->needs_near_misses);
  gboolean held = FALSE;
  int64_t found = -1;

  do
    {
      gboolean holds_now = holds (self, &scanner);

      if (holds_now && !held && scanner.playhead.state.frame >= frames.min)
        found = scanner.playhead.state.frame;
      held = holds_now && self->condition != NULL;
    }
  while ((found < 0 || direction < 0) && scanner.playhead.state.frame < frames.max
         && plumb_scanner_advance (&scanner));
  return found;
}

int64_t
plumb_query_find (const PlumbQuery *query,
                  const PlumbRun *run,
                  int64_t from,
                  int direction,
                  const PlumbJob *job)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbRange left = direction > 0
                        ? (PlumbRange){ MAX (from + 1, run->start.frame), run->end.frame }
                        : (PlumbRange){ run->start.frame, MIN (from - 1, run->end.frame) };
  int64_t found = -1;

  while (found < 0 && left.min <= left.max && !plumb_job_cancelled (job))
    {
      PlumbRange stretch = left;

      if (direction > 0)
        left.min = (stretch.max = MIN (left.max, left.min + STRETCH_FRAMES)) + 1;
      else
        left.max = (stretch.min = MAX (left.min, left.max - STRETCH_FRAMES)) - 1;
      found = find_within (query, run, reader, stretch, direction);
    }
  return found;
}
