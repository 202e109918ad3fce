#include "plumb-human.h"

#include "plumb-game.h"
#include "plumb-random.h"

#include <stdlib.h>

/* No more changes of keys than this are ever on their way. */
#define RING 32
/* A key can come early only if it was decided on before. */
#define LEAD_DEVIATIONS 3
/* It gives up after this many moves that get no further. */
#define PATIENCE 400

typedef struct
{
  int users;
  max_align_t data[];
} Notes;

/* A change of keys, and the frames on which it is meant to come and does. */
typedef struct
{
  int64_t meant;
  int64_t comes;
  /* The part of its error that the mind does not know of, in subframes. */
  int32_t error;
  /* How much of the last cue's error is in that, in 64ths. */
  uint8_t kept;
  uint8_t keys;
} Cue;

typedef struct
{
  const PlumbPlanner *planner;
  Notes *notes;
  /* Its `keys` are the last that the mind chose. */
  PlumbSight sight;
  int64_t rate;
  int64_t lead;
  uint64_t seed;
  uint64_t n_draws;

  /* The state that it expects once its keys up to the frame `decided` have been played. */
  PlumbState mind;
  int64_t decided;
  PlumbMove move;
  size_t hold;
  /* The positions that it has been to. */
  PlumbRange been;
  int idle_moves;

  int64_t now;
  PlumbInput held;
  /* The cues from `n_done` have yet to come, and those from `n_due` are not yet meant to. */
  Cue cues[RING];
  uint64_t n_cues;
  uint64_t n_done;
  uint64_t n_due;
  bool slipped;

  /* With steady hands and all in view, it needs no margins and follows the solver. */
  PlumbRun *route;
  PlumbInputCursor cursor;
} Human;

int64_t
plumb_chance_beyond (int64_t margin, int64_t deviation)
{
  /* At every quarter of a deviation. */
  static const int32_t tail[]
      = { 500000, 401294, 308538, 226627, 158655, 105650, 66807, 40059, 22750, 12224, 6210,
          2980,   1350,   577,    233,    88,     32,     11,    3,     1,     0 };

  if (margin < 0)
    return PLUMB_CERTAIN - plumb_chance_beyond (-margin, deviation);
  if (margin >= 5 * deviation)
    return 0;

  int64_t place = margin * 64 / deviation;
  const int32_t *below = &tail[place / 16];

  return below[0] - (below[0] - below[1]) * (place % 16) / 16;
}

void
plumb_move_add (PlumbMove *move, PlumbInput keys, int64_t frames)
{
  if (frames > 0)
    move->holds[move->n_holds++]
        = (PlumbHold){ (uint32_t) plumb_min (frames, PLUMB_MAX_FRAMES), keys };
}

int
plumb_human_first_setting (const PlumbGame *game, const PlumbPilot *pilot)
{
  for (size_t i = 0; i < PLUMB_N_HUMANS; i++)
    if (pilot == &plumb_human_pilots[i])
      return (int) (game->planner->first_setting + i * PLUMB_N_HUMAN_PARAMS);
  return -1;
}

static uint64_t
draw (Human *human)
{
  return plumb_splitmix (human->seed, human->n_draws++);
}

static int64_t
position (const PlumbReader *reader, const PlumbState *state)
{
  return state->fields[plumb_game_axis_field (reader->game)];
}

static bool
plan (Human *human, PlumbReader *reader, const PlumbState *seen)
{
  int64_t at = position (reader, seen);

  human->idle_moves = at > human->been.max || at < human->been.min ? 0 : human->idle_moves + 1;
  human->been = (PlumbRange){ plumb_min (human->been.min, at), plumb_max (human->been.max, at) };
  human->sight.limit = at + human->sight.view;
  human->sight.draw = draw (human);
  human->move.n_holds = human->hold = 0;
  human->planner->plan (reader, &human->mind, &human->sight, &human->move);
  return human->move.n_holds > 0 && human->idle_moves < PATIENCE;
}

static int64_t
to_frames (int64_t subframes)
{
  return plumb_floor_div (subframes + PLUMB_SUBFRAMES / 2, PLUMB_SUBFRAMES);
}

/* Keys in quick succession are one gesture, and slip together: the sooner a change follows the
 * last, the more of its error it keeps, and the less it adds. */
static void
add_cue (Human *human, PlumbInput keys)
{
  /* In 64ths, for each 50 ms: a correlation, and the root of what it leaves unexplained. */
  static const int64_t shares[][2] = { { 63, 11 }, { 62, 16 }, { 61, 19 }, { 60, 22 }, { 58, 27 },
                                       { 54, 34 }, { 46, 44 }, { 28, 58 }, { 0, 64 } };
  const Cue *last = &human->cues[(human->n_cues - 1) % RING];
  int64_t since = human->n_cues > 0 ? human->decided - last->meant : human->rate;
  const int64_t *share
      = shares[plumb_min (since * 20 / human->rate, PLUMB_N_ELEMENTS (shares) - 1)];
  int64_t error
      = (share[0] * last->error + share[1] * plumb_draw_normal (draw (human), human->sight.timing))
        / 64;

  human->cues[human->n_cues++ % RING] = (Cue){
    human->decided, human->decided + to_frames (error), (int32_t) error, (uint8_t) share[0],
    (uint8_t) keys,
  };
}

/* Chooses the keys of one more frame. */
static bool
decide (Human *human, PlumbReader *reader, const PlumbState *seen)
{
  PlumbInput unchanged = reader->game->taps ? 0 : human->sight.keys;
  PlumbInput keys = unchanged;
  bool has_room = human->n_cues - human->n_done < RING && human->n_cues - human->n_due < RING;

  if (human->mind.outcome == PLUMB_PLAYING && has_room)
    {
      if (human->hold == human->move.n_holds && !plan (human, reader, seen))
        return false;

      PlumbHold *hold = &human->move.holds[human->hold];

      keys = hold->keys;
      human->hold += --hold->frames == 0;
    }
  if (keys != unchanged)
    add_cue (human, keys);
  human->sight.keys = keys;
  human->decided++;
  plumb_step (reader, &human->mind, keys);
  return true;
}

/* The keys that are on their way cannot be called back, but it knows that they have slipped too. */
static void
notice_slip (Human *human, PlumbReader *reader, const PlumbState *seen)
{
  Cue *slipped = &human->cues[(human->n_done - 1) % RING];
  int64_t known = slipped->error;
  int64_t frame = human->now;
  PlumbInput keys = reader->game->taps ? 0 : human->held;

  slipped->error = 0;
  human->mind = *seen;
  for (uint64_t i = human->n_done; i < human->n_cues; i++, frame++)
    {
      Cue *cue = &human->cues[i % RING];

      known = known * cue->kept / 64;
      cue->error -= (int32_t) known;
      cue->meant = plumb_max (cue->meant + to_frames (known), frame);
      for (; frame < cue->meant; frame++)
        plumb_step (reader, &human->mind, keys);
      plumb_step (reader, &human->mind, cue->keys);
      keys = reader->game->taps ? 0 : cue->keys;
    }
  for (; frame < human->now + human->lead; frame++)
    plumb_step (reader, &human->mind, keys);
  human->decided = frame;
  human->hold = human->move.n_holds;
  human->slipped = false;
}

bool
plumb_human_act (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input)
{
  Human *human = memory;

  if (human->route != NULL)
    return plumb_inputs_next (&human->route->inputs, &human->cursor, input);

  /* Runs that share a reader may have graded the level differently. */
  plumb_reader_follow (reader, state);
  if (human->slipped && human->n_done == human->n_due)
    notice_slip (human, reader, state);
  while (human->decided <= human->now + human->lead)
    if (!decide (human, reader, state))
      return false;

  if (reader->game->taps)
    human->held = 0;
  if (human->n_done < human->n_cues && human->cues[human->n_done % RING].comes <= human->now)
    human->held = human->cues[human->n_done++ % RING].keys;
  if (human->n_due < human->n_cues && human->cues[human->n_due % RING].meant <= human->now)
    human->n_due++;
  human->slipped |= human->n_done != human->n_due;
  human->now++;
  *input = human->held;
  return true;
}

void *
plumb_human_new (PlumbReader *reader,
                 const PlumbState *state,
                 uint64_t seed,
                 const PlumbPlanner *planner,
                 const int64_t params[PLUMB_N_HUMAN_PARAMS])
{
  Human *human = plumb_alloc (1, sizeof *human);
  int64_t rate = plumb_level_get_frame_rate (reader->level);
  int64_t lead
      = plumb_max (params[PLUMB_HUMAN_REACTION], LEAD_DEVIATIONS * params[PLUMB_HUMAN_TIMING]);

  human->planner = planner;
  human->notes = plumb_alloc (1, sizeof (Notes) + planner->notes_size);
  human->notes->users = 1;
  human->sight = (PlumbSight){
    .view = plumb_to_motion (params[PLUMB_HUMAN_VIEW]),
    .timing = params[PLUMB_HUMAN_TIMING] * rate * PLUMB_SUBFRAMES / 1000,
    .notes = human->notes->data,
  };
  human->rate = rate;
  human->lead = (lead * rate + 500) / 1000;
  human->seed = plumb_mix (seed);
  human->mind = *state;
  human->been = (PlumbRange){ position (reader, state), position (reader, state) };
  return human;
}

void *
plumb_human_fork (const void *memory, uint64_t seed)
{
  Human *human = plumb_realloc (NULL, 1, sizeof *human);

  *human = *(const Human *) memory;
  human->seed = plumb_mix (seed);
  human->notes->users++;
  if (human->route != NULL)
    plumb_run_ref (human->route);
  return human;
}

void
plumb_human_free (void *memory)
{
  Human *human = memory;

  if (--human->notes->users == 0)
    free (human->notes);
  plumb_run_unref (human->route);
  free (human);
}

static void *
begin (size_t who, PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  const PlumbGame *game = reader->game;
  const int64_t *params = plumb_level_get_recipe (reader->level)->settings
                          + plumb_human_first_setting (game, &plumb_human_pilots[who]);
  Human *human = plumb_human_new (reader, state, seed, game->planner, params);
  int64_t limit = plumb_to_geometry (position (reader, state)) + params[PLUMB_HUMAN_VIEW];

  if (params[PLUMB_HUMAN_TIMING] > 0
      || (game->planner->limits_view != NULL && game->planner->limits_view (reader->rules))
      || plumb_reader_at (reader, plumb_reader_seek (reader, limit + 1)) != NULL)
    return human;

  PlumbSolution *solution
      = plumb_solve (reader->level, game->models[0], &(PlumbRequest){ .start = *state }, job);

  if (solution != NULL && solution->verdict == PLUMB_COMPLETE)
    human->route = plumb_run_ref (solution->run);
  plumb_solution_free (solution);
  return human;
}

static void *
begin_novice (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  return begin (PLUMB_NOVICE, reader, state, seed, job);
}

static void *
begin_average (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  return begin (PLUMB_AVERAGE, reader, state, seed, job);
}

static void *
begin_expert (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  return begin (PLUMB_EXPERT, reader, state, seed, job);
}

#define HUMAN .act = plumb_human_act, .end = plumb_human_free, .fork = plumb_human_fork

const PlumbPilot plumb_human_pilots[PLUMB_N_HUMANS] = {
  { "novice", N_ ("Simulated novice"), begin_novice, HUMAN, .group = N_ ("Novice player") },
  { "average", N_ ("Simulated average player"), begin_average, HUMAN,
    .group = N_ ("Average player") },
  { "expert", N_ ("Simulated expert"), begin_expert, HUMAN, .group = N_ ("Expert player") },
};
