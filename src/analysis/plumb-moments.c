#include "plumb-moments.h"

const PlumbChoice plumb_moments[PLUMB_N_MOMENTS] = {
  [PLUMB_MOMENT_LANDING] = { "landing", N_ ("Landing") },
  [PLUMB_MOMENT_COIN] = { "coin", N_ ("Coin") },
  [PLUMB_MOMENT_ITEM] = { "item", N_ ("Item") },
  [PLUMB_MOMENT_HURT] = { "hurt", N_ ("Hurt") },
  [PLUMB_MOMENT_NEAR_MISS] = { "near_miss", N_ ("Near miss") },
  [PLUMB_MOMENT_BAND_CHANGE] = { "band_change", N_ ("Band change") },
  [PLUMB_MOMENT_WIN] = { "win", N_ ("Win") },
  [PLUMB_MOMENT_DEATH] = { "death", N_ ("Death") },
};

static void
nudge (const PlumbGame *game, PlumbState *state, size_t field, int pixels)
{
  int64_t *value = &state->fields[field];

  if (game->fields.params[field].floating)
    *value = plumb_double_to_bits (plumb_bits_to_double (*value) + pixels);
  else
    *value += PLUMB_MOTION_PX (pixels);
}

static gboolean
fails_if_nudged (PlumbReader *reader,
                 PlumbState state,
                 const PlumbPlayhead *after,
                 size_t field,
                 int side)
{
  nudge (reader->game, &state, field, side * PLUMB_NEAR_MISS_PIXELS);

  PlumbEvents events = plumb_step (reader, &state, after->input);

  /* A nudge up or down only moves a landing in time. */
  return state.outcome == PLUMB_DEAD
         || (field == PLUMB_FIELD_X && (after->events & ~events & PLUMB_EVENT_LANDING));
}

/* Nobody could have been lower than the ground that they touch. */
static gboolean
is_close (PlumbReader *reader,
          const PlumbState *before,
          const PlumbPlayhead *after,
          gboolean is_grounded)
{
  return fails_if_nudged (reader, *before, after, PLUMB_FIELD_X, -1)
         || fails_if_nudged (reader, *before, after, PLUMB_FIELD_X, 1)
         || fails_if_nudged (reader, *before, after, PLUMB_FIELD_Y, -1)
         || (!is_grounded && fails_if_nudged (reader, *before, after, PLUMB_FIELD_Y, 1));
}

/* Says whether the player is in another band than before. */
static gboolean
find_band (PlumbScanner *self)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (self->run->level);
  int64_t position = plumb_state_position (recipe->game, &self->playhead.state);
  size_t before = self->band;

  if (recipe->bands.len < 2 || recipe->game->is_campaign
      || (position >= self->band_positions.min && position < self->band_positions.max))
    return FALSE;

  /* Only this floor's ends, since the band's own may lie far beyond what has been generated. */
  int64_t floor = plumb_reader_floor_at (self->reader, position);

  self->band = plumb_recipe_band_of_floor (recipe, floor);
  self->band_positions = (PlumbRange){ plumb_reader_floor_position (self->reader, floor),
                                       plumb_reader_floor_position (self->reader, floor + 1) };
  return self->band != before;
}

gboolean
plumb_scanner_advance (PlumbScanner *self)
{
  const PlumbState before = self->playhead.state;
  const PlumbState *state = &self->playhead.state;
  size_t coins = self->reader->game->coins_field;

  if (!plumb_run_advance (self->run, self->reader, &self->playhead))
    return FALSE;

  gboolean alive = state->outcome != PLUMB_DEAD;
  gboolean rests = (self->playhead.events & PLUMB_EVENT_LANDING)
                   || state->fields[PLUMB_FIELD_Y] == before.fields[PLUMB_FIELD_Y];
  gboolean close = self->finds_near_misses && alive
                   && is_close (self->reader, &before, &self->playhead, rests || self->rested);
  gboolean ends = state->outcome != before.outcome;
  const gboolean happened[PLUMB_N_MOMENTS] = {
    [PLUMB_MOMENT_LANDING] = (self->playhead.events & PLUMB_EVENT_LANDING) != 0,
    [PLUMB_MOMENT_COIN] = state->fields[coins] > before.fields[coins],
    [PLUMB_MOMENT_ITEM] = (self->playhead.events & PLUMB_EVENT_ITEM) != 0,
    [PLUMB_MOMENT_HURT] = (self->playhead.events & PLUMB_EVENT_HURT) != 0,
    [PLUMB_MOMENT_NEAR_MISS] = self->was_close && !close && alive,
    [PLUMB_MOMENT_BAND_CHANGE] = find_band (self),
    [PLUMB_MOMENT_WIN] = ends && state->outcome == PLUMB_WON,
    [PLUMB_MOMENT_DEATH] = ends && !alive,
  };

  self->was_close = close;
  self->rested = rests;
  self->moments = 0;
  for (unsigned moment = 0; moment < PLUMB_N_MOMENTS; moment++)
    self->moments |= (unsigned) happened[moment] << moment;
  return TRUE;
}

PlumbScanner
plumb_scanner_at (const PlumbRun *run,
                  PlumbReader *reader,
                  int64_t frame,
                  gboolean finds_near_misses)
{
  frame = plumb_clamp (frame, run->start.frame, run->end.frame);

  PlumbScanner scanner = { .playhead = plumb_run_seek (run, reader, frame - PLUMB_SCANNER_MEMORY),
                           .run = run,
                           .reader = reader,
                           .rested = TRUE,
                           .finds_near_misses = finds_near_misses && !plumb_run_is_logged (run) };

  find_band (&scanner);
  while (scanner.playhead.state.frame < frame)
    plumb_scanner_advance (&scanner);
  return scanner;
}
